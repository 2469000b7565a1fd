import { Select, type SelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { DAY } from '../../../kit/index.ts';

const WINDOWS = [
  { value: '7', label: 'May pick a free time in the next week' },
  { value: '14', label: 'May pick a free time in the next 2 weeks' },
  { value: '28', label: 'May pick a free time in the next 4 weeks' },
];

export const CONFIRM_ONLY = { value: 'confirm', label: 'Is asked to confirm this time' };

export function pickUntilOf(choice: string): string | null {
  const days = Number(choice);
  return days > 0 ? new Date(Date.now() + days * DAY).toISOString() : null;
}

/** `data` goes before the choices that let the candidate pick. */
export function CandidateChoice({ data = [], ...props }: SelectProps): ReactNode {
  return (
    <Select label="The candidate" allowDeselect={false} data={[...data, ...WINDOWS]} {...props} />
  );
}
