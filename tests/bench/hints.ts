import { inPairs, launch, tapFor } from './load.ts';

const QUEUED = 50;
const PLAYERS = 8;
const OPENERS = ['jumpy', 'vivid', 'fuzzy', 'mummy', 'queue'];

/** Moves while 50 other players each wait for a dear hint, and ask for another as soon as they have it. */
async function whileHinting(bot) {
  let isOn = true;
  const keepAsking = async (_, at) => {
    const player = bot.person();
    await player.slash('probe start', { length: 5 });
    await player.guess(OPENERS[at % OPENERS.length]);
    while (isOn) {
      const { text } = await player.slash('hint');
      if (!/^Try|^No game/.test(text)) throw new Error(`A hint was refused: ${text}`);
    }
  };
  const askers = Promise.all(Array.from({ length: QUEUED }, keepAsking));
  const moves = await tapFor(4, bot, PLAYERS);
  isOn = false;
  await askers;
  return moves;
}

export async function run() {
  const bot = await launch();
  const compare = await inPairs(
    () => whileHinting(bot),
    () => tapFor(4, bot, PLAYERS),
    5,
  );
  const { a, b, ratio } = compare('p99');
  console.log(
    `A move's p99: ${a.toFixed(1)} ms with ${QUEUED} hints queued, ${b.toFixed(1)} ms with none: ${ratio.toFixed(2)} times`,
  );
  await bot.stop();
}
