#!/usr/bin/env node
// The program runs from its TypeScript source, in a checkout and once installed, so there is no build to go stale.
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
await import('./main.ts');
