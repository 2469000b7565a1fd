import { useQuery } from '@apollo/client/react';
import {
  Button,
  Checkbox,
  Group,
  Paper,
  Stack,
  Switch,
  Text,
  TextInput,
  Title,
} from '@mantine/core';
import { useForm } from '@mantine/form';
import { useDisclosure } from '@mantine/hooks';
import { IconWebhook } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  AddButton,
  CopyField,
  EmptyState,
  formatDateTime,
  FormDialog,
  Page,
  PageHeader,
  QueryState,
  useAction,
} from '../../../kit/index.ts';
import {
  AssessmentProvidersDocument,
  type AssessmentProvidersQuery,
  CreateAssessmentProviderDocument,
  RotateAssessmentSecretDocument,
  SetAssessmentProviderEnabledDocument,
} from './settings.generated.ts';

export default function ProvidersPage(): ReactNode {
  const query = useQuery(AssessmentProvidersDocument);
  const [isAdding, { open, close }] = useDisclosure();
  const providers = query.data?.assessmentProviders;

  return (
    <Page width="narrow">
      <PageHeader
        title="Assessment providers"
        description="Outside services that hold tests, and report results by a signed webhook."
        actions={<AddButton onClick={open}>Add a provider</AddButton>}
      />
      {!providers && <QueryState query={query} />}
      {providers?.length === 0 && (
        <EmptyState
          icon={IconWebhook}
          title="No providers"
          description="Tests that you write yourself need none."
        />
      )}
      <Stack>
        {providers?.map((provider) => (
          <Provider key={provider.id} {...provider} />
        ))}
      </Stack>
      {isAdding && <AddDialog onClose={close} />}
    </Page>
  );
}

function Provider(provider: AssessmentProvidersQuery['assessmentProviders'][number]): ReactNode {
  const { id: providerId, name, isEnabled, oldSecretExpiresAt } = provider;
  const [isRotating, { open, close }] = useDisclosure();
  const set = useAction(SetAssessmentProviderEnabledDocument);

  return (
    <Paper component="section" withBorder p="lg">
      <Stack gap="sm">
        <Group justify="space-between">
          <Title order={2}>{name}</Title>
          <Switch
            label="Take results"
            checked={isEnabled}
            onChange={() => void set.run({ providerId, isEnabled: !isEnabled })}
          />
        </Group>
        <CopyField label="Webhook address" value={provider.webhookUrl ?? ''} />
        <CopyField
          label="Signing secret"
          type="password"
          description={
            oldSecretExpiresAt &&
            `The one before it works until ${formatDateTime(oldSecretExpiresAt)}.`
          }
          value={provider.signingSecret ?? ''}
        />
        <div>
          <Button variant="default" onClick={open}>
            Make a new secret
          </Button>
        </div>
      </Stack>
      {isRotating && <RotateDialog providerId={providerId} onClose={close} />}
    </Paper>
  );
}

function AddDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({ initialValues: { name: '', key: '' } });
  const create = useAction(CreateAssessmentProviderDocument, { form });

  return (
    <FormDialog
      title="Add a provider"
      submitLabel="Add provider"
      form={form}
      onClose={onClose}
      onSubmit={create.run}
    >
      <TextInput
        label="Name"
        description="Candidates see it."
        data-autofocus
        {...form.getInputProps('name')}
      />
      <TextInput
        label="End of its webhook address"
        placeholder="acme_tests"
        {...form.getInputProps('key')}
      />
    </FormDialog>
  );
}

function RotateDialog({
  providerId,
  onClose,
}: {
  providerId: string;
  onClose: () => void;
}): ReactNode {
  const form = useForm({ initialValues: { hasLeaked: false } });
  const rotate = useAction(RotateAssessmentSecretDocument, {
    success: 'Give the new secret to the provider.',
  });

  return (
    <FormDialog
      title="Make a new secret?"
      submitLabel="Make secret"
      form={form}
      onClose={onClose}
      onSubmit={({ hasLeaked }) => rotate.run({ providerId, overlapHours: hasLeaked ? 0 : 24 })}
    >
      <Text>The present one works for 24 more hours, so the provider has time to change over.</Text>
      <Checkbox
        label="It has leaked: stop it at once"
        {...form.getInputProps('hasLeaked', { type: 'checkbox' })}
      />
    </FormDialog>
  );
}
