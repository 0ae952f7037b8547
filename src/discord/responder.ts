import {
  type APIInteraction,
  type APIInteractionResponse,
  type APIMessage,
  type APIMessageTopLevelComponent,
  ComponentType,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  type RawFile,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  type RouteLike,
  Routes,
} from 'discord.js';
import type { Message, Prompt } from '../views/message.ts';
import { hasCode } from './failures.ts';
import type { RestClients } from './rest/clients.ts';
import { type Payload, toModal, toPayload } from './to-payload.ts';

const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });
const WITH_COMPONENTS = new URLSearchParams({ wait: 'true', with_components: 'true' });

/** A slow link: one megabit a second. A first response's upload counts towards Discord's three seconds. */
const UPLOAD_BYTES_PER_MS = 125;

const uploadMsOf = (files: readonly RawFile[]): number =>
  files.reduce((bytes, { data }) => bytes + (data instanceof Uint8Array ? data.length : 0), 0) / UPLOAD_BYTES_PER_MS;

const hasGallery = (components: readonly APIMessageTopLevelComponent[] = []): boolean =>
  components.some((part) =>
    part.type === ComponentType.Container ? hasGallery(part.components) : part.type === ComponentType.MediaGallery,
  );

/** One interaction's side of Discord's protocol: a first response within 3 s, then edits and follow-ups. */
export class Responder {
  readonly #deadline: NodeJS.Timeout;
  readonly #deferAt: number;
  #deferral: Promise<unknown> | undefined;
  /** Whether the message that an edit would change has plain content. */
  #hasContent: boolean;

  /** It defers by itself if no first response has been begun in time. */
  constructor(
    private readonly rest: RestClients,
    private readonly interaction: APIInteraction,
    deferAfterMs: number,
  ) {
    this.#deferAt = performance.now() + deferAfterMs;
    this.#deadline = setTimeout(() => this.#defer(), deferAfterMs);
    this.#hasContent = Boolean(interaction.message?.content);
  }

  get isDeferred(): boolean {
    return this.#deferral !== undefined;
  }

  stopWaiting(): void {
    clearTimeout(this.#deadline);
  }

  async suggest(names: readonly string[]): Promise<void> {
    const choices = names.map((name) => ({ name, value: name }));
    await this.#callback({ type: InteractionResponseType.ApplicationCommandAutocompleteResult, data: { choices } });
  }

  async prompt(prompt: Prompt): Promise<void> {
    await this.#callback({ type: InteractionResponseType.Modal, data: toModal(prompt) });
  }

  /** Sends the answer itself, and returns the id of the message if it is a new public board. */
  async answer(message: Message, files: RawFile[] = []): Promise<string | undefined> {
    if (files.length > 0 && performance.now() + uploadMsOf(files) > this.#deferAt) this.#defer();
    try {
      return await (this.#deferral ? this.#answerLate(message, files) : this.#answerAtOnce(message, files));
    } catch (error) {
      // The board that was tapped has just been removed, and the move still needs its answer.
      if (message.inPlace && hasCode(error, 'UnknownMessage'))
        return this.answer({ ...message, inPlace: false }, files);
      // Another process that got the same interaction has deferred it, or discord.js repeated a request that had arrived.
      if (this.#deferral || !hasCode(error, 'InteractionHasAlreadyBeenAcknowledged')) throw error;
      this.#deferral = Promise.resolve();
      return this.answer(message, files);
    }
  }

  async followUp(payload: Payload): Promise<string> {
    const { application_id: application, token } = this.interaction;
    const options = { ...payload, auth: false, query: WITH_COMPONENTS };
    return ((await this.#clientFor(payload).post(Routes.webhook(application, token), options)) as APIMessage).id;
  }

  /** Whether the answer will be public is not known yet, and a deferral fixes that for good: so it is private. */
  #defer(): void {
    if (this.#deferral || this.interaction.type === InteractionType.ApplicationCommandAutocomplete) return;
    const response: APIInteractionResponse = this.interaction.message
      ? { type: InteractionResponseType.DeferredMessageUpdate }
      : { type: InteractionResponseType.DeferredChannelMessageWithSource, data: { flags: MessageFlags.Ephemeral } };
    // It may have arrived though its request failed, so the answer is tried either way.
    this.#deferral = this.#callback(response).catch(() => {});
  }

  async #answerAtOnce(message: Message, files: RawFile[]): Promise<string | undefined> {
    const payload = toPayload(message, files);
    if (message.inPlace) {
      await this.#callback({ type: InteractionResponseType.UpdateMessage, data: this.#asEdit(payload).body }, files);
      return undefined;
    }
    const response = { type: InteractionResponseType.ChannelMessageWithSource, data: payload.body } as const;
    return (await this.#callback(response, files, message.shows || message.displays ? WITH_RESPONSE : undefined))
      ?.resource?.message?.id;
  }

  async #answerLate(message: Message, files: RawFile[]): Promise<string | undefined> {
    await this.#deferral;
    const payload = toPayload(message, files);
    const { message: source } = this.interaction;
    if (source) return message.inPlace ? void (await this.#updateLate(source, message, files)) : this.followUp(payload);
    if (message.isPrivate && !hasGallery(payload.body.components)) return void (await this.#edit(payload));
    // No edit can make the placeholder public or give it a gallery, so the answer is a follow-up. That would become
    // the placeholder if it were still empty, so it is filled with the text first, and removed afterwards.
    await this.#edit(toPayload(message));
    const id = await this.followUp(payload);
    await this.rest.answers.delete(this.#original, { auth: false }).catch(() => {});
    return id;
  }

  /** Discord refuses an edit that gives a message its first gallery, so such a picture comes in a follow-up. */
  async #updateLate(source: APIMessage, message: Message, files: RawFile[]): Promise<void> {
    const payload = toPayload(message, files);
    if (!hasGallery(payload.body.components) || hasGallery(source.components)) return this.#edit(payload);
    const charts = message.blocks.filter((block) => typeof block !== 'string' && 'chart' in block);
    const isChart = (file: RawFile) => charts.some(({ chart }) => chart.name === file.name);
    const downloads = files.filter((file) => !isChart(file));
    await this.#edit(toPayload(message, downloads));
    const isPrivate = Boolean((source.flags ?? 0) & MessageFlags.Ephemeral);
    await this.followUp(toPayload({ blocks: charts, isPrivate }, files.filter(isChart)));
  }

  async #edit(payload: Payload): Promise<void> {
    const options = { ...this.#asEdit(payload), auth: false, query: WITH_COMPONENTS };
    await this.#clientFor(payload).patch(this.#original, options);
  }

  get #original(): RouteLike {
    return Routes.webhookMessage(this.interaction.application_id, this.interaction.token);
  }

  #clientFor({ files }: Payload): REST {
    return files.length > 0 ? this.rest.uploads : this.rest.answers;
  }

  /** An edit cannot say who sees the message, and has to empty the plain content of one that pinged. */
  #asEdit({ body, files }: Payload): Payload {
    const content = this.#hasContent ? (null as never) : undefined;
    this.#hasContent ||= Boolean(body.content);
    return { body: { content, ...body, flags: (body.flags ?? 0) & MessageFlags.IsComponentsV2 }, files };
  }

  #callback(body: APIInteractionResponse, files: RawFile[] = [], query?: URLSearchParams) {
    this.stopWaiting();
    const route = Routes.interactionCallback(this.interaction.id, this.interaction.token);
    const { answers, callbacks } = this.rest;
    const sent =
      files.length > 0 ? answers.post(route, { body, files, query, auth: false }) : callbacks.send(route, body, query);
    return sent as Promise<Partial<RESTPostAPIInteractionCallbackWithResponseResult> | undefined>;
  }
}
