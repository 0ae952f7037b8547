/** Cuts a WordNet gloss down to a definition that fits on a line or two of a board. */

const MAX_LENGTH = 110;
/** Anything shorter that is cut from a long gloss, such as "a device", no longer says what the word means. */
const MIN_CUT_LENGTH = 25;

/** Where a phrase may end and still read as a whole, from the cleanest break to the roughest. */
const BREAKS = [
  /[,:] | -- | (?=(?:especially|usually|typically|often|such as|including|but|so that|in order|e\.g\.|i\.e\.) )/g,
  / (?=(?:(?:and|or) )?(?:that|which|who|whose|where|when|while|because|having|used|characterized|consisting|containing|resulting|made|with|without|(?:in|by|on|to|from|for|of) wh\w+) )/g,
  / (?=(?:and|or|for|by|from|in|on|to|as|at|of) )/g,
];
const DANGLING_END =
  /(?:,|\b(?:a|an|the|and|or|but|of|in|on|to|by|for|from|with|as|at|is|are|be|that|which|who|so|such|not|more|used|usually|especially|often|typically|consisting|characterized|made|having|based|found|caused|resulting|designed|intended))$/;

/** A clause about how the word is used, such as "primarily spatial sense", does not say what it means. */
const USAGE_NOTE =
  /^(?:(?:primarily )?\w+ sense$|(?:often |sometimes |usually )?(?:used (?:of|as (?:an )?intensi|in comb|informally|especially of)|followed by)|of (?:\w+ ){1,2}(?:e\.g|color$)|'\w+' (?:is|as) )/;

function cutAtClause(text: string): string | undefined {
  for (const pattern of BREAKS) {
    const longest = [...text.matchAll(pattern)]
      .map((match) => text.slice(0, match.index))
      .findLast((start) => start.length <= MAX_LENGTH && start.length >= MIN_CUT_LENGTH && !DANGLING_END.test(start));
    if (longest !== undefined) return longest;
  }
  return undefined;
}

/** Undefined when the gloss has no clean cut. */
export function shortDefinition(gloss: string): string | undefined {
  const clauses = (gloss.split('"')[0] ?? '')
    // A semicolon inside brackets does not end a clause.
    .split(/;(?![^(]*\))/)
    .map((clause) =>
      clause
        .replace(/`([^'`]*)'/g, "'$1'")
        .replaceAll('`', "'")
        .replace(/\([^)]*$/, '')
        .replace(/\s+/g, ' ')
        .replace(/(?:[\s:,]|\be\.g\.|\bas in)+$/, '')
        .trim(),
    )
    .filter((clause) => /[a-z]/.test(clause.replace(/\([^)]*\)/g, '')));
  const meanings = clauses.filter((clause) => !USAGE_NOTE.test(clause));
  const [first, second] = meanings.length > 0 ? meanings : clauses;
  if (first === undefined) return undefined;

  // A bare synonym says little alone, so it keeps the clause that follows.
  const joined = second !== undefined && first.length < MIN_CUT_LENGTH ? `${first}; ${second}` : first;
  const unbracketed = first.replace(/ ?\([^)]*\)/g, '').trim();
  const definition = [joined, first, unbracketed].find((text) => text.length <= MAX_LENGTH) ?? cutAtClause(unbracketed);
  return definition?.replace(/,? etc\.?$/, '').replace(/[.\s]+$/, '');
}
