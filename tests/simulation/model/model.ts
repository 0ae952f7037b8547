import { settleOverdue } from './duels.ts';
import { Refusal, refuseIf } from './expectation.ts';
import { BUTTONS, COMMANDS } from './handlers.ts';
import { HOUR, Place } from './place.ts';

function handle(turn) {
  const { input } = turn;
  if (input.type === 'command') return COMMANDS[input.path](turn, input.values);
  const [action, ...args] = input.id.split(':');
  refuseIf(!BUTTONS[action], "I don't know that button");
  return BUTTONS[action](turn, args);
}

/** What the bot should hold and say, in plain objects. */
export class Model {
  places = new Map();
  now = Date.UTC(2030, 0, 15, 12);
  #receipts = new Map();
  #ticks = 0;

  /** `peek(gameId, roundIndex)` tells what the bot drew for a round. */
  constructor(base, peek) {
    Object.assign(this, { base, peek });
  }

  place(id) {
    if (!this.places.has(id)) this.places.set(id, new Place(id));
    return this.places.get(id);
  }

  /** Gives an expectation, or a function for the work that lands after the rest of the batch has begun. */
  apply(request, replyText) {
    if (this.#receipts.has(request.id)) return { outcome: 'repeat', news: [] };
    const { places, now, base, peek } = this;
    const place = this.place(request.placeId);
    const who = { me: request.player.id, channel: request.channelId };
    const turn = { ...request, ...who, places, place, now, base, peek, replyText, news: [] };
    this.#receipts.set(request.id, now);
    place.member(turn.me).name = request.player.name;
    settleOverdue(turn);
    return this.#attempt(turn, () => handle(turn));
  }

  async #attempt(turn, work) {
    turn.tick = ++this.#ticks;
    try {
      const expected = await work();
      if (typeof expected === 'function') return () => this.#attempt(turn, expected);
      return { outcome: 'ok', ...expected, news: turn.news };
    } catch (error) {
      if (error instanceof Refusal) return { ...error.expectation, news: turn.news };
      throw error;
    }
  }

  sweep() {
    for (const [id, time] of this.#receipts) if (time < this.now - HOUR) this.#receipts.delete(id);
    for (const place of this.places.values()) place.sweep(this.now);
  }
}
