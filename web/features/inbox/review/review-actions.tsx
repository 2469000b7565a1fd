import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconDownload } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Keys, useAction, useShortcut, useViewer } from '../../../kit/index.ts';
import { UploadDialog } from '../../documents/upload-dialog.tsx';
import { AssignDialog } from '../assign-dialog.tsx';
import { isWaiting } from '../intake-status.tsx';
import {
  ClaimIntakeDocument,
  ReleaseIntakeDocument,
  ReparseIntakeDocument,
  SnoozeIntakeDocument,
} from './actions.generated.ts';
import type { ReviewFragment } from './review.generated.ts';
import { QuarantineDialog, SnoozeDialog, UnusableDialog } from './set-aside-dialogs.tsx';

interface Props {
  intake: ReviewFragment;
  onDecided: () => void;
}

export function ReviewActions({ intake, onDecided }: Props): ReactNode {
  const { user } = useViewer();
  const [dialog, setDialog] = useState<
    'unusable' | 'quarantine' | 'snooze' | 'assign' | 'upload' | null
  >(null);
  const claim = useAction(ClaimIntakeDocument);
  const release = useAction(ReleaseIntakeDocument);
  const wake = useAction(SnoozeIntakeDocument);
  const reparse = useAction(ReparseIntakeDocument);

  const input = { intakeId: intake.id };
  const canDecide = isWaiting(intake) && intake.canResolve;
  const canManage = isWaiting(intake) && intake.canManage;
  const isMine = intake.claimedBy?.id === user.id;
  const toggleClaim = (): void => void (isMine ? release : claim).run(input);
  const files = intake.attachments.filter(({ downloadUrl }) => downloadUrl);

  useShortcut('x', 'Set aside as unusable', canDecide ? () => setDialog('unusable') : null);
  useShortcut('s', 'Snooze', canDecide ? () => setDialog('snooze') : null);
  useShortcut('m', 'Claim or release', canDecide ? toggleClaim : null);

  if (!canDecide && !canManage && files.length === 0) return null;
  const dialogProps = { ...input, onDone: onDecided, onClose: () => setDialog(null) };

  return (
    <>
      <Menu width={240}>
        <Menu.Target>
          <Button variant="default" rightSection={<IconChevronDown size={14} aria-hidden />}>
            Actions
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {files.map(({ id, filename, downloadUrl }) => (
            <Menu.Item
              key={id}
              component="a"
              href={downloadUrl ?? ''}
              leftSection={<IconDownload size={14} aria-hidden />}
            >
              {files.length > 1 ? filename : 'Download the file'}
            </Menu.Item>
          ))}
          {isWaiting(intake) && intake.canUpload && (
            <Menu.Item onClick={() => setDialog('upload')}>Add a file…</Menu.Item>
          )}
          {canManage && intake.cv && (
            <Menu.Item onClick={() => void reparse.run(input)}>Read again</Menu.Item>
          )}
          {canManage && <Menu.Item onClick={() => setDialog('assign')}>Assign…</Menu.Item>}
          {canDecide && (
            <>
              <Menu.Item rightSection={<Keys keys="m" />} onClick={toggleClaim}>
                {isMine ? 'Release' : 'Claim for 30 minutes'}
              </Menu.Item>
              <Menu.Item rightSection={<Keys keys="s" />} onClick={() => setDialog('snooze')}>
                Snooze…
              </Menu.Item>
              {intake.snoozedUntil && (
                <Menu.Item onClick={() => void wake.run(input)}>Bring back now</Menu.Item>
              )}
              <Menu.Divider />
              <Menu.Item rightSection={<Keys keys="x" />} onClick={() => setDialog('unusable')}>
                Set aside as unusable…
              </Menu.Item>
              <Menu.Item color="red" onClick={() => setDialog('quarantine')}>
                Quarantine…
              </Menu.Item>
            </>
          )}
        </Menu.Dropdown>
      </Menu>
      {dialog === 'unusable' && <UnusableDialog {...dialogProps} />}
      {dialog === 'quarantine' && <QuarantineDialog {...dialogProps} />}
      {dialog === 'snooze' && <SnoozeDialog {...dialogProps} />}
      {dialog === 'upload' && <UploadDialog place={input} onClose={dialogProps.onClose} />}
      {dialog === 'assign' && (
        <AssignDialog intakeIds={[intake.id]} onClose={dialogProps.onClose} />
      )}
    </>
  );
}
