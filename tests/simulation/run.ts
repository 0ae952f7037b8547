// A long simulation: tsx tests/simulation/run.ts --seed 7 --interactions 1000000 [--dialect postgres]
// Every step waits for its commit to reach the disk, so TMPDIR=/dev/shm makes it much quicker.
import { parseArgs } from 'node:util';
import { DIALECTS, dropDatabases, newDatabaseUrl } from '../support/databases.ts';
import { removeScratch } from '../support/scratch.ts';
import { Simulation } from './simulation.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    interactions: { type: 'string', default: '50000' },
    dialect: { type: 'string', default: 'sqlite' },
  },
});
const [seed, wanted] = [values.seed, values.interactions].map(Number);
if (!Number.isInteger(seed) || !(wanted > 0)) throw new Error('--seed and --interactions take whole numbers.');
if (!DIALECTS.includes(values.dialect)) throw new Error('--dialect is sqlite or, with TEST_POSTGRES_URL, postgres.');

const simulation = new Simulation(seed, await newDatabaseUrl(values.dialect));
const startedAt = performance.now();
let reportedAt = 0;

function progress() {
  const { interactions } = simulation;
  const seconds = (performance.now() - startedAt) / 1000;
  const { heapUsed, rss } = process.memoryUsage();
  const memory = `heap ${Math.round(heapUsed / 2 ** 20)} MB, resident ${Math.round(rss / 2 ** 20)} MB`;
  return `${interactions} interactions in ${seconds.toFixed(0)} s (${Math.round(interactions / seconds)} a second), ${memory}`;
}

function reportNowAndThen() {
  if (simulation.interactions - reportedAt < wanted / 20) return;
  reportedAt = simulation.interactions;
  console.log(progress());
}

try {
  const digest = await simulation.run(wanted, reportNowAndThen);
  console.log(`Seed ${seed} passed: ${progress()}, digest ${digest}`);
} catch (error) {
  console.error(error);
  process.exitCode = 1;
} finally {
  await dropDatabases();
  removeScratch();
}
