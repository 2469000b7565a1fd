import { ActionIcon, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog, useAction } from '../../../kit/index.ts';
import { EndpointDialog } from './endpoint-dialog.tsx';
import {
  DeleteEndpointDocument,
  type EndpointRowFragment,
  PauseEndpointDocument,
  RotateEndpointSecretDocument,
  TestEndpointDocument,
} from './webhooks.generated.ts';

interface Props {
  endpoint: EndpointRowFragment;
  onSecret: (secret: string | null) => void;
}

export function EndpointMenu({ endpoint, onSecret }: Props): ReactNode {
  const { id: webhookEndpointId, label, isPaused } = endpoint;
  const [dialog, setDialog] = useState<'edit' | 'rotate' | 'delete' | null>(null);
  const close = (): void => setDialog(null);

  const test = useAction(TestEndpointDocument, { success: 'A test is on its way.' });
  const pause = useAction(PauseEndpointDocument);
  const rotate = useAction(RotateEndpointSecretDocument);
  const remove = useAction(DeleteEndpointDocument, { success: 'Removed' });

  async function replaceSecret(): Promise<unknown> {
    const made = await rotate.run({ webhookEndpointId });
    if (made) onSecret(made.webhookEndpointRotateSecret.secret);
    return made;
  }

  return (
    <>
      <Menu>
        <Menu.Target>
          <ActionIcon aria-label={`Actions for ${label}`}>
            <IconDots size={16} aria-hidden />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => void test.run({ webhookEndpointId })}>Send a test</Menu.Item>
          <Menu.Item onClick={() => setDialog('edit')}>Edit…</Menu.Item>
          <Menu.Item onClick={() => void pause.run({ webhookEndpointId, isPaused: !isPaused })}>
            {isPaused ? 'Resume' : 'Pause'}
          </Menu.Item>
          <Menu.Item onClick={() => setDialog('rotate')}>Replace the secret…</Menu.Item>
          <Menu.Item color="red" onClick={() => setDialog('delete')}>
            Remove…
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>

      {dialog === 'edit' && (
        <EndpointDialog endpoint={endpoint} onSecret={onSecret} onClose={close} />
      )}
      {dialog === 'rotate' && (
        <ConfirmDialog
          title="Replace the secret?"
          submitLabel="Replace"
          onConfirm={replaceSecret}
          onClose={close}
        >
          For 24 hours deliveries are signed with both, so {label} has time to change over.
        </ConfirmDialog>
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={`Remove ${label}?`}
          submitLabel="Remove"
          isDestructive
          onConfirm={() => remove.run({ webhookEndpointId })}
          onClose={close}
        >
          Its deliveries go with it, those that still wait too.
        </ConfirmDialog>
      )}
    </>
  );
}
