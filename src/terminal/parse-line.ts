import { createReadStream } from 'node:fs';
import { type Command, handlersOf } from '../dispatch/command.ts';
import type { Option, Options, OptionValue } from '../dispatch/options.ts';
import type { Input } from '../dispatch/request.ts';
import type { Person } from '../play/turn.ts';
import { listed } from '../views/text.ts';
import { readCapped } from '../words/upload.ts';

/** The console has one player. */
export const PLAYER: Person = { id: 'console-player', name: 'Player', isBot: false };

const INTEGER = /^-?\d+$/;
const FLAG_VALUES = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));

/** Reads `/probe start length:5` as Discord's client would. A line with no slash is a guess. */
export function parseLine(line: string, commands: readonly Command[]): Input | { readonly advice: string } {
  if (!line.startsWith('/')) return { type: 'command', path: 'guess', values: { 'letter-or-word': line } };
  const [name, afterName] = firstWord(line.slice(1));
  const command = commands.find((each) => each.name === name);
  if (!command) return { type: 'command', path: '', values: {} };
  if (!('subcommands' in command)) return { type: 'command', path: name, values: valuesIn(afterName, command.options) };

  const [subcommand, rest] = firstWord(afterName);
  const handlers = handlersOf(command);
  const found = handlers.find(([path]) => path === `${name} ${subcommand}`);
  if (!found)
    return {
      advice: `Type ${listed(
        handlers.map(([path]) => `/${path}`),
        'or',
      )}.`,
    };
  return { type: 'command', path: found[0], values: valuesIn(rest, found[1].options) };
}

function firstWord(text: string): [word: string, rest: string] {
  const [, word = '', rest = ''] = /^\s*(\S*)\s*(.*)$/s.exec(text) ?? [];
  return [word.toLowerCase(), rest];
}

function valuesIn(text: string, options: Options = {}): Record<string, OptionValue> {
  if (!text) return {};
  const [only, ...others] = Object.keys(options);
  // A lone option takes the whole text, since a path or a city may have spaces and colons in it.
  const given: [string, string][] =
    only && others.length === 0
      ? [[only, text.replace(new RegExp(`^(--)?${only}(\\s*[:=]\\s*|\\s+)`, 'i'), '')]]
      : [...namedWords(text, options)];
  return Object.fromEntries(
    given.map(([name, value]) => [name, convert(value.replace(/^(["'])(.*)\1$/, '$2'), options[name])]),
  );
}

/** Takes `length:5`, `length=5`, `--length 5` and `length 5`, or a bare `5`, `evil` or `together`. */
function namedWords(text: string, options: Options): Map<string, string> {
  const words =
    text
      .toLowerCase()
      .replace(/\s*[:=]\s*/g, ':')
      .match(/[^\s,]+/g) ?? [];
  const given = new Map<string, string>();
  const suits = (word: string, { type, choices }: Option) =>
    choices ? choices.includes(word) : type === 'integer' && INTEGER.test(word);
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const [name = '', value] = word.replace(/^--/, '').split(':');
    const type = options[name]?.type;
    if (value !== undefined) given.set(name, value);
    else if (type === 'flag' && !FLAG_VALUES.has(words[0] ?? '')) given.set(name, 'true');
    else if (type) given.set(name, words.shift() ?? '');
    else {
      const suited = Object.entries(options).find(([each, option]) => !given.has(each) && suits(name, option));
      given.set(suited?.[0] ?? name, name);
    }
  }
  return given;
}

/** What cannot be converted stays text, for the options' own check to refuse. */
function convert(text: string, option: Option | undefined): OptionValue {
  if (option?.choices) return text.toLowerCase();
  switch (option?.type) {
    case 'integer':
      return INTEGER.test(text) ? Number(text) : text;
    case 'flag':
      return FLAG_VALUES.get(text) ?? text;
    case 'person':
      return PLAYER;
    case 'file':
      return { read: () => readCapped(createReadStream(text)).catch(() => 'unreachable') };
    default:
      return text;
  }
}
