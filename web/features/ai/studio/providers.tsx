import { Badge, Button, Group, Text } from '@mantine/core';
import { IconPlug } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  type Column,
  ConfirmDialog,
  DataTable,
  EmptyState,
  toast,
  toastError,
  useAction,
  useViewer,
} from '../../../kit/index.ts';
import { KINDS, ProviderDialog } from './provider-dialog.tsx';
import {
  type AiProviderEntryFragment as Provider,
  DeleteAiProviderDocument,
  TestAiProviderDocument,
} from './studio.generated.ts';

const COLUMNS: Column<Provider>[] = [
  {
    header: 'Provider',
    cell: ({ name, pausedUntil }) => (
      <Group gap="xs">
        <Text fw={500}>{name}</Text>
        {pausedUntil && <Badge color="red">Down</Badge>}
      </Group>
    ),
  },
  { header: 'Speaks', isSecondary: true, cell: ({ kind }) => KINDS[kind] },
  {
    header: 'Address',
    isSecondary: true,
    cell: ({ baseUrl }) => <Text c="dimmed">{baseUrl}</Text>,
  },
  { header: 'Models', cell: ({ models }) => models.map(({ name }) => name).join(', ') },
];

const ACTIONS: Column<Provider> = {
  header: 'Actions',
  isHeaderHidden: true,
  align: 'right',
  width: 220,
  cell: (provider) => <Actions provider={provider} />,
};

export function Providers({ providers }: { providers: Provider[] }): ReactNode {
  const canConfigure = useViewer().can('ai.configure');
  const [isAdding, setIsAdding] = useState(false);

  const add = canConfigure && <AddButton onClick={() => setIsAdding(true)}>Add provider</AddButton>;

  return (
    <>
      <DataTable
        label="Providers"
        columns={canConfigure ? [...COLUMNS, ACTIONS] : COLUMNS}
        list={{ rows: providers }}
        empty={
          <EmptyState
            icon={IconPlug}
            title="No provider yet"
            description="Connect Anthropic, or any OpenAI-compatible endpoint, such as a model on your own network."
          >
            {add}
          </EmptyState>
        }
      />
      {providers.length > 0 && <Group mt="md">{add}</Group>}
      {isAdding && <ProviderDialog onClose={() => setIsAdding(false)} />}
    </>
  );
}

function Actions({ provider }: { provider: Provider }): ReactNode {
  const [dialog, setDialog] = useState<'edit' | 'remove'>();
  const test = useAction(TestAiProviderDocument);
  const remove = useAction(DeleteAiProviderDocument, { success: 'Provider removed' });
  const close = (): void => setDialog(undefined);

  async function testEachModel(): Promise<void> {
    for (const { name } of provider.models) {
      const result = await test.run({ aiProviderId: provider.id, model: name });
      if (!result) return;

      const { failure } = result.aiProviderTest;
      if (failure) return toastError(`${name}: ${failure}`);
      toast(`${name} answered`);
    }
  }

  return (
    <Group gap={4} justify="flex-end" wrap="nowrap">
      <Button
        size="xs"
        variant="default"
        loading={test.isPending}
        onClick={() => void testEachModel()}
      >
        Test
      </Button>
      <Button size="xs" variant="default" onClick={() => setDialog('edit')}>
        Edit
      </Button>
      <Button size="xs" variant="subtle" color="red" onClick={() => setDialog('remove')}>
        Remove
      </Button>

      {dialog === 'edit' && <ProviderDialog provider={provider} onClose={close} />}
      {dialog === 'remove' && (
        <ConfirmDialog
          title={`Remove ${provider.name}?`}
          submitLabel="Remove provider"
          isDestructive
          onConfirm={() => remove.run({ aiProviderId: provider.id })}
          onClose={close}
        >
          Its key is deleted, and capabilities that use it are left without a model. Its runs stay
          in the ledger.
        </ConfirmDialog>
      )}
    </Group>
  );
}
