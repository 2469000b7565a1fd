import { type Context, joinSql, type Sql, sql } from '../../kit/index.ts';
import { CAPABILITIES } from '../ai/capabilities/catalogue.ts';
import type { MetricDimension, MetricGroup } from '../generated.ts';

interface Dimension {
  label: string;
  /** Of a row of counts. */
  key: Sql;
  /** Selects `key` and `label`. */
  names?: Sql;
  /** A scale, whose steps keep this order. */
  steps?: Record<string, string>;
  none?: string;
}

/** Bands of days, each up to and including its limit. */
function bands(label: string, limits: number[]): Dimension {
  const names = limits.map((limit, index) => `${(limits[index - 1] ?? -1) + 1}–${limit} days`);
  const steps = [...names, `Over ${limits.at(-1)} days`];

  return {
    label,
    key: sql`'band_' || width_bucket(value, ${limits.map((limit) => limit + 1)}::numeric[])`,
    steps: Object.fromEntries(steps.map((name, index) => [`band_${index}`, name])),
  };
}

export const DIMENSIONS: Record<MetricDimension, Dimension> = {
  BUSINESS_UNIT: {
    label: 'Business unit',
    key: sql`(select business_unit_id from identity.shared_department where id = department_id)`,
    names: sql`select id::text as key, label from identity.shared_business_unit`,
    none: 'No business unit',
  },
  DEPARTMENT: {
    label: 'Department',
    key: sql`department_id`,
    names: sql`select id::text as key, label from identity.shared_department`,
    none: 'No department',
  },
  LOCATION: {
    label: 'Location',
    key: sql`location_id`,
    names: sql`select id::text as key, label from identity.shared_location`,
    none: 'No location',
  },
  JOB: {
    label: 'Job',
    key: sql`job_id`,
    names: sql`select id::text as key, title || ' (' || reference_code || ')' as label from hiring.shared_job`,
  },
  RECRUITER: {
    label: 'Recruiter',
    key: sql`recruiter_id`,
    names: sql`select id::text as key, display_name as label from identity.shared_user`,
    none: 'No recruiter',
  },
  SOURCE: {
    label: 'Source',
    key: sql`source_key`,
    names: sql`select key, label from identity.shared_reference_value where vocabulary = 'source_channel'`,
  },
  DURATION: bands('Duration', [14, 30, 45, 60, 90]),
  AGE: bands('Age', [14, 30, 60, 90]),
  SCORE_BAND: {
    label: 'Score band',
    key: sql`key`,
    steps: { STRONG: 'Strong', GOOD: 'Good', PARTIAL: 'Partial', WEAK: 'Weak' },
  },
  CAPABILITY: {
    label: 'Capability',
    key: sql`capability_key`,
    steps: {
      ...Object.fromEntries(Object.entries(CAPABILITIES).map(([key, { label }]) => [key, label])),
      connection_test: 'Connection test',
    },
  },
  MODEL: {
    label: 'Model',
    key: sql`model`,
    names: sql`select distinct model as key, model as label from intelligence.ai_run`,
    none: 'No model',
  },
};

export function keysOf(dimensions: MetricDimension[]): Sql {
  const keys = dimensions.map((name) => sql`coalesce((${DIMENSIONS[name].key})::text, '')`);
  return sql`array[${joinSql(keys)}]::text[]`;
}

/** Without dimensions there is one group, and a scale by itself has all its steps. */
export function fixedGroupsOf([first, ...others]: MetricDimension[]): string[][] {
  if (!first) return [[]];
  return others.length > 0 ? [] : Object.keys(DIMENSIONS[first].steps ?? {}).map((key) => [key]);
}

type NamedGroup = MetricGroup & { rank: string };

/** Groups rank by name or by scale, never by size, which would tell of the hidden ones. */
export async function nameGroups(
  { db }: Context,
  dimensions: MetricDimension[],
  allKeys: string[][],
): Promise<(keys: string[]) => NamedGroup[]> {
  const names = await Promise.all(
    dimensions.map(async (dimension, axis) => {
      const { names: list, steps = {} } = DIMENSIONS[dimension];
      if (!list) return new Map(Object.entries(steps));

      const rows = await db.query<{ key: string; label: string }>(sql`
        select * from (${list}) list where key = any(${allKeys.map((keys) => keys[axis] ?? '')})`);
      return new Map(rows.map(({ key, label }) => [key, label]));
    }),
  );

  return (keys) =>
    dimensions.map((dimension, axis) => {
      const { steps, none = 'None' } = DIMENSIONS[dimension];
      const key = keys[axis] ?? '';
      const label = names[axis]?.get(key) ?? none;
      const rank = steps ? String(Object.keys(steps).indexOf(key)) : `${Number(!key)} ${label}`;
      return { dimension, key: key || null, label, rank };
    });
}
