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

/**
 * Where each of several counts must be hidden. Of any two, one counts some of the other's people
 * (the first counts them all), so their difference is a group too. Earlier counts come first: a
 * later one is hidden wherever they are, and left out if its total lies too close to one of theirs.
 */
export function hideCounts<Content>(
  table: Table<Content>,
  counts: ((content: Content) => number)[],
  floor: number,
): ((content: Content) => boolean)[] {
  const shown: typeof counts = [];
  let hidden = new Set<Content>();

  return counts.map((count, index) => {
    const cells = mapTable(table, (content) => ({
      content,
      sizes: [count(content), ...shown.map((other) => Math.abs(other(content) - count(content)))],
    }));
    const dark = suppress(linesOf(cells), floor, ({ content }) => hidden.has(content));
    const contents = new Set([...dark].map(({ content }) => content));

    if (index === 0 || !dark.has(cells.total)) {
      shown.push(count);
      hidden = contents;
    }
    return (content) => contents.has(content);
  });
}
