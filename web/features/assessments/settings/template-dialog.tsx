import {
  Checkbox,
  Group,
  MultiSelect,
  NumberInput,
  Select,
  Textarea,
  TextInput,
} from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { formatDate, FormDialog, useAction } from '../../../kit/index.ts';
import { SectionsEditor } from './sections-editor.tsx';
import {
  type AssessmentTemplateFragment,
  type AssessmentTemplatesQuery,
  SaveAssessmentTemplateDocument,
} from './settings.generated.ts';
import { inputOf, TYPES, valuesOf } from './template-values.ts';

interface Props {
  template?: AssessmentTemplateFragment;
  lists: AssessmentTemplatesQuery;
  onClose: () => void;
}

const WHOLE = { min: 0, allowDecimal: false };

export function TemplateDialog({ template, lists, onClose }: Props): ReactNode {
  const form = useForm({
    initialValues: valuesOf(template),
    validate: { passMark: isNotEmpty('This is required.') },
  });
  const save = useAction(SaveAssessmentTemplateDocument, { form, success: 'The test is saved.' });

  const versions = template?.versions ?? [];
  const stages = lists.stages.filter(
    ({ key, isActive, isTerminal }) =>
      (isActive && !isTerminal) || form.values.stageKeys.includes(key),
  );

  return (
    <FormDialog
      title={template?.name ?? 'New test'}
      submitLabel={template ? `Save as version ${versions.length + 1}` : 'Save test'}
      size="xl"
      form={form}
      onClose={onClose}
      onSubmit={(values) => save.run({ ...inputOf(values), templateId: template?.id })}
    >
      {versions.length > 1 && (
        <Select
          label="Start from"
          allowDeselect={false}
          defaultValue={versions[0]?.id}
          data={versions.map(({ id, versionNo, createdAt }) => ({
            value: id,
            label: `Version ${versionNo}, of ${formatDate(createdAt)}`,
          }))}
          onChange={(id) =>
            form.setValues(
              valuesOf(
                template,
                versions.find((one) => one.id === id),
              ),
            )
          }
        />
      )}
      <Group align="flex-start">
        <TextInput label="Name" flex={1} data-autofocus {...form.getInputProps('name')} />
        <Select
          label="Type"
          allowDeselect={false}
          data={Object.entries(TYPES).map(([value, label]) => ({ value, label }))}
          {...form.getInputProps('type')}
        />
      </Group>
      <Textarea
        label="Instructions for the candidate (optional)"
        autosize
        minRows={2}
        {...form.getInputProps('instructions')}
      />
      <Group grow align="flex-start">
        <NumberInput
          {...WHOLE}
          label="Pass mark"
          suffix="%"
          max={100}
          {...form.getInputProps('passMark')}
        />
        <NumberInput
          {...WHOLE}
          label="Minutes it should take"
          {...form.getInputProps('durationMinutes')}
        />
        <NumberInput
          {...WHOLE}
          label="Minutes of grace if late"
          {...form.getInputProps('graceMinutes')}
        />
      </Group>
      <MultiSelect
        label="Stages in which it may be assigned"
        placeholder={form.values.stageKeys.length === 0 ? 'Any stage' : undefined}
        data={stages.map(({ key, label }) => ({ value: key, label }))}
        {...form.getInputProps('stageKeys')}
      />
      <Checkbox
        label="Show the candidate their score"
        {...form.getInputProps('isResultCandidateVisible', { type: 'checkbox' })}
      />
      {lists.assessmentProviders.length > 0 && (
        <Select
          label="Held by a provider"
          placeholder="No, it is taken here"
          clearable
          data={lists.assessmentProviders.map(({ id, name }) => ({ value: id, label: name }))}
          {...form.getInputProps('providerId')}
        />
      )}
      {form.values.providerId ? (
        <TextInput
          label="Where candidates take it"
          placeholder="https://"
          {...form.getInputProps('providerUrl')}
        />
      ) : (
        <SectionsEditor form={form} />
      )}
    </FormDialog>
  );
}
