import { MAX_TRIES } from '../engine/probe.ts';
import { isWon, PROBE_FAILURE_COST, PROBE_HINT_COST, type Round, scoreOf, statusOf } from '../engine/round.ts';
import type { Scene } from '../play/scene.ts';
import type { Game } from '../store/games.ts';
import { define } from '../words/definitions.ts';
import { asText, averageLine, count, foundIn, lines, small, tries } from './text.ts';

function headline(round: Round, cutShort: Game['cutShort']): string {
  if (cutShort) return cutShort === 'forfeit' ? 'Time ran out.' : 'Your rival forfeited.';
  if (isWon(round)) return round.kind === 'probe' ? foundIn(round.moves.length) : 'You win!';
  if (statusOf(round) === 'lost') return 'Out of lives.';
  return round.gaveUp ? 'Given up.' : `That was ${MAX_TRIES} tries, so the round ends as given up.`;
}

export function reveal(word = ''): string {
  const definition = define(word);
  return lines(
    `The word was **${word}**.`,
    definition && `> *${definition.partOfSpeech}*: ${asText(definition.meaning)}`,
  );
}

/** How the score came about, wherever that is more than the tries or misses on the board. */
function scoreLine(round: Round): string | false {
  const score = `Score: ${scoreOf(round)}`;
  if (round.kind === 'hangman') {
    if (!isWon(round)) return `${score}, the lives it started with`;
    return `${score}, for misses${round.hints > 0 ? ' and hints' : ''}`;
  }
  const parts = [
    round.hints > 0 && `${round.hints * PROBE_HINT_COST} for ${count(round.hints, 'hint')}`,
    !isWon(round) && `${PROBE_FAILURE_COST} for giving up`,
  ].filter(Boolean);
  return parts.length > 0 && `${score} (${[tries(round.moves.length), ...parts].join(' + ')})`;
}

export function endingText({ game, tally }: Scene, round: Round): string {
  const score = tally && scoreLine(round);
  return lines(
    `**${headline(round, game.cutShort)}**`,
    reveal(round.word),
    tally && averageLine(tally),
    score && small(score),
  );
}
