import { Anchor, Badge, Button, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { Temporal } from 'temporal-polyfill';
import {
  type Column,
  DataTable,
  dayAt,
  FormDialog,
  RelativeTime,
  Section,
  useAction,
  useBackgroundWork,
} from '../../../kit/index.ts';
import { formatPeriod, instantsOf, PeriodFields, usePeriodForm } from '../period.tsx';
import { type VerificationFragment, VerifyAuditLogDocument } from './integrity.generated.ts';

const columns: Column<VerificationFragment>[] = [
  { header: 'Period', cell: (row) => <PeriodLink row={row} /> },
  {
    header: 'Result',
    cell: ({ problem }) =>
      problem ? <Text c="red">{problem.message}</Text> : <Badge color="green">Intact</Badge>,
  },
  { header: 'Checked', isSecondary: true, cell: (row) => <RelativeTime value={row.createdAt} /> },
];

export function Periods({ rows }: { rows: VerificationFragment[] }): ReactNode {
  const [isChoosing, setIsChoosing] = useState(false);
  const work = useBackgroundWork('Verifying the period');

  return (
    <Section
      title="One period"
      description="Check a month, say, without reading the rest of the log."
      actions={
        <Button
          variant="default"
          size="xs"
          loading={work.isRunning}
          onClick={() => setIsChoosing(true)}
        >
          Verify a period
        </Button>
      }
    >
      <Stack gap="xs">
        {work.progress}
        {rows.length > 0 && (
          <DataTable label="Verified periods" columns={columns} list={{ rows }} empty={null} />
        )}
      </Stack>
      {isChoosing && <PeriodDialog onStarted={work.follow} onClose={() => setIsChoosing(false)} />}
    </Section>
  );
}

function PeriodLink({
  row: { occurredFrom, occurredTo },
}: {
  row: VerificationFragment;
}): ReactNode {
  if (!occurredFrom || !occurredTo) return null;
  const [from, to] = [dayAt(Date.parse(occurredFrom)), dayAt(Date.parse(occurredTo))];

  return (
    <Anchor component={Link} to={`/audit?from=${from}&to=${to}`} inherit>
      {formatPeriod({ occurredFrom, occurredTo })}
    </Anchor>
  );
}

function lastMonth(): [first: string, last: string] {
  const end = Temporal.PlainDate.from(dayAt(Date.now())).with({ day: 1 }).subtract({ days: 1 });
  return [end.with({ day: 1 }).toString(), end.toString()];
}

interface DialogProps {
  onStarted: (asyncJob: { id: string } | null | undefined) => void;
  onClose: () => void;
}

function PeriodDialog({ onStarted, onClose }: DialogProps): ReactNode {
  const form = usePeriodForm(...lastMonth());
  const verify = useAction(VerifyAuditLogDocument, { form, refetch: false });

  async function submit(days: typeof form.values): Promise<unknown> {
    const started = await verify.run(instantsOf(days));
    onStarted(started?.auditLogVerify.asyncJob);
    return started;
  }

  return (
    <FormDialog
      title="Verify a period"
      submitLabel="Verify"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text c="dimmed">
        Its events are held against the signed checkpoints before and after it.
      </Text>
      <PeriodFields form={form} />
    </FormDialog>
  );
}
