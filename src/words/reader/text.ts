import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { ListProblem } from './reading.ts';
import type { Report } from './report.ts';
import { INVISIBLE } from './shapes.ts';

const SAMPLE = 4096;
const OFFICE_SIGNATURES = ['PK\x03\x04', '\xd0\xcf\x11\xe0', '%PDF-', '{\\rtf'];
const BINARY_SIGNATURES = ['\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a', '\x1f\x8b', '\x7fELF', 'SQLite format 3\0'];
// A flash card may begin with a tag too, but only with one that styles text.
const DOCUMENT =
  /^\s*<(\?xml|!doctype|(html|head|meta|body|table)\b|(?!([biu]|em|strong|span|div|font|h\d)\b)\w.*<\/\w+>\s*$)/is;

/** The text of a file, with plain line ends and spaces, and nothing invisible. */
export function textOf(bytes: Uint8Array, codePage: string, report: Report): string | { problem: ListProblem } {
  const isSigned = (signature: string) => String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
  if (OFFICE_SIGNATURES.some(isSigned)) return { problem: 'office-file' };
  const encoding = isUtf8(bytes) ? 'utf-8' : codePage;
  const decoded = legacyHookDecode(bytes, encoding);
  // Random bytes are one tenth control codes. Text has a stray one or two, or the lone zeros of unmarked UTF-16.
  const controls = decoded.slice(0, SAMPLE).match(/[^\P{Cc}\s\0](?!\[)|\0\0/gu)?.length ?? 0;
  const isNoise = controls > Math.max(2, Math.min(decoded.length, SAMPLE) / 25);
  if (isNoise || BINARY_SIGNATURES.some(isSigned)) return { problem: 'binary' };
  if (encoding === codePage && !getBOMEncoding(bytes)) report.choose('code-page', codePage);

  const text = (/[^\r\n\t -~]/.test(decoded) ? tidy(decoded) : decoded).replace(/\r\n?/g, '\n');
  if (text.trim() === '') return { problem: 'empty' };
  return DOCUMENT.test(text) ? { problem: 'office-file' } : withoutFlags(text, report);
}

/** A spelling checker's file opens with a count, and follows its stems with flags: "otter/MS". */
function withoutFlags(text: string, report: Report): string {
  const flags = /^\d+\n/.test(text) ? /^([\p{L}'.-]+)\/[^\s/]+$/gmu : /^(\p{L}?\p{Ll}+)\/[A-Z]+$/gmu;
  return text.replace(flags, (flagged, stem: string) => {
    report.choose('flags', flagged);
    return stem;
  });
}

const tidy = (text: string): string =>
  text
    .replace(/[\v\f\x85\u2028\u2029]/g, '\n')
    .replace(INVISIBLE, '')
    .replace(/[^\S\r\n\t ]/g, ' ')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replaceAll('、', ',');
