import { withPdf } from '../../subgraphs/talent/parsing/formats/pdf/open.ts';
import { parseCv } from '../../subgraphs/talent/parsing/parse-cv.ts';
import { cvFile } from '../demo/cv-files.ts';
import { time, type Timing, timingOf } from './timing.ts';
import { twoPageApplicant } from './upload-to-score.ts';

const [RUNS, WARM_UPS] = [100, 30];

/** The whole reading of a PDF, beside only getting its text from the same library. */
export async function measureParsing(): Promise<{
  pages: number;
  parse: Timing;
  bareText: Timing;
}> {
  const { bytes } = await cvFile(twoPageApplicant(1), 'pdf');

  const extract = (): Promise<number> =>
    withPdf(bytes, 'text', async (pdf) => {
      for (let page = 1; page <= pdf.numPages; page++)
        await (await pdf.getPage(page)).getTextContent();
      return pdf.numPages;
    });

  // They take turns, or the second would have a warmer library, and perhaps a quieter machine.
  const bare: number[] = [];
  const parse = await time(
    RUNS,
    WARM_UPS,
    () => parseCv(bytes),
    async () => {
      const started = performance.now();
      await extract();
      bare.push(performance.now() - started);
    },
  );

  return { pages: await extract(), parse, bareText: timingOf(bare.slice(WARM_UPS)) };
}
