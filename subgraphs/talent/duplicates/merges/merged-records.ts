// Reached only through a field of a candidate that the caller may see, so they need no scope.
import { type Context, groupLoader, sql } from '../../../kit/index.ts';
import { linksOf, phonesOf } from '../../candidates/entries/lists.ts';

export interface MergedRecordRow {
  id: string;
  survivorId: string;
  displayName: string;
  referenceCode: string;
  mergeId: string;
  mergedAt: Date;
}

export interface SuppressedContactRow {
  id: string;
  value: string;
  mergedRecordId: string;
  mergeId: string;
}

export const mergedRecordsOf = groupLoader<MergedRecordRow>(
  ({ db }, ids) =>
    db.query(sql`
      select record.id, merged_into_id as survivor_id, display_name, reference_code,
        merge.id as merge_id, performed_at as merged_at
      from talent.candidate record
      join talent.candidate_merge merge on merged_candidate_id = record.id and reversed_at is null
      where merged_into_id = any(${ids}) order by performed_at desc`),
  ({ survivorId }) => survivorId,
);

/** A merge leaves only repeats behind. An address never is one, since two candidates cannot share it. */
export async function suppressedContactsOf(
  ctx: Context,
  candidateId: string,
): Promise<SuppressedContactRow[]> {
  const lists = (await mergedRecordsOf(ctx, candidateId)).map(
    async ({ id: mergedRecordId, mergeId }) => {
      const [phones, links] = await Promise.all([
        phonesOf(ctx, mergedRecordId),
        linksOf(ctx, mergedRecordId),
      ]);

      return [
        ...phones.map(({ id, number }) => ({ id, value: number, mergedRecordId, mergeId })),
        ...links.map(({ id, url }) => ({ id, value: url, mergedRecordId, mergeId })),
      ];
    },
  );
  return (await Promise.all(lists)).flat();
}
