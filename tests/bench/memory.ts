import { launch, tapLetters } from './load.ts';

const STEP = 100_000;

export async function run() {
  const bot = await launch({}, { servers: 100 });
  // As in real use, a worker thread is running.
  const asker = bot.person();
  await asker.slash('probe start');
  await asker.slash('hint');
  await asker.slash('stats', { player: asker });
  for (let moves = STEP; moves <= 10 * STEP; moves += STEP) {
    const { rate } = await tapLetters(bot, { isDone: (made) => made >= STEP });
    console.log(`After ${moves} moves: ${bot.megabytes().toFixed(0)} MB, at ${rate.toFixed(0)} a second`);
  }
  await bot.stop();
}
