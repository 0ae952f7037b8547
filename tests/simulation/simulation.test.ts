import { describe, expect, test } from 'vitest';
import { commands } from '../../commands/index.ts';
import { handlersOf } from '../../src/dispatch/command.ts';
import { DIALECTS, newDatabaseUrl } from '../support/databases.ts';
import { EVENTS, Simulation } from './simulation.ts';

const SEEDS = [1, 2, 3];
/** Each query to PostgreSQL is a round trip, so it gets through fewer in the same time. */
const INTERACTIONS = { sqlite: 2500, postgres: 700 };

const EVERY_COMMAND_AND_BUTTON = commands.flatMap((command) => [
  ...handlersOf(command).map(([path]) => path),
  ...Object.keys(command.buttons ?? {}).map((action) => `button ${action}`),
]);

async function simulate(dialect, seed, interactions = INTERACTIONS[dialect]) {
  const simulation = new Simulation(seed, await newDatabaseUrl(dialect));
  return { digest: await simulation.run(interactions), counts: simulation.counts };
}

describe.each(DIALECTS)('the simulation on %s', (dialect) => {
  test('the bot agrees with the model', async () => {
    const reached = new Set();
    for (const seed of SEEDS) for (const name of Object.keys((await simulate(dialect, seed)).counts)) reached.add(name);
    const successes = EVERY_COMMAND_AND_BUTTON.map((name) => `${name}: ok`);
    const wanted = [...EVENTS, 'guess: repeat', 'unknown: refused', ...(dialect === 'sqlite' ? successes : [])];
    expect(wanted.filter((name) => !reached.has(name))).toEqual([]);
  });
});

test('a seed replays identically, on either database, and another seed does not', async () => {
  const first = await simulate('sqlite', 4, 400);
  for (const dialect of DIALECTS) expect(await simulate(dialect, 4, 400)).toEqual(first);
  expect((await simulate('sqlite', 5, 400)).digest).not.toBe(first.digest);
});
