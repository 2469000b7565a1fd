import { type Canvas, createCanvas } from '@napi-rs/canvas';
import UTIF, { type IFD } from 'utif';
import { Unreadable } from '../../failure.ts';
import { LIMITS } from '../../limits.ts';

const TAGS = {
  kind: 254,
  width: 256,
  height: 257,
  compression: 259,
  strips: 273,
  stripLengths: 279,
  dotsAcross: 282,
  dotsDown: 283,
  tiles: 324,
  tileLengths: 325,
};
const THUMBNAIL = 1;
/** None, fax groups 3 and 4, LZW, JPEG old and new, Deflate and PackBits. Any other would come out blank. */
const COMPRESSIONS = [1, 3, 4, 5, 6, 7, 8, 32_773];

function valuesOf(page: IFD, tag: keyof typeof TAGS): number[] {
  const values = page[`t${TAGS[tag]}`];
  return typeof values === 'object' ? [...values].map(Number) : [];
}

/** A function for each page that draws it, so that only one page is in memory at a time. */
export function tiffPages(bytes: Uint8Array): (() => Canvas)[] {
  const { buffer } = new Uint8Array(bytes);
  const pages = UTIF.decode(buffer).filter((page) => valuesOf(page, 'kind')[0] !== THUMBNAIL);
  if (pages.length === 0) throw new Unreadable('cut_off');

  for (const page of pages) check(page, bytes.length);
  return pages.map((page) => () => draw(buffer, { ...page }));
}

function check(page: IFD, fileLength: number): void {
  const [[width = 0], [height = 0]] = [valuesOf(page, 'width'), valuesOf(page, 'height')];
  const [compression = 1] = valuesOf(page, 'compression');
  const starts = [...valuesOf(page, 'strips'), ...valuesOf(page, 'tiles')];
  const lengths = [...valuesOf(page, 'stripLengths'), ...valuesOf(page, 'tileLengths')];

  if (width * height > LIMITS.pixels) throw new Unreadable('too_many_pixels');
  if (starts.length === 0 || starts.some((start, at) => start + (lengths[at] ?? 0) > fileLength))
    throw new Unreadable('cut_off');
  if (!COMPRESSIONS.includes(compression)) throw new Unreadable('unsupported_picture');
}

function draw(file: ArrayBuffer, page: IFD): Canvas {
  UTIF.decodeImage(file, page);
  const canvas = createCanvas(page.width, page.height);
  const context = canvas.getContext('2d');
  const pixels = context.createImageData(page.width, page.height);
  pixels.data.set(UTIF.toRGBA8(page));
  context.putImageData(pixels, 0, 0);

  // A fax has half as many dots down as across.
  const [[across = 1], [down = 1]] = [valuesOf(page, 'dotsAcross'), valuesOf(page, 'dotsDown')];
  if (Math.round(across / down) !== 2) return canvas;

  const stretched = createCanvas(page.width, 2 * page.height);
  stretched.getContext('2d').drawImage(canvas, 0, 0, stretched.width, stretched.height);
  return stretched;
}
