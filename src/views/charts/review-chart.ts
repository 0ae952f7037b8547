import type { ReviewedMove } from '../../solver/coach.ts';
import type { Chart } from '../reply.ts';
import { figure } from '../text.ts';
import {
  COLOURS,
  dot,
  element,
  gridLine,
  LEFT,
  label,
  multiplesOf,
  picture,
  polyline,
  RIGHT,
  roundStep,
  scale,
  title,
} from './svg.ts';

const TOP = 150;
const BOTTOM = 470;
const ALT_MOVES = 20;

const ring = (cx: number, cy: number, r: number): string =>
  element('circle', { cx, cy, r, fill: 'none', stroke: COLOURS.text, 'stroke-width': 3 });
const dash = (x: number, y: number, r: number): string =>
  element('rect', { x: x - r * 1.5, y: y - 3, width: r * 3, height: 6, fill: COLOURS.blue });

// The three series differ in shape as well as colour.
const LEGEND = [
  dot(48, 101, 9, COLOURS.gold),
  label(66, 110, 'what happened', { 'text-anchor': 'start' }),
  ring(292, 101, 11),
  label(312, 110, 'your average', { 'text-anchor': 'start' }),
  dash(520, 101, 11),
  label(546, 110, 'best average', { 'text-anchor': 'start' }),
];

/** Words left after each move, on a scale of powers of ten, since a good move divides them. */
export function reviewChart(moves: readonly ReviewedMove[]): Chart {
  const left = [moves[0]?.wordsBefore ?? 1, ...moves.map((move) => move.wordsLeft)];
  const decades = Math.max(1, Math.log10(Math.max(...left)));
  const x = scale(0, moves.length, LEFT + 20, RIGHT - 20);
  const y = (words: number) => scale(0, decades, BOTTOM, TOP)(Math.log10(Math.max(1, words)));
  const radius = moves.length > 40 ? 3 : moves.length > 15 ? 6 : 9;
  const powers = multiplesOf(1, decades).map((power) => 10 ** power);
  const svg = picture(570, [
    title(58, 'Words left'),
    ...LEGEND,
    ...powers.map((words) => gridLine(y(words), words < 1000 ? String(words) : `${words / 1000}k`)),
    ...multiplesOf(roundStep(moves.length, 10), moves.length).map((at) =>
      label(x(at), BOTTOM + 44, at ? String(at) : 'start'),
    ),
    label((LEFT + RIGHT) / 2, BOTTOM + 80, 'move'),
    ...moves.map(
      (move, at) =>
        dash(x(at + 1), y(move.best.wordsExpected), radius + 2) + ring(x(at + 1), y(move.wordsExpected), radius + 3),
    ),
    polyline(
      left.map((words, at) => [x(at), y(words)]),
      COLOURS.gold,
    ),
    ...left.map((words, at) => dot(x(at), y(words), radius, COLOURS.gold)),
  ]);
  const steps = left.slice(0, ALT_MOVES).map(figure).join('; ');
  return {
    name: 'review.png',
    alt: `Words left at the start and after each move: ${steps}${left.length > ALT_MOVES ? '; and so on' : ''}.`,
    svg,
  };
}
