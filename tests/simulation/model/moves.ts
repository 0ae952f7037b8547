// Guessing and giving up, and what follows when a round ends.
import { board, isRecorded, statsModeOf } from './boards.ts';
import { decide } from './duels.ts';
import { alsoSaying, privately, refuseIf } from './expectation.ts';
import { HOUR, isPractice, isSecret, isShared, roundOf } from './place.ts';
import { gameForGuess, gamesMeant, openGameOfButton, touch } from './routing.ts';
import { fold, play, scoreOf } from './rules.ts';
import { deal, start } from './starting.ts';

function credit({ place, now }, game, round) {
  const won = round.status === 'won';
  const team = new Set(round.moves.map(({ by }) => by).filter(Boolean));
  for (const player of [game.owner, ...team].filter(Boolean)) place.member(player).lastGame = game.id;
  if (isShared(game) && won && !isPractice(game)) for (const player of team) place.member(player).teamWins++;
  if (!isRecorded(game)) return;
  const result = { kind: game.kind, mode: statsModeOf(game), length: round.length, day: game.day, at: now };
  place.member(game.owner).results.push({ ...result, won, score: scoreOf(round) });
}

async function endRound(turn, game) {
  const round = roundOf(game);
  credit(turn, game, round);
  if (round.status === 'won' && game.rounds.length < game.setup.rounds) return deal(turn, game);
  game.endedAt = turn.now;
  if (game.duel?.sides.every((side) => side.endedAt)) decide(turn, game.duel, []);
}

export const refuseIfSetter = ({ me }, game) =>
  refuseIf(game.format === 'challenge' && game.owner === me, 'You set this word');

function refuseIfInvalid(game, guess) {
  const round = roundOf(game);
  if (game.kind === 'probe') {
    refuseIf(!/^[a-z]{4,6}$/.test(guess), 'Your probe word must be a word of 4 to 6 lower case letters.');
  } else {
    refuseIf(!/^[a-z]+$/.test(guess) || ![1, round.length].includes(guess.length), 'Guess one letter');
  }
  const isRepeat = round.moves.some((each) => each.guess === guess);
  refuseIf(isRepeat, 'You already tried');
  const isTheDaysWord = game.format === 'daily' && guess === round.words[0];
  refuseIf(guess.length > 1 && !game.lists.known.has(guess) && !isTheDaysWord, "I don't know that word.");
}

export async function move(turn, game, typed, hasThought = false) {
  const [round, guess] = [roundOf(game), fold(typed)];
  refuseIfSetter(turn, game);
  refuseIfInvalid(game, guess);
  if (round.mode === 'ruthless' && !hasThought) return () => move(turn, openGameOfButton(turn, game.id), typed, true);
  play(round, guess, turn.replyText);
  round.moves.at(-1).by = turn.me;
  game.movedAt = turn.now;
  touch(turn, game);
  if (round.status !== 'open') await endRound(turn, game);
  return board(turn, game);
}

export async function guess(turn, typed) {
  const isLetter = /^[a-z]$/.test(fold(typed));
  const game = gameForGuess(turn, isLetter);
  if (game) return move(turn, game, typed);
  refuseIf(!isLetter, 'No game is open');
  await start(turn, 'hangman');
  return alsoSaying(await move(turn, turn.place.games.get(turn.id), typed), 'started a new one');
}

const mayEnd = ({ me, managesMessages, now }, game) =>
  game.owner === me || managesMessages || now - game.movedAt >= HOUR;

export const refuseIfMayNotEnd = (turn, game) => refuseIf(!mayEnd(turn, game), 'Manage Messages');

export function abandon(turn, game) {
  roundOf(game).status = 'given up';
  return endRound(turn, game);
}

export async function giveUp(turn, game) {
  refuseIfMayNotEnd(turn, game);
  await abandon(turn, game);
  return board(turn, game);
}

export function giveUpByName(turn, name) {
  const games = gamesMeant(turn, name).filter((game, rank) => rank === 0 || mayEnd(turn, game));
  if (games.length === 1 && !(name === games[0].kind && isSecret(games[0]))) return giveUp(turn, games[0]);
  return { ...privately('Which game'), buttons: games.map((game) => `giveup:${game.id}`) };
}
