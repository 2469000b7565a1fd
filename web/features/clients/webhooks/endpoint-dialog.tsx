import { useQuery } from '@apollo/client/react';
import { Checkbox, SimpleGrid, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { FormDialog, QueryState, useAction } from '../../../kit/index.ts';
import {
  CreateEndpointDocument,
  type EndpointRowFragment,
  UpdateEndpointDocument,
  WebhookEventTypesDocument,
} from './webhooks.generated.ts';

interface Props {
  /** Left out for a new one. */
  endpoint?: EndpointRowFragment;
  onSecret: (secret: string | null) => void;
  onClose: () => void;
}

export function EndpointDialog({ endpoint, onSecret, onClose }: Props): ReactNode {
  const types = useQuery(WebhookEventTypesDocument);
  const form = useForm({
    initialValues: {
      label: endpoint?.label ?? '',
      url: endpoint?.url ?? '',
      eventTypes: endpoint?.eventTypes ?? [],
    },
  });
  const create = useAction(CreateEndpointDocument, { form });
  const update = useAction(UpdateEndpointDocument, { form, success: 'Saved' });

  async function submit(values: typeof form.values): Promise<unknown> {
    if (endpoint) {
      return update.run({
        ...values,
        webhookEndpointId: endpoint.id,
        expectedVersion: endpoint.version,
      });
    }

    const made = await create.run(values);
    if (made) onSecret(made.webhookEndpointCreate.secret);
    return made;
  }

  return (
    <FormDialog
      title={endpoint ? 'Edit the endpoint' : 'New endpoint'}
      submitLabel={endpoint ? 'Save' : 'Add'}
      size="lg"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextInput
        label="Name"
        placeholder="Onboarding system"
        data-autofocus
        {...form.getInputProps('label')}
      />
      <TextInput label="Address" type="url" placeholder="https://" {...form.getInputProps('url')} />
      {types.data ? (
        <Checkbox.Group label="Events" {...form.getInputProps('eventTypes')}>
          <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs" my="xs">
            {types.data.webhookEventTypes.map(({ name, label }) => (
              <Checkbox key={name} value={name} label={label} />
            ))}
          </SimpleGrid>
        </Checkbox.Group>
      ) : (
        <QueryState query={types} />
      )}
    </FormDialog>
  );
}
