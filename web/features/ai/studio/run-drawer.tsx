import { useQuery } from '@apollo/client/react';
import { Anchor, Badge, Drawer, Paper, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Fact, Facts, formatDateTime, Person, QueryState, Section } from '../../../kit/index.ts';
import { AiRunDetailsDocument, type AiRunDetailsQuery } from './ledger.generated.ts';
import { Reviews } from './reviews.tsx';
import { formatCost, formatLatency, STATUSES } from './words.ts';

type Run = NonNullable<AiRunDetailsQuery['aiRun']>;

export function RunDrawer({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const query = useQuery(AiRunDetailsDocument, { variables: { id } });
  const run = query.data?.aiRun;

  return (
    <Drawer
      opened
      position="right"
      size="lg"
      title={run?.capabilityLabel ?? 'Run'}
      closeButtonProps={{ 'aria-label': 'Close' }}
      onClose={onClose}
    >
      {run ? <Details run={run} /> : <QueryState query={query} what="run" />}
    </Drawer>
  );
}

function Details({ run }: { run: Run }): ReactNode {
  const { payload, model, modelVersion } = run;
  const { label, color } = STATUSES[run.status];

  return (
    <Stack gap="xl">
      <Facts>
        <Fact label="Outcome">
          <Badge color={color}>{label}</Badge> {run.failure}
        </Fact>
        <Fact label="For">
          <Person name={run.actor.displayName} />
        </Fact>
        <Fact label="When">{formatDateTime(run.createdAt)}</Fact>
        <Fact label="Model">
          {model ? `${modelVersion ?? model}, at ${run.providerName}` : 'None'}
        </Fact>
        {run.promptVersionNo && <Fact label="Prompt">Version {run.promptVersionNo}</Fact>}
        <Fact label="Tokens">
          {run.inputTokens.toLocaleString()} in, {run.outputTokens.toLocaleString()} out
        </Fact>
        <Fact label="Cost">{formatCost(run.costUsd)}</Fact>
        {run.latencyMs !== null && <Fact label="Took">{formatLatency(run.latencyMs)}</Fact>}
        {payload?.job && (
          <Fact label="About">
            <Anchor
              component={Link}
              to={
                payload.application
                  ? `/applications/${payload.application.id}`
                  : `/jobs/${payload.job.id}`
              }
            >
              {[payload.application?.referenceCode, payload.job.title].filter(Boolean).join(', ')}
            </Anchor>
          </Fact>
        )}
      </Facts>

      {payload ? (
        <Passage title="The model wrote" text={payload.output || 'Nothing'} />
      ) : (
        <Text c="dimmed">
          {run.restrictedFields.includes('payload')
            ? 'You do not have access to what the model was given and wrote.'
            : 'No text is kept for conversations, tests or erased candidates.'}
        </Text>
      )}
      {run.status === 'SUCCEEDED' && <Reviews runId={run.id} reviews={run.reviews} />}
      {payload && <Passage title="It was given" text={payload.input} />}
    </Stack>
  );
}

function Passage({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <Section title={title}>
      <Paper withBorder p="sm" bg="var(--app-sunken)">
        <Text lh={1.6} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {text}
        </Text>
      </Paper>
    </Section>
  );
}
