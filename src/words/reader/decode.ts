export type Decoded = { text: string } | { problem: 'office-file' | 'binary' };

const SAMPLE_SIZE = 4096;
const OFFICE_SIGNATURES = ['PK\x03\x04', '\xd0\xcf\x11\xe0', '%PDF-', '{\\rtf'];
const BINARY_SIGNATURES = ['\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a', '\x1f\x8b', '\x7fELF', 'SQLite format 3\0'];
const MARKUP_START = /^<(\?xml|!doctype|html|head|meta|body|table)\b/i;

// Bytes 0x80 to 0x9f. Node 20 decodes "windows-1252" as Latin-1, which has control codes there.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const CONTINUATION_BYTE = `[\\xa0-\\xbf${WINDOWS_1252}]`;
const MISREAD_UTF8 = new RegExp(`(?:[ÂÃÅ]|â€)${CONTINUATION_BYTE}|ï»¿`, 'g');

const CONTROL = /[^\P{Cc}\t\n\v\f\r\x85]/gu;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes begin with Escape.
const COLOUR_CODE = /\x1b\[[\d;]{0,20}[mK]/g;

/** Gives the text of a file with ordinary spaces and nothing invisible. */
export function decode(bytes: Uint8Array): Decoded {
  const buffer = Buffer.from(bytes);
  const start = buffer.toString('latin1', 0, 16);
  if (OFFICE_SIGNATURES.some((signature) => start.startsWith(signature))) return { problem: 'office-file' };
  if (BINARY_SIGNATURES.some((signature) => start.startsWith(signature))) return { problem: 'binary' };

  const text = textOf(buffer);
  const tidied = /[^\r\n\t -~]/.test(text) ? tidy(text) : text;
  if (isBinary(text)) return { problem: 'binary' };
  return isMarkup(tidied.trim()) ? { problem: 'office-file' } : { text: tidied };
}

function textOf(bytes: Buffer): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return bytes.toString('latin1').replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
  }
}

/** Without a byte-order mark, Latin text in UTF-16 shows as a zero in every other byte. */
function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_SIZE);
  const zerosAt = (parity: number) => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) * 4 <= sample.length) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Exports leave a stray control code or two in text; random bytes are one tenth control codes. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_SIZE).replace(COLOUR_CODE, '');
  const controls = sample.match(CONTROL)?.length ?? 0;
  return controls > 2 && controls > sample.length / 25;
}

const isMarkup = (text: string): boolean =>
  MARKUP_START.test(text) || (text.startsWith('<') && /<\/[\w:]+>$/.test(text.slice(-40)));

/** Repairs UTF-8 that was once read as Windows-1252, as in "jalapeÃ±o". */
function repair(misread: string): string {
  const byteOf = (char: string) =>
    WINDOWS_1252.includes(char) ? 0x80 + WINDOWS_1252.indexOf(char) : char.charCodeAt(0);
  return Buffer.from([...misread].map(byteOf)).toString('utf8');
}

function tidy(text: string): string {
  return (
    text
      .replace(MISREAD_UTF8, repair)
      .replace(COLOUR_CODE, '')
      .replace(CONTROL, '')
      .replace(/[\p{Cf}\p{Noncharacter_Code_Point}]/gu, '')
      .replace(/[\v\f\x85\u2028\u2029]/g, '\n')
      .replace(/[^\S\r\n\t ]/g, ' ')
      .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
      .replaceAll('、', ',')
      // Normalising a long run of accents takes quadratic time.
      .replace(/\p{M}(?<=\p{M}{5})/gu, '')
  );
}
