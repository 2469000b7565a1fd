import { jobEnd } from './async-jobs.ts';
import { unique } from './workspace.ts';

/** A shortlist, which asks for no consent, unless another purpose is given. */
export async function createPool(person, input) {
  const pool = { name: unique('Pool'), purpose: 'SHORTLIST', ...input };
  return (await person.mutate('talentPoolCreate', pool, 'talentPool { id version name }'))
    .talentPool;
}

export async function dynamicPool(person, search, input) {
  const { segment } = await person.mutate(
    'segmentSave',
    { name: unique('Segment'), ...search },
    'segment { id }',
  );
  return { ...(await createPool(person, { segmentId: segment.id, ...input })), segment };
}

export const readPool = (person, { id }, selection = 'id') =>
  person.query(`query ($id: ID!) { talentPool(id: $id) { ${selection} } }`, { id });

export async function updatePool(person, pool, changes) {
  const { version } = await readPool(person, pool, 'version');
  return person.mutate('talentPoolUpdate', {
    talentPoolId: pool.id,
    expectedVersion: version,
    ...changes,
  });
}

export const additionOf = (pool, candidates, input) => ({
  talentPoolId: pool.id,
  candidateIds: candidates.map(({ id }) => id),
  reason: 'FUTURE_FIT',
  ...input,
});

export const addMembers = (person, ...addition) =>
  person.mutate('talentPoolAddMembers', additionOf(...addition), 'addedCount');

export async function membersOf(person, { id }, selection, filter) {
  const { nodes } = await person.query(
    `query ($id: ID!, $filter: TalentPoolMemberFilter) {
      talentPoolMembers(talentPoolId: $id, filter: $filter) { nodes { ${selection} } } }`,
    { id, filter },
  );
  return nodes;
}

export const memberIds = async (person, pool, filter) =>
  (await membersOf(person, pool, 'candidate { id }', filter))
    .map(({ candidate }) => candidate.id)
    .toSorted();

/** Matches a pool against a job, and waits for that. */
export async function rematch(person, pool, job, input) {
  const run = { talentPoolId: pool.id, jobId: job.id, ...input };
  const made = await person.mutate('talentPoolRematch', run, 'rematch { id } asyncJob { id }');

  const { error } = await jobEnd(person, made.asyncJob);
  if (error) throw new Error(`The rematch failed: ${error.code}`);
  return made.rematch;
}
