import type { DayScene } from '../play/scene.ts';
import type { Card, NamedStandings, StatsFilter } from '../play/stats.ts';
import { ROUNDS_TO_QUALIFY, type Standing } from '../store/leaderboard.ts';
import type { Category, Totals } from '../store/results.ts';
import { buttonId } from './buttons.ts';
import { cardChart } from './charts/card-chart.ts';
import { dayStandings } from './daily.ts';
import { pager } from './pager.ts';
import { START_BUTTONS } from './refusals.ts';
import type { Block, Message } from './reply.ts';
import { asText, average, count, dotted, figure, lines, nameOf, small, TITLES } from './text.ts';

const PERIOD_NAMES = { all: undefined, month: 'last 30 days', week: 'last 7 days' };
const FOOTNOTE = small(`Lower is better. Players with under ${ROUNDS_TO_QUALIFY} rounds follow the rest.`);

const categoryName = ({ kind, mode }: Category): string => dotted(TITLES[kind], mode !== 'neutral' && mode);

const scopeName = ({ length, period = 'all' }: StatsFilter): string =>
  dotted(length !== undefined && `${length} letters`, PERIOD_NAMES[period]);

const details = ({ rounds, wins, minimum, maximum }: Totals): string =>
  dotted(count(rounds, 'round'), `${Math.round((100 * wins) / rounds)}% won`, `min ${minimum}`, `max ${maximum}`);

function rowText(row: Standing, { board, names, own }: NamedStandings): string {
  const name = `**${figure(row.rank)}. ${nameOf(names, row.userId)}**${row.userId === own?.userId ? ' ◂' : ''}`;
  return lines(
    dotted(name, board.mode === 'daily' && `streak ${row.streak}`, `average **${average(row)}**`),
    small(dotted(details(row), row.rounds < ROUNDS_TO_QUALIFY && 'provisional')),
  );
}

function standingsText(standings: NamedStandings): string {
  const { board, rows, own, players } = standings;
  const isOffPage = own && !rows.some((row) => row.userId === own.userId);
  return lines(
    `### ${dotted(categoryName(board), scopeName(board))}`,
    players === 0 && 'Nobody has finished a round yet.',
    ...rows.map((row) => rowText(row, standings)),
    isOffPage && lines(`\nYour standing among ${figure(players)}:`, rowText(own, standings)),
  );
}

function pageId({ board: { kind, mode, length, period } }: NamedStandings, page: number): string {
  return buttonId('stats', kind, mode, length ?? '', period, page);
}

const publicly = (blocks: Block[]): Message => ({ blocks, tone: 'plain', isPrivate: false });

export function overviewMessage(boards: readonly NamedStandings[]): Message {
  if (boards.every((board) => board.players === 0))
    return publicly([...boards.map(standingsText), { row: START_BUTTONS }]);
  const longer = boards.filter((standings) => standings.pages > 1);
  const row = longer.map((standings) => ({ id: pageId(standings, 0), label: `All of ${standings.board.kind}` }));
  return publicly([...boards.map(standingsText), FOOTNOTE, ...(row.length > 0 ? [{ row }] : [])]);
}

export function leaderboardMessage(standings: NamedStandings, today?: DayScene): Message {
  return publicly([
    standingsText(standings),
    today ? dayStandings(today) : FOOTNOTE,
    ...pager(standings.page, standings.pages, (page) => pageId(standings, page)),
  ]);
}

export function cardMessage({ name, filter, totals, scores, member, streak }: Card): Message {
  const { won = 0, drawn = 0, lost = 0 } = member?.duels ?? {};
  const [charted] = totals;
  const scope = dotted(filter.kind, filter.mode, scopeName(filter));
  const text = lines(
    `### ${asText(name)}`,
    scope && small(scope),
    !charted && 'No finished rounds on any leaderboard yet.',
    ...totals.map((each) => lines(`**${categoryName(each)}** · average **${average(each)}**`, small(details(each)))),
    member && member.streak.best > 0 && `Daily streak: ${streak} · best: ${member.streak.best}`,
    won + drawn + lost > 0 && `Duels: ${won} won, ${drawn} drawn, ${lost} lost`,
    member && member.teamWins > 0 && `Team wins: ${member.teamWins}`,
  );
  return publicly([text, { chart: cardChart(charted ? categoryName(charted) : 'Scores', scores) }]);
}
