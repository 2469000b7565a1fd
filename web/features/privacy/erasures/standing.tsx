import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';

export const BASES = { REQUEST: 'At their request', RETENTION: 'Retention' };

interface Props {
  erasure: { completedAt?: string | null; asyncJob?: { isFinished: boolean } | null };
}

export function Standing({ erasure }: Props): ReactNode {
  if (erasure.completedAt) return <Badge color="green">Erased</Badge>;
  if (erasure.asyncJob?.isFinished === false) return <Badge color="blue">Under way</Badge>;
  return <Badge color="red">Not finished</Badge>;
}
