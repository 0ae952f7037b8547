import { mkdirSync } from 'node:fs';
import { scratchPath } from '../support/scratch.ts';
import { launch, timed } from './load.ts';
import { median } from './quantile.ts';

async function measure(env) {
  let bot;
  const ms = await timed(async () => {
    bot = await launch(env);
  });
  const ready = bot.megabytes();
  const player = bot.person();
  await player.slash('probe start');
  const firstHintMs = await timed(() => player.slash('hint'));
  await player.slash('stats', { player });
  const withWorker = bot.megabytes();
  await bot.stop();
  return { ms, ready, firstHintMs, withWorker };
}

export async function run() {
  // tsx keeps what it has compiled in the temporary folder, so a new one makes a first start.
  const TMPDIR = scratchPath('cache');
  mkdirSync(TMPDIR);
  const runs = [];
  for (let at = 0; at < 6; at++) runs.push(await measure({ TMPDIR }));
  for (const [name, some] of [
    ['First start', runs.slice(0, 1)],
    ['Later starts, median', runs.slice(1)],
  ]) {
    const of = (figure) => median(some.map((each) => each[figure])).toFixed(0);
    console.log(
      `${name}: ready in ${of('ms')} ms with ${of('ready')} MB; first hint ${of('firstHintMs')} ms, then ${of('withWorker')} MB`,
    );
  }
}
