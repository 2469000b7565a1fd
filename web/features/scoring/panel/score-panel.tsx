import { skipToken, useQuery } from '@apollo/client/react';
import { Alert, Anchor, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  type ApplicationProps,
  BandBadge,
  formatDate,
  Lock,
  QueryState,
  Section,
} from '../../../kit/index.ts';
import { formatPoints } from '../format.ts';
import { Criteria } from './criteria.tsx';
import { Pins } from './pins.tsx';
import { Rescore } from './rescore.tsx';
import { Reviews } from './reviews.tsx';
import { ScoreHistory } from './score-history.tsx';
import { AwaitScoreDocument, type ScoreStatus } from './score.generated.ts';
import { useShownScore } from './use-shown-score.ts';

const WHY_NONE: Partial<Record<ScoreStatus, string>> = {
  PENDING: 'The score is being worked out.',
  NO_CV: 'There is no CV that could be read, so there is no score. It is not a low one.',
  DECLINED:
    'The applicant chose not to be scored, so there is no score. Read the CV yourself: the choice must not count against them.',
  ENDED: 'This application ended before it was scored.',
};

export default function ScorePanel({ applicationId: id }: ApplicationProps): ReactNode {
  const { query, application, score, pastId, chosenKey, choose, showScore } = useShownScore(id);
  const status = application?.scoreStatus;
  const isOutdated = status === 'OUTDATED';

  const isAwaited = status === 'PENDING' || (isOutdated && application?.isActive);
  useQuery(AwaitScoreDocument, isAwaited ? { variables: { id }, pollInterval: 3000 } : skipToken);

  if (!application) return <QueryState query={query} what="score" />;
  if (!status) {
    return (
      <Section title="Score">
        <Lock />
      </Section>
    );
  }

  const { isActive, canRescore, canRescoreEnded } = application;
  const isDue = status !== 'CURRENT' && status !== 'NO_CV' && status !== 'DECLINED';
  const mayRescore = isDue && !pastId && canRescore && (isActive || canRescoreEnded);
  const caveats = score?.explanation?.caveats ?? [];

  return (
    <Section title="Score" actions={mayRescore && <Rescore applicationId={id} />}>
      {score ? (
        <Group gap="sm">
          <Text fz={28} fw={600} lh={1}>
            {formatPoints(score.overall)}
            <Text span c="dimmed" fw={400}>
              {' '}
              of 100
            </Text>
          </Text>
          <BandBadge band={score.band} />
        </Group>
      ) : (
        <Text c="dimmed">{WHY_NONE[status]}</Text>
      )}

      {score && !score.isCurrent && (
        <Alert color="gray" p="xs">
          This is an earlier score, from {formatDate(score.computedAt)}.{' '}
          <Anchor component="button" underline="always" onClick={() => showScore(null)}>
            Back to the present
          </Anchor>
        </Alert>
      )}
      {score?.isCurrent && isOutdated && (
        <Alert color="gray" p="xs">
          The job, the CV or the scoring has changed since this score.
          {isActive && ' While the job is open, a new one follows by itself.'}
        </Alert>
      )}
      {caveats.length > 0 && (
        <Alert color="yellow" p="xs" role="note">
          <Stack gap={2}>
            {caveats.map(({ code, message }) => (
              <Text key={code} size="xs">
                {message}
              </Text>
            ))}
          </Stack>
        </Alert>
      )}

      {score?.explanation && (
        <Criteria criteria={score.explanation.criteria} chosenKey={chosenKey} onChoose={choose} />
      )}
      {score?.restrictedFields.includes('explanation') && (
        <Text>
          Where the points came from: <Lock />
        </Text>
      )}
      {score && <Reviews key={score.id} score={score} />}

      <div>
        {score && <Pins score={score} />}
        <ScoreHistory scores={application.scores ?? []} shownId={score?.id} onShow={showScore} />
      </div>
    </Section>
  );
}
