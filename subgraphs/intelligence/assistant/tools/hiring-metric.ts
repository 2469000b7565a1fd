import { z } from 'zod';
import { isUuid } from '../../../kit/index.ts';
import { plain } from '../markup.ts';
import { closest } from './closest.ts';
import { tellFigures } from './figures.ts';
import { citeJob, type Lookup, read } from './lookup.ts';
import { day } from './my-work.ts';
import { jobName, resolveJob, typedText } from './resolve.ts';
import { tool } from './tool.ts';
import { AssistantMetricDocument, AssistantUnitsDocument } from './whitelist.generated.ts';

const DIMENSIONS = {
  department: 'DEPARTMENT',
  location: 'LOCATION',
  job: 'JOB',
  recruiter: 'RECRUITER',
  source: 'SOURCE',
} as const;
const GRANULARITIES = { week: 'WEEK', month: 'MONTH', quarter: 'QUARTER' } as const;

const input = z.strictObject({
  metric: z.enum([
    'KPIS',
    'FUNNEL',
    'TIME_TO_HIRE',
    'TIME_IN_STAGE',
    'SOURCE_PERFORMANCE',
    'RECRUITER_PERFORMANCE',
    'REQUISITION_AGEING',
    'SCORE_DISTRIBUTION',
    'OFFER_OUTCOMES',
    'INTAKE_THROUGHPUT',
  ]),
  from: day.describe('By default, the last twelve months'),
  to: day,
  by: z
    .enum(['department', 'location', 'job', 'recruiter', 'source', 'week', 'month', 'quarter'])
    .optional(),
  within: typedText.optional().describe('The name of a department, location or job'),
  job: jobName,
});
type Args = z.infer<typeof input>;

async function narrowTo(
  lookup: Lookup,
  { within, job }: Args,
): Promise<[filter: Record<string, string>, words: string]> {
  if (!job && !within) return [{}, ''];

  if (!job && within && !isUuid(within)) {
    const { departments, locations } = await read(lookup, AssistantUnitsDocument, {});
    const units: { label: string; filter: Record<string, string> }[] = [
      ...departments.map(({ id, label }) => ({ label, filter: { departmentId: id } })),
      ...locations.map(({ id, label }) => ({ label, filter: { locationId: id } })),
    ];
    const {
      rows: [unit, other],
      isSure,
    } = closest(within, units, ({ label }) => label);
    if (unit && !other && isSure) return [unit.filter, ` in ${plain(unit.label)}`];
  }
  const found = await resolveJob(lookup, job ?? within);
  return [{ jobId: found.id }, ` for ${citeJob(lookup, found)}`];
}

export const hiringMetric = tool({
  key: 'hiring_metric',
  title: 'Hiring figures',
  description:
    'One of the analytics metrics, within the asker’s scope. Figures about too few people are hidden.',
  input,
  needs: ['analytics.read'],
  examples: [
    { question: 'What is our time to hire?' },
    { question: 'Which sources work best?' },
    { question: 'Show the funnel for this year' },
  ],

  async run(lookup, args) {
    const { metric: key, from, to, by = '' } = args;
    const [filter, where] = await narrowTo(lookup, args);
    const granularity = Object.entries(GRANULARITIES).find(([word]) => word === by)?.[1];
    const groupBy = Object.entries(DIMENSIONS).flatMap(([word, dimension]) =>
      word === by ? dimension : [],
    );

    const { metric } = await read(lookup, AssistantMetricDocument, {
      key,
      from,
      to,
      granularity,
      groupBy,
      filter,
    });

    lookup.countedBy.push('analytics.read');
    if (metric.groupBy.includes('RECRUITER')) lookup.countedBy.push('analytics.read_team');
    if (key === 'OFFER_OUTCOMES') lookup.countedBy.push('analytics.read_compensation');
    if (key === 'SCORE_DISTRIBUTION') lookup.countedBy.push('scoring.read');

    const search = new URLSearchParams({ range: 'CUSTOM', ...metric.period, ...filter });
    const path = `/analytics/${key.toLowerCase().replaceAll('_', '-')}?${search}`;
    return {
      ...tellFigures(lookup, metric, { key, path, where, isByTime: !!granularity }),
      focus: { job: filter.jobId },
    };
  },
});
