import type { Context } from '../../kit/index.ts';
import type { MetricCatalogue } from '../generated.ts';
import { DIMENSIONS } from './dimensions.ts';
import { METRICS } from './metrics/catalogue.ts';
import { askableMetrics } from './question.ts';
import { stagesOf, workspaceFacts } from './workspace-facts.ts';

export async function describeMetrics(ctx: Context): Promise<MetricCatalogue> {
  const [facts, stages] = await Promise.all([workspaceFacts(ctx), stagesOf(ctx)]);

  const metrics = askableMetrics(ctx).map((key) => {
    const { label, definition, by, dimensions, filters, isSnapshot, define } = METRICS[key];
    return {
      key,
      label,
      definition,
      filters,
      isSnapshot: !!isSnapshot,
      alwaysGroupedBy: by,
      dimensions: dimensions
        .filter((dimension) => dimension !== by)
        .map((dimension) => ({ dimension, label: DIMENSIONS[dimension].label })),
      measures: define({ stages, currencyCode: facts.currencyCode, tallies: [] }).measures,
    };
  });
  return { metrics, today: facts.today, freshness: facts };
}
