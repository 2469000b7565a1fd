import { useQuery } from '@apollo/client/react';
import { Modal, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { CopyField, QueryState } from '../../../kit/index.ts';
import { type ChannelRowFragment, ChannelSecretsDocument } from './channels.generated.ts';

interface Props {
  channel: ChannelRowFragment;
  onClose: () => void;
}

export function WebhookDialog({ channel, onClose }: Props): ReactNode {
  const query = useQuery(ChannelSecretsDocument, { fetchPolicy: 'no-cache' });
  const secret = query.data?.intakeChannels.find(({ id }) => id === channel.id)?.signingSecret;

  return (
    <Modal opened size="lg" title={`Connect ${channel.label}`} onClose={onClose}>
      <Stack>
        <Text c="dimmed">
          Give these to the sender. It signs each delivery by the Standard Webhooks scheme, and can
          post a ping to test them.
        </Text>
        <CopyField label="Address" value={channel.webhookUrl ?? ''} />
        {secret && <CopyField label="Signing secret" value={secret} />}
        {secret === null && <Text c="red">The saved secret cannot be read. Replace it.</Text>}
        {secret === undefined && <QueryState query={query} />}
      </Stack>
    </Modal>
  );
}
