import { z } from 'zod';
import {
  ApiError,
  command,
  type Context,
  forbidden,
  LIMITS,
  line,
  optionalText,
  refuse,
  sql,
  type UserError,
  userIdOf,
  validate,
} from '../../../kit/index.ts';
import type { SegmentDeleteInput, SegmentSaveInput } from '../../generated.ts';
import { candidatesFound, type Criteria } from '../search.ts';
import { Segment, segments } from './entities.ts';

const fields = z.object({
  name: line(80),
  q: optionalText(LIMITS.searchCharacters),
  isShared: z.boolean(),
});

export const saveSegment = command(async (ctx, input: SegmentSaveInput) => {
  const ownerId = userIdOf(ctx);
  const id = input.segmentId && (await lockOwn(ctx, input.segmentId));
  if (!id && (await ctx.db.find(Segment, { ownerId })).length >= LIMITS.segmentsPerPerson) {
    refuse('out_of_range', `You can keep ${LIMITS.segmentsPerPerson} segments. Delete one first.`);
  }
  const { q = null, ...values } = validate(fields, input, faultIn(ctx, input));

  const saved = { ...values, q, filter: { ...input.filter } };
  if (!id) return { segmentId: (await ctx.db.insert(Segment, { ...saved, ownerId })).id };

  await ctx.db.update(Segment, { id }, saved);
  return { segmentId: id };
});

export const deleteSegment = command(async (ctx, input: SegmentDeleteInput) => {
  const id = await lockOwn(ctx, input.segmentId);
  const followers = await ctx.db.query(sql`
    select from talent.pool where segment_id = ${id} and (archives_at <= now()) is not true`);
  if (followers.length > 0) {
    refuse('segment_in_use', 'A talent pool follows this segment. It must be archived first.');
  }

  await ctx.db.query(sql`delete from talent.segment where id = ${id}`);
  return { deletedId: id };
});

async function lockOwn(ctx: Context, segmentId: string): Promise<string> {
  const { id, ownerId } = await segments.lock(ctx, segmentId, 'segmentId');
  if (ownerId !== userIdOf(ctx)) throw forbidden('Only its owner may change a segment.');
  return id;
}

/** For `validate`: why a search could not be run, so that no such search is saved. */
function faultIn(ctx: Context, criteria: Criteria): UserError | null {
  try {
    candidatesFound(ctx, criteria);
    return null;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { path: 'q', code: error.code, message: error.message };
  }
}
