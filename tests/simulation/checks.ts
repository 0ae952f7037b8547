// Holds one answer to what the model expects of it.
import assert from 'node:assert/strict';
import { toModal, toPayload } from '../../src/discord/to-payload.ts';
import { messageComplaints, modalComplaints } from '../support/discord-rules.ts';

export const buttonsOf = ({ blocks }) => blocks.flatMap((block) => block.row ?? []);

/** Without markdown or the marker on the asker's own row; every line ends in a line break. */
export const textOf = (message) =>
  `${(message?.blocks ?? []).filter((block) => typeof block === 'string').join('\n')}\n`.replace(
    /[*`\\]| ◂|^(#+|-#) /gm,
    '',
  );

function checkMessage(message, { isPrivate, says, never = [], buttons = [], mayPing, verify }) {
  assert(message?.blocks, 'a message is missing');
  const text = textOf(message).toLowerCase();
  if (isPrivate !== undefined) assert.equal(message.isPrivate, isPrivate, `isPrivate should be ${isPrivate}`);
  for (const part of says.filter(Boolean)) assert(text.includes(part.toLowerCase()), `it should say "${part}"`);
  for (const part of never.filter(Boolean)) assert(!text.includes(part.toLowerCase()), `it should not say "${part}"`);
  const ids = buttonsOf(message).map(({ id }) => id);
  for (const id of buttons) assert(ids.includes(id), `it should have the button ${id}`);
  assert(!message.ping || message.ping === mayPing, 'it pings someone');
  verify?.(text, message);

  const names = message.blocks.flatMap((block) => (block.chart ?? block.file)?.name ?? []);
  const files = names.map((name) => ({ name, data: '' }));
  assert.deepEqual(messageComplaints(toPayload(message, files).body, names), []);
}

function checkNews(announcements, news) {
  assert.deepEqual(announcements.map(({ channelId }) => channelId).sort(), news.map(({ channel }) => channel).sort());
  for (const { channel, sentence } of news) {
    const told = announcements.find((each) => each.channelId === channel && textOf(each.message).includes(sentence));
    assert(told, `the channel should be told "${sentence}"`);
    checkMessage(told.message, { isPrivate: false, says: [] });
  }
}

export function checkAnswer({ input }, { outcome, reply, announcements }, expected) {
  assert.equal(outcome, expected.outcome, `the outcome should be ${expected.outcome}: ${expected.says ?? ''}`);
  checkNews(announcements, expected.news);
  if (outcome === 'repeat') return assert.equal(reply, undefined);
  if (expected.prompt) {
    assert.equal(reply.prompt?.id, expected.prompt);
    return assert.deepEqual(modalComplaints(toModal(reply.prompt)), []);
  }
  checkMessage(reply, expected);
  if (reply.inPlace && reply.isPrivate)
    assert.equal(input.source, 'private', 'it would be edited into a public message');
  if (expected.followUp) checkMessage(reply.followUp, expected.followUp);
  else assert.equal(reply.followUp, undefined);
}
