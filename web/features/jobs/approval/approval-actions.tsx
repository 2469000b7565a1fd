import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction, useViewer } from '../../../kit/index.ts';
import type { VersionEntryFragment } from '../details/details.generated.ts';
import {
  ApproveJobVersionDocument,
  OverrideJobApprovalDocument,
  RejectJobVersionDocument,
  WithdrawJobVersionDocument,
} from './approval.generated.ts';
import { RemarkButton } from './remark-button.tsx';
import { SubmitButton } from './submit-button.tsx';

interface Props {
  /** One that still needs approval. */
  version: VersionEntryFragment;
  canEdit: boolean;
}

export function ApprovalActions({ version, canEdit }: Props): ReactNode {
  const { can } = useViewer();
  const approve = useAction(ApproveJobVersionDocument, { success: 'You have approved it.' });
  const reject = useAction(RejectJobVersionDocument, { success: 'You have rejected it.' });
  const withdraw = useAction(WithdrawJobVersionDocument, { success: 'It is a draft again.' });
  const override = useAction(OverrideJobApprovalDocument, { success: 'It needs no approval now.' });

  const { id: jobVersionId, approval, contentHash } = version;
  const stepId = approval?.steps.find(({ isViewersTurn }) => isViewersTurn)?.id;

  if (stepId) {
    return (
      <>
        <RemarkButton
          verb="Reject"
          effect="This version can then never be published. Its author can write a new one."
          minimum={1}
          onSubmit={(reason) => reject.run({ stepId, reason })}
        />
        <RemarkButton
          verb="Approve"
          effect={`You approve version ${version.versionNo} exactly as it stands. Any change needs approval again.`}
          onSubmit={(comment) => approve.run({ stepId, contentHash, comment })}
        />
      </>
    );
  }

  return (
    <>
      {can('approval.override') && (
        <RemarkButton
          verb="Override"
          title="Override the approval chain"
          effect="This lets the version through without its approvers, and is marked in the audit log."
          minimum={10}
          onSubmit={(reason) => override.run({ jobVersionId, reason })}
        />
      )}
      {canEdit && !approval && <SubmitButton jobVersionId={jobVersionId} />}
      {canEdit && approval && (
        <Button
          size="xs"
          variant="default"
          loading={withdraw.isPending}
          onClick={() => void withdraw.run({ jobVersionId })}
        >
          Withdraw
        </Button>
      )}
    </>
  );
}
