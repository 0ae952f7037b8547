#!/usr/bin/env node
// The program runs from its TypeScript source, in a checkout and once installed, so there is no build to go stale.
// Kysely comes first: its hundreds of modules load in a third of the time before the TypeScript loader is in the way.
import 'kysely';
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
await import('./main.ts');
