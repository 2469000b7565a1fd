import { ActionIcon, Button, Menu } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconDots } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog, FormDialog, useAction, useGo } from '../../kit/index.ts';
import { AddressLink } from '../analytics/address-link.tsx';
import { NameFields } from './name-fields.tsx';
import {
  ReportDeleteDocument,
  type ReportSummaryFragment,
  ReportUpdateDocument,
} from './reports.generated.ts';
import { ScheduleDialog } from './schedule-dialog.tsx';

interface DialogProps {
  report: ReportSummaryFragment;
  onClose: () => void;
}

function RenameDialog({ report, onClose }: DialogProps): ReactNode {
  const form = useForm({ initialValues: { name: report.name, isShared: report.isShared } });
  const { run } = useAction(ReportUpdateDocument, { form, success: 'Report saved' });

  return (
    <FormDialog
      title="Name and sharing"
      submitLabel="Save"
      form={form}
      onClose={onClose}
      onSubmit={(values) =>
        run({ reportId: report.id, expectedVersion: report.version, ...values })
      }
    >
      <NameFields form={form} />
    </FormDialog>
  );
}

function DeleteDialog({ report, onClose }: DialogProps): ReactNode {
  const go = useGo();
  const { run } = useAction(ReportDeleteDocument, { success: 'Report deleted', refetch: false });

  return (
    <ConfirmDialog
      title={`Delete “${report.name}”?`}
      submitLabel="Delete report"
      isDestructive
      onClose={onClose}
      onConfirm={async () => (await run({ reportId: report.id })) && go('/reports')}
    >
      Its deliveries end, and the files made from it are deleted for everyone.
    </ConfirmDialog>
  );
}

const DIALOGS = { rename: RenameDialog, schedule: ScheduleDialog, delete: DeleteDialog };

export function ReportActions({
  report,
  address,
}: {
  report: ReportSummaryFragment;
  address: string;
}): ReactNode {
  const [open, setOpen] = useState<keyof typeof DIALOGS | null>(null);
  const Dialog = open && DIALOGS[open];

  return (
    <>
      <Button variant="default" component={AddressLink} address={address}>
        Open in Analytics
      </Button>
      {report.viewerCanEdit && (
        <Button variant="default" onClick={() => setOpen('schedule')}>
          Schedule
        </Button>
      )}
      {report.viewerCanDelete && (
        <Menu position="bottom-end">
          <Menu.Target>
            <ActionIcon variant="default" size={32} aria-label="More">
              <IconDots size={16} aria-hidden />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            {report.viewerCanEdit && (
              <Menu.Item onClick={() => setOpen('rename')}>Name and sharing</Menu.Item>
            )}
            <Menu.Item color="red" onClick={() => setOpen('delete')}>
              Delete
            </Menu.Item>
          </Menu.Dropdown>
        </Menu>
      )}
      {Dialog && <Dialog report={report} onClose={() => setOpen(null)} />}
    </>
  );
}
