import { DAYS_KEPT } from '../games/formats.ts';
import type { Translator } from '../locale/translator.ts';
import type { BoardScene } from '../scenes/board.ts';
import type { HomeworkPart, HomeworkScene } from '../scenes/homework.ts';
import { buttonId } from './buttons.ts';
import type { Block, Button, View } from './message.ts';
import { privately, publicly } from './message.ts';
import { pager } from './pager.ts';
import { asText, bold, countdown, heading, lines, moment, small } from './text.ts';

/** How much text one page of entries to revise may hold, under a finished board. */
const PAGE_LENGTH = 1800;

export const homeworkTitle = (t: Translator, { list }: HomeworkScene): string =>
  heading(`📚 ${t('homework.title', { list: asText(list) })}`);

/** Discord shows each reader the same moment in their own zone. */
export const deadlineText = (t: Translator, dueAt: number, isOver: boolean): string =>
  t(isOver ? 'homework.closed' : 'homework.due', { moment: moment(dueAt), when: countdown(dueAt) });

/** Boards are private, so the bot cannot tell a pupil how they did until they ask. */
const resultRow = (t: Translator, id: string): Block => ({
  row: [{ id: buttonId('homework', id), label: t('button.my-result') }],
});

export function noticeView(scene: HomeworkScene): View {
  const { id, entries, dueAt, isOver } = scene;
  const draw = (t: Translator): Block[] => {
    const head = lines(homeworkTitle(t, scene), deadlineText(t, dueAt, isOver));
    if (isOver) return [head, resultRow(t, id)];
    return [
      lines(head, t('homework.how', { entries }), small(t('homework.who-sees', { days: DAYS_KEPT.homework }))),
      { row: [{ id: buttonId('homework', id), label: t('button.start-homework'), style: 'primary' }] },
    ];
  };
  return { ...publicly(draw, isOver ? 'plain' : 'open'), displays: id };
}

export const closingView = (scene: HomeworkScene): View =>
  publicly((t) => [
    lines(homeworkTitle(t, scene), t('homework.over', { finished: scene.finished, started: scene.started })),
    resultRow(t, scene.id),
  ]);

export const scoreView = (scene: HomeworkScene, known: number): View =>
  privately((t) => [lines(homeworkTitle(t, scene), t('homework.score', { known, entries: scene.entries }))]);

export const homeworkProgress = (t: Translator, { roundIndex, setup, homework, round }: BoardScene): string | false =>
  !round.ending &&
  (roundIndex < setup.rounds
    ? t('board.word', { round: roundIndex + 1, rounds: setup.rounds })
    : t('homework.again', { words: homework?.toGo ?? 1 }));

/** What the try that has just ended counts as. */
export function tryText(t: Translator, { homework }: BoardScene): string | undefined {
  if (!homework?.lastTry) return undefined;
  const { result, comesBack, misspelt } = homework.lastTry;
  const said = [
    result === 'known' && t('homework.known'),
    result === 'helped' && (misspelt ? t('homework.accent', { typed: asText(misspelt) }) : t('homework.helped')),
    comesBack && t('homework.comes-back'),
  ];
  return said.filter(Boolean).join(' ');
}

function revisionPages({ toRevise }: HomeworkPart): string[] {
  const pages: string[] = [];
  for (const { spelling, clue } of toRevise) {
    const line = `- ${bold(asText(spelling))}${clue ? `: ${asText(clue)}` : ''}`;
    const last = pages.at(-1);
    if (last !== undefined && last.length + line.length < PAGE_LENGTH) pages[pages.length - 1] = lines(last, line);
    else pages.push(line);
  }
  return pages;
}

export function homeworkFooter(t: Translator, { homework, round, setup, cutShort }: BoardScene): string | undefined {
  if (!homework) return undefined;
  if (!round.ending) {
    const ask = round.moves.length === 0 && t(round.clue ? 'homework.ask' : 'homework.no-clue');
    return lines(ask, small(deadlineText(t, homework.dueAt, false)));
  }
  const [page] = revisionPages(homework);
  const notReached = setup.rounds - homework.known - homework.toRevise.length;
  return lines(
    !cutShort && `## 🎓 ${t('homework.finished')}`,
    t('homework.score', { known: homework.known, entries: setup.rounds }),
    notReached > 0 && t('homework.not-reached', { words: notReached }),
    page && lines(t('homework.revise'), page),
  );
}

export const revisionButtons = (t: Translator, { id, homework }: BoardScene): Button[] =>
  homework && revisionPages(homework).length > 1
    ? [{ id: buttonId('revise', id, 1), label: t('button.more-to-revise') }]
    : [];

export function revisionView(gameId: string, homework: HomeworkPart, wanted: number): View {
  const pages = revisionPages(homework);
  const page = Math.min(wanted, pages.length - 1);
  return privately((t) => [
    lines(t('homework.revise'), pages[page]),
    ...pager(t, { page, pages: pages.length }, (each) => buttonId('revisepage', gameId, each)),
  ]);
}
