/** `npm run build:words` rewrites the word lists and the definitions. */
import { writeFileSync } from 'node:fs';
import { buildFiles } from './files.ts';

for (const [path, text] of Object.entries(buildFiles())) {
  writeFileSync(new URL(`../../${path}`, import.meta.url), text);
  console.log(`${path}: ${text.split('\n').length - 1} words, ${Buffer.byteLength(text)} bytes`);
}
