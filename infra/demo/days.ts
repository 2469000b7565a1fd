import { DAY } from '../../subgraphs/kit/durations.ts';

export function daysAfter(moment: Date, days: number): Date {
  return new Date(moment.getTime() + days * DAY);
}

export const inDays = (days: number): string => daysAfter(new Date(), days).toISOString();

export const dateInDays = (days: number): string => inDays(days).slice(0, 10);

/** The end of that working day. */
export const deadlineIn = (days: number): string => `${dateInDays(days)}T17:00:00Z`;
