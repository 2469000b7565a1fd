import { useQuery } from '@apollo/client/react';
import { Group, NumberInput, Text, Textarea, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { FormDialog, Picker, useAction } from '../../../kit/index.ts';
import { Answers } from './answers.tsx';
import {
  AssessmentEvidenceDocument,
  type AssessmentFragment,
  GradeAssessmentDocument,
} from './tab.generated.ts';

interface Props {
  assessment: AssessmentFragment;
  candidateId: string;
  onClose: () => void;
}

const POINTS = { min: 0, decimalScale: 2, hideControls: true, clampBehavior: 'none' } as const;

export function GradeDialog({ assessment, candidateId, onClose }: Props): ReactNode {
  const { result, answers, templateVersion } = assessment;
  const sections = templateVersion.sections ?? [];
  const isBySection = sections.length > 0;
  const needsTotal = isBySection ? undefined : isNotEmpty('Enter a number.');

  const form = useForm({
    initialValues: {
      sectionScores: sections.map(({ title }, position) => ({
        title,
        score:
          result?.sectionScores.find((one) => one.title === title)?.score ??
          answers?.[position]?.automaticScore ??
          '',
      })),
      rawScore: result?.rawScore ?? '',
      maxScore: result?.maxScore ?? '',
      comment: result?.comment ?? '',
      correctionReason: '',
      evidenceDocumentId: result?.evidenceDocumentId ?? null,
    },
    validate: {
      sectionScores: { score: isNotEmpty('Give a score.') },
      rawScore: needsTotal,
      maxScore: needsTotal,
    },
  });
  const grade = useAction(GradeAssessmentDocument, { form, success: 'The result is recorded.' });
  const evidence = useQuery(AssessmentEvidenceDocument, { variables: { id: candidateId } });

  function submit({
    sectionScores,
    rawScore,
    maxScore,
    ...rest
  }: typeof form.values): Promise<unknown> {
    const scores = isBySection
      ? {
          sectionScores: sectionScores.map(({ title, score }) => ({ title, score: Number(score) })),
        }
      : { rawScore: Number(rawScore), maxScore: Number(maxScore) };
    return grade.run({ assessmentId: assessment.id, ...scores, ...rest });
  }

  const scored = form.values.sectionScores.reduce((sum, { score }) => sum + Number(score), 0);
  const possible = sections.reduce((sum, { maxScore }) => sum + maxScore, 0);

  return (
    <FormDialog
      title={`Grade “${templateVersion.template.name}”`}
      submitLabel="Record result"
      size="xl"
      form={form}
      onClose={onClose}
      onSubmit={submit}
    >
      <Answers
        assessment={assessment}
        showsGuidance
        scoreOf={({ title, maxScore }, position) => (
          <NumberInput
            {...POINTS}
            aria-label={`Score for ${title}`}
            w={110}
            flex="none"
            rightSectionWidth={48}
            rightSection={<Text c="dimmed">/ {maxScore}</Text>}
            {...form.getInputProps(`sectionScores.${position}.score`)}
          />
        )}
      />
      {isBySection ? (
        <Text fw={600} ta="right">
          {scored.toLocaleString()} of {possible}
        </Text>
      ) : (
        <Group grow align="flex-start">
          <NumberInput {...POINTS} label="Score" {...form.getInputProps('rawScore')} />
          <NumberInput {...POINTS} label="Out of" {...form.getInputProps('maxScore')} />
        </Group>
      )}
      <Textarea
        label="Comment for the team (optional)"
        autosize
        minRows={2}
        {...form.getInputProps('comment')}
      />
      {!assessment.submittedAt && (
        <Picker
          label="Evidence (optional)"
          description="One of the candidate’s documents, such as a marked paper."
          clearable
          query={evidence}
          options={evidence.data?.candidate?.documents.map(({ id, filename }) => ({
            value: id,
            label: filename,
          }))}
          {...form.getInputProps('evidenceDocumentId')}
        />
      )}
      {result && (
        <TextInput label="Why it is corrected" {...form.getInputProps('correctionReason')} />
      )}
      <Text c="dimmed" size="xs">
        It passes from {templateVersion.passMark}%. Either way, the application stays where it is.
      </Text>
    </FormDialog>
  );
}
