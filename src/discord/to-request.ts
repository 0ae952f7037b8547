import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIUser,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  InteractionContextType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord.js';
import type { OptionValue } from '../dispatch/options.ts';
import type { Input, Request } from '../dispatch/request.ts';
import type { Person } from '../play/turn.ts';
import { uploadOf } from './download.ts';

export function holds(permissions: string | undefined, permission: bigint): boolean {
  return (BigInt(permissions ?? 0) & (permission | PermissionFlagsBits.Administrator)) !== 0n;
}

const personOf = (user: APIUser, nick?: string | null): Person => ({
  id: user.id,
  name: nick || user.global_name || user.username,
  isBot: user.bot === true,
});

/** The request that an interaction makes, or nothing if it is not one that a person can be answered for. */
export function toRequest(interaction: APIInteraction): Request | undefined {
  const { id, guild_id: guildId, member, context } = interaction;
  const user = member?.user ?? interaction.user;
  const channelId = interaction.channel?.id ?? interaction.channel_id;
  const input = inputOf(interaction);
  if (!user || !channelId || !input) return undefined;
  return {
    id,
    placeId: guildId ?? channelId,
    channelId,
    setting: guildId ? 'server' : context === InteractionContextType.BotDM ? 'alone' : 'group',
    player: personOf(user, member?.nick),
    managesServer: holds(member?.permissions, PermissionFlagsBits.ManageGuild),
    managesMessages: holds(member?.permissions, PermissionFlagsBits.ManageMessages),
    input,
  };
}

function inputOf(interaction: APIInteraction): Input | undefined {
  switch (interaction.type) {
    case InteractionType.MessageComponent:
    case InteractionType.ModalSubmit: {
      const { message, data } = interaction;
      const source = message && ((message.flags ?? 0) & MessageFlags.Ephemeral ? 'private' : 'public');
      return {
        type: 'button',
        id: data.custom_id,
        source,
        typed: 'components' in data ? typedIn(data.components) : undefined,
      };
    }
    case InteractionType.ApplicationCommand: {
      const { data } = interaction;
      if (data.type !== ApplicationCommandType.ChatInput) return { type: 'command', path: '', values: {} };
      const { path, options } = unwrap(data.name, data.options);
      const entries = options.map((option) => [option.name, optionValueOf(option, data.resolved)]);
      return { type: 'command', path, values: Object.fromEntries(entries) };
    }
    case InteractionType.ApplicationCommandAutocomplete: {
      const { path, options } = unwrap(interaction.data.name, interaction.data.options);
      const focused = options.find((option) => 'focused' in option && option.focused);
      return {
        type: 'suggest',
        path,
        option: focused?.name ?? '',
        typed: focused && 'value' in focused ? String(focused.value) : '',
      };
    }
    default:
      return undefined;
  }
}

type DataOption = APIApplicationCommandInteractionDataOption;

function unwrap(name: string, options: readonly DataOption[] = []): { path: string; options: readonly DataOption[] } {
  const [first] = options;
  if (first?.type !== ApplicationCommandOptionType.Subcommand) return { path: name, options };
  return { path: `${name} ${first.name}`, options: first.options ?? [] };
}

function optionValueOf(option: DataOption, resolved: APIInteractionDataResolved | undefined): OptionValue | undefined {
  if (option.type === ApplicationCommandOptionType.User) {
    const user = resolved?.users?.[option.value];
    return user && personOf(user, resolved?.members?.[option.value]?.nick);
  }
  if (option.type === ApplicationCommandOptionType.Attachment) {
    const attachment = resolved?.attachments?.[option.value];
    return attachment && uploadOf(attachment);
  }
  return 'value' in option ? option.value : undefined;
}

/** A prompt has one text input, inside a label. */
function typedIn([first]: readonly object[]): string | undefined {
  const input = first && 'component' in first ? (first.component as { value?: string }) : undefined;
  return input?.value;
}
