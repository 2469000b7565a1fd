import { Anchor, Group, Paper, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Fact, Facts, formatDate, Guarded, PersonAvatar } from '../../../kit/index.ts';
import type { PairSideFragment } from './pairs.generated.ts';

function lines(values: (string | null | undefined)[] = []): ReactNode {
  const given = [...new Set(values.filter(Boolean))];
  if (given.length === 0) return <Text c="dimmed">None</Text>;
  return given.map((value) => <div key={value}>{value}</div>);
}

export function Side({ candidate }: { candidate: PairSideFragment }): ReactNode {
  const guarded = (
    label: string,
    field: keyof PairSideFragment,
    values?: (string | null | undefined)[],
  ): ReactNode => (
    <Fact label={label}>
      <Guarded row={candidate} field={field}>
        {lines(values)}
      </Guarded>
    </Fact>
  );

  return (
    <Paper withBorder p="md">
      <Group gap="xs" mb="md">
        <PersonAvatar name={candidate.displayName} size={28} />
        <Anchor component={Link} to={`/candidates/${candidate.id}`} fw={600}>
          {candidate.displayName}
        </Anchor>
        <Text c="dimmed">{candidate.referenceCode}</Text>
      </Group>
      <Facts>
        <Fact label="Title">{lines([candidate.currentTitle])}</Fact>
        {guarded('Employer', 'currentEmployerName', [candidate.currentEmployerName])}
        {guarded('Location', 'locationText', [candidate.locationText])}
        {guarded(
          'E-mail',
          'emails',
          candidate.emails?.map(({ address }) => address),
        )}
        {guarded(
          'Phone',
          'phones',
          candidate.phones?.map(({ number }) => number),
        )}
        <Fact label="Applied to">
          {lines(
            candidate.applications.map(
              ({ job, status }) => `${job?.title ?? 'A job'} (${status.label})`,
            ),
          )}
        </Fact>
        <Fact label="Added">{formatDate(candidate.createdAt)}</Fact>
      </Facts>
    </Paper>
  );
}
