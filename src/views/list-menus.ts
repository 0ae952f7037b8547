import { type Draft, MAX_DRAFT } from '../lists/drafts.ts';
import type { Translator } from '../locale/translator.ts';
import type { NamedList } from '../store/place-lists.ts';
import { type Choices, delimiterOf, type Offer, type Split } from '../words/reader/reading.ts';
import { buttonId } from './buttons.ts';
import type { Block, Button, Prompt } from './message.ts';
import { asText, isVisible, onOneLine, shortened } from './text.ts';

/** What a phone shows of a cell, after the words that say which column it is. */
const SAMPLE_WIDTH = 20;

const TOGGLES = {
  firstRowIsEntry: { skip: 'button.skip-first-row', take: 'button.take-first-row' },
  titlesAreEntries: { skip: 'button.skip-titles', take: 'button.take-titles' },
} as const;

/** The values that a person may give each choice. A main list has no clues. */
function valuesOffered({ splits, columns, hasTitles, inForce }: Offer, hasClues: boolean) {
  const numbers = columns.map((_, column) => column);
  const isTable = columns.length > 1;
  return {
    split: splits.length > 1 ? splits : [],
    entries: isTable ? [...numbers, 'all' as const] : [],
    clues: isTable && hasClues ? [...numbers, 'none' as const] : [],
    firstRowIsEntry: [false, true],
    titlesAreEntries: hasTitles ? [false, true] : [],
  } satisfies Record<keyof typeof inForce, unknown>;
}

/** A delimiter may be a tab or a colon, which would not survive in a menu's value or a button's id. */
const codeOf = (value: string | number | boolean): string => Buffer.from(String(value)).toString('base64url');

/** The change that a menu or a button asks for, if the file offers it. */
export function changeAskedFor(offer: Offer, hasClues: boolean, choice: string, code: string): Choices | undefined {
  const [, values = []] = Object.entries(valuesOffered(offer, hasClues)).find(([name]) => name === choice) ?? [];
  const value = values.find((each) => codeOf(each) === code);
  return value === undefined ? undefined : { [choice]: value };
}

type NamedSplit = Exclude<Split, `at:${string}`>;

function splitLabel(t: Translator, split: Split): string {
  const sign = delimiterOf(split);
  if (sign === undefined) return t(`menu.split.${split as NamedSplit}`);
  if (sign === '\t') return t('menu.split.tab');
  if (sign === ',') return t('menu.split.comma');
  if (sign === ';') return t('menu.split.semicolon');
  // Not trimmed, since " - " and "-" are two options.
  return t('menu.split.at', { sign: shortened(sign, SAMPLE_WIDTH) });
}

function columnLabel(t: Translator, role: 'entries' | 'clues', column: number, { columns }: Offer): string {
  const sample = shortened(onOneLine(columns[column] ?? ''), SAMPLE_WIDTH);
  const label = t(`menu.${role}.column`, { column: column + 1 });
  return isVisible(sample) ? `${label} (${sample})` : label;
}

/** A closed menu shows only its chosen option, so each option says what the menu is about. */
export function choiceBlocks(t: Translator, fileId: string, offer: Offer, hasClues: boolean): Block[] {
  const { inForce } = offer;
  const offered = valuesOffered(offer, hasClues);
  const menu = <Value extends string | number>(
    choice: 'split' | 'entries' | 'clues',
    values: readonly Value[],
    labelOf: (value: Value) => string,
  ): Block[] => {
    const options = values.map((value) => ({
      label: labelOf(value),
      value: codeOf(value),
      isChosen: value === inForce[choice],
    }));
    const placeholder = t(`menu.${choice}.title`);
    return options.length > 0 ? [{ menu: { id: buttonId('reread', fileId, choice), placeholder, options } }] : [];
  };
  const toggle = (choice: keyof typeof TOGGLES): Button => ({
    id: buttonId('reread', fileId, choice, codeOf(!inForce[choice])),
    label: t(TOGGLES[choice][inForce[choice] ? 'skip' : 'take']),
  });
  return [
    ...menu('split', offered.split, (split) => splitLabel(t, split)),
    ...menu('entries', offered.entries, (at) =>
      at === 'all' ? t('menu.entries.all') : columnLabel(t, 'entries', at, offer),
    ),
    ...menu('clues', offered.clues, (at) =>
      at === 'none' ? t('menu.clues.none') : columnLabel(t, 'clues', at, offer),
    ),
    {
      row: [toggle('firstRowIsEntry'), ...(offer.hasTitles ? [toggle('titlesAreEntries')] : [])],
    },
  ];
}

export interface WritingScene {
  readonly name: string;
  readonly language: string;
  /** The list of that name, if there is one. */
  readonly list?: NamedList;
  readonly draft?: Draft;
}

/** Tells one state of a list from another, and fits in a modal's id. */
export const versionOf = (list?: NamedList): string => list?.listId.slice(0, 8) ?? '';

export function writingPrompt(t: Translator, { name, language, list, draft }: WritingScene): Prompt {
  const style = draft?.style ?? 'dash';
  return {
    id: buttonId('write', name, language, style, versionOf(list)),
    title: t('write.title'),
    text: list && !draft ? t('write.not-shown', { name: asText(name), entries: list.size }) : undefined,
    label: shortened(name, 22),
    description: t('write.about', { sign: style === 'dash' ? '-' : '|' }),
    paragraph: { value: draft?.text, maxLength: MAX_DRAFT },
  };
}
