import { Group, NumberInput, Radio, SimpleGrid, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { TimeZonePicker } from '../../../kit/index.ts';
import { wallOf } from '../times.ts';
import { FreeTimes, type Search } from './free-times.tsx';

export interface TimeValues {
  localStartWall: string;
  timeZone: string;
  durationMinutes: number;
  /** The server has said that this wall time comes twice. */
  isAmbiguous: boolean;
  occurrence: 'EARLIER' | 'LATER' | null;
}

export type Fields<Values> = Pick<UseFormReturnType<Record<string, unknown>>, 'getInputProps'> & {
  values: Values;
  setValues: (values: Partial<Values>) => void;
};

export const NO_TIME: Omit<TimeValues, 'timeZone' | 'durationMinutes'> = {
  localStartWall: '',
  isAmbiguous: false,
  occurrence: null,
};

/** For `onUserErrors`: it adds the choice, and leaves the question to be shown on its field. */
export function askIfAmbiguous(form: Fields<TimeValues>, errors: { code: string }[]): boolean {
  if (errors.some(({ code }) => code === 'wall_time_ambiguous'))
    form.setValues({ isAmbiguous: true });
  return false;
}

export function DurationField({ form }: { form: Fields<TimeValues> }): ReactNode {
  return (
    <NumberInput
      label="Minutes"
      min={5}
      max={480}
      step={15}
      allowDecimal={false}
      {...form.getInputProps('durationMinutes')}
    />
  );
}

export function TimeFields({
  form,
  search,
}: {
  form: Fields<TimeValues>;
  search: Search;
}): ReactNode {
  const [slot, setSlot] = useState<string | null>(null);

  function type(localStartWall: string): void {
    setSlot(null);
    form.setValues({ ...NO_TIME, localStartWall });
  }

  function choose(chosen: string, timeZone = form.values.timeZone): void {
    setSlot(chosen);
    form.setValues({ ...NO_TIME, localStartWall: wallOf(chosen, timeZone) });
  }

  // A suggested time is a moment at which the panel is free. A typed one is a reading of the clock.
  function changeZone(timeZone: string | null): void {
    if (!timeZone) return;

    form.setValues({ timeZone });
    if (slot) choose(slot, timeZone);
  }

  return (
    <>
      <SimpleGrid cols={{ base: 1, sm: 3 }}>
        <TextInput
          type="datetime-local"
          label="Starts"
          max="9999-12-31T23:59"
          {...form.getInputProps('localStartWall')}
          onChange={({ target }) => type(target.value)}
        />
        <DurationField form={form} />
        <TimeZonePicker
          label="Time zone"
          {...form.getInputProps('timeZone')}
          onChange={changeZone}
        />
      </SimpleGrid>
      {form.values.isAmbiguous && (
        <Radio.Group label="Which one?" {...form.getInputProps('occurrence')}>
          <Group mt={4}>
            <Radio value="EARLIER" label="The first, before the clocks go back" />
            <Radio value="LATER" label="The second" />
          </Group>
        </Radio.Group>
      )}
      <FreeTimes {...search} {...form.values} onChoose={choose} />
    </>
  );
}
