import {
  ActionIcon,
  Button,
  Group,
  Input,
  NumberInput,
  Select,
  SimpleGrid,
  Text,
  TextInput,
} from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { FormDialog, useAction } from '../../../kit/index.ts';
import {
  type AiProviderEntryFragment as Provider,
  CreateAiProviderDocument,
  UpdateAiProviderDocument,
} from './studio.generated.ts';

export const KINDS = { ANTHROPIC: 'Anthropic', OPENAI_COMPATIBLE: 'OpenAI-compatible' };

const ADDRESS_HINTS = {
  ANTHROPIC: 'Anthropic’s own is https://api.anthropic.com/v1',
  OPENAI_COMPATIBLE: 'All that comes before /chat/completions. It usually ends in /v1',
};

interface Model {
  name: string;
  inputPriceUsd: number | string;
  outputPriceUsd: number | string;
}

const NEW_MODEL: Model = { name: '', inputPriceUsd: '', outputPriceUsd: '' };

// A price that was left out would count as free, and the budget would never be reached.
const needsPrice = (price: number | string): string | null => (price === '' ? 'Required' : null);

interface Props {
  provider?: Provider;
  onClose: () => void;
}

export function ProviderDialog({ provider, onClose }: Props): ReactNode {
  const models: Model[] = provider?.models ?? [NEW_MODEL];
  const form = useForm({
    initialValues: {
      name: provider?.name ?? '',
      kind: provider?.kind ?? 'ANTHROPIC',
      baseUrl: provider?.baseUrl ?? '',
      apiKey: '',
      timeoutSeconds: provider?.timeoutSeconds ?? 60,
      models,
    },
    validate: { models: { inputPriceUsd: needsPrice, outputPriceUsd: needsPrice } },
  });
  const create = useAction(CreateAiProviderDocument, { form, success: 'Provider added' });
  const update = useAction(UpdateAiProviderDocument, { form, success: 'Saved' });

  function save(values: typeof form.values): Promise<unknown> {
    const input = {
      ...values,
      apiKey: values.apiKey || null,
      timeoutSeconds: Number(values.timeoutSeconds),
      models: values.models.map(({ name, inputPriceUsd, outputPriceUsd }) => ({
        name,
        inputPriceUsd: Number(inputPriceUsd),
        outputPriceUsd: Number(outputPriceUsd),
      })),
    };
    return provider
      ? update.run({ ...input, aiProviderId: provider.id, expectedVersion: provider.version })
      : create.run(input);
  }

  return (
    <FormDialog
      title={provider ? `Edit ${provider.name}` : 'Add a provider'}
      submitLabel="Save provider"
      size="lg"
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <Text c="dimmed">
        Candidates’ data goes to this address once a capability uses one of its models.
      </Text>
      <SimpleGrid cols={2}>
        <TextInput label="Name" data-autofocus {...form.getInputProps('name')} />
        <Select
          label="Speaks"
          allowDeselect={false}
          data={Object.entries(KINDS).map(([value, label]) => ({ value, label }))}
          {...form.getInputProps('kind')}
        />
      </SimpleGrid>
      <TextInput
        label="Address"
        description={ADDRESS_HINTS[form.values.kind]}
        {...form.getInputProps('baseUrl')}
      />
      <SimpleGrid cols={2}>
        <TextInput
          label="API key"
          type="password"
          autoComplete="new-password"
          placeholder={provider?.hasApiKey ? 'Unchanged' : 'If it needs one'}
          {...form.getInputProps('apiKey')}
        />
        <NumberInput
          label="Give up after"
          suffix=" seconds"
          min={1}
          max={300}
          allowDecimal={false}
          hideControls
          {...form.getInputProps('timeoutSeconds')}
        />
      </SimpleGrid>

      <Input.Wrapper
        label="Models"
        description="With the dollars that a million tokens cost, in and out. For your own hardware, 0."
        error={form.errors.models}
      >
        {form.values.models.map((_, index) => (
          <Group key={form.key(`models.${index}`)} gap="xs" mt={6} wrap="nowrap" align="start">
            <TextInput
              flex={1}
              aria-label="Model name"
              placeholder="Name, as the API spells it"
              {...form.getInputProps(`models.${index}.name`)}
            />
            {['Input', 'Output'].map((side) => (
              <NumberInput
                key={side}
                w={100}
                aria-label={`${side} price`}
                placeholder={side}
                leftSection="$"
                min={0}
                hideControls
                {...form.getInputProps(`models.${index}.${side.toLowerCase()}PriceUsd`)}
              />
            ))}
            <ActionIcon
              aria-label="Remove model"
              variant="subtle"
              color="gray"
              disabled={form.values.models.length === 1}
              onClick={() => form.removeListItem('models', index)}
            >
              <IconX size={14} aria-hidden />
            </ActionIcon>
          </Group>
        ))}
        <Button
          variant="subtle"
          size="xs"
          mt={6}
          onClick={() => form.insertListItem('models', NEW_MODEL)}
        >
          Add a model
        </Button>
      </Input.Wrapper>
    </FormDialog>
  );
}
