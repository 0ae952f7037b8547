import fc from 'fast-check';
import { afterAll } from 'vitest';
import { dropDatabases } from './databases.ts';
import { removeScratch } from './scratch.ts';

fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });

afterAll(async () => {
  await dropDatabases();
  removeScratch();
});
