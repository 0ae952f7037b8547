import { describe, expect, test } from 'vitest';
import { MAX_ENTRIES } from '../../src/words/reader/reading.ts';
import { entriesOf, read } from '../support/read-list.ts';

const BIOLOGY = ['Cell wall = Stiff, and strong', 'osmosis = Water moves'];

test.each([
  'Term,Definition\r\nCell wall,"Stiff, and strong"\r\nosmosis,Water moves\r\n',
  'Biology,\n,\nTerm,Definition\nCell wall,"Stiff,\nand strong"\nosmosis,Water moves',
  'Biology: plants, and more\nClass,7b\nTerm,Definition\nCell wall,"Stiff, and strong"\nosmosis,Water moves',
  'Cell wall,Stiff, and strong\nosmosis,Water moves',
  '"Cell wall", "Stiff, and strong"\n"osmosis", "Water moves"',
  'sep=;\nTerm;Clue\nCell wall;Stiff, and strong\nosmosis;Water moves',
  'Cell wall;Stiff, and strong\nosmosis;Water moves',
  '#,Question,Answer\n1,"Stiff, and strong",Cell wall\n2,Water moves,osmosis',
  'Word,Level,Hint,Image\nCell wall,easy,"Stiff, and strong",a.jpg\nosmosis,hard,Water moves,b.jpg',
  '1,Cell wall,noun,"Stiff, and strong"\n2,osmosis,noun,Water moves',
  'Cell wall\tStiff, and strong\nosmosis\tWater moves',
  'Cell wall|Stiff, and strong\nosmosis|Water moves',
  '#separator:tab\n#html:true\n#tags column:3\n<b>Cell&nbsp;wall</b>\tStiff,<br>and&#32;strong\tbio\nosmosis\t<i>Water</i> moves[sound:a.mp3]\t',
  '#guid column:1\n#deck column:2\nx#Yq\tBio\tCell wall\t"<font color=""#f00"">Stiff,</font> and strong"\nabc\tBio\tosmosis\tWater moves',
  '<b>Cell wall</b>\tStiff, and strong\nosmosis\t<div>Water moves</div>',
  '| Term | Meaning |\n|---|---|\n| **Cell wall** | Stiff, and strong |\n| osmosis | Water moves |',
  'Cell wall    Stiff, and strong\nosmosis      Water moves',
  'Cell wall - Stiff, and strong\nosmosis - Water moves',
  '"Cell wall - Stiff, and strong"\nosmosis - Water moves',
  '"Cell wall" - Stiff, and strong\n"osmosis" - Water moves',
  'Name: ____\nBiology\n\n1. Cell wall - Stiff, and strong\n2. osmosis - Water moves',
  'Word: Cell wall\nClue: Stiff, and strong\n\nWord: osmosis\nClue: Water moves',
  'Cell wall: Stiff, and strong\nosmosis: Water moves',
  'Cell wall (Stiff, and strong)\nosmosis (Water moves)',
  'Plant Biology\nCell wall – Stiff, and strong\nosmosis (noun) = Water moves',
  'Week 3 terms\n\n1. Cell wall: Stiff, and strong\n2. osmosis: Water moves',
  '[{"word":"Cell wall","hint":"Stiff, and strong"},{"hint":"Water moves","word":"osmosis","id":2}]',
  '{"title":"Bio","cards":[{"front":"Cell wall","back":"Stiff, and strong"},{"front":"osmosis","back":"Water moves"}]}',
  '{"Cell wall":"Stiff,\\nand strong","osmosis":{"hint":"Water moves"}}',
  '[["term","clue"],["Cell wall","Stiff, and strong"],["osmosis","Water moves"]]',
  '- word: Cell wall\n  hint: "Stiff, and strong"\n  image: a.jpg\n- word: osmosis # hard\n  hint: >\n    Water\n    moves',
])('entries with clues in %j', (file) => expect(entriesOf(file)).toEqual(BIOLOGY));

test.each([
  ['new york\nlos angeles\nparis', ['los angeles', 'new york', 'paris']],
  ['New York\nParis\nRome', ['New York', 'Paris', 'Rome']],
  ['New York, Paris, Rome', ['New York', 'Paris', 'Rome']],
  ['Cities: New York, Paris, Rome', ['New York', 'Paris', 'Rome']],
  ['Cell wall,\nhost,a home', ['Cell wall', 'host = a home']],
  ['perro\tdog\nfrase\tphrase\ntermin\tdate', ['date = termin', 'dog = perro', 'phrase = frase']],
  ['osmosis,=water moves', ['osmosis = =water moves']],
  ['osmosis,water: it moves', ['osmosis = water: it moves']],
  ['Apple: red, round\nLemon: sour, yellow', ['Apple = red, round', 'Lemon = sour, yellow']],
  ['E. coli\n7-Eleven\nApollo 11\nU.S.A.\nJeopardy!', ['Apollo 11', 'E. coli', '7-Eleven', 'Jeopardy!', 'U.S.A.']],
  ["“rock  'n' roll”\nx-ray.", ["rock 'n' roll", 'x-ray']],
  ['Washington, D.C. - a capital\nParis - another', ['Paris = another', 'Washington, D.C. = a capital']],
  ['Star Wars: A New Hope - a film\nJaws - a shark', ['Jaws = a shark', 'Star Wars: A New Hope = a film']],
  ['Alien: Covenant,a film\nJaws,a shark\nUp,a house', ['Alien: Covenant = a film', 'Jaws = a shark', 'Up = a house']],
  ['hash\tthe # sign\nsharp\tC# or 1 < 2 > 0', ['hash = the # sign', 'sharp = C# or 1 < 2 > 0']],
  ['inch\t"a mark\nfoot\t"twelve" of them', ['foot = "twelve" of them', 'inch = "a mark']],
  ['cafe\u0301\tcr&egrave;me &amp; sugar', ['café = crème & sugar']],
  ['otter - swims\nheron\nbadger - digs - at night', ['badger = digs - at night', 'heron', 'otter = swims']],
  ['otter,swims\nheron,as follows:\nvole,', ['heron = as follows:', 'otter = swims', 'vole']],
  ['dictionary,book of words\nterm,part of a year', ['dictionary = book of words', 'term = part of a year']],
  [
    'Word - a unit of language\nList - things, in order\nNoun - a name',
    ['List = things, in order', 'Noun = a name', 'Word = a unit of language'],
  ],
  ['Word bank: apple, lemon\nWeek 2: melon, plum', ['apple', 'lemon', 'melon', 'plum']],
])('%j', (file, entries) => expect(entriesOf(file)).toEqual(entries));

test.each([
  ['es', 'Definición;Palabra', 'año'],
  ['fr', 'Définition;Mot', 'été'],
  ['de', 'Erklärung;Wort', 'Straße'],
  ['pt', 'Dica;Palavra', 'maçã'],
  ['nl', 'Betekenis;Woord', 'ijs'],
  ['pl', 'Podpowiedź;Słowo', 'żółć'],
  ['ru', 'Значение;Слово', 'твёрдый'],
  ['tr', 'İpucu;Sözcük', 'ışıklı iş'],
])('a header in %s', (code, header, entry) =>
  expect(entriesOf(`${header}\nabc;${entry}`, code)).toEqual([`${entry} = abc`]),
);

describe('limits', () => {
  test('an entry has 2 to 30 letters in 60 characters', () => {
    const reading = read(`${'ab '.repeat(15)}\n${'c'.repeat(31)}\nab${'1'.repeat(59)}\nR2\n1984\nme@home`, 'named');
    expect(reading.words).toEqual(['ab'.repeat(15)]);
    expect(reading.skipped.map(({ reason, count }) => `${count} ${reason}`)).toEqual([
      '2 too-long',
      '1 too-short',
      '2 not-letters',
    ]);
  });

  test('a clue is cut to 200 characters', () => {
    const reading = read(`otter\t${'x'.repeat(201)}\nheron\t${'y'.repeat(200)}`, 'named');
    expect(reading.preview.map(({ clue }) => clue)).toEqual([`${'x'.repeat(199)}…`, 'y'.repeat(200)]);
    expect(reading.choices).toContainEqual({ choice: 'clues-cut', count: 1, example: 'x'.repeat(40) });
  });

  test('a clue that a board could not show is kept, and reported', () => {
    const reading = read('hotel\tthe hotel\notter\tan otter swims\nheron\tHeron\nheron\ta bird', 'named');
    expect(reading.preview[0]).toEqual({ spelling: 'hotel', clue: 'the hotel' });
    expect(reading.choices).toContainEqual({ choice: 'clues-withheld', count: 1, example: 'hotel' });
  });

  test('a list has 5,000 entries', () => {
    const entry = (_, at) => `no ${String(at).replace(/\d/g, (digit) => 'abcdefghij'[digit])}`;
    const entries = Array.from({ length: MAX_ENTRIES + 1 }, entry);
    expect(read(entries.slice(1).join('\n'), 'named').words).toHaveLength(MAX_ENTRIES);
    expect(entriesOf(entries.join('\n'))).toBe('too-many-words');
  });
});

test.each([
  ['ru', ['кошка = cat', 'собака = dog']],
  ['en', ['cat = кошка', 'dog = собака']],
])('of two columns in two scripts, a list in %s plays its own', (code, entries) => {
  expect(entriesOf('dog\tсобака\ncat\tкошка', code)).toEqual(entries);
  expect(entriesOf('собака\tdog\nкошка\tcat', code)).toEqual(entries);
});
