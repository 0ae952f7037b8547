import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/durations.ts';
import { sweep } from '../../src/play/housekeeping.ts';
import { DIALECTS } from '../support/databases.ts';
import { newId } from '../support/fake-discord.ts';
import { World } from '../support/world.ts';

/** Leaves a trace of one player in every table that can hold one, in two places. */
async function busyPlayer(dialect) {
  const world = await World.start({ dialect });
  const [ada, bo] = [world.person({ name: 'Ada Erased' }), world.person({ name: 'bo' })];
  const away = ada.with({ server: null, channel: newId() });
  await away.slash('probe start', { length: 4 });
  await away.guess('plum');
  await away.slash('hangman start', { length: 6 });
  await ada.slash('probe daily');
  await ada.slash('hangman start', { length: 5, together: true });
  await ada.guess('z');
  await bo.guess('y');
  await bo.press(await ada.slash('probe duel', { opponent: bo }), 'Accept');
  await world.person().slash('hangman duel', { opponent: ada });
  return { world, ada, away, bo };
}

describe.each(DIALECTS)('on %s', (dialect) => {
  test("an export has every place, but no open game's word and nobody else's id", async () => {
    const { ada, bo } = await busyPlayer(dialect);
    const answer = await ada.slash('privacy export');
    const json = answer.files[0].data.toString();
    const { places } = JSON.parse(json);
    expect([answer.isPrivate, places.map((place) => place.games.length)]).toEqual([true, [3, 2]]);
    expect(places[1].scores).toMatchObject([{ kind: 'probe', word: 'plum', won: true, score: 1 }]);
    expect(json).not.toMatch(new RegExp(`tiger|walnut|${bo.id}`));
    expect((await ada.with({ botPermissions: 0 }).slash('privacy export')).text).toContain('direct message');
  });

  test('deletion leaves no trace in any table, forfeits the duel and keeps the shared game', async () => {
    const { world, ada, away, bo } = await busyPlayer(dialect);
    const traces = new RegExp(`${ada.id}|${ada.name}`);
    const question = await away.slash('privacy delete');
    expect(await world.dump()).toMatch(traces);
    await away.press(question, 'Delete');
    await ada.slash('stats');
    await away.guess('walnut');
    expect(await world.dump()).not.toMatch(traces);
    expect(world.publicText()).toContain('bo wins!\na former player forfeited.');
    expect((await bo.guessEach('tiger')).text).toMatch(/a former player: Z · bo: Y[\s\S]*You win!/);
  });

  test("a server's data goes 30 days after the bot's removal, and never for an outage", async () => {
    const world = await World.start({ dialect });
    const [removed, outage, returned, removedOffline] = Array.from({ length: 4 }, () => world.newServer());
    const servers = [removed, outage, returned, removedOffline];
    await world.restart();
    for (const place of servers) {
      const owner = world.manager(place);
      await owner.slash('words add', { word: 'zorgl' });
      await owner.slash('probe daily');
      await owner.slash('giveup');
      await owner.slash('hangman start');
      await owner.slash('probe duel', { opponent: world.person(place) });
    }
    const { gateway } = world.discord;
    for (const { server } of [removed, returned]) gateway.dispatch(server, 'GUILD_DELETE', { id: server });
    gateway.dispatch(outage.server, 'GUILD_DELETE', { id: outage.server, unavailable: true });
    gateway.dispatch(returned.server, 'GUILD_CREATE', { id: returned.server, channels: [] });
    await world.person().slash('help');
    for (const { server } of [removed, removedOffline]) gateway.servers.delete(server);
    await world.restart();

    const keptAfter = async (ms) => {
      await sweep(world.database, world.now + ms);
      const dump = await world.dump();
      return servers.map(({ server }) => dump.includes(server));
    };
    expect(await keptAfter(30 * DAY - 1)).toEqual([true, true, true, true]);
    expect(await keptAfter(30 * DAY)).toEqual([false, true, true, false]);
  });

  test('receipts and finished games are pruned; scores and open games stay', async () => {
    const world = await World.start({ dialect });
    const ada = world.person();
    await ada.slash('probe start', { length: 4 });
    const ending = await ada.guess('plum');
    await ada.slash('hangman start');
    const countsAfter = async (ms) => {
      await sweep(world.database, world.now + ms);
      return Promise.all(['receipts', 'games', 'results'].map(async (table) => (await world.rows(table)).length));
    };
    expect([await countsAfter(HOUR), await countsAfter(HOUR + 1), await countsAfter(31 * DAY)]).toEqual([
      [3, 2, 1],
      [0, 2, 1],
      [0, 1, 1],
    ]);
    expect((await ada.press(ending, 'Review')).text).toContain('no longer stored');
  });
});
