export interface Button {
  readonly id: string;
  readonly label: string;
  readonly style?: 'primary' | 'success' | 'danger';
  readonly disabled?: boolean;
}

export interface Chart {
  readonly name: string;
  readonly alt: string;
  readonly svg: string;
}

export interface Download {
  readonly name: string;
  readonly text: string;
  /** Shown in its place where files cannot be attached. */
  readonly otherwise: string;
}

/** A string is Discord's markdown. A row holds up to five buttons. */
export type Block =
  string | { readonly row: readonly Button[] } | { readonly chart: Chart } | { readonly file: Download };

export type Tone = 'open' | 'won' | 'lost' | 'plain';

export interface Message {
  readonly blocks: readonly Block[];
  readonly isPrivate: boolean;
  /** A message with a tone is framed in its colour; one without is a bare remark. */
  readonly tone?: Tone;
  /** The one person whom it may ping. */
  readonly ping?: string;
  /** Set on a public board, so that the board it succeeds can be removed. */
  readonly shows?: { readonly gameId: string; readonly turn: number };
}

export interface MessageReply extends Message {
  /** Takes the place of the message whose button was pressed. */
  readonly inPlace?: boolean;
  readonly followUp?: Message;
}

/** Asks for one line of text, which comes back under `id` as a button's press does. */
export interface Prompt {
  readonly id: string;
  readonly title: string;
  readonly label: string;
  readonly description: string;
}

export type Reply = MessageReply | { readonly prompt: Prompt } | { readonly suggestions: readonly string[] };

/** The longest text that a player may type as a guess or an option. */
export const MAX_TYPED = 100;

export const privately = (...blocks: Block[]): Message => ({ blocks, isPrivate: true });

export const inPlace = (message: Message): MessageReply => ({ ...message, inPlace: true });

export function rowsOf(buttons: readonly Button[]): Block[] {
  const perRow = 5;
  return Array.from({ length: Math.ceil(buttons.length / perRow) }, (_, at) => ({
    row: buttons.slice(at * perRow, (at + 1) * perRow),
  }));
}
