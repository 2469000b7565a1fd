import type { ReactNode } from 'react';
import {
  type Column,
  DataTable,
  formatDateTime,
  Person,
  refetchScreen,
  Section,
  useAsyncJob,
} from '../../../kit/index.ts';
import { Standing } from '../erasures/standing.tsx';
import type { ArrivalPurgeRowFragment as Purge } from './arrivals.generated.ts';

const filesOf = ({ receipt }: Purge): number =>
  receipt.reduce((sum, { title, count }) => sum + (title === 'Stored files' ? count : 0), 0);

const columns: Column<Purge>[] = [
  { header: 'Started by', cell: ({ requestedBy }) => <Person name={requestedBy.displayName} /> },
  { header: 'State', cell: (purge) => <Standing erasure={purge} /> },
  { header: 'Arrivals', align: 'right', cell: ({ erasedCount }) => erasedCount },
  {
    header: 'Files',
    isSecondary: true,
    align: 'right',
    cell: (purge) => purge.completedAt && filesOf(purge),
  },
  { header: 'Started', align: 'right', cell: ({ requestedAt }) => formatDateTime(requestedAt) },
];

export function Purges({ rows }: { rows: Purge[] }): ReactNode {
  const running = rows.findLast(({ asyncJob }) => asyncJob?.isFinished === false);
  useAsyncJob(running?.asyncJob?.id, () => void refetchScreen());
  if (rows.length === 0) return null;

  return (
    <Section title="Recent purges">
      <DataTable label="Recent purges" columns={columns} list={{ rows }} empty={null} />
    </Section>
  );
}
