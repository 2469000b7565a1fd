/** One run costs a fraction of a cent, which two decimals would show as nothing. */
export function formatCost(usd: number): string {
  const maximumFractionDigits = usd < 1 ? 4 : 2;
  return usd.toLocaleString('en-US', { style: 'currency', currency: 'USD', maximumFractionDigits });
}

export function formatLatency(milliseconds: number | null | undefined): string {
  if (milliseconds == null) return '';
  return milliseconds < 1000
    ? `${Math.round(milliseconds)} ms`
    : `${(milliseconds / 1000).toFixed(1)} s`;
}

export const STATUSES = {
  RUNNING: { label: 'Running', color: 'blue' },
  SUCCEEDED: { label: 'Answered', color: 'green' },
  FAILED: { label: 'Failed', color: 'red' },
  CANCELLED: { label: 'Stopped', color: 'gray' },
};

export const VERDICTS = {
  CORRECT: { label: 'Correct', color: 'green' },
  INCORRECT: { label: 'Incorrect', color: 'orange' },
  HARMFUL: { label: 'Harmful', color: 'red' },
};

export function keysOf<Key extends string>(words: Record<Key, unknown>): Key[] {
  return Object.keys(words).filter((key): key is Key => key in words);
}
