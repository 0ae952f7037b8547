import { expect, test } from 'vitest';
import { commands } from '../../commands/index.ts';
import { handlersOf } from '../../src/dispatch/command.ts';
import { DIALECTS, newDatabaseUrl } from '../support/databases.ts';
import { EVENTS, Simulation } from './simulation.ts';

/** Each query to PostgreSQL is a round trip, so it gets through fewer in the same time. */
const INTERACTIONS = { sqlite: 1500, postgres: 500 };
const MAX_SEEDS = 20;

const EVERY_COMMAND_AND_BUTTON = commands.flatMap((command) => [
  ...handlersOf(command).map(([path]) => path),
  ...Object.keys(command.buttons ?? {}).map((action) => `button ${action}`),
]);

async function simulate(dialect, seed, interactions = INTERACTIONS[dialect]) {
  const simulation = new Simulation(seed, await newDatabaseUrl(dialect));
  return { digest: await simulation.run(interactions), counts: simulation.counts };
}

test.runIf(DIALECTS.includes('postgres'))('the bot agrees with the model on PostgreSQL', async () => {
  for (const seed of [1, 2, 3]) await simulate('postgres', seed);
});

test('the bot agrees with the model on SQLite, through every fault, command and button', async () => {
  const successes = EVERY_COMMAND_AND_BUTTON.map((name) => `${name}: ok`);
  let missing = [...EVENTS, 'guess: repeat', 'unknown: refused', ...successes];
  // Any change to the bot reshuffles a run, so the rarest cases are given as many seeds as they need.
  for (let seed = 1; seed <= MAX_SEEDS && missing.length > 0; seed++) {
    const { counts } = await simulate('sqlite', seed);
    missing = missing.filter((name) => !counts[name]);
  }
  expect(missing).toEqual([]);
});

test('a seed replays identically, on either database, and another seed does not', async () => {
  const first = await simulate('sqlite', 4, 300);
  for (const dialect of DIALECTS) expect(await simulate(dialect, 4, 300)).toEqual(first);
  expect((await simulate('sqlite', 5, 300)).digest).not.toBe(first.digest);
});
