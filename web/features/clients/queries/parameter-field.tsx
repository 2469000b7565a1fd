import { MultiSelect, Select, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { DepartmentPicker, JobPicker } from '../../../kit/index.ts';
import { type Parameter, titleOf } from './catalogue.ts';

interface Props {
  parameter: Parameter;
  /** As the address spells it. */
  value: string;
  onChange: (value: string | null) => void;
}

const YES_OR_NO = [
  { value: 'true', label: 'Yes' },
  { value: 'false', label: 'No' },
];

export function ParameterField({ parameter, value, onChange }: Props): ReactNode {
  const { name, description, type, isList, isRequired, choices } = parameter;
  const field = {
    label: titleOf(name),
    description,
    required: isRequired,
    inputWrapperOrder: ['label', 'input', 'description'] satisfies Order,
  };
  const choice = {
    ...field,
    value: value || null,
    onChange,
    clearable: true,
    placeholder: isRequired ? 'Choose' : 'Any',
    clearButtonProps: { 'aria-label': 'Clear' },
  };
  const options = choices?.map((one) => ({ value: one, label: titleOf(one) }));

  if (name === 'jobId') return <JobPicker {...choice} />;
  if (name === 'departmentId') return <DepartmentPicker {...choice} />;
  if (type === 'Boolean') return <Select {...choice} data={YES_OR_NO} />;
  if (options && !isList) return <Select {...choice} data={options} />;
  if (options) {
    return (
      <MultiSelect
        {...field}
        data={options}
        placeholder={value ? undefined : 'Any'}
        value={value ? value.split(',') : []}
        onChange={(chosen) => onChange(chosen.join(','))}
      />
    );
  }

  return (
    <TextInput
      {...field}
      type={type.includes('Date') ? 'date' : 'text'}
      placeholder={isList ? 'Separated by commas' : undefined}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}

type Order = ('label' | 'input' | 'description')[];
