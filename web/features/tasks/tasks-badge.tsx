import { useQuery } from '@apollo/client/react';
import { Text, VisuallyHidden } from '@mantine/core';
import { useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { TaskCountsDocument } from './tasks.generated.ts';

/** Rules open and close tasks in the background, so each new page counts again. */
export default function TasksBadge(): ReactNode {
  return <Count key={useLocation({ select: ({ pathname }) => pathname })} />;
}

function Count(): ReactNode {
  const counts = useQuery(TaskCountsDocument).data?.taskCounts;
  if (!counts?.open) return null;

  return (
    <Text span size="xs" c={counts.overdue > 0 ? 'red' : 'dimmed'} fw={500}>
      {counts.open.toLocaleString()}
      {counts.overdue > 0 && <VisuallyHidden>, {counts.overdue} overdue</VisuallyHidden>}
    </Text>
  );
}
