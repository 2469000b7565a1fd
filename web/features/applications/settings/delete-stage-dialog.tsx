import type { ReactNode } from 'react';
import { ConfirmDialog, useAction } from '../../../kit/index.ts';
import { type CatalogueStageFragment, DeleteStageDocument } from './pipeline.generated.ts';

export function DeleteStageDialog({
  stage,
  onClose,
}: {
  stage: CatalogueStageFragment;
  onClose: () => void;
}): ReactNode {
  const remove = useAction(DeleteStageDocument, { success: 'Stage deleted' });

  return (
    <ConfirmDialog
      title={`Delete ${stage.label}?`}
      submitLabel="Delete"
      isDestructive
      onConfirm={() => remove.run({ stageId: stage.id, expectedVersion: stage.version })}
      onClose={onClose}
    >
      Only a stage that was never used can be deleted. To retire another, open it and switch off
      “Can be added to pipelines”.
    </ConfirmDialog>
  );
}
