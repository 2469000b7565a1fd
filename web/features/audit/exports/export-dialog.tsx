import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { DAY, dayAt, FormDialog, useAction } from '../../../kit/index.ts';
import { instantsOf, PeriodFields, usePeriodForm } from '../period.tsx';
import { CreateAuditExportDocument } from './exports.generated.ts';

const daysAgo = (days: number): string => dayAt(Date.now() - days * DAY);

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = usePeriodForm(daysAgo(29), daysAgo(0));
  const create = useAction(CreateAuditExportDocument, { form });

  return (
    <FormDialog
      title="Export the audit log"
      submitLabel="Export"
      form={form}
      onClose={onClose}
      onSubmit={(days) => create.run(instantsOf(days))}
    >
      <Text c="dimmed">
        A signed file of every event in up to 90 days. It leaves out reasons, addresses and
        browsers.
      </Text>
      <PeriodFields form={form} />
    </FormDialog>
  );
}
