import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { makeApplicant } from './applicants.ts';
import type { Company } from './company.ts';
import { cvFile } from './cv-files.ts';
import { readAll, upload } from './intake.ts';
import { jobDone } from './job-done.ts';
import type { Persona } from './persona.ts';

const RETURNERS = 6;
const REASONS = [
  'Confirmed on the phone',
  'The same CV, sent from a new address',
  'The same phone and employer',
];

const identified = z.object({ id: z.string() });
const page = z.object({
  nodes: z.array(z.object({ candidateA: identified, candidateB: identified })),
});

/** Some applicants write again from a new address. Half of them have been merged already. */
export async function seedDuplicates(company: Company): Promise<void> {
  const { recruiter, hr_admin: admin } = company.people;
  const trade = company.jobs[0]?.trade;
  if (!trade) return;

  const files = Array.from({ length: RETURNERS }, (_, index) => {
    const applicant = makeApplicant(trade, index + 1, 1 - (index / trade.applicants) ** 0.75);
    const name = index % 2 ? applicant.name.replace(/(?<=^.)\S+/u, '.') : applicant.name;
    const email = applicant.email.replace(/@.*/, '.home@example.net');
    return cvFile({ ...applicant, name, email }, 'txt');
  });

  const started = new Date().toISOString();
  const intakeIds = await upload(company, null, await Promise.all(files), false);
  await readAll(company);

  for (const id of intakeIds) {
    await recruiter.mutate('intakeResolve', { intakeId: id, kind: 'CREATE_CANDIDATE' });
  }

  const pairs = await pairsSince(admin, started);
  for (const [index, { candidateA, candidateB }] of pairs.slice(0, REASONS.length).entries()) {
    const { hash } = await admin.query(
      z.object({ hash: z.string() }),
      'query ($a: ID!, $b: ID!) { candidateMergePreview(survivingCandidateId: $a, mergedCandidateId: $b) { hash } }',
      { a: candidateA.id, b: candidateB.id },
    );
    const input = {
      survivingCandidateId: candidateA.id,
      mergedCandidateId: candidateB.id,
      reason: REASONS[index],
      acknowledgePreviewHash: hash,
    };
    await jobDone(admin, await admin.mutate('candidateMerge', input, 'asyncJob'));
  }
}

async function pairsSince(
  person: Persona,
  started: string,
): Promise<z.infer<typeof page>['nodes']> {
  const query = `query ($started: DateTime) {
    duplicatePairs(filter: { detectedFrom: $started }) { nodes { candidateA { id } candidateB { id } } } }`;

  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(100)) {
    const { nodes } = await person.query(page, query, { started });
    if (nodes.length >= RETURNERS) return nodes;
  }
  throw new Error('The demo could not be made: those who wrote again were not recognised');
}
