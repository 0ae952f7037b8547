import type { TileSet, Tiles } from '../context.ts';
import type { Translator } from '../locale/translator.ts';

export interface Button {
  readonly id: string;
  readonly label: string;
  readonly style?: 'primary' | 'success' | 'danger';
  readonly disabled?: boolean;
}

/** The value that is picked comes back under `id`, as typed text does. */
export interface Menu {
  readonly id: string;
  readonly placeholder: string;
  readonly options: readonly { readonly label: string; readonly value: string; readonly isChosen?: boolean }[];
}

export interface Chart {
  readonly name: string;
  readonly alt: string;
  readonly svg: string;
}

export interface Download {
  readonly name: string;
  readonly data: Uint8Array;
  /** The text to show instead where files cannot be attached. */
  readonly otherwise: string;
}

/** A string is Discord's markdown. A row holds up to five buttons. */
export type Block =
  | string
  | { readonly row: readonly Button[] }
  | { readonly menu: Menu }
  | { readonly chart: Chart }
  | { readonly file: Download };

export type Tone = 'open' | 'won' | 'lost' | 'plain';

export interface Layout {
  readonly blocks: readonly Block[];
  /** A message with a tone gets a frame of that colour. One without has no frame. */
  readonly tone?: Tone;
  /** A tile's markup, to show large beside the first block, which must be text. It takes two of a message's 40 components. */
  readonly thumbnail?: { readonly tile: string; readonly alt: string };
  /** The one person or role that it may ping. Such a message holds only text and buttons. */
  readonly ping?: { readonly users: [string] } | { readonly roles: [string] };
}

export type { TileSet, Tiles };

interface Addressing {
  /** The contest that it shows, and is then edited to keep up with. */
  readonly displays?: string;
  readonly isPrivate: boolean;
  /** Replaces the message whose button was pressed. */
  readonly inPlace?: boolean;
  /** Set on a public board, so that the game's previous board can be removed. */
  readonly shows?: { readonly gameId: string; readonly tick: number };
}

/**
 * A message that is not yet translated. A handler returns one from inside its transaction, and it is drawn after the
 * commit, in the language of whoever will read it: `privately((t) => [t('cancelled')])`.
 */
export interface View extends Addressing {
  readonly draw: (t: Translator, tiles?: Tiles) => Layout;
}

export interface Message extends Layout, Addressing {
  /** Set if tiles were used: the same message without them, for when Discord refuses this one. */
  readonly withoutTiles?: () => Message;
}

/** Asks for text, which comes back under `id` as a button's press does. */
export interface Prompt {
  readonly id: string;
  readonly title: string;
  /** Markdown to show above the question. */
  readonly text?: string;
  readonly label: string;
  readonly description: string;
  /** Set to ask for many lines instead of one. `value` is what the field holds at first. */
  readonly paragraph?: { readonly value?: string; readonly maxLength: number };
}

/** Discord's limit on the characters in a message. */
export const MAX_TEXT = 4000;

/** The longest text that a player may type as a guess or an option. */
export const MAX_TYPED = 100;

export function render(view: View, t: Translator, tiles?: Tiles): Message {
  const { draw, isPrivate, inPlace, shows, displays } = view;
  let withoutTiles: Message['withoutTiles'];
  const layout = draw(t, (language) => {
    const set = tiles?.(language);
    if (set) withoutTiles = () => render(view, t);
    return set;
  });
  return { isPrivate, inPlace, shows, displays, withoutTiles, ...layout };
}

type Draw = (t: Translator) => readonly Block[];

export const privately = (draw: Draw, tone?: Tone): View => ({
  isPrivate: true,
  draw: (t) => ({ blocks: draw(t), tone }),
});

export const publicly = (draw: Draw, tone: Tone = 'plain'): View => ({ ...privately(draw, tone), isPrivate: false });

export const inPlace = (view: View): View => ({ ...view, inPlace: true });

export function rowsOf(buttons: readonly Button[]): Block[] {
  const [perRow, rows] = [5, [] as Block[]];
  for (let at = 0; at < buttons.length; at += perRow) rows.push({ row: buttons.slice(at, at + perRow) });
  return rows;
}

/** Keeps the first and the last of too many rows, with `gap` between them. */
export const withoutMiddle = (rows: readonly string[], most: number, gap: string): readonly string[] =>
  rows.length > most ? [...rows.slice(0, most / 2), gap, ...rows.slice(-most / 2)] : rows;
