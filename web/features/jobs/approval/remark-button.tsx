import { Button, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { FormDialog } from '../../../kit/index.ts';

interface Props {
  verb: string;
  /** Of the dialog, where the verb alone would not say what it does. */
  title?: string;
  effect: string;
  /** The least length of the reason. With none, it is an optional comment. */
  minimum?: number;
  onSubmit: (remark: string) => Promise<unknown>;
}

/** A decision that is confirmed in a dialog, with a few words for the record. */
export function RemarkButton(props: Props): ReactNode {
  const [isOpen, { open, close }] = useDisclosure();

  return (
    <>
      <Button size="xs" variant={props.minimum ? 'default' : 'filled'} onClick={open}>
        {props.verb}
      </Button>
      {isOpen && <RemarkDialog {...props} onClose={close} />}
    </>
  );
}

function RemarkDialog(props: Props & { onClose: () => void }): ReactNode {
  const { verb, title = verb, effect, minimum = 0, onSubmit, onClose } = props;
  const tooShort = minimum > 1 ? `Say why, in ${minimum} characters or more.` : 'Say why.';
  const form = useForm({
    initialValues: { remark: '' },
    validate: { remark: (text) => (text.trim().length < minimum ? tooShort : null) },
  });

  return (
    <FormDialog
      title={title}
      submitLabel={verb}
      form={form}
      onClose={onClose}
      onSubmit={({ remark }) => onSubmit(remark)}
    >
      <Text>{effect}</Text>
      <Textarea
        label={minimum ? 'Reason' : 'Comment (optional)'}
        data-autofocus
        autosize
        minRows={2}
        {...form.getInputProps('remark')}
      />
    </FormDialog>
  );
}
