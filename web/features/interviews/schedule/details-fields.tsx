import { Select, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { LocationPicker } from '../../../kit/index.ts';
import { type Mode, MODES } from '../words.tsx';
import type { Fields } from './time-fields.tsx';

export interface Details {
  mode: Mode;
  locationId: string | null;
  meetingUrl: string | null;
  agenda: string;
  candidateVisibleNote: string;
}

/** Without what was entered for a format that is no longer chosen. */
export function detailsOf({
  mode,
  locationId,
  meetingUrl,
  agenda,
  candidateVisibleNote,
}: Details): Details {
  return {
    mode,
    agenda,
    candidateVisibleNote,
    locationId: mode === 'ONSITE' ? locationId : null,
    meetingUrl: mode === 'VIDEO' ? meetingUrl : null,
  };
}

interface Props {
  form: Fields<Details>;
  isLinkWithheld?: boolean;
}

export function DetailsFields({ form, isLinkWithheld }: Props): ReactNode {
  const { mode } = form.values;

  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }}>
      <Select label="Format" data={MODES} allowDeselect={false} {...form.getInputProps('mode')} />
      <div>
        {mode === 'ONSITE' && (
          <LocationPicker label="Location" clearable {...form.getInputProps('locationId')} />
        )}
        {mode === 'VIDEO' && (
          <TextInput
            type="url"
            label="Meeting link"
            placeholder={isLinkWithheld ? 'Only the panel sees it. Type to replace it' : 'https://'}
            {...form.getInputProps('meetingUrl')}
          />
        )}
      </div>
      <Textarea
        label="Agenda"
        placeholder="For the panel only"
        autosize
        minRows={2}
        {...form.getInputProps('agenda')}
      />
      <Textarea
        label="Note to the candidate"
        placeholder="What to bring, or how to find you"
        autosize
        minRows={2}
        {...form.getInputProps('candidateVisibleNote')}
      />
    </SimpleGrid>
  );
}
