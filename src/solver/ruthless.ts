import { type Places, rankFamilies } from '../engine/hangman.ts';

export function dodgeRuthlessly(candidates: readonly string[], guess: string, livesLeft: number): Places {
  const families = rankFamilies(candidates, guess);
  return livesLeft <= 1 && families.includes(0) ? 0 : (families[0] ?? 0);
}
