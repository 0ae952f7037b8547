import type { Clues } from '../engine/clues.ts';
import { valuesOf } from '../engine/letters.ts';
import { PROBE_LENGTHS } from '../engine/probe.ts';
import { canAffordHint, payForHint, type Round } from '../engine/round.ts';
import { findGame, type Game, saveGame } from '../store/games.ts';
import { findMember } from '../store/members.ts';
import type { CoachInput } from '../workers/jobs.ts';
import { isOver } from './formats.ts';
import { type Refusal, refuse } from './refusal.ts';
import type { Turn } from './turn.ts';
import { touch } from './which-game.ts';

/** Copies the clues field by field, so that neither the word nor evil's seed can reach the solver. */
function cluesOf(round: Round): Clues {
  const { length } = round;
  return round.kind === 'probe'
    ? { kind: 'probe', length, moves: round.moves }
    : { kind: 'hangman', length, moves: round.moves };
}

export async function questionForCoach(turn: Turn, game: Game, round: Round): Promise<CoachInput> {
  const lexicon = await turn.library.version(turn.tx, game.lexiconId);
  const lengths = round.kind === 'probe' ? valuesOf(PROBE_LENGTHS) : [round.length];
  // Joined a length at a time: merging the arrays first takes three times as long, and on the event loop.
  const texts = lengths.map((length) => lexicon.hidden(length).join('\n')).filter(Boolean);
  // A day's word may have left the list before this player began, and the review of their round still needs it.
  const dropped = game.format === 'daily' && round.word && !lexicon.canHide(round.word) ? [round.word] : [];
  const key = [lexicon.id, ...lengths, ...dropped].join();
  return { key, words: [...texts, ...dropped].join('\n'), clues: cluesOf(round) };
}

export function cannotHint(game: Game): Refusal | undefined {
  if (game.format !== 'solo') return refuse('hints-are-solo');
  return canAffordHint(game.round) ? undefined : refuse('last-life');
}

/** Charges for a hint that has been worked out for `asked`, unless the game has moved on since. */
export async function chargeForHint(turn: Turn, asked: Game): Promise<{ game: Game; wasFree: boolean } | Refusal> {
  const found = await findGame(turn.tx, asked.id);
  const movesIn = ({ earlierRounds, round }: Game) => `${earlierRounds.length}.${round.moves.length}`;
  if (!found || isOver(found) || movesIn(found) !== movesIn(asked)) return refuse('moved-on');
  const game = { ...found, round: payForHint(found.round) };
  await saveGame(turn.tx, game);
  await touch(turn, game);
  return { game, wasFree: game.round.hints === found.round.hints };
}

/** The game in which the player last finished a round. */
export async function lastGame(turn: Turn): Promise<Game | undefined> {
  const id = (await findMember(turn.tx, turn.me))?.lastGameId;
  return id ? findGame(turn.tx, id) : undefined;
}
