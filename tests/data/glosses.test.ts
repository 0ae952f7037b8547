import { expect, it } from 'vitest';
import { shortDefinition } from '../../data/build/glosses.ts';

const long = 'a large and very heavy animal of the open plains of several warm countries';

it.each([
  ['drops examples', 'a light informal meal; "we had a snack"', 'a light informal meal'],
  ['drops a final full stop', 'a container for pens, pencils, etc.', 'a container for pens, pencils'],
  ['keeps the clause after a bare synonym', 'not normal; unusual; odd', 'not normal; unusual'],
  ['skips a note on usage', 'primarily spatial sense; of great extent', 'of great extent'],
  ['keeps a semicolon inside brackets', 'a small round fruit (red; black)', 'a small round fruit (red; black)'],
  ['drops brackets before it cuts', `${long} (found mostly in zoos and parks nowadays)`, long],
  ['cuts before a clause', `${long} that feeds on grass and leaves in the early morning`, long],
  ['gives up where there is no clean cut', 'word '.repeat(30), undefined],
])('%s', (_behaviour, gloss, expected) => {
  expect(shortDefinition(gloss)).toBe(expected);
});
