import { readFileSync, writeFileSync } from 'node:fs';
import { setEnvironmentData } from 'node:worker_threads';
import { expect, onTestFinished, vi } from 'vitest';
import { repertoire } from '../../commands/index.ts';
import { migrations } from '../../migrations/index.ts';
import { TABLES } from '../../src/database/catalogue.ts';
import { openDatabase } from '../../src/database/open.ts';
import { Bot } from '../../src/discord/bot.ts';
import { DiscordClock } from '../../src/discord/clock.ts';
import * as definitions from '../../src/discord/definitions.ts';
import { LIMITS } from '../../src/discord/interactions.ts';
import { HOUR, MINUTE } from '../../src/durations.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { doChores } from '../../src/host/chores.ts';
import { sweep } from '../../src/host/sweep.ts';
import { noteUptime } from '../../src/host/uptime.ts';
import { Locales } from '../../src/locale/locales.ts';
import { createLog } from '../../src/log.ts';
import { WORKER_CODE } from '../../src/run-compiled.mjs';
import { Library } from '../../src/store/library.ts';
import { plainText } from '../../src/terminal/render.ts';
import { WordList } from '../../src/words/word-list.ts';
import { WorkerPool } from '../../src/workers/pool.ts';
import { newDatabaseUrl } from './databases.ts';
import { EPHEMERAL } from './discord-rules.ts';
import { FakeDiscord, newId, TOKEN } from './fake-discord.ts';
import { markdownOf, PERMISSIONS, Person } from './person.ts';

/** One of each length that probe has, so that `length` tells the word. */
export const HIDDEN = ['plum', 'tiger', 'walnut'];
export const GUESSES = 'lamp mule grit tigers eight girth otter rivet greet melon lemon quack vivid nutmeg'.split(' ');

// Threads run the compiled code, as an owner's do. Starting each under tsx is much slower.
setEnvironmentData(WORKER_CODE, JSON.parse(readFileSync(process.env.TEST_COMPILED, 'utf8')).worker);

/** They serve every file that this process runs, and end with it. A busy machine must not make them give up a job. */
const sharedWorkers = new WorkerPool({ deadlineMs: 2 * MINUTE, listsIdleMs: HOUR });
const sharedLocales = new Locales();

const { definitionsOf } = definitions;
const usualDefinitions = definitionsOf(repertoire.commands, 'servers-and-users');

/** Describing the commands is a third of a start's work. Vitest undoes a spy after each file, so each start sets it. */
function reuseDefinitions() {
  vi.spyOn(definitions, 'definitionsOf').mockImplementation((commands, scope) =>
    commands === repertoire.commands && scope === 'servers-and-users'
      ? usualDefinitions
      : definitionsOf(commands, scope),
  );
}

let migratedFile;

async function migrateOnce() {
  const path = await newDatabaseUrl();
  await (await openDatabase(path, migrations)).close();
  return readFileSync(path);
}

/** A SQLite file starts as a copy of a migrated one, which is much quicker than migrating it. */
async function newDatabase(dialect = 'sqlite') {
  const url = await newDatabaseUrl(dialect);
  if (dialect !== 'sqlite') return url;
  migratedFile ??= migrateOnce();
  writeFileSync(url, await migratedFile, { mode: 0o600 });
  return url;
}

/**
 * The whole bot in this process, with a real discord.js client, database and worker threads, and a fake Discord.
 * The test sets its clock, through `now`.
 */
export class World {
  now = Date.UTC(2030, 0, 15, 12);
  /** How far ahead the machine's clock is. With the option `followsDiscord`, the bot has only that one and Discord's. */
  clockError = 0;
  logged = [];
  #unfinished = 0;
  #whenIdle = [];

  /** It stops when the test ends, and fails the test if Discord objected to anything or an error was logged. */
  static async start(options = {}) {
    reuseDefinitions();
    const world = new World();
    world.options = {
      hidden: HIDDEN,
      guesses: GUESSES,
      workers: sharedWorkers,
      locales: sharedLocales,
      ...repertoire,
      ...options,
    };
    world.random = seededRandom(1);
    world.now = options.now ?? world.now;
    world.databaseUrl = options.databaseUrl ?? (await newDatabase(options.dialect));
    world.discord = await FakeDiscord.start();
    world.discord.now = () => world.now;
    world.discord.emojis = options.emojis;
    world.home = world.newServer();
    await world.#boot();
    onTestFinished(async () => {
      await world.stop();
      world.discord.close();
      expect(world.discord.complaints).toEqual([]);
      expect(world.takeErrors()).toEqual([]);
      expect(world.logged.join()).not.toMatch(new RegExp(`${TOKEN}|secret-of-`));
    });
    return world;
  }

  async #boot() {
    const { hidden, guesses, workers, commands, buttons, conducts, locales, privacyUrl, limits, settings } =
      this.options;
    const library = new Library({ hidden: WordList.of(hidden.toSorted()), guesses: WordList.of(guesses.toSorted()) });
    const log = createLog('info', { write: (line) => this.logged.push(line) }, TOKEN);
    this.database = await openDatabase(this.databaseUrl, migrations);
    const machine = { wall: () => this.now + this.clockError, steady: () => this.now };
    const clock = this.options.followsDiscord ? new DiscordClock(log, machine) : undefined;
    this.services = {
      commands,
      buttons,
      conducts,
      locales,
      privacyUrl,
      database: this.database,
      library,
      workers,
      log,
      clock: clock?.now ?? (() => this.now),
      random: this.random,
    };
    this.bot = new Bot(
      this.services,
      { token: TOKEN, apiUrl: this.discord.apiUrl, clock, ...settings },
      // A busy machine must not turn an answer into a late one. A test that wants that gives its own limit.
      { ...LIMITS, deferAfterMs: MINUTE, ...limits },
    );
    this.bot.observer = { answered: () => this.#finishOne(), undelivered() {} };
    await this.bot.start();
  }

  async stop() {
    await this.bot.stop();
    await this.database.close();
  }

  async restart(options = {}) {
    await this.stop();
    Object.assign(this.options, options);
    await this.#boot();
  }

  /** Returns the exchange at once, for a test that holds the bot up midway. */
  deliver(interaction) {
    this.#unfinished++;
    return this.discord.deliver(interaction);
  }

  /** Resolves once the bot has done all that it will about this interaction, and about any sent beside it. */
  async send(interaction) {
    const exchange = this.deliver(interaction);
    await new Promise((resolve) => this.#whenIdle.push(resolve));
    return exchange;
  }

  #finishOne() {
    this.#unfinished = Math.max(0, this.#unfinished - 1);
    if (this.#unfinished === 0) for (const resolve of this.#whenIdle.splice(0)) resolve();
  }

  /** Lets the host do all that is due: schedules, posts and chores. Its timers do not run here. */
  async runHost() {
    while (await this.bot.host.look()) await this.bot.host.settled();
    await doChores(this.services);
  }

  /** Lets time pass while the bot runs, and then sweeps. */
  async runFor(ms) {
    const end = this.now + ms;
    await this.database.transact(async (tx) => {
      for (let time = this.now; time < end; time += HOUR) await noteUptime(tx, time);
    });
    this.now = end;
    await this.sweep();
  }

  sweep() {
    return sweep(this.services);
  }

  newServer() {
    const server = newId();
    this.discord.gateway.servers.add(server);
    return { server, channel: newId() };
  }

  person(details = {}) {
    return new Person(this.discord, (interaction) => this.send(interaction), { ...this.home, ...details });
  }

  manager(details = {}) {
    return this.person({ permissions: PERMISSIONS.manageServer | PERMISSIONS.manageMessages, ...details });
  }

  /** The messages that everyone in a channel can read now. */
  publicMessages(channel = this.home.channel) {
    const isThere = (message) => message.channel_id === channel && !message.isDeleted && !(message.flags & EPHEMERAL);
    return [...this.discord.messages.values()].filter(isThere);
  }

  publicText(channel) {
    return plainText(this.publicMessages(channel).map(markdownOf).join('\n'));
  }

  takeErrors() {
    const errors = this.logged.filter((line) => line.includes('"level":"error"'));
    this.logged = this.logged.filter((line) => !errors.includes(line));
    return errors;
  }

  rows(table) {
    return this.database.transact((tx) => tx.selectFrom(table).selectAll().execute());
  }

  /** Every row of every table, as one text. */
  async dump() {
    return JSON.stringify(await Promise.all(TABLES.map((table) => this.rows(table))));
  }
}
