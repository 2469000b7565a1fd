import type { Context } from '../../../kit/index.ts';
import { keyOf } from '../columns.ts';
import type { CandidateImportRow } from '../entities.ts';
import type { CvShelf, ShelvedCv } from '../files/cv-shelf.ts';
import { RefusedRow, type Row, type TableStream } from '../table.ts';
import { type Placement, placer } from './place-entry.ts';
import { type Entry, readRow } from './read-row.ts';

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
  rows: TableStream['rows'],
  shelf: CvShelf,
): Promise<(row: Row) => Promise<Plan | Refused>> {
  const place = await placer(person, run);
  const read = (row: Row): Entry => readRow(row, run.mapping, run.dateOrder ?? 'DAY_FIRST');
  const firstLines = new Map<string, number>();

  // A file is taken for someone's only if nobody else in the table has that name or address.
  const owners = new Map<string, string | null>();
  for await (const row of run.archiveIds.length > 0 ? rows() : []) {
    const entry = await orRefused(row.line, () => read(row));
    if ('reason' in entry) continue;

    const who = identityOf(entry);
    for (const key of namesOf(entry).filter(shelf.calledAfter).map(keyOf)) {
      owners.set(key, owners.has(key) && owners.get(key) !== who ? null : who);
    }
  }

  function cvOf(entry: Entry): ShelvedCv | undefined {
    if (entry.cvFile) return shelf.named(entry.cvFile);
    return namesOf(entry).flatMap(
      (name) => (owners.get(keyOf(name)) && shelf.calledAfter(name)) || [],
    )[0];
  }

  return (row) =>
    orRefused(row.line, async () => {
      const entry = read(row);
      const cv = cvOf(entry);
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

const namesOf = ({ stated }: Entry): string[] => [...(stated.emails ?? []), stated.name];

/** It leaves out the other cells, so that a corrected file brings only the rows that were missing. */
function identityOf({ stated: { name, emails, phones }, cvFile }: Entry): string {
  const contact = emails?.[0]?.toLowerCase() ?? phones?.[0]?.replaceAll(/\D/g, '') ?? cvFile;
  return JSON.stringify([keyOf(name), contact]);
}
