import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { storeUpload } from '../../subgraphs/kit/contracts/files.ts';
import { DAY } from '../../subgraphs/kit/durations.ts';
import { call } from '../../subgraphs/kit/runtime/service.ts';
import { makeApplicant } from './applicants.ts';
import type { Company } from './company.ts';
import { cvFile, type CvFormat } from './cv-files.ts';
import type { DemoJob } from './jobs.ts';

type CvFile = Awaited<ReturnType<typeof cvFile>>;

const FORMATS: CvFormat[] = ['pdf', 'docx', 'pdf', 'txt'];
const SOURCES = ['referral', 'careers_site', 'job_board', 'careers_site', 'agency'];

/** So many of each job's applicants came before today. */
const EARLIER = 8;

/** Sends each job a folder of CVs, and waits until they are read and scored. */
export async function receiveCvs(company: Company): Promise<void> {
  let number = 0;

  for (const job of company.jobs) {
    const { trade } = job;
    const files = await Promise.all(
      Array.from({ length: trade.applicants }, (_, index) => {
        const fit = 1 - (index / trade.applicants) ** 0.75;
        return cvFile(
          makeApplicant(trade, ++number, fit),
          FORMATS[number % FORMATS.length] ?? 'pdf',
        );
      }),
    );

    await enterEarlier(company, job, await upload(company, job, files.slice(0, EARLIER), false));
    if (files.length > EARLIER) await upload(company, job, files.slice(EARLIER), true);
  }

  // For the inbox: a CV that awaits a decision, one with no way to reach its author, and one cut off.
  for (const job of company.jobs.slice(-2)) {
    const waiting = await cvFile(makeApplicant(job.trade, ++number, 0.9), 'pdf');
    const unreachable = await cvFile(
      { ...makeApplicant(job.trade, ++number, 0.6), email: '', phone: '' },
      'docx',
    );
    const whole = await cvFile(makeApplicant(job.trade, ++number, 0.5), 'pdf');
    await upload(
      company,
      job,
      [waiting, unreachable, { ...whole, bytes: whole.bytes.subarray(0, 900) }],
      false,
    );
  }

  await readAll(company);
  await scoreAll(company);
}

const UPLOAD = `mutation ($input: IntakeUploadInput!, $key: UUID!) {
  intakeUpload(input: $input, idempotencyKey: $key) { items { intake { id } } }
}`;
const uploaded = z.object({ items: z.array(z.object({ intake: z.object({ id: z.string() }) })) });

/** Gives the ids of the intakes. */
export async function upload(
  { runtime, people }: Company,
  job: DemoJob | null,
  files: CvFile[],
  addToJob: boolean,
): Promise<string[]> {
  const caller = await people.recruiter.caller();
  const uploadIds = [];

  for (const { filename, bytes } of files) {
    const stored = await call(runtime, caller, storeUpload, {
      filename,
      base64: bytes.toString('base64'),
    });
    if (!stored.ok) throw new Error(`${filename} was refused: ${stored.message}`);
    uploadIds.push(stored.id);
  }

  const input = { uploadIds, jobId: job?.id, addToJob };
  const { items } = await people.recruiter.query(uploaded, UPLOAD, { input, key: randomUUID() });
  return items.map(({ intake }) => intake.id);
}

/** With the days on which they applied, as a company does that brings its pipeline along. */
async function enterEarlier(company: Company, job: DemoJob, intakeIds: string[]): Promise<void> {
  await readAll(company);

  for (const [index, intakeId] of intakeIds.entries()) {
    const resolution = { intakeId, kind: 'CREATE_CANDIDATE', jobId: null };
    await company.people.hr_admin.mutate('applicationCreate', {
      candidateId: await company.people.recruiter.mutate('intakeResolve', resolution, 'candidate'),
      jobId: job.id,
      sourceKey: SOURCES[index % SOURCES.length],
      appliedAt: new Date(Date.now() - (18 - 2 * index) * DAY).toISOString(),
    });
  }
}

export async function readAll({ people: { recruiter } }: Company): Promise<void> {
  const unread = z.object({ nodes: z.array(z.unknown()) });
  const reading = '{ intakes(filter: { state: [RECEIVED, PARSING] }, first: 1) { nodes { id } } }';
  while ((await recruiter.query(unread, reading)).nodes.length > 0) await sleep(200);
}

async function scoreAll({ people: { recruiter } }: Company): Promise<void> {
  const scores = z.object({ nodes: z.array(z.object({ currentScore: z.unknown() })) });
  const scoring = '{ applications(first: 100) { nodes { currentScore { overall } } } }';
  while ((await recruiter.query(scores, scoring)).nodes.some((node) => !node.currentScore))
    await sleep(200);
}
