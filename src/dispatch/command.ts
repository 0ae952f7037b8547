import type { Refusal } from '../play/refusal.ts';
import type { Turn } from '../play/turn.ts';
import type { Action } from '../views/buttons.ts';
import type { Reply } from '../views/reply.ts';
import type { Workers } from '../workers/pool.ts';
import type { Options, ValuesOf } from './options.ts';

/** What a handler has once its first transaction is over. */
export interface Outside {
  readonly workers: Workers;
  /** Opens another transaction for the same player: in their place, unless another is named. */
  transact<Result>(work: (turn: Turn) => Promise<Result>, placeId?: string): Promise<Result>;
  /** Waits for earlier tasks of the same lane in this process. */
  inLane<Result>(lane: string, task: () => Promise<Result>): Promise<Result>;
}

/** The slow rest of a command, such as the solver or a download, which no transaction may wait for. */
export type Later = (outside: Outside) => Promise<Reply | Refusal>;

/** Handlers run inside a transaction, and what they return is sent only once it is durable. */
export type Outcome = Reply | Refusal | Later;

/** `typed` is the text of a prompt's answer. */
export type ButtonHandler = (turn: Turn, args: readonly string[], typed: string) => Promise<Outcome>;

/** A command with no subcommands, or one subcommand. */
export interface Handler<Spec extends Options = Options> {
  readonly description: string;
  readonly options?: Spec;
  run(turn: Turn, values: ValuesOf<Spec>): Promise<Outcome>;
}

/** Infers the types of the values from the options. */
export const handler = <Spec extends Options>(definition: Handler<Spec>): Handler => definition;

export type Command = {
  readonly name: string;
  /** Guards the command and its buttons. */
  readonly managersOnly?: true;
  readonly buttons?: Partial<Record<Action, ButtonHandler>>;
} & (Handler | { readonly description: string; readonly subcommands: Readonly<Record<string, Handler>> });

/** Each thing that can be typed, under its full name, such as "probe start". */
export function handlersOf(command: Command): [path: string, handler: Handler][] {
  if (!('subcommands' in command)) return [[command.name, command]];
  return Object.entries(command.subcommands).map(([name, each]) => [`${command.name} ${name}`, each]);
}
