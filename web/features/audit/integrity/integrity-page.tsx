import { useQuery } from '@apollo/client/react';
import { Alert, Anchor, Button, Code, CopyButton, Group, Stack, Text } from '@mantine/core';
import { IconShieldCheck, IconShieldX } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import {
  Fact,
  Facts,
  Page,
  plural,
  QueryState,
  RelativeTime,
  Section,
  useAction,
  useBackgroundWork,
} from '../../../kit/index.ts';
import { AuditHeader } from '../audit-header.tsx';
import {
  AuditIntegrityDocument,
  type AuditIntegrityQuery,
  VerifyAuditLogDocument,
} from './integrity.generated.ts';
import { Periods } from './periods.tsx';

type Integrity = AuditIntegrityQuery['auditIntegrity'];

export default function IntegrityPage(): ReactNode {
  const query = useQuery(AuditIntegrityDocument);
  const verify = useAction(VerifyAuditLogDocument, { refetch: false });
  const work = useBackgroundWork('Verifying');
  const integrity = query.data?.auditIntegrity;

  return (
    <Page>
      <AuditHeader
        current="/audit/integrity"
        description="Each event is chained to the one before it, so a change to any of them shows."
        actions={
          <Button
            loading={verify.isPending || work.isRunning}
            onClick={async () => work.follow((await verify.run({}))?.auditLogVerify.asyncJob)}
          >
            Verify now
          </Button>
        }
      />
      {integrity ? (
        <Stack gap="xl" maw={720}>
          {work.progress}
          <Verdict verification={decisive(integrity)} />
          <Periods rows={integrity.periodVerifications} />
          <Chain integrity={integrity} />
        </Stack>
      ) : (
        <QueryState query={query} />
      )}
    </Page>
  );
}

/** A problem that a period has shown since counts for more than an earlier check of the whole. */
function decisive({
  lastVerification: whole,
  periodVerifications,
}: Integrity): Integrity['lastVerification'] {
  const since = whole?.createdAt ?? '';
  return (
    periodVerifications.find(({ problem, createdAt }) => problem && createdAt > since) ?? whole
  );
}

function Verdict({ verification }: { verification: Integrity['lastVerification'] }): ReactNode {
  if (!verification) return <Text c="dimmed">The log has not been verified yet.</Text>;

  const { problem, eventCount, checkpointCount, createdAt } = verification;
  if (!problem) {
    return (
      <Alert color="green" title="The log is intact" icon={<IconShieldCheck aria-hidden />}>
        Checked <RelativeTime value={createdAt} />: {plural(eventCount, 'event')} against{' '}
        {plural(checkpointCount, 'signed checkpoint')}. It is checked again every day.
      </Alert>
    );
  }

  return (
    <Alert color="red" title="The log has been tampered with" icon={<IconShieldX aria-hidden />}>
      {problem.message} Checked <RelativeTime value={createdAt} />.{' '}
      {problem.eventId && (
        <Anchor component={Link} to={`/audit?event=${problem.eventId}`} inherit underline="always">
          Open the event
        </Anchor>
      )}
    </Alert>
  );
}

function Chain({ integrity }: { integrity: Integrity }): ReactNode {
  const { sealedCount, unsealedCount, lastCheckpointAt, publicKey } = integrity;

  return (
    <>
      <Section title="The chain">
        <Facts>
          <Fact label="Sealed">{plural(sealedCount, 'event')}</Fact>
          <Fact label="Not yet sealed">{plural(unsealedCount, 'event')}</Fact>
          <Fact label="Last signed">
            {lastCheckpointAt && <RelativeTime value={lastCheckpointAt} />}
          </Fact>
        </Facts>
      </Section>

      <Section
        title="Public key"
        description="Give this to your auditor now, apart from any export. With it they can check an export on their own machine."
      >
        <Group gap="xs">
          <Code style={{ overflowWrap: 'anywhere' }}>{publicKey}</Code>
          <CopyButton value={publicKey}>
            {({ copied, copy }) => (
              <Button variant="default" size="xs" onClick={copy}>
                {copied ? 'Copied' : 'Copy'}
              </Button>
            )}
          </CopyButton>
        </Group>
        <Text c="dimmed">
          They run <Code>talentflow audit verify FILE --key KEY</Code>.
        </Text>
      </Section>
    </>
  );
}
