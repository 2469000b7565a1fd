import { type Context, forbidden, type UserError } from '../../../kit/index.ts';
import type { MergeItem, MergeReversalPreview } from '../../generated.ts';
import { CandidateMerge, type CandidateMergeRow, candidateMerges } from './entities.ts';
import { FIELDS, readFields, shown } from './fields.ts';
import type { Operation, PlannedOperation } from './operations.ts';
import { hindranceOf, operationsOf, partyOf, subjectOf } from './queries.ts';
import { rowsOf } from './rows.ts';
import { rivalsOf } from './supersede.ts';

interface Plan extends MergeReversalPreview {
  /** In the order in which to undo them. */
  restored: PlannedOperation[];
  obstacles: UserError[];
}

const CHANNELS = new Set(['talent.candidate_email', 'talent.candidate_phone']);

const UNREACHABLE: UserError = {
  path: null,
  code: 'contact_channel_required',
  message: 'This would leave the survivor with no e-mail address or phone number. Add one first.',
};

const nameOf = ({ target, rowKey }: Pick<Operation, 'target' | 'rowKey'>): string =>
  `${target} ${rowKey}`;

export async function previewReversal(
  ctx: Context,
  id: string,
): Promise<MergeReversalPreview | null> {
  const merge = await candidateMerges.load(ctx, id);
  if (!merge || merge.reversedAt) return null;
  if (!(await candidateMerges.allows(ctx, 'duplicate.merge', id))) throw forbidden();

  return planReversal(ctx, merge);
}

export async function planReversal(ctx: Context, merge: CandidateMergeRow): Promise<Plan> {
  const obstacle = await obstacleTo(ctx, merge);
  if (obstacle) return { hash: '', restored: [], rowsThatWouldStay: [], obstacles: [obstacle] };

  const operations = await operationsOf(ctx, merge.id);
  const fields = await readFields(ctx, merge.survivingCandidateId);
  const held = await rowsOf(ctx, merge.survivingCandidateId);
  const left = await rowsOf(ctx, merge.mergedCandidateId);
  const labels = new Map([...held, ...left].map((row) => [nameOf(row), row.label]));

  const restored: PlannedOperation[] = [];
  const edited: MergeItem[] = [];

  for (const operation of operations.toReversed()) {
    const { kind, target, rowKey, previous, next } = operation;
    const subject = subjectOf(operation);
    const field = FIELDS.find((one) => one.field === target);

    if (field && shown(field, fields[target]) !== shown(field, next)) {
      edited.push({ subject, label: shown(field, fields[target]) });
    } else if (field) {
      restored.push({ ...operation, subject, label: shown(field, previous) });
    } else if (kind === 'REDIRECT') {
      restored.push({ ...operation, subject, label: (await partyOf(ctx, rowKey)).referenceCode });
    } else if (labels.has(nameOf(operation))) {
      restored.push({ ...operation, subject, label: labels.get(nameOf(operation)) });
    }
  }

  const moved = new Set(operations.filter(({ kind }) => kind === 'REPARENT').map(nameOf));
  const added = held.filter(
    (row) => !moved.has(nameOf(row)) && !merge.survivorRows[row.target]?.includes(row.rowKey),
  );
  const rowsThatWouldStay = [...added, ...edited];

  const hash = ctx.keys.sign('merge-reversal', JSON.stringify([restored, rowsThatWouldStay]));
  const staysReachable = held.some((row) => CHANNELS.has(row.target) && !moved.has(nameOf(row)));
  const obstacles = [
    ...(staysReachable ? [] : [UNREACHABLE]),
    ...(await rivalsOf(ctx, operations)),
  ];
  return { hash, restored, rowsThatWouldStay, obstacles };
}

async function obstacleTo(ctx: Context, { id }: CandidateMergeRow): Promise<UserError | null> {
  const { reason: code, blockingMergeId } = (await hindranceOf(ctx, id)) ?? {};
  if (!code) return null;
  if (code === 'already_reversed')
    return { path: null, code, message: 'This merge has been reversed.' };

  const [later] = blockingMergeId ? await ctx.db.find(CandidateMerge, { id: blockingMergeId }) : [];
  if (code === 'retention_purge' || !later) {
    return {
      path: null,
      code,
      message: 'This person has been erased, so nothing can be restored.',
    };
  }

  const merged = await partyOf(ctx, later.mergedCandidateId);
  const survivor = await partyOf(ctx, later.survivingCandidateId);
  const message = `Reverse the later merge of ${merged.referenceCode} into ${survivor.referenceCode} first.`;
  return { path: null, code, message };
}
