import { fold, isWordShaped, WORD_LENGTHS } from '../engine/letters.ts';
import { dropListIfUnused, findServerWords, saveList, saveServerWords } from '../store/lists.ts';
import { type Lexicon, NO_SERVER_WORDS, type ServerWords } from '../words/lexicon.ts';
import type { WordList } from '../words/word-list.ts';
import { type Refusal, refuse } from './refusal.ts';
import type { Turn } from './turn.ts';

/** The most words that a server may have added one by one, and the most that it may have blocked. */
export const MAX_EDITS = 2000;

const serverWordsOf = async (turn: Turn): Promise<ServerWords> =>
  (await findServerWords(turn.tx, turn.placeId)) ?? NO_SERVER_WORDS;

async function replace(turn: Turn, before: ServerWords, after: ServerWords): Promise<Lexicon> {
  await saveServerWords(turn.tx, turn.placeId, after);
  if (before.uploadId !== null && before.uploadId !== after.uploadId) await dropListIfUnused(turn.tx, before.uploadId);
  return turn.library.current(turn.tx, turn.placeId);
}

/** An upload replaces every word that can be hidden, added ones too. What is blocked stays blocked. */
export async function useUpload(
  turn: Turn,
  list: WordList,
): Promise<{ lexicon: Lexicon; droppedAdditions: number } | Refusal> {
  const before = await serverWordsOf(turn);
  if (before.blocked.filter((word) => list.has(word)).join('\n') === list.text) return refuse('all-blocked');
  await saveList(turn.tx, list);
  const lexicon = await replace(turn, before, { ...before, uploadId: list.id, added: [] });
  return { lexicon, droppedAdditions: before.added.filter((word) => !list.has(word)).length };
}

export async function resetWords(turn: Turn): Promise<Lexicon> {
  return replace(turn, await serverWordsOf(turn), NO_SERVER_WORDS);
}

/** Adds or blocks a word; each undoes the other. */
export async function editWord(
  turn: Turn,
  typed: string,
  list: 'added' | 'blocked',
): Promise<{ word: string; lexicon: Lexicon } | Refusal> {
  const word = fold(typed);
  if (!isWordShaped(WORD_LENGTHS, word)) return refuse('bad-word');
  const before = await serverWordsOf(turn);
  const others = (words: readonly string[]) => words.filter((each) => each !== word);
  const without = { ...before, added: others(before.added), blocked: others(before.blocked) };
  if (without[list].length >= MAX_EDITS) return refuse('too-many-edits');
  return { word, lexicon: await replace(turn, before, { ...without, [list]: [...without[list], word].sort() }) };
}
