import { statSync } from 'node:fs';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { newId } from '../support/fake-discord.ts';
import { databaseWith, playerId } from './history.ts';
import { inPairs, launch, tapFor } from './load.ts';

const PLAYERS = 100_000;

/** The moves are made by stored players all over the database, so that they touch old pages and not only the newest. */
function withStoredPlayers(bot, places) {
  const random = seededRandom(2);
  let at = pick([...Array(PLAYERS).keys()], random);
  const person = () => {
    // A stride with no factor in common with their number visits each player once.
    at = (at + 38_197) % PLAYERS;
    return bot.person({ id: playerId(at), server: places[at % places.length] });
  };
  return { person };
}

export async function run() {
  const places = Array.from({ length: 100 }, newId);
  const url = await databaseWith({ places, players: PLAYERS, rounds: 1_000_000, openGames: PLAYERS, now: Date.now() });
  const bots = [await launch({ DATABASE_URL: url }), await launch()];
  const [full, empty] = bots.map((bot) => withStoredPlayers(bot, places));
  console.log(`1,000,000 finished rounds and 100,000 open games: ${(statSync(url).size / 2 ** 20).toFixed(0)} MB`);
  const alone = (
    await inPairs(
      () => tapFor(2, full, 1),
      () => tapFor(2, empty, 1),
    )
  )('p50');
  console.log(
    `One player's median move: ${alone.a.toFixed(2)} ms, against ${alone.b.toFixed(2)} on an empty database: ${alone.ratio.toFixed(2)} times`,
  );
  const crowd = (
    await inPairs(
      () => tapFor(3, empty),
      () => tapFor(3, full),
    )
  )('rate');
  console.log(
    `32 players: ${crowd.b.toFixed(0)} moves a second, against ${crowd.a.toFixed(0)}: ${crowd.ratio.toFixed(2)} times the cost`,
  );
  await Promise.all(bots.map((bot) => bot.stop()));
}
