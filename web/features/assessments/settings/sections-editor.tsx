import {
  ActionIcon,
  Group,
  NumberInput,
  Paper,
  Select,
  Stack,
  Text,
  Textarea,
  TextInput,
} from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { AddButton, OrderButtons } from '../../../kit/index.ts';
import { linesOf, NEW_SECTION, type TemplateValues } from './template-values.ts';

const KINDS = [
  { value: 'TEXT', label: 'Writing' },
  { value: 'CHOICE', label: 'A choice' },
  { value: 'FILE', label: 'Files' },
];

export function SectionsEditor({ form }: { form: UseFormReturnType<TemplateValues> }): ReactNode {
  const { sections } = form.values;

  return (
    <>
      {sections.map(({ kind, choices }, index) => {
        const field = (name: string) => form.getInputProps(`sections.${index}.${name}`);
        const name = `section ${index + 1}`;

        return (
          <Paper key={index} component="section" aria-label={name} withBorder p="sm">
            <Stack gap="xs">
              <Group gap={4}>
                <Text fw={600} flex={1}>
                  Section {index + 1}
                </Text>
                <OrderButtons
                  name={name}
                  index={index}
                  count={sections.length}
                  onMove={(to) => form.reorderListItem('sections', { from: index, to })}
                />
                <ActionIcon
                  aria-label={`Remove ${name}`}
                  disabled={sections.length === 1}
                  onClick={() => form.removeListItem('sections', index)}
                >
                  <IconTrash size={15} />
                </ActionIcon>
              </Group>
              <Group align="flex-start" gap="xs">
                <TextInput label="Title" flex={1} miw={160} {...field('title')} />
                <Select
                  label="Answered by"
                  w={130}
                  allowDeselect={false}
                  data={KINDS}
                  {...field('kind')}
                />
                <NumberInput
                  label="Points"
                  w={80}
                  min={1}
                  allowDecimal={false}
                  {...field('maxScore')}
                />
              </Group>
              <Textarea label="Question or task" autosize minRows={2} {...field('prompt')} />
              {kind === 'CHOICE' ? (
                <Group grow align="flex-start" gap="xs">
                  <Textarea
                    label="Choices, one to a line"
                    autosize
                    minRows={2}
                    {...field('choices')}
                  />
                  <Select
                    label="The right one"
                    data={linesOf(choices)}
                    {...field('correctChoice')}
                  />
                </Group>
              ) : (
                <Textarea
                  label="What the grader should look for (optional)"
                  autosize
                  {...field('guidance')}
                />
              )}
            </Stack>
          </Paper>
        );
      })}
      <div>
        <AddButton variant="default" onClick={() => form.insertListItem('sections', NEW_SECTION)}>
          Add a section
        </AddButton>
      </div>
    </>
  );
}
