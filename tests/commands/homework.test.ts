import { gunzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { DAY, SECOND } from '../../src/durations.ts';
import { DIALECTS } from '../support/databases.ts';
import { newId } from '../support/fake-discord.ts';
import { Seen } from '../support/person.ts';
import { World } from '../support/world.ts';
import { erase, giveUp, named, reset, upload } from './plays.ts';

const BEASTS = { swims: 'otter', stands: 'heron', hunts: 'stoat' };
const privately = (sentence) => ({ isPrivate: true, text: expect.stringContaining(sentence) });
const csvIn = ({ files }) => parse(files[0].data, { bom: true, columns: true });

async function lesson(names, { dialect, cards = BEASTS, ...options } = {}) {
  const world = await World.start({ dialect });
  const teacher = world.manager();
  const rows = Object.entries(cards).map(([clue, word]) => `${word}\t${clue}`);
  await upload(teacher, rows.join('\n'), { name: 'beasts' });
  const notice = await teacher.slash('homework set', { list: 'beasts', ...options });
  const board = (pupil) => pupil.press(notice, 'Start');
  const wordOn = ({ text }) => cards[/Clue: (.+)/.exec(text)[1]];
  /** Works to the end, giving up on a word while `fails` says so. */
  async function work(pupil, fails = () => false) {
    const seen = [];
    let last = await board(pupil);
    while (!last.text.includes('Finished')) {
      const word = wordOn(last);
      last = await (fails(word, seen) ? pupil.slash('giveup') : pupil.guess(word));
      seen.push(word);
    }
    return { seen, last };
  }
  const report = () => teacher.slash('homework report');
  return { world, teacher, pupils: named(world, names), notice, board, wordOn, work, report };
}

describe.each(DIALECTS)('on %s', (dialect) => {
  test('what is not known comes back, three times in all, and the teacher sees who knew what', async () => {
    const { world, teacher, pupils, notice, work, report } = await lesson('bo ada', { dialect });
    const [bo, ada] = pupils;
    expect(notice.text).toMatch(/Homework: beasts[\s\S]*3 words[\s\S]*will see your name and your results/);
    expect((await report()).text).toContain('Nobody has started');
    const once = await work(ada, (word, seen) => word === 'heron' && !seen.includes(word));
    expect([once.seen.slice(0, 3).sort(), once.seen.slice(3)]).toEqual([['heron', 'otter', 'stoat'], ['heron']]);
    expect(once.last.text).toMatch(/Finished\nYou knew 2 of 3 at the first try.\nTo revise:\n- heron: stands\n/);
    expect((await work(bo, (word) => word !== 'otter')).seen).toHaveLength(7);
    expect(world.publicText()).not.toMatch(/otter|heron|stoat/);

    expect(await ada.slash('homework report')).toMatchObject(privately('Manage Server'));
    const seen = await report();
    expect(seen.text.match(/(?<=^- ).*/gm)).toEqual([
      'ada · Finished · 2 of 3',
      'bo · Finished · 1 of 3',
      'heron · 0 of 2',
      'stoat · 1 of 2',
    ]);
    expect(csvIn(seen)).toHaveLength(6);
    const row = { pupil: 'bo', pupil_id: bo.id, entry: 'heron', tries: '3', first_try: 'missed', misses: '0' };
    expect(csvIn(seen)).toContainEqual(row);

    expect(await ada.press(seen, 'Save the hardest as a list')).toMatchObject(privately('Manage Server'));
    await upload(teacher, 'badger', { name: 'beasts 2030-01-15' });
    expect((await teacher.press(seen, 'Save the hardest as a list')).text).toContain(
      '2 words as the list beasts 2030-01-15 2',
    );
    expect((await ada.slash('hangman start', { list: 'beasts 2030-01-15 2' })).text).toMatch(/Clue: (stands|hunts)/);
    expect([await world.rows('results'), await world.rows('entry_stats')]).toEqual([[], []]);
  });

  test('the deadline closes every board and names nobody, and results go 90 days later', async () => {
    const { world, pupils, board, wordOn, work, report } = await lesson('ada bo cy', { dialect, days: 2 });
    const [ada, bo, cy] = pupils;
    await work(ada);
    const word = wordOn(await bo.guess(wordOn(await board(bo))));
    world.now += 2 * DAY;
    expect(await bo.guess(word)).toMatchObject(privately('That game is over'));
    expect(await board(cy)).toMatchObject(privately('closed'));
    await world.runHost();
    expect(world.publicText()).toContain('1 finished, of 2 who started');
    expect(world.publicText()).not.toMatch(/\b(ada|bo|Start)\b/);
    expect((await report()).text).toContain('bo · stopped after 1 · 1 of 3');
    const closing = new Seen({ written: [world.publicMessages().at(-1)] });
    expect(await bo.press(closing, 'My result')).toMatchObject(
      privately('You knew 1 of 3 at the first try.\nWords that you did not get to: 2.'),
    );
    expect(await cy.press(closing, 'My result')).toMatchObject(privately('closed before you started'));
    expect(csvIn(await report()).filter((row) => row.first_try === '')).toHaveLength(2);

    await world.runFor(89 * DAY);
    expect(csvIn(await report())).toHaveLength(6);
    expect(String((await ada.slash('privacy export')).files[0].data)).toContain('"entry":"otter","firstTry":"known"');
    await world.runFor(2 * DAY);
    expect(await report()).toMatchObject(privately('no homework'));
    expect(await world.rows('entrants')).toEqual([]);
  });

  test('erasure takes a pupil and their results out, finished or not', async () => {
    const { world, pupils, board, wordOn, work, report } = await lesson('ada bo cy', { dialect });
    const [ada, bo, cy] = pupils;
    await work(ada);
    await bo.guess(wordOn(await board(bo)));
    await board(cy);
    for (const pupil of [ada, bo]) await erase(pupil);
    expect(new Set(csvIn(await report()).map((row) => row.pupil))).toEqual(new Set(['cy']));
    expect(await world.dump()).not.toMatch(new RegExp(`${ada.id}|${bo.id}|firstTry`));
  });
});

test('letters are help, and so is a right answer after a wrong one', async () => {
  const { pupils, board, wordOn, report } = await lesson('ada');
  const [ada] = pupils;
  const first = await board(ada);
  expect(first.text).toMatch(/Word 1 of 3[\s\S]*type the whole answer/);
  const second = await ada.guessEach(new Set(wordOn(first)));
  expect(second.text).toContain('That took some help. It will come back.');
  const third = await ada.guessEach(['zzzzz', wordOn(second)]);
  expect((await ada.guess(wordOn(third))).text).toMatch(/You knew it.\n.*Once more: 2 to go/);
  const rows = csvIn(await report()).map(({ entry, first_try, misses }) => [entry, `${first_try} ${misses}`]);
  expect(Object.fromEntries(rows)).toEqual({
    [wordOn(first)]: 'helped 0',
    [wordOn(second)]: 'helped 1',
    [wordOn(third)]: 'known 0',
  });
});

test('a wrong accent is help, and is shown; capitals, punctuation and Unicode form are no errors', async () => {
  const { pupils, board } = await lesson('ada bo', { cards: { islands: 'São Tomé' } });
  const [ada, bo] = pupils;
  await board(ada);
  const slipped = await ada.guess('Sao Tomé');
  expect(slipped.text).toMatch(
    /The word was São Tomé[\s\S]*Mind the accents: you wrote “Sao Tomé”. It will come back./,
  );
  expect((await ada.guess('são tomé')).text).toContain('You knew 0 of 1');
  await board(bo);
  expect((await bo.guess('SÃO-TOMÉ!'.normalize('NFD'))).text).toContain('You knew 1 of 1');
});

test('the deadline stays as it was set, though the bot was down then', async () => {
  const { world, notice, report } = await lesson('ada', { days: 2 });
  const deadline = /Due (.+) \(/.exec(notice.text)[1];
  world.now += 3 * DAY;
  await world.runHost();
  for (const text of [world.publicText(), (await report()).text]) expect(text).toContain(`Closed ${deadline}`);
});

test('an entry with no clue is known if it is won', async () => {
  const { pupils, board } = await lesson('ada', { cards: { '': 'otter' } });
  await board(pupils[0]);
  expect((await pupils[0].guessEach('oter')).text).toContain('You knew 1 of 1');
});

test('a clue that only gives its entry away is left out, so the entry is known if it is won', async () => {
  const { pupils, board } = await lesson('ada', { cards: { 'the hotels': 'hotel' } });
  const { text } = await board(pupils[0]);
  expect(text).toContain('This word has no clue');
  expect(text).not.toMatch(/Clue:|hotel/);
  expect((await pupils[0].guessEach('hotel')).text).toContain('You knew 1 of 1');
});

test('it keeps its words and its place through a new list, other play, a reset and a restart', async () => {
  const { world, teacher, pupils, board, wordOn, report } = await lesson('ada');
  const [ada] = pupils;
  await ada.guess(wordOn(await board(ada)));
  await ada.slash('hangman start', { list: 'beasts' });
  await ada.slash('giveup', { game: 'hangman' });
  await teacher.slash('words remove', { name: 'beasts' });
  await upload(teacher, 'badger', { name: 'beasts' });
  await reset(teacher);
  await world.runFor(DAY);
  await world.restart();
  expect((await board(ada)).text).toMatch(/Word 2 of 3[\s\S]*Clue: /);
  expect((await report()).text).toContain('ada · tried 1 so far · 1 of 3');
});

test('a channel has one at a time, which can be ended early', async () => {
  const { world, teacher } = await lesson('ada');
  const set = (person) => person.slash('homework set', { list: 'animals' });
  expect(await set(teacher)).toMatchObject(privately('already has homework'));
  expect((await set(teacher.with({ channel: newId() }))).text).toContain('20 words');
  expect(await teacher.slash('homework end')).toMatchObject(privately('is closed'));
  expect(await teacher.slash('homework end')).toMatchObject(privately('no open homework'));
  expect((await set(teacher)).isPrivate).toBe(false);
  world.now += SECOND;
  await world.runHost();
  expect(world.publicText()).toContain('0 finished');
  expect(await set(teacher)).toMatchObject(privately('already has homework'));
});

test('a pupil who finished over a month ago gets no second go', async () => {
  const { world, pupils, board, work } = await lesson('ada', { days: 60 });
  await work(pupils[0]);
  await world.runFor(31 * DAY);
  expect(await board(pupils[0])).toMatchObject(privately('You knew 3 of 3'));
});

test('once a pupil has no board left, they are told their score, and not that they never started', async () => {
  const { world, pupils, board, work } = await lesson('ada bo cy', { days: 40 });
  const [ada, bo, cy] = pupils;
  await work(ada);
  await work(bo, (word) => word === 'otter');
  world.now += 40 * DAY;
  await world.runHost();
  await world.sweep();
  expect(await world.rows('games')).toEqual([]);
  expect(await board(ada)).toMatchObject(privately('You knew 3 of 3'));
  expect(await board(bo)).toMatchObject(privately('You knew 2 of 3'));
  expect(await board(cy)).toMatchObject(privately('closed before you started'));
});

test('many pupils, and many words to revise, come a page at a time', async () => {
  const words = Array.from('abcdefghijkl', (letter) => `beast${letter}`);
  const cards = Object.fromEntries(words.map((word, at) => [`${at} ${'long '.repeat(38)}clue`, word]));
  const { world, teacher, pupils, board, work, report } = await lesson('=ada', { cards });
  const { last } = await work(pupils[0], (word, seen) => !seen.includes(word));
  const listed = [last, await pupils[0].press(last, 'More to revise')].flatMap(({ text }) =>
    text.match(/(?<=^- )\w+/gm),
  );
  expect(listed.sort()).toEqual(words);

  await Promise.all(Array.from({ length: 30 }, (_, at) => board(world.person({ name: `pupil ${at + 1}` }))));
  const seen = await report();
  expect((await teacher.press(seen, 'More pupils')).text.match(/(?<=^- pupil )\d+/gm).join()).toBe('25,26,27,28,29,30');
  expect([csvIn(seen).length, csvIn(seen)[0].pupil]).toEqual([31 * 12, "'=ada"]);
  const packed = await teacher.with({ attachmentLimit: 10_000 }).slash('homework report');
  expect(gunzipSync(packed.files[0].data)).toEqual(Buffer.from(seen.files[0].data));
});

test('an export says how far a player is through each list, and nothing that foretells a word', async () => {
  const { pupils } = await lesson('ada');
  await giveUp(pupils[0], 'hangman start', { list: 'beasts' });
  const [{ progressThroughLists }] = JSON.parse((await pupils[0].slash('privacy export')).files[0].data).places;
  expect(progressThroughLists).toEqual([
    {
      list: expect.stringContaining('beasts'),
      lengths: [{ length: '5', timesThrough: 0, percentDealt: expect.any(Number) }],
    },
  ]);
});
