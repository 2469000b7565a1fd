import type { ReactNode } from 'react';
import type { FigureFragment, MetricFragment } from '../analytics.generated.ts';
import { formatBucket, formatFigure, type Measure } from '../figures.ts';
import classes from '../analytics.module.css';

type Cell = [FigureFragment | undefined, Measure];

interface Row {
  heading: string;
  cells: Cell[];
}

export interface Grid {
  corner: string;
  columns: string[];
  rows: Row[];
  total?: Row;
}

/** A row for each group, and a column for each measure. */
export function byGroup({ groupBy }: MetricFragment, measures: Measure[]): Grid {
  const names = groupBy.join(' and ').toLowerCase().replaceAll('_', ' ');

  return {
    corner: names.charAt(0).toUpperCase() + names.slice(1),
    columns: measures.map(({ label }) => label),
    rows: (measures[0]?.series ?? []).map(({ label }, index) => ({
      heading: label,
      cells: measures.map((measure): Cell => [measure.series[index]?.total, measure]),
    })),
    total: { heading: 'All', cells: measures.map((measure): Cell => [measure.total, measure]) },
  };
}

/** A row for each bucket, and a column for each measure, or for each group of one measure. */
export function byBucket({ period, groupBy }: MetricFragment, measures: Measure[]): Grid {
  const lines = measures.flatMap((measure) =>
    measure.series.map((series) => ({ measure, series })),
  );

  return {
    corner: period.granularity === 'WEEK' ? 'Week of' : 'Period',
    columns: lines.map(({ measure, series }) =>
      groupBy.length > 0 ? series.label : measure.label,
    ),
    rows: (lines[0]?.series.points ?? []).map(({ bucket }, index) => ({
      heading: formatBucket(bucket, period),
      cells: lines.map(({ measure, series }): Cell => [series.points[index], measure]),
    })),
    total: {
      heading: 'Whole period',
      cells: lines.map(({ measure, series }): Cell => [series.total, measure]),
    },
  };
}

/** A row for each stage, beside its share of the stage before or its 90th percentile. */
export function byStage({ key, measures }: MetricFragment, stages: Measure[]): Grid {
  const prefix = key === 'FUNNEL' ? 'conversion_' : 'p90_';

  return {
    corner: 'Stage',
    columns: key === 'FUNNEL' ? ['Reached', 'Of the stage before'] : ['Median', '90th percentile'],
    rows: stages.map((stage) => {
      const beside = measures.find((other) => other.key === stage.key.replace(/^[a-z]+_/, prefix));
      return {
        heading: stage.label,
        cells: [
          [stage.total, stage],
          [beside?.total, beside ?? stage],
        ],
      };
    }),
  };
}

function TableRow({ heading, cells }: Row): ReactNode {
  return (
    <tr>
      <th scope="row">{heading}</th>
      {cells.map(([figure, measure], index) => (
        <td key={index} data-hidden={figure?.isSuppressed || undefined}>
          {formatFigure(figure, measure)}
        </td>
      ))}
    </tr>
  );
}

export function FigureTable({ label, grid }: { label: string; grid: Grid }): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it.
    <div className={classes.scroller} tabIndex={0}>
      <table className={classes.table} aria-label={label}>
        <thead>
          <tr>
            {[grid.corner, ...grid.columns].map((heading, index) => (
              <th key={index} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {grid.rows.map((row, index) => (
            <TableRow key={index} {...row} />
          ))}
        </tbody>
        {grid.total && (
          <tfoot>
            <TableRow {...grid.total} />
          </tfoot>
        )}
      </table>
    </div>
  );
}
