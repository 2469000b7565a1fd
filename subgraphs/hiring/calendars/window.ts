import { DAY, invalid, LIMITS, type UserError } from '../../kit/index.ts';
import type { Span } from './free-time.ts';

interface Window {
  from: Date;
  to: Date;
}

/** For `validate`. */
export function badWindow({ from, to }: Window): UserError | null {
  const days = (to.getTime() - from.getTime()) / DAY;
  if (days >= 0 && days <= LIMITS.calendarWindowDays) return null;

  const message = `"to" must be after "from", by at most ${LIMITS.calendarWindowDays} days.`;
  return { path: 'to', code: 'window_out_of_range', message };
}

export function windowOf(window: Window): Span {
  const problem = badWindow(window);
  if (problem) throw invalid(problem.code, problem.message);
  return [window.from.getTime(), window.to.getTime()];
}
