import assert from 'node:assert/strict';
import { finishedRounds } from './boards.ts';
import { privately, refuseIf } from './expectation.ts';
import { roundOf } from './place.ts';
import { touch } from './routing.ts';
import { clueFor, livesLeft } from './rules.ts';

const MOVES_A_PAGE = 8;

export function hint(turn, game) {
  const round = roundOf(game);
  const movesMade = round.moves.length;
  const isPaid = () => round.hintedAt === movesMade;
  refuseIf(game.format !== 'solo', 'Only solo games');
  refuseIf(game.kind === 'hangman' && !isPaid() && livesLeft(round) === 1, 'last life');
  return () => {
    refuseIf(round.status !== 'open' || round.moves.length > movesMade, 'moved on');
    if (!isPaid()) round.hints++;
    round.hintedAt = movesMade;
    touch(turn, game);
    const advice = turn.replyText.match(/Try (\w+)/i)?.[1].toLowerCase();
    assert(advice?.length === 1 || game.lists.hidden.includes(advice), `${advice} cannot be hidden`);
    assert(!round.moves.some(({ guess }) => guess === advice), `${advice} has been tried`);
    return { ...privately(), buttons: [`play:${game.id}:${game.rounds.length - 1}:${advice}`] };
  };
}

export function lastGame({ place, me }) {
  const game = place.games.get(place.member(me).lastGame);
  refuseIf(!game, 'no finished game');
  return game;
}

export function review(game, roundIndex = finishedRounds(game).length - 1, page = 0) {
  refuseIf(game.format === 'challenge', 'has no review');
  const { kind, length, moves, words } = game.rounds[roundIndex];
  let left = [...new Set([...game.lists.hidden, words[0]])].filter((word) => word.length === length);
  const rows = moves.map(({ guess, clue }, at) => {
    left = left.filter((word) => clueFor(kind, word, guess) === clue);
    return `${at + 1}. ${guess} · Words left: ${left.length}`;
  });
  return privately(`The word was ${words[0]}`, ...rows.slice(page * MOVES_A_PAGE, (page + 1) * MOVES_A_PAGE));
}
