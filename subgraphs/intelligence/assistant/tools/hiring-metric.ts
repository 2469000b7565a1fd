import { z } from 'zod';
import { isUuid } from '../../../kit/index.ts';
import { plain } from '../markup.ts';
import { closest } from './closest.ts';
import { cite, citeJob, type Lookup, read } from './lookup.ts';
import { day } from './my-work.ts';
import { jobName, resolveJob, typedText } from './resolve.ts';
import { tool } from './tool.ts';
import {
  type AssistantFigureFragment,
  AssistantMetricDocument,
  type AssistantMetricQuery,
  AssistantUnitsDocument,
  type MetricFilter,
} from './whitelist.generated.ts';
import { item, paragraphs, periodOf, timeIn } from './wording.ts';

const GROUPS = 12;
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
type Measure = AssistantMetricQuery['metric']['measures'][number];

async function narrowTo(
  lookup: Lookup,
  { within, job }: Args,
): Promise<[filter: MetricFilter, words: string]> {
  if (!job && !within) return [{}, ''];

  if (!job && within && !isUuid(within)) {
    const { departments, locations } = await read(lookup, AssistantUnitsDocument, {});
    const units = [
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

function figureOf(
  { unit, currencyCode }: Measure,
  { value, isSuppressed }: AssistantFigureFragment,
): string {
  if (isSuppressed) return 'hidden';
  if (value === null) return 'none';

  const number = (shown: number): string =>
    shown.toLocaleString('en-GB', { maximumFractionDigits: 1 });
  if (unit === 'SHARE') return `${number(value * 100)}%`;
  if (unit === 'COUNT') return number(value);
  return unit === 'MONEY'
    ? `${value.toLocaleString('en-GB', { maximumFractionDigits: 2 })} ${currencyCode ?? ''}`
    : `${number(value)} ${unit.toLowerCase()}`;
}

/** A line for each group or bucket, with its figure in each measure. */
function breakdownOf(measures: Measure[], isByTime: boolean): string[] {
  const rowsOf = ({ series }: Measure) =>
    isByTime
      ? (series[0]?.points ?? [])
          .slice(-GROUPS)
          .map((point) => ({ label: periodOf(point.bucket), total: point }))
      : series.slice(0, GROUPS);

  return (measures[0] ? rowsOf(measures[0]) : []).map(({ label }, index) =>
    item(
      `**${plain(label)}**`,
      ...measures.map((measure) => {
        const figure = rowsOf(measure)[index]?.total;
        return figure && `${measure.label}: ${figureOf(measure, figure)}`;
      }),
    ),
  );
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
    const { label, definition, period, measures, meta } = metric;

    lookup.countedBy.push('analytics.read');
    if (metric.groupBy.includes('RECRUITER')) lookup.countedBy.push('analytics.read_team');
    if (key === 'OFFER_OUTCOMES') lookup.countedBy.push('analytics.read_compensation');
    if (key === 'SCORE_DISTRIBUTION') lookup.countedBy.push('scoring.read');

    const lines = [
      measures.map((measure) =>
        item(`${plain(measure.label)}: **${figureOf(measure, measure.total)}**`),
      ),
      (granularity ?? metric.groupBy.length > 0)
        ? breakdownOf(measures, !!granularity && metric.groupBy.length === 0)
        : [],
    ];
    const path = `/analytics?metric=${key}&from=${period.from}&to=${period.to}`;
    const groups = measures[0]?.series.length ?? 0;

    return {
      text: paragraphs(
        `${cite(lookup, { entityType: 'Metric', entityId: key, label, path })}${where}, ${periodOf(period.from, period.to)}:`,
        ...lines,
        groups > GROUPS && `These are ${GROUPS} of ${groups} groups.`,
        lines.flat().some((line) => /: (\*\*)?hidden/.test(line)) &&
          `A figure is hidden where it would tell of fewer than ${meta.minimumGroupSize} people.`,
        `${plain(definition)} Scope: ${plain(meta.scopeApplied)}. Counted up to ${timeIn(meta.timeZone, meta.asOf)}.`,
      ),
      count: groups,
      focus: { job: filter.jobId?.toString() },
    };
  },
});
