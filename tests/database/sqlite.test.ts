import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, renameSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { backUp } from '../../src/database/backup.ts';
import { CommitUnknown, DatabaseUnavailable } from '../../src/database/database.ts';
import { scratchFile, scratchPath } from '../support/scratch.ts';
import { addNote, failureOf, openNotes, readNotes } from './notes.ts';

const PAGE = 4096;

async function open(path = scratchPath('notes.db')) {
  const database = await openNotes(path);
  return { path, database, add: (text) => database.transact((tx) => addNote(tx, text)) };
}

/** Makes SQLite fail these statements with these codes, as a faulty disk would, until the returned function is called. */
function failStatements(codes) {
  const { exec } = Sqlite.prototype;
  const spy = vi.spyOn(Sqlite.prototype, 'exec').mockImplementation(function (statement) {
    const code = codes[statement.split(' ')[0]];
    if (code) throw new Sqlite.SqliteError('disk I/O error', code);
    return exec.call(this, statement);
  });
  onTestFinished(() => spy.mockRestore());
  return () => spy.mockRestore();
}

describe('a faulty disk', () => {
  test.each([
    ['SQLITE_IOERR_FSYNC', CommitUnknown],
    ['SQLITE_IOERR_WRITE', DatabaseUnavailable],
    ['SQLITE_FULL', DatabaseUnavailable],
  ])('says whether a commit that fails with %s is in doubt', async (code, kind) => {
    const { add } = await open();
    failStatements({ commit: code });
    expect((await failureOf(add('a'))).constructor).toBe(kind);
  });

  test('that fails a rollback hangs nothing, and keeps nothing of the failed work', async () => {
    const { database, add } = await open();
    const mend = failStatements({ rollback: 'SQLITE_IOERR' });
    const failing = database.transact((tx) => addNote(tx, 'undone').then(() => Promise.reject(new Error('planted'))));
    await expect(failing).rejects.toThrow('planted');
    await expect(add('refused')).rejects.toThrow(DatabaseUnavailable);
    mend();
    await add('kept');
    expect(await database.transact(readNotes)).toEqual(['kept']);
  });
});

describe('a batch', () => {
  test('keeps its other work once and in order, however much of it fails', async () => {
    const { database } = await open();
    const runs = [];
    const add = (text, placeId) =>
      database.transact(async (tx) => {
        runs.push(text);
        await addNote(tx, text);
        if (placeId === 'faulty') throw new Error('planted');
        return text;
      }, placeId);
    const sound = ['a', 'b', 'c'].map((text) => add(text, 'sound'));
    const faulty = Array.from({ length: 50 }, () => failureOf(add('x', 'faulty')));
    expect(await Promise.all(sound)).toEqual(['a', 'b', 'c']);
    // The sound place has not waited for the faulty one's queue.
    expect(runs.filter((text) => text === 'x').length).toBeLessThan(5);
    expect(new Set((await Promise.all(faulty)).map(({ message }) => message))).toEqual(new Set(['planted']));
    expect(await database.transact(readNotes)).toEqual(['a', 'b', 'c']);
  });

  test.each([
    [1, 2],
    [20, 1],
  ])('after one of %i, work that arrives during a small one makes %i commit(s)', async (before, commits) => {
    const { database, add } = await open();
    // The crowd counts for a second, which a slow disk must not use up.
    const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
    onTestFinished(() => clock.mockRestore());
    await Promise.all(Array.from({ length: before }, (_, at) => add(`note ${at}`)));
    const exec = vi.spyOn(Sqlite.prototype, 'exec');
    onTestFinished(() => exec.mockRestore());
    const late = new Promise((resolve) => {
      database.transact(async () => setImmediate(() => resolve(add('late'))));
    });
    await late;
    expect(exec.mock.calls.filter(([statement]) => statement === 'commit')).toHaveLength(commits);
  });
});

describe('the file', () => {
  async function filled() {
    const { path, database } = await open();
    await database.transact(async (tx) => {
      for (let at = 0; at < 2000; at++) await addNote(tx, `note ${at}`.padEnd(50));
    });
    await database.close();
    return path;
  }

  function blankPage(path, at) {
    const bytes = readFileSync(path);
    writeFileSync(path, bytes.fill(0, at * PAGE, (at + 1) * PAGE));
  }

  async function expectCondemned(database, work) {
    const heard = [];
    database.onDamage((damage) => heard.push(damage));
    for (const each of [work, async () => {}]) {
      const failure = await failureOf(database.transact(each));
      expect(failure).toBeInstanceOf(DatabaseUnavailable);
      expect(failure.message).toMatch(/restore a backup .*notes\.db\.backups/);
    }
    expect(heard).toHaveLength(1);
  }

  test.each([
    ['deleted', (path) => rmSync(path)],
    ['robbed of its WAL', (path) => rmSync(`${path}-wal`)],
    ['replaced', (path) => renameSync(scratchFile('another'), path)],
    ['emptied', (path) => truncateSync(path)],
    ['cut short', (path) => truncateSync(path, 2 * PAGE)],
    ['overwritten', (path) => writeFileSync(path, 'nonsense'.repeat(PAGE))],
  ])('takes no write once it is %s', async (_, harm) => {
    const { path, database } = await open(await filled());
    await database.transact(readNotes);
    // File times move in steps of a few milliseconds.
    await sleep(20);
    harm(path);
    await expectCondemned(database, (tx) => addNote(tx, 'lost'));
  });

  test('is given up once any transaction meets damage deep inside it', async () => {
    const path = await filled();
    const file = new Sqlite(path);
    const leaves = "select pageno from dbstat where name = 'notes' and pagetype = 'leaf' order by path";
    const middle = file.prepare(leaves).pluck().all()[10];
    file.close();
    blankPage(path, middle - 1);
    const { database, add } = await open(path);
    await add('unharmed');
    await expectCondemned(database, (tx) => tx.deleteFrom('notes').returningAll().execute());
  });

  test('is sound when it is a restored backup, reached through a link', async () => {
    const [restored, link] = [scratchPath('restored.db'), scratchPath('link.db')];
    await backUp(await filled(), restored);
    symlinkSync(restored, link);
    const { database, add } = await open(link);
    for (const text of ['a', 'b']) await add(text).then(() => database.scrub());
    expect(await database.transact(readNotes)).toHaveLength(2002);
  });
});

describe('scrubbing', () => {
  /** Another process reads, since closing a file here would drop SQLite's locks on it. */
  const isOnDisk = (path, text) =>
    [path, `${path}-wal`].filter(existsSync).some((file) => execFileSync('cat', [file]).includes(text));
  const erase = (database) => database.transact((tx) => tx.deleteFrom('notes').where('text', '=', 'Ada').execute());

  test('takes erased rows out of every file, while play goes on', async () => {
    const { path, database, add } = await open();
    await add('Ada');
    await erase(database);
    expect(isOnDisk(path, 'Ada')).toBe(true);
    const slowBatch = database.transact((tx) => addNote(tx, 'Bob').then(() => sleep(50)));
    await Promise.all([slowBatch, sleep(10).then(() => database.scrub())]);
    expect([isOnDisk(path, 'Ada'), isOnDisk(path, 'Bob')]).toEqual([false, true]);
  });

  test('waits for a reader without holding up play, and callers share its tries', async () => {
    const { path, database, add } = await open();
    await add('Ada');
    const reader = new Sqlite(path);
    reader.exec('begin; select * from notes');
    await erase(database);
    const pragma = vi.spyOn(Sqlite.prototype, 'pragma');
    onTestFinished(() => pragma.mockRestore());
    const scrubs = Promise.all(Array.from({ length: 20 }, () => database.scrub()));
    await vi.waitFor(() => expect(pragma).toHaveBeenCalled(), { interval: 1 });
    await add('Bob');
    expect(isOnDisk(path, 'Ada')).toBe(true);
    reader.close();
    await scrubs;
    expect(isOnDisk(path, 'Ada')).toBe(false);
    expect(pragma.mock.calls.length).toBeLessThan(20);
  });
});
