const isPrivate = ({ format }) => format === 'daily' || format === 'duel';

/** Who may know which word. It remembers games after they have been erased. */
export class Ledger {
  #games = new Map();

  get games() {
    return [...this.#games.values()];
  }

  /** `wordOnList` is the only word that a new game can have, which covers an opponent that has not picked yet. */
  update(rows, wordOnList) {
    for (const game of this.games) game.isOpen = false;
    for (const { id, format, kind, owner_id, channel_id, ended_at, state } of rows) {
      const { round, cutShort } = JSON.parse(state);
      const atFirst = this.#games.get(id) ?? { id, format, kind, owner: owner_id, word: round.word ?? wordOnList };
      const guesses = round.moves.map(({ guess }) => guess);
      const isOpen = ended_at === null;
      this.#games.set(id, { ...atFirst, channel: channel_id, guesses, cutShort, isOpen, hasEnded: !isOpen });
    }
  }

  isPrivateGame(id) {
    return this.#games.has(id) && isPrivate(this.#games.get(id));
  }

  #hiding(word) {
    return this.games.filter((game) => game.word === word);
  }

  #guessing(word) {
    return this.games.filter((game) => game.guesses.includes(word));
  }

  mayBePublic(word) {
    const hiding = this.#hiding(word);
    if (hiding.length === 0) return this.#guessing(word).some((game) => !isPrivate(game));
    // A daily's word is never safe: a change of zone can bring its day back.
    return hiding.every((game) => !game.isOpen && game.format !== 'daily');
  }

  mayBeToldTo(player, word) {
    if (this.mayBePublic(word)) return true;
    const hiding = this.#hiding(word);
    if (hiding.length > 0) {
      // A setter chose the word, and a solo game's hint may name it.
      const knowsIt = (game) => game.hasEnded || game.format === 'challenge' || game.format === 'solo';
      return hiding.some((game) => game.owner === player && knowsIt(game));
    }
    return this.#guessing(word).every((game) => game.owner === player || this.#isPastRival(player, game));
  }

  #isPastRival(player, { format, word }) {
    const sides = this.#hiding(word);
    return format === 'duel' && sides.every((side) => !side.isOpen) && sides.some((side) => side.owner === player);
  }
}
