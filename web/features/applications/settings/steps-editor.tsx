import { ActionIcon, Button, Group, Input, Menu, NumberInput, Text } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { type Column, DataTable, OrderButtons, Section } from '../../../kit/index.ts';
import { StageBadge } from '../badges.tsx';
import { type PipelineForm, withoutStage } from './pipeline-values.ts';
import type { CatalogueStageFragment } from './pipeline.generated.ts';

interface Props {
  form: PipelineForm;
  /** The pipeline's stages, in its order. */
  stages: CatalogueStageFragment[];
  catalogue: CatalogueStageFragment[];
}

export function StepsEditor({ form, stages, catalogue }: Props): ReactNode {
  const unused = catalogue.filter((stage) => stage.isActive && !stages.includes(stage));

  const limit = (
    header: string,
    field: string,
    suffix?: string,
  ): Column<CatalogueStageFragment> => ({
    header,
    cell: (stage) =>
      !stage.isTerminal && (
        <NumberInput
          aria-label={`${header} of ${stage.label}`}
          placeholder="None"
          size="xs"
          w={100}
          suffix={suffix}
          hideControls
          allowDecimal={false}
          allowNegative={false}
          {...form.getInputProps(`steps.${stages.indexOf(stage)}.${field}`)}
        />
      ),
  });

  const columns: Column<CatalogueStageFragment>[] = [
    {
      header: 'Stage',
      cell: (stage) => (
        <Group gap="xs">
          <StageBadge stage={stage} />
          <Text c="dimmed" size="xs">
            {stage.isTerminal
              ? 'Moving here hires the applicant'
              : stage === stages[0] && 'Applications enter here'}
          </Text>
        </Group>
      ),
    },
    limit('Overdue after', 'slaDays', ' days'),
    limit('Capacity', 'wipLimit'),
    {
      header: 'Actions',
      isHeaderHidden: true,
      cell: (stage) => (
        <Group gap={0} justify="flex-end" wrap="nowrap">
          <OrderButtons
            name={stage.label}
            index={stages.indexOf(stage)}
            count={stages.length}
            onMove={(to) => form.reorderListItem('steps', { from: stages.indexOf(stage), to })}
          />
          <ActionIcon
            aria-label={`Remove ${stage.label}`}
            onClick={() => form.setValues(withoutStage(form.values, stage.key))}
          >
            <IconX size={15} />
          </ActionIcon>
        </Group>
      ),
    },
  ];

  function add({ key, isTerminal }: CatalogueStageFragment): void {
    const firstHiring = stages.findIndex((stage) => stage.isTerminal);
    const place = isTerminal || firstHiring === -1 ? stages.length : firstHiring;
    form.insertListItem('steps', { stageKey: key, slaDays: '', wipLimit: '' }, place);
  }

  return (
    <Section
      title="Stages"
      description="A stage over its capacity is marked on the board, and still takes more."
      actions={
        unused.length > 0 && (
          <Menu>
            <Menu.Target>
              <Button variant="default" size="xs" leftSection={<IconPlus size={14} />}>
                Add stage
              </Button>
            </Menu.Target>
            <Menu.Dropdown>
              {unused.map((stage) => (
                <Menu.Item key={stage.id} onClick={() => add(stage)}>
                  {stage.label}
                </Menu.Item>
              ))}
            </Menu.Dropdown>
          </Menu>
        )
      }
    >
      <DataTable label="Stages" columns={columns} list={{ rows: stages }} empty={null} />
      {form.errors.steps && <Input.Error>{form.errors.steps}</Input.Error>}
    </Section>
  );
}
