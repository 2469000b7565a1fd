import { useQuery } from '@apollo/client/react';
import { Button, Group, Select, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  client,
  RelativeTime,
  Section,
  toastFailure,
  useAction,
  useBackgroundWork,
} from '../../../kit/index.ts';
import { BEFORE_ISSUE } from '../status.tsx';
import {
  GenerateOfferLetterDocument,
  type OfferFragment,
  OfferLetterLinkDocument,
  OfferTemplateNamesDocument,
} from './offer.generated.ts';

/** The link is asked for on the click, as it is audited and lasts only minutes. */
async function download(id: string): Promise<void> {
  const { data } = await client.query({
    query: OfferLetterLinkDocument,
    variables: { id },
    fetchPolicy: 'no-cache',
  });
  if (data?.offer?.letter) location.assign(data.offer.letter.downloadUrl);
}

export function DownloadLetter({ offerId }: { offerId: string }): ReactNode {
  return (
    <Button
      size="xs"
      variant="default"
      leftSection={<IconDownload size={14} aria-hidden />}
      onClick={() => void download(offerId).catch(toastFailure)}
    >
      Read the letter
    </Button>
  );
}

export function Letter({ offer }: { offer: OfferFragment }): ReactNode {
  const { letter } = offer;
  const canMake = offer.canDraft && BEFORE_ISSUE.includes(offer.status);
  if (!letter && !canMake) return null;

  return (
    <Section title="Letter">
      <Text c="dimmed">
        {letter ? (
          <>
            {letter.template?.name}, made <RelativeTime value={letter.createdAt} />.
          </>
        ) : (
          'A PDF of these terms goes to the candidate with the offer.'
        )}
      </Text>
      <Group gap="xs">
        {letter && <DownloadLetter offerId={offer.id} />}
        {canMake && <MakeLetter offer={offer} />}
      </Group>
    </Section>
  );
}

function MakeLetter({ offer }: { offer: OfferFragment }): ReactNode {
  const templates = useQuery(OfferTemplateNamesDocument).data?.offerTemplates ?? [];
  const [templateId, setTemplateId] = useState<string | null>(null);
  const work = useBackgroundWork('Making the letter');
  const generate = useAction(GenerateOfferLetterDocument, { refetch: false });

  async function make(): Promise<void> {
    const data = await generate.run({ offerId: offer.id, templateId });
    work.follow(data?.offerGenerateLetter.asyncJob);
  }

  return (
    <>
      {templates.length > 1 && (
        <Select
          aria-label="Template"
          size="xs"
          allowDeselect={false}
          data={templates.map(({ id, name }) => ({ value: id, label: name }))}
          value={templateId ?? templates[0]?.id}
          onChange={setTemplateId}
        />
      )}
      <Button
        size="xs"
        variant={offer.status === 'APPROVED' && !offer.letter ? 'filled' : 'default'}
        loading={generate.isPending || work.isRunning}
        onClick={() => void make()}
      >
        {offer.letter ? 'Make it again' : 'Make the letter'}
      </Button>
    </>
  );
}
