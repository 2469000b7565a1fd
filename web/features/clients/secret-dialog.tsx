import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { CopyField } from '../../kit/index.ts';

interface Props {
  label: string;
  secret: string;
  onClose: () => void;
  /** What to do with it. */
  children: ReactNode;
}

export function SecretDialog({ label, secret, onClose, children }: Props): ReactNode {
  return (
    <Modal opened title="Copy it now" size="lg" closeOnClickOutside={false} onClose={onClose}>
      <Stack>
        <Text>It is shown this once. {children}</Text>
        <CopyField label={label} value={secret} data-autofocus />
        <Group justify="flex-end">
          <Button onClick={onClose}>Done</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
