export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** None has summer time, so that a sum tells the date. */
export const ZONE_HOURS = { UTC: 0, 'Asia/Tokyo': 9, 'Pacific/Kiritimati': 14, 'Pacific/Pago_Pago': -11 };

export const isShared = (game) => game.format === 'shared' || game.format === 'challenge';
export const isSecret = (game) => game.format === 'daily' || game.format === 'duel';
export const isPractice = (game) => game.format === 'challenge' || game.setup.lives !== undefined;
export const roundOf = (game) => game.rounds.at(-1);

export const noScores = () => ({ results: [], won: 0, drawn: 0, lost: 0, teamWins: 0 });

/** All that should be true of one server, or of one chat outside a server. */
export class Place {
  zone = 'UTC';
  words = { upload: undefined, added: [], blocked: [] };
  games = new Map();
  duels = new Map();
  members = new Map();
  dailyWords = new Map();
  usedDailyWords = new Set();

  constructor(id) {
    this.id = id;
  }

  member(id) {
    if (!this.members.has(id)) this.members.set(id, { id, ...noScores() });
    return this.members.get(id);
  }

  dayAt(time) {
    return Math.floor((time + ZONE_HOURS[this.zone] * HOUR) / DAY);
  }

  get openGames() {
    return [...this.games.values()].filter((game) => !game.endedAt);
  }

  ownGame(player, format, kind) {
    return this.openGames.find(
      (game) => game.owner === player && game.format === format && (!kind || game.kind === kind),
    );
  }

  sharedGames(channel) {
    return this.openGames.filter((game) => isShared(game) && game.channel === channel);
  }

  /** The lists that a game would begin with now. */
  lists(base) {
    const { upload = base.hidden, added, blocked } = this.words;
    const allowed = (words) => [...new Set(words)].filter((word) => !blocked.includes(word));
    const hidden = allowed([...upload, ...added]).sort();
    return { hidden, known: new Set(allowed([...hidden, ...base.hidden, ...base.guesses])) };
  }

  sweep(now) {
    const isOld = (time) => time < now - 30 * DAY;
    for (const game of this.games.values()) {
      if (isOld(game.endedAt) && game.duel?.status !== 'playing') this.games.delete(game.id);
    }
    for (const duel of this.duels.values()) {
      if (isOld(duel.dueAt) && duel.status !== 'playing') this.duels.delete(duel.id);
    }
  }
}
