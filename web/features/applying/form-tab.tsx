import { useQuery } from '@apollo/client/react';
import { Box, Button, Group, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconForms } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  AddButton,
  EmptyState,
  LeaveGuard,
  QueryState,
  Section,
  UnavailableState,
  useAction,
} from '../../kit/index.ts';
import {
  JobScreeningFormDocument,
  SaveScreeningFormDocument,
  type ScreeningFormFragment,
} from './applying.generated.ts';
import { type Question, QuestionFields } from './question-fields.tsx';

const MOST_QUESTIONS = 20;
const BLANK: Question = { prompt: '', kind: 'YES_NO', choices: [], isRequired: true };

export default function FormTab({ jobId }: { jobId: string }): ReactNode {
  const query = useQuery(JobScreeningFormDocument, { variables: { id: jobId } });
  const job = query.data?.job;
  if (!job) return <QueryState query={query} what="job" />;
  if (!job.screeningForm) return <UnavailableState query={query} />;

  const { screeningForm: saved, canEditForm } = job;
  return (
    <Box maw={760}>
      <Editor key={saved.version} jobId={jobId} saved={saved} canEdit={canEditForm} />
    </Box>
  );
}

interface Props {
  jobId: string;
  saved: ScreeningFormFragment;
  canEdit: boolean;
}

function Editor({ jobId, saved, canEdit }: Props): ReactNode {
  const form = useForm({
    initialValues: {
      questions: saved.questions.map(({ prompt, kind, choices, isRequired }) => ({
        prompt,
        kind,
        choices,
        isRequired,
      })),
    },
  });
  const save = useAction(SaveScreeningFormDocument, { form, success: 'The form is updated' });
  const { questions } = form.values;

  return (
    <form
      onSubmit={form.onSubmit(() => save.run({ jobId, expectedVersion: saved.version, questions }))}
    >
      <Section
        title="Screening questions"
        description="Asked beside the CV, name and address. Answers are never scored, and turn nobody away."
      >
        {questions.length === 0 && (
          <EmptyState
            icon={IconForms}
            title="No questions"
            description="Ask only what a CV does not tell you: each question costs applicants."
          />
        )}
        {questions.map((_, index) => (
          <QuestionFields key={index} form={form} index={index} canEdit={canEdit} />
        ))}

        {canEdit && (
          <Group gap="xs">
            <AddButton
              variant="default"
              mr="auto"
              disabled={questions.length >= MOST_QUESTIONS}
              onClick={() => form.insertListItem('questions', BLANK)}
            >
              Add a question
            </AddButton>
            {form.isDirty() && (
              <>
                <Text c="dimmed">Applicants see changes at once.</Text>
                <Button type="submit" loading={save.isPending}>
                  Save questions
                </Button>
              </>
            )}
          </Group>
        )}
      </Section>
      <LeaveGuard isDirty={form.isDirty()} />
    </form>
  );
}
