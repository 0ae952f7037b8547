import type { Side } from '../engine/duel.ts';
import { isWon, scoreOf } from '../engine/round.ts';
import { SIDES } from '../play/duel-result.ts';
import { isOver } from '../play/formats.ts';
import type { DuelScene } from '../play/scene.ts';
import type { Game } from '../store/games.ts';
import { buttonId } from './buttons.ts';
import { COLUMN_WIDTH, clueRows } from './clue-rows.ts';
import { reveal } from './ending.ts';
import type { Block, Message } from './reply.ts';
import { asCode, codeBlock, count, countdown, lines, nameOf, rawName, small, TITLES, tries } from './text.ts';

const nameOfSide = ({ duel, names }: DuelScene, side: Side): string => nameOf(names, duel[side]);

function verdictLine(scene: DuelScene): string {
  const { verdict } = scene.duel;
  return verdict === 'challenger' || verdict === 'opponent'
    ? `**${nameOfSide(scene, verdict)} wins!**`
    : "**It's a draw.**";
}

/** A line for a duellist's own board. */
export function duelStatus(scene: DuelScene, game: Game): string {
  const { duel } = scene;
  if (duel.status === 'finished') return `The duel: ${verdictLine(scene)}`;
  const rival = nameOfSide(scene, duel.challenger === game.ownerId ? 'opponent' : 'challenger');
  return isOver(game)
    ? `Keep it quiet: ${rival} is still playing, and forfeits ${countdown(duel.dueAt)}.`
    : small(`Against ${rival}. An unfinished side forfeits ${countdown(duel.dueAt)}.`);
}

function outcomeOf(game: Game | undefined): string {
  if (!game || game.cutShort === 'forfeit') return 'forfeited';
  if (game.cutShort) return 'was still playing';
  const { round } = game;
  if (!isWon(round)) return `${round.gaveUp ? 'gave up' : 'did not solve it'}, and scores ${scoreOf(round)}`;
  return round.kind === 'probe'
    ? `solved it in ${tries(scoreOf(round))}`
    : `solved it with ${count(scoreOf(round), 'miss', 'misses')}`;
}

function comparison({ duel, names, sides }: DuelScene, withGuesses: boolean): string | false {
  const rows = clueRows([sides.challenger?.round, sides.opponent?.round], withGuesses);
  const header = SIDES.map((side) => asCode(rawName(names, duel[side]), COLUMN_WIDTH - 1).padEnd(COLUMN_WIDTH));
  return rows.length > 0 && codeBlock([`  # ${header.join('')}`, ...rows]);
}

function resultText(scene: DuelScene, withGuesses: boolean): string {
  const { challenger, opponent } = scene.sides;
  const word = (challenger ?? opponent)?.round.word;
  // A side that is gone when the duel is decided has forfeited. One that went later may have done anything.
  const told = SIDES.filter((side) => !withGuesses || scene.sides[side]);
  return lines(
    verdictLine(scene),
    ...told.map((side) => `${nameOfSide(scene, side)} ${outcomeOf(scene.sides[side])}.`),
    comparison(scene, withGuesses),
    word && reveal(word),
  );
}

function blocksOf(scene: DuelScene): [string, ...Block[]] {
  const { id, kind, status, dueAt, opponent } = scene.duel;
  const [challengerName, opponentName] = SIDES.map((side) => `**${nameOfSide(scene, side)}**`);
  switch (status) {
    case 'invited':
      return [
        lines(
          `<@${opponent}>, ${challengerName} invites you to a duel.`,
          `One word, two private boards: the ${kind === 'probe' ? 'fewer tries' : 'fewer misses'}, the better.`,
          small(`The invitation lapses ${countdown(dueAt)}.`),
        ),
        {
          row: [
            { id: buttonId('accept', id), label: 'Accept', style: 'success' },
            { id: buttonId('decline', id), label: 'Decline' },
            { id: buttonId('withdraw', id), label: 'Withdraw' },
          ],
        },
      ];
    case 'playing':
      return [
        lines(
          `${challengerName} against ${opponentName}: the duel is on.`,
          small(`An unfinished side forfeits ${countdown(dueAt)}.`),
        ),
        { row: [{ id: buttonId('side', id), label: 'Open my board', style: 'primary' }] },
      ];
    case 'finished':
      return [
        resultText(scene, false),
        {
          row: [
            { id: buttonId('rematch', id), label: 'Rematch', style: 'primary' },
            { id: buttonId('compare', id), label: 'Compare moves' },
          ],
        },
      ];
    case 'declined':
      return [`${opponentName} declined the invitation from ${challengerName}.`];
    default:
      return [
        `The invitation from ${challengerName} to ${opponentName} was ${status === 'lapsed' ? 'left to lapse' : status}.`,
      ];
  }
}

const headingOf = ({ duel }: DuelScene): string => `### ${TITLES[duel.kind]} duel`;

/** A duel as its channel sees it. The result shows what each guess scored, and never the guesses. */
export function duelMessage(scene: DuelScene): Message {
  const [text, ...buttons] = blocksOf(scene);
  const tone = scene.duel.status === 'finished' ? 'won' : buttons.length > 0 ? 'open' : 'plain';
  return { blocks: [lines(headingOf(scene), text), ...buttons], tone, isPrivate: false };
}

/** Both lines of play in full, for the two duellists alone. */
export const comparisonMessage = (scene: DuelScene): Message => ({
  blocks: [lines(headingOf(scene), resultText(scene, true))],
  tone: 'plain',
  isPrivate: true,
});
