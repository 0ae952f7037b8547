import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Command } from '../dispatch/command.ts';
import type { Option, Options } from '../dispatch/options.ts';
import { MAX_TYPED } from '../views/reply.ts';

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** Where commands are registered: in one server, or everywhere, for users' own installs too if the app allows those. */
export type Scope = 'one-server' | 'servers' | 'servers-and-users';

function optionOf(
  name: string,
  { type, description, required, range, choices, suggest }: Option,
): APIApplicationCommandBasicOption {
  const common = { name, description, required };
  switch (type) {
    case 'integer':
      return { ...common, type: ApplicationCommandOptionType.Integer, min_value: range?.min, max_value: range?.max };
    case 'flag':
      return { ...common, type: ApplicationCommandOptionType.Boolean };
    case 'person':
      return { ...common, type: ApplicationCommandOptionType.User };
    case 'file':
      return { ...common, type: ApplicationCommandOptionType.Attachment };
    case 'text': {
      const text = { ...common, type: ApplicationCommandOptionType.String } as const;
      if (choices) return { ...text, choices: choices.map((value) => ({ name: value, value })) };
      return suggest ? { ...text, max_length: MAX_TYPED, autocomplete: true } : { ...text, max_length: MAX_TYPED };
    }
  }
}

const optionsOf = (options: Options = {}) => Object.entries(options).map(([name, option]) => optionOf(name, option));

function contentsOf(command: Command): APIApplicationCommandOption[] {
  if (!('subcommands' in command)) return optionsOf(command.options);
  return Object.entries(command.subcommands).map(([name, { description, options }]) => ({
    type: ApplicationCommandOptionType.Subcommand,
    name,
    description,
    options: optionsOf(options),
  }));
}

function reachOf({ managersOnly }: Command, scope: Scope): Pick<Definition, 'contexts' | 'integration_types'> {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  if (scope === 'one-server') return {};
  const integration_types = scope === 'servers' ? [GuildInstall] : [GuildInstall, UserInstall];
  if (managersOnly) return { integration_types, contexts: [Guild] };
  return { integration_types, contexts: scope === 'servers' ? [Guild, BotDM] : [Guild, BotDM, PrivateChannel] };
}

export const definitionOf = (command: Command, scope: Scope): Definition => ({
  type: ApplicationCommandType.ChatInput,
  name: command.name,
  description: command.description,
  options: contentsOf(command),
  default_member_permissions: command.managersOnly ? String(PermissionFlagsBits.ManageGuild) : null,
  ...reachOf(command, scope),
});
