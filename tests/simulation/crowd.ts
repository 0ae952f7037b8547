import { buttonsOf } from './checks.ts';
import { isSecret, isShared } from './model/place.ts';
import { guessFor, SLASH_COMMANDS } from './slash-commands.ts';

const PLAYERS = 16;
const PLACES = {
  big: { weight: 12, setting: 'server', channels: 3, players: PLAYERS },
  small: { weight: 5, setting: 'server', channels: 2, players: 4 },
  group: { weight: 2, setting: 'group', channels: 1, players: 3 },
  dm: { weight: 1, setting: 'alone', channels: 1, players: 1 },
};
const BUTTONS_REMEMBERED = 12;
/** Other actions weigh 1. */
const BUTTON_WEIGHTS = { letter: 8, word: 4, accept: 4, ask: 2, erase: 0.15, resetstats: 0.3 };

const weightsOf = (table, weigh) => Object.fromEntries(Object.entries(table).map(([key, each]) => [key, weigh(each)]));
const PLACE_WEIGHTS = weightsOf(PLACES, ({ weight }) => weight);
const COMMAND_WEIGHTS = weightsOf(SLASH_COMMANDS, ([weight]) => weight);

/** The players: they type commands, and press the buttons that they have been shown, however old. */
export class Crowd {
  #people = Array.from({ length: PLAYERS }, (_, at) => ({ id: String(100 + at), name: `Player${at}x`, isBot: false }));
  /** By place, then by action. */
  #shown = weightsOf(PLACES, () => ({}));
  #requests = 0;
  #seat;

  constructor(dice, model) {
    Object.assign(this, { dice, model });
  }

  /** One player in one channel tends to go on for a while. */
  wander() {
    const { dice } = this;
    if (this.#seat && dice.chance(0.8)) return;
    const placeId = dice.weighted(PLACE_WEIGHTS);
    const channelId = `${placeId}-${dice.between(1, PLACES[placeId].channels)}`;
    const at = dice.between(0, PLACES[placeId].players - 1);
    if (dice.chance(0.05)) this.#people[at] = { ...this.#people[at], name: `Player${at}${dice.pick([...'xyz'])}` };
    this.#seat = { placeId, channelId, userId: this.#people[at].id };
  }

  /** `isCrowded` is for one of several requests that will race: it comes from anyone in the channel. */
  next(isCrowded = false) {
    const { dice } = this;
    const seat = isCrowded && dice.chance(0.5) ? this.#stranger(this.#seat) : this.#seat;
    const canPress = Object.keys(this.#shown[seat.placeId]).length > 0;
    if (dice.chance(0.002)) return this.#request(seat, { type: 'button', id: 'retired:1', source: 'public' });
    return canPress && dice.chance(0.4) ? this.#press(seat) : this.#type(seat, isCrowded);
  }

  /** Several moves at once in one open game; in a shared one, by different players. */
  pileOn() {
    const { dice } = this;
    const { placeId } = this.#seat;
    const { openGames } = this.model.place(placeId);
    if (openGames.length === 0) return [];
    const game = dice.pick(openGames);
    const seat = { placeId, channelId: game.channel, userId: game.owner };
    const source = isSecret(game) ? 'private' : 'public';
    return Array.from({ length: dice.between(2, 6) }, () => {
      const id = `${dice.chance(0.15) ? 'hint' : 'word'}:${game.id}`;
      const input = { type: 'button', id, typed: guessFor(dice, game), source };
      return this.#request(isShared(game) ? this.#stranger(seat) : seat, input);
    });
  }

  /** The same input as a new interaction: a double tap. */
  again(request) {
    return { ...request, id: this.#newId() };
  }

  see({ placeId, channelId, player }, message) {
    const source = message.isPrivate ? 'private' : 'public';
    const ids = message.prompt
      ? [message.prompt.id]
      : buttonsOf(message).flatMap((each) => (each.disabled ? [] : each.id));
    const actionOf = (id) => id.split(':')[0];
    for (const action of new Set(ids.map(actionOf))) {
      const seen = { ids: ids.filter((id) => actionOf(id) === action), source, placeId, channelId, userId: player.id };
      this.#shown[placeId][action] = [seen, ...(this.#shown[placeId][action] ?? [])].slice(0, BUTTONS_REMEMBERED);
    }
  }

  #type(seat, isCrowded) {
    const { dice } = this;
    const place = this.model.place(seat.placeId);
    const shared = place.sharedGames(seat.channelId);
    const games = [...shared, ...place.openGames.filter((game) => game.owner === seat.userId && !isShared(game))];
    const path = dice.weighted(COMMAND_WEIGHTS);
    const values = SLASH_COMMANDS[path][1]({
      dice,
      game: games.length > 0 ? dice.pick(games) : undefined,
      neighbours: this.#people.slice(0, Math.max(2, PLACES[seat.placeId].players)),
      // Nothing says which of a channel's two shared games comes first, and a race may bring the second.
      mustNameGame: isCrowded || shared.length === 2,
    });
    return this.#request(seat, { type: 'command', path, values });
  }

  #press({ placeId }) {
    const { dice } = this;
    const shown = this.#shown[placeId];
    const action = dice.weighted(Object.fromEntries(Object.keys(shown).map((key) => [key, BUTTON_WEIGHTS[key] ?? 1])));
    const { ids, source, ...seat } = dice.chance(0.6) ? shown[action][0] : dice.pick(shown[action]);
    const id = dice.pick(ids);
    const { games, duels } = this.model.place(placeId);
    const target = id.split(':')[1];
    const typed = action === 'word' ? guessFor(dice, games.get(target)) : undefined;
    const duellists = duels.get(target)?.players.filter(Boolean) ?? [];
    if (source === 'public' && duellists.length > 0) seat.userId = dice.pick(duellists);
    const presser = source === 'public' && dice.chance(0.2) ? this.#stranger(seat) : seat;
    return this.#request(presser, { type: 'button', id, typed, source });
  }

  #stranger(seat) {
    return { ...seat, userId: this.dice.pick(this.#people.slice(0, PLACES[seat.placeId].players)).id };
  }

  #request({ placeId, channelId, userId }, input) {
    const { setting } = PLACES[placeId];
    // Roles come and go, even between a question and its confirmation.
    const has = (probability) => setting === 'server' && this.dice.chance(probability);
    const player = this.#people.find(({ id }) => id === userId);
    const roles = { managesServer: has(0.8), managesMessages: has(0.2) };
    return { id: this.#newId(), placeId, channelId, setting, player, ...roles, input };
  }

  #newId() {
    return String(1_000_000 + this.#requests++);
  }
}
