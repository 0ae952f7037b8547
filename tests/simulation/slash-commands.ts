// What players type.
import { roundOf, ZONE_HOURS } from './model/place.ts';
import { LETTERS, VOCABULARY } from './vocabulary.ts';

const KINDS = ['probe', 'hangman'];
const NONSENSE = ['', '4', 'no way', 'qqqqq', '@everyone', 'x'.repeat(30)];
const PHONE_HABITS = [(text) => ` ${text} `, (text) => text.toUpperCase(), (text) => text.replace('e', 'é')];
const A_BOT = { id: '999', name: 'Robot', isBot: true };

/** Players cheat now and then, or few games would be won. */
export function guessFor(dice, game) {
  if (dice.chance(0.04)) return dice.pick(NONSENSE);
  if (!game) return dice.pick(dice.chance(0.7) ? LETTERS : VOCABULARY);
  const { words, length } = roundOf(game);
  const isLetter = game.kind === 'hangman' && dice.chance(0.75);
  const wrong = isLetter ? [...LETTERS, ...'bcdfg'] : VOCABULARY.filter((word) => word.length === length);
  const typed = dice.pick(dice.chance(0.3) ? (isLetter ? [...words[0]] : words) : wrong);
  return dice.chance(0.1) ? dice.pick(PHONE_HABITS)(typed) : typed;
}

/** Leaves each option out, as often as not. */
const someOf = (dice, options, share = 0.4) =>
  Object.fromEntries(dice.some(Object.entries(options), share).map(([name, values]) => [name, dice.pick(values)]));

const whichGame = ({ dice, mustNameGame }) =>
  someOf(dice, { game: [...KINDS, 'daily', 'duel'] }, mustNameGame ? 1 : 0.4);
const opponent = ({ dice, neighbours }) => ({ opponent: dice.chance(0.05) ? A_BOT : dice.pick(neighbours) });
const word = ({ dice }) => ({ word: dice.pick(dice.chance(0.1) ? NONSENSE : VOCABULARY) });
const nothing = () => ({});

function file({ dice }) {
  const words = dice.some(VOCABULARY, dice.pick([0, 0.03, 0.3, 0.6]));
  return { file: { words, read: async () => Buffer.from(words.join('\n')) } };
}

const statsOptions = ({ dice, neighbours }) => ({
  ...someOf(dice, { game: KINDS, period: ['all', 'month', 'week'] }, 0.5),
  ...someOf(dice, { mode: ['neutral', 'evil', 'ruthless', 'daily'], length: [4, 5, 6, 7], player: neighbours }, 0.25),
});

const probeOptions = ({ dice }) =>
  someOf(dice, { length: [4, 5, 6], rounds: [1, 2, 3], mode: ['neutral', 'evil'], together: [true, true, false] });

const hangmanOptions = ({ dice }) => ({
  ...someOf(dice, { length: [2, 3, 4, 5, 7, 9, 10], lives: [1, 2, 3, 25], together: [true] }, 0.3),
  ...someOf(dice, { mode: ['neutral', 'evil', 'ruthless', 'ruthless'] }, 0.7),
});

/** How often each is typed, and with what options. */
export const SLASH_COMMANDS = {
  guess: [130, ({ dice, game }) => ({ 'letter-or-word': guessFor(dice, game) })],
  'probe start': [20, probeOptions],
  'hangman start': [16, hangmanOptions],
  'probe daily': [12, nothing],
  'probe duel': [4, opponent],
  'hangman duel': [4, opponent],
  'probe challenge': [3, word],
  'hangman challenge': [3, word],
  board: [8, whichGame],
  hint: [6, whichGame],
  giveup: [8, whichGame],
  review: [4, nothing],
  stats: [14, statsOptions],
  help: [1, nothing],
  'privacy export': [1, nothing],
  'privacy delete': [1, nothing],
  'settings show': [1, nothing],
  'settings timezone': [2, ({ dice }) => ({ zone: dice.pick([...Object.keys(ZONE_HOURS), 'Atlantis']) })],
  'settings reset-stats': [1, ({ dice, neighbours }) => someOf(dice, { player: neighbours }, 0.85)],
  'words upload': [1, file],
  'words add': [2, word],
  'words block': [2, word],
  'words reset': [1.5, nothing],
};
