import { jobEnd } from './async-jobs.ts';
import { unique } from './workspace.ts';

const FIGURE = 'value n isSuppressed reason';

const METRIC = `query (
  $key: MetricKey!, $range: MetricRange, $from: LocalDate, $to: LocalDate, $granularity: Granularity,
  $groupBy: [MetricDimension!], $filter: MetricFilter
) {
  metric(
    key: $key, range: $range, from: $from, to: $to, granularity: $granularity, groupBy: $groupBy,
    filter: $filter
  ) {
    definition
    period { from to granularity }
    measures {
      key currencyCode
      total { ${FIGURE} }
      series { label total { ${FIGURE} } points { bucket ${FIGURE} } }
    }
    meta { asOf refreshedAt isStale scopeApplied suppressedGroups minimumGroupSize }
  }
}`;

export const readMetric = (person, key, question) => person.query(METRIC, { key, ...question });

/** Counts what has changed now, without waiting for the routine. */
export async function refreshAnalytics({ sql }) {
  const refresh = () => sql('select intelligence.refresh_analytics() as done');
  while (!(await refresh())[0].done);
}

export async function saveReport(owner, question = { key: 'KPIS' }, input = {}) {
  const saved = { name: unique('Report'), question, ...input };
  return (await owner.mutate('reportCreate', saved, 'report { id version name }')).report;
}

/** Gives the run, once its job has ended. */
export async function runReport(person, report, format) {
  const input = { reportId: report.id, format };
  const payload = await person.mutate('reportRun', input, 'reportRun { id } asyncJob { id }');
  return { ...payload.reportRun, ...(await jobEnd(person, payload.asyncJob)) };
}
