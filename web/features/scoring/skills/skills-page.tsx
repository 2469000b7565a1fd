import { Badge, Group, Text } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  type Column,
  DataTable,
  EmptyState,
  FilterBar,
  Page,
  PageHeader,
  SearchInput,
  usePagedList,
  useUrlFilters,
  useViewer,
} from '../../../kit/index.ts';
import { SkillDialog } from './skill-dialog.tsx';
import { type SkillEntryFragment, SkillListDocument } from './skills.generated.ts';

const COLUMNS: Column<SkillEntryFragment>[] = [
  {
    header: 'Skill',
    width: '30%',
    cell: ({ label, isActive, isEdited }) => (
      <Group gap="xs">
        <Text fw={500}>{label}</Text>
        {isEdited && (
          <Badge size="sm" color={isActive ? 'brand' : 'gray'}>
            {isActive ? 'Edited' : 'Retired'}
          </Badge>
        )}
      </Group>
    ),
  },
  {
    header: 'Also written as',
    cell: ({ aliases }) => <Text c="dimmed">{aliases.join(', ')}</Text>,
  },
  {
    header: 'Counts towards',
    width: '25%',
    isSecondary: true,
    cell: ({ related }) => related.map(({ label }) => label).join(', '),
  },
];

export default function SkillsPage(): ReactNode {
  const canEdit = useViewer().can('scoring.configure');
  const { filters, bind } = useUrlFilters({ q: '' });
  const list = usePagedList(SkillListDocument, filters, (data) => data.vocabularySkills);
  const [editing, setEditing] = useState<{ skill?: SkillEntryFragment }>();

  return (
    <Page>
      <PageHeader
        title="Skills"
        description="The names that scoring knows for each skill. Anything else is matched by its words."
        actions={canEdit && <AddButton onClick={() => setEditing({})}>New skill</AddButton>}
      />
      <FilterBar>
        <SearchInput label="Search skills" {...bind('q')} />
      </FilterBar>
      <DataTable
        label="Skills"
        columns={COLUMNS}
        list={list}
        onOpen={canEdit ? (skill) => setEditing({ skill }) : undefined}
        empty={<EmptyState icon={IconSearch} title="No skill goes by that name" />}
      />
      {editing && <SkillDialog skill={editing.skill} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
