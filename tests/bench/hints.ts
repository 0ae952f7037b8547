import { inPairs, launch, tapFor } from './load.ts';

const QUEUED = 50;
const PLAYERS = 8;
/** Poor probes, which leave many words and so make the next hint dear. */
const OPENERS = ['jumpy', 'vivid', 'fuzzy', 'mummy', 'queue'];

async function askerAt(bot, at) {
  const player = bot.person();
  await player.slash('probe start', { length: 6 });
  await player.guess(OPENERS[at % OPENERS.length]);
  return player;
}

/** Measures moves while each asker waits for a hint, and asks for another as soon as it comes. */
async function whileHinting(bot, askers) {
  let isOn = true;
  const keepAsking = async (player) => {
    while (isOn) {
      const { text } = await player.slash('hint');
      if (!text.startsWith('Try')) throw new Error(`A hint was refused: ${text}`);
    }
  };
  const asking = Promise.all(askers.map(keepAsking));
  const moves = await tapFor(4, bot, PLAYERS);
  isOn = false;
  await asking;
  return moves;
}

export async function run() {
  const bot = await launch();
  const askers = await Promise.all(Array.from({ length: QUEUED }, (_, at) => askerAt(bot, at)));
  const compare = await inPairs(
    () => whileHinting(bot, askers),
    () => tapFor(4, bot, PLAYERS),
    5,
  );
  const { a, b, ratio } = compare('p99');
  console.log(
    `A move's p99: ${a.toFixed(1)} ms with ${QUEUED} hints queued, ${b.toFixed(1)} ms with none: ${ratio.toFixed(2)} times`,
  );
  await bot.stop();
}
