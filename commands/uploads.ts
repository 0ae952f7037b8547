import type { Turn } from '../src/context.ts';
import { type Buttons, handler, type Later, type Outside, type Reaction } from '../src/dispatch/command.ts';
import { choice, file, optional, text } from '../src/dispatch/options.ts';
import { DRAFT_STYLES, draftOf } from '../src/lists/drafts.ts';
import { type FileToRead, fileToReadAgain, keepUnusableFile, useFile, withChoice } from '../src/lists/list-files.ts';
import { cannotUploadTo } from '../src/lists/uploads.ts';
import { lexiconFor, listNameIn } from '../src/lists/which-list.ts';
import { isRefusal, refuse } from '../src/refusal.ts';
import { listSceneOf } from '../src/scenes/lists.ts';
import { findNamedList } from '../src/store/place-lists.ts';
import { changeAskedFor, versionOf, writingPrompt } from '../src/views/list-menus.ts';
import { inPlace, type View } from '../src/views/message.ts';
import { unusableView, uploadView } from '../src/views/words.ts';
import { MAX_UPLOAD_BYTES, type UploadProblem } from '../src/words/upload.ts';
import { WordList } from '../src/words/word-list.ts';
import { BUSY } from '../src/workers/pool.ts';
import { afterListChange, suggestOwnLists } from './list-changes.ts';
import { LANGUAGE_CODES } from './start.ts';

const refuseFile = (problem: UploadProblem) => refuse(`upload-${problem}`, { mebibytes: MAX_UPLOAD_BYTES / 2 ** 20 });

const oneAtATime =
  ({ place }: Turn, read: Later): Later =>
  async (outside) =>
    (await outside.alone(`upload ${place.id}`, () => read(outside))) ?? refuse('upload-in-flight');

/** Reads a file into its list. The answer to a later reading takes the place of the one before. */
async function takeFile({ work, transact }: Outside, source: FileToRead, overwritesChange = false): Promise<Reaction> {
  const { id, to, bytes, made } = source;
  const kind = to.name === undefined ? 'main' : 'named';
  const reading = await work('readList', { bytes, kind, language: to.language, choices: made });
  if (reading === BUSY) return refuse('busy');
  const shown = (view: View) => (source.earlier ? inPlace(view) : view);
  if (!reading.ok) {
    const { offer } = reading;
    const kept = offer ? await transact((turn) => keepUnusableFile(turn, source, offer)) : { hasChangedList: false };
    if (isRefusal(kept)) return kept;
    const answer = unusableView({ ...to, ...kept, reading, changeId: id });
    // An answer with no menus must not replace the one that has them.
    return offer ? shown(answer) : answer;
  }
  return transact(async (turn) => {
    const used = await useFile(turn, source, reading.offer, new WordList(reading.list));
    if (isRefusal(used)) return used;
    const lexicon = await lexiconFor(turn, to.language, to.name);
    if (isRefusal(lexicon)) return lexicon;
    const scene = { ...to, ...used, reading, changeId: id, overwritesChange, serverLanguage: turn.place.language };
    return afterListChange(turn, shown(uploadView({ ...scene, list: listSceneOf(lexicon) })));
  });
}

export const upload = handler({
  description: 'command.words.upload',
  options: {
    file: file('option.file'),
    name: optional(text('option.upload-name', suggestOwnLists)),
    language: optional(choice('option.upload-language', LANGUAGE_CODES)),
  },
  async run(turn, { file: attached, name, language = turn.place.language }) {
    const to = { name: await listNameIn(turn, name), language };
    const download: Later = async (outside) => {
      const bytes = await attached.read();
      return typeof bytes === 'string' ? refuseFile(bytes) : takeFile(outside, { id: turn.id, to, bytes, made: {} });
    };
    return (await cannotUploadTo(turn, to)) ?? oneAtATime(turn, download);
  },
});

export const write = handler({
  description: 'command.words.write',
  options: {
    name: text('option.upload-name', suggestOwnLists),
    language: optional(choice('option.write-language', LANGUAGE_CODES)),
  },
  async run(turn, values) {
    const name = await listNameIn(turn, values.name);
    const list = await findNamedList(turn.tx, turn.place.id, name);
    const language = values.language ?? list?.language ?? turn.place.language;
    const refusal = await cannotUploadTo(turn, { name, language });
    if (refusal) return refusal;
    const lexicon = list && (await turn.library.named(turn.tx, turn.place.id, name, language));
    const draft = lexicon && draftOf(lexicon.source, lexicon.key.language);
    return { prompt: (t) => writingPrompt(t, { name, language, list, draft }) };
  },
});

export const uploadButtons: Buttons = {
  async write(turn, [typedName = '', language = '', style, openedOn], typed) {
    if (!LANGUAGE_CODES.includes(language)) return refuse('unknown-button');
    const to = { name: await listNameIn(turn, typedName), language };
    const bytes = Buffer.from(typed);
    if (bytes.length > MAX_UPLOAD_BYTES) return refuseFile('too-large');
    const made = DRAFT_STYLES[style === 'bar' ? 'bar' : 'dash'].choices;
    // A refusal would lose what was typed, so a newer list is replaced too, and the answer says so.
    const overwritesChange = openedOn !== versionOf(await findNamedList(turn.tx, turn.place.id, to.name));
    const read: Later = (outside) => takeFile(outside, { id: turn.id, to, bytes, made }, overwritesChange);
    return (await cannotUploadTo(turn, to)) ?? oneAtATime(turn, read);
  },

  reread: async (turn, [fileId = '', asked = '', pressed], picked) =>
    oneAtATime(turn, async (outside) => {
      const kept = await outside.transact((later) => fileToReadAgain(later, fileId));
      if (isRefusal(kept)) return kept;
      const change = changeAskedFor(kept.offer, kept.to.name !== undefined, asked, pressed ?? picked);
      if (!change) return refuse('unknown-button');
      return takeFile(outside, { ...kept, made: withChoice(kept.made, kept.offer.inForce, change) });
    }),
};
