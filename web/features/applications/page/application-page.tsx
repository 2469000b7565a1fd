import { useQuery } from '@apollo/client/react';
import { Anchor } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import {
  anonymised,
  LoadingState,
  Page,
  PageHeader,
  QueryState,
  Slot,
  TabbedRecord,
  UnavailableState,
  useBlindReview,
  useEntries,
  useGo,
  useRouteParam,
} from '../../../kit/index.ts';
import { StageBadge, StatusBadge } from '../badges.tsx';
import { ApplicationPageDocument } from './application.generated.ts';
import { StageActions } from './stage-actions.tsx';
import { TrailSteps } from './trail-steps.tsx';
import { trailThrough } from './trail.ts';
import { useApplicationPermissions } from './use-application-permissions.ts';

export default function ApplicationPage(): ReactNode {
  const go = useGo();
  const id = useRouteParam('applicationId');
  const query = useQuery(ApplicationPageDocument, { variables: { id } });
  const { can, isLoading } = useApplicationPermissions(id);
  const [isBlind] = useBlindReview();
  const tabs = useEntries((feature) => feature.applicationTabs).filter(
    (tab) => can(tab.permission) && (tab.isAnonymous || !isBlind),
  );

  const application = query.data?.application;
  if (isLoading || !application) {
    return (
      <Page>{isLoading ? <LoadingState /> : <QueryState query={query} what="application" />}</Page>
    );
  }

  const { job, stage, status, referenceCode } = application;
  if (!job) {
    return (
      <Page>
        <UnavailableState query={query} />
      </Page>
    );
  }

  const { candidate } = isBlind ? anonymised(application) : application;
  const props = { applicationId: id, candidateId: candidate.id, jobId: job.id };
  const trail = trailThrough(id);
  const list = trail?.href ?? `/jobs/${job.id}`;

  return (
    <Page>
      <PageHeader
        title={candidate.displayName}
        parents={[
          { label: 'Jobs', to: '/jobs' },
          { label: job.title, to: list },
        ]}
        badge={
          <>
            <StageBadge stage={stage} />
            {status.key !== 'active' && !stage.isTerminal && <StatusBadge status={status} />}
          </>
        }
        description={
          <>
            {[candidate.currentTitle, isBlind ? 'Blind review' : referenceCode]
              .filter(Boolean)
              .join(' · ')}
            {!isBlind && (
              <>
                {' · '}
                <Anchor
                  component={Link}
                  to={`/candidates/${candidate.id}`}
                  c="dimmed"
                  underline="always"
                >
                  Full profile
                </Anchor>
              </>
            )}
          </>
        }
        actions={
          <>
            {trail && <TrailSteps trail={trail} applicationId={id} />}
            <Slot name="applicationActions" props={props} can={can} isBlind={isBlind} />
            <StageActions
              application={{ ...application, candidate }}
              can={can}
              onRemoved={() => go(list)}
            />
          </>
        }
      />
      <TabbedRecord label="Application" base={`/applications/${id}`} tabs={tabs} tabProps={props}>
        <Slot name="applicationDetails" props={props} can={can} isBlind={isBlind} />
      </TabbedRecord>
    </Page>
  );
}
