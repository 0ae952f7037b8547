// A duel's `players` and `sides` list the challenger first.
import { board } from './boards.ts';
import { privately, publicly, refuseIf } from './expectation.ts';
import { DAY, roundOf } from './place.ts';
import { gameOfButton, touch } from './routing.ts';
import { scoreOf } from './rules.ts';
import { addGame, addRound, deal, refuseIfNoWord } from './starting.ts';

export const duelsOf = (place, player) => [...place.duels.values()].filter((duel) => duel.players.includes(player));

export function invite(turn, kind, opponent) {
  const { id, place, me, channel, tick } = turn;
  refuseIf(opponent.id === me, 'cannot duel yourself');
  refuseIf(opponent.isBot, 'Bots do not duel');
  refuseIf(turn.setting === 'alone', 'takes other people');
  refuseIf(place.ownGame(me, 'duel'), 'already in a duel');
  const isWaiting = duelsOf(place, me).some((duel) => duel.status === 'invited' && duel.players[0] === me);
  refuseIf(isWaiting, 'invitation waiting');
  refuseIfNoWord(place.lists(turn.base), kind);
  const players = [me, opponent.id];
  place.duels.set(id, { id, kind, channel, tick, players, status: 'invited', dueAt: turn.now + DAY });
  return { ...publicly(), buttons: [`accept:${id}`, `decline:${id}`], mayPing: opponent.id };
}

export function duelOfButton({ place, me }, id) {
  const duel = place.duels.get(id);
  refuseIf(!duel, 'no longer stored');
  refuseIf(!duel.players.includes(me), "someone else's duel");
  return duel;
}

function refuseUnlessTheirs({ me }, duel, entitled) {
  refuseIf(duel.status !== 'invited', duel.sides ? 'That duel' : 'That invitation');
  refuseIf(entitled !== me, 'Only the invited player');
}

export async function accept(turn, duel) {
  const { kind, players } = duel;
  refuseUnlessTheirs(turn, duel, players[1]);
  refuseIf(turn.place.ownGame(players[1], 'duel'), 'already in a duel');
  refuseIf(turn.place.ownGame(players[0], 'duel'), 'in another duel');
  refuseIfNoWord(turn.place.lists(turn.base), kind);
  const sides = players.map((owner, at) =>
    addGame(turn, { id: `${duel.id}-${at}`, kind, format: 'duel', owner, duel }),
  );
  Object.assign(duel, { sides, status: 'playing', dueAt: turn.now + 2 * DAY });
  const crossed = duelsOf(turn.place, turn.me).find(
    (other) => other.status === 'invited' && other.players[1] === players[0],
  );
  if (crossed) crossed.status = 'withdrawn';
  await deal(turn, sides[0]);
  addRound(sides[1], roundOf(sides[0]).words);
  touch({ me: players[0], channel: duel.channel, tick: duel.tick }, sides[0]);
  touch(turn, sides[1]);
  return { ...publicly('the duel is on'), followUp: board(turn, sides[1]) };
}

export function callOff(turn, duel, status) {
  refuseUnlessTheirs(turn, duel, duel.players[status === 'declined' ? 1 : 0]);
  duel.status = status;
  return publicly(status);
}

export function openSide(turn, duel) {
  const game = gameOfButton(turn, duel.sides[duel.players.indexOf(turn.me)].id);
  touch(turn, game);
  return board(turn, game);
}

export const compare = (duel) => privately(duel.winner ? 'wins' : 'draw');

export function rematch(turn, duel) {
  const rival = duel.players.find((player) => player !== turn.me);
  refuseIf(!rival, 'erased their data');
  return invite(turn, duel.kind, { id: rival });
}

export function decide({ place, now, news }, duel, forfeiting) {
  const penalties = duel.sides.map((side) => {
    const round = roundOf(side);
    if (forfeiting.includes(side)) return Number.POSITIVE_INFINITY;
    return scoreOf(round) + (round.status === 'won' ? 0 : 1000);
  });
  const winner = penalties[0] !== penalties[1] && duel.players[penalties[0] < penalties[1] ? 0 : 1];
  Object.assign(duel, { winner, status: 'finished', dueAt: now });
  for (const side of duel.sides) {
    const member = place.member(side.owner);
    member[winner ? (winner === side.owner ? 'won' : 'lost') : 'drawn']++;
    if (side.endedAt) continue;
    roundOf(side).status = 'given up';
    side.endedAt = now;
    member.lastGame = side.id;
  }
  news.push({ channel: duel.channel, sentence: winner ? `${place.member(winner).name} wins` : 'draw' });
}

export function settleOverdue(turn) {
  for (const duel of duelsOf(turn.place, turn.me).filter(({ dueAt }) => dueAt <= turn.now)) {
    const unfinished = duel.sides?.filter((side) => !side.endedAt);
    if (duel.status === 'invited') duel.status = 'lapsed';
    if (duel.status === 'playing') decide(turn, duel, unfinished);
  }
}
