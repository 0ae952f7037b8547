import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { seededRandom } from '../../src/engine/random.ts';
import { audit } from './audit.ts';
import { BareBot } from './bare-bot.ts';
import { checkAnswer, textOf } from './checks.ts';
import { Crowd } from './crowd.ts';
import { Dice } from './dice.ts';
import { Model } from './model/model.ts';
import { DAY, HOUR } from './model/place.ts';
import { drawBaseLists } from './vocabulary.ts';

const EVENT_WEIGHTS = {
  single: 800,
  race: 70,
  pileOn: 60,
  doubleTap: 40,
  repeat: 30,
  overtake: 20,
  timePasses: 8,
  restart: 2,
};
export const EVENTS = [...Object.keys(EVENT_WEIGHTS), 'lostReply', 'newBaseLists'];
const AUDIT_EVERY = 500;
const STEPS_REMEMBERED = 8;

/** These visit the player's places one by one, so that in a race they would take effect at no single moment. */
const spansPlaces = ({ input }) => input.path === 'privacy export' || input.id?.startsWith('erase:');

function describeStep({ step, request, answer }) {
  const { id, player, channelId, input } = request;
  const reply = textOf(answer.reply).replace(/^(?=.)/gm, '    ');
  return `step ${step}: ${id} by ${player.id} in ${channelId}: ${JSON.stringify(input)} → ${answer.outcome}\n${reply}`;
}

/** A seeded run of the bot beside its model. */
export class Simulation {
  interactions = 0;
  /** How often each event came, and each command or button with each outcome. */
  counts = {};
  #step = 0;
  #recent = [];
  #transcript = createHash('sha256');

  constructor(seed, databaseUrl) {
    this.seed = seed;
    this.dice = new Dice(seed);
    this.model = new Model(drawBaseLists(this.dice), (gameId, round) => this.bot.peek(gameId, round));
    this.bot = new BareBot(databaseUrl, () => this.model.now, seededRandom(~seed));
    this.crowd = new Crowd(this.dice, this.model);
  }

  /** Resolves with a digest of every reply. */
  async run(interactions, onAudit = () => {}) {
    await this.bot.start(this.model.base);
    try {
      while (this.interactions < interactions) {
        await this.#takeStep();
        if (this.#step % AUDIT_EVERY === 0) await audit(this.bot, this.model).then(onAudit);
      }
      await audit(this.bot, this.model);
      return this.#transcript.digest('hex').slice(0, 16);
    } catch (cause) {
      const heading = `Seed ${this.seed} failed at step ${this.#step}: ${cause.message}\n\nThe last steps:`;
      throw new Error([heading, ...this.#recent.map(describeStep)].join('\n'), { cause });
    } finally {
      await this.bot.stop();
    }
  }

  async #takeStep() {
    const event = this.dice.weighted(EVENT_WEIGHTS);
    this.#step++;
    this.#count(event);
    this.model.now += this.dice.between(0, 20_000);
    this.crowd.wander();
    await this[event]();
  }

  single() {
    return this.#send([this.crowd.next()]);
  }

  race() {
    const requests = Array.from({ length: this.dice.between(2, 8) }, () => this.crowd.next(true));
    const twins = this.dice.some(requests, 0.3).map((each) => (this.dice.chance(0.5) ? each : this.crowd.again(each)));
    return this.#send([...requests, ...twins].filter((request) => !spansPlaces(request)));
  }

  pileOn() {
    return this.#send(this.crowd.pileOn());
  }

  doubleTap() {
    const request = this.crowd.next(true);
    return this.#send(spansPlaces(request) ? [request] : [request, this.crowd.again(request)]);
  }

  /** Discord repeats an interaction within minutes, if at all; a restart may have come in between. */
  repeat() {
    const fresh = this.#recent.filter(({ at }) => this.model.now - at < HOUR / 4);
    return this.#send(fresh.length > 0 ? [this.dice.pick(fresh).request] : []);
  }

  async overtake() {
    const requests = Array.from({ length: this.dice.between(2, 4) }, () => this.crowd.next(true));
    for (const request of requests.reverse()) await this.#send([request]);
  }

  async timePasses() {
    const { dice, model } = this;
    const days = Number(dice.weighted({ 0: 24, 1: 6, 2: 3, 6: 2, 25: 1 }));
    model.now += days * DAY + dice.between(1, 6) * HOUR;
    if (dice.chance(0.3)) return;
    model.sweep();
    await this.bot.sweep();
  }

  async restart() {
    await this.bot.stop();
    if (this.dice.chance(0.5)) {
      this.#count('newBaseLists');
      this.model.base = drawBaseLists(this.dice);
    }
    await this.bot.start(this.model.base);
    await this.repeat();
  }

  /** Requests to one place, all at once. They begin in the order sent, and slow ones land in the order answered. */
  async #send(requests) {
    const inAnswerOrder = [];
    const exchanges = await Promise.all(
      requests.map(async (request) => {
        const answer = await this.bot.dispatcher.answer(request);
        const exchange = { request, answer, step: this.#step, at: this.model.now };
        inAnswerOrder.push(exchange);
        return exchange;
      }),
    );
    this.#recent = [...this.#recent.slice(-STEPS_REMEMBERED), ...exchanges];
    assert.deepEqual(this.bot.logged, [], this.bot.logged.join());
    for (const each of exchanges) each.expected = await this.model.apply(each.request, textOf(each.answer.reply));
    for (const each of inAnswerOrder) if (typeof each.expected === 'function') each.expected = await each.expected();
    for (const exchange of exchanges) this.#receive(exchange);
  }

  #receive({ request, answer, expected }) {
    try {
      checkAnswer(request, answer, expected);
    } catch (cause) {
      throw new Error(`the answer to ${request.id}: ${cause.message}`, { cause });
    }
    this.interactions++;
    this.#count(`${answer.name}: ${answer.outcome}`);
    this.#transcript.update(`${request.id} ${textOf(answer.reply)}`);
    if (this.dice.chance(0.05)) return this.#count('lostReply');
    for (const message of [answer.reply, answer.reply?.followUp]) if (message) this.crowd.see(request, message);
    const inChannelOrder = answer.announcements.toSorted((a, b) => a.channelId.localeCompare(b.channelId));
    for (const { message, ...where } of inChannelOrder) this.crowd.see({ ...request, ...where }, message);
  }

  #count(name) {
    this.counts[name] = (this.counts[name] ?? 0) + 1;
  }
}
