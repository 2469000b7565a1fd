// Scoring and analytics.
import { expect } from '@jest/globals';
import { saveReport } from '../../kit/analytics.ts';
import { openJob } from '../../kit/jobs.ts';
import { addMembers, createPool, rematch } from '../../kit/pools.ts';
import { finish, newVersion, readVersion } from '../../kit/scoring.ts';
import { unique } from '../../kit/workspace.ts';
import { ids, list } from '../fixtures/values.ts';
import { adding, counted, lowered, mutating, past, querying, upTo } from '../kinds.ts';

const MATCHES = '{ isCutShort matches { band } }';

const creatingSkill = (inputOf) =>
  mutating('vocabularySkillCreate', (_, count) => ({
    label: unique('skill'),
    aliases: [],
    relatedIds: [],
    ...inputOf(count),
  }));

const labelling = (labelsOf) =>
  mutating('scoringConfigVersionEvaluate', async ({ admin }, count) => ({
    scoringConfigVersionId: (await newVersion(admin)).id,
    groupLabels: labelsOf(count),
  }));

const measuring = (questionOf, key = 'KPIS') =>
  querying((_, amount) => `{ metric(key: ${key}, ${questionOf(amount)}) { label } }`);

const dayOf2020 = (day) => new Date(Date.UTC(2020, 0, day)).toISOString().slice(0, 10);

export const SCORING = {
  skillAliases: past(creatingSkill((count) => ({ aliases: list(count, () => unique('alias')) }))),
  relatedSkills: past(creatingSkill((count) => ({ relatedIds: ids(count) }))),

  earlierCandidatesScored: lowered(1, async ({ admin, place }, limit) => {
    const { id } = await openJob(admin, place);
    const { isCutShort, matches } = await admin.query(
      `{ earlierCandidates(jobId: "${id}") ${MATCHES} }`,
    );
    expect([isCutShort, matches.length]).toEqual([true, limit]);
  }),

  rematchScored: lowered(1, async ({ admin, place, candidate, second }, limit) => {
    const pool = await createPool(admin);
    await addMembers(admin, pool, [candidate, second.candidate]);
    const { id } = await rematch(admin, pool, await openJob(admin, place));

    const { isCutShort, matches } = await admin.query(`{ rematch(id: "${id}") ${MATCHES} }`);
    expect([isCutShort, matches.length]).toEqual([true, limit]);
  }),

  dryRunApplications: lowered(1, async ({ admin, job }, limit) => {
    const version = await newVersion(admin);
    await finish(admin, 'scoringConfigVersionDryRun', {
      scoringConfigVersionId: version.id,
      jobId: job.id,
    });

    const { dryRun } = await readVersion(admin, version, 'dryRun { summary { sampleCount } }');
    expect(dryRun.summary.sampleCount).toBe(limit);
  }),

  fairnessAttributes: past(
    labelling((count) => `Application,${list(count, (index) => `Group ${index}`)}\nAPP-1,a`),
  ),
  fairnessLabelRows: past(labelling((count) => `Application,Sex${'\nAPP-1,f'.repeat(count)}`)),

  metricWindowYears: upTo(measuring((years) => `from: "2020-01-01", to: "${2020 + years}-01-01"`)),
  metricBuckets: upTo(
    measuring((days) => `from: "2020-01-01", to: "${dayOf2020(days)}", granularity: DAY`),
  ),
  metricDimensions: upTo(
    measuring((count) => `groupBy: [${['DEPARTMENT', 'LOCATION', 'JOB'].slice(0, count)}]`),
  ),
  metricGroups: lowered(1, past(measuring(() => '', 'SCORE_DISTRIBUTION'))),

  reportsPerPerson: lowered(
    2,
    counted(adding('reportCreate', () => ({ name: unique('Report'), question: { key: 'KPIS' } }))),
  ),
  reportRecipients: past(
    mutating('reportSchedule', async ({ admin }, count) => ({
      reportId: (await saveReport(admin)).id,
      expectedVersion: 1,
      cadence: 'WEEKLY',
      recipientIds: ids(count),
    })),
  ),
};
