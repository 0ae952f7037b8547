/** No text of the bot's has "qq", and no list of letters repeats one, so a match is always one of these words. */
const ENDINGS = [...'jkvwxyz'];
const WORDS = ENDINGS.flatMap((a) => ENDINGS.flatMap((b) => ENDINGS.map((c) => `qq${a}${b}${c}`)));

export const LETTERS = ['q', ...ENDINGS];
export const TO_HIDE = WORDS.filter((_, at) => at % 2 === 0);
export const TO_TYPE = WORDS.filter((_, at) => at % 2 === 1);

/** In any case, and spaced out too, as on a hangman board. */
export const wordsIn = (text) =>
  (text.match(/qq[j-z]{3}|q q( [j-z]){3}/gi) ?? []).map((word) => word.replaceAll(' ', '').toLowerCase());

export const loneLettersIn = (text) => text.match(new RegExp(`\\b[${LETTERS.join('')}]\\b`, 'gi')) ?? [];
