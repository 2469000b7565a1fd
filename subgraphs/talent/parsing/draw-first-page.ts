import { type Canvas, createCanvas, loadImage } from '@napi-rs/canvas';
import { imageSize } from 'image-size';
import { drawLines } from './draw-lines.ts';
import { type Failure, failureOf, Unreadable } from './failure.ts';
import { withPdf } from './formats/pdf/open.ts';
import { render } from './formats/pdf/pixels.ts';
import { type Format, inspectFile } from './inspect-file.ts';
import { LIMITS } from './limits.ts';
import { extract } from './parse-cv.ts';

export type Drawing = { ok: true; png: Uint8Array } | Failure;

const LONG_SIDE = 1600;

/** Draws a file's first page anew, so that nothing of the file but its look survives. */
export async function drawFirstPage(bytes: Uint8Array): Promise<Drawing> {
  const file = inspectFile(bytes);
  if (!file.ok) return file;

  try {
    const canvas = await (file.mimeType.startsWith('image/')
      ? drawPicture(bytes)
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

async function drawPicture(bytes: Uint8Array): Promise<Canvas> {
  const declared = imageSize(bytes);
  if (declared.width * declared.height > LIMITS.pixels) throw new Unreadable('too_many_pixels');

  const picture = await loadImage(bytes);
  const scale = Math.min(1, LONG_SIDE / Math.max(picture.width, picture.height));
  const canvas = createCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));

  canvas.getContext('2d').drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}
