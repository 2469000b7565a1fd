import { DEFAULT_CONFIG } from '../../subgraphs/intelligence/matching/config.ts';
import { readApplication } from './applications.ts';
import { apply } from './intake.ts';
import { jobContent } from './jobs.ts';
import { eventually, unique } from './workspace.ts';

export const readVersion = (person, { id }, selection) =>
  person.query(`query ($id: ID!) { scoringConfigVersion(id: $id) { ${selection} } }`, { id });

/** The application, once its score is that of the present inputs. */
export const upToDate = (person, application, selection = 'id overall') =>
  eventually(async () => {
    const fields = `id version referenceCode scoreStatus currentScore { ${selection} }`;
    const read = await readApplication(person, application, fields);
    return read.scoreStatus === 'CURRENT' && read.currentScore && read;
  });

/** An application whose CV says that its owner `did` this in a dated job, with its score. */
export async function scored(
  recruiter,
  job,
  { did = 'Built services in TypeScript on PostgreSQL', ...cv } = {},
) {
  const options = { title: 'Backend Engineer', summary: did, skills: ['Teamwork'], ...cv };
  return upToDate(recruiter, (await apply(recruiter, job, options)).application);
}

/** Runs a mutation, and gives its background job as it ended. */
export async function finish(person, mutation, input) {
  const { asyncJob } = await person.mutate(mutation, input, 'asyncJob { id }');
  const query =
    'query ($id: ID!) { asyncJob(id: $id) { isFinished status progress { done total } } }';

  return eventually(async () => {
    const { isFinished, ...job } = await person.query(query, asyncJob);
    return isFinished && job;
  });
}

/** Publishes a version of the job that asks for this one skill, without waiting for the rescore. */
export async function askFor(person, job, label) {
  const { version } = await person.query('query ($id: ID!) { job(id: $id) { version } }', {
    id: job.id,
  });
  const content = jobContent({
    requirements: [{ kind: 'SKILL', label, isMandatory: true, weight: 1 }],
  });
  const revision = {
    jobId: job.id,
    expectedVersion: version,
    content,
    changeReason: `Now it needs ${label}`,
  };

  const { jobVersion } = await person.mutate('jobVersionCreate', revision, 'jobVersion { id }');
  await person.mutate('jobVersionPublish', { jobVersionId: jobVersion.id });
  return jobVersion;
}

export const settings = (config, changes = {}) => ({
  ...DEFAULT_CONFIG,
  scoringConfigId: config.id,
  changeReason: 'To try other weights',
  ...changes,
});

export async function newConfig(person) {
  const input = { name: unique('Configuration') };
  return (await person.mutate('scoringConfigCreate', input, 'scoringConfig { id }')).scoringConfig;
}

export async function newVersion(person, changes, config) {
  const input = settings(config ?? (await newConfig(person)), changes);
  const selection = 'scoringConfigVersion { id config { id } }';
  return (await person.mutate('scoringConfigVersionCreate', input, selection)).scoringConfigVersion;
}

export const evaluate = (person, version, groupLabels) =>
  finish(person, 'scoringConfigVersionEvaluate', {
    scoringConfigVersionId: version.id,
    groupLabels,
  });

export async function activeVersion(person, changes, config) {
  const version = await newVersion(person, changes, config);
  await evaluate(person, version);
  await finish(person, 'scoringConfigVersionActivate', { scoringConfigVersionId: version.id });
  return version;
}
