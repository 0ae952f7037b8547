// Compares what is stored with the model, which catches what no reply has happened to show.
import assert from 'node:assert/strict';
import { PERIOD_MS, recount, resultsFor } from './model/stats.ts';

function assertSame(what, stored, modelled) {
  const [storedRows, modelledRows] = [stored, modelled].map((rows) => rows.map((row) => row.join(' ')));
  const lacking = (rows, others) => rows.filter((row) => !others.has(row));
  const differences = {
    onlyStored: lacking(storedRows, new Set(modelledRows)),
    onlyModelled: lacking(modelledRows, new Set(storedRows)),
    surplus: stored.length - modelled.length,
  };
  const none = { onlyStored: [], onlyModelled: [], surplus: 0 };
  assert.deepEqual(differences, none, `the ${what} differ: ${JSON.stringify(differences)}`);
}

const roundsText = (rounds) => rounds.map(({ moves, hints }) => `${moves.map(({ guess }) => guess)}+${hints}`);

function storedGame(row) {
  const { earlierRounds, round } = JSON.parse(row.state);
  return [row.id, row.format, row.owner_id, row.ended_at, roundsText([...earlierRounds, round])];
}

function auditTotals(rows, members, now) {
  const keyOf = (row) => [row.place_id, row.user_id, row.kind, row.mode, row.length, row.period].join(' ');
  // A total that holds an expired round is counted again when it is next read, and /stats is checked then.
  const outdated = new Set(rows.filter((row) => now - row.oldest_at >= PERIOD_MS[row.period]).map(keyOf));
  const recounted = new Map();
  for (const member of members) {
    for (const period of Object.keys(PERIOD_MS)) {
      for (const result of resultsFor(member, { period }, now)) {
        for (const length of [result.length, 0]) {
          const key = keyOf({ ...result, place_id: member.placeId, user_id: member.id, length, period });
          recounted.set(key, [...(recounted.get(key) ?? []), result]);
        }
      }
    }
  }
  const isCurrent = ([key]) => !outdated.has(key);
  assertSame(
    'totals',
    rows.map((row) => [keyOf(row), row.rounds, row.wins, row.total, row.minimum, row.maximum]).filter(isCurrent),
    [...recounted].map(([key, results]) => [key, ...Object.values(recount(results))]).filter(isCurrent),
  );
}

export async function audit(bot, { places, now }) {
  const all = (collection) =>
    [...places.values()].flatMap((place) =>
      [...place[collection].values()].map((it) => ({ ...it, placeId: place.id })),
    );
  const members = all('members');
  assertSame(
    'games',
    (await bot.rows('games')).map(storedGame),
    all('games').map((game) => [game.id, game.format, game.owner, game.endedAt, roundsText(game.rounds)]),
  );
  assertSame(
    'duels',
    (await bot.rows('duels')).map((row) => [row.id, row.status, row.challenger_id, row.opponent_id]),
    all('duels').map((duel) => [duel.id, duel.status, ...duel.players]),
  );
  assertSame(
    'results',
    (await bot.rows('results')).map((row) => [row.place_id, row.user_id, row.ended_at, row.score]),
    members.flatMap(({ placeId, id, results }) => results.map(({ at, score }) => [placeId, id, at, score])),
  );
  const hasRecord = ([, , ...counts]) => counts.some(Boolean);
  assertSame(
    'duel records and team wins',
    (await bot.rows('members'))
      .map((row) => [row.place_id, row.user_id, row.duels_won, row.duels_drawn, row.duels_lost, row.team_wins])
      .filter(hasRecord),
    members.map((each) => [each.placeId, each.id, each.won, each.drawn, each.lost, each.teamWins]).filter(hasRecord),
  );
  auditTotals(await bot.rows('totals'), members, now);
}
