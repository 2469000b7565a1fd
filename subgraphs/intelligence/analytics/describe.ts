import type { Context } from '../../kit/index.ts';
import type { MetricCatalogue } from '../generated.ts';
import { DIMENSIONS } from './dimensions.ts';
import { isMetricKey, METRICS } from './metrics/catalogue.ts';
import { mayAsk } from './question.ts';
import { stagesOf, workspaceFacts } from './workspace-facts.ts';

export async function describeMetrics(ctx: Context): Promise<MetricCatalogue> {
  const [facts, stages] = await Promise.all([workspaceFacts(ctx), stagesOf(ctx)]);
  const keys = Object.keys(METRICS).filter(isMetricKey);

  const metrics = keys
    .filter((key) => mayAsk(ctx, METRICS[key]))
    .map((key) => {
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
