import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Extraction } from '../../document.ts';
import { Unreadable } from '../../failure.ts';
import { readingOrder } from '../../layout/reading-order.ts';
import type { Fragment } from '../../layout/rows.ts';
import { LIMITS } from '../../limits.ts';
import { isPlain } from '../../words/vocabulary.ts';
import { LONG_SIDE } from '../ocr/prepare.ts';
import type { Recognised } from '../ocr/recognise.ts';
import { countLetters, UNKNOWN_COLOUR } from '../visibility.ts';
import { toFragments } from './fragments.ts';
import { type Link, readLinks, withLinks } from './links.ts';
import { withPdf } from './open.ts';
import { type Fill, paint } from './paint.ts';
import { render, unseenGlyphs } from './pixels.ts';
import type { Glyph } from './text-state.ts';
import { screenGlyphs } from './visible-glyphs.ts';

type Page = {
  glyphs: Glyph[];
  hidden: Set<Glyph>;
  suspect: Glyph[];
  links: Link[];
  needsOcr: boolean;
  recognised?: Recognised;
};

// Fewer are a scanner's stamp.
const FEWEST_LETTERS = 60;

export async function readPdf(bytes: Uint8Array, onScan: () => void): Promise<Extraction> {
  // pdf.js rebuilds what it can of a cut-off file, which would pass half a CV off as a whole one.
  if (!Buffer.from(bytes.subarray(-16_384)).includes('%%EOF')) throw new Unreadable('cut_off');

  const pages = await withPdf(bytes, 'text', readPages);

  // Many scans behind a CV that has text are its certificates, and no reason to refuse it.
  if (pages.filter((page) => page.needsOcr).length > LIMITS.scannedPages) {
    if (pages[0]?.needsOcr) throw new Unreadable('too_many_pages');
    for (const page of pages) page.needsOcr = false;
  }
  if (pages.some((page) => page.needsOcr || page.suspect.length > 0)) {
    await withPdf(bytes, 'pictures', (pdf) => lookAtPages(pdf, pages, onScan));
  }

  const scanned = pages.flatMap((page, index) => (page.recognised?.fragments[0] ? index : []));
  const unsureWords = pages.flatMap((page) => page.recognised?.unsureWords ?? []);
  return {
    lines: readingOrder(pages.map(fragmentsOf)),
    hiddenCharacters: countLetters(
      textIn(pages.flatMap((page) => (page.recognised ? [] : [...page.hidden]))),
    ),
    ocr: scanned.length > 0 ? { pages: scanned, unsureWords } : undefined,
  };
}

const textIn = (glyphs: Glyph[]) => glyphs.reduce((text, glyph) => text + glyph.text, '');

/** How many glyphs stand in words that the font gives no characters for. Icons stand alone. */
function unnamedIn(text: string): number {
  if (isPlain(text)) return 0;
  return (
    text.match(/(?<=\p{L})(?:(?![\uf000-\uf8ff])[\p{Co}\p{Cc}\ufffd]){2,}/gu)?.join('').length ?? 0
  );
}

const without = (hidden: Set<Glyph>, glyphs: Glyph[]) =>
  hidden.size > 0 ? glyphs.filter((glyph) => !hidden.has(glyph)) : glyphs;

const fragmentsOf = ({ recognised, glyphs, hidden, links }: Page): Fragment[] =>
  recognised?.fragments ?? withLinks(toFragments(without(hidden, glyphs)), links);

async function readPages(pdf: PDFDocumentProxy): Promise<Page[]> {
  if (pdf.numPages > LIMITS.pages) throw new Unreadable('too_many_pages');

  const pages: Page[] = [];
  let length = 0;

  for (let number = 1; number <= pdf.numPages; number += 1) {
    const page = await readPage(await pdf.getPage(number));
    pages.push(page);

    length += page.glyphs.length;
    if (length > LIMITS.characters) throw new Unreadable('too_much_text');
  }
  return pages;
}

async function readPage(page: PDFPageProxy): Promise<Page> {
  const [{ glyphs, fills }, links] = await Promise.all([paint(page), readLinks(page)]);
  const { hidden, suspect } = screenGlyphs({ glyphs, fills });

  // A scanner's own invisible text is not trusted: nothing shows that it matches the picture.
  const shown = without(hidden, glyphs).filter(({ isUpright, isBlank }) => isUpright && !isBlank);
  const text = textIn(shown);
  const letters = countLetters(text);
  const isPicture = ({ colour, left, right }: Fill) =>
    colour === UNKNOWN_COLOUR && right - left > 200;
  // Text that was turned into outlines is one fill for each letter or line.
  const hasArtwork = fills.length > (letters > 0 ? 200 : 10) || fills.some(isPicture);
  const isGarbled =
    shown.length > 100 && (letters < shown.length * 0.35 || unnamedIn(text) > shown.length * 0.04);
  const needsOcr =
    isGarbled || (letters < FEWEST_LETTERS && (hasArtwork || glyphs.length - hidden.size > 200));

  return { glyphs, hidden, suspect, links, needsOcr };
}

async function lookAtPages(
  pdf: PDFDocumentProxy,
  pages: Page[],
  onScan: () => void,
): Promise<void> {
  for (const [index, page] of pages.entries()) {
    if (page.needsOcr) {
      onScan();
      const { recognise } = await import('../ocr/recognise.ts');
      const { canvas } = await render(await pdf.getPage(index + 1), LONG_SIDE);
      page.recognised = await recognise(canvas);
    } else if (page.suspect.length > 0) {
      const unseen = await unseenGlyphs(await pdf.getPage(index + 1), page.suspect);
      for (const glyph of unseen) page.hidden.add(glyph);
    }
  }
}
