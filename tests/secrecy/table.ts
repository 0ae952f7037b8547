import { expect } from 'vitest';
import { allParts } from '../support/discord-rules.ts';
import { newId } from '../support/fake-discord.ts';
import { markdownOf } from '../support/person.ts';
import { isPublic, leaksInExchange, leaksInPublic } from './leaks.ts';
import { Ledger } from './ledger.ts';
import { TO_HIDE, TO_TYPE, wordsIn } from './words.ts';

const CALLS = {
  callback: ({ path }) => path.endsWith('/callback'),
  edit: ({ method }) => method === 'PATCH',
  'follow-up': ({ method, path }) => method === 'POST' && path.startsWith('/webhooks'),
  post: ({ method, path }) => method === 'POST' && path.startsWith('/channels'),
};
export const CALL_NAMES = Object.keys(CALLS);
const DEFERRALS = { 5: 'deferred reply', 6: 'deferred update' };

/**
 * Three players in a server of their own, whose every interaction is checked for leaks. No word is used twice: the
 * server's list holds one word, which is replaced as soon as a game has begun, and every typed word is a new one.
 */
export class Table {
  ledger = new Ledger();
  #toHide = [...TO_HIDE];
  #toType = [...TO_TYPE];
  #wordOnList;
  #readers = new Map();
  #firstMessage;

  /** `reached` gathers the names of the states that came up. */
  static async open(world, reached) {
    const table = new Table();
    const home = world.newServer();
    const players = [world.manager(home), world.person(home), world.person(home)];
    Object.assign(table, { world, reached, home, otherChannel: newId(), owner: world.manager(home) });
    table.players = players.map((player) => player.with({ name: 'Someone' }));
    for (const player of table.players) player.transport = (interaction) => table.#send(interaction);
    table.#firstMessage = world.discord.messages.size;
    await table.#replaceList();
    return table;
  }

  newWord() {
    return this.#toType.pop();
  }

  /** The buttons in the player's channel that they can see, the latest first. */
  buttonsFor({ id, channel }) {
    return [...this.world.discord.messages.values()]
      .slice(this.#firstMessage)
      .filter((each) => !each.isDeleted && each.channel_id === channel)
      .filter((message) => isPublic(message) || this.#readers.get(message.id) === id)
      .reverse()
      .flatMap((message) => allParts(message.components).map((part) => ({ ...part, message })))
      .filter((part) => part.custom_id && !part.disabled);
  }

  async #send(interaction) {
    const { discord } = this.world;
    const from = discord.written.length;
    discord.interfere = (call) => this.#fail(call);
    const exchange = await this.world.send(interaction);
    discord.interfere = undefined;
    for (const message of exchange.written) this.#readers.set(message.id, interaction.member.user.id);

    const gamesBefore = this.ledger.games.length;
    this.ledger.update(await this.#storedGames(), this.#wordOnList);
    const published = discord.written.slice(from).filter(isPublic);
    expect(published.flatMap((message) => leaksInPublic(message, this.ledger))).toEqual([]);
    expect(leaksInExchange(exchange, this.ledger)).toEqual([]);
    this.#noteStates(exchange, published);
    if (this.ledger.games.length > gamesBefore) await this.#replaceList();
    return exchange;
  }

  #fail(call) {
    if (!this.fault || !CALLS[this.fault.call](call)) return undefined;
    this.reached.add(`failed ${this.fault.call}`);
    return { status: this.fault.status, body: { code: 0, message: 'Not now' } };
  }

  #storedGames() {
    const query = (tx) => tx.selectFrom('games').selectAll().where('place_id', '=', this.home.server).execute();
    return this.world.database.transact(query);
  }

  async #replaceList() {
    this.#wordOnList = this.#toHide.pop();
    await this.owner.slash('words upload', { file: Buffer.from(this.#wordOnList) });
  }

  #noteStates({ interaction, callback, written }, published) {
    const { games } = this.ledger;
    const note = (state, holds = true) => holds && this.reached.add(state);
    const action = interaction.data.custom_id?.split(':')[0] ?? interaction.data.name;
    const isRaceOn = (format) =>
      games.some((a) => a.format === format && a.hasEnded && games.some((b) => b.isOpen && b.word === a.word));
    const said = (messages, text) => messages.some((message) => markdownOf(message).includes(text));
    note(DEFERRALS[callback?.type], callback?.type in DEFERRALS);
    note(action, written.length > 0);
    note('one duellist done', isRaceOn('duel'));
    note('one daily done', isRaceOn('daily'));
    note('daily shared', action === 'share' && published.length > 0);
    note('moves compared', action === 'compare' && written.some((each) => wordsIn(markdownOf(each)).length > 1));
    note('review drawn', action === 'review' && written.some(({ files }) => files.length > 0));
    for (const title of ['Probe duel', 'Hangman duel', 'challenge', 'together']) {
      note(`${title} revealed`, said(published, title) && said(published, 'The word was'));
    }
    for (const game of games) {
      note(`${game.kind} ${game.format} played`, game.guesses.length > 0);
      note('forfeit', game.cutShort === 'forfeit');
    }
  }
}
