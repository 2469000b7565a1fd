import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Column, DataTable, RelativeTime } from '../../kit/index.ts';
import { DocumentMenu } from './document-menu.tsx';
import type { DocumentVersionFragment } from './documents.generated.ts';

type Version = DocumentVersionFragment & { isLatest: boolean };

const SCAN_NOTES: Partial<Record<Version['scanStatus'], string>> = {
  PENDING: 'Closed until it has been scanned for viruses.',
  INFECTED: 'The virus scanner found malware. Nobody can open it.',
  ERROR: 'The virus scanner could not check it, so it stays closed.',
};

const columns: Column<Version>[] = [
  {
    header: 'Document',
    cell: ({ label, filename, isLatest, scanStatus, latestParseAttempt }) => (
      <>
        <Text inherit c={isLatest ? undefined : 'dimmed'} truncate maw={280}>
          {label ?? filename}
        </Text>
        <Text size="xs" c={scanStatus === 'PENDING' ? 'dimmed' : 'red'}>
          {SCAN_NOTES[scanStatus] ?? latestParseAttempt?.error?.message}
        </Text>
      </>
    ),
  },
  { header: 'Type', cell: ({ type }) => type.label },
  {
    header: 'Version',
    cell: ({ revisionNo, isLatest }) => (isLatest ? revisionNo : `${revisionNo}, replaced`),
  },
  { header: 'Added by', isSecondary: true, cell: ({ uploadedBy }) => uploadedBy?.displayName },
  {
    header: 'Added',
    isSecondary: true,
    cell: ({ createdAt }) => <RelativeTime value={createdAt} />,
  },
  {
    header: 'Actions',
    isHeaderHidden: true,
    align: 'right',
    cell: (version) => <DocumentMenu document={version} isLatest={version.isLatest} />,
  },
];

interface Props {
  documents: { versions: DocumentVersionFragment[] }[];
  empty: ReactNode;
}

export function DocumentTable({ documents, empty }: Props): ReactNode {
  const rows = documents.flatMap(({ versions }) =>
    versions.map((version, index) => ({ ...version, isLatest: index === 0 })),
  );

  return <DataTable label="Documents" columns={columns} list={{ rows }} empty={empty} />;
}
