import { type Range, within } from '../engine/letters.ts';
import type { OptionFault, Refusal } from '../play/refusal.ts';
import type { Person } from '../play/turn.ts';
import type { Upload } from '../words/upload.ts';

export type OptionValue = string | number | boolean | Person | Upload;

export interface Option<Value = unknown> {
  readonly type: 'text' | 'integer' | 'flag' | 'person' | 'file';
  readonly description: string;
  readonly required: boolean;
  readonly range?: Range;
  readonly choices?: readonly string[];
  readonly suggest?: (typed: string) => readonly string[];
  /** Never set: it carries the value's type to the handler. */
  readonly value?: Value;
}

export type Options = Readonly<Record<string, Option>>;

export type ValuesOf<Spec extends Options> = {
  readonly [Name in keyof Spec]: Spec[Name] extends Option<infer Value> ? Value : never;
};

const option = <Value>(
  type: Option['type'],
  description: string,
  more: Partial<Option<Value>> = {},
): Option<Value> => ({
  type,
  description,
  required: true,
  ...more,
});

export const text = (description: string, suggest?: Option['suggest']) =>
  option<string>('text', description, { suggest });
export const integer = (description: string, range: Range) => option<number>('integer', description, { range });
export const flag = (description: string) => option<boolean>('flag', description);
export const person = (description: string) => option<Person>('person', description);
export const file = (description: string) => option<Upload>('file', description);
export const choice = <const Choice extends string>(description: string, choices: readonly Choice[]) =>
  option<Choice>('text', description, { choices });

export const optional = <Value>(required: Option<Value>): Option<Value | undefined> => ({
  ...required,
  required: false,
});

function faultIn({ type, required, range, choices }: Option, value: OptionValue | undefined): OptionFault | undefined {
  if (value === undefined) return required ? 'missing' : undefined;
  if (range) return typeof value === 'number' && Number.isInteger(value) && within(range, value) ? undefined : range;
  if (choices) return choices.some((each) => each === value) ? undefined : { choices };
  if (type === 'flag') return typeof value === 'boolean' ? undefined : 'not-a-flag';
  if (type === 'text') return typeof value === 'string' ? undefined : 'wrong-type';
  return typeof value === 'object' && (type === 'file') === 'read' in value ? undefined : 'wrong-type';
}

/** Discord's client checks options too, but the console does not, and a client may hold an outdated command. */
export function checkOptions(
  spec: Options,
  values: Readonly<Record<string, OptionValue | undefined>>,
): Refusal | undefined {
  const unknown = Object.keys(values).find((name) => !Object.hasOwn(spec, name));
  if (unknown !== undefined) return { refusal: 'bad-option', name: unknown, fault: 'unknown' };
  for (const [name, each] of Object.entries(spec)) {
    const fault = faultIn(each, values[name]);
    if (fault) return { refusal: 'bad-option', name, fault };
  }
  return undefined;
}
