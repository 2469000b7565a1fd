import { ActionIcon, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog, useAction, useBackgroundWork, useViewer } from '../../../kit/index.ts';
import { ChannelDialog } from './channel-dialog.tsx';
import {
  type ChannelRowFragment,
  PollChannelDocument,
  TestChannelDocument,
  UpdateChannelDocument,
} from './channels.generated.ts';
import { WebhookDialog } from './webhook-dialog.tsx';

export function ChannelMenu({ channel }: { channel: ChannelRowFragment }): ReactNode {
  const { id: channelId, label, kind, isEnabled } = channel;
  const mayConfigure = useViewer().can('security.manage');
  const isMailbox = kind !== 'WEBHOOK';

  const [dialog, setDialog] = useState<'edit' | 'secret' | 'rotate' | null>(null);
  const close = (): void => setDialog(null);
  const testing = useBackgroundWork(
    'The test',
    isMailbox ? 'Signed in, and found the folder.' : 'A signed ping came through.',
  );
  const reading = useBackgroundWork('The reading', 'The mailbox has been read.');
  const update = useAction(UpdateChannelDocument, { success: 'Saved' });
  const test = useAction(TestChannelDocument, { refetch: false });
  const poll = useAction(PollChannelDocument, { refetch: false });

  const runTest = async () =>
    testing.follow((await test.run({ channelId }))?.intakeChannelTest.asyncJob);
  const runPoll = async () =>
    reading.follow((await poll.run({ channelId }))?.intakeChannelPoll.asyncJob);

  if (!mayConfigure && !(isMailbox && isEnabled)) return null;

  return (
    <>
      <Menu>
        <Menu.Target>
          <ActionIcon
            aria-label={`Actions for ${label}`}
            loading={testing.isRunning || reading.isRunning}
          >
            <IconDots size={16} aria-hidden />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          {isMailbox && isEnabled && (
            <Menu.Item onClick={() => void runPoll()}>Check for mail</Menu.Item>
          )}
          {mayConfigure && (
            <>
              {(isMailbox || isEnabled) && (
                <Menu.Item onClick={() => void runTest()}>Test the connection</Menu.Item>
              )}
              {!isMailbox && (
                <Menu.Item onClick={() => setDialog('secret')}>Show address and secret</Menu.Item>
              )}
              {!isMailbox && (
                <Menu.Item onClick={() => setDialog('rotate')}>Replace the secret…</Menu.Item>
              )}
              <Menu.Item onClick={() => setDialog('edit')}>Edit…</Menu.Item>
              <Menu.Item onClick={() => void update.run({ channelId, isEnabled: !isEnabled })}>
                {isEnabled ? 'Switch off' : 'Switch on'}
              </Menu.Item>
            </>
          )}
        </Menu.Dropdown>
      </Menu>

      {dialog === 'edit' && <ChannelDialog kind={kind} channel={channel} onClose={close} />}
      {dialog === 'secret' && <WebhookDialog channel={channel} onClose={close} />}
      {dialog === 'rotate' && (
        <ConfirmDialog
          title="Replace the secret?"
          submitLabel="Replace"
          isDestructive
          onConfirm={() => update.run({ channelId, rotateSecret: true })}
          onClose={close}
        >
          Deliveries from {label} are refused until it has the new one.
        </ConfirmDialog>
      )}
    </>
  );
}
