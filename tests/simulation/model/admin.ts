// Settings, word lists and privacy.
import assert from 'node:assert/strict';
import { decide, duelsOf } from './duels.ts';
import { privately, refuseIf } from './expectation.ts';
import { isShared, noScores, ZONE_HOURS } from './place.ts';
import { fold } from './rules.ts';

export function setZone({ place }, zone) {
  refuseIf(!(zone in ZONE_HOURS), "I don't know that time zone");
  place.zone = zone;
  return privately(zone.split('/')[0]);
}

export function resetStats({ place }, whose) {
  for (const member of place.members.values()) {
    if (whose === 'all' || whose === member.id) Object.assign(member, noScores());
  }
  return privately();
}

export function changeWords({ place }, changes) {
  Object.assign(place.words, changes);
  return privately();
}

export function editWord(turn, list, typed) {
  const word = fold(typed);
  refuseIf(!/^[a-z]{2,10}$/.test(word), 'must be one word');
  const without = (name) => turn.place.words[name].filter((each) => each !== word);
  return changeWords(turn, { added: without('added'), blocked: without('blocked'), [list]: [...without(list), word] });
}

export function upload(turn, { words }) {
  if (words.length === 0) return privately();
  return () => {
    refuseIf(
      words.every((word) => turn.place.words.blocked.includes(word)),
      'is blocked here',
    );
    return changeWords(turn, { upload: words, added: [] });
  };
}

export function exportData({ places, me }) {
  const scores = [...places.values()].flatMap((place) => place.member(me).results.map(({ score }) => score));
  const verify = (_, { blocks }) => {
    const exported = JSON.parse(blocks.find((block) => block.file).file.text).places;
    assert.deepEqual(exported.flatMap((place) => place.scores.map(({ score }) => score)).sort(), scores.sort());
  };
  return { ...privately(), verify };
}

function eraseFrom(turn) {
  const { place, me } = turn;
  const forget = (player) => (player === me ? undefined : player);
  for (const duel of duelsOf(place, me)) {
    if (duel.status === 'playing') decide(turn, duel, [duel.sides[duel.players.indexOf(me)]]);
    if (duel.status === 'invited') duel.status = 'withdrawn';
    duel.players = duel.players.map(forget);
  }
  for (const game of place.games.values()) {
    if (game.owner === me && !isShared(game)) place.games.delete(game.id);
    game.owner = forget(game.owner);
    game.touches = game.touches.filter(({ player }) => player !== me);
    for (const move of game.rounds.flatMap(({ moves }) => moves)) move.by = forget(move.by);
  }
  place.members.delete(me);
}

export function erase(turn) {
  for (const place of turn.places.values()) eraseFrom({ ...turn, place });
  return privately('deleted');
}
