import { ENTRY_LENGTHS } from '../engine/letters.ts';
import { languageOf } from '../languages.ts';
import { readList } from '../words/reader/read-list.ts';
import type { Choices } from '../words/reader/reading.ts';
import type { WordList } from '../words/word-list.ts';

/** Discord's limit on the characters in a modal's field. */
export const MAX_DRAFT = 4000;

/** The ways to write a list out, the more natural first. The second leaves the reader nothing to guess. */
export const DRAFT_STYLES = {
  dash: { separator: ' - ', choices: {} },
  bar: {
    separator: ' | ',
    choices: { split: 'at:|', entries: 0, clues: 1, firstRowIsEntry: true, titlesAreEntries: true },
  },
} satisfies Record<string, { separator: string; choices: Choices }>;

export type DraftStyle = keyof typeof DRAFT_STYLES;

/** A named list as text to edit. */
export interface Draft {
  readonly text: string;
  readonly style: DraftStyle;
}

/** Gives nothing unless the text fits a modal and reads back as the same list. So short a text needs no thread. */
export function draftOf(list: WordList, language: string): Draft | undefined {
  if (list.size > MAX_DRAFT / ENTRY_LENGTHS.min) return undefined;
  const entries = list.entries();
  for (const style of ['dash', 'bar'] as const) {
    const { separator, choices } = DRAFT_STYLES[style];
    const text = entries.map(({ spelling, clue }) => (clue ? spelling + separator + clue : spelling)).join('\n');
    if (text.length > MAX_DRAFT) return undefined;
    const reading = readList(Buffer.from(text), { kind: 'named', language: languageOf(language), choices });
    if (reading.ok && reading.list.id === list.id) return { text, style };
  }
  return undefined;
}
