import type { Command } from '../src/dispatch/command.ts';
import { HELP } from '../src/views/help.ts';

export const help: Command = {
  name: 'help',
  description: 'The rules, with a worked example, and the commands',
  run: async () => HELP,
};
