import { useQuery } from '@apollo/client/react';
import { Alert, Anchor, Grid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { QueryState, Section, Slot, useUrlFilters } from '../../../kit/index.ts';
import { ApprovalSteps } from '../approval/approval-steps.tsx';
import { useJobPermissions } from '../page/use-job-permissions.ts';
import { About } from './about.tsx';
import { Changes } from './changes.tsx';
import { JobDetailsDocument } from './details.generated.ts';
import { StatusHistory, Versions } from './history.tsx';
import { RequirementTable } from './requirement-table.tsx';
import { Rescoring } from './rescoring.tsx';
import { VersionNotice } from './version-notice.tsx';
import { VERSION_STATES } from './version-states.ts';

export default function DetailsTab({ jobId }: { jobId: string }): ReactNode {
  const query = useQuery(JobDetailsDocument, { variables: { id: jobId } });
  const { can } = useJobPermissions(jobId);
  const { filters, setFilters } = useUrlFilters({ version: '', approval: '', rescoring: '' });

  const job = query.data?.job;
  const chosen = job?.versions.find(
    ({ versionNo, approval }) =>
      String(versionNo) === filters.version || approval?.id === filters.approval,
  );
  const shown = chosen ?? job?.versions.find(({ id }) => id === job.currentVersion.id);
  if (!job || !shown) return <QueryState query={query} what="job" />;

  const [newest = shown] = job.versions;
  const show = (versionNo: number): void =>
    setFilters({ version: String(versionNo), approval: null });

  return (
    <Grid gap={40} pt="xs" maw={1200}>
      <Grid.Col span={{ base: 12, md: 8 }}>
        <Stack gap="xl">
          {!chosen && newest !== shown && !job.closedAt && (
            <Alert color="yellow" p="sm">
              A newer version {VERSION_STATES[newest.state].phrase}.{' '}
              <Anchor
                component="button"
                c="inherit"
                underline="always"
                onClick={() => show(newest.versionNo)}
              >
                Show version {newest.versionNo}
              </Anchor>
            </Alert>
          )}
          {shown.state !== 'PUBLISHED' && (
            <VersionNotice
              job={job}
              version={shown}
              onLeave={(rescoring) => setFilters({ version: null, approval: null, rescoring })}
            />
          )}
          {filters.rescoring && <Rescoring asyncJobId={filters.rescoring} />}
          {chosen && chosen.versionNo > 1 && (
            <Changes key={chosen.id} version={chosen} versions={job.versions} />
          )}
          <Section
            title="Requirements"
            description="Every CV is scored against these. A weight is a share of the points that requirements carry."
          >
            <RequirementTable requirements={shown.requirements} />
          </Section>
          <Section title="Description">
            <Text lh={1.65} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
              {shown.description}
            </Text>
            <Slot name="jobDescription" props={{ jobId }} can={can} />
          </Section>
        </Stack>
      </Grid.Col>

      <Grid.Col span={{ base: 12, md: 4 }}>
        <Stack gap="xl">
          <About job={job} version={shown} />
          <Slot name="jobDetails" props={{ jobId }} can={can} />
          {shown.state === 'PUBLISHED' && shown.approval && (
            <Section title="Approval">
              <ApprovalSteps approval={shown.approval} />
            </Section>
          )}
          <Versions versions={job.versions} onShow={show} />
          <StatusHistory entries={job.statusHistory} />
        </Stack>
      </Grid.Col>
    </Grid>
  );
}
