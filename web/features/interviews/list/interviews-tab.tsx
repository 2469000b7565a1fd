import { useQuery } from '@apollo/client/react';
import { Button, Stack } from '@mantine/core';
import { IconCalendarPlus, IconMessages } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  type ApplicationProps,
  DataTable,
  EmptyState,
  QueryState,
  UnavailableState,
} from '../../../kit/index.ts';
import { ApplicationInterviewsDocument } from '../interviews.generated.ts';
import { ScheduleDialog } from '../schedule/schedule-dialog.tsx';
import { KIND, linkTo, PANEL, STATUS, WHEN } from './columns.tsx';

const COLUMNS = [KIND, WHEN, PANEL, STATUS];

export default function InterviewsTab({ applicationId: id }: ApplicationProps): ReactNode {
  const [isScheduling, setIsScheduling] = useState(false);
  const query = useQuery(ApplicationInterviewsDocument, { variables: { id } });

  const application = query.data?.application;
  if (!application) return <QueryState query={query} what="application" />;
  if (!application.interviews) return <UnavailableState query={query} />;

  const { interviews, canSchedule, isActive } = application;
  const schedule = canSchedule && isActive && (
    <Button
      variant="default"
      leftSection={<IconCalendarPlus size={15} />}
      onClick={() => setIsScheduling(true)}
    >
      Schedule interview
    </Button>
  );

  return (
    <Stack gap="sm">
      <DataTable
        label="Interviews"
        columns={COLUMNS}
        list={{ rows: interviews }}
        rowLink={linkTo}
        empty={
          <EmptyState icon={IconMessages} title="No interviews yet">
            {schedule}
          </EmptyState>
        }
      />
      {interviews.length > 0 && <div>{schedule}</div>}
      {isScheduling && <ScheduleDialog applicationId={id} onClose={() => setIsScheduling(false)} />}
    </Stack>
  );
}
