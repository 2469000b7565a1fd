import { useQuery } from '@apollo/client/react';
import { Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { QueryState, Section, UnavailableState } from '../../kit/index.ts';
import { DocumentTable } from './document-table.tsx';
import { OfferDocumentsDocument } from './documents.generated.ts';
import { UploadDialog } from './upload-dialog.tsx';

export function OfferDocuments({ offerId }: { offerId: string }): ReactNode {
  const query = useQuery(OfferDocumentsDocument, { variables: { id: offerId } });
  const [isAdding, { open, close }] = useDisclosure();

  const offer = query.data?.offer;
  if (!offer) return <QueryState query={query} what="offer" />;
  if (!offer.documents) return <UnavailableState query={query} />;
  if (!offer.canUpload && offer.documents.length === 0) return null;

  return (
    <Section
      title="Documents"
      description="Seen only by those who may see the terms."
      actions={
        offer.canUpload && (
          <Button variant="default" size="xs" onClick={open}>
            Add a document
          </Button>
        )
      }
    >
      <DocumentTable
        documents={offer.documents}
        empty={<Text c="dimmed">Nothing is filed yet, such as a signed copy.</Text>}
      />
      {isAdding && <UploadDialog place={{ offerId }} typeKey="offer_letter" onClose={close} />}
    </Section>
  );
}
