import { type Canvas, type Image, loadImage } from '@napi-rs/canvas';
import { imageSize } from 'image-size';
import { Unreadable } from '../../failure.ts';
import type { Format } from '../../inspect-file.ts';
import { LIMITS } from '../../limits.ts';
import { tiffPages } from './tiff.ts';

/** A function for each page that decodes it. Only a TIFF has more than one. */
export function picturePages(format: Format, bytes: Uint8Array): (() => Canvas | Promise<Image>)[] {
  if (format === 'tiff') return tiffPages(bytes);

  const { width, height } = imageSize(bytes);
  if (width * height > LIMITS.pixels) throw new Unreadable('too_many_pixels');
  if (!isWhole(Buffer.from(bytes), format)) throw new Unreadable('cut_off');
  return [() => loadImage(bytes)];
}

/** The decoder fills in what is missing, which would pass half a CV off as a whole one. */
function isWhole(bytes: Buffer, format: Format): boolean {
  if (format === 'png') return bytes.includes('IEND');
  if (format === 'webp') return bytes.length >= bytes.readUInt32LE(4) + 8;

  // A phone may put a video after the end of the picture, and a thumbnail before its start.
  let at = 2;
  while (at + 4 < bytes.length && bytes[at + 1] !== 0xda) at += 2 + bytes.readUInt16BE(at + 2);
  return bytes.includes(Buffer.from([0xff, 0xd9]), at);
}
