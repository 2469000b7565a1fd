import { useQuery } from '@apollo/client/react';
import { Alert, Anchor, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  CvViewer,
  Page,
  PageHeader,
  QueryState,
  Section,
  Slot,
  UnavailableState,
  useRouteParam,
} from '../../../kit/index.ts';
import { ShareButton } from '../../roles/holders/share-button.tsx';
import { InterviewBadge } from '../words.tsx';
import { InterviewActions } from './actions.tsx';
import { Details } from './details.tsx';
import { InterviewCvDocument, InterviewPageDocument } from './interview.generated.ts';
import { Panel } from './panel.tsx';
import classes from './interview.module.css';

export default function InterviewPage(): ReactNode {
  const id = useRouteParam('interviewId');
  const query = useQuery(InterviewPageDocument, { variables: { id } });

  const interview = query.data?.interview;
  const application = interview?.application;
  if (!interview || !application?.job)
    return (
      <Page>
        {interview ? (
          <UnavailableState query={query} />
        ) : (
          <QueryState query={query} what="interview" />
        )}
      </Page>
    );

  const { interviewType, round, status, canSchedule, canShare, isLive, warnings } = interview;

  return (
    <Page>
      <PageHeader
        title={application.candidate.displayName}
        parents={[
          { label: 'Interviews', to: '/interviews' },
          { label: 'Application', to: `/applications/${application.id}/interviews` },
        ]}
        badge={<InterviewBadge status={status} />}
        description={`${interviewType.label} · Round ${round} · ${application.job.title}`}
        actions={
          <>
            {canShare && <ShareButton type="INTERVIEW" id={id} />}
            {canSchedule && isLive && <InterviewActions interview={interview} />}
          </>
        }
      />
      {warnings?.map((warning) => (
        <Alert key={warning} color="orange" mb="sm">
          {warning}
        </Alert>
      ))}
      <div className={classes.kit}>
        <Stack className={classes.about} gap="lg">
          <Details interview={interview} />
          <Panel interview={interview} />
        </Stack>
        <Stack className={classes.main} gap="xl">
          <Slot key={id} name="interviewKit" props={{ interviewId: id }} />
        </Stack>
        <div className={classes.cv}>
          <Cv id={application.id} />
        </div>
      </div>
    </Page>
  );
}

function Cv({ id }: { id: string }): ReactNode {
  const query = useQuery(InterviewCvDocument, { variables: { id } });
  if (!query.data?.application) return <QueryState query={query} what="CV" />;

  const { cvText, cvHeadings, cv } = query.data.application;

  return (
    <Section
      title="CV"
      actions={
        cv?.downloadUrl && (
          <Anchor href={cv.downloadUrl} size="xs">
            Download
          </Anchor>
        )
      }
    >
      {cvText ? (
        <CvViewer text={cvText} headings={cvHeadings ?? []} maxHeight="calc(100dvh - 5rem)" />
      ) : (
        <Text c="dimmed">There is no CV to read.</Text>
      )}
    </Section>
  );
}
