import type { ParsedCv } from '../../../kit/contracts/cv.ts';
import { type Context, rowLoader, sql } from '../../../kit/index.ts';
import { candidates } from '../../candidates/entities.ts';
import { fileOf } from '../../documents/queries.ts';
import { configInForce } from '../../duplicates/configuration/queries.ts';
import { findMatches, type SuspectedPair } from '../../duplicates/detection/compare-people.ts';
import type { Person } from '../../duplicates/detection/person.ts';
import type { IntakeRow } from '../entities.ts';
import { correctedCvOf, fieldsOf } from '../fields.ts';
import { cvOf } from '../queries.ts';
import { neighboursOf, populationOf } from './blocking-index.ts';

export interface IntakeMatchRow {
  candidateId: string | null;
  hasSameAddress: boolean;
  score: number;
  signals: string[];
}

const MOST_MATCHES = 5;

/** An arrival as duplicate detection sees it. */
export function personIn({ id }: IntakeRow, cv: ParsedCv, documentHashes: string[] = []): Person {
  const { location, work, ...fields } = fieldsOf(cv);
  const employers = work.flatMap(({ employer, ...job }) =>
    employer ? { name: employer, ...job } : [],
  );

  return { ...fields, id, city: location, employers, documentHashes };
}

/** Every candidate whom detection suspects, in or out of the caller's scope. */
export async function suspectsOf(
  ctx: Context,
  intake: IntakeRow,
  cv: ParsedCv,
): Promise<SuspectedPair[]> {
  const document = await cvOf(ctx, intake.id);
  const person = personIn(intake, cv, document ? [(await fileOf(ctx, document)).sha256] : []);

  const neighbours = await neighboursOf(ctx, person);
  const { matching } = await configInForce(ctx);
  return findMatches(person, neighbours, matching, await populationOf(ctx));
}

const holderOf = rowLoader(
  ({ db }, addresses) =>
    db.query<{ typed: string; candidateId: string }>(sql`
      select typed, candidate_id from unnest(${addresses}::text[]) as typed
      join talent.candidate_email on lower(address) = lower(typed)`),
  ({ typed }) => typed,
);

/** Of someone out of scope, the viewer learns only that an address is taken, as they soon would. */
export async function matchesOf(ctx: Context, intake: IntakeRow): Promise<IntakeMatchRow[]> {
  if (intake.resolvedAt) return [];

  const cv = await correctedCvOf(ctx, intake);
  const [holders, suspects] = await Promise.all([
    Promise.all(cv.emails.map(({ value }) => holderOf(ctx, value))),
    suspectsOf(ctx, intake, cv),
  ]);
  const holderIds = holders.flatMap((holder) => holder?.candidateId ?? []);

  async function matchOf(id: string): Promise<IntakeMatchRow[]> {
    const hasSameAddress = holderIds.includes(id);
    const byAddress = { candidateId: null, hasSameAddress, score: 1, signals: ['email'] };
    if (!(await candidates.load(ctx, id))) return hasSameAddress ? [byAddress] : [];

    const suspect = suspects.find(({ b }) => b === id);
    if (!suspect) return [{ ...byAddress, candidateId: id }];

    const signals = suspect.signals.filter(({ contributed }) => contributed).map(({ key }) => key);
    return [
      { candidateId: id, hasSameAddress, score: hasSameAddress ? 1 : suspect.score, signals },
    ];
  }

  const ids = new Set([...holderIds, ...suspects.map(({ b }) => b)]);
  return (await Promise.all([...ids].map(matchOf))).flat().slice(0, MOST_MATCHES);
}
