// The rules of both games, written naively and apart from the engine, so that the two can disagree.
import assert from 'node:assert/strict';

export const fold = (typed) => typed.trim().normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
export const plural = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

function probeClue(word, guess) {
  const copies = (text, letter) => [...text].filter((each) => each === letter).length;
  const pairs = [...new Set(guess)].reduce((sum, each) => sum + Math.min(copies(word, each), copies(guess, each)), 0);
  const golds = [...guess].filter((letter, at) => word[at] === letter).length;
  return `Golds: ${golds}, Silvers: ${pairs - golds}`;
}

/** What the guess alone uncovers, such as "_e__e". */
const hangmanClue = (word, guess) =>
  [...word].map((letter) => (guess === letter || guess === word ? letter : '_')).join('');

export const clueFor = (kind, word, guess) => (kind === 'probe' ? probeClue : hangmanClue)(word, guess);
export const lettersIn = (clue) => clue.replaceAll('_', '').length;
export const missesOf = (round) => round.moves.filter(({ clue }) => lettersIn(clue) === 0);
export const livesLeft = (round) => round.lives - missesOf(round).length - round.hints;

export const patternOf = ({ length, moves }) =>
  Array.from({ length }, (_, at) => moves.find(({ clue }) => clue[at] !== '_')?.clue[at] ?? '_');

/** `words` are those that the hidden one may still be: just one, unless the opponent dodges. */
export const newRound = (kind, mode, words, lives) => ({
  kind,
  mode,
  words,
  lives,
  length: words[0].length,
  moves: [],
  hints: 0,
  status: 'open',
});

function evilClue({ kind, words }, guess) {
  const others = words.filter((word) => word !== guess);
  const clues = (others.length > 0 ? others : words).map((word) => clueFor(kind, word, guess));
  const size = (clue) => clues.filter((each) => each === clue).length;
  // As text, fewer golds sort first, then fewer silvers; and a blank sorts before any letter.
  return [...new Set(clues)].sort().sort((a, b) => size(b) - size(a) || lettersIn(a) - lettersIn(b))[0];
}

/** The look-ahead is not modelled: its answer is read off the board, and must be one that it could give. */
function ruthlessClue(round, guess, boardText) {
  const shown = boardText.match(/Word: ([a-z_ ]+)/)?.[1].replaceAll(' ', '');
  assert(shown, 'a ruthless move brought no board');
  const clue = hangmanClue(shown, guess);
  const canMiss = round.words.some((word) => lettersIn(hangmanClue(word, guess)) === 0);
  assert(!(canMiss && livesLeft(round) === 1 && lettersIn(clue) > 0), 'ruthless passed up a win');
  return clue;
}

export function play(round, guess, boardText) {
  const clue = round.mode === 'ruthless' ? ruthlessClue(round, guess, boardText) : evilClue(round, guess);
  round.words = round.words.filter((word) => clueFor(round.kind, word, guess) === clue);
  assert(round.words.length > 0, 'no word fits all the clues');
  round.moves.push({ guess, clue });
  if (round.kind === 'probe' ? round.words[0] === guess : !patternOf(round).includes('_')) round.status = 'won';
  else if (round.kind === 'hangman' && livesLeft(round) === 0) round.status = 'lost';
}

export function scoreOf(round) {
  const isWon = round.status === 'won';
  if (round.kind === 'probe') return round.moves.length + 2 * round.hints + (isWon ? 0 : 20);
  return isWon ? missesOf(round).length + round.hints : round.lives;
}
