/** In milliseconds, as `Date` counts. It is 24 hours, whatever the clocks do. */
export const DAY = 86_400_000;
