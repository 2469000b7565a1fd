import { Group, Text, Tooltip, VisuallyHidden } from '@mantine/core';
import { type Column, formatDateTime, PersonAvatar } from '../../../kit/index.ts';
import type { InterviewLineFragment as Interview } from '../interviews.generated.ts';
import { InterviewBadge } from '../words.tsx';

export const linkTo = ({ id }: Interview): string => `/interviews/${id}`;

export const CANDIDATE: Column<Interview> = {
  header: 'Candidate',
  cell: ({ application }) => (
    <>
      {application?.candidate.displayName ?? 'An interview'}
      {application?.job && (
        <Text span c="dimmed" fw={400} visibleFrom="sm">{` for ${application.job.title}`}</Text>
      )}
    </>
  ),
};

export const KIND: Column<Interview> = {
  header: 'Round',
  cell: ({ round, interviewType }) => `${round}. ${interviewType.label}`,
};

export const WHEN: Column<Interview> = {
  header: 'When',
  width: 200,
  cell: ({ startsAt }) => (startsAt ? formatDateTime(startsAt) : 'The candidate picks'),
};

export const PANEL: Column<Interview> = {
  header: 'Panel',
  width: 100,
  isSecondary: true,
  cell: ({ participants }) => (
    <Group gap={3} wrap="nowrap">
      {participants.map(({ id, user }) => (
        <Tooltip key={id} label={user.displayName}>
          <span>
            <PersonAvatar name={user.displayName} />
            <VisuallyHidden>{user.displayName}</VisuallyHidden>
          </span>
        </Tooltip>
      ))}
    </Group>
  ),
};

export const SCORECARDS: Column<Interview> = {
  header: 'Scorecards',
  width: 100,
  isSecondary: true,
  cell: ({ scorecardProgress: { submittedCount, requiredCount } }) =>
    requiredCount > 0 && `${submittedCount} of ${requiredCount}`,
};

export const STATUS: Column<Interview> = {
  header: 'Status',
  width: 140,
  isSecondary: true,
  cell: ({ status }) => <InterviewBadge status={status} />,
};
