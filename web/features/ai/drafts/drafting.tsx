import { useQuery } from '@apollo/client/react';
import { Button, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconSparkles } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { FormDialog, useAction } from '../../../kit/index.ts';
import { DraftCard } from './draft-card.tsx';
import { OpenAiDraftsDocument, RequestAiDraftDocument } from './drafts.generated.ts';
import { type DraftKind, WORDS } from './words.ts';

interface Props {
  kind: DraftKind;
  subjectId: string;
  /** The kinds that could be drafted now. A draft that waits is shown either way. */
  offered: DraftKind[] | null | undefined;
}

/** The viewer's open draft; or the button that asks for one; or, with no model, nothing. */
export function Drafting({ kind, subjectId, offered }: Props): ReactNode {
  const { data } = useQuery(OpenAiDraftsDocument, { variables: { kind, subjectId } });
  const [isAsking, setIsAsking] = useState(false);
  const form = useForm({ initialValues: { instruction: '' } });
  const request = useAction(RequestAiDraftDocument, {
    form: isAsking ? form : undefined,
    refetch: false,
  });
  const { ask, example } = WORDS[kind];

  // One that fails at once is never among the open ones, and its reason must still be shown.
  const [requestedId, setRequestedId] = useState<string | null>();
  const id = requestedId ?? data?.aiSuggestions.nodes[0]?.id;

  async function send(values: { instruction?: string } = {}): Promise<unknown> {
    const result = await request.run({ kind, subjectId, ...values });
    setRequestedId(result?.aiSuggestionRequest.aiSuggestion?.id);
    return result;
  }

  return (
    <>
      {id && <DraftCard key={id} id={id} onClose={() => setRequestedId(null)} />}
      {!id && data && offered?.includes(kind) && (
        <div>
          <Button
            variant="default"
            leftSection={<IconSparkles size={14} aria-hidden />}
            loading={request.isPending}
            onClick={() => (example ? setIsAsking(true) : void send())}
          >
            {ask}
          </Button>
        </div>
      )}
      {isAsking && (
        <FormDialog
          title={ask}
          submitLabel="Draft"
          form={form}
          onSubmit={send}
          onClose={() => setIsAsking(false)}
        >
          <Textarea
            data-autofocus
            label="What should it say?"
            description="Optional. You can edit the draft before anything is done with it."
            placeholder={example}
            autosize
            minRows={3}
            maxLength={1000}
            {...form.getInputProps('instruction')}
          />
        </FormDialog>
      )}
    </>
  );
}
