import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import { tidy, type Weight } from '../../../kit/text/fonts.ts';
import type { PublicOfferTerm } from '../../generated.ts';
import { typeset, widthOf } from './typeset.ts';

export interface Letter {
  companyName: string;
  today: string;
  before: string;
  terms: PublicOfferTerm[];
  after: string;
}

interface Style {
  size?: number;
  weight?: Weight;
  colour?: string;
  indent?: number;
  width?: number;
}

const MARGIN = 64;
const WIDTH = 595 - 2 * MARGIN;
const BOTTOM = 842 - MARGIN;
const LABELS = 120;
const LEADING = 1.6;
const GREY = '#5c5f66';

/** With a list of features, even an empty one, pdfkit shapes the text as a whole. */
const AS_ONE_RUN = { features: [], lineBreak: false, baseline: 'alphabetic' as const };

export function renderLetter({
  companyName,
  today,
  before,
  terms,
  after,
}: Letter): Promise<Buffer> {
  const pdf = new PdfDocument({ size: 'A4', margin: 0, info: { Title: 'Offer letter' } });
  let y = MARGIN;

  function makeRoom(height: number): void {
    if (y + height <= BOTTOM) return;
    pdf.addPage();
    y = MARGIN;
  }

  function write(text: string, style: Style = {}): void {
    const {
      size = 10.5,
      weight = 400,
      colour = '#1a1b1e',
      indent = 0,
      width = WIDTH - indent,
    } = style;
    const measure = (run: string, file: string) =>
      pdf.font(file, size).widthOfString(run, AS_ONE_RUN);
    const lines = tidy(text)
      .split('\n')
      .flatMap((paragraph) => typeset(paragraph, { width, weight, measure }));

    for (const { runs, isRightToLeft } of lines) {
      makeRoom(size * LEADING);
      y += size * (runs.length > 0 ? LEADING : 1);

      // A short cell stays beside its label.
      const isFlushRight = isRightToLeft && (indent === 0 || lines.length > 1);
      let x = MARGIN + indent + (isFlushRight ? width - widthOf(runs) : 0);
      for (const run of runs) {
        pdf.fillColor(colour).font(run.file, size).text(run.text, x, y, AS_ONE_RUN);
        x += run.width;
      }
    }
  }

  function rule(): void {
    y += 9;
    pdf
      .moveTo(MARGIN, y)
      .lineTo(MARGIN + WIDTH, y)
      .lineWidth(0.5)
      .stroke('#dee2e6');
  }

  write(companyName, { size: 18, weight: 700 });
  write(`${today}\n\n`, { colour: GREY });
  write(before);
  y += 8;
  rule();

  for (const { label, value } of terms) {
    makeRoom(60);
    const [top, page] = [y, pdf.page];
    write(label, { colour: GREY, width: LABELS - 12 });
    const labelEnd = y;

    y = top;
    write(value, { indent: LABELS });
    if (pdf.page === page) y = Math.max(y, labelEnd);
    rule();
  }

  y += 12;
  write(after);
  pdf.end();
  return buffer(pdf);
}
