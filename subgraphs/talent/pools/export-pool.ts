import { audit, command, forbidden, holds } from '../../kit/index.ts';
import { requestExport } from '../exports/create-export.ts';
import type { TalentPoolExportInput } from '../generated.ts';
import { pools } from './entities.ts';
import { searchOf } from './queries.ts';

export const exportPool = command(async (ctx, { talentPoolId, format }: TalentPoolExportInput) => {
  const pool = await pools.require(ctx, talentPoolId, 'talentPoolId');
  const search = await searchOf(ctx, pool.id);
  if (!search || !holds(ctx, 'candidate.export')) throw forbidden('You may not export candidates.');

  const requested = await requestExport(ctx, format, search);
  await audit(ctx, {
    action: 'talent_pool.exported',
    type: 'TalentPool',
    row: { id: pool.id },
    facts: { candidate_export_id: requested.candidateExportId },
  });
  return requested;
});
