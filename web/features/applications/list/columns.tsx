import { Text } from '@mantine/core';
import { type Column, Guarded, Person, RelativeTime, ScoreMark } from '../../../kit/index.ts';
import type { ScoreMarkFragment } from '../badges.generated.ts';
import { Standing, TimeInStage } from '../badges.tsx';
import type { ApplicantFragment } from './applicants.generated.ts';

export const scoreColumn: Column<ScoreMarkFragment> = {
  header: 'Score',
  cell: (row) => (
    <Guarded row={row} field="currentScore">
      {row.currentScore ? <ScoreMark score={row.currentScore} /> : <Text c="dimmed">No score</Text>}
    </Guarded>
  ),
};

export const appliedColumn: Column<{ appliedAt: string }> = {
  header: 'Applied',
  isSecondary: true,
  align: 'right',
  cell: ({ appliedAt }) => (
    <Text c="dimmed">
      <RelativeTime value={appliedAt} />
    </Text>
  ),
};

export const applicantColumns: Column<ApplicantFragment>[] = [
  { header: 'Candidate', cell: ({ candidate }) => <Person name={candidate.displayName} /> },
  scoreColumn,
  {
    header: 'Title',
    isSecondary: true,
    cell: ({ candidate }) => <Text lineClamp={1}>{candidate.currentTitle}</Text>,
  },
  { header: 'Stage', cell: (row) => <Standing application={row} /> },
  {
    header: 'In stage',
    isSecondary: true,
    cell: (row) => row.isActive && <TimeInStage application={row} />,
  },
  {
    header: 'Source',
    isSecondary: true,
    cell: ({ source }) => (
      <Text c="dimmed" lineClamp={1}>
        {source.label}
      </Text>
    ),
  },
  appliedColumn,
];
