import { useQuery } from '@apollo/client/react';
import { Button, NumberInput, Stack, Switch } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  type Column,
  DataTable,
  formatDate,
  Page,
  PageHeader,
  QueryState,
  Section,
  useAction,
} from '../../../kit/index.ts';
import {
  ScorecardTemplatesDocument,
  type ScorecardTemplatesQuery,
  UpdateScorecardSettingsDocument,
} from '../scorecards.generated.ts';
import { type Template, TemplateDialog } from './template-dialog.tsx';

const COLUMNS: Column<Template>[] = [
  { header: 'Template', cell: ({ name }) => name },
  {
    header: 'Default for',
    cell: ({ isGeneral, interviewType }) => (isGeneral ? 'All other types' : interviewType?.label),
  },
  { header: 'Criteria', width: 90, cell: ({ versions }) => versions[0]?.criteria.length },
  {
    header: 'Version',
    isSecondary: true,
    cell: ({ versions: [latest] }) =>
      latest && `${latest.versionNo}, of ${formatDate(latest.createdAt)}`,
  },
];

export default function TemplatesPage(): ReactNode {
  const query = useQuery(ScorecardTemplatesDocument);
  const [editing, setEditing] = useState<{ template?: Template } | null>(null);

  return (
    <Page width="narrow">
      <PageHeader
        title="Scorecards"
        description="Saving makes a new version. Interviews keep the version that they were scheduled with."
        actions={<AddButton onClick={() => setEditing({})}>New template</AddButton>}
      />
      {query.data ? (
        <Stack gap="xl">
          <DataTable
            label="Templates"
            columns={COLUMNS}
            list={{ rows: query.data.scorecardTemplates }}
            onOpen={(template) => setEditing({ template })}
            empty={null}
          />
          <Rules {...query.data.scorecardSettings} />
        </Stack>
      ) : (
        <QueryState query={query} />
      )}
      {editing && <TemplateDialog {...editing} onClose={() => setEditing(null)} />}
    </Page>
  );
}

function Rules({ hidesPeers, dueHours }: ScorecardTemplatesQuery['scorecardSettings']): ReactNode {
  const form = useForm({ initialValues: { hidesPeers, dueHours } });
  const save = useAction(UpdateScorecardSettingsDocument, { form, success: 'Saved' });

  return (
    <Section title="Rules">
      <Switch
        label="Hide feedback from panellists until they have given their own"
        description="People lean towards a verdict that they have already seen."
        {...form.getInputProps('hidesPeers', { type: 'checkbox' })}
      />
      <NumberInput
        label="Hours until a scorecard is overdue"
        w={260}
        min={1}
        allowDecimal={false}
        {...form.getInputProps('dueHours')}
      />
      <div>
        <Button
          variant="default"
          loading={save.isPending}
          onClick={() => void save.run({ ...form.values, dueHours: Number(form.values.dueHours) })}
        >
          Save rules
        </Button>
      </div>
    </Section>
  );
}
