import { useQuery } from '@apollo/client/react';
import { Select, SimpleGrid, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import {
  AssigneePicker,
  endOfDay,
  FormDialog,
  needsPerson,
  startOfDay,
  useAction,
} from '../../../kit/index.ts';
import {
  AssignmentRolesDocument,
  AssignToApplicationDocument,
  AssignToJobDocument,
} from './team.generated.ts';

interface Props {
  jobId: string;
  applicationId?: string;
  onClose: () => void;
}

const GIVES = {
  RECRUITER: 'Works as a recruiter on',
  INTERVIEWER: 'Sees the name and CV, and no contact details, pay or score, of',
  HIRING_MANAGER: 'Reads, moves and decides on',
};

export function AssignDialog({ jobId, applicationId, onClose }: Props): ReactNode {
  const roles = useQuery(AssignmentRolesDocument).data?.assignmentRoles ?? [];
  const form = useForm({
    initialValues: {
      roleKey: applicationId ? 'interviewer' : 'hiring_manager',
      userId: '',
      validFrom: '',
      validTo: '',
      reason: '',
    },
    validate: { userId: needsPerson },
  });
  const toJob = useAction(AssignToJobDocument, { form, success: 'Assigned' });
  const toApplication = useAction(AssignToApplicationDocument, { form, success: 'Assigned' });

  function submit({ validFrom, validTo, ...values }: typeof form.values): Promise<unknown> {
    const input = { ...values, validFrom: startOfDay(validFrom), validTo: endOfDay(validTo) };
    return applicationId
      ? toApplication.run({ ...input, applicationId })
      : toJob.run({ ...input, jobId });
  }

  const { roleKey } = form.values;
  const capacity = roles.find(({ key }) => key === roleKey)?.capacity;
  const reach = applicationId ? 'this applicant' : 'every applicant to this job';

  return (
    <FormDialog
      title={`Assign someone to this ${applicationId ? 'application' : 'job'}`}
      submitLabel="Assign"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <Select
        label="Role"
        description={capacity && `${GIVES[capacity]} ${reach}.`}
        allowDeselect={false}
        data={roles.map(({ key, label }) => ({ value: key, label }))}
        {...form.getInputProps('roleKey')}
      />
      <AssigneePicker label="Colleague" roleKey={roleKey} {...form.getInputProps('userId')} />
      <SimpleGrid cols={2}>
        <TextInput type="date" label="From (optional)" {...form.getInputProps('validFrom')} />
        <TextInput type="date" label="Until (optional)" {...form.getInputProps('validTo')} />
      </SimpleGrid>
      <TextInput label="Reason" placeholder="Optional" {...form.getInputProps('reason')} />
    </FormDialog>
  );
}
