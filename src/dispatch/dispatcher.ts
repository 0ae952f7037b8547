import type { Services, Turn } from '../context.ts';
import { CommitUnknown, DatabaseUnavailable } from '../database/database.ts';
import { MINUTE } from '../durations.ts';
import { claimPost, type Parcel } from '../host/posts.ts';
import { DEFAULT_LANGUAGE } from '../languages.ts';
import { Queues } from '../queues.ts';
import { isRefusal, type Refusal, refuse } from '../refusal.ts';
import { waitingPosts } from '../store/outbox.ts';
import { notePlay } from '../store/places.ts';
import { refreshName } from '../store/players.ts';
import { claimReceipt } from '../store/receipts.ts';
import { render, type View } from '../views/message.ts';
import { refusalView } from '../views/refusals.ts';
import { visitPlace } from '../visit.ts';
import type { Outside, Reaction, Repertoire, Reply } from './command.ts';
import type { Answer, Input, Request } from './request.ts';
import { Router } from './router.ts';

/** What the transactions of one request have left for its answer. */
interface Progress {
  placeLanguage: string;
  readonly parcels: Parcel<View>[];
}

const MAX_SUGGESTIONS = 25;
const FAILURES: Partial<Record<Refusal['refusal'], Answer['outcome']>> = {
  busy: 'busy',
  unavailable: 'unavailable',
  uncertain: 'unavailable',
  bug: 'bug',
};

/** The one way in, for Discord and the console alike: a plain request in, a plain answer out. It never rejects. */
export class Dispatcher {
  readonly #services: Services;
  readonly #router: Router;
  readonly #queues = new Queues();
  readonly #running = new Set<string>();

  constructor(services: Services & Repertoire) {
    this.#services = services;
    this.#router = new Router(services);
  }

  async answer(request: Request): Promise<Answer> {
    const { input } = request;
    const progress: Progress = { placeLanguage: DEFAULT_LANGUAGE, parcels: [] };
    if (input.type === 'suggest')
      return { ...this.#word(request, progress, 'suggest', []), suggestions: await this.#suggest(request, input) };
    const { name, run } = this.#router.route(input);
    try {
      const transact: Outside['transact'] = (work) => this.#transact(request, progress, work);
      let outcome: Reaction | undefined = await transact(async (turn) =>
        (await arrive(turn)) ? run(turn) : undefined,
      );
      if (!outcome) return { ...this.#word(request, progress, name, []), outcome: 'repeat' };
      while (typeof outcome === 'function') outcome = await outcome(this.#outside(request, transact));
      return this.#word(request, progress, name, outcome);
    } catch (error) {
      return this.#word(request, { ...progress, parcels: [] }, name, this.#report(error, name));
    }
  }

  /** The answer to a request that is turned away before it is looked at. */
  shed(request: Request): Answer {
    const answer = this.#word(request, { placeLanguage: DEFAULT_LANGUAGE, parcels: [] }, 'shed', refuse('busy'));
    return request.input.type === 'suggest' ? { ...answer, suggestions: [] } : answer;
  }

  async #suggest({ player }: Request, input: Extract<Input, { type: 'suggest' }>): Promise<readonly string[]> {
    const suggest = this.#router.suggesterOf(input);
    const found = this.#services.database.transact(
      async (tx) => suggest?.(input.typed, tx, player.placeId),
      player.placeId,
    );
    return (await found.catch((error) => void this.#report(error, 'suggest')))?.slice(0, MAX_SUGGESTIONS) ?? [];
  }

  async #transact<Result>(
    request: Request,
    progress: Progress,
    work: (turn: Turn) => Promise<Result>,
  ): Promise<Result> {
    const { privacyUrl } = this.#services;
    const { serverLanguage } = request;
    const done = await visitPlace(this.#services, request.player.placeId, async (visit) => {
      const isOffered = visit.place.chosenLanguage === null && serverLanguage !== visit.place.language;
      const turn: Turn = { privacyUrl, offeredLanguage: isOffered ? serverLanguage : undefined, ...request, ...visit };
      return { result: await work(turn), parcels: await claimOwnPosts(turn), language: turn.place.language };
    });
    // Only what has been committed is news.
    progress.parcels.push(...done.parcels);
    progress.placeLanguage = done.language;
    return done.result;
  }

  #outside({ player }: Request, transact: Outside['transact']): Outside {
    const running = this.#running;
    return {
      services: this.#services,
      transact,
      work: (name, input) => this.#services.workers.run(name, input, player.placeId),
      inQueue: (key, task) => this.#queues.run(key, task),
      async alone(key, task) {
        if (running.has(key)) return undefined;
        running.add(key);
        return task().finally(() => running.delete(key));
      },
    };
  }

  /** Private messages are in the player's language; public ones in the server's, and outside a server as private ones. */
  #word(request: Request, { placeLanguage, parcels }: Progress, name: string, reply: Reply | Refusal): Answer {
    const { locales, tiles } = this.#services;
    const language = request.playerLanguage ?? placeLanguage;
    const draw = (view: View) =>
      render(view, locales.of(view.isPrivate || request.chat !== 'server' ? language : placeLanguage), tiles);
    const views = isRefusal(reply) ? [refusalView(reply)] : 'prompt' in reply ? [] : ([] as View[]).concat(reply);
    return {
      messages: views.map((view) => draw(keepingPrivacy(view, request))),
      prompt: 'prompt' in reply ? reply.prompt(locales.of(language)) : undefined,
      parcels: parcels.map(({ post, message }) => ({ post, message: message && draw(message) })),
      language,
      name,
      outcome: isRefusal(reply) ? (FAILURES[reply.refusal] ?? 'refused') : 'ok',
    };
  }

  #report(error: unknown, name: string): Refusal {
    const isOutage = error instanceof DatabaseUnavailable;
    if (isOutage) this.#services.log.warn({ name, cause: error.message }, 'The database is unavailable');
    else this.#services.log.error({ name, err: error }, 'A command failed');
    return refuse(error instanceof CommitUnknown ? 'uncertain' : isOutage ? 'unavailable' : 'bug');
  }
}

/** What every interaction does first. False if it has been here before. */
async function arrive(turn: Turn): Promise<boolean> {
  const { tx, id, now, place, player, chat, channelId } = turn;
  // Asked together, they take one trip to the database.
  const [isNew, waiting] = await Promise.all([
    claimReceipt(tx, id, now),

    waitingPosts(tx, { placeId: place.id, channelId }),
  ]);
  if (!isNew) return false;
  await refreshName(tx, player);
  if (place.chat !== chat || now - place.playedAt > MINUTE) await notePlay(tx, { id: place.id, chat, now });

  turn.posts.push(...waiting);
  return true;
}

/** A post for the turn's own channel can be a follow-up, which needs no permission. The host sends the others. */
async function claimOwnPosts(turn: Turn): Promise<Parcel<View>[]> {
  const parcels: Parcel<View>[] = [];
  for (const { id, channelId } of turn.posts) {
    const parcel = channelId === turn.channelId && !turn.isMuted ? await claimPost(turn, id) : undefined;
    if (parcel) parcels.push(parcel);
  }
  return parcels;
}

/** An edit cannot change who sees a message, so nothing private ever takes the place of a public one. */
function keepingPrivacy(view: View, { input }: Request): View {
  if (!view.inPlace) return view;
  const canReplace = input.type === 'button' && (input.source === 'private' || (input.source && !view.isPrivate));
  return canReplace ? view : { ...view, inPlace: false };
}
