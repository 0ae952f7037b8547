import type { Round } from '../engine/round.ts';
import type { ReviewedMove } from '../solver/coach.ts';
import type { Game } from '../store/games.ts';
import { titleOf } from './board.ts';
import { buttonId } from './buttons.ts';
import { reviewChart } from './charts/review-chart.ts';
import { pager } from './pager.ts';
import { type Message, privately } from './reply.ts';
import { count, dotted, figure, lines, listed, shown, small } from './text.ts';

const MOVES_A_PAGE = 8;
/** Averages this close count as equal, for skill and for luck. */
const MARGIN = 1.1;

const isSkilful = (move: ReviewedMove): boolean => move.wordsExpected <= move.best.wordsExpected * MARGIN;
const isLucky = (move: ReviewedMove): boolean => move.wordsLeft * MARGIN < move.wordsExpected;
const isUnlucky = (move: ReviewedMove): boolean => move.wordsLeft > move.wordsExpected * MARGIN;

function summary(moves: readonly ReviewedMove[], round: Round): string {
  // With one word left there is nothing to narrow down, so no skill or luck to speak of.
  const choices = moves.filter((move) => move.wordsBefore > 1);
  if (choices.length === 0) return 'Only one word was ever possible.';
  const [lucky, unlucky] = [isLucky, isUnlucky].map((test) => choices.filter(test).length);
  return lines(
    `**Skill**: ${choices.filter(isSkilful).length} of ${count(choices.length, 'move')} narrowed the words about as well as the best.`,
    `**Luck**: ${count(lucky ?? 0, 'clue')} left fewer words than average, and ${unlucky} left more.`,
    round.mode !== 'neutral' &&
      small(
        "Against an opponent that dodges, bad luck is its doing. These counts cover the whole list, so they can exceed the board's.",
      ),
  );
}

function comparison({ guess, wordsBefore, wordsExpected, best }: ReviewedMove): string {
  const leaves = `It leaves ${figure(wordsExpected)} on average`;
  if (wordsBefore === 1) return `${leaves}, as the best move must: only one word still fitted.`;
  if (best.guess === guess) return `${leaves}, as few as the best move.`;
  return `${leaves}; the best move, **${shown(best.guess)}**, leaves ${figure(best.wordsExpected)}.`;
}

function moveText(move: ReviewedMove, at: number, round: Round): string {
  const luck = isLucky(move) ? 'lucky' : isUnlucky(move) && 'unlucky';
  return lines(
    dotted(`**${at + 1}. ${shown(move.guess)}**`, `Words left: ${figure(move.wordsLeft)}`, luck),
    comparison(move),
    round.mode !== 'neutral' && move.wordsLeft > 1 && small(`It dodged into words such as ${listed(move.examples)}.`),
  );
}

export interface Review {
  readonly game: Game;
  readonly roundIndex: number;
  readonly round: Round;
  readonly moves: readonly ReviewedMove[];
}

export function reviewMessage({ game, roundIndex, round, moves }: Review, wantedPage: number): Message {
  const [first] = moves;
  if (!first)
    return privately(
      `That round ended before its first move, so there is nothing to review. The word was **${round.word}**.`,
    );
  const pages = Math.ceil(moves.length / MOVES_A_PAGE);
  const page = Math.min(wantedPage, pages - 1);
  const heading = lines(
    `### ${dotted('Review', titleOf(game), game.setup.rounds > 1 && `Round ${roundIndex + 1}`)}`,
    `The word was **${round.word}**, one of ${figure(first.wordsBefore)} at the start.`,
    summary(moves, round),
  );
  const onPage = moves
    .map((move, at) => moveText(move, at, round))
    .slice(page * MOVES_A_PAGE, (page + 1) * MOVES_A_PAGE);
  const blocks = [
    heading,
    { chart: reviewChart(moves) },
    ...onPage,
    ...pager(page, pages, (to) => buttonId('reviewpage', game.id, roundIndex, to)),
  ];
  return { blocks, tone: 'plain', isPrivate: true };
}
