import { Button, Divider, Radio, Stack, Text, Textarea, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog, plural, useAction } from '../../../kit/index.ts';
import { Prose } from '../status.tsx';
import {
  type AssessmentQuestionFragment,
  SubmitAssessmentDocument,
} from './candidate.generated.ts';
import { FileAnswer } from './file-answer.tsx';
import { useAnswers } from './use-answers.ts';

// A phone zooms in on a field whose text is any smaller.
const NO_ZOOM = { input: { fontSize: 16 } };

export function AnswerSheet({
  token,
  sections,
}: {
  token: string;
  sections: AssessmentQuestionFragment[];
}): ReactNode {
  const { textOf, change, unsaved, hasFailed, forget } = useAnswers(token);
  const submit = useAction(SubmitAssessmentDocument);
  const [isConfirming, { open, close }] = useDisclosure();
  const [uploadCount, setUploadCount] = useState(0);
  const blankCount = sections.filter((one) => !textOf(one).trim() && one.files.length === 0).length;

  async function handIn(): Promise<unknown> {
    const done = await submit.run({ token, answers: unsaved });
    if (done) forget();
    return done;
  }

  return (
    <>
      {sections.map((section) => {
        const { position, title, prompt, kind, choices } = section;
        const labelId = `question-${position}`;

        return (
          <Stack key={position} gap="xs">
            <Divider mb="xs" />
            <Title order={2} id={labelId}>
              {position + 1}. {title}
            </Title>
            <Prose>{prompt}</Prose>
            {kind === 'TEXT' && (
              <Textarea
                aria-labelledby={labelId}
                styles={NO_ZOOM}
                dir="auto"
                autosize
                minRows={5}
                value={textOf(section)}
                onChange={({ currentTarget }) => change(position, currentTarget.value)}
              />
            )}
            {kind === 'CHOICE' && (
              <Stack role="radiogroup" aria-labelledby={labelId} gap="sm">
                {choices.map((choice) => (
                  <Radio
                    key={choice}
                    size="md"
                    name={labelId}
                    label={choice}
                    checked={textOf(section) === choice}
                    onChange={() => change(position, choice)}
                  />
                ))}
              </Stack>
            )}
            {kind === 'FILE' && (
              <FileAnswer
                token={token}
                section={section}
                onBusy={(step) => setUploadCount((count) => count + step)}
              />
            )}
          </Stack>
        );
      })}

      <Divider />
      <Button size="md" disabled={uploadCount > 0} onClick={open}>
        Submit answers
      </Button>
      <Text component="output" size="xs" ta="center" c={hasFailed ? 'red' : 'dimmed'}>
        {unsaved.length === 0
          ? 'All is saved'
          : hasFailed
            ? 'Not saved yet. Keep this page open.'
            : 'Saving…'}
      </Text>

      {isConfirming && (
        <ConfirmDialog
          title="Submit your answers?"
          submitLabel="Submit"
          onClose={close}
          onConfirm={handIn}
        >
          {blankCount > 0 && `You have left ${plural(blankCount, 'question')} unanswered. `}
          You cannot change anything afterwards.
        </ConfirmDialog>
      )}
    </>
  );
}
