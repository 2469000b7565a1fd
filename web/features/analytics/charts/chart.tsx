// The one file that imports Recharts. It is loaded when the first chart is shown.
import type { ReactNode } from 'react';
import {
  Bar,
  BarChart,
  CartesianGrid,
  LabelList,
  Legend,
  Line,
  LineChart,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import { formatNumber } from '../../../kit/index.ts';
import { formatFigure, formatValue } from '../figures.ts';
import type { Grid } from './figure-table.tsx';

const HEIGHT = 240;
const COLOURS = 8;
const TICK = { fill: 'var(--mantine-color-dimmed)', fontSize: 12 };
const AXIS = { tick: TICK, tickLine: false, axisLine: false };
const TOOLTIP = {
  background: 'var(--mantine-color-body)',
  border: '1px solid var(--app-border)',
  borderRadius: 6,
};

/** The grid's first column, as a bar for each row. */
function Totals({ grid }: { grid: Grid }): ReactNode {
  const bars = grid.rows.map(({ heading, cells: [cell] }) => ({
    heading,
    value: cell?.[0]?.value ?? 0,
    text: cell && formatFigure(...cell),
  }));
  const longest = Math.max(...bars.map(({ heading }) => heading.length));

  return (
    <ResponsiveContainer height={Math.max(HEIGHT, bars.length * 32)}>
      <BarChart data={bars} layout="vertical" margin={{ right: 72 }} accessibilityLayer={false}>
        <XAxis type="number" hide domain={[0, (largest: number) => largest || 1]} />
        <YAxis
          {...AXIS}
          type="category"
          dataKey="heading"
          interval={0}
          width={Math.min(260, 20 + longest * 7)}
        />
        <Bar
          dataKey="value"
          fill="var(--series-0)"
          radius={3}
          maxBarSize={22}
          minPointSize={1}
          isAnimationActive={false}
        >
          <LabelList
            dataKey="text"
            position="right"
            fill="var(--mantine-color-text)"
            fontSize={12}
            width={200}
          />
        </Bar>
      </BarChart>
    </ResponsiveContainer>
  );
}

/** One count is drawn as columns, and anything else as lines, which break where a figure is hidden. */
function Trend({ grid }: { grid: Grid }): ReactNode {
  const measure = grid.rows[0]?.cells[0]?.[1];
  if (!measure) return null;

  const points = grid.rows.map(({ heading, cells }) => ({
    heading,
    values: cells.map(([figure]) => figure?.value ?? null),
    stub: cells[0]?.[0]?.isSuppressed ? 0 : null,
  }));
  const isColumns = grid.columns.length === 1 && measure.unit === 'COUNT';
  const Frame = isColumns ? BarChart : LineChart;
  const tick = (value: number): string =>
    formatNumber(value, measure.unit === 'SHARE' ? { style: 'percent' } : { notation: 'compact' });

  return (
    <ResponsiveContainer height={HEIGHT + (grid.columns.length > 1 ? 50 : 0)}>
      <Frame data={points} margin={{ top: 8, right: 8 }} accessibilityLayer={false}>
        <CartesianGrid vertical={false} stroke="var(--app-border)" />
        <XAxis
          {...AXIS}
          dataKey="heading"
          minTickGap={20}
          padding={isColumns ? {} : { left: 28, right: 28 }}
        />
        <YAxis {...AXIS} width={42} allowDecimals={measure.unit !== 'COUNT'} tickFormatter={tick} />
        <Tooltip
          contentStyle={TOOLTIP}
          itemStyle={{ color: 'var(--mantine-color-text)' }}
          cursor={{ fill: 'var(--app-hover)', stroke: 'var(--app-border)' }}
          isAnimationActive={false}
          formatter={(value, name) =>
            name === 'Hidden' ? ['Hidden', measure.label] : formatValue(Number(value), measure)
          }
        />
        {grid.columns.length > 1 && (
          <Legend
            iconType="circle"
            iconSize={8}
            itemSorter={null}
            formatter={(name) => <span style={{ color: TICK.fill }}>{name}</span>}
          />
        )}
        {isColumns && (
          <Bar
            dataKey="values[0]"
            name={measure.label}
            stackId="one"
            fill="var(--series-0)"
            radius={3}
            maxBarSize={36}
            isAnimationActive={false}
          />
        )}
        {isColumns && (
          <Bar
            dataKey="stub"
            name="Hidden"
            stackId="one"
            fill="none"
            stroke={TICK.fill}
            strokeDasharray="3 3"
            radius={3}
            maxBarSize={36}
            minPointSize={(_, index) => (points[index]?.stub === 0 ? 14 : 0)}
            isAnimationActive={false}
          />
        )}
        {!isColumns &&
          grid.columns.map((name, index) => (
            <Line
              key={index}
              name={name}
              dataKey={`values[${index}]`}
              stroke={`var(--series-${index % COLOURS})`}
              strokeDasharray={index < COLOURS ? undefined : '5 4'}
              strokeWidth={2}
              dot={{ r: 2.5, fill: `var(--series-${index % COLOURS})` }}
              isAnimationActive={false}
            />
          ))}
      </Frame>
    </ResponsiveContainer>
  );
}

export default function Chart({
  grid,
  isOverTime,
}: {
  grid: Grid;
  isOverTime: boolean;
}): ReactNode {
  return isOverTime ? <Trend grid={grid} /> : <Totals grid={grid} />;
}
