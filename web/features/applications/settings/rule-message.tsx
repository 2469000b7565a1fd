import { useQuery } from '@apollo/client/react';
import { Select } from '@mantine/core';
import { IconMail } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { PipelineForm } from './pipeline-values.ts';
import { type CatalogueStageFragment, RuleTemplatesDocument } from './pipeline.generated.ts';

interface Props {
  form: PipelineForm;
  index: number;
  stages: CatalogueStageFragment[];
}

export function RuleMessage({ form, index, stages }: Props): ReactNode {
  const { data } = useQuery(RuleTemplatesDocument);
  const { toStageKey, autoNotifyTemplateKey: chosen } = form.values.rules[index] ?? {};
  const hires = stages.some(({ key, isTerminal }) => key === toStageKey && isTerminal);
  if (hires && !chosen) return null;

  const options = (data?.messageTemplates ?? [])
    .filter(
      ({ isRejection, currentVersion }) => !isRejection && currentVersion.customFields.length === 0,
    )
    .map(({ key, name }) => ({ value: key, label: name }));
  const isGone = chosen && !options.some(({ value }) => value === chosen);

  return (
    <Select
      aria-label={`Rule ${index + 1}: message to the candidate`}
      placeholder="No message to the candidate"
      size="xs"
      w={240}
      leftSection={<IconMail size={14} />}
      clearable
      clearButtonProps={{ 'aria-label': 'No message' }}
      data={isGone ? [...options, { value: chosen, label: 'An unusable template' }] : options}
      {...form.getInputProps(`rules.${index}.autoNotifyTemplateKey`)}
    />
  );
}
