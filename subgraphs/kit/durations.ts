// In milliseconds, as `Date` counts. A day here is 24 hours, whatever the clocks do.
export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
