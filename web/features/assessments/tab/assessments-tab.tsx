import { useQuery } from '@apollo/client/react';
import { Button, Group, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconListCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  type ApplicationProps,
  EmptyState,
  QueryState,
  UnavailableState,
} from '../../../kit/index.ts';
import { AssessmentCard } from './assessment-card.tsx';
import { AssignDialog } from './assign-dialog.tsx';
import { ApplicationAssessmentsDocument } from './tab.generated.ts';

export default function AssessmentsTab({
  applicationId,
  candidateId,
}: ApplicationProps): ReactNode {
  const query = useQuery(ApplicationAssessmentsDocument, { variables: { id: applicationId } });
  const [isAssigning, { open, close }] = useDisclosure();
  const application = query.data?.application;
  if (!application) return <QueryState query={query} what="application" />;
  if (!application.assessments) return <UnavailableState query={query} />;

  const { assessments, status } = application;
  const isActive = ['active', 'on_hold'].includes(status.key);
  const canAssign = application.canAssign && isActive;

  return (
    <Stack maw={760}>
      {assessments.length === 0 && (
        <EmptyState
          icon={IconListCheck}
          title="No assessments yet"
          description="The candidate takes a test by a link, and its result shows here."
        >
          {canAssign && <Button onClick={open}>Assign a test</Button>}
        </EmptyState>
      )}
      {assessments.map((assessment) => (
        <AssessmentCard
          key={assessment.id}
          assessment={assessment}
          candidateId={candidateId}
          isActive={isActive}
        />
      ))}
      {assessments.length > 0 && canAssign && (
        <Group>
          <Button variant="default" onClick={open}>
            Assign another test
          </Button>
        </Group>
      )}
      {isAssigning && <AssignDialog applicationId={applicationId} onClose={close} />}
    </Stack>
  );
}
