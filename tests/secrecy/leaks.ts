import { allParts, EPHEMERAL } from '../support/discord-rules.ts';
import { markdownOf } from '../support/person.ts';
import { loneLettersIn, wordsIn } from './words.ts';

export const isPublic = (message) => !(message.flags & EPHEMERAL);

/** Text, button ids and labels, alt text, and the names and contents of files. */
const everythingIn = ({ components, files }) =>
  [JSON.stringify(components), ...files.flatMap(({ name, data }) => [name, data])].join('\n');

export function leaksInPublic(message, ledger) {
  const text = markdownOf(message);
  const idParts = allParts(message.components).flatMap((part) => part.custom_id?.split(':') ?? []);
  return [
    ...wordsIn(everythingIn(message)).filter((word) => !ledger.mayBePublic(word)),
    ...new Set(idParts.filter((id) => ledger.isPrivateGame(id)).map((id) => `a button of the private game ${id}`)),
    ...(text.includes('Hangman duel') ? loneLettersIn(text) : []),
  ].map((leak) => `${leak} is public in:\n${text}`);
}

/** What one interaction gave away to its own player, or through the command that stands above a public answer. */
export function leaksInExchange({ interaction, original, callback, written }, ledger) {
  const player = interaction.member.user.id;
  const modal = callback?.data?.custom_id ? [JSON.stringify(callback.data)] : [];
  const told = [...written.filter((message) => !isPublic(message)).map(everythingIn), ...modal];
  const { options } = interaction.data;
  const shownOptions = options && original && isPublic(original) ? JSON.stringify(options) : '';
  return [
    ...told.flatMap((text) =>
      wordsIn(text).flatMap((word) => (ledger.mayBeToldTo(player, word) ? [] : `${word} was told too soon in ${text}`)),
    ),
    ...wordsIn(shownOptions).flatMap((word) => (ledger.mayBePublic(word) ? [] : `${word} is public as an option`)),
    ...(shownOptions.includes('"challenge"') ? ["a challenge's first answer is public"] : []),
  ];
}
