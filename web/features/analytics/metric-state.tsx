import { IconAdjustments } from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';
import { EmptyState, QueryState, toFailure } from '../../kit/index.ts';

/** A question that cannot be answered is not a fault, and trying again would not help. */
export function MetricState({
  query,
}: Pick<ComponentProps<typeof QueryState>, 'query'>): ReactNode {
  const failure = query.error ? toFailure(query.error) : null;
  if (failure?.type !== 'validation_error') return <QueryState query={query} what="metric" />;

  return (
    <EmptyState
      icon={IconAdjustments}
      title="This cannot be counted"
      description={failure.message}
    />
  );
}
