import { expect, test } from '@jest/globals';
import { unprintable } from '../../../kit/text/fonts.ts';
import { NAMES } from './fixtures/names.ts';
import { faultIn, fill } from './placeholders.ts';
import { renderLetter } from './render-letter.ts';
import { typeset } from './typeset.ts';

const linesOf = (text, width = 100) =>
  typeset(text, { width, weight: 400, measure: (run) => run.length }).map(({ runs }) =>
    runs.map((run) => run.text),
  );

test('a right-to-left line reads from the right, with its numbers and brackets intact', () => {
  expect(linesOf('راتب (EUR 500) ١٥')).toEqual([
    ['١', '٥', ' ', '(', 'EUR', ' ', '500', ')', ' ', 'راتب'],
  ]);
  expect(linesOf('Dear דנה כהן,')).toEqual([['Dear', ' ', 'כהן', ' ', 'דנה', ',']]);
});

test('a word is shaped whole, and a line without spaces still breaks', () => {
  expect(linesOf('क्षितिज श्रीवास्तव')).toEqual([['क्षितिज', ' ', 'श्रीवास्तव']]);

  for (const text of ['我们很高兴向您提供后端工程师的职位', 'a'.repeat(25)]) {
    const lines = linesOf(text, 6).map((runs) => runs.join(''));
    expect(lines.join('')).toBe(text);
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(6);
  }
});

test('a character that no font has is named, not printed as a box', () => {
  expect(unprintable('Nguyễn Дмитрий Ελένη محمد 王小明 김민준 สมชาย\r\n\t€ ₹')).toBeNull();
  expect(unprintable('Welcome \u{e000}\u0007')).toContain('\u{e000} (U+E000), \u0007 (U+0007).');
});

test.each([
  ['NotoEmoji', 'Welcome 🎉 👩🏽‍💻 🇩🇪'],
  ['Unifont', 'ꦲꦤꦕꦫꦏ ꕙꔤ 𐓏𐓘𐓻𐓘𐓻𐓟 㐂㒯'],
])('%s prints what the fonts for text lack', async (font, text) => {
  const letter = { companyName: text, today: '', before: text, terms: [], after: '' };
  expect((await renderLetter(letter)).toString('latin1')).toContain(font);
});

test.each(Object.entries(NAMES))('a name in %s is printed, in bold too', async (font, name) => {
  expect(unprintable(name)).toBeNull();

  const letter = { companyName: name, today: '', before: name, terms: [], after: '' };
  expect((await renderLetter(letter)).toString('latin1')).toMatch(new RegExp(`Noto\\w+${font}`));
});

test('each right-to-left script reads from the right', () => {
  for (const name of [NAMES.Thaana, NAMES.Syriac, NAMES.NKo]) {
    const [first, last] = name.split(' ');
    expect(linesOf(name)).toEqual([[last, ' ', first]]);
  }
  expect(linesOf('𞤀𞤣𞤥')).toEqual([['𞤥', '𞤣', '𞤀']]);
  expect(linesOf('𐴌𐴗𐴥𐴝 𐴱𐴲')).toEqual([['𐴱𐴲', ' ', '𐴝', '𐴗𐴥', '𐴌']]);
  expect(linesOf('🎉 שלום')).toEqual([['שלום', ' ', '🎉']]);
});

test('a template states the terms, and a name that looks like a placeholder stays text', () => {
  expect(faultIn('Dear {{candidate.name}}')).toContain('{{terms}}');
  expect(faultIn('{{salary}}\n{{terms}}')).toBe('{{salary}} is not a placeholder.');
  expect(faultIn('{{job.title}\n{{terms}}')).toBe('A placeholder is not closed.');

  const wording = { candidateName: '{{offer.salary}} $&', salary: 'EUR 1' };
  expect(fill('{{ candidate.name }}\n{{terms}}\nBye', wording)).toEqual([
    '{{offer.salary}} $&',
    'Bye',
  ]);
});
