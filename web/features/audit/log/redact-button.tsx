import { Button, Text, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { FormDialog, useAction, useBackgroundWork, useViewer } from '../../../kit/index.ts';
import { type AuditLogRedactInput, RedactAuditLogDocument } from './log.generated.ts';

interface Props {
  /** Such as "this event". */
  what: string;
  events: Omit<AuditLogRedactInput, 'reason'>;
}

export function RedactButton({ what, events }: Props): ReactNode {
  const { can } = useViewer();
  const [isAsking, setIsAsking] = useState(false);
  const work = useBackgroundWork('Redacting');

  const form = useForm({
    initialValues: { reason: '' },
    validate: { reason: isNotEmpty('Say why.') },
  });
  const redact = useAction(RedactAuditLogDocument, { form, refetch: false });
  if (!can('audit.redact')) return null;

  async function submit({ reason }: { reason: string }): Promise<unknown> {
    const result = await redact.run({ ...events, reason });
    work.follow(result?.auditLogRedact.asyncJob);
    return result;
  }

  return (
    <>
      <Button variant="default" loading={work.isRunning} onClick={() => setIsAsking(true)}>
        Redact {what}
      </Button>
      {isAsking && (
        <FormDialog
          title={`Redact ${what}`}
          submitLabel="Redact"
          isDestructive
          form={form}
          onSubmit={submit}
          onClose={() => setIsAsking(false)}
        >
          <Text>
            The reasons, addresses and browsers in {what} are removed for good. What happened, and
            who did it, stays in the log.
          </Text>
          <TextInput
            label="Why"
            description="This is kept, so leave names out."
            data-autofocus
            {...form.getInputProps('reason')}
          />
        </FormDialog>
      )}
    </>
  );
}
