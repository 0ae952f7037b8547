// Holds homework to its rules, and works out each pupil's results from their board alone.
import assert from 'node:assert/strict';
import { DAY } from '../../src/durations.ts';
import { hasEnded, isWon } from './rules.ts';
import { isOverdue, isUnderWay } from './stored.ts';

const MOST_TRIES = 3;

/** An entry with no clue is known if it is won, so only the stored result can tell what such a win was. */
function resultsAllowedFor(round) {
  if (!isWon(round)) return ['missed'];
  const isRecalled = round.moves.length === 1 && round.moves[0].guess === round.word && !round.misspelt;
  return isRecalled ? ['known'] : ['helped', 'known'];
}

function checkPupil(pupil, { rounds, isOpen, cutShort }, { details: { words } }) {
  const done = (cutShort ? rounds.slice(0, -1) : rounds).filter(hasEnded);
  const firsts = rounds.slice(0, words.length).map(({ word }) => word);
  assert(
    firsts.every((word) => words.includes(word)) && new Set(firsts).size === firsts.length,
    'a word came back early',
  );
  const results = JSON.parse(pupil.results ?? '[]');
  assert.equal(results.length, Math.min(done.length, words.length), "the number of a pupil's results");
  for (const { entry, firstTry, tries } of results) {
    const comings = rounds.filter(({ word }) => word === words[entry]);
    const last = comings.at(-1);
    assert(resultsAllowedFor(comings[0]).includes(firstTry), `a first try was called ${firstTry}`);
    assert.equal(tries, comings.filter((round) => done.includes(round)).length, "an entry's tries");
    assert(comings.length <= (firstTry === 'known' ? 1 : MOST_TRIES), 'a word came too often');
    if (isOpen || cutShort || tries === MOST_TRIES) continue;
    assert(isWon(last) && (firstTry === 'known' || tries > 1), 'a word that was not known did not come back');
  }
  const known = results.filter(({ firstTry }) => firstTry === 'known').length;
  const isFinished = !isOpen && !cutShort;
  assert.deepEqual([pupil.points, pupil.words_done, pupil.is_finished], [known, results.length, Number(isFinished)]);
  if (isFinished) assert.equal(results.length, words.length, 'a pupil missed a word');
  const states = { 'came back': rounds.length > words.length, finished: isFinished, 'cut short': cutShort };
  return [...results.map(({ firstTry }) => firstTry), ...Object.keys(states).filter((state) => states[state])];
}

function checkClock({ request, now }, homework, old) {
  if (!old) return assert.equal(homework.due_at, now + (request.input.values.days ?? 7) * DAY);
  assert.deepEqual(homework.details, old.details, "homework's words changed");
  if (homework.status !== old.status) assert(isOverdue(old, now) && homework.status === 'finished', 'it closed early');
  if (homework.due_at !== old.due_at)
    assert(
      request?.input.path === 'homework end' && request.managesServer && homework.due_at === now,
      'a deadline moved',
    );
}

/** Returns the homework that the step closed, and the names of the cases that it has seen. */
export function checkHomework(step) {
  const { before, after, now } = step;
  const channels = [...after.homework.values()].filter(isUnderWay).map(({ channel_id }) => channel_id);
  assert.equal(new Set(channels).size, channels.length, 'a channel has two lots of homework');
  const [closed, seen] = [[], []];
  for (const homework of after.homework.values()) {
    const old = before.homework.get(homework.id);
    checkClock(step, homework, old);
    if (old && !isUnderWay(old)) continue;
    if (!isUnderWay(homework)) closed.push(homework);
    for (const pupil of homework.entrants) {
      if (pupil.user_id === null) {
        assert.deepEqual(JSON.parse(pupil.results ?? '[]'), [], 'an erased pupil has results');
        continue;
      }
      const board = after.games.get(`${homework.id}-${pupil.seat}`);
      assert(!board.isOpen || isUnderWay(homework), 'a board is open after the homework');
      assert(!board.cutShort || homework.due_at <= now, 'a board was cut short early');
      seen.push(...checkPupil(pupil, board, homework));
    }
  }
  return { closed, seen: [...seen, ...closed.map(() => 'closed')].map((name) => `homework: ${name}`) };
}
