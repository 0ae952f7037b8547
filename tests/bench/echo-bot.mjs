// The yardstick: discord.js answering every interaction with one fixed hangman board, with no rules and no database.
import { Client, Events, GatewayIntentBits, MessageFlags } from 'discord.js';

const keys = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((label) => ({
  type: 2,
  style: 2,
  label,
  custom_id: `letter:1300000000000000000:${label}`,
}));
const rows = Array.from({ length: 6 }, (_, row) => ({ type: 1, components: keys.slice(row * 5, row * 5 + 5) }));
const text = { type: 10, content: 'Word: `_ _ _ _ _ _ _`\n25 lives left' };
const board = { flags: MessageFlags.IsComponentsV2, components: [{ type: 17, components: [text, ...rows] }] };

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  allowedMentions: { parse: [] },
  rest: { api: process.env.DISCORD_API_URL },
});
client.on(Events.InteractionCreate, (interaction) => interaction[interaction.isButton() ? 'update' : 'reply'](board));
client.once(Events.ClientReady, () => console.log('"Ready"'));
await client.login(process.env.DISCORD_TOKEN);
