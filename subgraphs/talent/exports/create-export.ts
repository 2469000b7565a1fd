import { command, type Context, emit, userIdOf } from '../../kit/index.ts';
import type { CandidateExportCreateInput, CandidateExportFormat } from '../generated.ts';
import type { Criteria } from '../search/search.ts';
import { CandidateExport } from './entities.ts';
import { countToExport } from './rows.ts';
import { exportRequested } from './write-export.ts';

export const createExport = command((ctx, { format, q, filter }: CandidateExportCreateInput) =>
  requestExport(ctx, format, { q, filter: { ...filter } }),
);

export async function requestExport(
  ctx: Context,
  format: CandidateExportFormat,
  criteria: Criteria,
): Promise<{ candidateExportId: string; asyncJobId: string | undefined }> {
  // A search that is malformed or finds too many is refused now, rather than by the job.
  await countToExport(ctx, criteria);

  const request = { format, criteria, requestedById: userIdOf(ctx) };
  const { id } = await ctx.db.insert(CandidateExport, request);

  const queued = await emit(ctx, exportRequested, { candidateExportId: id });
  await ctx.db.update(CandidateExport, { id }, { asyncJobId: queued.candidate_export });
  return { candidateExportId: id, asyncJobId: queued.candidate_export };
}
