import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { shipped } from '../../src/shipped.ts';
import { runToEnd } from '../support/process.ts';
import { scratchPath } from '../support/scratch.ts';

/** Unpacks `npm pack` as an install would, beside links to its declared dependencies alone. */
function install() {
  const modules = join(scratchPath('installed'), 'node_modules');
  const home = join(modules, 'wordprobe');
  mkdirSync(home, { recursive: true });
  const packed = execFileSync('npm', ['pack', '--silent', '--pack-destination', modules], {
    cwd: shipped(''),
    encoding: 'utf8',
  });
  execFileSync('tar', ['-xzf', join(modules, packed.trim()), '-C', home, '--strip-components=1']);
  const { bin, dependencies } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) {
    mkdirSync(dirname(join(modules, name)), { recursive: true });
    symlinkSync(shipped(`node_modules/${name}`), join(modules, name));
  }
  return join(home, bin.wordprobe);
}

test('the packed program has its lists, migrations, definitions, font and workers', async () => {
  const input = '/probe start\n/hint\n/press play\n/giveup\n/stats\n';
  const { code, stdout, stderr } = await runToEnd(['console'], { command: [install()], input });
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/Try \w+[\s\S]*The word was \w+\.\n(noun|verb|adjective|adverb): /);
  expect(statSync(/saved as (.*)/.exec(stdout)[1]).size).toBeGreaterThan(10_000);
});
