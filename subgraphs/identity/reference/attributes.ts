// What the entries of one list have, and those of the others do not.
import { z } from 'zod';
import { type Capacity, capacity } from '../../kit/contracts/access.ts';

export function coolingOffIn(vocabulary: string): z.ZodType<number | null | undefined> {
  const days = z.int().min(0).max(730).nullish();

  return vocabulary === 'rejection_reason'
    ? days
    : days.refine((given) => given == null, 'Only a rejection reason has a cooling-off period.');
}

export function capacityIn(vocabulary: string): z.ZodType<Capacity | null> {
  const given = capacity.nullable().default(null);

  return vocabulary === 'assignment_role'
    ? given.refine(Boolean, { error: 'Choose one.', params: { code: 'required' } })
    : given.refine((one) => !one, 'Only an assignment role brings access.');
}
