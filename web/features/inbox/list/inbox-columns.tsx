import { Text } from '@mantine/core';
import { type Column, formatDateTime, Person, RelativeTime } from '../../../kit/index.ts';
import { IntakeStatus } from '../intake-status.tsx';
import type { InboxRowFragment } from './inbox.generated.ts';

function remarkOn(intake: InboxRowFragment): string {
  const { resolvedAt, snoozedUntil, claimedBy, suggestedActions, doubts } = intake;
  if (resolvedAt) return '';
  if (snoozedUntil) return `Snoozed until ${formatDateTime(snoozedUntil)}`;
  if (claimedBy) return `${claimedBy.displayName} is reviewing this.`;

  const match = suggestedActions?.find(({ kind }) => kind === 'ATTACH_TO_EXISTING_CANDIDATE');
  return [match?.rationale ?? [], doubts.map(({ message }) => message)].flat().join(' ');
}

const RISK_COLORS = { OK: 'dimmed', WARNING: 'orange', BREACHED: 'red' };

export const INBOX_COLUMNS: Column<InboxRowFragment>[] = [
  { header: 'Name', cell: (intake) => intake.displayName },
  { header: 'Status', cell: (intake) => <IntakeStatus intake={intake} /> },
  {
    header: 'What to check',
    isSecondary: true,
    cell: (intake) => (
      <Text c="dimmed" lineClamp={2} maw={460} title={remarkOn(intake)}>
        {remarkOn(intake)}
      </Text>
    ),
  },
  { header: 'Job', isSecondary: true, cell: (intake) => intake.job?.title },
  {
    header: 'Assigned to',
    isSecondary: true,
    cell: ({ assignedTo }) => assignedTo && <Person name={assignedTo.displayName} />,
  },
  {
    header: 'Received',
    isSecondary: true,
    align: 'right',
    cell: ({ receivedAt, slaRisk, source }) => (
      <Text c={RISK_COLORS[slaRisk]} title={source.label}>
        {slaRisk === 'BREACHED' && 'Overdue · '}
        <RelativeTime value={receivedAt} />
      </Text>
    ),
  },
];
