import { skipToken, useQuery } from '@apollo/client/react';
import { Anchor, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import {
  type Column,
  DataTable,
  plural,
  Section,
  usePagedList,
  useViewer,
} from '../../kit/index.ts';
import { MyWorkDocument, type MyWorkQuery } from './assignments.generated.ts';
import { WorkloadsDocument } from './workload/workload.generated.ts';

type Work = MyWorkQuery['myAssignments']['nodes'][number];

const COLUMNS: Column<Work>[] = [
  {
    header: 'Work',
    cell: ({ job, application }) => (
      <>
        {application ? application.candidate?.displayName : job?.title}
        {application && (
          <Text span c="dimmed" fw={400}>
            {` for ${job?.title}`}
          </Text>
        )}
      </>
    ),
  },
  { header: 'Your role', cell: ({ role }) => role.label, width: 180, isSecondary: true },
  {
    header: 'Now',
    width: 180,
    cell: ({ job, application }) =>
      application?.stage.label ??
      (job?.applicationCounts && plural(job.applicationCounts.active, 'active applicant')),
  },
];

/** A hiring manager's home holds only what needs them. Their jobs are under Jobs. */
export default function MyWork(): ReactNode {
  const { can } = useViewer();
  return can('assignment.read') && !can('assignment.manage') ? null : <Assignments />;
}

function Assignments(): ReactNode {
  const { user, can } = useViewer();
  const mine = can('assignment.read') ? { variables: { userId: user.id } } : skipToken;
  const load = useQuery(WorkloadsDocument, mine).data?.workloads[0];
  const list = usePagedList(MyWorkDocument, {}, (data) => data.myAssignments);
  if (list.rows.length === 0 && !list.error) return null;

  return (
    <Section
      title="My work"
      description={
        load &&
        `${plural(load.jobCount, 'job')} · ${plural(load.applicationCount, 'active applicant')} · ${load.overdueCount} past a stage’s time limit`
      }
      actions={
        load && (
          <Anchor component={Link} to="/team">
            The team
          </Anchor>
        )
      }
    >
      <DataTable
        label="My work"
        columns={COLUMNS}
        list={list}
        empty={null}
        rowLink={({ job, application }) =>
          application ? `/applications/${application.id}` : `/jobs/${job?.id}`
        }
      />
    </Section>
  );
}
