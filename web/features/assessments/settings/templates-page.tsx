import { useQuery } from '@apollo/client/react';
import { Switch } from '@mantine/core';
import { IconListCheck } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  type Column,
  DataTable,
  EmptyState,
  Page,
  PageHeader,
  plural,
  QueryState,
  useAction,
} from '../../../kit/index.ts';
import {
  type AssessmentTemplateFragment,
  AssessmentTemplatesDocument,
  SetAssessmentTemplateActiveDocument,
} from './settings.generated.ts';
import { TemplateDialog } from './template-dialog.tsx';
import { TYPES } from './template-values.ts';

const COLUMNS: Column<AssessmentTemplateFragment>[] = [
  { header: 'Test', cell: ({ name }) => name },
  { header: 'Type', isSecondary: true, cell: ({ type }) => TYPES[type] },
  {
    header: 'Content',
    isSecondary: true,
    cell: ({ versions: [latest] }) =>
      latest?.provider?.name ?? plural(latest?.sections?.length ?? 0, 'section'),
  },
  { header: 'Pass mark', align: 'right', cell: ({ versions: [latest] }) => `${latest?.passMark}%` },
  { header: 'Version', align: 'right', isSecondary: true, cell: ({ versions }) => versions.length },
  { header: 'In use', width: 80, cell: (template) => <InUse {...template} /> },
];

function InUse({ id, name, isActive }: AssessmentTemplateFragment): ReactNode {
  const set = useAction(SetAssessmentTemplateActiveDocument);
  return (
    <Switch
      aria-label={`${name} is in use`}
      checked={isActive}
      onChange={() => void set.run({ templateId: id, isActive: !isActive })}
    />
  );
}

export default function TemplatesPage(): ReactNode {
  const query = useQuery(AssessmentTemplatesDocument);
  const [editing, setEditing] = useState<{ template?: AssessmentTemplateFragment } | null>(null);

  return (
    <Page width="narrow">
      <PageHeader
        title="Assessments"
        description="Saving makes a new version. Candidates keep the one that they were given."
        actions={<AddButton onClick={() => setEditing({})}>New test</AddButton>}
      />
      {query.data ? (
        <DataTable
          label="Tests"
          columns={COLUMNS}
          list={{ rows: query.data.assessmentTemplates }}
          onOpen={(template) => setEditing({ template })}
          empty={
            <EmptyState
              icon={IconListCheck}
              title="No tests yet"
              description="Write one, and recruiters can assign it from any application."
            />
          }
        />
      ) : (
        <QueryState query={query} />
      )}
      {editing && query.data && (
        <TemplateDialog {...editing} lists={query.data} onClose={() => setEditing(null)} />
      )}
    </Page>
  );
}
