import { useQuery } from '@apollo/client/react';
import { Checkbox, Textarea, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import {
  DAY,
  dayAt,
  endOfDay,
  FormDialog,
  MailNotice,
  Picker,
  TimeZonePicker,
  useAction,
} from '../../../kit/index.ts';
import { AssessmentOptionsDocument } from '../list/list.generated.ts';
import { AssignAssessmentDocument } from './tab.generated.ts';

const inAWeek = (): string => dayAt(Date.now() + 7 * DAY);

export function AssignDialog({
  applicationId,
  onClose,
}: {
  applicationId: string;
  onClose: () => void;
}): ReactNode {
  const query = useQuery(AssessmentOptionsDocument);
  const form = useForm({
    initialValues: {
      templateVersionId: '',
      dueAt: inAWeek(),
      timeZone: '',
      proctoringRequired: false,
      notifyCandidate: true,
      note: '',
    },
    validate: {
      templateVersionId: isNotEmpty('Choose a test.'),
      dueAt: isNotEmpty('Choose a day.'),
    },
  });
  const assign = useAction(AssignAssessmentDocument, { form, success: 'The test is assigned.' });

  const options = query.data?.assessmentTemplates.flatMap(
    ({ name, isActive, versions: [latest] }) =>
      isActive && latest ? { value: latest.id, label: name } : [],
  );

  return (
    <FormDialog
      title="Assign a test"
      submitLabel={form.values.notifyCandidate ? 'Assign and send' : 'Assign'}
      form={form}
      onClose={onClose}
      onSubmit={({ dueAt, timeZone, ...rest }) =>
        assign.run({
          ...rest,
          applicationId,
          dueAt: endOfDay(dueAt) ?? '',
          timeZone: timeZone || null,
        })
      }
    >
      <Picker
        label="Test"
        description={
          options?.length === 0 &&
          'There are none yet. An HR administrator writes them in Settings.'
        }
        data-autofocus
        query={query}
        options={options}
        {...form.getInputProps('templateVersionId')}
      />
      <TextInput type="date" label="Due by the end of" {...form.getInputProps('dueAt')} />
      <TimeZonePicker
        label="The candidate’s time zone"
        description="Mails state the deadline in it. Their page follows their own clock."
        placeholder="The company’s"
        clearable
        {...form.getInputProps('timeZone')}
      />
      <Textarea
        label="Note for the team (optional)"
        autosize
        minRows={2}
        {...form.getInputProps('note')}
      />
      <Checkbox
        label="Proctored"
        description="The candidate is told that someone will watch."
        {...form.getInputProps('proctoringRequired', { type: 'checkbox' })}
      />
      <Checkbox
        label="Mail the candidate their link"
        {...form.getInputProps('notifyCandidate', { type: 'checkbox' })}
      />
      {form.values.notifyCandidate && <MailNotice>The link will not reach them.</MailNotice>}
    </FormDialog>
  );
}
