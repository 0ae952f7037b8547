import { describe, expect, test } from 'vitest';
import { withChoice } from '../../src/lists/list-files.ts';
import { entriesOf, read } from '../support/read-list.ts';

const PAIRS = ['heron = stands in rivers', 'otter = swims in rivers', 'stoat = hunts in fields'];
const rows = (shape, between = '\n') => PAIRS.map((pair) => shape(...pair.split(' = '))).join(between);

const changesIn = ({ inForce, splits, columns, hasTitles }) => [
  ...splits.map((split) => ({ split })),
  ...[...columns.keys(), 'all'].map((entries) => ({ entries })),
  ...[...columns.keys(), 'none'].map((clues) => ({ clues })),
  { firstRowIsEntry: !inForce.firstRowIsEntry },
  ...(hasTitles ? [{ titlesAreEntries: !inForce.titlesAreEntries }] : []),
];

/** Whether some run of at most `left` offered choices reads the file right. */
function canMend(file, kind, expected, left = 2, made = {}) {
  const { offer, words } = read(file, kind, 'en', made);
  if (String(kind === 'main' ? words : entriesOf(file, 'en', made)) === String(expected)) return true;
  const helps = (change) => canMend(file, kind, expected, left - 1, withChoice(made, offer.inForce, change));
  return left > 0 && changesIn(offer).some(helps);
}

describe('right at once', () => {
  test.each([
    ...['///', '::', ' => ', ' ~ ', '||', ' @@ '].map((sign) => rows((word, clue) => word + sign + clue)),
    rows((word, clue) => `Q:\n${clue}\nA:\n${word}`, '\n\n'),
    rows((word, clue) => `Q: ${clue}\nA: ${word}`),
    rows((word, clue) => `Q1: ${clue}\nA1: ${word}`),
    rows((word, clue) => `**Q:** ${clue}\n**A:** ${word}`),
    rows((word, clue) => `Q: ${clue} | A: ${word}`),
    rows((word, clue) => `term:${word}\ndef:${clue}`),
    rows((word, clue) => `-\n  :word: ${word}\n  :translation: ${clue}`),
    rows((word, clue) => `${word} # ${clue}`),
    rows((word, clue) => `* ${word} — *${clue}*`),
    rows((word, clue) => `"${word}": "${clue}",`),
    rows((word, clue) => `[[card]]\nword = "${word}"\nclue = "${clue}"`),
    rows((word, clue) => `${word}\t${clue}`, ';'),
    rows((word, clue) => `<h2>${word}</h2>\t<small>${clue}</small><audio src="a.mp3"></audio>`),
    `[${rows((word, clue) => JSON.stringify({ word, meanings: [{ definition: clue }] }), ',')}]`,
    `[${rows((word, clue) => JSON.stringify({ front: { text: word }, back: { text: clue } }), ',')}]`,
    `{"decks": [{"name": "Wild", "tags": ["fur"], "cards": [${rows((word, clue) => JSON.stringify({ word, clue }), ',')}]}]}`,
    `{${rows((word, clue) => `"like the ${word}": {"${word}": "${clue}"}`, ',')}}`,
    rows((word, clue) => `word: ${word}\nhint: ${clue}`),
    rows((word, clue) => `- {word: ${word}, hint: ${clue}}`),
    rows((word, clue) => `${word}\t/${word}ə/\t${clue}`),
    `#separator:tab\n#notetype column:1\n${rows((word, clue) => `Basic\t${word}\t${clue}`)}`,
  ])('%j', (file) => expect(entriesOf(file)).toEqual(PAIRS));

  test.each([
    ['otter///swims', 'en', ['otter = swims']],
    ['otter\tswims, dives, plays', 'en', ['otter = swims, dives, plays']],
    ['english,portuguese\nwindow,janela', 'pt', ['janela = window']],
    ['window,janela\nchair,cadeira\ncloud,nuvem', 'pt', ['cadeira = chair', 'janela = window', 'nuvem = cloud']],
    ['Pikachu,electric\nCharmander,fire', 'en', ['Charmander = fire', 'Pikachu = electric']],
    ['R2-D2\tSmall droid\nC-3PO\tTall droid', 'en', ['C-3PO = Tall droid', 'R2-D2 = Small droid']],
    ['circle;&pi; r&sup2;\npho&shy;ton;light', 'en', ['circle = π r²', 'photon = light']],
    ['less\ta<b and c>d\nbold\tthe <b> tag', 'en', ['bold = the <b> tag', 'less = a<b and c>d']],
    ['- word: no\n  hint: null\n- word: yes\n  hint: true', 'en', ['no = null', 'yes = true']],
    ['- word: otter\n  hint: animal: swims', 'en', ['otter = animal: swims']],
    ['12 Monkeys\n28 Days Later\n101 Dalmatians', 'en', ['101 Dalmatians', '28 Days Later', '12 Monkeys']],
    ['1 heron\n2 otter\n3 stoat', 'en', ['heron', 'otter', 'stoat']],
    ['1 heron\n3 otter\n4 stoat', 'en', ['heron', 'otter', 'stoat']],
    ['Sheet 1\nheron\notter', 'en', ['heron', 'otter']],
    ['heron,a.ogg,wades\notter,b.ogg,swims', 'en', ['heron = wades', 'otter = swims']],
    ['heron,easy,wades\notter,hard,swims', 'en', ['heron = wades', 'otter = swims']],
    ['List 1: heron, otter\nList 2: stoat, vole', 'en', ['heron', 'otter', 'stoat', 'vole']],
    ['{"meta": {"by": "Ada"}, "look": {"font": "serif"}, "list": ["otter"]}', 'en', ['otter']],
    ["Word processor\nSchindler's List", 'en', ["Schindler's List", 'Word processor']],
  ])('%j in %s', (file, code, entries) => expect(entriesOf(file, code)).toEqual(entries));

  test.each(['laufen;run\ndort;there', 'run;laufen\nthere;dort'])('a German main list from %j', (file) =>
    expect(read(file, 'main', 'de').words).toEqual(['dort', 'laufen']),
  );

  test.each([
    ['Apollo 11\nApollo 13', 2, 0],
    ['papa\tpotato\npapá\tdad', 2, 0],
    ['banco\tbench\nBanco\tbank', 1, 0],
    ['banco\tbench\nBanco\tbench', 1, 1],
  ])('%j has %i entries and %i duplicates', (file, size, duplicates) => {
    const reading = read(file, 'named', 'es');
    expect([reading.list.size, reading.duplicates]).toEqual([size, duplicates]);
  });

  test.each([
    ['loop\n#define\nbreak', 'comment', '#define'],
    ['## Rivers\notter\nheron', 'heading', 'Rivers'],
    ['[{"word": "otter"}, {"wort": "Reiher"}, {"word": "stoat"}, {"pos": "noun"}]', 'too-short', 'Reiher'],
  ])('%j names what it skips', (file, reason, text) =>
    expect(read(file, 'named').skipped).toMatchObject([
      { reason, examples: expect.arrayContaining([expect.objectContaining({ text })]) },
    ]),
  );

  test('a clue keeps the delimiter as it was written', () =>
    expect(entriesOf('otter-a well-known swimmer\nheron-wades', 'en', { split: 'at:-' })).toEqual([
      'heron = wades',
      'otter = a well-known swimmer',
    ]));

  test('a comment that looks like a row is named', () => {
    expect(read('loop: repeats\n#include: brings in a header', 'named').skipped).toMatchObject([{ reason: 'comment' }]);
    expect(read('# C words\nloop,repeats\n#include,brings in a header', 'named').skipped).toEqual([
      { reason: 'comment', count: 1, examples: [{ line: 3, text: '#include,brings in a header' }] },
    ]);
  });
});

describe('two choices from right', () => {
  test.each([
    rows((word, clue) => `${clue}\t${word}`),
    rows((word, clue) => `${word} ${clue}`),
    rows((word, clue) => `${word} means ${clue}`),
    rows((word, clue) => `${word}*${clue}`),
    rows((word, clue) => `${word}\n${clue}`),
    rows((word, clue) => `${clue}\n${word}`, '\n\n'),
    rows((word, clue) => `${clue}:\n- ${word}`),
    rows((word, clue) => `${word}\n/${word}ə/\n${clue}`, '\n\n'),
    rows((word, clue) => `## ${word}\n${clue}`),
    `## Beasts\n\n${rows((word, clue) => `### ${word}\n\n${clue}`, '\n\n')}`,
    rows((word, clue) => `${word}\n: ${clue}`, '\n\n'),
    rows((word, clue) => `${clue}\n?\n${word}`, '\n\n'),
    rows((word, clue) => `${word}: >\n  ${clue}`),
    rows((word, clue) => `${word}\n\n${clue}`, '\n\n'),
    `{${rows((word, clue) => `"${word}": ["${clue}"]`, ',')}}`,
    rows((word, clue) => `${word}:\n  hint: ${clue}`),
    rows((word, clue) => `Beast: ${word}\nHabit: ${clue}`),
    rows((word, clue) => `${word},${word}s,${clue}`),
    rows((word, clue) => `${word},${word.toUpperCase()}-uh,${clue}`),
    `Beast;Habit\n${rows((word, clue) => `${word};${clue}`)}`,
    `Habit;Beast\n${rows((word, clue) => `${clue};${word}`)}`,
  ])('%j', (file) => expect(canMend(file, 'named', PAIRS)).toBe(true));

  test.each([
    ['Level 42\nQueen', ['Level 42', 'Queen']],
    ['Alien: Covenant\nRogue: One', ['Alien: Covenant', 'Rogue: One']],
  ])('%j', (file, entries) => expect(canMend(file, 'named', entries)).toBe(true));

  test.each([
    'Apple\n\nlemon\nmelon',
    'Fruit: apple lemon melon',
    'Words: apple lemon melon',
    'Fruits\nApple\nLemon\nMelon',
    'Words for fruit night\napple lemon melon',
    'Name\nApple\nLemon\nMelon',
    'FRUIT\napple\nlemon\nmelon',
    'Sweet,Sour\napple,lemon\nmelon,',
  ])('%j', (file) => expect(canMend(file, 'main', ['apple', 'lemon', 'melon'])).toBe(true));

  test('a list that opens with "word"', () => expect(canMend('word\nzebra', 'main', ['word', 'zebra'])).toBe(true));
});

describe('the offer', () => {
  const file = 'Rivers\n\nword,clue\notter,swims\nheron,wades';
  const { offer } = read(file, 'named');

  test('has the choices in force, and a cell of each column', () => {
    expect(offer).toEqual({
      inForce: { split: 'at:,', entries: 0, clues: 1, firstRowIsEntry: false, titlesAreEntries: false },
      splits: ['at:,', 'none', 'two-lines', 'paragraphs'],
      columns: ['otter', 'swims'],
      hasTitles: true,
    });
  });

  test.each([{ entries: 1 }, { clues: 0 }])('%j swaps the columns', (change) =>
    expect(entriesOf(file, 'en', withChoice({}, offer.inForce, change))).toEqual(['swims = otter', 'wades = heron']),
  );

  test('a new split forgets the columns', () => {
    expect(withChoice({ entries: 1, clues: 0 }, offer.inForce, { split: 'none' })).toEqual({ split: 'none' });
  });

  test('comes with a refusal of text, and of nothing else', () => {
    expect(read('12 34\n56 78')).toMatchObject({ ok: false, offer: { splits: expect.arrayContaining(['none']) } });
    expect(read('%PDF-1.7').offer).toBeUndefined();
  });
});
