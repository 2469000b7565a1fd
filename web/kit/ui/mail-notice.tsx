import { useQuery } from '@apollo/client/react';
import { Alert, Anchor } from '@mantine/core';
import { IconMailOff } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useViewer } from '../viewer.ts';
import { IsMailSetUpDocument } from './mail-notice.generated.ts';

/** Shown only while mail does not go out. Its children say what that means on this screen. */
export function MailNotice({ children }: { children: ReactNode }): ReactNode {
  const { data } = useQuery(IsMailSetUpDocument);
  const canSetUp = useViewer().can('security.manage');
  if (data?.isMailSetUp !== false) return null;

  const isDemo = data.publicSignInOptions.personas.length > 0;

  return (
    <Alert color="gray" role="note" icon={<IconMailOff size={16} />} py="xs">
      Mail is not set up. {children}{' '}
      {isDemo && (
        <Anchor href="/demo/outbox" target="_blank" underline="always" display="inline-block">
          Read the demo’s mail
        </Anchor>
      )}
      {canSetUp && !isDemo && (
        <Anchor component={Link} to="/settings/mail" underline="always" display="inline-block">
          Set up mail
        </Anchor>
      )}
    </Alert>
  );
}
