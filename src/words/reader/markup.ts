import { decodeHTMLStrict } from 'entities';

const TAG = /<\/?([a-z]\w{0,9})(?: [\w-]{1,30}=[^<>]{0,500})? ?\/?>/gi;
const BREAK = /^(br|hr|div|p|li|[uo]l|t[dr]|h\d)$/i;

/** Takes out the HTML that flash-card programs leave in a cell. A tag that is never closed is text: "the <b> tag". */
export function withoutMarkup(cell: string): string {
  if (!/[<&[]/.test(cell)) return cell;
  const closed = new Set(['</br>', '</hr>', '</img>', ...(cell.toLowerCase().match(/<\/\w{1,10}>/g) ?? [])]);
  const plain = cell.replace(TAG, (tag, name: string) =>
    closed.has(`</${name.toLowerCase()}>`) ? (BREAK.test(name) ? ' ' : '') : tag,
  );
  return decodeHTMLStrict(plain.replace(/\[sound:[^[\]]{1,200}\]/g, '')).trim();
}
