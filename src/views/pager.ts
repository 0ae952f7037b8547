import type { Block } from './reply.ts';
import { small } from './text.ts';

/** "Previous" and "Next", where there is more than one page. Pages count from 0. */
export function pager(page: number, pages: number, idOfPage: (page: number) => string): Block[] {
  if (pages < 2) return [];
  const row = [
    { id: idOfPage(page - 1), label: 'Previous', disabled: page === 0 },
    { id: idOfPage(page + 1), label: 'Next', disabled: page === pages - 1 },
  ];
  return [small(`Page ${page + 1} of ${pages}`), { row }];
}
