import { Alert, Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatDateTime, Lock, Section } from '../../../kit/index.ts';
import { OfferDocuments } from '../../documents/offer-documents.tsx';
import { ApprovalSteps } from '../../jobs/approval/approval-steps.tsx';
import { StatusBadge, WITH_CANDIDATE } from '../status.tsx';
import { Letter } from './letter.tsx';
import { OfferActions } from './offer-actions.tsx';
import { OfferHistory } from './offer-history.tsx';
import type { OfferFragment } from './offer.generated.ts';
import { Terms } from './terms.tsx';

const UNSENT: Record<string, string | undefined> = {
  IN_OUTBOX: 'No mail server is set up, so it lies in the outbox folder.',
  SUPPRESSED: 'This candidate or their address may not be written to.',
  FAILED: 'The mail server refused it, or could not be reached.',
  BOUNCED: 'It bounced.',
  CANCELLED: 'It was cancelled.',
};

function nextStep({ status, versions, letter, expiryAt }: OfferFragment): string {
  const approval = versions?.[0]?.approval;
  const turn = approval?.steps.find(({ state }) => state === 'PENDING');
  const deadline = formatDateTime(expiryAt);

  return {
    DRAFT:
      approval?.state === 'REJECTED'
        ? 'These terms were not approved. Revise them to ask again.'
        : 'It needs approval before it can be issued.',
    PENDING_APPROVAL: `Waiting for ${turn?.isViewersTurn ? 'you' : (turn?.approver.displayName ?? 'an approver')}.`,
    APPROVED: letter ? 'Ready to be issued.' : 'It needs its letter before it can be issued.',
    ISSUED: `Waiting for an answer by ${deadline}.`,
    NEGOTIATING: `These terms stand until ${deadline}, unless they are revised.`,
    ACCEPTED: 'The candidate is hired.',
    DECLINED: 'The candidate said no.',
    WITHDRAWN: 'It can no longer be accepted.',
    EXPIRED: `There was no answer by ${deadline}.`,
  }[status];
}

interface Props {
  offer: OfferFragment;
  jobId: string;
  /** The latest offer of an application that has not ended. */
  isActive: boolean;
}

export function OfferCard({ offer, jobId, isActive }: Props): ReactNode {
  const { status, responseNote, withdrawalReason, mailStatus } = offer;
  const terms = offer.versions?.[0];
  const remark = withdrawalReason ?? responseNote;
  const unsent = WITH_CANDIDATE.includes(status) && UNSENT[mailStatus ?? ''];

  return (
    <Stack gap="xl">
      <Paper withBorder p="md">
        <Stack gap="sm">
          <Group gap="xs">
            <StatusBadge status={status} />
            <Text>{nextStep(offer)}</Text>
          </Group>
          {remark && (
            <Text c="dimmed" dir="auto" style={{ whiteSpace: 'pre-wrap' }}>
              {withdrawalReason ? 'Reason' : 'With the answer'}: {remark}
            </Text>
          )}
          {unsent && (
            <Alert color="yellow" title="The candidate has not received it">
              {unsent} {offer.canIssue && 'Resend it from the Messages tab.'}
            </Alert>
          )}
          <OfferActions offer={offer} jobId={jobId} isActive={isActive} />
        </Stack>
      </Paper>
      <Section title={terms && terms.versionNo > 1 ? `Terms, version ${terms.versionNo}` : 'Terms'}>
        {terms ? <Terms terms={terms} expiryAt={offer.expiryAt} /> : <Lock />}
      </Section>
      {terms?.approval && (
        <Section title="Approval">
          <ApprovalSteps approval={terms.approval} />
        </Section>
      )}
      {terms && <Letter offer={offer} />}
      {terms && <OfferDocuments offerId={offer.id} />}
      <OfferHistory offer={offer} />
    </Stack>
  );
}
