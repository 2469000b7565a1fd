import { Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useRef, useState } from 'react';
import { FormDialog, useAction } from '../../../kit/index.ts';
import type { StageNameFragment } from '../badges.generated.ts';
import { type ActionableFragment, MoveApplicationDocument } from './actions.generated.ts';
import { ChangeFields, changeInput, NO_CHANGE } from './change-fields.tsx';

interface Move {
  application: ActionableFragment;
  stage: StageNameFragment;
}

interface Mover {
  /** Moves at once, unless the move hires or needs a reason: then it asks first. True if it moved. */
  move: (move: Move) => Promise<boolean>;
  /** Always asks, for a note or a date. */
  ask: (move: Move) => void;
  isPending: boolean;
  dialog: ReactNode;
}

export function useMove(canBackdate = false): Mover {
  const [asked, setAsked] = useState<(Move & { needsReason?: boolean }) | null>(null);
  const needsReason = useRef(false);
  const action = useAction(MoveApplicationDocument, {
    onUserErrors: (errors) =>
      (needsReason.current = errors.some(({ code }) => code === 'reason_required')),
  });

  async function move({ application, stage }: Move): Promise<boolean> {
    if (stage.isTerminal) {
      setAsked({ application, stage });
      return false;
    }

    needsReason.current = false;
    const moved = await action.run({
      ...changeInput(application, NO_CHANGE),
      toStageKey: stage.key,
    });
    if (needsReason.current) setAsked({ application, stage, needsReason: true });
    return moved !== null;
  }

  return {
    move,
    ask: setAsked,
    isPending: action.isPending,
    dialog: asked && (
      <MoveDialog {...asked} canBackdate={canBackdate} onClose={() => setAsked(null)} />
    ),
  };
}

function MoveDialog(
  props: Move & { needsReason?: boolean; canBackdate: boolean; onClose: () => void },
): ReactNode {
  const { application, stage, needsReason, canBackdate, onClose } = props;
  const form = useForm({ initialValues: NO_CHANGE });
  const action = useAction(MoveApplicationDocument, { form });
  const name = application.candidate.displayName;

  return (
    <FormDialog
      title={stage.isTerminal ? `Hire ${name}` : `Move ${name} to ${stage.label}`}
      submitLabel={stage.isTerminal ? 'Mark as hired' : 'Move'}
      form={form}
      onClose={onClose}
      onSubmit={(values) =>
        action.run({ ...changeInput(application, values), toStageKey: stage.key })
      }
    >
      {stage.isTerminal && <Text>This ends the application as a hire. It sends no message.</Text>}
      <ChangeFields
        form={form}
        noteLabel={needsReason ? 'Reason' : undefined}
        canBackdate={canBackdate}
      />
    </FormDialog>
  );
}
