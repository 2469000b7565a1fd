import { ActionIcon, Checkbox, Group, Paper, Select, Text } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { PipelineForm } from './pipeline-values.ts';
import type { CatalogueStageFragment } from './pipeline.generated.ts';
import { RuleMessage } from './rule-message.tsx';

const WHO = [
  { value: 'anyone', label: 'allowed' },
  { value: 'job.publish', label: 'only for those who open jobs' },
  { value: 'pipeline.configure', label: 'only for those who edit pipelines' },
  { value: 'nobody', label: 'not allowed' },
];

interface Props {
  form: PipelineForm;
  index: number;
  stages: CatalogueStageFragment[];
}

/** One rule, laid out to be read as a sentence. */
export function RuleCard({ form, index, stages }: Props): ReactNode {
  const rule = form.values.rules[index];
  if (!rule) return null;

  const name = `Rule ${index + 1}`;
  const options = stages.map(({ key, label, isTerminal }) => ({ value: key, label, isTerminal }));
  const who = rule.isAllowed ? (rule.requiredPermission ?? 'anyone') : 'nobody';
  const isListed = WHO.some(({ value }) => value === who);

  return (
    <Paper withBorder p="sm">
      <Group gap="xs">
        <Text>Moving from</Text>
        <Select
          aria-label={`${name}: from`}
          placeholder="any stage"
          w={150}
          clearable
          clearButtonProps={{ 'aria-label': 'Any stage' }}
          data={options.filter(({ isTerminal }) => !isTerminal)}
          {...form.getInputProps(`rules.${index}.fromStageKey`)}
        />
        <Text>to</Text>
        <Select
          aria-label={`${name}: to`}
          w={150}
          allowDeselect={false}
          data={options}
          {...form.getInputProps(`rules.${index}.toStageKey`)}
        />
        <Text>is</Text>
        <Select
          aria-label={`${name}: who may`}
          w={255}
          allowDeselect={false}
          data={isListed ? WHO : [...WHO, { value: who, label: 'only with a special permission' }]}
          value={who}
          onChange={(chosen) =>
            form.replaceListItem('rules', index, {
              ...rule,
              isAllowed: chosen !== 'nobody',
              requiredPermission: chosen?.includes('.') ? chosen : null,
            })
          }
        />
        <ActionIcon
          aria-label={`Remove rule ${index + 1}`}
          ms="auto"
          onClick={() => form.removeListItem('rules', index)}
        >
          <IconX size={15} />
        </ActionIcon>
      </Group>
      {rule.isAllowed && (
        <Group gap="lg" mt="sm">
          <Checkbox
            label="Needs a reason"
            {...form.getInputProps(`rules.${index}.requiresReason`, { type: 'checkbox' })}
          />
          <Checkbox
            label="Needs scorecards"
            {...form.getInputProps(`rules.${index}.requiresScorecard`, { type: 'checkbox' })}
          />
          <RuleMessage form={form} index={index} stages={stages} />
        </Group>
      )}
    </Paper>
  );
}
