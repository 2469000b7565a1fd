import { plain } from '../markup.ts';
import { cite, type Lookup } from './lookup.ts';
import type { Finding } from './tool.ts';
import type { AssistantFigureFragment, AssistantFiguresFragment } from './whitelist.generated.ts';
import { item, paragraphs, periodOf, timeIn } from './wording.ts';

type Measure = AssistantFiguresFragment['measures'][number];

const GROUPS = 12;

function figureOf(
  { unit, currencyCode }: Measure,
  { value, isSuppressed }: AssistantFigureFragment,
): string {
  if (isSuppressed) return 'hidden';
  if (value === null) return 'none';

  const number = (shown: number): string =>
    shown.toLocaleString('en-GB', { maximumFractionDigits: 1 });
  if (unit === 'SHARE') return `${number(value * 100)}%`;
  if (unit === 'COUNT') return number(value);
  return unit === 'MONEY'
    ? `${value.toLocaleString('en-GB', { maximumFractionDigits: 2 })} ${currencyCode ?? ''}`
    : `${number(value)} ${unit.toLowerCase()}`;
}

/** A line for each group or bucket, with its figure in each measure. */
function breakdownOf(measures: Measure[], isByTime: boolean): string[] {
  const rowsOf = ({ series }: Measure) =>
    isByTime
      ? (series[0]?.points ?? [])
          .slice(-GROUPS)
          .map((point) => ({ label: periodOf(point.bucket), total: point }))
      : series.slice(0, GROUPS);

  return (measures[0] ? rowsOf(measures[0]) : []).map(({ label }, index) =>
    item(
      `**${plain(label)}**`,
      ...measures.map((measure) => {
        const figure = rowsOf(measure)[index]?.total;
        return figure && `${measure.label}: ${figureOf(measure, figure)}`;
      }),
    ),
  );
}

interface Telling {
  key: string;
  /** The screen that charts it. */
  path: string;
  /** Such as " in Engineering". */
  where?: string;
  isByTime?: boolean;
}

export function tellFigures(
  lookup: Lookup,
  { label, definition, period, groupBy, measures, meta }: AssistantFiguresFragment,
  { key, path, where = '', isByTime = false }: Telling,
): Finding {
  const totals = measures.map((measure) =>
    item(`${plain(measure.label)}: **${figureOf(measure, measure.total)}**`),
  );
  const parts = isByTime || groupBy.length > 0 ? breakdownOf(measures, groupBy.length === 0) : [];
  const groups = measures[0]?.series.length ?? 0;
  const link = cite(lookup, { entityType: 'Metric', entityId: key, label, path });

  return {
    text: paragraphs(
      `${link}${where}, ${periodOf(period.from, period.to)}:`,
      totals,
      parts,
      groups > GROUPS && `These are ${GROUPS} of ${groups} groups.`,
      [...totals, ...parts].some((line) => /: (\*\*)?hidden/.test(line)) &&
        `A figure is hidden where it would tell of fewer than ${meta.minimumGroupSize} people.`,
      `${plain(definition)} Scope: ${plain(meta.scopeApplied)}. Counted up to ${timeIn(meta.timeZone, meta.asOf)}.`,
    ),
    count: groups,
  };
}
