import { isWon, type Round, scoreOf } from '../engine/round.ts';
import { isoDate } from '../play/calendar.ts';
import { finishedRounds, isOver, isPractice, isSecret, isShared, roundMovers } from '../play/formats.ts';
import type { Scene } from '../play/scene.ts';
import type { Started } from '../play/start.ts';
import type { Game } from '../store/games.ts';
import { buttonId } from './buttons.ts';
import { dailyEnding } from './daily.ts';
import { duelStatus } from './duel.ts';
import { endingText } from './ending.ts';
import { hangmanText, letterButtons } from './hangman-board.ts';
import { latestProbe, openProbeText, probeTable } from './probe-board.ts';
import { type Block, type Button, type Message, rowsOf } from './reply.ts';
import { count, dotted, figure, lines, nameOf, rawName, small, TITLES } from './text.ts';

const NOTES: Record<NonNullable<Started['note']>, string> = {
  'already-open': 'This game is already open, so here it is again. Another can start once it has ended.',
  'started-by-letter': 'You had no hangman game, so that letter started a new one.',
  'daily-played': "You have already played today's word.",
  'daily-abandoned': 'Your unfinished daily from an earlier day counts as given up.',
};

/** "Evil probe", "Hangman duel", "Daily probe". */
export function titleOf({ kind, format, setup }: Game): string {
  if (format === 'daily') return 'Daily probe';
  if (format === 'duel' || format === 'challenge') return `${TITLES[kind]} ${format}`;
  const name = setup.mode === 'neutral' ? TITLES[kind] : `${setup.mode === 'evil' ? 'Evil' : 'Ruthless'} ${kind}`;
  return format === 'shared' ? `${name} together` : name;
}

function heading({ game, names }: Scene): string {
  const owner = nameOf(names, game.ownerId);
  const whose = {
    solo: `Played by ${owner}`,
    shared: `Started by ${owner} · anyone here can move`,
    challenge: `Set by ${owner} · anyone else here can move`,
    daily: `${isoDate(game.day ?? 0)} · one attempt`,
    duel: 'Your side',
  }[game.format];
  const round = game.setup.rounds > 1 && `Round ${game.earlierRounds.length + 1} of ${game.setup.rounds}`;
  return lines(
    `### ${dotted(titleOf(game), round)}`,
    small(dotted(whose, isPractice(game) && 'practice, so not recorded')),
  );
}

/** Who made each move of the latest round; nobody is named in a game of one player. */
const moversOf = ({ game, names }: Scene): string[] => roundMovers(game).map((id) => rawName(names, id));

const wordsLeftLine = ({ wordsLeft }: Round): string | false =>
  wordsLeft !== undefined && `Words left: ${figure(wordsLeft)}`;

const reviewButton = (game: Game): Button => ({
  id: buttonId('review', game.id, finishedRounds(game).length - 1),
  label: 'Review',
});

function openBoard(scene: Scene): Block[] {
  const { game } = scene;
  const { round } = game;
  // In a match, a round's ending stays above the next round until that has a move.
  const justEnded = round.moves.length === 0 ? game.earlierRounds.at(-1) : undefined;
  const text = lines(
    heading(scene),
    round.kind === 'probe' ? openProbeText(round, moversOf(scene)) : hangmanText(round, moversOf(scene)),
    wordsLeftLine(round),
    round.kind === 'hangman' &&
      game.format === 'solo' &&
      round.moves.length === 0 &&
      small('Tap a letter. A miss costs a life, and so does a hint.'),
    round.hints > 0 && small(`${count(round.hints, 'hint')} used`),
    scene.duel && duelStatus(scene.duel, game),
  );
  const buttons: Button[] = [
    ...(round.kind === 'hangman' ? letterButtons(game.id, round) : []),
    { id: buttonId('ask', game.id), label: 'Guess', style: 'primary' },
    ...(game.format === 'solo' ? [{ id: buttonId('hint', game.id), label: 'Hint' }] : []),
    { id: buttonId('quit', game.id), label: 'Give up' },
    ...(justEnded ? [reviewButton(game)] : []),
  ];
  return [...(justEnded ? [lines(finder(scene), endingText(scene, justEnded))] : []), text, ...rowsOf(buttons)];
}

const finder = ({ game, names }: Scene): string | false =>
  isShared(game) && `${nameOf(names, game.movers.at(-1) ?? null)} found it.`;

function matchSummary(rounds: readonly Round[]): string | false {
  return (
    rounds.length > 1 &&
    small(`Words and scores: ${dotted(...rounds.map((round) => `${round.word} ${scoreOf(round)}`))}`)
  );
}

function finishedBoard(scene: Scene): Block[] {
  const { game } = scene;
  const { round } = game;
  const movers = moversOf(scene);
  const text = lines(
    heading(scene),
    round.kind === 'probe'
      ? lines(probeTable(round, movers), !round.gaveUp && latestProbe(round, movers))
      : hangmanText(round, movers),
    wordsLeftLine(round),
  );
  const ending = lines(
    endingText(scene, round),
    matchSummary(finishedRounds(game)),
    scene.daily && dailyEnding(scene.daily),
    scene.duel && duelStatus(scene.duel, game),
  );
  const row: Button[] = [
    ...(game.format === 'daily' ? [{ id: buttonId('share', game.id), label: 'Share', style: 'success' } as const] : []),
    { id: buttonId('again', game.id), label: isSecret(game) ? 'Play again solo' : 'Play again', style: 'primary' },
    ...(game.format === 'challenge' ? [] : [reviewButton(game)]),
  ];
  return [text, ending, { row }];
}

/** The one place that decides who sees a board. */
export function boardMessage(scene: Scene, note?: Started['note']): Message {
  const { game } = scene;
  const blocks = [...(note ? [NOTES[note]] : []), ...(isOver(game) ? finishedBoard(scene) : openBoard(scene))];
  const tone = !isOver(game) ? 'open' : isWon(game.round) ? 'won' : 'lost';
  if (isSecret(game)) return { blocks, tone, isPrivate: true };
  return { blocks, tone, isPrivate: false, shows: { gameId: game.id, turn: scene.turn } };
}
