import { defineEntity } from '@mikro-orm/postgresql';
import {
  allOf,
  candidateInScope,
  column,
  type Context,
  type Permission,
  resource,
  type Row,
  type Sql,
  sql,
  versioned,
} from '../../kit/index.ts';
import { followingMerges } from '../duplicates/merges/survivor.ts';
import type { CandidateStatus } from '../generated.ts';
import type { Origin } from './profile.ts';

export const Candidate = defineEntity({
  name: 'Candidate',
  tableName: 'talent.candidate',
  properties: {
    ...versioned,
    referenceCode: column.text().defaultRaw('default'),
    displayName: column.text(),
    fullNameOriginal: column.text(),
    locationText: column.text().nullable(),
    locationId: column.uuid().nullable(),
    countryCode: column.text().nullable(),
    currentTitle: column.text().nullable(),
    currentEmployerName: column.text().nullable(),
    totalExperienceMonths: column.integer().nullable(),
    educationLevelKey: column.text().nullable(),
    noticePeriodDays: column.integer().nullable(),
    willingToRelocate: column.boolean().nullable(),
    expectedSalaryAmount: column.decimal().nullable(),
    expectedSalaryCurrencyCode: column.text().nullable(),
    currentSalaryAmount: column.decimal().nullable(),
    currentSalaryCurrencyCode: column.text().nullable(),
    origins: column.json<Record<string, Origin>>(),
    dismissedEntries: column.array().defaultRaw('default'),
    statusKey: column.text().$type<Lowercase<CandidateStatus>>().default('active'),
    createdFromIntakeId: column.uuid(),
    erasedAt: column.datetime().nullable(),
    deletedAt: column.datetime().nullable(),
  },
});
export type CandidateRow = Row<typeof Candidate>;

/** What erasure leaves can be looked at, and nothing can be done with it. */
const outlastsErasure = (permission: Permission): boolean => permission.includes('.read');

/** The rows of the table `candidate` on which a permission holds, removed ones included. */
export function heldOnCandidate(ctx: Context, permission: Permission): Sql {
  return allOf(
    sql`candidate.merged_into_id is null`,
    !outlastsErasure(permission) && sql`candidate.erased_at is null`,
    candidateInScope(ctx, permission, sql`candidate.id`),
  );
}

const present = followingMerges(
  resource({
    entity: Candidate,
    readBy: 'candidate.read',
    scope: (ctx, permission) =>
      sql`candidate.deleted_at is null and ${heldOnCandidate(ctx, permission)}`,
  }),
);

export const candidates: typeof present = {
  ...present,

  // The kit asks the scope nothing about someone whose permission reaches everywhere.
  async allows(ctx, permission, id) {
    if (!(await present.allows(ctx, permission, id))) return false;
    return outlastsErasure(permission) || !(await present.load(ctx, id))?.erasedAt;
  },
};

/** With those that were removed. */
export const allCandidates = followingMerges(
  resource({
    entity: Candidate,
    readBy: 'candidate.read',
    scope: heldOnCandidate,
  }),
);
