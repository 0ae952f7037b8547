import { createReadStream } from 'node:fs';
import { type Command, handlersOf } from '../dispatch/command.ts';
import type { Option, Options, OptionValue } from '../dispatch/options.ts';
import type { Input } from '../dispatch/request.ts';
import type { Person } from '../play/turn.ts';
import { readCapped } from '../words/upload.ts';

/** The console has one player. */
export const PLAYER: Person = { id: 'console-player', name: 'Player', isBot: false };

/** Reads `/probe start length:5` as Discord's client would. A line with no slash is a guess. */
export function parseLine(line: string, commands: readonly Command[]): Input {
  if (!line.startsWith('/')) return { type: 'command', path: 'guess', values: { 'letter-or-word': line } };
  const typed = `${line.slice(1).replace(/\s+/g, ' ')} `;
  const found = commands.flatMap(handlersOf).find(([path]) => typed.toLowerCase().startsWith(`${path} `));
  if (!found) return { type: 'command', path: '', values: {} };
  const [path, { options = {} }] = found;
  return { type: 'command', path, values: valuesIn(typed.slice(path.length), options) };
}

function valuesIn(text: string, options: Options): Record<string, OptionValue> {
  const flags = Object.keys(options).filter((name) => options[name]?.type === 'flag');
  const spelledOut = flags.reduce((all, name) => all.replace(new RegExp(` ${name}(?= )`, 'i'), ` ${name}:true`), text);
  // Two letters at least, so that the drive of a Windows path is not taken for a name.
  const [unnamed = '', ...named] = spelledOut.split(/ ([a-z][a-z-]+):/i);
  const given: [string, string][] = unnamed.trim() ? [[Object.keys(options)[0] ?? unnamed.trim(), unnamed]] : [];
  for (let at = 0; at < named.length; at += 2) given.push([named[at]?.toLowerCase() ?? '', named[at + 1] ?? '']);
  return Object.fromEntries(
    given.map(([name, value]) => [name, convert(value.trim().replace(/^(["'])(.*)\1$/, '$2'), options[name])]),
  );
}

/** What cannot be converted stays text, for the options' own check to refuse. */
function convert(text: string, option: Option | undefined): OptionValue {
  if (option?.choices) return text.toLowerCase();
  switch (option?.type) {
    case 'integer':
      return /^-?\d+$/.test(text) ? Number(text) : text;
    case 'flag':
      return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : text;
    case 'person':
      return PLAYER;
    case 'file':
      return { read: () => readCapped(createReadStream(text)).catch(() => 'unreachable') };
    default:
      return text;
  }
}
