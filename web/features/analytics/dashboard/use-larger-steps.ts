import { skipToken, useQuery } from '@apollo/client/react';
import { MetricDocument, type MetricFragment } from '../analytics.generated.ts';
import { hiddenShareOf, type Measure } from '../figures.ts';
import type { Question } from '../question.ts';

const LARGER_STEP = { DAY: 'WEEK', WEEK: 'MONTH', MONTH: 'QUARTER', QUARTER: null } as const;

/**
 * A team that hires three people a month would see a chart of hidden months. So where the floor
 * hides most of a measure's steps, this gives the metric in larger ones, which pass the same floor.
 */
export function useLargerSteps(
  measure: Measure | undefined,
  period: MetricFragment['period'],
  question: Question,
): MetricFragment | undefined {
  const isMostlyHidden = measure && !measure.total.isSuppressed && hiddenShareOf(measure) > 0.5;
  const granularity = isMostlyHidden ? LARGER_STEP[period.granularity] : null;

  const { data } = useQuery(
    MetricDocument,
    granularity ? { variables: { ...question, granularity } } : skipToken,
  );
  return granularity ? data?.metric : undefined;
}
