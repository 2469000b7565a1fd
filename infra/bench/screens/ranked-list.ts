import { z } from 'zod';
import type { Rig } from '../rig.ts';
import { appOperation } from './app-operations.ts';
import type { PrepareScreen } from './screen.ts';

const PAGE = 50;

const page = z.object({
  nodes: z.array(z.object({ id: z.string(), currentScore: z.object({ overall: z.number() }) })),
  pageInfo: z.object({ endCursor: z.string() }),
});

/** `$1` is the job. */
export function rankedSql(condition: string, limit: number): string {
  return `
    select application.id, application.version, applied_at, application.is_active, stage_entered_at,
      application.status_key,
      source_key, stage.key, stage.label, candidate_id, display_name, current_title, score_id, overall, band
    from intelligence.standing
    join talent.application on application.id = application_id and application.job_id = $1
    join talent.stage on stage.key = stage_key
    join talent.candidate on candidate.id = candidate_id
    where standing.job_id = $1 and ${condition}
    order by overall desc, application_id desc limit ${limit}`;
}

export function rankedVariables(jobId: string, after?: string): Record<string, unknown> {
  return { filter: { jobId, isActive: true }, sort: 'SCORE_DESC', first: PAGE, after };
}

function pageReader({ recruiter, jobId }: Rig): (after?: string) => Promise<z.infer<typeof page>> {
  const operation = appOperation('Applicants');
  return (after) => recruiter.query(page, operation, rankedVariables(jobId, after));
}

export const rankedList: PrepareScreen = async (rig) => {
  const read = pageReader(rig);
  return {
    open: () => read(),
    plainSql: () => rig.server.db.query(rankedSql('application.is_active', PAGE), [rig.jobId]),
  };
};

/** The page that lies three quarters of the way down the list. */
export const deepPage: PrepareScreen = async (rig) => {
  const { server, jobId } = rig;
  const read = pageReader(rig);
  const { rowCount } = await server.db.query(
    'select from talent.application where job_id = $1 and is_active',
    [jobId],
  );

  let last = await read();
  for (let seen = PAGE; seen < 0.75 * Number(rowCount); seen += PAGE) {
    last = await read(last.pageInfo.endCursor);
  }

  const edge = last.nodes.at(-1);
  const beyond = rankedSql('application.is_active and (overall, application_id) < ($2, $3)', PAGE);
  return {
    open: () => read(last.pageInfo.endCursor),
    plainSql: () => server.db.query(beyond, [jobId, edge?.currentScore.overall, edge?.id]),
  };
};
