import { type Cell, type Line, suppress } from './suppress.ts';

/** A total, made of groups, each made of buckets. */
export interface Table<Content> {
  total: Content;
  series: { keys: string[]; total: Content; points: Content[] }[];
}

/** Every sum that a reader can form: those in the answer, and those of a coarser question. */
function linesOf<Member extends Cell>({ total, series }: Table<Member>): Line<Member>[] {
  const slices = new Map<string, Table<Member>['series']>([['', series]]);
  for (const one of series.filter(({ keys }) => keys.length > 1)) {
    for (const name of one.keys.map((key, axis) => `${axis} ${key}`)) {
      slices.set(name, [...(slices.get(name) ?? []), one]);
    }
  }

  const across = [...slices.values()].flatMap((slice) => [
    { parts: slice.map((one) => one.total) },
    ...(slice[0]?.points ?? []).map((_, bucket) => ({
      parts: slice.flatMap(({ points }) => points[bucket] ?? []),
    })),
  ]);
  return [
    { total, parts: series.map((one) => one.total) },
    ...series.map((one) => ({ total: one.total, parts: one.points })),
    ...across,
  ];
}

export function mapTable<From, To>(table: Table<From>, map: (content: From) => To): Table<To> {
  return {
    total: map(table.total),
    series: table.series.map(({ keys, total, points }) => ({
      keys,
      total: map(total),
      points: points.map(map),
    })),
  };
}

/** The same people with no grouping, as the chart beside a breakdown shows them. */
function ungrouped<Content>({ total, series }: Table<Content>): Table<Content[]> {
  const points = (series[0]?.points ?? []).map((_, bucket) =>
    series.flatMap((one) => one.points.slice(bucket, bucket + 1)),
  );
  return { total: [total], series: [{ keys: [], total: series.map((one) => one.total), points }] };
}

/**
 * Where each of several counts must be hidden. Of any two, one counts some of the other's people
 * (the first counts them all), so their difference is a group too. Earlier counts come first: a
 * later one is hidden wherever they are, and left out if its total lies too close to one of theirs.
 *
 * A breakdown also hides whatever adds up to a figure that is hidden with no grouping.
 */
export function hideCounts<Content>(
  table: Table<Content>,
  counts: ((content: Content) => number)[],
  floor: number,
): ((content: Content) => boolean)[] {
  const whole = ungrouped(table);
  const shown: typeof counts = [];
  let hiddenInWhole = new Set<Content[]>();
  let hidden = new Set<Content>();

  return counts.map((count, index) => {
    const sizesOf = (parts: Content[]): number[] => {
      const sum = (of: typeof count): number => parts.reduce((all, part) => all + of(part), 0);
      return [sum(count), ...shown.map((other) => Math.abs(sum(other) - sum(count)))];
    };

    const inWhole = hideIn(whole, sizesOf, floor, hiddenInWhole);
    const already = new Set([...hidden, ...[...inWhole].flat()]);
    const contents = hideIn(table, (content) => sizesOf([content]), floor, already);

    if (index === 0 || !inWhole.has(whole.total)) {
      shown.push(count);
      [hiddenInWhole, hidden] = [inWhole, contents];
    }
    return (content) => contents.has(content);
  });
}

function hideIn<Content>(
  table: Table<Content>,
  sizesOf: (content: Content) => number[],
  floor: number,
  already: Set<Content>,
): Set<Content> {
  const cells = mapTable(table, (content) => ({ content, sizes: sizesOf(content) }));
  const lines = linesOf(cells);
  let dark = suppress(lines, floor, ({ content }) => already.has(content));

  for (let more = coverFor(cells, dark); more.length > 0; more = coverFor(cells, dark)) {
    const wider = new Set([...dark, ...more]);
    dark = suppress(lines, floor, (cell) => wider.has(cell));
  }
  return new Set([...dark].map(({ content }) => content));
}

/**
 * Two hidden cells in every row and column are not enough: one that alone links two blocks of
 * hidden cells is the difference of their sums. So all groups that hide a bucket hide one in common.
 */
function coverFor<Member extends Cell>({ series }: Table<Member>, dark: Set<Member>): Member[] {
  const rows = series
    .map(({ points }) => points)
    .filter((points) => points.some((cell) => dark.has(cell) && cell.sizes[0]));

  const worthOf = (cell: Member): number => (cell.sizes[0] ? 1 + Number(dark.has(cell)) : 0);
  const worth = (column: Member[]): number => column.reduce((sum, one) => sum + worthOf(one), 0);
  const [common = []] = (rows[0] ?? [])
    .map((_, bucket) => rows.flatMap((points) => points[bucket] ?? []))
    .toSorted((a, b) => worth(b) - worth(a));

  return common.filter((cell) => !dark.has(cell));
}
