// Each handler changes the model as the bot should have changed, and returns what the reply should be.
// Where the bot lets go of the database to think, the handler returns the rest of its work as a function.
import { changeWords, editWord, erase, exportData, resetStats, setZone, upload } from './admin.ts';
import { board } from './boards.ts';
import { hint, lastGame, review } from './coaching.ts';
import { daily, share } from './daily.ts';
import { accept, callOff, compare, duelOfButton, invite, openSide, rematch } from './duels.ts';
import { privately, refuseIf } from './expectation.ts';
import { giveUp, giveUpByName, guess, move, refuseIfMayNotEnd, refuseIfSetter } from './moves.ts';
import { isShared } from './place.ts';
import { gameOfButton, gamesMeant, openGameOfButton } from './routing.ts';
import { callUp, challenge, start } from './starting.ts';
import { leaderboard, stats } from './stats.ts';

const forManagers = (handle) => (turn, values) => {
  refuseIf(!turn.managesServer, 'Manage Server');
  return handle(turn, values);
};

const naming =
  (find) =>
  (handle) =>
  (turn, [id, ...args]) =>
    handle(turn, find(turn, id), ...args);
const [onGame, onOpenGame, onDuel] = [gameOfButton, openGameOfButton, duelOfButton].map(naming);

const asking = (button) => ({ ...privately(), buttons: [button] });

const commandsOf = (kind) => ({
  [`${kind} start`]: (turn, options) => start(turn, kind, options),
  [`${kind} duel`]: (turn, { opponent }) => invite(turn, kind, opponent),
  [`${kind} challenge`]: (turn, { word }) => challenge(turn, kind, word),
});

export const COMMANDS = {
  ...commandsOf('probe'),
  ...commandsOf('hangman'),
  'probe daily': daily,
  guess: (turn, values) => guess(turn, values['letter-or-word']),
  board: (turn, { game }) => callUp(turn, gamesMeant(turn, game)[0]),
  hint: (turn, { game }) => hint(turn, gamesMeant(turn, game)[0]),
  giveup: (turn, { game }) => giveUpByName(turn, game),
  review: (turn) => review(lastGame(turn)),
  stats,
  help: () => ({ says: ['/guess'] }),
  'privacy export': exportData,
  'privacy delete': ({ me }) => asking(`erase:${me}`),
  'settings show': forManagers(({ place }) => privately(place.zone.split('/')[0])),
  'settings timezone': forManagers((turn, { zone }) => setZone(turn, zone)),
  'settings reset-stats': forManagers((_, { player }) => asking(`resetstats:${player?.id ?? 'all'}`)),
  'words upload': forManagers((turn, { file }) => upload(turn, file)),
  'words add': forManagers((turn, { word }) => editWord(turn, 'added', word)),
  'words block': forManagers((turn, { word }) => editWord(turn, 'blocked', word)),
  'words reset': forManagers((turn) => changeWords(turn, { upload: undefined, added: [], blocked: [] })),
};

export const BUTTONS = {
  start: (turn, [kind]) => start(turn, kind),
  again: onGame((turn, game) => start(turn, game.kind, { ...game.setup, together: isShared(game) })),
  last(turn) {
    const game = lastGame(turn);
    refuseIf(!game.endedAt, 'no finished game');
    return { ...board(turn, game), isPrivate: true, buttons: [] };
  },
  letter: onOpenGame(move),
  ask: onOpenGame((turn, game) => {
    refuseIfSetter(turn, game);
    return { prompt: `word:${game.id}` };
  }),
  word: onOpenGame((turn, game) => move(turn, game, turn.input.typed)),
  hint: onOpenGame(hint),
  play: onOpenGame((turn, game, round, advice) => {
    refuseIf(Number(round) !== game.rounds.length - 1, 'moved on');
    return move(turn, game, advice);
  }),
  quit: onOpenGame((turn, game) => {
    refuseIfMayNotEnd(turn, game);
    return asking(`giveup:${game.id}`);
  }),
  giveup: onOpenGame(giveUp),
  review: onGame((_, game, round) => review(game, Number(round))),
  reviewpage: onGame((_, game, round, page) => review(game, Number(round), Number(page))),
  share: onGame((_, game) => share(game)),
  accept: onDuel(accept),
  decline: onDuel((turn, duel) => callOff(turn, duel, 'declined')),
  withdraw: onDuel((turn, duel) => callOff(turn, duel, 'withdrawn')),
  side: onDuel(openSide),
  compare: onDuel((_, duel) => compare(duel)),
  rematch: onDuel(rematch),
  stats: (turn, [game, mode, length, period, page]) =>
    leaderboard(turn, { game, mode, length: Number(length), period }, Number(page)),
  erase,
  resetstats: forManagers((turn, [whose]) => resetStats(turn, whose)),
  cancel: () => privately('Nothing was changed'),
};
