import type { Language } from '../../languages.ts';
import type { Entry, WordList } from '../word-list.ts';

export const MAX_WORDS = 500_000;
export const MAX_ENTRIES = 5000;
export const MAX_CLUE_LENGTH = 200;
/** A menu has 25 options, and one of them is no column. */
export const MAX_COLUMNS = 24;

/**
 * Where a row splits. `sign` is the first dash, colon or the like, `gaps` are runs of spaces that line columns up,
 * `records` are JSON, YAML or labelled lines, and `at:///` is the delimiter `///`.
 */
export type Split = LineSplit | 'two-lines' | 'paragraphs' | 'records';
type LineSplit = 'none' | 'first-space' | 'spaces' | 'gaps' | 'sign' | `at:${string}`;
export const delimiterOf = (split: Split): string | undefined => (split.startsWith('at:') ? split.slice(3) : undefined);

/** How to read a file, as plain JSON. What is left out is guessed. Columns count from 0. */
export interface Choices {
  readonly split?: Split;
  readonly entries?: number | 'all';
  /** Always `none` in a main list, and when all columns are entries. */
  readonly clues?: number | 'none';
  readonly firstRowIsEntry?: boolean;
  readonly titlesAreEntries?: boolean;
}

/** What a person may choose for one file. */
export interface Offer {
  readonly inForce: Required<Choices>;
  /** Those that apply to this file, among them the one in force. There are at most 25. */
  readonly splits: readonly Split[];
  /** A cell of each of the first 24 columns, cut to 40 characters. It may be empty. */
  readonly columns: readonly string[];
  readonly hasTitles: boolean;
}

export type ListKind = 'main' | 'named';
export type Purpose = { kind: ListKind; language: Language };
export type ListProblem = 'empty' | 'no-words' | 'too-many-words' | 'office-file' | 'binary' | 'other-alphabet';
type EntryFault = 'too-short' | 'too-long' | 'not-letters' | 'other-alphabet' | 'garbled' | 'phrase';
export type SkipReason = EntryFault | 'heading' | 'comment';
export type Skipped = { reason: SkipReason; count: number; examples: { line: number; text: string }[] };

type LayoutChoice = 'column' | 'all-columns' | 'left-out' | 'split-at-spaces' | 'one-row';
type ClueChoice = 'clue-column' | 'clue-after-sign' | 'clues-cut' | 'clues-withheld' | 'merged';
export type ChoiceKind = LayoutChoice | ClueChoice | 'respelled' | 'code-page' | 'flags' | 'tags';
/** Something that the reader did to the file, with the piece where it first did. */
export type Choice = { choice: ChoiceKind; count: number; example: string };

/** `preview` is the first entries, in the order of the file. */
export type Taken = { ok: true; list: WordList; preview: Entry[]; duplicates: number };
export type Refused = { ok: false; problem: ListProblem };

/** A refusal has an offer only if the file is text, which other choices may mend. */
type Outcome = (Taken & { offer: Offer }) | (Refused & { offer?: Offer });
export type ListReading = Outcome & { skipped: Skipped[]; choices: Choice[] };
