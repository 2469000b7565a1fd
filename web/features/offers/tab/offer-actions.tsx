import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { ShareButton } from '../../roles/holders/share-button.tsx';
import { LIVE, WITH_CANDIDATE } from '../status.tsx';
import { ApprovalActions } from './approval-actions.tsx';
import { ExtendDialog, ResponseDialog, WithdrawDialog } from './follow-up-dialogs.tsx';
import { IssueDialog } from './issue-dialog.tsx';
import type { OfferFragment } from './offer.generated.ts';
import { TermsDialog } from './terms-dialog.tsx';

const ACTS = ['Issue…', 'Record an answer', 'Revise', 'Extend', 'Withdraw'] as const;
type Act = (typeof ACTS)[number];

interface Props {
  offer: OfferFragment;
  jobId: string;
  isActive: boolean;
}

export function OfferActions({ offer, jobId, isActive }: Props): ReactNode {
  const [act, setAct] = useState<Act | null>(null);
  const { status, canDraft, canEdit, canIssue } = offer;
  const isLive = LIVE.includes(status);
  const isRevisable = status === 'EXPIRED' || (isLive && status !== 'ISSUED');

  const isOffered: Record<Act, boolean> = {
    'Issue…': canIssue && status === 'APPROVED' && Boolean(offer.letter),
    'Record an answer': canEdit && WITH_CANDIDATE.includes(status),
    Revise: canDraft && isActive && isRevisable && Boolean(offer.versions),
    Extend: canEdit && isLive,
    Withdraw: canIssue && isLive,
  };
  const dialog = { offer, onClose: () => setAct(null) };

  return (
    <>
      <Group gap="xs">
        <ApprovalActions offer={offer} />
        {ACTS.filter((one) => isOffered[one]).map((one) => (
          <Button
            key={one}
            size="xs"
            variant={one === 'Issue…' ? 'filled' : 'default'}
            onClick={() => setAct(one)}
          >
            {one}
          </Button>
        ))}
        {offer.canShare && <ShareButton type="OFFER" id={offer.id} size="xs" />}
      </Group>
      {act === 'Issue…' && <IssueDialog {...dialog} />}
      {act === 'Record an answer' && <ResponseDialog {...dialog} />}
      {act === 'Revise' && <TermsDialog {...dialog} jobId={jobId} />}
      {act === 'Extend' && <ExtendDialog {...dialog} />}
      {act === 'Withdraw' && <WithdrawDialog {...dialog} />}
    </>
  );
}
