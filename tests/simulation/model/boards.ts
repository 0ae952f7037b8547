// What a game's board must say, and to whom.
import { isPractice, isSecret, isShared, roundOf } from './place.ts';
import { lettersIn, livesLeft, missesOf, patternOf, plural, scoreOf } from './rules.ts';
import { recount, streakOf } from './stats.ts';

export const statsModeOf = (game) => (game.format === 'daily' ? 'daily' : game.setup.mode);
export const isRecorded = (game) => game.format === 'daily' || (game.format === 'solo' && !isPractice(game));
export const finishedRounds = (game) => game.rounds.filter((round) => round.status !== 'open');

const probeLines = ({ status, length, moves }) =>
  status === 'open' ? [`The hidden word is ${length} letters long.`, moves.at(-1)?.clue] : [];

function hangmanLines(round) {
  const last = round.moves.at(-1);
  const misses = missesOf(round).map(({ guess }) => guess);
  return [
    `Word: ${patternOf(round).join(' ')}\n`,
    `\n${plural(livesLeft(round), 'life', 'lives')} left`,
    `Misses: ${misses.join(' ')}`,
    last?.guess.length === 1 && `${last.guess} is ${lettersIn(last.clue) > 0 ? 'in' : 'not in'} the word`,
  ];
}

function averageLine({ place }, game) {
  const isOfGame = ({ kind, mode }) => kind === game.kind && mode === statsModeOf(game);
  const results =
    game.setup.rounds > 1
      ? finishedRounds(game).map((round) => ({ score: scoreOf(round) }))
      : place.member(game.owner).results.filter(isOfGame);
  const { rounds, total, minimum, maximum } = recount(results);
  return rounds > 0 && `Average: ${(total / rounds).toFixed(2)}, minimum: ${minimum}, maximum: ${maximum}\n`;
}

function endingLines(turn, game, round) {
  const cheer = round.kind === 'probe' ? `You got it in ${plural(round.moves.length, 'try', 'tries')}.` : 'You win!';
  return [
    round.status === 'won' && cheer,
    `The word was ${round.words[0]}.`,
    isRecorded(game) && averageLine(turn, game),
    game.format === 'daily' && `Streak: ${streakOf(turn, turn.place.member(game.owner)).current} `,
  ];
}

export function board(turn, game) {
  const round = roundOf(game);
  const ended = game.endedAt ? round : round.moves.length === 0 && game.rounds.at(-2);
  return {
    isPrivate: isSecret(game),
    buttons: [`${game.endedAt ? 'again' : 'ask'}:${game.id}`],
    says: [
      ...(game.kind === 'probe' ? probeLines(round) : hangmanLines(round)),
      ...(ended ? endingLines(turn, game, ended) : []),
      round.mode !== 'neutral' && `Words left: ${round.words.length}\n`,
      game.setup.rounds > 1 && `Round ${game.rounds.length} of ${game.setup.rounds}`,
      isPractice(game) && 'practice',
      isShared(game) && round.moves.at(-1)?.by && turn.place.member(round.moves.at(-1).by).name,
    ],
    never: [!ended && 'The word was', !isRecorded(game) && 'Average:', !isPractice(game) && 'practice'],
  };
}
