import { skipToken, useQuery } from '@apollo/client/react';
import { Select, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  DepartmentPicker,
  filterOn,
  JobPicker,
  LocationPicker,
  Picker,
  type PickerProps,
  ReferencePicker,
  UserPicker,
  useViewer,
} from '../../kit/index.ts';
import { MetricConfigOptionsDocument, MetricFilterOptionsDocument } from './analytics.generated.ts';
import { RANGES, type Selection } from './question.ts';

interface Props {
  selection: Selection;
  /** The names of the filters to show. */
  offered: string[];
  onChange: (changes: Partial<Record<keyof Selection, string | null>>) => void;
}

export function SelectionFilters({ selection, offered, onChange }: Props): ReactNode {
  const { can } = useViewer();
  const has = (name: keyof Selection): boolean => offered.includes(name);

  const units = useQuery(MetricFilterOptionsDocument);
  const hasConfigs = has('configVersionId') && can('scoring.read_config');
  const configs = useQuery(MetricConfigOptionsDocument, hasConfigs ? {} : skipToken);

  const field = (name: keyof Selection, label: string): PickerProps =>
    filterOn(label, { value: selection[name], onChange: (value) => onChange({ [name]: value }) });

  return (
    <>
      <Select
        aria-label="Period"
        w={150}
        allowDeselect={false}
        data={[...RANGES, { value: 'CUSTOM', label: 'Choose days' }]}
        value={selection.range}
        onChange={(range) => onChange({ range, from: null, to: null })}
      />
      {selection.range === 'CUSTOM' &&
        (['from', 'to'] as const).map((end) => (
          <TextInput
            key={end}
            type="date"
            aria-label={end === 'from' ? 'From' : 'To'}
            defaultValue={selection[end]}
            // While a year is being typed, it passes through 0002 and 0020.
            onChange={({ target }) =>
              !target.value.startsWith('0') && onChange({ [end]: target.value })
            }
          />
        ))}
      {has('businessUnitId') && !!units.data?.businessUnits.length && (
        <Picker
          {...field('businessUnitId', 'Business unit')}
          query={units}
          options={units.data.businessUnits.map(({ id, label }) => ({ value: id, label }))}
        />
      )}
      {has('departmentId') && <DepartmentPicker {...field('departmentId', 'Department')} />}
      {has('locationId') && <LocationPicker {...field('locationId', 'Location')} />}
      {has('jobId') && can('job.read') && <JobPicker {...field('jobId', 'Job')} />}
      {has('sourceKey') && (
        <ReferencePicker vocabulary="source_channel" {...field('sourceKey', 'Source')} />
      )}
      {has('recruiterId') && can('analytics.read_team') && can('user.read') && (
        <UserPicker {...field('recruiterId', 'Recruiter')} />
      )}
      {hasConfigs && (
        <Picker
          {...field('configVersionId', 'Scoring version')}
          query={configs}
          options={configs.data?.scoringConfigs.nodes.flatMap(({ name, versions }) =>
            versions.map(({ id, versionNo }) => ({
              value: id,
              label: `${name}, version ${versionNo}`,
            })),
          )}
        />
      )}
    </>
  );
}
