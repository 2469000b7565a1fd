import { z } from 'zod';
import { type Client, signIn } from './client.ts';
import { copy } from './grow.ts';
import type { Rig } from './rig.ts';
import { time, type Timing } from './timing.ts';

const [RUNS, WARM_UPS] = [15, 2];

const EARLIER = `query ($jobId: ID!) {
  earlierCandidates(jobId: $jobId) { matches { overall candidate { displayName } explanation { matchedSkills } } }
}`;
const found = z.object({ matches: z.array(z.unknown()).min(1) });

/** Over HTTP. It first gives every copied candidate their model's CV, so it runs after the others. */
export async function measureEarlierCandidates({
  server,
  recruiter,
  jobId,
}: Rig): Promise<Record<string, Timing>> {
  const { db, url } = server;

  await db.query('begin; set local session_replication_role = replica');
  await copy(
    db,
    'talent.document',
    `talent.candidate join talent.document model on model.intake_id = created_from_intake_id
     where not exists (select from talent.document where candidate_id = candidate.id)`,
    {
      id: 'platform.uuid7()',
      candidate_id: 'candidate.id',
      intake_id: 'null',
      application_id: 'null',
    },
  );
  await db.query('commit; analyze talent.document');

  const measure = (person: Client): Promise<Timing> =>
    time(RUNS, WARM_UPS, () => person.query(found, EARLIER, { jobId }));

  return {
    everyone: await measure(await signIn(url, 'hr_admin')),
    oneDepartment: await measure(recruiter),
  };
}
