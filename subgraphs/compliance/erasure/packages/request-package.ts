import {
  audit,
  command,
  type Context,
  downloadLink,
  emit,
  refuse,
  sql,
  userIdOf,
} from '../../../kit/index.ts';
import type {
  SubjectAccessPackageCreateInput,
  SubjectAccessPackageDownloadInput,
} from '../../generated.ts';
import { lockSubject } from '../subjects.ts';
import { packages, SubjectAccessPackage } from './entities.ts';
import { packageRequested } from './write-package.ts';

export const createPackage = command(async (ctx, input: SubjectAccessPackageCreateInput) => {
  const { id: candidateId } = await lockSubject(ctx, input.candidateId);
  const { id } = await ctx.db.insert(SubjectAccessPackage, {
    candidateId,
    requestedById: userIdOf(ctx),
  });

  const { subject_access: asyncJobId } = await emit(ctx, packageRequested, {
    packageId: id,
    candidateId,
  });
  await ctx.db.update(SubjectAccessPackage, { id }, { asyncJobId });
  return { subjectAccessPackageId: id, asyncJobId };
});

export const downloadPackage = command(async (ctx, input: SubjectAccessPackageDownloadInput) => {
  const row = await packages.require(ctx, input.subjectAccessPackageId, 'subjectAccessPackageId');
  if (!row.fileId) refuse('export_not_ready', 'This package has not been made yet.');
  await refuseIfVerdictAwaited(ctx, row.candidateIds);

  await audit(ctx, {
    action: 'subject_access_package.downloaded',
    type: 'SubjectAccessPackage',
    row,
  });
  return { url: downloadLink(ctx, row.fileId) };
});

/** A package holds every submitted scorecard, which a panellist reads only after giving their own. */
async function refuseIfVerdictAwaited(ctx: Context, candidateIds: string[]): Promise<void> {
  const awaited = await ctx.db.query(sql`
    select from hiring.shared_awaited_verdict
    join talent.shared_application applied on applied.id = application_id
    where user_id = ${ctx.actor.userId} and candidate_id = any(${candidateIds})`);
  if (awaited.length === 0) return;

  const message =
    'You have a scorecard to give on this person, and the package holds the others. Submit yours first, or ask a colleague.';
  refuse('own_scorecard_awaited', message);
}
