import { useQuery } from '@apollo/client/react';
import { Alert, Button, Code, Stack, Text } from '@mantine/core';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { QueryState } from '../../../kit/index.ts';
import { CodeForm } from '../code-form.tsx';
import { CurrentSessionDocument, StepUpOptionsDocument } from '../sign-in.generated.ts';
import { ssoAddress } from '../sso.ts';
import { usePost } from '../use-sign-in.ts';

const POLL_MS = 1500;

/** As long as a link lasts. Asking for longer would keep an idle session alive. */
const PATIENCE_MS = 15 * 60_000;

export default function WaysToConfirm({ onConfirmed }: { onConfirmed: () => void }): ReactNode {
  const query = useQuery(StepUpOptionsDocument, { fetchPolicy: 'no-cache' });
  const [isMailed, setIsMailed] = useState(false);
  const code = usePost('/auth/step-up', onConfirmed);
  const link = usePost('/auth/step-up/link', () => setIsMailed(true));
  const popup = useRef<Window | null>(null);

  useRenewal(query.data?.currentSession?.stepUpValidUntil, () => {
    popup.current?.close();
    onConfirmed();
  });

  if (!query.data) return <QueryState query={query} />;
  const { ssoLabel, offersLink, hasAuthenticator } = query.data.stepUpOptions;
  const { myEmail } = query.data;

  function openProvider(): void {
    popup.current = open(ssoAddress({ intent: 'step_up' }), '_blank', 'width=520,height=680');
  }

  return (
    <Stack gap="sm">
      <Text c="dimmed">
        This needs a sign-in from the last 15 minutes. Your work stays as it is.
      </Text>
      {hasAuthenticator && <CodeForm post={code} />}
      {ssoLabel && (
        <Button variant={hasAuthenticator ? 'default' : 'filled'} onClick={openProvider}>
          Confirm with {ssoLabel}
        </Button>
      )}
      {link.problem && <Alert color="red">{link.problem}</Alert>}
      {offersLink && (
        <Button variant="default" loading={link.isPending} onClick={() => link.submit({})}>
          {isMailed ? 'Mail me another link' : 'Mail me a link'}
        </Button>
      )}
      {isMailed && (
        <Text component="output">
          A link is on its way to <b>{myEmail}</b>. Open it in this browser, and this carries on.
        </Text>
      )}
      {!hasAuthenticator && !ssoLabel && !offersLink && (
        <Text>
          This workspace cannot send mail yet. Whoever runs it can make you a link with{' '}
          <Code>talentflow link {myEmail}</Code>. Open it in another tab, and this carries on.
        </Text>
      )}
    </Stack>
  );
}

/** The proof arrives in another tab. It is compared with the last, since this clock may be wrong. */
function useRenewal(before: string | undefined, onRenewed: () => void): void {
  const [openedAt] = useState(Date.now);
  const { data } = useQuery(CurrentSessionDocument, {
    fetchPolicy: 'no-cache',
    pollInterval: POLL_MS,
    skipPollAttempt: () => Date.now() > openedAt + PATIENCE_MS,
  });

  const now = data?.currentSession?.stepUpValidUntil;
  const isRenewed = !!before && !!now && now > before;
  const report = useEffectEvent(onRenewed);
  useEffect(() => {
    if (isRenewed) report();
  }, [isRenewed]);
}
