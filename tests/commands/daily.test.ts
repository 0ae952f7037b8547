import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/durations.ts';
import { DIALECTS } from '../support/databases.ts';
import { World } from '../support/world.ts';

const WORDS = ['apple', 'berry', 'grape', 'mango', 'peach'];

async function wordOfTheDay(player) {
  await player.slash('probe daily');
  return /The word was (\w+)/.exec((await player.slash('giveup')).text)[1];
}

async function win(player) {
  await player.slash('probe daily');
  return (await player.guess('tiger')).text;
}

test('it is private, played once, and shared without letters', async () => {
  const world = await World.start();
  const ada = world.person({ name: 'ada' });
  const seen = [
    await ada.slash('probe daily'),
    await ada.guess('otter'),
    await ada.slash('board'),
    await ada.guess('tiger'),
  ];
  seen.push(await ada.slash('review'), await ada.slash('probe daily'));
  expect(seen.map(({ isPrivate }) => isPrivate)).toEqual(Array(6).fill(true));
  expect(seen[3].markdown).toContain(`<t:${Date.UTC(2030, 0, 16) / 1000}:R>`);
  expect(seen[5].text).toMatch(/already played[\s\S]*Streak: 1[\s\S]*1\. ada · 2 tries/);
  await ada.press(seen[3], 'Share');
  expect(world.publicText()).toMatch(/ada solved it in 2 tries.\n +1 2G 1S\n +2 found/);
  expect(world.publicText()).not.toMatch(/tiger|otter/);
});

test.each(DIALECTS)(
  'everyone gets one word, which is not repeated until the list is used up, on %s',
  async (dialect) => {
    const world = await World.start({ dialect, hidden: WORDS });
    const days = [];
    for (let day = 0; day < 10; day++, world.now += DAY) {
      const words = await Promise.all([world.person(), world.person()].map(wordOfTheDay));
      expect(words[0]).toBe(words[1]);
      days.push(words[0]);
    }
    expect([days.slice(0, 5).sort(), days.slice(5).sort()]).toEqual([WORDS, WORDS]);
    expect(days[5]).not.toBe(days[4]);
  },
);

test('a streak grows by the day, and a missed or given-up day resets it', async () => {
  const world = await World.start();
  const ada = world.person();
  const streaks = [];
  for (const day of 'ww wwwgw') {
    if (day === 'w') streaks.push(/Streak: (.*)/.exec(await win(ada))[1]);
    if (day === 'g') await wordOfTheDay(ada);
    world.now += DAY;
  }
  expect(streaks).toEqual(['1 · best: 1', '2 · best: 2', '1 · best: 2', '2 · best: 2', '3 · best: 3', '1 · best: 3']);
});

test('a round belongs to the day it began, and a later daily gives up an unfinished one', async () => {
  const world = await World.start();
  const ada = world.person();
  await ada.slash('probe daily');
  world.now += 13 * HOUR;
  expect((await ada.guess('tiger')).text).toMatch(/2030-01-15[\s\S]*Streak: 1/);
  expect(await win(ada)).toMatch(/2030-01-16[\s\S]*Streak: 2/);
  world.now += DAY;
  await ada.slash('probe daily');
  world.now += DAY;
  expect((await ada.slash('probe daily')).text).toContain('counts as given up');
  expect((await ada.guess('tiger')).text).toMatch(/Average: 5.75, minimum: 1, maximum: 20\nStreak: 1/);
});

test("days follow the server's zone, and changing it or resetting stats gives no second attempt", async () => {
  const world = await World.start({ hidden: WORDS });
  const [owner, ada] = [world.manager(), world.person()];
  const first = await wordOfTheDay(ada);
  await owner.slash('settings timezone', { zone: 'Pacific/Kiritimati' });
  expect(await wordOfTheDay(ada)).not.toBe(first);
  await owner.slash('settings timezone', { zone: 'UTC' });
  await owner.press(await owner.slash('settings reset-stats'), 'Reset');
  for (let day = 0; day < 2; day++, world.now += DAY)
    expect((await ada.slash('probe daily')).text).toContain('already played');
});

test("the day's word stays winnable, and can be reviewed, after the list is replaced", async () => {
  const world = await World.start({ guesses: [] });
  await win(world.person());
  await world.restart({ hidden: ['plum'] });
  const late = world.person();
  expect(await win(late)).toContain('You got it in 1 try.');
  expect((await late.slash('review')).text).toContain('Words left: 1');
  world.now += DAY;
  expect((await late.slash('probe daily')).text).toContain('no word of 5 letters');
});
