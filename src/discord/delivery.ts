import { type APIInteraction, DiscordAPIError, type RawFile, type REST, Routes } from 'discord.js';
import type { Announcement, Request } from '../dispatch/request.ts';
import { refuse } from '../play/refusal.ts';
import { refusalMessage } from '../views/refusals.ts';
import type { Message, MessageReply, Reply } from '../views/reply.ts';
import type { OldBoards } from './old-boards.ts';
import type { Responder } from './responder.ts';
import { toPayload } from './to-payload.ts';

export interface Exchange {
  readonly interaction: APIInteraction;
  readonly request: Request;
  readonly responder: Responder;
}

/** Discord objected to what the message held, so the interaction is still there to be answered. */
const isRejected = (error: unknown): boolean =>
  error instanceof DiscordAPIError && [400, 403, 413].includes(error.status);

/** Gets replies and announcements to their readers. Whatever fails here, the move that they tell of is kept. */
export class Delivery {
  readonly #rest: REST;
  readonly #oldBoards: OldBoards;

  constructor(rest: REST, oldBoards: OldBoards) {
    this.#rest = rest;
    this.#oldBoards = oldBoards;
  }

  async reply(exchange: Exchange, reply: Reply, files: RawFile[]): Promise<void> {
    const { responder } = exchange;
    if ('suggestions' in reply) return responder.suggest(reply.suggestions);
    // A prompt can only be the first response.
    if ('prompt' in reply)
      return responder.isDeferred
        ? this.reply(exchange, refusalMessage(refuse('busy')), [])
        : responder.prompt(reply.prompt);
    this.#notePosted(exchange, reply, await this.#answer(responder, reply, files));
    if (reply.followUp) this.#notePosted(exchange, reply.followUp, await responder.followUp(toPayload(reply.followUp)));
  }

  /** A follow-up needs no permission but reaches only the interaction's channel; the bot's own post is the reverse. */
  async announce(
    { request, responder }: Exchange,
    { placeId, channelId, message }: Announcement,
    isAnswered: boolean,
  ): Promise<void> {
    const payload = toPayload(message);
    const post = () => this.#rest.post(Routes.channelMessages(channelId), payload);
    const followUp = () => responder.followUp(payload);
    // After a failed answer, a follow-up could fill a private placeholder; in another place, it would tell strangers.
    if (!isAnswered || placeId !== request.placeId) await post();
    else await (channelId === request.channelId ? followUp().catch(post) : post().catch(followUp));
  }

  async #answer(responder: Responder, reply: MessageReply, files: RawFile[]): Promise<string | undefined> {
    try {
      return await responder.answer(reply, files);
    } catch (error) {
      if (isRejected(error) && files.length > 0) return this.#answer(responder, reply, []);
      if (isRejected(error)) await responder.answer(refusalMessage(refuse('bug'))).catch(() => {});
      throw error;
    }
  }

  #notePosted(
    { request: { placeId, channelId }, interaction }: Exchange,
    { shows }: Message,
    messageId: string | undefined,
  ): void {
    if (shows && messageId) void this.#oldBoards.succeededBy({ placeId, channelId, messageId, ...shows }, interaction);
  }
}
