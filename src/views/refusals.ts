import type { OptionFault, PlainRefusal, Refusal } from '../play/refusal.ts';
import { MAX_EDITS } from '../play/server-words.ts';
import { buttonId } from './buttons.ts';
import { type Block, type Message, privately } from './reply.ts';
import { asText, countdown, cut, figure, listed, shown } from './text.ts';

export const BAD_PROBE = 'Your probe word must be a word of 4 to 6 lower case letters.';
export const UNKNOWN_WORD = "I don't know that word.";

const SENTENCES: Record<PlainRefusal, string> = {
  'no-game': 'No game is open. Start one?',
  'no-such-game': 'No game is open of that kind. Start one?',
  'game-gone': 'That game is no longer stored. Start a new one?',
  'not-your-game': "That is someone else's game. Start your own?",
  'game-over': 'That game is over. Start a new one?',
  'bad-probe': BAD_PROBE,
  'bad-letter': 'Guess one letter from A to Z, or the whole word.',
  'bad-word': 'That must be one word of 2 to 10 letters, with no spaces, digits or signs.',
  'unknown-word': `${UNKNOWN_WORD} Check the spelling, or pick another.`,
  'setter-cannot-move': 'You set this word, so you cannot guess it. Watch the others, or end it with `/giveup`.',
  'hints-are-solo': 'Only solo games have hints. Daily, duel and shared games are played unaided.',
  'last-life': 'A hint costs a life, and this is your last life. Make your best guess.',
  'moved-on': 'The game has moved on since that hint, and this cost you nothing. Ask again with `/hint`.',
  'nothing-to-review': 'You have no finished game to review here. Start one?',
  'challenge-has-no-review': 'A challenge has no review, since its word need not be on my list.',
  'no-such-leaderboard':
    'There is no such leaderboard. Probe has 4 to 6 letters, the daily is probe with 5, and only hangman has ruthless.',
  'nobody-else-here': 'That takes other people, so use it in a server or a group chat.',
  'duel-with-self': 'You cannot duel yourself. Pick someone else as `opponent`.',
  'duel-with-bot': 'Bots do not duel. Pick a person as `opponent`.',
  'you-are-duelling': 'You are already in a duel. Finish it first: `/board game:duel` shows it.',
  'challenger-is-duelling': 'Your challenger is in another duel. Accept once they have finished it.',
  'not-your-invitation': 'Only the invited player can accept or decline, and only the challenger can withdraw.',
  'not-your-duel': "That is someone else's duel. Start your own with `/probe duel` or `/hangman duel`.",
  'rival-gone': 'That player has erased their data. Invite them afresh with `/probe duel` or `/hangman duel`.',
  'needs-manage-server': 'That needs the **Manage Server** permission. Ask someone who has it in your server.',
  'unknown-zone': "I don't know that time zone. Type a city and pick from the list, such as `Europe/Paris`.",
  'too-many-edits': `A server can add ${figure(MAX_EDITS)} words and block as many. For more, use \`/words upload\`.`,
  'all-blocked':
    'Every word in that file is blocked here, so the word list is as it was. `/words add` unblocks a word.',
  'unknown-command': "I don't know that command. `/help` lists the ones I do.",
  'unknown-button': "I don't know that button. `/board` shows your game as it stands.",
  busy: 'I am busy just now, and this cost you nothing. Please try again in a moment.',
  unavailable: 'I cannot reach my saved games just now. Please try again in a moment; `/board` shows where you stand.',
  bug: 'Sorry, something went wrong on my side, and I have logged it. `/board` shows where you stand.',
};

const CLOSED_INVITATIONS = {
  playing: 'That duel has already begun. `/board game:duel` shows your side.',
  finished: 'That duel is over. Start another with `/probe duel` or `/hangman duel`.',
  declined: 'That invitation was declined. Send a new one with `/probe duel` or `/hangman duel`.',
  withdrawn: 'That invitation was withdrawn. Send a new one with `/probe duel` or `/hangman duel`.',
  lapsed: 'That invitation has lapsed. Send a new one with `/probe duel` or `/hangman duel`.',
};

export const START_BUTTONS = [
  { id: buttonId('start', 'probe'), label: 'Start probe', style: 'primary' },
  { id: buttonId('start', 'hangman'), label: 'Start hangman', style: 'primary' },
] as const;

function optionSentence(name: string, fault: OptionFault): string {
  if (fault === 'unknown') return `That command has no option "${asText(cut(name, 32))}".`;
  if (fault === 'missing') return `That command needs a value for \`${name}\`.`;
  if (fault === 'not-a-flag') return `\`${name}\` must be true or false.`;
  if (fault === 'wrong-type') return `\`${name}\` cannot take that kind of value.`;
  if ('choices' in fault) return `\`${name}\` must be ${listed(fault.choices, 'or')}.`;
  return `\`${name}\` must be a whole number from ${fault.min} to ${fault.max}.`;
}

function blocksOf(refusal: Refusal): Block[] {
  switch (refusal.refusal) {
    case 'no-game':
    case 'no-such-game':
    case 'game-over':
      // The way back to an ending whose message never arrived.
      return [SENTENCES[refusal.refusal], { row: [...START_BUTTONS, { id: buttonId('last'), label: 'Last result' }] }];
    case 'game-gone':
    case 'not-your-game':
    case 'nothing-to-review':
      return [SENTENCES[refusal.refusal], { row: START_BUTTONS }];
    case 'bad-option':
      return [optionSentence(refusal.name, refusal.fault)];
    case 'already-tried':
      return [`You already tried **${shown(refusal.guess)}**.`];
    case 'wrong-length':
      return [`This hangman word has ${refusal.length} letters. Guess one letter, or a word of that length.`];
    case 'no-such-length': {
      const lack =
        refusal.wanted === undefined ? 'no word that suits this game' : `no word of ${refusal.wanted} letters`;
      const remedy =
        refusal.lengths.length > 0
          ? `It has words of ${listed(refusal.lengths)} letters.`
          : 'Someone with Manage Server can change it with `/words`.';
      return [`The word list here has ${lack}. ${remedy}`];
    }
    case 'cannot-give-up':
      return [
        `Only its starter, or someone with Manage Messages, can end a shared game. If nobody moves, anyone can ${countdown(refusal.idleAt)}.`,
      ];
    case 'channel-taken':
      return [
        `This channel already has a shared ${refusal.kind} game. Finish it (\`/board\` shows it), or use another channel.`,
      ];
    case 'invitation-pending':
      return [
        `You already have an invitation waiting. Withdraw it, or wait until it lapses ${countdown(refusal.lapsesAt)}.`,
        { row: [{ id: buttonId('withdraw', refusal.duelId), label: 'Withdraw' }] },
      ];
    case 'invitation-closed':
      return [CLOSED_INVITATIONS[refusal.status]];
    default:
      return [SENTENCES[refusal.refusal]];
  }
}

export const refusalMessage = (refusal: Refusal): Message => privately(...blocksOf(refusal));
