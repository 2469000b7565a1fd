import { type Context, forbidden, holds, invalid, LIMITS, type Permission } from '../../kit/index.ts';
import type { MetricDimension, MetricFilter, MetricKey } from '../generated.ts';
import { DIMENSIONS } from './dimensions.ts';
import { METRICS } from './metrics/catalogue.ts';
import type { Metric } from './metrics/measures.ts';
import type { PeriodQuestion } from './period.ts';

export interface Question extends PeriodQuestion {
  key: MetricKey;
  groupBy?: MetricDimension[] | null;
  filter?: MetricFilter | null;
}

export function permissionsOf({ needs }: Metric): Permission[] {
  return needs ? ['analytics.read', needs] : ['analytics.read'];
}

export function mayAsk(ctx: Context, metric: Metric): boolean {
  return permissionsOf(metric).every((permission) => holds(ctx, permission));
}

/** Refuses what the caller may not ask or the metric does not offer. Gives all that it is grouped by. */
export function checkQuestion(ctx: Context, { key, groupBy, filter }: Question): MetricDimension[] {
  const metric = METRICS[key];
  if (!mayAsk(ctx, metric)) throw forbidden('You do not have permission to see these figures.');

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
  const [stray] =
    Object.entries(filter ?? {}).find(([name, value]) => value && !offered.includes(name)) ?? [];
  if (stray) throw invalid('invalid_filter', `${metric.label} cannot be filtered by ${stray}.`);

  return dimensions;
}
