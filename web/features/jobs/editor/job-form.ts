import { formRootRule, isNotEmpty, useForm, type UseFormReturnType } from '@mantine/form';
import { parseAmount } from '../../../kit/amount.ts';
import type { JobValues } from './job-values.ts';

export type JobForm = UseFormReturnType<JobValues>;

function isAmount(typed: string): string | null {
  return typed.trim() && !parseAmount(typed) ? 'Write a number, such as 52,000.' : null;
}

export function useJobForm(initialValues: JobValues, purpose: 'create' | 'revise'): JobForm {
  return useForm<JobValues>({
    initialValues,
    validate: {
      title: isNotEmpty('Give the job a title.'),
      description: isNotEmpty('Paste or write a description.'),
      departmentId: (id) => (purpose === 'create' && !id ? 'Choose a department.' : null),
      vacancies: (count) => (Number(count) >= 1 ? null : 'Enter 1 or more.'),
      salaryMin: isAmount,
      salaryMax: isAmount,
      currencyCode: (code, { salaryMin, salaryMax }) =>
        !code && (salaryMin + salaryMax).trim() ? 'Choose one.' : null,
      requirements: {
        [formRootRule]: (all) =>
          all.some(({ isMandatory }) => isMandatory)
            ? null
            : 'A job needs at least one must-have requirement.',
        label: isNotEmpty('Name it, or remove it.'),
      },
      changeReason(reason) {
        const { length } = reason.trim();
        if (length >= 10 || (purpose === 'create' && length === 0)) return null;
        return `Say ${purpose === 'create' ? 'why' : 'what changed'}, in 10 characters or more.`;
      },
    },
  });
}
