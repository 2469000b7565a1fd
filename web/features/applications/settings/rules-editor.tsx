import { ActionIcon, Checkbox, Group, Select, Stack, Text } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { AddButton, Section } from '../../../kit/index.ts';
import type { PipelineForm } from './pipeline-values.ts';
import type { CatalogueStageFragment } from './pipeline.generated.ts';
import { RuleMessage } from './rule-message.tsx';

const WHO = [
  { value: 'anyone', label: 'Allowed' },
  { value: 'job.publish', label: 'Only who may open jobs' },
  { value: 'pipeline.configure', label: 'Only who may edit pipelines' },
  { value: 'nobody', label: 'Not allowed' },
];

export function RulesEditor({
  form,
  stages,
}: {
  form: PipelineForm;
  stages: CatalogueStageFragment[];
}): ReactNode {
  const options = stages.map(({ key, label, isTerminal }) => ({ value: key, label, isTerminal }));
  const blank = {
    fromStageKey: null,
    toStageKey: stages[1]?.key ?? '',
    isAllowed: true,
    requiredPermission: null,
    requiresReason: true,
    requiresScorecard: false,
    autoNotifyTemplateKey: null,
  };

  return (
    <Section
      title="Rules"
      description="A move with no rule is allowed. A rule on one move wins over a rule on moves from any stage."
      actions={
        <AddButton variant="default" size="xs" onClick={() => form.insertListItem('rules', blank)}>
          Add rule
        </AddButton>
      }
    >
      {form.values.rules.map((rule, index) => {
        const who = rule.isAllowed ? (rule.requiredPermission ?? 'anyone') : 'nobody';
        const choices = WHO.some(({ value }) => value === who)
          ? WHO
          : [...WHO, { value: who, label: 'Only with a special permission' }];
        const name = `Rule ${index + 1}`;

        return (
          <Group key={index} gap="xs" align="flex-start">
            <Select
              aria-label={`${name}: from`}
              placeholder="Any stage"
              w={135}
              clearable
              clearButtonProps={{ 'aria-label': 'Any stage' }}
              data={options.filter(({ isTerminal }) => !isTerminal)}
              {...form.getInputProps(`rules.${index}.fromStageKey`)}
            />
            <Text c="dimmed" lh="2rem">
              to
            </Text>
            <Select
              aria-label={`${name}: to`}
              w={135}
              allowDeselect={false}
              data={options}
              {...form.getInputProps(`rules.${index}.toStageKey`)}
            />
            <Select
              aria-label={`${name}: who may`}
              w={215}
              allowDeselect={false}
              data={choices}
              value={who}
              onChange={(chosen) =>
                form.replaceListItem('rules', index, {
                  ...rule,
                  isAllowed: chosen !== 'nobody',
                  requiredPermission: chosen?.includes('.') ? chosen : null,
                })
              }
            />
            {rule.isAllowed && (
              <Stack gap={2}>
                <Checkbox
                  label="Needs a reason"
                  size="xs"

                  {...form.getInputProps(`rules.${index}.requiresReason`, { type: 'checkbox' })}
                />
                <Checkbox
                  label="Needs scorecards"
                  size="xs"

                  {...form.getInputProps(`rules.${index}.requiresScorecard`, { type: 'checkbox' })}
                />
                <RuleMessage form={form} index={index} stages={stages} />
              </Stack>
            )}
            <ActionIcon
              aria-label={`Remove rule ${index + 1}`}
              ms="auto"
              me="sm"
              onClick={() => form.removeListItem('rules', index)}
            >
              <IconX size={15} />
            </ActionIcon>
          </Group>
        );
      })}
    </Section>
  );
}
