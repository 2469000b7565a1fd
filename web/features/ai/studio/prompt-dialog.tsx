import { Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { FormDialog, useAction } from '../../../kit/index.ts';
import { type AiCapabilityEntryFragment, CreateAiPromptDocument } from './studio.generated.ts';

interface Props {
  capability: AiCapabilityEntryFragment;
  /** To begin from. */
  text: string;
  onSaved: (versionNo: number) => void;
  onClose: () => void;
}

export function PromptDialog({ capability, text, onSaved, onClose }: Props): ReactNode {
  const form = useForm({ initialValues: { text, changeReason: '' } });
  const create = useAction(CreateAiPromptDocument, {
    form,
    success: 'Saved. It is not in use yet.',
  });

  async function save(values: typeof form.values): Promise<unknown> {
    const result = await create.run({ ...values, aiCapabilityId: capability.id });
    const saved = result?.aiPromptVersionCreate.aiPromptVersion;
    if (saved) onSaved(saved.versionNo);
    return result;
  }

  return (
    <FormDialog
      title={`New prompt for ${capability.label}`}
      submitLabel="Save version"
      size="xl"
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <Textarea
        label="Prompt"
        data-autofocus
        autosize
        minRows={8}
        {...form.getInputProps('text')}
      />
      <TextInput label="What changed, and why" {...form.getInputProps('changeReason')} />
    </FormDialog>
  );
}
