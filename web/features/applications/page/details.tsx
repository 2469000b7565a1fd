import { useQuery } from '@apollo/client/react';
import { Anchor, Button, Spoiler, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import {
  type ApplicationProps,
  Fact,
  Facts,
  formatDate,
  formatMoney,
  FormDialog,
  PayInput,
  payOf,
  Section,
  useAction,
} from '../../../kit/index.ts';
import { UpdateApplicationDocument } from '../actions/actions.generated.ts';
import { TimeInStage } from '../badges.tsx';
import {
  type ApplicationFieldsFragment,
  ApplicationPageDocument,
} from './application.generated.ts';
import { useApplicationPermissions } from './use-application-permissions.ts';

export default function Details({ applicationId: id }: ApplicationProps): ReactNode {
  const [isEditing, setIsEditing] = useState(false);
  const { can } = useApplicationPermissions(id);
  // The page has asked already.
  const { data } = useQuery(ApplicationPageDocument, {
    variables: { id },
    fetchPolicy: 'cache-first',
  });
  const application = data?.application;
  if (!application) return null;

  const {
    status,
    statusReason,
    reapplyFrom,
    sourceNote,
    expectedSalary,
    coverLetter,
    supersededBy,
  } = application;

  return (
    <Section
      title="Application"
      actions={
        can('application.edit') && (
          <Button
            variant="subtle"
            color="gray"
            size="xs"
            aria-label="Edit application"
            onClick={() => setIsEditing(true)}
          >
            Edit
          </Button>
        )
      }
    >
      <Facts>
        {statusReason && <Fact label={status.label}>{statusReason.label}</Fact>}
        {reapplyFrom && status.key === 'rejected' && (
          <Fact label="May apply again">{formatDate(reapplyFrom)}</Fact>
        )}
        {supersededBy && (
          <Fact label="Goes on as">
            <Anchor component={Link} to={`/applications/${supersededBy.id}`}>
              {supersededBy.referenceCode}
            </Anchor>
          </Fact>
        )}
        <Fact label="Applied">{formatDate(application.appliedAt)}</Fact>
        {application.isActive && (
          <Fact label="In this stage">
            <TimeInStage application={application} />
          </Fact>
        )}
        <Fact label="Source">
          {application.source.label}
          {sourceNote && <Text c="dimmed">{sourceNote}</Text>}
        </Fact>
        {(application.attemptNo ?? 1) > 1 && <Fact label="Attempt">{application.attemptNo}</Fact>}
        {application.coolingOffOverrideReason && (
          <Fact label="Let in early">{application.coolingOffOverrideReason}</Fact>
        )}
        {expectedSalary && <Fact label="Pay for this job">{formatMoney(expectedSalary)}</Fact>}
      </Facts>
      {coverLetter && (
        <Spoiler maxHeight={80} showLabel="Read the whole cover letter" hideLabel="Show less">
          <Text style={{ whiteSpace: 'pre-wrap' }}>{coverLetter}</Text>
        </Spoiler>
      )}
      {isEditing && <EditDialog application={application} onClose={() => setIsEditing(false)} />}
    </Section>
  );
}

function EditDialog({
  application,
  onClose,
}: {
  application: ApplicationFieldsFragment;
  onClose: () => void;
}): ReactNode {
  const { id: applicationId, expectedSalary: pay } = application;
  const form = useForm({
    initialValues: {
      expectedVersion: application.version,
      sourceNote: application.sourceNote ?? '',
      expectedSalary: { amount: pay?.amount ?? '', currencyCode: pay?.currencyCode ?? null },
    },
  });
  const update = useAction(UpdateApplicationDocument, { form });
  const seesPay = !application.restrictedFields.includes('expectedSalary');

  return (
    <FormDialog
      title="Edit application"
      submitLabel="Save"
      form={form}
      onClose={onClose}
      onSubmit={({ expectedSalary, ...values }) =>
        update.run({
          applicationId,
          ...values,
          ...(seesPay && { expectedSalary: payOf(expectedSalary) }),
        })
      }
    >
      <Textarea
        label="Note on the source"
        data-autofocus
        autosize
        minRows={2}
        {...form.getInputProps('sourceNote')}
      />
      {seesPay && (
        <PayInput
          label="Expected yearly pay, for this job"
          amount={form.getInputProps('expectedSalary.amount')}
          currency={form.getInputProps('expectedSalary.currencyCode')}
        />
      )}
    </FormDialog>
  );
}
