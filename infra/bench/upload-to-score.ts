import { z } from 'zod';
import { type Applicant, makeApplicant } from '../demo/applicants.ts';
import { cvFile } from '../demo/cv-files.ts';
import { backendEngineer } from '../demo/trades/engineering.ts';
import type { Client } from './client.ts';
import type { Rig } from './rig.ts';
import { inTurn } from './screens/screen.ts';
import { time, type Timing } from './timing.ts';

const [RUNS, WARM_UPS] = [20, 1];
const reference = z.object({ id: z.string() });

/** Every deed under every job fills two pages of A4. */
export function twoPageApplicant(number: number): Applicant {
  const applicant = makeApplicant(backendEngineer, number, 1);
  const deeds = [...backendEngineer.fitting, ...backendEngineer.other].map(({ deed }) => deed);
  return {
    ...applicant,
    jobs: applicant.jobs.map((job) => ({ ...job, deeds: [...deeds, ...deeds.slice(4)] })),
  };
}

export async function upload(person: Client, pdf: Uint8Array): Promise<string[]> {
  const body = new FormData();
  body.append('file', new Blob([pdf]), 'cv.pdf');

  const response = await person.request('/uploads', { method: 'POST', body });
  const { uploads } = z.object({ uploads: z.array(reference) }).parse(await response.json());
  return uploads.map(({ id }) => id);
}

/** From the first byte of the upload until the scoring has ended, resolving the intake on the way. */
export async function measureUploadToScore({ recruiter, jobId }: Rig): Promise<Timing> {
  const files = await Promise.all(
    Array.from({ length: RUNS + WARM_UPS }, (_, run) => cvFile(twoPageApplicant(500 + run), 'pdf')),
  );

  async function awaitJob({ id }: { id: string }): Promise<void> {
    const response = await recruiter.request('/graphql/stream', {
      method: 'POST',
      headers: { 'content-type': 'application/json', accept: 'text/event-stream' },
      body: JSON.stringify({
        query: 'subscription ($id: ID!) { asyncJobUpdated(id: $id) { status } }',
        variables: { id },
      }),
    });
    if (!(await response.text()).includes('SUCCEEDED')) throw new Error('A job did not succeed');
  }

  return time(RUNS, WARM_UPS, async (run) => {
    const uploadIds = await upload(recruiter, inTurn(files, run).bytes);
    const { items } = await recruiter.mutate(
      z.object({ items: z.tuple([z.object({ intake: reference, asyncJob: reference })]) }),
      'intakeUpload',
      { uploadIds, jobId },
      'items { intake { id } asyncJob { id } }',
    );
    await awaitJob(items[0].asyncJob);

    const resolution = { intakeId: items[0].intake.id, kind: 'CREATE_CANDIDATE', jobId };
    const { asyncJob } = await recruiter.mutate(
      z.object({ asyncJob: reference }),
      'intakeResolve',
      resolution,
      'asyncJob { id }',
    );
    await awaitJob(asyncJob);
  });
}
