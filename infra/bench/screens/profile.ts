import { z } from 'zod';
import type { Rig } from '../rig.ts';
import { appOperation } from './app-operations.ts';
import { inTurn, type PrepareScreen } from './screen.ts';

const PARTS = ['email', 'phone', 'link', 'skill', 'work', 'education', 'tag'];

const PROFILE_SQL = `
  select candidate.*, ${PARTS.map(
    (part) =>
      `(select json_agg(part) from talent.candidate_${part} part where candidate_id = $1) as ${part}s`,
  ).join()}
  from talent.candidate where id = $1`;

/** Some of the job's applicants, the same ones on every run of the benchmark. */
export async function someApplicants({
  server,
  jobId,
}: Rig): Promise<{ id: string; name: string }[]> {
  const { rows } = await server.db.query(
    `select candidate.id, display_name as name
     from talent.application join talent.candidate on candidate.id = candidate_id
     where job_id = $1 order by md5(application.reference_code) limit 250`,
    [jobId],
  );
  return rows;
}

/** Each visit writes an audit event. */
export const profile: PrepareScreen = async (rig) => {
  const operation = appOperation('CandidateProfile');
  const people = await someApplicants(rig);

  return {
    open: (run) => rig.recruiter.query(z.object({}), operation, { id: inTurn(people, run).id }),
    plainSql: (run) => rig.server.db.query(PROFILE_SQL, [inTurn(people, run).id]),
  };
};
