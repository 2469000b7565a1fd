import { type Context, invalid, LIMITS, type Permission } from '../../kit/index.ts';
import type { MetricResult } from '../generated.ts';
import { fixedGroupsOf, nameGroups } from './dimensions.ts';
import { METRICS } from './metrics/catalogue.ts';
import { periodOf } from './period.ts';
import { checkQuestion, type Question, reachOf } from './question.ts';
import { describeFilter, describeScope, selectionOf } from './scope.ts';
import { arrange, figuresOf } from './tabulate.ts';
import { stagesOf, workspaceFacts } from './workspace-facts.ts';

/** A metric, as far as the caller may see it, and only where they also hold `further`. */
export async function answer(
  ctx: Context,
  question: Question,
  further: Permission[] = [],
): Promise<MetricResult> {
  const metric = METRICS[question.key];
  const filter = question.filter ?? {};
  const dimensions = checkQuestion(ctx, question);

  const { permissions, isByJob, isByRecruiter } = reachOf(question);
  const reach = { permissions: [...permissions, ...further], isByJob, isByRecruiter };
  const selection = selectionOf(ctx, reach, filter);

  const { today, currencyCode, ...freshness } = await workspaceFacts(ctx);
  const period = periodOf(question, today);
  const [tallies, stages, scopeApplied] = await Promise.all([
    metric.read(ctx, { period, dimensions, selection, isByJob, timeZone: freshness.timeZone }),
    stagesOf(ctx, filter.jobId || null),
    describeScope(ctx, reach),
  ]);

  const buckets = metric.isSnapshot ? [] : period.buckets;
  const table = arrange(tallies, buckets, fixedGroupsOf(dimensions));
  if (table.series.length > LIMITS.metricGroups) {
    const message = `This makes more than ${LIMITS.metricGroups} groups. Add a filter, or shorten the period.`;
    throw invalid('too_many_groups', message);
  }

  const allKeys = table.series.map(({ keys }) => keys);
  const groupsOf = await nameGroups(ctx, dimensions, allKeys);
  const rankOf = (keys: string[]): string => [...groupsOf(keys).map((it) => it.rank), keys].join();
  table.series.sort((a, b) => rankOf(a.keys).localeCompare(rankOf(b.keys), 'en'));

  const { families, measures } = metric.define({ stages, currencyCode, tallies });
  const results = figuresOf(table, families, measures).map(({ measure, floor, figures }) => ({
    key: measure.key,
    label: measure.label,
    unit: measure.unit,
    currencyCode: figures.total.isSuppressed ? null : measure.currencyCode,
    minimumGroupSize: floor,
    total: figures.total,
    series: figures.series.map(({ keys, total, points }) => ({
      groups: groupsOf(keys),
      label:
        groupsOf(keys)
          .map(({ label }) => label)
          .join(' · ') || 'All',
      total,
      points: measure.hasNoPoints
        ? []
        : points.map((figure, index) => ({ ...figure, bucket: buckets[index] ?? '' })),
    })),
  }));

  const suppressedGroups = table.series.filter((_, index) =>
    results.some(({ series }) => series[index]?.total.isSuppressed),
  ).length;

  return {
    key: question.key,
    label: metric.label,
    definition: metric.definition,
    period,
    groupBy: dimensions,
    measures: results,
    meta: {
      ...freshness,
      readModel: metric.isLive ? 'history' : 'tallies',
      scopeApplied: scopeApplied + describeFilter(filter),
      suppressedGroups,
      minimumGroupSize: Math.min(...families.map(({ floor }) => floor)),
    },
  };
}
