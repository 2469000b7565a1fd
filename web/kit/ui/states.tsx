import { Button, Group, Skeleton, Stack, Text, ThemeIcon } from '@mantine/core';
import { type Icon, IconAlertTriangle, IconLock, IconMapOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Failure, toFailure } from '../api/failure.ts';

interface EmptyStateProps {
  icon: Icon;
  title: string;
  /** What would be here, and how it gets here. */
  description?: ReactNode;
  /** Buttons for the next step. */
  children?: ReactNode;
}

export function EmptyState({
  icon: Icon,
  title,
  description,
  children,
}: EmptyStateProps): ReactNode {
  return (
    <Stack align="center" gap={4} py={56} px="md" ta="center">
      <ThemeIcon variant="light" color="gray" size={40} radius="md" mb="xs">
        <Icon size={20} aria-hidden />
      </ThemeIcon>
      <Text fw={600} size="lg">
        {title}
      </Text>
      {description && (
        <Text c="dimmed" maw={420} style={{ textWrap: 'balance' }}>
          {description}
        </Text>
      )}
      {children && (
        <Group mt="sm" gap="xs" justify="center">
          {children}
        </Group>
      )}
    </Stack>
  );
}

export function LoadingState({ rows = 6 }: { rows?: number }): ReactNode {
  return (
    <Stack component="output" aria-label="Loading" gap="lg" py="lg">
      {Array.from({ length: rows }, (_, index) => (
        <Skeleton key={index} height={14} width={`${92 - ((index * 23) % 40)}%`} />
      ))}
    </Stack>
  );
}

export function LockedState(): ReactNode {
  return (
    <EmptyState
      icon={IconLock}
      title="You do not have access to this"
      description="An administrator can give you a role that includes it."
    />
  );
}

export function NotFoundState({ what = 'page' }: { what?: string }): ReactNode {
  return (
    <EmptyState
      icon={IconMapOff}
      title={`This ${what} was not found`}
      description="It does not exist, or it is outside what you may see."
    />
  );
}

export function ErrorState({
  error,
  onRetry,
}: {
  error: unknown;
  onRetry?: () => void;
}): ReactNode {
  const { type, message, requestId } = toFailure(error);
  if (type === 'permission_error') return <LockedState />;

  return (
    <div role="alert">
      <EmptyState
        icon={IconAlertTriangle}
        title="This could not be loaded"
        description={requestId ? `${message} Reference: ${requestId}` : message}
      >
        {onRetry && (
          <Button variant="default" onClick={onRetry}>
            Try again
          </Button>
        )}
      </EmptyState>
    </div>
  );
}

interface QueryStateProps {
  query: { loading: boolean; error?: unknown; refetch: () => Promise<unknown> };
  what?: string;
}

/** For a query that has nothing to show: `if (!job) return <QueryState query={query} what="job" />`. */
export function QueryState({ query, what }: QueryStateProps): ReactNode {
  if (query.loading) return <LoadingState />;
  if (!query.error) return <NotFoundState what={what} />;

  return <ErrorState error={query.error} onRetry={() => void query.refetch().catch(() => null)} />;
}

/** For a screen whose subject is missing from an answer, because its subgraph is down. */
export function UnavailableState({ query }: Pick<QueryStateProps, 'query'>): ReactNode {
  const error = new Failure('A part of TalentFlow cannot be reached. Try again in a moment.');
  return <ErrorState error={error} onRetry={() => void query.refetch().catch(() => null)} />;
}
