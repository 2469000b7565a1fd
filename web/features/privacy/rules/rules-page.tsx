import { useQuery } from '@apollo/client/react';
import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  type Column,
  ConfirmDialog,
  DataTable,
  Page,
  plural,
  QueryState,
  useAction,
  useViewer,
} from '../../../kit/index.ts';
import { PrivacyHeader } from '../privacy-header.tsx';
import { COVERS } from './covers.ts';
import { RuleDialog } from './rule-dialog.tsx';
import {
  DeleteRetentionRuleDocument,
  type RetentionRuleRowFragment as Rule,
  RetentionRulesDocument,
} from './rules.generated.ts';

const columns: Column<Rule>[] = [
  { header: 'Covers', cell: ({ covers }) => COVERS[covers].label },
  { header: 'Jurisdiction', cell: ({ jurisdiction }) => jurisdiction?.label ?? 'Default' },
  { header: 'Kept for', cell: ({ months }) => plural(months, 'month') },
  { header: 'Due today', align: 'right', cell: ({ dueCount }) => dueCount.toLocaleString() },
];

export default function RulesPage(): ReactNode {
  const mayManage = useViewer().can('retention.manage');
  const query = useQuery(RetentionRulesDocument);
  const remove = useAction(DeleteRetentionRuleDocument, { success: 'The rule was removed' });

  const [edited, setEdited] = useState<{ rule?: Rule } | null>(null);
  const [removed, setRemoved] = useState<Rule | null>(null);

  const actions: Column<Rule> = {
    header: 'Actions',
    align: 'right',
    cell: (rule) => (
      <>
        {rule.jurisdiction && (
          <Button variant="subtle" color="gray" size="compact-sm" onClick={() => setRemoved(rule)}>
            Remove
          </Button>
        )}
        <Button variant="subtle" size="compact-sm" onClick={() => setEdited({ rule })}>
          Change
        </Button>
      </>
    ),
  };

  return (
    <Page>
      <PrivacyHeader
        current="/privacy/rules"
        description="How long after its last activity a record is proposed for erasure."
        actions={mayManage && <AddButton onClick={() => setEdited({})}>Add a rule</AddButton>}
      />
      {query.data ? (
        <DataTable
          label="Retention rules"
          columns={mayManage ? [...columns, actions] : columns}
          list={{ rows: query.data.retentionRules }}
          empty={null}
        />
      ) : (
        <QueryState query={query} />
      )}
      <Text c="dimmed" mt="sm">
        A record is in the jurisdiction of its job’s location. Where a candidate is in several, the
        longest period holds.
      </Text>

      {edited && <RuleDialog rule={edited.rule} onClose={() => setEdited(null)} />}
      {removed && (
        <ConfirmDialog
          title={`Remove the rule for ${removed.jurisdiction?.label}`}
          submitLabel="Remove"
          isDestructive
          onConfirm={() => remove.run({ retentionRuleId: removed.id })}
          onClose={() => setRemoved(null)}
        >
          The default period will hold there. This erases nobody.
        </ConfirmDialog>
      )}
    </Page>
  );
}
