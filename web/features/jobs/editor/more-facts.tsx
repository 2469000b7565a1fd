import { CloseButton, Grid, Group, Stack, TextInput } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { AddButton, ReferencePicker } from '../../../kit/index.ts';
import type { JobForm } from './job-form.ts';

export function MoreFacts({ form }: { form: JobForm }): ReactNode {
  return (
    <Stack gap="sm">
      <Grid gap="sm">
        <Grid.Col span={{ base: 12, xs: 4 }}>
          <ReferencePicker
            label="Grade"
            vocabulary="grade"
            placeholder="Optional"
            clearable
            {...form.getInputProps('gradeKey')}
          />
        </Grid.Col>
        <Grid.Col span={{ base: 12, xs: 4 }}>
          <TextInput
            label="Not to go live before"
            type="date"
            {...form.getInputProps('effectiveFrom')}
          />
        </Grid.Col>
      </Grid>
      {form.values.customFields.map(({ key }, index) => (
        <Group key={key} gap="sm" align="flex-start" wrap="nowrap">
          <TextInput
            aria-label="Field name"
            placeholder="Such as Cost centre"
            flex={1}
            {...form.getInputProps(`customFields.${index}.label`)}
          />
          <TextInput
            aria-label="Field value"
            placeholder="Its value"
            flex={2}
            {...form.getInputProps(`customFields.${index}.value`)}
          />
          <CloseButton
            aria-label="Remove field"
            mt={2}
            onClick={() => form.removeListItem('customFields', index)}
          />
        </Group>
      ))}
      <Group>
        <AddButton
          variant="default"
          size="xs"
          onClick={() =>
            form.insertListItem('customFields', { key: randomId(), label: '', value: '' })
          }
        >
          Add a field
        </AddButton>
      </Group>
    </Stack>
  );
}
