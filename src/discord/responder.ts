import {
  type APIInteraction,
  type APIInteractionResponse,
  type APIMessage,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  type RawFile,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import { codeOf } from '../setup-error.ts';
import type { MessageReply, Prompt } from '../views/reply.ts';
import { type Payload, toModal, toPayload } from './to-payload.ts';

const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });
const WITH_COMPONENTS = new URLSearchParams({ wait: 'true', with_components: 'true' });

/** One interaction's side of Discord's protocol: a first response within 3 s, then edits and follow-ups. */
export class Responder {
  readonly #rest: REST;
  readonly #interaction: APIInteraction;
  #deferral: Promise<unknown> | undefined;

  constructor(rest: REST, interaction: APIInteraction) {
    this.#rest = rest;
    this.#interaction = interaction;
  }

  get isDeferred(): boolean {
    return this.#deferral !== undefined;
  }

  /** Whether the answer will be public is not known yet, and a deferral fixes that for good: so it is private. */
  defer(): void {
    if (this.#interaction.type === InteractionType.ApplicationCommandAutocomplete) return;
    const response: APIInteractionResponse = this.#interaction.message
      ? { type: InteractionResponseType.DeferredMessageUpdate }
      : { type: InteractionResponseType.DeferredChannelMessageWithSource, data: { flags: MessageFlags.Ephemeral } };
    // It may have arrived though its request failed, so the answer is tried either way.
    this.#deferral = this.#callback(response).catch(() => {});
  }

  async suggest(names: readonly string[]): Promise<void> {
    const choices = names.map((name) => ({ name, value: name }));
    await this.#callback({ type: InteractionResponseType.ApplicationCommandAutocompleteResult, data: { choices } });
  }

  async prompt(prompt: Prompt): Promise<void> {
    await this.#callback({ type: InteractionResponseType.Modal, data: toModal(prompt) });
  }

  /** Sends the answer itself, and returns the id of the message if it is a new public board. */
  async answer(reply: MessageReply, files: RawFile[] = []): Promise<string | undefined> {
    const payload = toPayload(reply, files);
    if (this.#deferral) return this.#answerLate(reply, payload);
    try {
      return await this.#answerAtOnce(reply, payload);
    } catch (error) {
      // Another process that got the same interaction has deferred it, or discord.js repeated a request that had arrived.
      if (codeOf(error) !== String(RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
      return this.#answerLate(reply, payload);
    }
  }

  async followUp(payload: Payload): Promise<string> {
    const { application_id: application, token } = this.#interaction;
    const options = { ...payload, auth: false, query: WITH_COMPONENTS };
    return ((await this.#rest.post(Routes.webhook(application, token), options)) as APIMessage).id;
  }

  async #answerAtOnce(reply: MessageReply, payload: Payload): Promise<string | undefined> {
    if (reply.inPlace) {
      await this.#callback({ type: InteractionResponseType.UpdateMessage, data: asEdit(payload).body }, payload.files);
      return undefined;
    }
    const response = { type: InteractionResponseType.ChannelMessageWithSource, data: payload.body } as const;
    return (await this.#callback(response, payload.files, reply.shows && WITH_RESPONSE))?.resource?.message?.id;
  }

  async #answerLate(reply: MessageReply, payload: Payload): Promise<string | undefined> {
    await this.#deferral;
    const { application_id: application, token, message } = this.#interaction;
    if (message && !reply.inPlace) return this.followUp(payload);
    const original = Routes.webhookMessage(application, token);
    await this.#rest.patch(original, { ...asEdit(payload), auth: false, query: WITH_COMPONENTS });
    if (message || reply.isPrivate) return undefined;
    // The private placeholder had to be filled first, or the follow-up would have become it. Now it is a spare copy.
    const id = await this.followUp(payload);
    await this.#rest.delete(original, { auth: false }).catch(() => {});
    return id;
  }

  #callback(body: APIInteractionResponse, files?: RawFile[], query?: URLSearchParams) {
    const route = Routes.interactionCallback(this.#interaction.id, this.#interaction.token);
    const sent = this.#rest.post(route, { body, files, query, auth: false });
    return sent as Promise<Partial<RESTPostAPIInteractionCallbackWithResponseResult> | undefined>;
  }
}

/** An edit cannot say who sees the message. */
const asEdit = ({ body, files }: Payload): Payload => ({
  body: { ...body, flags: MessageFlags.IsComponentsV2 },
  files,
});
