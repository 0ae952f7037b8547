import { LRUCache } from 'lru-cache';
import type { Clues } from '../engine/clues.ts';
import { candidatesOf, livesLeft, play, type Round } from '../engine/round.ts';
import { languageOf } from '../languages.ts';
import { Coach } from '../solver/coach.ts';
import type { Course } from '../solver/course.ts';
import { dodgeRuthlessly } from '../solver/ruthless.ts';
import { readList } from '../words/reader/read-list.ts';
import type { Choices } from '../words/reader/reading.ts';
import { Shelf } from '../words/shelf.ts';
import { drawPng } from './draw.ts';

/** A shelf crosses between threads as one text, which is far cheaper to copy than an array. */
type SentShelf = Pick<Shelf, 'wordLength' | 'text'>;

const wordsOn = ({ wordLength, text }: SentShelf): string[] => new Shelf(wordLength, text).words();

export interface CoachInput {
  /** Identifies the words on `shelves`, so that their coach can be reused. */
  readonly key: string;
  readonly language: string;
  readonly shelves: readonly SentShelf[];
  readonly clues: Clues;
}

export interface ReviewInput extends CoachInput {
  readonly hinted: readonly number[];
  readonly course: Course;
}

export interface DodgeInput {
  readonly language: string;
  readonly shelf: SentShelf;
  readonly round: Round;
  readonly guess: string;
}

export interface UploadInput {
  readonly bytes: Uint8Array;
  readonly kind: 'main' | 'named';
  readonly language: string;
  readonly choices?: Choices;
}

/** A coach caches the best first moves for its list, which are slow to find. `maxSize` counts letters. */
const coaches = new LRUCache<string, Coach>({ max: 32, maxSize: 6_000_000 });

function coachFor({ key, language, shelves }: CoachInput): Coach {
  const coach = coaches.get(key) ?? new Coach(shelves.flatMap(wordsOn).sort(), languageOf(language).alphabet);
  coaches.set(key, coach, { size: shelves.reduce((size, { text }) => size + text.length, 1) });
  return coach;
}

function dodge({ language, shelf, round, guess }: DodgeInput): Round {
  const words = wordsOn(shelf);
  if (round.kind !== 'hangman' || round.mode !== 'ruthless') return play(round, guess, words);
  const family = dodgeRuthlessly(candidatesOf(round, words), guess, livesLeft(round), languageOf(language).alphabet);
  return play(round, guess, words, family);
}

/** The list comes back packed, so that the event loop has nothing left to prepare. */
function readUpload({ bytes, kind, language, choices }: UploadInput) {
  const reading = readList(bytes, { kind, language: languageOf(language), choices });
  return reading.ok ? { ...reading, list: reading.list.packed } : reading;
}

/** The work that is too slow for the event loop. */
export const JOBS = {
  advise: (input: CoachInput) => coachFor(input).advise(input.clues),
  review: (input: ReviewInput) => coachFor(input).review(input.clues, input.hinted, input.course),
  dodge,
  readList: readUpload,
  drawPng,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;
