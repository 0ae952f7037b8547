import { scoreProbe } from '../engine/probe.ts';
import { PROBE_FAILURE_COST, PROBE_HINT_COST } from '../engine/round.ts';
import { countsLine } from './probe-board.ts';
import { START_BUTTONS } from './refusals.ts';
import type { Message } from './reply.ts';
import { codeBlock, lines } from './text.ts';

const PROBE = lines(
  '### Probe',
  'Find the hidden word by guessing words of 4 to 6 letters. Each guess gets two counts.',
  '- A **gold** is a right letter in the right place.',
  '- A **silver** is a right letter in the wrong place.',
  codeBlock([
    'hidden  P L A N T',
    'guess   T O A S T',
    '        - - G - G',
    '',
    'guess   A L T A R',
    '        S G S - -',
  ]),
  `TOAST gets "${countsLine(scoreProbe('plant', 'toast'))}": the word's one T is taken by a gold, so the other T counts for nothing.`,
  `ALTAR gets "${countsLine(scoreProbe('plant', 'altar'))}". You are told only the counts, not which letters earned them.`,
);

const HANGMAN = lines(
  '### Hangman',
  'Tap letters, or guess the whole word. Only a miss costs a life.',
  '### Evil and ruthless',
  'In **evil** mode I pick no word. I give whichever true answer keeps the most words possible, until you corner me. **Ruthless** hangman also looks ahead, to force the most misses.',
  '### Scores',
  `Lower is better. Probe scores your tries, plus ${PROBE_HINT_COST} a hint and ${PROBE_FAILURE_COST} for giving up. Hangman scores your misses and hints, or all your lives if you lose.`,
);

const COMMANDS = lines(
  '### Playing',
  '`/probe start`, `/hangman start`: a new game',
  '`/guess`: a letter goes to hangman, a word to probe',
  '`/board`, `/hint`, `/giveup`: see it, get advice, end it',
  '`/review`: your last game beside the best moves',
  "`/stats`: the leaderboard, or a player's card",
  '### With others',
  '`together` on either start: a shared game for the channel',
  '`/probe daily`: one word a day, one private attempt each',
  '`/probe duel`, `/hangman duel`: two players, one word',
  '`/probe challenge`, `/hangman challenge`: you set the word',
  '### Your data and your server',
  '`/privacy`: export or delete what I store about you',
  '`/words`, `/settings`: for those with Manage Server',
);

export const HELP: Message = {
  blocks: [PROBE, HANGMAN, COMMANDS, { row: START_BUTTONS }],
  tone: 'plain',
  isPrivate: true,
};
