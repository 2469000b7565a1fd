import { randomInt } from 'node:crypto';
import { jobEnd } from './async-jobs.ts';
import { apply, cvText, resolveIntake, uploadCv } from './intake.ts';
import { openJob } from './jobs.ts';
import { eventually } from './workspace.ts';

export const listPairs = async (person, filter, selection = 'id state') =>
  (
    await person.query(
      `query ($filter: DuplicatePairFilter) { duplicatePairs(filter: $filter) { nodes { ${selection} } } }`,
      { filter },
    )
  ).nodes;

/** Two CVs of one person, who has changed their address and spells their name another way. */
function twinCvs() {
  const [name, , phone, , , , work] = cvText().split('\n');
  const family = name.split(' ')[1];
  const same = { phone, employer: work.split(', ')[1] };
  const address = (given) => `${given}.${family}${randomInt(9)}@example.test`.toLowerCase();

  return [
    { ...same, name: `Elizabeth ${family}`, email: address('elizabeth') },
    {
      ...same,
      name: `Liz ${family}`,
      email: address('liz'),
      title: 'Staff Engineer',
      skills: ['TypeScript', 'Rust'],
    },
  ];
}

/** One person twice in a department of their own, both in the running for one job. */
export async function twins(workspace) {
  const department = await workspace.department();
  const recruiter = await workspace.person('recruiter', { department });
  const job = await openJob(recruiter, department);

  const [one, other] = twinCvs();
  const first = await apply(recruiter, job, one);
  const second = await apply(recruiter, job, other);
  const pair = await eventually(
    async () => (await listPairs(recruiter, { candidateId: first.candidate.id }))[0],
  );
  return { department, recruiter, job, first, second, pair };
}

/** A candidate with no application. */
export const loneCandidate = async (person, cv) =>
  (await resolveIntake(person, await uploadCv(person, { cv }))).candidate;

export const previewMerge = (person, survivor, merged, fieldChoices = []) =>
  person.query(
    `query ($a: ID!, $b: ID!, $fieldChoices: [MergeFieldChoiceInput!]!) {
      candidateMergePreview(survivingCandidateId: $a, mergedCandidateId: $b, fieldChoices: $fieldChoices) {
        hash fields { field take } operations { kind subject label } obstacles { code message } } }`,
    { a: survivor.id, b: merged.id, fieldChoices },
  );

/** The input of `candidateMerge`, after a look at its preview. */
export const mergeOf = async (
  person,
  survivor,
  merged,
  fieldChoices = [],
  reason = 'The same person',
) => ({
  survivingCandidateId: survivor.id,
  mergedCandidateId: merged.id,
  reason,
  fieldChoices,
  acknowledgePreviewHash: (await previewMerge(person, survivor, merged, fieldChoices)).hash,
});

async function carriedOut(person, name, input) {
  const { candidateMergeId, asyncJob } = await person.mutate(
    name,
    input,
    'candidateMergeId asyncJob { id }',
  );
  const { error } = await jobEnd(person, asyncJob);
  if (error) throw new Error(`${name} failed: ${error.code}`);
  return { id: candidateMergeId };
}

export const merge = async (person, ...choice) =>
  carriedOut(person, 'candidateMerge', await mergeOf(person, ...choice));

export const previewReversal = (person, { id }) =>
  person.query(
    `query ($id: ID!) { candidateMergeReversalPreview(id: $id) {
      hash rowsThatWouldStay { subject label } obstacles { code message } } }`,
    { id },
  );

export const reversalOf = async (person, made, reversalReason = 'Two people after all') => ({
  candidateMergeId: made.id,
  reversalReason,
  acknowledgeRowsThatStay: (await previewReversal(person, made)).hash,
});

export const reverse = async (person, made, reason) =>
  carriedOut(person, 'candidateMergeReverse', await reversalOf(person, made, reason));
