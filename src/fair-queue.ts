/** A line for each place. The places take turns, so a long line delays only its own place. */
export class FairQueue<Item extends object> {
  readonly #lines = new Map<string, Set<Item>>();

  get size(): number {
    return [...this.#lines.values()].reduce((sum, line) => sum + line.size, 0);
  }

  get isEmpty(): boolean {
    return this.#lines.size === 0;
  }

  sizeOf(placeId: string): number {
    return this.#lines.get(placeId)?.size ?? 0;
  }

  add(placeId: string, item: Item): void {
    this.#lines.set(placeId, (this.#lines.get(placeId) ?? new Set<Item>()).add(item));
  }

  remove(placeId: string, item: Item): void {
    this.#lines.get(placeId)?.delete(item);
    if (this.sizeOf(placeId) === 0) this.#lines.delete(placeId);
  }

  get places(): string[] {
    return [...this.#lines.keys()];
  }

  /** Takes the oldest item of the named place, or else of the place whose turn it is. */
  take(placeId = this.#lines.keys().next().value ?? ''): Item | undefined {
    const [item] = this.#lines.get(placeId) ?? [];
    if (item) this.remove(placeId, item);
    this.sendToBack(placeId);
    return item;
  }

  takeAll(): Item[] {
    const items = [...this.#lines.values()].flatMap((line) => [...line]);
    this.#lines.clear();
    return items;
  }

  sendToBack(placeId: string): void {
    const line = this.#lines.get(placeId);
    if (!line || this.#lines.size === 1) return;
    this.#lines.delete(placeId);
    this.#lines.set(placeId, line);
  }
}
