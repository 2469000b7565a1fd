import type { Extraction } from '../../document.ts';
import { Unreadable } from '../../failure.ts';
import type { Format } from '../../inspect-file.ts';
import { readingOrder } from '../../layout/reading-order.ts';
import { LIMITS } from '../../limits.ts';
import { picturePages } from './picture-pages.ts';
import { recognise, type Recognised } from './recognise.ts';

/** A scan or a photo. */
export async function readPicture(
  format: Format,
  bytes: Uint8Array,
  onScan: () => void,
): Promise<Extraction> {
  const pages = picturePages(format, bytes);
  if (pages.length > LIMITS.scannedPages) throw new Unreadable('too_many_pages');

  const read: Recognised[] = [];
  for (const decode of pages) {
    onScan();
    read.push(await recognise(await decode()));
  }

  return {
    lines: readingOrder(read.map(({ fragments }) => fragments)),
    hiddenCharacters: 0,
    ocr: { pages: [...read.keys()], unsureWords: read.flatMap(({ unsureWords }) => unsureWords) },
  };
}
