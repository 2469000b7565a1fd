export interface Timing {
  p50Ms: number;
  p95Ms: number;
}

/** Times each run of the work, after `warmUps` runs that do not count. */
export async function time(
  runs: number,
  warmUps: number,
  work: (run: number) => Promise<unknown>,
  between?: () => Promise<unknown>,
): Promise<Timing> {
  const durations: number[] = [];
  for (let run = 0; run < warmUps + runs; run++) {
    const started = performance.now();
    await work(run);
    if (run >= warmUps) durations.push(performance.now() - started);
    await between?.();
  }
  return timingOf(durations);
}

export function timingOf(durations: number[]): Timing {
  const sorted = durations.toSorted((a, b) => a - b);
  const at = (share: number): number =>
    Number(sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1));
  return { p50Ms: at(0.5), p95Ms: at(0.95) };
}
