import { useQuery } from '@apollo/client/react';
import { Button, Divider, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  Fact,
  Facts,
  formatDateTime,
  PublicPage,
  QueryState,
  toastFailure,
  useLinkToken,
} from '../../../kit/index.ts';
import { Answer } from './answer.tsx';
import { PublicOfferDocument } from './candidate.generated.ts';

const ENDINGS = {
  ACCEPTED: ['You have accepted', 'Welcome aboard. We will be in touch about your first day.'],
  DECLINED: [
    'You have declined',
    'Thank you for letting us know, and for the time that you gave us.',
  ],
  WITHDRAWN: ['This offer has been withdrawn', 'If you have questions, please reply to our mail.'],
  EXPIRED: ['This offer has expired', 'If you are still interested, please reply to our mail.'],
  REPLACED: [
    'These terms no longer stand',
    'New terms come in a mail of their own, with a new link.',
  ],
} as const;

export default function OfferPage(): ReactNode {
  const token = useLinkToken() ?? '';
  const query = useQuery(PublicOfferDocument, { variables: { token } });
  const offer = query.data?.publicOffer;

  if (!query.data) {
    return (
      <PublicPage title="Your offer" width={520}>
        <QueryState query={query} />
      </PublicPage>
    );
  }
  if (!offer) {
    return (
      <PublicPage
        title="This link no longer works"
        description="Use the link in our latest mail, or reply to that mail."
      />
    );
  }

  // The letter's address lasts only minutes, so it is asked for again on the click.
  async function download(): Promise<void> {
    const url = (await query.refetch()).data?.publicOffer?.letterUrl;
    if (url) location.assign(url);
  }

  const { status, candidateName, jobTitle, terms, expiryAt } = offer;
  const [title, description] =
    status === 'OPEN'
      ? [
          `Your offer: ${jobTitle}`,
          `Congratulations, ${candidateName}. We would love you to join us.`,
        ]
      : ENDINGS[status];

  return (
    <PublicPage title={title} description={description} width={520}>
      {terms.length > 0 && (
        <Facts>
          {terms.map(({ label, value }, index) => (
            <Fact key={index} label={label}>
              <bdi style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{value}</bdi>
            </Fact>
          ))}
        </Facts>
      )}
      {offer.letterUrl && (
        <Button
          size="md"
          variant="default"
          leftSection={<IconDownload size={16} aria-hidden />}
          onClick={() => void download().catch(toastFailure)}
        >
          Download the letter
        </Button>
      )}
      {expiryAt && (
        <>
          <Divider />
          <Text>Please answer by {formatDateTime(expiryAt)}.</Text>
          <Answer token={token} isDiscussing={offer.isDiscussing} />
        </>
      )}
    </PublicPage>
  );
}
