import { expect, test } from '@jest/globals';
import { createCanvas } from '@napi-rs/canvas';
import { findDoubts } from './doubts.ts';
import { layouts, pdf } from './fixtures/pdfs.ts';
import { factsOf, linesOf, mechanic, nurse } from './fixtures/people.ts';
import { factsIn, read } from './fixtures/read.ts';
import { printed, tiff } from './fixtures/scans.ts';

test('a scanned PDF with a dark sidebar reads like the original', async () => {
  const scan = (await printed(layouts['a dark sidebar on the left'](nurse))).toBuffer('image/png');
  const cv = await read(pdf((page) => page.image(scan, 0, 0, { width: 595 })));

  expect(factsIn(cv)).toEqual(factsOf(nurse));
  expect(cv.warnings.map(({ code }) => code)).toEqual(['ocr']);
});

test('a tilted, shadowed photo is read in its language, and its address goes to review', async () => {
  const page = await printed(layouts['dates on the right'](mechanic));
  const photo = createCanvas(page.width + 200, page.height + 200);
  const context = photo.getContext('2d');

  const shadow = context.createLinearGradient(0, 0, photo.width, 0);
  shadow.addColorStop(0, '#0000');
  shadow.addColorStop(1, '#0008');
  Object.assign(context, { fillStyle: '#654' }).fillRect(0, 0, photo.width, photo.height);
  context.rotate(0.03);
  context.drawImage(page, 130, 70);
  context.resetTransform();
  Object.assign(context, { fillStyle: shadow }).fillRect(0, 0, photo.width, photo.height);

  const cv = await read(photo.toBuffer('image/jpeg', 70));
  const { name, phone, jobs, schools } = factsOf(mechanic);

  expect(factsIn(cv)).toMatchObject({ name, phone, jobs, schools });
  expect(findDoubts(cv)).toContainEqual(
    expect.objectContaining({ field: 'email', reason: 'doubtful' }),
  );
});

test('every page of a TIFF is read', async () => {
  const lines = linesOf(nurse);
  const at = lines.indexOf('Education');
  const pages = [lines.slice(0, at), lines.slice(at)].map((part) =>
    printed(pdf((page) => page.text(part.join('\n')))),
  );
  const cv = await read(tiff(await Promise.all(pages)));

  expect(factsIn(cv)).toEqual(factsOf(nurse));
  expect(cv.pageStarts).toHaveLength(2);
});
