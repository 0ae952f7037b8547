import { expect, test } from 'vitest';
import { commands } from '../../commands/index.ts';
import { newId } from '../support/fake-discord.ts';
import { World } from '../support/world.ts';

const named = (world, wanted) => world.discord.commands.find(({ name }) => name === wanted);

test('it logs in with no privileged intent, and logs the invite link', async () => {
  const world = await World.start();
  expect(world.discord.gateway.identified).toEqual([{ shard: [0, 1], intents: 1 }]);
  expect(world.logged.join()).toMatch(/oauth2\/authorize\?client_id=\d+&scope=bot/);
  expect(named(world, 'guess')).toMatchObject({
    options: [{ type: 3, required: true }],
    contexts: [0, 1, 2],
    integration_types: [0, 1],
  });
});

test("commands are registered only when they differ, and an Activity's entry point is kept", async () => {
  const world = await World.start();
  world.discord.commands.push({ type: 4, name: 'launch', id: newId() });
  await world.restart();
  expect(world.discord.registrations).toBe(1);
  await world.restart({
    commands: commands.map((command) => (command.name === 'help' ? { ...command, description: 'New' } : command)),
  });
  expect([world.discord.registrations, named(world, 'help').description, named(world, 'launch').type]).toEqual([
    2,
    'New',
    4,
  ]);
});

test('an app with user installs switched off is registered for servers alone', async () => {
  const world = await World.start();
  world.discord.installTypes = { 0: {} };
  await world.restart();
  expect(named(world, 'probe')).toMatchObject({ contexts: [0, 1], integration_types: [0] });
});

test('DISCORD_GUILD_ID registers in that server', async () => {
  const guildId = newId();
  const world = await World.start({ settings: { guildId } });
  await world.restart();
  expect(world.discord.calls.filter((call) => call.startsWith('PUT'))).toEqual([
    expect.stringContaining(`/guilds/${guildId}/commands`),
  ]);
});
