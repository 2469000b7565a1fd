import { Autocomplete, Button, Group, Text, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { FormDialog, useAction } from '../../../kit/index.ts';
import {
  AcceptAiDraftDocument,
  type AiDraftFragment,
  DismissAiDraftDocument,
} from './drafts.generated.ts';
import { WORDS } from './words.ts';

const REASONS = ['It is wrong', 'It is not useful', 'The tone is off', 'I no longer need it'];

interface Props {
  draft: AiDraftFragment;
  onDecided: () => void;
}

/** A draft is only ever plain text, so nothing that a model writes can become a link or an image. */
export function Decision({ draft, onDecided }: Props): ReactNode {
  const words = WORDS[draft.kind];
  const { labels } = words;
  const [isDismissing, setIsDismissing] = useState(false);

  const form = useForm({ initialValues: { title: draft.title ?? '', text: draft.text ?? '' } });
  const accept = useAction(AcceptAiDraftDocument, { form, success: words.accepted });

  async function onAccept(): Promise<void> {
    const { title, text } = form.getValues();
    const input = { aiSuggestionId: draft.id, text, title: labels ? title : null };
    if (await accept.run(input)) onDecided();
  }

  return (
    <>
      {labels && <TextInput label={labels.title} {...form.getInputProps('title')} />}
      {draft.viewerCanAccept ? (
        <Textarea
          label={labels?.text}
          aria-label={labels?.text ?? 'Text'}
          autosize
          maxRows={20}
          {...form.getInputProps('text')}
        />
      ) : (
        <Text lh={1.6} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {draft.text}
        </Text>
      )}

      <Group gap="xs">
        {draft.viewerCanAccept && (
          <Button loading={accept.isPending} onClick={() => void onAccept()}>
            {words.accept}
          </Button>
        )}
        <Button variant="default" onClick={() => setIsDismissing(true)}>
          Dismiss
        </Button>
      </Group>
      {isDismissing && (
        <DismissDialog draft={draft} onDecided={onDecided} onClose={() => setIsDismissing(false)} />
      )}
    </>
  );
}

function DismissDialog({ draft, onDecided, onClose }: Props & { onClose: () => void }): ReactNode {
  const form = useForm({ initialValues: { reason: '' } });
  const dismiss = useAction(DismissAiDraftDocument, { form });

  async function submit({ reason }: typeof form.values): Promise<unknown> {
    const result = await dismiss.run({ aiSuggestionId: draft.id, reason });
    if (result) onDecided();
    return result;
  }

  return (
    <FormDialog
      title="Dismiss this draft"
      submitLabel="Dismiss"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <Autocomplete
        data-autofocus
        label="Reason"
        data={REASONS}
        maxLength={500}
        {...form.getInputProps('reason')}
      />
    </FormDialog>
  );
}
