// Every figure is counted afresh from the list of results.
import assert from 'node:assert/strict';
import { publicly, refuseIf } from './expectation.ts';
import { DAY } from './place.ts';
import { plural } from './rules.ts';

export const PERIOD_MS = { all: Number.POSITIVE_INFINITY, month: 30 * DAY, week: 7 * DAY };

export function recount(results) {
  const scores = results.map(({ score }) => score);
  return {
    rounds: scores.length,
    wins: results.filter(({ won }) => won).length,
    total: scores.reduce((sum, score) => sum + score, 0),
    minimum: Math.min(...scores),
    maximum: Math.max(...scores),
  };
}

export const resultsFor = ({ results }, { game, mode, length, period = 'all' }, now) =>
  results.filter(
    (each) =>
      (!game || each.kind === game) &&
      (!mode || each.mode === mode) &&
      (!length || each.length === length) &&
      now - each.at < PERIOD_MS[period],
  );

export function streakOf({ place, now }, { results }) {
  const dailies = results.filter(({ mode }) => mode === 'daily');
  const wonDays = new Set(dailies.filter(({ won }) => won).map(({ day }) => day));
  const runTo = (day) => (wonDays.has(day) ? 1 + runTo(day - 1) : 0);
  const lastDay = Math.max(...dailies.map(({ day }) => day));
  return {
    current: lastDay >= place.dayAt(now) - 1 ? runTo(lastDay) : 0,
    best: Math.max(0, ...[...wonDays].map(runTo)),
  };
}

const figuresText = ({ rounds, wins, total, minimum, maximum }) =>
  `average ${(total / rounds).toFixed(2)}\n${plural(rounds, 'round')} · ${Math.round((100 * wins) / rounds)}% won · ` +
  `min ${minimum} · max ${maximum}`;

const withOnly = (rows, ...others) => ({
  ...publicly(...rows, ...others),
  verify: (text) => assert.equal(text.split('% won').length - 1, rows.length, 'the number of rows'),
});

function ranking(turn, filter) {
  const isDaily = filter.mode === 'daily';
  return [...turn.place.members.values()]
    .map((member) => ({
      ...member,
      ...recount(resultsFor(member, filter, turn.now)),
      streak: isDaily ? streakOf(turn, member).current : 0,
    }))
    .filter(({ rounds }) => rounds > 0)
    .sort(
      (a, b) =>
        b.streak - a.streak ||
        (a.rounds < 5) - (b.rounds < 5) ||
        a.total / a.rounds - b.total / b.rounds ||
        b.rounds - a.rounds ||
        a.id - b.id,
    )
    .map((row, at) => ({
      id: row.id,
      text: `\n${at + 1}. ${row.name} · ${isDaily ? `streak ${row.streak} · ` : ''}${figuresText(row)}${row.rounds < 5 ? ' · provisional' : '\n'}`,
    }));
}

/** One page, and the asker's own row wherever it falls. */
function rowsShown({ me }, rows, size, wantedPage = 0) {
  const page = Math.min(wantedPage, Math.ceil(rows.length / size) - 1);
  return rows.filter(({ id }, at) => Math.floor(at / size) === page || id === me).map(({ text }) => text);
}

export function leaderboard(turn, { game, mode = 'neutral', length, period }, page) {
  const probeLengths = mode === 'daily' ? [5] : [4, 5, 6];
  const exists = {
    probe: mode !== 'ruthless' && (!length || probeLengths.includes(length)),
    hangman: mode !== 'daily',
  };
  const games = (game ? [game] : ['probe', 'hangman']).filter((each) => exists[each]);
  refuseIf(games.length === 0, 'no such leaderboard');
  const rankings = games.map((each) => ranking(turn, { game: each, mode, length, period }));
  return withOnly(rowsShown(turn, rankings.find((rows) => rows.length > 0) ?? [], 10, page));
}

function card(turn, player, filter) {
  const member = turn.place.member(player);
  const { won, drawn, lost, teamWins } = member;
  const results = resultsFor(member, filter, turn.now);
  const titleOf = ({ kind, mode }) => (mode === 'neutral' ? kind : `${kind} · ${mode}`);
  const rows = [...new Set(results.map(titleOf))].map(
    (title) => `\n${title} · ${figuresText(recount(results.filter((each) => titleOf(each) === title)))}\n`,
  );
  const { current, best } = streakOf(turn, member);
  return withOnly(
    rows,
    best > 0 && `Daily streak: ${current} · best: ${best}\n`,
    won + drawn + lost > 0 && `Duels: ${won} won, ${drawn} drawn, ${lost} lost`,
    teamWins > 0 && `Team wins: ${teamWins}\n`,
  );
}

export function stats(turn, { player, ...filter }) {
  if (player || turn.setting !== 'server') return card(turn, player?.id ?? turn.me, filter);
  if (Object.keys(filter).length > 0) return leaderboard(turn, filter);
  const top = (game) => rowsShown(turn, ranking(turn, { game, mode: 'neutral' }), 5);
  return withOnly([...top('probe'), ...top('hangman')]);
}
