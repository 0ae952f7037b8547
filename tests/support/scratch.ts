import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

let folder;
let files = 0;

/** A path that nothing has yet. */
export function scratchPath(name = 'file') {
  folder ??= mkdtempSync(join(tmpdir(), 'wordprobe-test-'));
  return join(folder, `${++files}-${name}`);
}

/** A new file that holds these bytes, or these words. */
export function scratchFile(content) {
  const path = scratchPath('list.txt');
  writeFileSync(path, Array.isArray(content) ? content.join('\n') : content);
  return path;
}

export function removeScratch() {
  if (folder) rmSync(folder, { recursive: true, force: true });
  folder = undefined;
}
