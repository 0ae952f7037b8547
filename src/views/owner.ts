import { valuesOf, WORD_LENGTHS } from '../engine/letters.ts';
import { PROBE_LENGTHS } from '../engine/probe.ts';
import { DAILY_LENGTH } from '../play/daily.ts';
import type { Person } from '../play/turn.ts';
import type { Lexicon } from '../words/lexicon.ts';
import type { ListReading } from '../words/reader/read-list.ts';
import { MAX_UPLOAD_BYTES, type UploadProblem } from '../words/upload.ts';
import { buttonId, EVERYONE } from './buttons.ts';
import { LIST_PROBLEMS, skippedLine } from './list-reading.ts';
import { confirmation } from './prompts.ts';
import { type Message, privately } from './reply.ts';
import { asText, codeBlock, count, countdown, figure, lines, listed, small } from './text.ts';

const UNCHANGED = 'The word list here is as it was.';
const OPEN_GAMES_KEEP = small('Games that are open keep the words they began with.');

const hiddenCount = (lexicon: Lexicon): number =>
  lexicon.lengths().reduce((total, length) => total + lexicon.hidden(length).length, 0);

function gamesNotServed(lexicon: Lexicon): string | false {
  const lacking = (range = WORD_LENGTHS) => valuesOf(range).filter((length) => lexicon.hidden(length).length === 0);
  const gap = (game: string, range = WORD_LENGTHS) => {
    if (lexicon.lengths(range).length === 0) return game;
    return lacking(range).length > 0 && `${game} with ${listed(lacking(range), 'or')} letters`;
  };
  const gaps = [
    gap('probe', PROBE_LENGTHS),
    lacking().includes(DAILY_LENGTH) && 'the daily word',
    gap('hangman'),
  ].filter(Boolean);
  return gaps.length > 0 && `This list cannot serve: ${gaps.join('; ')}.`;
}

const skippedLines = ({ skipped }: ListReading): string[] => skipped.map((each) => `- ${skippedLine(each, asText)}`);

export function uploadAccepted(
  reading: ListReading & { ok: true },
  lexicon: Lexicon,
  droppedAdditions: number,
): Message {
  const taken = hiddenCount(lexicon);
  const blocked = reading.words.length - taken;
  const table = lexicon
    .lengths()
    .map((length) => `${String(length).padStart(2)} letters: ${figure(lexicon.hidden(length).length)}`);
  return privately(
    lines(
      `### ${count(taken, 'word')} taken`,
      'New games here hide only these. Ordinary words stay valid guesses.',
      codeBlock(table),
      ...skippedLines(reading),
      reading.duplicates > 0 && `- ${count(reading.duplicates, 'duplicate')} skipped`,
      blocked > 0 && `- ${figure(blocked)} skipped as blocked here; \`/words add\` unblocks one`,
      droppedAdditions > 0 && `The upload also replaces ${count(droppedAdditions, 'word')} from \`/words add\`.`,
      gamesNotServed(lexicon),
      OPEN_GAMES_KEEP,
    ),
  );
}

export const uploadUnusable = (reading: ListReading & { ok: false }): Message =>
  privately(lines(`That file ${LIST_PROBLEMS[reading.problem]} ${UNCHANGED}`, ...skippedLines(reading)));

const UPLOAD_PROBLEMS: Record<UploadProblem, string> = {
  'too-large': `That file is too large: the limit is ${MAX_UPLOAD_BYTES / 2 ** 20} MiB.`,
  'too-slow': 'That file took too long to download. Please try again.',
  unreachable: 'I could not get that file. Check it and try again.',
};

export const uploadFailed = (problem: UploadProblem): Message => privately(`${UPLOAD_PROBLEMS[problem]} ${UNCHANGED}`);

export const wordAdded = (word: string): Message =>
  privately(lines(`Added **${word}**: new games here can hide it, and accept it as a guess.`, OPEN_GAMES_KEEP));

export const wordBlocked = (word: string, lexicon: Lexicon): Message =>
  privately(
    lines(
      `Blocked **${word}**: new games here neither hide, hint nor accept it. \`/words add\` undoes this.`,
      lexicon.hidden(word.length).length === 0 && gamesNotServed(lexicon),
      OPEN_GAMES_KEEP,
    ),
  );

export const wordsReset = (lexicon: Lexicon): Message =>
  privately(
    lines(
      `The words are reset to the standard list of ${figure(hiddenCount(lexicon))}, with none added or blocked.`,
      OPEN_GAMES_KEEP,
    ),
  );

export const zoneLine = (zone: string, nextWordAt: number): string =>
  `Time zone: \`${zone}\`. The next daily word comes ${countdown(nextWordAt)}.`;

export function settingsMessage(zone: string, nextWordAt: number, lexicon: Lexicon): Message {
  const { uploadId, added, blocked } = lexicon.recipe;
  return privately(
    lines(
      '### Settings',
      zoneLine(zone, nextWordAt),
      `Words: ${figure(hiddenCount(lexicon))} can be hidden, from ${uploadId ? 'your upload' : 'the standard list'}, with ${figure(added.length)} added and ${figure(blocked.length)} blocked.`,
      small('To limit the channels or roles that can play, use Server Settings → Integrations.'),
    ),
  );
}

export function confirmStatsReset(player: Person | undefined): Message {
  const whose = player ? `**${asText(player.name)}**` : '**everyone**';
  const question = `Reset the scores, streaks and duel record of ${whose} here? This cannot be undone. Open games go on.`;
  return confirmation(question, buttonId('resetstats', player?.id ?? EVERYONE), 'Reset');
}

export const STATS_RESET = privately('The stats are reset.');
