import {
  type Context,
  refuse,
  type Routine,
  rowLoader,
  sql,
  transaction,
} from '../../kit/index.ts';
import { CandidateImport } from './entities.ts';
import type { ShelvedCv } from './files/cv-shelf.ts';

const KEPT = { names: 100, characters: 300 };

/** Before any row is taken, since a second import skips a row that came without its CV. */
export function refuseIfMisread(unmatched: ShelvedCv[]): void {
  if (!unmatched.some(({ isGuess }) => isGuess)) return;

  refuse(
    'code_page_required',
    'A ZIP file does not say in which alphabet its file names are, and some match no row. Choose the language of the computer that made it.',
  );
}

export async function noteUnmatchedCvs(
  outside: Context,
  importId: string,
  cvs: ShelvedCv[],
): Promise<void> {
  if (cvs.length === 0) return;

  const filenames = cvs
    .slice(0, KEPT.names)
    .map(({ path }) => path.slice(-KEPT.characters).replaceAll(/\p{Cc}/gu, ' '));

  await transaction(outside, async ({ db }) => {
    await db.update(CandidateImport, { id: importId }, { unmatchedCvCount: cvs.length });
    await db.query(sql`
      insert into talent.import_unmatched_cvs (import_id, filenames)
      values (${importId}, ${filenames}::text[]) on conflict do nothing`);
  });
}

export const unmatchedCvsOf = rowLoader<{ importId: string; filenames: string[] }>(
  ({ db }, ids) =>
    db.query(sql`
      select import_id, filenames from talent.import_unmatched_cvs where import_id = any(${ids})`),
  ({ importId }) => importId,
);

export const forgetUnmatchedCvs: Routine = {
  name: 'forget_unmatched_cvs',
  everySeconds: 600,

  async run({ db }) {
    await db.query(sql`
      delete from talent.import_unmatched_cvs where created_at < now() - interval '1 day'`);
  },
};
