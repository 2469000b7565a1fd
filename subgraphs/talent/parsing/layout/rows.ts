import { type Line, type Run, textOf } from '../document.ts';

/** An unbroken stretch of text on a page. `y` is its baseline, counted from the top. */
export type Fragment = {
  runs: Run[];
  left: number;
  right: number;
  y: number;
  /** The baseline of its last line, once wrapped lines are joined to it. */
  lastY?: number;
  size: number;
  links?: string[];
  /** Set where a bullet stands before it as a fragment of its own. */
  followsBullet?: boolean;
};

/** Fragments that share a baseline, from left to right. */
export type Row = Fragment[];

export function median(values: number[]): number {
  // Most lines have one size and one baseline, which need no sorting.
  const [first = 0] = values;
  if (values.every((value) => value === first)) return first;

  return new Float64Array(values).sort()[Math.floor((values.length - 1) / 2)] ?? 0;
}

export function toRows(fragments: Fragment[]): Row[] {
  const rows: Row[] = [];

  for (const fragment of fragments.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    const first = row?.[0];
    if (row && first && fragment.y - first.y < 0.5 * Math.min(first.size, fragment.size)) {
      row.push(fragment);
    } else {
      rows.push([fragment]);
    }
  }

  return rows.map((row) => row.toSorted((a, b) => a.left - b.left).filter(isNotOverprint));
}

/** Bold and shadows are sometimes faked by drawing the same words twice. */
function isNotOverprint(fragment: Fragment, index: number, row: Row): boolean {
  const before = row[index - 1];
  return !before || fragment.left - before.left > 2 || textOf(before) !== textOf(fragment);
}

export function toLines(rows: Row[]): Line[] {
  const steps = rows.map((row, index) => {
    const [own, above = []] = [row[0], rows[index - 1]];
    const bottom = above.reduce((lowest, { y, lastY }) => Math.max(lowest, lastY ?? y), -Infinity);
    return own ? (own.y - bottom) / Math.max(own.size, above[0]?.size ?? 0) : Infinity;
  });
  const usualStep = Math.max(1.1, Math.min(median(steps), 1.6));

  return rows.map((row, index) => ({
    runs: row.flatMap((fragment, place) => {
      const before = row[place - 1];
      const [first, ...rest] = fragment.runs;
      if (!before || !first) return fragment.runs;

      const gap = (fragment.left - before.right) / Math.min(fragment.size, before.size);
      const separator = gap > 0.8 || gap < -0.4 ? '\t' : gap > 0.14 ? ' ' : '';
      return [{ ...first, text: separator + first.text }, ...rest];
    }),
    links: row.flatMap((fragment) => fragment.links ?? []),
    isSpaced: (steps[index] ?? 0) > usualStep * 1.3,
  }));
}
