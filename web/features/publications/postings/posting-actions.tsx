import { Button, Group } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog, refetchScreen, useAction, useAsyncJob } from '../../../kit/index.ts';
import { CostDialog } from './cost-dialog.tsx';
import {
  type PostingDetailsQuery,
  SyncPublicationDocument,
  UnpublishDocument,
} from './postings.generated.ts';

export function PostingActions({
  posting,
}: {
  posting: NonNullable<PostingDetailsQuery['publication']>;
}): ReactNode {
  const { id: publicationId, state, platform, canManage } = posting;
  const [isConfirming, { open, close }] = useDisclosure();
  const [isCosting, costing] = useDisclosure();
  const unpublish = useAction(UnpublishDocument, { success: 'The posting is down.' });

  const sync = useAction(SyncPublicationDocument, { success: 'It is being sent again.' });
  const [syncId, setSyncId] = useState<string>();
  useAsyncJob(syncId, () => void refetchScreen());

  async function sendAgain(): Promise<void> {
    setSyncId((await sync.run({ publicationId }))?.publicationSync.asyncJob?.id);
  }

  return (
    <Group gap="xs">
      {state === 'LIVE' && (
        <Button
          variant="default"
          component="a"
          href={posting.externalUrl ?? posting.url}
          target="_blank"
          rel="noreferrer"
        >
          View
        </Button>
      )}
      {canManage && platform.kind !== 'CAREERS_SITE' && state !== 'FAILED' && (
        <Button variant="default" loading={sync.isPending} onClick={() => void sendAgain()}>
          Send again
        </Button>
      )}
      {posting.canSpend && platform.kind !== 'CAREERS_SITE' && (
        <Button variant="default" onClick={costing.open}>
          Change cost
        </Button>
      )}
      {canManage && (state === 'LIVE' || state === 'PENDING') && (
        <Button variant="default" onClick={open}>
          Take down
        </Button>
      )}
      {isCosting && <CostDialog posting={posting} onClose={costing.close} />}
      {isConfirming && (
        <ConfirmDialog
          title="Take this posting down?"
          submitLabel="Take it down"
          isDestructive
          onClose={close}
          onConfirm={() => unpublish.run({ publicationId })}
        >
          Nobody can apply through it any more. The job stays open.
        </ConfirmDialog>
      )}
    </Group>
  );
}
