import { readFileSync } from 'node:fs';
import { within } from '../../src/engine/letters.ts';
import { PROBE_LENGTHS } from '../../src/engine/probe.ts';

const SHIPPED = readFileSync(new URL('../../words.txt', import.meta.url), 'utf8').split(/\s+/);

export const PROBE_WORDS = SHIPPED.filter((word) => within(PROBE_LENGTHS, word.length));

export const shippedOfLength = (length: number): string[] => SHIPPED.filter((word) => word.length === length);
