import { sql } from '../../../kit/index.ts';
import type { Reader } from '../counting/read-counts.ts';
import { keysOf } from '../dimensions.ts';
import { count, family, median, type Metric, ninetieth, ofKind, share } from './measures.ts';

/** A run counts by its latest review. Quotas keep the ledger small enough to be read as it stands. */
const ledger: Reader = ({ db }, { period, dimensions, timeZone }) =>
  db.query(sql`
    select ${keysOf(dimensions)} as keys,
      date_trunc(${period.granularity}, created_at at time zone ${timeZone})::date as bucket,
      kind, key, value::float8, count(*)::integer
    from intelligence.ai_run run
    left join (
      select distinct on (run_id) run_id, verdict from intelligence.ai_run_review order by run_id, id desc
    ) review on run_id = run.id,
    lateral (values
      ('run', status, round(coalesce(latency_ms, 0) / 1000.0, 1)),
      ('cost', '', cost_usd),
      ('review', verdict, null)) as said (kind, key, value)
    where status <> 'RUNNING' and key is not null
      and created_at >= ${period.from}::timestamp at time zone ${timeZone}
      and created_at < (${period.to}::date + 1)::timestamp at time zone ${timeZone}
    group by 1, 2, 3, 4, 5`);

const [ran, failed] = [ofKind('run'), ofKind('run', 'FAILED')];
const [reviewed, correct] = [ofKind('review'), ofKind('review', 'CORRECT')];

export const aiUsage: Metric = {
  label: 'AI usage',
  definition:
    'The runs that began in the period and have ended, by capability: what they cost at the prices set for their models, how long they took, and what their latest review said.',
  permissions: ['ai.read_usage'],
  by: 'CAPABILITY',
  dimensions: ['MODEL'],
  filters: [],
  isLive: true,
  read: ledger,

  define: () => ({
    families: [family(ran, failed), family(reviewed, correct)],
    measures: [
      count('runs', 'Runs', ran),
      {
        key: 'cost',
        label: 'Cost',
        unit: 'MONEY',
        currencyCode: 'USD',
        of: [ran],
        value: (tallies) =>
          tallies
            .filter(ofKind('cost'))
            .reduce((sum, one) => sum + (one.value ?? 0) * one.count, 0),
      },
      median('median_latency', 'Median time', ran, 'SECONDS'),
      ninetieth('p90_latency', '90th percentile', ran, 'SECONDS'),
      share('failure_rate', 'Failed', failed, ran),
      count('reviewed', 'Reviewed', reviewed),
      share('correct_rate', 'Found correct', correct, reviewed),
    ],
  }),
};
