import { expect, test } from '@jest/globals';
import { pdf, swatch } from '../../fixtures/pdfs.ts';
import { withPdf } from './open.ts';
import { paint } from './paint.ts';

async function widthsPainted(content) {
  const bytes = await pdf((page) => {
    const picture = page.openImage(swatch('navy'));
    picture.embed(page);
    page.page.xobjects.Scan = picture.obj;
    page.addContent(content);
  });
  const { fills } = await withPdf(bytes, 'text', async (file) => paint(await file.getPage(1)));
  return fills.map(({ left, right }) => Math.round(right - left));
}

test.each([
  ['by itself', 'q 500 0 0 700 0 0 cm /Scan Do Q'],
  ['after colours, as a browser prints it', 'q 500 0 0 700 0 0 cm 0 0 0 RG 0 0 0 rg /Scan Do Q'],
  ['as the last thing on the page', '500 0 0 700 0 0 cm /Scan Do'],
  ['inside a saved state of its own', 'q 500 0 0 700 0 0 cm q /Scan Do Q Q'],
  ['through a clip', 'q 500 0 0 700 0 0 cm 0 0 1 1 re W n /Scan Do Q'],
  ['before its transform is undone', '500 0 0 700 0 0 cm /Scan Do 0.002 0 0 0.001 0 0 cm'],
  ['after a move', 'q 1 0 0 1 20 20 cm 500 0 0 700 0 0 cm /Scan Do Q'],
])('a picture is noticed when it is drawn %s', async (_, content) => {
  expect(await widthsPainted(content)).toEqual([500]);
});

test('a large transform under which a line is drawn is no picture', async () => {
  expect(await widthsPainted('q 500 0 0 700 0 0 cm 0 0 m 1 1 l S Q')).toEqual([]);
});
