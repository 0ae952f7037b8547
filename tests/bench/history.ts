import { migrations } from '../../migrations/index.ts';
import { DAY } from '../../src/durations.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { neutralRound, play } from '../../src/engine/round.ts';
import { NEUTRAL } from '../../src/play/deal.ts';
import { Library } from '../../src/play/library.ts';
import { insertGame, saveGame, saveTouch } from '../../src/store/games.ts';
import { enrol } from '../../src/store/members.ts';
import { openDatabase } from '../../src/store/open.ts';
import { recordResult } from '../../src/store/results.ts';
import { WordList } from '../../src/words/word-list.ts';
import { newDatabaseUrl } from '../support/databases.ts';

const WORDS = ['plum', 'tiger', 'walnut'];
const BATCH = 20_000;

export const library = new Library({ hidden: WordList.of(WORDS), guesses: WordList.of([]) });
export const playerId = (at) => String(1_100_000_000_000_000_000n + BigInt(at));

/** A database with a past: rounds of neutral probe spread evenly over the last 29 days, and then open games. */
export async function databaseWith({ places, players, rounds, openGames = 0, keepsGames = true, now }) {
  const url = await newDatabaseUrl();
  const database = await openDatabase(url, migrations);
  const random = seededRandom(1);
  const memberOf = (at) => ({ placeId: places[at % places.length], userId: playerId(at) });
  const lexicon = await database.transact(async (tx) => {
    const current = await library.current(tx, places[0]);
    await library.keep(tx, current);
    for (let at = 0; at < players; at++) await enrol(tx, { ...memberOf(at), name: `player ${at}` });
    return current;
  });

  async function store(tx, at) {
    const isOpen = at >= rounds;
    const member = memberOf(isOpen ? at - rounds : Math.floor(random() * players));
    const word = pick(WORDS, random);
    const time = Math.round(now - 29 * DAY * (1 - Math.min(1, at / rounds)));
    const round = ['lamp', 'otter', 'melon', isOpen ? 'vivid' : word].reduce(
      (played, guess) => play(played, guess, []),
      neutralRound({ kind: 'probe' }, word),
    );
    const ids = {
      id: String(1_200_000_000_000_000_000n + BigInt(at)),
      placeId: member.placeId,
      channelId: '1',
      ownerId: member.userId,
      lexiconId: lexicon.id,
    };
    const game = {
      ...ids,
      format: 'solo',
      kind: 'probe',
      day: null,
      duelId: null,
      movedAt: time,
      endedAt: time,
      setup: NEUTRAL,
      round,
      earlierRounds: [],
      movers: [],
    };
    if (keepsGames) await insertGame(tx, game);
    if (isOpen) return saveTouch(tx, { ...member, gameId: game.id, channelId: '1', turn: 0 });
    if (keepsGames) await saveGame(tx, game);
    const score = 3 + Math.floor(random() * 12);
    await recordResult(tx, {
      ...member,
      kind: 'probe',
      mode: 'neutral',
      length: word.length,
      word,
      won: 1,
      score,
      day: null,
      endedAt: time,
    });
  }

  for (let from = 0; from < rounds + openGames; from += BATCH) {
    await database.transact(async (tx) => {
      for (let at = from; at < Math.min(from + BATCH, rounds + openGames); at++) await store(tx, at);
    });
  }
  await database.close();
  return url;
}
