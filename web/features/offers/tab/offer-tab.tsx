import { useQuery } from '@apollo/client/react';
import { Button, Divider, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconSignature } from '@tabler/icons-react';
import { Fragment, type ReactNode } from 'react';
import {
  type ApplicationProps,
  EmptyState,
  QueryState,
  UnavailableState,
} from '../../../kit/index.ts';
import { LIVE } from '../status.tsx';
import { OfferCard } from './offer-card.tsx';
import { ApplicationOffersDocument } from './offer.generated.ts';
import { TermsDialog } from './terms-dialog.tsx';

export default function OfferTab({ applicationId, jobId }: ApplicationProps): ReactNode {
  const query = useQuery(ApplicationOffersDocument, { variables: { id: applicationId } });
  const [isDrafting, { open, close }] = useDisclosure();
  const application = query.data?.application;
  if (!application) return <QueryState query={query} what="application" />;
  if (!application.offers) return <UnavailableState query={query} />;

  const { offers, canDraft, status } = application;
  const isActive = ['active', 'on_hold'].includes(status.key);
  const draft = canDraft && isActive && !offers.some((offer) => LIVE.includes(offer.status)) && (
    <Button onClick={open}>Draft an offer</Button>
  );

  return (
    <Stack gap="xl" maw={760}>
      {offers.length === 0 && (
        <EmptyState
          icon={IconSignature}
          title="No offer yet"
          description="An offer is drafted, approved by someone else, and then sent with its letter."
        >
          {draft}
        </EmptyState>
      )}
      {offers.length > 0 && draft && (
        <Group justify="space-between">
          <Text c="dimmed">No offer is under way.</Text>
          {draft}
        </Group>
      )}
      {offers.map((offer, index) => (
        <Fragment key={offer.id}>
          {index > 0 && <Divider label="An earlier offer" />}
          <OfferCard offer={offer} jobId={jobId} isActive={isActive && index === 0} />
        </Fragment>
      ))}
      {isDrafting && <TermsDialog applicationId={applicationId} jobId={jobId} onClose={close} />}
    </Stack>
  );
}
