import { Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import type { FollowUp } from '../../../kit/features/feature.ts';
import { FormDialog, ReferencePicker, Slot, useAction } from '../../../kit/index.ts';
import {
  type ActionableFragment,
  HoldApplicationDocument,
  ReactivateApplicationDocument,
  RejectApplicationDocument,
  WithdrawApplicationDocument,
} from './actions.generated.ts';
import { ChangeFields, changeInput, NO_CHANGE } from './change-fields.tsx';

export type StatusChange = 'reject' | 'withdraw' | 'hold' | 'resume' | 'reopen';

const WORDS: Record<StatusChange, { verb: string; effect: string; reasons?: string }> = {
  reject: {
    verb: 'Reject',
    effect: 'The application ends, and can be reopened. No message is sent unless you choose to.',
    reasons: 'rejection_reason',
  },
  withdraw: {
    verb: 'Record withdrawal',
    effect: 'The candidate has pulled out. They may apply again at any time.',
  },
  hold: {
    verb: 'Put on hold',
    effect: 'The application keeps its stage, and does not count as overdue while it waits.',
    reasons: 'hold_reason',
  },
  resume: { verb: 'Resume', effect: 'The application is active again, in the same stage.' },
  reopen: {
    verb: 'Reopen',
    effect: 'The application returns to the last open stage that it was in.',
  },
};

interface Props {
  application: ActionableFragment;
  change: StatusChange;
  canBackdate?: boolean;
  onClose: () => void;
}

export function StatusDialog({ application, change, canBackdate, onClose }: Props): ReactNode {
  const { verb, effect, reasons } = WORDS[change];
  const form = useForm({
    initialValues: NO_CHANGE,
    validate: { reasonKey: (key) => (reasons && !key ? 'Choose a reason.' : null) },
  });
  const reject = useAction(RejectApplicationDocument, { form });
  const hold = useAction(HoldApplicationDocument, { form });
  const withdraw = useAction(WithdrawApplicationDocument, { form });
  const reactivate = useAction(ReactivateApplicationDocument, { form });

  const [followUp, setFollowUp] = useState<FollowUp | null>(null);
  const [extra, setExtra] = useState<FollowUp | null>(null);
  const followUps = [extra, followUp].filter((one) => one !== null);
  const about = { applicationId: application.id, candidateId: application.candidate.id };

  async function submit(values: typeof NO_CHANGE): Promise<unknown> {
    for (const { isReady } of followUps) if (!(await isReady())) return null;

    const changed = await save(values);
    if (changed) for (const { run } of followUps) await run();
    return changed;
  }

  function save(values: typeof NO_CHANGE): Promise<unknown> {
    const input = changeInput(application, values);
    if (reasons)
      return (change === 'reject' ? reject : hold).run({ ...input, reasonKey: values.reasonKey });
    return (change === 'withdraw' ? withdraw : reactivate).run(input);
  }

  return (
    <FormDialog
      title={`${verb}: ${application.candidate.displayName}`}
      submitLabel={followUps.at(-1)?.label ?? verb}
      size={followUp ? 'lg' : undefined}
      isDestructive={change === 'reject'}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text>{effect}</Text>
      {reasons && (
        <ReferencePicker
          vocabulary={reasons}
          label="Reason"
          data-autofocus
          {...form.getInputProps('reasonKey')}
        />
      )}
      <ChangeFields form={form} canBackdate={canBackdate} />
      {change === 'reject' && (
        <>
          <Slot name="rejectionExtras" props={{ ...about, onFollowUp: setExtra }} />
          <Slot name="rejection" props={{ ...about, onFollowUp: setFollowUp }} />
        </>
      )}
    </FormDialog>
  );
}
