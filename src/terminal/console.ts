import { randomInt } from 'node:crypto';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Dispatcher, type Services } from '../dispatch/dispatcher.ts';
import { filesOf } from '../dispatch/files.ts';
import type { Input, Request } from '../dispatch/request.ts';
import type { Button, Message } from '../views/reply.ts';
import { PLAYER, parseLine } from './parse-line.ts';
import { renderMessage } from './render.ts';
import type { Terminal } from './terminal.ts';

const WELCOME =
  'Try /probe start, /hangman start or /help. A line with no slash is a guess, /press LABEL presses a [button], and /exit leaves.';
const REMEMBERED_BUTTONS = 100;

/** Whoever has the console has the database, so they manage its one place. */
const requestOf = (input: Input): Request => ({
  id: `${Date.now()}${randomInt(100_000, 1_000_000)}`,
  placeId: 'console',
  channelId: 'console',
  setting: 'alone',
  player: PLAYER,
  managesServer: true,
  managesMessages: true,
  input,
});

/** The same commands as in Discord, a line at a time, until the input ends. */
export async function runConsole(terminal: Terminal, services: Services): Promise<void> {
  const dispatcher = new Dispatcher(services);
  const ask = (prompt: string) => terminal.ask(terminal.isInteractive ? prompt : '');
  /** Latest first. */
  let buttons: Button[] = [];

  async function show(message: Message): Promise<void> {
    terminal.write(renderMessage(message, await saveFiles(message, services)));
    const shown = message.blocks.flatMap((block) => (typeof block === 'object' && 'row' in block ? block.row : []));
    buttons = [...shown, ...buttons].slice(0, REMEMBERED_BUTTONS);
  }

  async function send(input: Input): Promise<void> {
    const { reply } = await dispatcher.answer(requestOf(input));
    if (reply && 'blocks' in reply) await show(reply);
    if (!reply || !('prompt' in reply)) return;
    const typed = await ask(`${reply.prompt.label}: `);
    if (typed !== undefined) await send({ type: 'button', id: reply.prompt.id, typed });
  }

  async function press(label: string): Promise<void> {
    const labelled = (isMatch: (each: string) => boolean) =>
      buttons.find((button) => isMatch(button.label.toLowerCase()));
    const button = label && (labelled((each) => each === label) ?? labelled((each) => each.includes(label)));
    if (button) await send({ type: 'button', id: button.id });
    else terminal.write('No button has that label. Type /press and a label that you see in [brackets].\n\n');
  }

  terminal.write(`${WELCOME}\n\n`);
  for (let line = await ask('> '); line !== undefined; line = await ask('> ')) {
    const typed = line.trim();
    if (/^\/(exit|quit)$/i.test(typed)) return;
    if (/^\/press\b/i.test(typed)) await press(typed.slice('/press'.length).trim().toLowerCase());
    else if (typed) await send(parseLine(typed, services.commands));
  }
}

/** Each goes into a new private folder, so that nothing is overwritten. */
async function saveFiles(message: Message, services: Services): Promise<Map<string, string>> {
  const saved = new Map<string, string>();
  for (const { name, data } of await filesOf(message, services)) {
    try {
      const path = join(await mkdtemp(join(tmpdir(), 'wordprobe-')), name);
      await writeFile(path, data);
      saved.set(name, path);
    } catch (error) {
      services.log.warn({ err: error }, 'A file was not saved');
    }
  }
  return saved;
}
