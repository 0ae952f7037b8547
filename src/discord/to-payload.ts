import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInContainer,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  MessageFlags,
  type RawFile,
  type RESTPostAPIWebhookWithTokenJSONBody,
  TextInputStyle,
} from 'discord.js';
import { type Block, type Button, MAX_TYPED, type Message, type Prompt, type Tone } from '../views/reply.ts';

export interface Payload {
  readonly body: RESTPostAPIWebhookWithTokenJSONBody;
  readonly files: RawFile[];
}

const ACCENTS: Record<Tone, number | undefined> = { open: 0xf5c243, won: 0x3ba55d, lost: 0xd9534f, plain: undefined };
const STYLES = { primary: ButtonStyle.Primary, success: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;

const rowOf = (buttons: readonly Button[]): APIActionRowComponent<APIButtonComponentWithCustomId> => ({
  type: ComponentType.ActionRow,
  components: buttons.map(({ id, label, style, disabled }) => ({
    type: ComponentType.Button,
    custom_id: id,
    label,
    style: style ? STYLES[style] : ButtonStyle.Secondary,
    disabled: disabled || undefined,
  })),
});

const textOf = (content: string): APIComponentInContainer => ({ type: ComponentType.TextDisplay, content });

function componentOf(block: Block, files: readonly RawFile[]): APIComponentInContainer | undefined {
  if (typeof block === 'string') return textOf(block);
  if ('row' in block) return rowOf(block.row);
  const { name } = 'chart' in block ? block.chart : block.file;
  const url = `attachment://${name}`;
  const isAttached = files.some((file) => file.name === name);
  if ('file' in block) return isAttached ? { type: ComponentType.File, file: { url } } : textOf(block.file.otherwise);
  return isAttached
    ? { type: ComponentType.MediaGallery, items: [{ media: { url }, description: block.chart.alt }] }
    : undefined;
}

/** Every message is made here. A chart or a file that is not among `files` is left out, and the text still answers. */
export function toPayload({ blocks, tone, isPrivate, ping }: Message, files: RawFile[] = []): Payload {
  const components = blocks.map((block) => componentOf(block, files)).filter((component) => component !== undefined);
  return {
    body: {
      flags: MessageFlags.IsComponentsV2 | (isPrivate ? MessageFlags.Ephemeral : 0),
      components: tone ? [{ type: ComponentType.Container, accent_color: ACCENTS[tone], components }] : components,
      allowed_mentions: { parse: [], users: ping ? [ping] : undefined },
      // An edit keeps the old files unless it lists the new ones, or none.
      attachments: files.map(({ name }, id) => ({ id: String(id), filename: name })),
    },
    files,
  };
}

export const toModal = ({ id, title, label, description }: Prompt): APIModalInteractionResponseCallbackData => ({
  custom_id: id,
  title,
  components: [
    {
      type: ComponentType.Label,
      label,
      description,
      component: {
        type: ComponentType.TextInput,
        custom_id: 'text',
        style: TextInputStyle.Short,
        max_length: MAX_TYPED,
      },
    },
  ],
});
