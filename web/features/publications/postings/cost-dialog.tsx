import { Select, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { FormDialog, useAction } from '../../../kit/index.ts';
import { COST_BANDS } from './posting-words.ts';
import { ChangePostingCostDocument, type PostingDetailsQuery } from './postings.generated.ts';

interface Props {
  posting: NonNullable<PostingDetailsQuery['publication']>;
  onClose: () => void;
}

export function CostDialog({ posting: { id, costBand }, onClose }: Props): ReactNode {
  const form = useForm({ initialValues: { costBand, reason: '' } });
  const change = useAction(ChangePostingCostDocument, { form, success: 'The cost is changed.' });

  return (
    <FormDialog
      title="Change the cost"
      submitLabel="Save cost"
      form={form}
      onClose={onClose}
      onSubmit={(values) => change.run({ publicationId: id, ...values })}
    >
      <Select
        label="Cost"
        placeholder="Not known"
        data={COST_BANDS}
        {...form.getInputProps('costBand')}
      />
      <TextInput label="Reason" placeholder="Optional" {...form.getInputProps('reason')} />
    </FormDialog>
  );
}
