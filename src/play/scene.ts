import { scoreOf } from '../engine/round.ts';
import { streakOn, type Tally, tallyOf } from '../engine/tally.ts';
import { type DailyStandings, dailyStandings } from '../store/dailies.ts';
import { type Duel, findDuel } from '../store/duels.ts';
import type { Game } from '../store/games.ts';
import { findMember, type Names, namesOf } from '../store/members.ts';
import { lifetimeTally } from '../store/results.ts';
import { categoryOf } from './advance.ts';
import { nextDayAt } from './calendar.ts';
import { todayOf } from './daily.ts';
import { type Sides, sidesOf } from './duel-result.ts';
import { finishedRounds, isOver, isShared } from './formats.ts';
import type { Turn } from './turn.ts';

const DAILY_LEADERS = 5;

export interface DayScene extends DailyStandings {
  readonly day: number;
  readonly names: Names;
  readonly nextWordAt: number;
}

export interface DuelScene {
  readonly duel: Duel;
  readonly sides: Sides;
  readonly names: Names;
}

/** All that a board shows, fetched so that drawing it needs no database. */
export interface Scene {
  readonly game: Game;
  readonly turn: number;
  readonly names: Names;
  readonly tally?: Tally;
  readonly daily?: DayScene & { readonly streak: number; readonly bestStreak: number };
  readonly duel?: DuelScene;
}

export async function sceneOf(turn: Turn, game: Game): Promise<Scene> {
  const names = isShared(game)
    ? await namesOf(turn.tx, game.placeId, [game.ownerId, ...game.movers])
    : new Map([[turn.player.id, turn.player.name]]);
  const duel = game.duelId === null ? undefined : await findDuel(turn.tx, game.duelId);
  return {
    game,
    names,
    turn: turn.place.turn,
    tally: await tallyFor(turn, game),
    daily: game.day !== null && isOver(game) ? await dailyFor(turn, game.day) : undefined,
    duel: duel && (await duelSceneOf(turn, duel)),
  };
}

async function tallyFor(turn: Turn, game: Game): Promise<Tally | undefined> {
  const category = categoryOf(game);
  const rounds = finishedRounds(game);
  if (!category || rounds.length === 0) return undefined;
  return game.setup.rounds > 1 ? tallyOf(rounds.map(scoreOf)) : lifetimeTally(turn.tx, { ...turn.me, ...category });
}

async function dailyFor(turn: Turn, day: number): Promise<Scene['daily']> {
  const streak = (await findMember(turn.tx, turn.me))?.streak;
  const current = streak ? streakOn(todayOf(turn), streak) : 0;
  return { ...(await daySceneOf(turn, day)), streak: current, bestStreak: streak?.best ?? 0 };
}

export async function daySceneOf(turn: Turn, day: number): Promise<DayScene> {
  const standings = await dailyStandings(turn.tx, turn.placeId, day, DAILY_LEADERS);
  const leaders = standings.best.map((row) => row.userId);
  const names = await namesOf(turn.tx, turn.placeId, leaders);
  return { ...standings, day, names, nextWordAt: nextDayAt(turn.now, turn.place.timeZone) };
}

export async function duelSceneOf(turn: Turn, duel: Duel): Promise<DuelScene> {
  const names = await namesOf(turn.tx, duel.placeId, [duel.challenger, duel.opponent]);
  return { duel, names, sides: await sidesOf(turn, duel) };
}
