import { skipToken, useQuery } from '@apollo/client/react';
import { useDebouncedState } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Picker, type PickerProps } from './picker.tsx';
import {
  ChosenJobDocument,
  DepartmentOptionsDocument,
  JobOptionsDocument,
  LocationOptionsDocument,
  TimeZoneOptionsDocument,
  UserOptionsDocument,
} from './pickers.generated.ts';
import { useList } from './use-list.ts';

/** `forJob` offers only those in which the viewer may create one. */
export function DepartmentPicker({
  forJob,
  ...props
}: PickerProps & { forJob?: boolean }): ReactNode {
  const query = useQuery(DepartmentOptionsDocument);
  const options = query.data?.departments.map((row) => ({
    value: row.id,
    label: row.fullLabel,
    isActive: forJob ? !!row.viewerCanCreateJobs : row.isActive,
  }));

  return <Picker {...props} query={query} options={options} />;
}

export function LocationPicker(props: PickerProps): ReactNode {
  const query = useQuery(LocationOptionsDocument);
  const options = query.data?.locations.map((row) => ({ ...row, value: row.id }));

  return <Picker {...props} query={query} options={options} />;
}

/** Its value is the entry's key. */
export function ReferencePicker({
  vocabulary,
  ...props
}: PickerProps & { vocabulary: string }): ReactNode {
  const { query, entries } = useList(vocabulary);
  const options = entries?.map((row) => ({ ...row, value: row.key }));

  return <Picker {...props} query={query} options={options} />;
}

/** Pay can be in a currency that is not on the list, so the present choice is always shown. */
export function CurrencyPicker(props: PickerProps): ReactNode {
  const { query, entries = [] } = useList('currency');
  const listed = entries.filter(({ isActive }) => isActive);
  const codes = [...listed.map(({ key }) => key), ...(props.value ? [props.value] : [])];

  return (
    <Picker {...props} query={query} options={codes.map((value) => ({ value, label: value }))} />
  );
}

export function TimeZonePicker(props: PickerProps): ReactNode {
  const query = useQuery(TimeZoneOptionsDocument, { fetchPolicy: 'cache-first' });
  const options = query.data?.timeZones.map((value) => ({
    value,
    label: value.replaceAll('_', ' '),
  }));

  return <Picker {...props} query={query} options={options} />;
}

interface UserPickerProps extends PickerProps {
  /** The person already chosen, who may not be among the first results. */
  current?: { id: string; displayName: string } | null;
}

export function UserPicker({ current, ...props }: UserPickerProps): ReactNode {
  const [text, setText] = useDebouncedState('', 200);
  const query = useQuery(UserOptionsDocument, { variables: { q: text || null } });

  const found = (query.data ?? query.previousData)?.users.nodes ?? [];
  const users = current && current.id === props.value ? [...found, current] : found;
  const options = users.map((user) => ({ ...user, value: user.id, label: user.displayName }));

  return <Picker {...props} query={query} options={options} onSearch={setText} />;
}

/** `status` limits it to jobs with those status keys. */
export function JobPicker({ status, ...props }: PickerProps & { status?: string[] }): ReactNode {
  const [text, setText] = useDebouncedState('', 200);
  const query = useQuery(JobOptionsDocument, { variables: { q: text || null, status } });
  const chosen = useQuery(
    ChosenJobDocument,
    props.value ? { variables: { id: props.value } } : skipToken,
  );

  const found = (query.data ?? query.previousData)?.jobs.nodes ?? [];
  const jobs = props.value && chosen.data?.job ? [...found, chosen.data.job] : found;
  const options = jobs.map((job) => ({
    value: job.id,
    label: `${job.title} · ${job.referenceCode}`,
  }));

  return <Picker {...props} query={query} options={options} onSearch={setText} />;
}
