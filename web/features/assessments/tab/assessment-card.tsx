import { Alert, Divider, Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  Fact,
  Facts,
  formatDate,
  formatDateTime,
  Lock,
  MailNotice,
  RelativeTime,
} from '../../../kit/index.ts';
import { Prose, StatusBadge, WITH_CANDIDATE } from '../status.tsx';
import { Answers } from './answers.tsx';
import { AssessmentActions } from './assessment-actions.tsx';
import { Result } from './result.tsx';
import type { AssessmentFragment } from './tab.generated.ts';
import { timeTakenOf } from './time-taken.ts';

interface Props {
  assessment: AssessmentFragment;
  candidateId: string;
  isActive: boolean;
}

const UNDELIVERED = ['BOUNCED', 'FAILED', 'SUPPRESSED'];

export function AssessmentCard(props: Props): ReactNode {
  const { assessment } = props;
  const { templateVersion, status, attemptNo, extensionCount, startedAt, submittedAt, mailStatus } =
    assessment;
  const { template, versionNo, passMark, provider } = templateVersion;
  const isOut = WITH_CANDIDATE.includes(status);
  const timeTaken = timeTakenOf(assessment);

  const traits = [
    `Version ${versionNo}`,
    attemptNo > 1 && `attempt ${attemptNo}`,
    `pass mark ${passMark}%`,
    provider && `held by ${provider.name}`,
    assessment.proctoringRequired && 'proctored',
  ];

  return (
    <Paper component="section" withBorder p="lg">
      <Stack>
        <Group justify="space-between" align="flex-start" gap="xs">
          <div>
            <Group gap="xs">
              <Title order={2}>{template.name}</Title>
              <StatusBadge {...assessment} />
            </Group>
            <Text c="dimmed" size="xs" mt={2}>
              {traits.filter(Boolean).join(' · ')}
            </Text>
          </div>
          <AssessmentActions {...props} />
        </Group>

        {status === 'INVITED' && (
          <MailNotice>The candidate has not been sent their link.</MailNotice>
        )}
        {isOut && mailStatus && UNDELIVERED.includes(mailStatus) && (
          <Alert color="orange" py="xs">
            Our last mail did not reach the candidate. The Messages tab says why.
          </Alert>
        )}
        <Result assessment={assessment} />

        <Facts>
          <Fact label="Assigned">
            {formatDate(assessment.assignedAt)}, by {assessment.assignedBy.displayName}
          </Fact>
          <Fact label="Deadline">
            {formatDateTime(assessment.dueAt)}
            {extensionCount > 0 && `, extended ${extensionCount === 1 ? 'once' : 'twice'}`}
          </Fact>
          {startedAt && !submittedAt && (
            <Fact label="Started">
              <RelativeTime value={startedAt} />
            </Fact>
          )}
          {submittedAt && (
            <Fact label="Submitted">
              <RelativeTime value={submittedAt} />
            </Fact>
          )}
          {timeTaken && <Fact label="Time taken">{timeTaken}</Fact>}
          {assessment.note && (
            <Fact label="Note">
              <Prose>{assessment.note}</Prose>
            </Fact>
          )}
          {assessment.cancelReason && (
            <Fact label="Cancelled">
              <Prose>{assessment.cancelReason}</Prose>
            </Fact>
          )}
          {status === 'GRADED' && assessment.restrictedFields.includes('result') && (
            <Fact label="Score">
              <Lock />
            </Fact>
          )}
        </Facts>

        {!!assessment.answers?.length && (
          <>
            <Divider />
            <Answers
              assessment={assessment}
              scoreOf={({ title, maxScore }) => {
                const given = assessment.result?.sectionScores.find((one) => one.title === title);
                return (
                  <Text c="dimmed" style={{ whiteSpace: 'nowrap' }}>
                    {given?.score ?? '–'} / {maxScore}
                  </Text>
                );
              }}
            />
          </>
        )}
      </Stack>
    </Paper>
  );
}
