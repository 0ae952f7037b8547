import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/durations.ts';
import { DIALECTS } from '../support/databases.ts';
import { newId } from '../support/fake-discord.ts';
import { GUESSES, World } from '../support/world.ts';

async function solve(player, scores, word = 'tiger') {
  for (const tries of scores) {
    await player.slash('probe start', { length: word.length });
    await player.guessEach([...GUESSES.slice(0, tries - 1), word]);
  }
}

const rowsIn = ({ text }) => text.match(/^\d+\. .*/gm) ?? [];

describe.each(DIALECTS)('on %s', (dialect) => {
  test('players rank by average, then by more rounds, and the provisional follow', async () => {
    const world = await World.start({ dialect });
    const scores = { lucky: [1], steady: [2, 2, 2, 2, 2], keen: [1, 3, 2, 2, 2, 2], slow: [3, 3, 3, 3, 4] };
    const players = Object.keys(scores).map((name) => world.person({ name }));
    for (const player of players) await solve(player, scores[player.name]);
    const board = await players[3].slash('stats');
    expect(board.isPrivate).toBe(false);
    expect(rowsIn(board)).toEqual([
      '1. keen · average 2.00',
      '2. steady · average 2.00',
      '3. slow ◂ · average 3.20',
      '4. lucky · average 1.00',
    ]);
    expect(board.text).toMatch(
      /6 rounds · 100% won · min 1 · max 3\n[\s\S]*1 round · 100% won · min 1 · max 1 · provisional/,
    );
    expect(rowsIn(await world.person(world.newServer()).slash('stats'))).toEqual([]);
  });

  test('the week and the month are the last 7 and 30 days', async () => {
    const world = await World.start({ dialect });
    const ada = world.person({ name: 'ada' });
    const figures = async (values) =>
      /average (.*)\n(\d+) round.*(min.*max \d+)/.exec((await ada.slash('stats', values)).text)?.slice(1);
    await solve(ada, [1]);
    world.now += 25 * DAY;
    await solve(ada, [5], 'plum');
    world.now += 5 * DAY - 1;
    await solve(ada, [3]);
    expect(await figures({ period: 'month' })).toEqual(['3.00', '3', 'min 1 · max 5']);
    world.now += 1;
    expect(await figures({ period: 'month' })).toEqual(['4.00', '2', 'min 3 · max 5']);
    expect(await figures({ period: 'month', length: 5 })).toEqual(['3.00', '1', 'min 3 · max 3']);
    world.now += 2 * DAY;
    expect(await figures({ period: 'week' })).toEqual(['3.00', '1', 'min 3 · max 3']);
    expect(await figures({ period: 'week', player: ada })).toEqual(['3.00', '1', 'min 3 · max 3']);
    world.now += 30 * DAY;
    expect(await figures({ period: 'month' })).toBeUndefined();
    expect(await figures({ period: 'all' })).toEqual(['3.00', '3', 'min 1 · max 5']);
  });

  test("a leaderboard pages, and shows the asker's own row", async () => {
    const world = await World.start({ dialect });
    const players = Array.from({ length: 12 }, (_, at) => world.person({ name: `p${at + 1}` }));
    for (const [at, player] of players.entries()) await solve(player, [at + 1]);
    const first = await players[11].slash('stats', { game: 'probe' });
    expect(rowsIn(first).slice(9)).toEqual(['10. p10 · average 10.00', '12. p12 ◂ · average 12.00']);
    const second = await players[11].press(first, 'Next');
    expect([second.isUpdate, rowsIn(second).length, second.button('Next').disabled]).toEqual([true, 2, true]);
  });

  test('the daily ranks by streak first', async () => {
    const world = await World.start({ dialect });
    const [loyal, quick] = [world.person({ name: 'loyal' }), world.person({ name: 'quick' })];
    for (const [player, guesses] of [
      [loyal, ['lamp', 'tiger']],
      [loyal, ['lamp', 'tiger']],
      [quick, ['tiger']],
    ]) {
      if (player === loyal) world.now += DAY;
      await player.slash('probe daily');
      await player.guessEach(guesses);
    }
    const board = await quick.slash('stats', { mode: 'daily' });
    expect(rowsIn(board).slice(0, 2)).toEqual([
      '1. loyal · streak 2 · average 2.00',
      '2. quick ◂ · streak 1 · average 1.00',
    ]);
    expect(board.text).not.toMatch(/tiger|lamp/);
  });
});

test('a row has the last known name, as text', async () => {
  const world = await World.start();
  const ada = world.person();
  await solve(ada, [1]);
  await ada.with({ name: '**@here** <@1> ||x||\n# y' }).slash('help');
  expect((await world.person().slash('stats')).markdown).toContain(
    '\\*\\*@\u200bhere\\*\\* \\<@\u200b1\\> \\|\\|x\\|\\| \\# y',
  );
});

test('with no game named, the leaderboard is one that exists and has players', async () => {
  const ada = (await World.start()).person();
  await ada.slash('hangman start');
  await ada.slash('giveup');
  expect((await ada.slash('stats', { period: 'week' })).text).toMatch(/^Hangman · last 7 days\n1\. /);
  expect(await ada.slash('stats', { game: 'probe', mode: 'ruthless' })).toMatchObject({
    isPrivate: true,
    text: expect.stringContaining('no such leaderboard'),
  });
});

test('outside a server it is the card, whose text answers where files cannot be attached', async () => {
  const ada = (await World.start()).person({ server: null, channel: newId() });
  expect((await ada.slash('stats')).text).toContain('No finished rounds');
  await solve(ada, [2, 3]);
  const [card, bare] = [await ada.slash('stats'), await ada.with({ botPermissions: 0 }).slash('stats')];
  expect(card.text).toContain('Probe · average 2.50\n2 rounds · 100% won · min 2 · max 3');
  expect([card.files.map((file) => file.name), bare.files, bare.text]).toEqual([['scores.png'], [], card.text]);
});
