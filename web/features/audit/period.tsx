import { Group, TextInput } from '@mantine/core';
import { useForm, type UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { endOfDay, formatDate, startOfDay } from '../../kit/index.ts';

/** As days in a form, and as instants in the API. */
interface Period {
  occurredFrom: string;
  occurredTo: string;
}

/** False while a day is half typed. */
export function isDay(text: string): boolean {
  return text >= '2000' && new Date(text).toJSON()?.slice(0, 10) === text;
}

const requireDay = (text: string): string | null => (isDay(text) ? null : 'Choose a day.');

export function usePeriodForm(occurredFrom: string, occurredTo: string): UseFormReturnType<Period> {
  return useForm<Period>({
    initialValues: { occurredFrom, occurredTo },
    validate: { occurredFrom: requireDay, occurredTo: requireDay },
  });
}

export function instantsOf({ occurredFrom, occurredTo }: Period): Period {
  return { occurredFrom: startOfDay(occurredFrom) ?? '', occurredTo: endOfDay(occurredTo) ?? '' };
}

export function formatPeriod({ occurredFrom, occurredTo }: Period): string {
  return `${formatDate(occurredFrom)} to ${formatDate(occurredTo)}`;
}

export function PeriodFields({ form }: { form: UseFormReturnType<Period> }): ReactNode {
  return (
    <Group grow align="start">
      <TextInput type="date" label="From" data-autofocus {...form.getInputProps('occurredFrom')} />
      <TextInput type="date" label="To" {...form.getInputProps('occurredTo')} />
    </Group>
  );
}
