import type { Origin } from '../play/turn.ts';
import type { Message, Reply } from '../views/reply.ts';
import type { OptionValue } from './options.ts';

export type Input =
  | { readonly type: 'command'; readonly path: string; readonly values: Readonly<Record<string, OptionValue>> }
  | { readonly type: 'suggest'; readonly path: string; readonly option: string; readonly typed: string }
  | {
      readonly type: 'button';
      readonly id: string;
      readonly typed?: string;
      /** Who can see the message that the button is on. */
      readonly source?: 'private' | 'public';
    };

export interface Request extends Origin {
  readonly input: Input;
}

/** News for a channel, which need not be the one that the request came from. */
export interface Announcement {
  readonly placeId: string;
  readonly channelId: string;
  readonly message: Message;
}

export interface Answer {
  /** Absent for an interaction that has been applied before. */
  readonly reply: Reply | undefined;
  readonly announcements: readonly Announcement[];
  /** For logs and metrics: the command or the button's action, and how it went. */
  readonly name: string;
  readonly outcome: 'ok' | 'refused' | 'repeat' | 'busy' | 'unavailable' | 'bug';
}
