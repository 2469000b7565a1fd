import { skipToken, useQuery } from '@apollo/client/react';
import { MultiSelect, Select, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useDebouncedState } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { FormDialog, useAction, useViewer } from '../../kit/index.ts';
import { UserOptionsDocument } from '../../kit/pickers/pickers.generated.ts';
import { CADENCES, FORMATS } from './choices.ts';
import { ReportScheduleDocument, type ReportSummaryFragment } from './reports.generated.ts';

interface Values {
  cadence: keyof typeof CADENCES | 'NEVER';
  format: (typeof FORMATS)[number]['value'];
  recipientIds: string[];
}

const CHOICES = Object.entries({ ...CADENCES, NEVER: 'Only on request' }).map(([value, label]) => ({
  value,
  label,
}));

export function ScheduleDialog({
  report,
  onClose,
}: {
  report: ReportSummaryFragment;
  onClose: () => void;
}): ReactNode {
  const { schedule, owner } = report;
  const [chosen, setChosen] = useState(schedule?.recipients ?? [owner]);
  const form = useForm<Values>({
    initialValues: {
      cadence: schedule?.cadence ?? 'WEEKLY',
      format: schedule?.format ?? 'XLSX',
      recipientIds: chosen.map(({ id }) => id),
    },
  });
  const { run } = useAction(ReportScheduleDocument, { form, success: 'Schedule saved' });

  const [text, setText] = useDebouncedState('', 200);
  const maySearch = useViewer().can('user.read') && report.isShared;
  const users = useQuery(
    UserOptionsDocument,
    maySearch ? { variables: { q: text || null } } : skipToken,
  );
  const found =
    (users.data ?? users.previousData)?.users.nodes.filter(({ isActive }) => isActive) ?? [];
  const people = [
    ...new Map([owner, ...chosen, ...found].map((person) => [person.id, person])).values(),
  ];

  return (
    <FormDialog
      title="Schedule"
      submitLabel="Save schedule"
      form={form}
      onClose={onClose}
      onSubmit={({ cadence, ...rest }) =>
        run({
          reportId: report.id,
          expectedVersion: report.version,
          cadence: cadence === 'NEVER' ? null : cadence,
          ...rest,
        })
      }
    >
      <Select
        label="Deliver"
        allowDeselect={false}
        data={CHOICES}
        {...form.getInputProps('cadence')}
      />
      {form.values.cadence !== 'NEVER' && (
        <>
          <Select
            label="As"
            allowDeselect={false}
            data={FORMATS}
            {...form.getInputProps('format')}
          />
          <MultiSelect
            label="To"
            searchable
            onSearchChange={setText}
            description={report.isShared ? undefined : 'Share the report to deliver it to others.'}
            data={people.map(({ id, displayName }) => ({ value: id, label: displayName }))}
            {...form.getInputProps('recipientIds')}
            onChange={(ids) => {
              form.setFieldValue('recipientIds', ids);
              setChosen(people.filter(({ id }) => ids.includes(id)));
            }}
          />
          <Text c="dimmed">
            At 07:00 in the workspace’s time zone, each is sent a link to a file of the figures that
            they may see.
          </Text>
        </>
      )}
    </FormDialog>
  );
}
