import { useQuery } from '@apollo/client/react';
import { Badge, Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  type Column,
  DataTable,
  Page,
  PageHeader,
  QueryState,
  useAction,
} from '../../../kit/index.ts';
import {
  type EditableTemplateFragment,
  MessageTemplatesDocument,
  UpdateMessageTemplateDocument,
} from './settings.generated.ts';
import { TemplateDialog } from './template-dialog.tsx';

export default function TemplatesPage(): ReactNode {
  const query = useQuery(MessageTemplatesDocument);
  const update = useAction(UpdateMessageTemplateDocument);
  const [editing, setEditing] = useState<{ template?: EditableTemplateFragment } | null>(null);
  if (!query.data) return <QueryState query={query} />;

  const columns: Column<EditableTemplateFragment>[] = [
    {
      header: 'Template',
      cell: ({ name, isRejection, isArchived }) => (
        <Group gap="xs">
          <Text inherit fw={500} c={isArchived ? 'dimmed' : undefined}>
            {name}
          </Text>
          {isRejection && <Badge color="gray">For rejections</Badge>}
          {isArchived && <Badge color="gray">Archived</Badge>}
        </Group>
      ),
    },
    {
      header: 'Subject',
      isSecondary: true,
      cell: ({ currentVersion }) => (
        <Text inherit c="dimmed" truncate maw={300}>
          {currentVersion.subject}
        </Text>
      ),
    },
    { header: 'Version', cell: ({ currentVersion }) => currentVersion.versionNo },
    {
      header: 'Actions',
      isHeaderHidden: true,
      align: 'right',
      cell: ({ id, isArchived }) => (
        <Button
          variant="subtle"
          color="gray"
          size="xs"
          onClick={() => void update.run({ templateId: id, isArchived: !isArchived })}
        >
          {isArchived ? 'Restore' : 'Archive'}
        </Button>
      ),
    },
  ];

  return (
    <Page>
      <PageHeader
        title="Message templates"
        description="Each change makes a new version. What is already sent or scheduled keeps its words."
        actions={<AddButton onClick={() => setEditing({})}>New template</AddButton>}
      />
      <DataTable
        label="Message templates"
        columns={columns}
        list={{ rows: query.data.messageTemplates }}
        empty={null}
        onOpen={(template) => setEditing({ template })}
      />
      {editing && <TemplateDialog {...editing} onClose={() => setEditing(null)} />}
    </Page>
  );
}
