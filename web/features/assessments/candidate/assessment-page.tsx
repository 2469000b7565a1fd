import { useQuery } from '@apollo/client/react';
import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  formatDateTime,
  plural,
  PublicPage,
  QueryState,
  useAction,
  useLinkToken,
} from '../../../kit/index.ts';
import { Prose } from '../status.tsx';
import { AnswerSheet } from './answer-sheet.tsx';
import { PublicAssessmentDocument, StartAssessmentDocument } from './candidate.generated.ts';

const ENDINGS: Partial<Record<string, [string, string]>> = {
  SUBMITTED: ['Thank you', 'We have your answers, and will be in touch.'],
  GRADED: ['Your result', 'Thank you for your time. We will be in touch about what comes next.'],
  EXPIRED: ['The deadline has passed', 'If you need more time, please reply to our mail.'],
  CANCELLED: [
    'This assessment is closed',
    'You do not need to take it. If you have questions, please reply to our mail.',
  ],
};

export default function AssessmentPage(): ReactNode {
  const token = useLinkToken() ?? '';
  const query = useQuery(PublicAssessmentDocument, { variables: { token } });
  const start = useAction(StartAssessmentDocument);

  // A failed reload of the page's data must not take away what is being typed.
  const data = query.data ?? query.previousData;
  if (!data) {
    return (
      <PublicPage title="Your assessment" width={640}>
        <QueryState query={query} />
      </PublicPage>
    );
  }

  const assessment = data.publicAssessment;
  if (!assessment) {
    return (
      <PublicPage
        title="This link no longer works"
        description="Use the link in our latest mail, or reply to that mail."
      />
    );
  }

  const { status, score, durationMinutes, providerName, providerUrl, sections } = assessment;
  const ending = ENDINGS[status];
  if (ending) {
    return (
      <PublicPage title={ending[0]} description={ending[1]}>
        {score && (
          <Text size="lg">
            You scored {score.rawScore} of {score.maxScore} ({score.percentage}%) in “
            {assessment.name}”.
          </Text>
        )}
      </PublicPage>
    );
  }

  return (
    <PublicPage
      title={assessment.name}
      description={`${assessment.candidateName}, applying for ${assessment.jobTitle}`}
      width={640}
    >
      <Text>
        Please finish by <b>{formatDateTime(assessment.dueAt)}</b>.
        {durationMinutes && ` It should take about ${plural(durationMinutes, 'minute')}.`}
        {assessment.proctoringRequired && ' It is proctored, so someone will watch as you take it.'}
      </Text>
      {assessment.instructions && <Prose>{assessment.instructions}</Prose>}

      {status !== 'IN_PROGRESS' && (
        <>
          <Text c="dimmed">
            {providerName
              ? `You take it on the site of ${providerName}, which tells us your result.`
              : 'Your answers are saved as you go, so you can leave and come back. We see when you start, and read nothing until you submit.'}
          </Text>
          <Button size="md" loading={start.isPending} onClick={() => void start.run({ token })}>
            Start
          </Button>
        </>
      )}
      {providerUrl && (
        <Button size="md" component="a" href={providerUrl} rel="noreferrer">
          Continue at {providerName}
        </Button>
      )}
      {sections.length > 0 && <AnswerSheet key={token} token={token} sections={sections} />}
    </PublicPage>
  );
}
