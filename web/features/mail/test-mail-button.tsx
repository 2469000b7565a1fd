import { Button, type ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../../kit/index.ts';
import { TestMailServerDocument } from './mail.generated.ts';

interface Props {
  /** The viewer's own. */
  address: string;
  variant: ButtonProps['variant'];
}

export function TestMailButton({ address, variant }: Props): ReactNode {
  const success = `The server took a message for ${address}.`;
  const test = useAction(TestMailServerDocument, { success });

  return (
    <Button variant={variant} loading={test.isPending} onClick={() => void test.run({})}>
      Send me a test
    </Button>
  );
}
