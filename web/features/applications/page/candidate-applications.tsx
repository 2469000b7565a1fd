import { useQuery } from '@apollo/client/react';
import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Column, DataTable, Section, useViewer } from '../../../kit/index.ts';
import { Standing } from '../badges.tsx';
import { appliedColumn, scoreColumn } from '../list/columns.tsx';
import {
  CandidateApplicationsDocument,
  type CandidateApplicationsQuery,
} from './application.generated.ts';

const columns: Column<CandidateApplicationsQuery['applications']['nodes'][number]>[] = [
  { header: 'Job', cell: ({ job }) => job?.title },
  { header: 'Stage', cell: (application) => <Standing application={application} /> },
  scoreColumn,
  appliedColumn,
];

export default function CandidateApplications({
  candidateId: id,
}: {
  candidateId: string;
}): ReactNode {
  const skip = !useViewer().can('application.read');
  const { data, loading, error } = useQuery(CandidateApplicationsDocument, {
    variables: { id },
    skip,
  });
  if (skip) return null;

  return (
    <Section title="Applications">
      <DataTable
        label="Applications"
        columns={columns}
        list={{ rows: data?.applications.nodes ?? [], isLoading: loading && !data, error }}
        empty={<Text c="dimmed">None that you may see.</Text>}
        rowLink={(application) => `/applications/${application.id}`}
      />
    </Section>
  );
}
