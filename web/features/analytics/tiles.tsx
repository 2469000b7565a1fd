import type { ReactNode } from 'react';
import { formatFigure, type Measure } from './figures.ts';
import classes from './analytics.module.css';

export function Tiles({ measures }: { measures: Measure[] }): ReactNode {
  return (
    <dl className={classes.tiles}>
      {measures.map((measure) => (
        <div key={measure.key} className={classes.tile}>
          <dt>{measure.label}</dt>
          <dd data-hidden={measure.total.isSuppressed || undefined}>
            {formatFigure(measure.total, measure)}
          </dd>
        </div>
      ))}
    </dl>
  );
}
