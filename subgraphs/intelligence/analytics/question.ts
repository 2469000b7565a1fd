import {
  type Context,
  forbidden,
  holds,
  invalid,
  isUuid,
  LIMITS,
  type Permission,
} from '../../kit/index.ts';
import type { MetricDimension, MetricFilter, MetricKey } from '../generated.ts';
import { DIMENSIONS } from './dimensions.ts';
import { isMetricKey, METRICS } from './metrics/catalogue.ts';
import type { Metric } from './metrics/measures.ts';
import type { PeriodQuestion } from './period.ts';
import type { Reach } from './scope.ts';

export interface Question extends PeriodQuestion {
  key: MetricKey;
  groupBy?: MetricDimension[] | null;
  filter?: MetricFilter | null;
}

function permissionsOf({ permissions = ['analytics.read'] }: Metric): Permission[] {
  return permissions;
}

export function askableMetrics(ctx: Context): MetricKey[] {
  return Object.keys(METRICS)
    .filter(isMetricKey)
    .filter((key) => permissionsOf(METRICS[key]).every((permission) => holds(ctx, permission)));
}

export function reachOf({ key, groupBy, filter }: Question): Reach {
  const metric = METRICS[key];
  const isBy = (dimension: MetricDimension): boolean =>
    metric.by === dimension || !!groupBy?.includes(dimension);
  const isByJob = !!filter?.jobId || isBy('JOB');

  return {
    // Jobs are named only to those who may see them.
    permissions: isByJob ? [...permissionsOf(metric), 'job.read'] : permissionsOf(metric),
    isByJob,
    isByRecruiter: !!filter?.recruiterId || isBy('RECRUITER'),
  };
}

/** Refuses what the caller may not ask or the metric does not offer. Gives all that it is grouped by. */
export function checkQuestion(ctx: Context, { key, groupBy, filter }: Question): MetricDimension[] {
  const metric = METRICS[key];
  if (!askableMetrics(ctx).includes(key)) throw forbidden('You may not see these figures.');

  const asked = (groupBy ?? []).filter((dimension) => dimension !== metric.by);
  const unknown = asked.find((dimension) => !metric.dimensions.includes(dimension));
  if (unknown) {
    const name = DIMENSIONS[unknown].label.toLowerCase();
    throw invalid('unknown_dimension', `${metric.label} cannot be grouped by ${name}.`);
  }

  const dimensions = [...new Set(metric.by ? [...asked, metric.by] : asked)];
  if (dimensions.length > LIMITS.metricDimensions) {
    throw invalid('too_many_dimensions', `Group by at most ${LIMITS.metricDimensions} things.`);
  }

  const offered: string[] = metric.filters;
  for (const [name, value] of Object.entries(filter ?? {})) {
    if (value && !offered.includes(name)) {
      throw invalid('invalid_filter', `${metric.label} cannot be filtered by ${name}.`);
    }
    if (value && name.endsWith('Id') && !isUuid(value)) {
      throw invalid('invalid_filter', `The filter ${name} is not an id.`);
    }
  }

  return dimensions;
}
