import { useQuery } from '@apollo/client/react';
import { Alert, Anchor, Group, Stack, Text } from '@mantine/core';
import { IconClipboardCheck } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import {
  type ApplicationProps,
  EmptyState,
  formatDate,
  QueryState,
  Section,
  UnavailableState,
} from '../../../kit/index.ts';
import { SubmittedCard } from '../card/submitted-card.tsx';
import { DebriefDocument } from '../scorecards.generated.ts';
import { VerdictBadge } from '../verdict.tsx';
import { ScoreGrid } from './score-grid.tsx';

export default function DebriefTab({ applicationId: id }: ApplicationProps): ReactNode {
  const query = useQuery(DebriefDocument, { variables: { id } });
  const { feedbackSummary: summary, interviews } = query.data?.application ?? {};
  if (interviews === null) return <UnavailableState query={query} />;
  if (!summary || !interviews) return <QueryState query={query} what="feedback" />;

  const { progress, awaitsViewer, recommendations } = summary;
  const rounds = interviews.filter(
    ({ participants, scorecards }) =>
      scorecards.length > 0 || participants.some((seat) => seat.scorecardStatus),
  );
  if (rounds.length + progress.requiredCount === 0) {
    return (
      <EmptyState
        icon={IconClipboardCheck}
        title="No feedback yet"
        description="The panel’s scorecards gather here after each interview."
      />
    );
  }

  return (
    <Stack gap="lg">
      <Group gap="xs">
        <Text fw={550}>
          {progress.submittedCount} of {progress.requiredCount} scorecards in
        </Text>
        {recommendations
          ?.filter(({ count }) => count > 0)
          .map(({ recommendation, count }) => (
            <VerdictBadge key={recommendation} verdict={recommendation} count={count} />
          ))}
      </Group>
      {awaitsViewer && (
        <Alert color="blue">
          You are on a panel for this candidate. You will see all the feedback once you have
          submitted your own.
        </Alert>
      )}
      {rounds.map(
        ({ id: interviewId, round, interviewType, startsAt, participants, scorecards }) => {
          const awaited = participants.filter(
            ({ scorecardStatus: status }) => status && status !== 'SUBMITTED',
          );
          const page: string = `/interviews/${interviewId}`;

          return (
            <Section
              key={interviewId}
              title={`Round ${round}: ${interviewType.label}`}
              description={
                awaited.length > 0 &&
                `Waiting for ${awaited.map(({ user }) => user.displayName).join(', ')}`
              }
              actions={
                <Anchor component={Link} to={page} size="xs">
                  {startsAt ? formatDate(startsAt) : 'No time yet'}
                </Anchor>
              }
            >
              <ScoreGrid cards={scorecards} />
              {scorecards.map((card) => (
                <SubmittedCard key={card.id} card={card} />
              ))}
            </Section>
          );
        },
      )}
    </Stack>
  );
}
