import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { drawLines } from './draw-lines.ts';
import { type Failure, failureOf, Unreadable } from './failure.ts';
import { picturePages } from './formats/ocr/picture-pages.ts';
import { withPdf } from './formats/pdf/open.ts';
import { render } from './formats/pdf/pixels.ts';
import { type Format, inspectFile } from './inspect-file.ts';
import { extract } from './parse-cv.ts';

export type Drawing = { ok: true; png: Uint8Array } | Failure;

const LONG_SIDE = 1600;

/** Draws a file's first page anew, so that nothing of the file but its look survives. */
export async function drawFirstPage(bytes: Uint8Array): Promise<Drawing> {
  const file = inspectFile(bytes);
  if (!file.ok) return file;

  try {
    const canvas = await (file.mimeType.startsWith('image/')
      ? drawPicture(file.format, bytes)
      : drawPage(file.format, bytes));
    return { ok: true, png: canvas.toBuffer('image/png') };
  } catch (error) {
    return failureOf(error);
  }
}

async function drawPage(format: Format, bytes: Uint8Array): Promise<Canvas> {
  if (format !== 'pdf') return drawLines((await extract(format, bytes, () => {})).lines, LONG_SIDE);

  return withPdf(
    bytes,
    'pictures',
    async (pdf) => (await render(await pdf.getPage(1), LONG_SIDE)).canvas,
  );
}

async function drawPicture(format: Format, bytes: Uint8Array): Promise<Canvas> {
  const picture = await picturePages(format, bytes)[0]?.();
  if (!picture) throw new Unreadable('cut_off');

  const scale = Math.min(1, LONG_SIDE / Math.max(picture.width, picture.height));
  const canvas = createCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));

  canvas.getContext('2d').drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}
