import { isDeepStrictEqual } from 'node:util';
import type { Turn } from '../context.ts';
import { isRefusal, type Refusal, refuse } from '../refusal.ts';
import { findListFile, type ListFile, saveListFile } from '../store/list-files.ts';
import type { ListState } from '../store/place-lists.ts';
import type { Choices, Offer } from '../words/reader/reading.ts';
import type { WordList } from '../words/word-list.ts';
import { freeingUploads, stateOf, type UploadEffects, useUpload } from './uploads.ts';

/** A file to read. It has `earlier` if it has been read before. */
export type FileToRead = Pick<ListFile, 'id' | 'to' | 'bytes' | 'made'> & Partial<Pick<ListFile, 'earlier'>>;

/** Finds a kept file, unless its list has changed since it was last read: an old menu must not overwrite that. */
export async function fileToReadAgain(turn: Turn, id: string): Promise<ListFile | Refusal> {
  const file = await findListFile(turn.tx, turn.place.id, id);
  if (!file) return refuse('file-gone');
  return isDeepStrictEqual(file.latest, await stateOf(turn, file.to)) ? file : refuse('list-changed');
}

/** The list as it was before the upload. A kept file is checked again, since its list may change while it is read. */
async function stateBefore(turn: Turn, { id, to, earlier }: FileToRead): Promise<ListState | Refusal> {
  if (!earlier) return stateOf(turn, to);
  const kept = await fileToReadAgain(turn, id);
  return isRefusal(kept) ? kept : earlier;
}

async function keep(turn: Turn, file: Omit<ListFile, 'latest'>): Promise<ListState> {
  const latest = await stateOf(turn, file.to);
  await freeingUploads(turn, () => saveListFile(turn.tx, turn.place.id, { ...file, latest }, turn.now));
  return latest;
}

/** Uses the list that a file gave, and keeps the file for further choices. */
export async function useFile(
  turn: Turn,
  file: FileToRead,
  offer: Offer,
  list: WordList,
): Promise<UploadEffects | Refusal> {
  const earlier = await stateBefore(turn, file);
  if (isRefusal(earlier)) return earlier;
  const used = await useUpload(turn, list, file.to, { id: file.id, earlier });
  if (!isRefusal(used)) await keep(turn, { ...file, offer, earlier });
  return used;
}

/** Keeps a file that gave no list, since other choices may. It says whether an earlier reading gave one. */
export async function keepUnusableFile(
  turn: Turn,
  file: FileToRead,
  offer: Offer,
): Promise<{ hasChangedList: boolean } | Refusal> {
  const earlier = await stateBefore(turn, file);
  if (isRefusal(earlier)) return earlier;
  return { hasChangedList: !isDeepStrictEqual(earlier, await keep(turn, { ...file, offer, earlier })) };
}

/**
 * The choices to read with next, after a person who had made those in `made` changes one. A new split leaves the
 * columns to be guessed afresh, and giving one column the other's role swaps them.
 */
export function withChoice(made: Choices, { entries, clues }: Required<Choices>, change: Choices): Choices {
  const next = { ...made, ...change };
  if (change.split !== undefined) return { ...next, entries: undefined, clues: undefined };
  if (change.entries === clues) return { ...next, clues: entries === 'all' ? undefined : entries };
  if (change.clues === entries) return { ...next, entries: clues === 'none' ? undefined : clues };
  if (change.clues === undefined) return next;
  return { ...next, entries: entries === 'all' && change.clues !== 'none' ? undefined : entries };
}
