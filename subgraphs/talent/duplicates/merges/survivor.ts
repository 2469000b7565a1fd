import { isUuid, type Resource, rowLoader, type Sql, sql } from '../../../kit/index.ts';

const redirectOf = rowLoader(
  ({ db }, ids) =>
    db.query<{ id: string; mergedIntoId: string }>(sql`
      select id, merged_into_id from talent.candidate
      where id = any(${ids.filter(isUuid)}) and merged_into_id is not null`),
  ({ id }) => id,
);

/** Reading an old id gives the survivor. A command still finds nothing: its author saw another record. */
export function followingMerges<Row>(records: Resource<Row>): Resource<Row> {
  return {
    ...records,

    async load(ctx, id) {
      const row = await records.load(ctx, id);
      if (row) return row;

      const redirect = await redirectOf(ctx, id);
      return redirect && records.load(ctx, redirect.mergedIntoId);
    },
  };
}

/** A condition on the table `candidate`. An old code may be on paper, so it finds the survivor. */
export function answersToCode(code: string): Sql {
  return sql`candidate.id = any(array(
    select coalesce(merged_into_id, id) from talent.candidate coded where coded.reference_code = upper(${code})))`;
}
