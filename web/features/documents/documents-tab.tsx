import { useQuery } from '@apollo/client/react';
import { Button, Text } from '@mantine/core';
import { IconFiles } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { EmptyState, formatDateTime, QueryState, Section } from '../../kit/index.ts';
import { DocumentTable } from './document-table.tsx';
import { CandidateDocumentsDocument } from './documents.generated.ts';
import { UploadDialog } from './upload-dialog.tsx';

export default function DocumentsTab({ candidateId }: { candidateId: string }): ReactNode {
  const query = useQuery(CandidateDocumentsDocument, { variables: { id: candidateId } });
  const [isAdding, setIsAdding] = useState(false);

  const candidate = query.data?.candidate;
  if (!candidate) return <QueryState query={query} what="candidate" />;

  return (
    <Section
      title="Documents"
      description="They are kept for as long as the candidate’s record, also once removed."
      actions={
        candidate.canUpload && (
          <Button variant="default" onClick={() => setIsAdding(true)}>
            Add a document
          </Button>
        )
      }
    >
      <DocumentTable
        documents={candidate.documents}
        empty={<EmptyState icon={IconFiles} title="No documents yet" />}
      />
      {candidate.removedDocuments?.map(({ id, filename, deletedAt }) => (
        <Text key={id} c="dimmed" size="xs">
          <bdi>{filename}</bdi> was removed on {deletedAt && formatDateTime(deletedAt)}.
        </Text>
      ))}
      {isAdding && <UploadDialog place={{ candidateId }} onClose={() => setIsAdding(false)} />}
    </Section>
  );
}
