import { type Range, valuesOf, WORD_LENGTHS } from '../engine/letters.ts';
import { DODGING_LIVES, neutralLives } from '../engine/lives.ts';
import { PROBE_LENGTHS } from '../engine/probe.ts';
import { drawSeed, pick, type Random } from '../engine/random.ts';
import { dodgingRound, type Kind, neutralRound, type Round, type Rules } from '../engine/round.ts';
import type { Setup } from '../store/games.ts';
import type { Lexicon } from '../words/lexicon.ts';
import type { Refusal } from './refusal.ts';

export const LENGTHS: Record<Kind, Range> = { probe: PROBE_LENGTHS, hangman: WORD_LENGTHS };
const USUAL_HANGMAN_LENGTHS: Range = { min: 5, max: 8 };

export const NEUTRAL: Setup = { mode: 'neutral', rounds: 1 };

/** Why these words cannot serve a game, if they cannot. */
export function lacksWords(lexicon: Lexicon, kind: Kind, wanted?: number): Refusal | undefined {
  const usable = wanted === undefined ? valuesOf(LENGTHS[kind]) : [wanted];
  if (usable.some((length) => lexicon.hidden(length).length > 0)) return undefined;
  return { refusal: 'no-such-length', wanted, lengths: lexicon.lengths(LENGTHS[kind]) };
}

/** A new round. The lexicon must have a word for it. */
export function dealRound(lexicon: Lexicon, kind: Kind, setup: Setup, random: Random): Round {
  const length = setup.length ?? drawLength(lexicon, kind, random);
  const words = lexicon.hidden(length);
  const rules = rulesFor(kind, length, setup);
  if (setup.mode === 'neutral') return neutralRound(rules, pick(words, random));
  // Practice meets the whole list; a recorded game meets a random part, so that no line of play can be memorised.
  return dodgingRound(rules, setup.mode, words, setup.lives === undefined ? drawSeed(random) : undefined);
}

export function rulesFor(kind: Kind, length: number, { mode, lives }: Setup = NEUTRAL): Rules {
  if (kind === 'probe') return { kind };
  return { kind, lives: lives ?? (mode === 'neutral' ? undefined : DODGING_LIVES[length]) ?? neutralLives(length) };
}

function drawLength(lexicon: Lexicon, kind: Kind, random: Random): number {
  if (kind === 'hangman') {
    const usual = lexicon.lengths(USUAL_HANGMAN_LENGTHS);
    return pick(usual.length > 0 ? usual : lexicon.lengths(), random);
  }
  // Every word is as likely as any other, so a length comes up as often as it has words.
  const lengths = lexicon.lengths(PROBE_LENGTHS);
  let ticket = random() * lengths.reduce((words, length) => words + lexicon.hidden(length).length, 0);
  for (const length of lengths) {
    ticket -= lexicon.hidden(length).length;
    if (ticket < 0) return length;
  }
  throw new RangeError('There is no word to deal.');
}
