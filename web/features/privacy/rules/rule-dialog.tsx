import { useQuery } from '@apollo/client/react';
import { NumberInput, Radio, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { FormDialog, plural, ReferencePicker, useAction } from '../../../kit/index.ts';
import { COVERS } from './covers.ts';
import {
  CreateRetentionRuleDocument,
  RetentionPreviewDocument,
  type RetentionRuleRowFragment as Rule,
  UpdateRetentionRuleDocument,
} from './rules.generated.ts';

const MOST_MONTHS = 120;

export function RuleDialog({ rule, onClose }: { rule?: Rule; onClose: () => void }): ReactNode {
  const form = useForm({
    initialValues: {
      covers: rule?.covers ?? 'CANDIDATES',
      jurisdictionKey: rule?.jurisdiction?.key ?? null,
      months: rule?.months ?? 24,
    },
    validate: { jurisdictionKey: (key) => (rule || key ? null : 'Choose a jurisdiction.') },
  });
  const create = useAction(CreateRetentionRuleDocument, { form, success: 'The rule was added' });
  const update = useAction(UpdateRetentionRuleDocument, { form, success: 'The rule was changed' });

  // An emptied number field holds a string.
  const months = Number(form.values.months);
  const { covers, jurisdictionKey } = form.values;
  const count = useQuery(RetentionPreviewDocument, {
    variables: { covers, jurisdictionKey, months },
    skip: months < 1 || months > MOST_MONTHS || !(rule ?? jurisdictionKey),
  }).data?.retentionPreview;

  const save = (): Promise<unknown> =>
    rule
      ? update.run({ retentionRuleId: rule.id, expectedVersion: rule.version, months })
      : create.run({ covers, jurisdictionKey: jurisdictionKey ?? '', months });

  return (
    <FormDialog
      title={
        rule
          ? `${COVERS[covers].label}: ${rule.jurisdiction?.label ?? 'default'}`
          : 'Add a retention rule'
      }
      submitLabel="Save"
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      {!rule && (
        <>
          <Radio.Group label="Covers" {...form.getInputProps('covers')}>
            <Stack gap="xs" mt="xs">
              {Object.entries(COVERS).map(([value, { label }]) => (
                <Radio key={value} value={value} label={label} />
              ))}
            </Stack>
          </Radio.Group>
          <ReferencePicker
            label="Jurisdiction"
            vocabulary="jurisdiction"
            {...form.getInputProps('jurisdictionKey')}
          />
        </>
      )}
      <NumberInput
        data-autofocus={rule ? true : undefined}
        label="Months after the last activity"
        min={1}
        max={MOST_MONTHS}
        allowDecimal={false}
        {...form.getInputProps('months')}
      />
      <Text c="dimmed" component="output">
        {count !== undefined &&
          `${plural(count, COVERS[covers].noun)} would be due under it today. `}
        Saving erases nobody.
      </Text>
    </FormDialog>
  );
}
