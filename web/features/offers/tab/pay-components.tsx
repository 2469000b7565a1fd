import { Checkbox, CloseButton, Group, Paper, Select, SimpleGrid } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { randomId } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { AddButton, PayInput, ReferencePicker } from '../../../kit/index.ts';
import type { ComponentValues, TermsValues } from './terms-values.ts';

const FREQUENCIES = [
  { value: 'YEARLY', label: 'Every year' },
  { value: 'QUARTERLY', label: 'Every quarter' },
  { value: 'MONTHLY', label: 'Every month' },
  { value: 'ONCE', label: 'Once' },
];

export function PayComponents({ form }: { form: UseFormReturnType<TermsValues> }): ReactNode {
  const { components, baseSalary } = form.values;
  const blank = (): ComponentValues => ({
    key: randomId(),
    componentKey: 'bonus',
    value: { ...baseSalary, amount: '' },
    frequency: 'YEARLY',
    isGuaranteed: false,
  });

  return (
    <>
      {components.map(({ key }, index) => (
        <Paper
          key={key}
          component="fieldset"
          aria-label={`Further pay ${index + 1}`}
          withBorder
          p="sm"
          m={0}
        >
          <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xs">
            <ReferencePicker
              label="Kind"
              vocabulary="pay_component"
              allowDeselect={false}
              {...form.getInputProps(`components.${index}.componentKey`)}
            />
            <PayInput
              label="Amount"
              amount={form.getInputProps(`components.${index}.value.amount`)}
              currency={form.getInputProps(`components.${index}.value.currencyCode`)}
            />
            <Select
              aria-label="How often"
              data={FREQUENCIES}
              allowDeselect={false}
              {...form.getInputProps(`components.${index}.frequency`)}
            />
            <Group justify="space-between">
              <Checkbox
                label="Guaranteed"
                {...form.getInputProps(`components.${index}.isGuaranteed`, { type: 'checkbox' })}
              />
              <CloseButton
                aria-label="Remove"
                onClick={() => form.removeListItem('components', index)}
              />
            </Group>
          </SimpleGrid>
        </Paper>
      ))}
      <Group>
        <AddButton
          variant="default"
          size="xs"
          onClick={() => form.insertListItem('components', blank())}
        >
          Add a bonus, equity or allowance
        </AddButton>
      </Group>
    </>
  );
}
