import { Group, MultiSelect, SegmentedControl, Select } from '@mantine/core';
import type { ReactNode } from 'react';
import type { MetricFragment } from '../analytics.generated.ts';
import { overTime, stageMeasures } from '../figures.ts';
import { CHART_TYPES, type Description, GRANULARITIES } from '../question.ts';

export const NO_VIEW = { by: '', granularity: '', chart: 'BAR', measure: '' };

interface Props {
  description: Description;
  metric: MetricFragment | null;
  view: typeof NO_VIEW;
  onChange: (changes: Partial<Record<keyof typeof NO_VIEW, string | null>>) => void;
}

export function ViewControls({ description, metric, view, onChange }: Props): ReactNode {
  const { dimensions, alwaysGroupedBy, isSnapshot } = description;

  // One group's total is one number, so without groups or stages there is only the course over time.
  const isGrouped = !!alwaysGroupedBy || !!view.by;
  const hasTotals = isGrouped || (!!metric && stageMeasures(metric).length > 0);
  const types = CHART_TYPES.filter(({ value }) =>
    value === 'BAR' ? hasTotals : value !== 'LINE' || !isSnapshot,
  );
  const type = view.chart === 'BAR' && !hasTotals ? 'LINE' : view.chart;

  const all = metric?.measures ?? [];
  const measures = type === 'LINE' ? overTime(all) : all;
  const chosen = measures.find(({ key }) => key === view.measure) ?? measures[0];

  return (
    <Group gap="xs">
      <SegmentedControl
        aria-label="Show"
        data={types}
        value={type}
        onChange={(chart) => onChange({ chart })}
      />
      {measures.length > 1 && (type === 'LINE' || (type === 'BAR' && isGrouped)) && (
        <Select
          aria-label="Measure"
          w={210}
          allowDeselect={false}
          data={measures.map(({ key, label }) => ({ value: key, label }))}
          value={chosen?.key}
          onChange={(measure) => onChange({ measure })}
        />
      )}
      {!isSnapshot && (type === 'LINE' || !hasTotals) && (
        <Select
          aria-label="Steps"
          w={125}
          allowDeselect={false}
          data={GRANULARITIES}
          value={view.granularity || metric?.period.granularity || null}
          onChange={(granularity) => onChange({ granularity })}
        />
      )}
      <MultiSelect
        aria-label="Group by"
        placeholder={view.by ? undefined : 'Group by'}
        miw={170}
        maxValues={alwaysGroupedBy ? 1 : 2}
        data={dimensions.map(({ dimension, label }) => ({ value: dimension, label }))}
        value={view.by ? view.by.split(',') : []}
        onChange={(by) => onChange({ by: by.join() })}
      />
    </Group>
  );
}
