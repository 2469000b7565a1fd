import { expect, test } from '@jest/globals';
import { drawFirstPage } from './draw-first-page.ts';
import { officeFormats } from './fixtures/office.ts';
import { nurse } from './fixtures/people.ts';

const drawn = async (bytes) => Buffer.from((await drawFirstPage(bytes)).png);
const drawnText = (text) => drawn(Buffer.from(text));

test.each(Object.entries(officeFormats))(
  '%s is drawn with its text, and without what is hidden',
  async (_, build) => {
    const page = await drawn(build(nurse));

    expect(page.equals(await drawn(build({ ...nurse, name: 'Someone Else' })))).toBe(false);
    expect(page.equals(await drawn(build(nurse, 'Kubernetes')))).toBe(true);
  },
);

// Letters that no font has would all be the same box.
test.each([
  ['李明', '王芳'],
  ['김민', '박서'],
  ['علي', 'عمر'],
  ['דנה', 'רות'],
  ['Иван', 'Олег'],
])('%s and %s have letters of their own', async (one, other) => {
  expect((await drawnText(one)).equals(await drawnText(other))).toBe(false);
});

test('what lies beyond the first page is left out', async () => {
  for (const long of ['word '.repeat(5000), 'x'.repeat(50_000), 'line\n'.repeat(200)]) {
    expect((await drawnText(`${long} one`)).equals(await drawnText(`${long} two`))).toBe(true);
  }
});
