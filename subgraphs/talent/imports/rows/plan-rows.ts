import type { Context } from '../../../kit/index.ts';
import type { CandidateImportRow } from '../entities.ts';
import type { ShelvedCv } from '../files/cv-shelf.ts';
import { RefusedRow, type Row } from '../table.ts';
import type { CvMatches } from './match-cvs.ts';
import { type Placement, placer } from './place-entry.ts';
import { type Entry, identityOf, readRow } from './read-row.ts';

export interface Plan extends Placement {
  line: number;
  entry: Entry;
  fingerprint: string;
  cv?: ShelvedCv;
}

export type Refused = { line: number; reason: string };

export async function orRefused<Value>(
  line: number,
  work: () => Promise<Value> | Value,
): Promise<Value | Refused> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof RefusedRow)) throw error;
    return { line, reason: error.message };
  }
}

/** Gives what is to become of a row. Ask for every row in order, so that repeated ones are seen. */
export async function planner(
  person: Context,
  run: CandidateImportRow,
  cvOf: CvMatches['cvOf'],
): Promise<(row: Row) => Promise<Plan | Refused>> {
  const place = await placer(person, run);
  const firstLines = new Map<string, number>();

  return (row) =>
    orRefused(row.line, async () => {
      const entry = readRow(row, run.mapping, run.dateOrder ?? 'DAY_FIRST');
      const cv = cvOf(row);
      if (!entry.stated.emails && !entry.stated.phones && !cv) {
        throw new RefusedRow('It has no e-mail address, phone number or CV.');
      }

      const placement = await place(entry);
      const who = identityOf(entry);
      const fingerprint = person.keys.sign('intake', `import ${placement.aboutJobId} ${who}`);

      const first = firstLines.get(fingerprint);
      if (first) throw new RefusedRow(`Line ${first} has the same person and job.`);
      firstLines.set(fingerprint, row.line);

      return { ...placement, line: row.line, entry, fingerprint, cv };
    });
}
