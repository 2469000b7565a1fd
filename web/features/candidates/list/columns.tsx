import { Badge, Button, Group, Mark, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  type Column,
  Guarded,
  Person,
  RelativeTime,
  useAction,
  useViewer,
} from '../../../kit/index.ts';
import { Standing } from '../../applications/badges.tsx';
import { CandidateRestoreDocument } from '../profile/edits.generated.ts';
import type { CandidateRowFragment } from './candidates.generated.ts';

type Snippet = CandidateRowFragment['snippets'][number];

/** Those that the row does not show anyway. */
const PLACES: Partial<Record<Snippet['field'], string>> = {
  FULL_NAME: 'Name',
  EMPLOYER: 'Employer',
  SKILL: 'Skill',
  WORK: 'Work',
  EDUCATION: 'Education',
  LINK: 'Link',
  CV: 'CV',
  OLDER_CV: 'Older CV',
};

export const columns: Column<CandidateRowFragment>[] = [
  { header: 'Candidate', cell: ({ displayName }) => <Person name={displayName} /> },
  { header: 'Profile', isSecondary: true, width: '30%', cell: (row) => <Profile row={row} /> },
  {
    header: 'Location',
    isSecondary: true,
    cell: (row) => (
      <Guarded row={row} field="locationText">
        <Text lineClamp={1}>{row.locationText?.split(',')[0]}</Text>
      </Guarded>
    ),
  },
  {
    header: 'Job',
    width: '21%',
    cell: (row) =>
      row.deletedAt ? <Restore id={row.id} /> : <Latest applications={row.applications} />,
  },
  {
    header: 'Stage',
    cell: ({ applications }) => {
      const shown = foremost(applications);
      return shown && <Standing application={shown} />;
    },
  },
  {
    header: 'Added',
    isSecondary: true,
    align: 'right',
    cell: ({ createdAt }) => (
      <Text c="dimmed" style={{ whiteSpace: 'nowrap' }}>
        <RelativeTime value={createdAt} />
      </Text>
    ),
  },
];

function marked({ parts }: Snippet): ReactNode {
  return parts.map(({ text, isMatch }, index) =>
    isMatch ? <Mark key={index}>{text}</Mark> : text,
  );
}

function Profile({ row }: { row: CandidateRowFragment }): ReactNode {
  const title = row.snippets.find(({ field }) => field === 'TITLE');
  const others = row.snippets.filter(({ field }) => PLACES[field]);

  return (
    <Stack gap={2} py={others.length > 0 ? 6 : 0}>
      <Group gap={6}>
        <Text lineClamp={1}>{title ? marked(title) : row.currentTitle}</Text>
        {row.tags?.slice(0, 3).map((tag) => (
          <Badge key={tag} color="grape">
            {tag}
          </Badge>
        ))}
      </Group>
      {others.length > 0 && (
        <Text c="dimmed" size="xs" lineClamp={3} style={{ whiteSpace: 'normal' }}>
          {others.map((snippet, index) => (
            <span key={index}>
              {index > 0 && ' · '}
              {PLACES[snippet.field]}: {marked(snippet)}
            </span>
          ))}
        </Text>
      )}
    </Stack>
  );
}

function foremost(applications: CandidateRowFragment['applications']) {
  return applications.find(({ isActive }) => isActive) ?? applications[0];
}

function Latest({ applications }: Pick<CandidateRowFragment, 'applications'>): ReactNode {
  const shown = foremost(applications);
  if (!shown) return <Text c="dimmed">None</Text>;

  return (
    <Group gap="xs" wrap="nowrap">
      <Text lineClamp={1}>{shown.job?.title}</Text>
      {applications.length > 1 && <Text c="dimmed">+{applications.length - 1}</Text>}
    </Group>
  );
}

function Restore({ id }: { id: string }): ReactNode {
  const { can } = useViewer();
  const restore = useAction(CandidateRestoreDocument, { success: 'Candidate restored' });

  return (
    <Group gap="xs" wrap="nowrap">
      <Badge color="red">Removed</Badge>
      {can('candidate.delete') && (
        <Button
          variant="default"
          size="compact-xs"
          loading={restore.isPending}
          onClick={() => void restore.run({ candidateId: id })}
        >
          Restore
        </Button>
      )}
    </Group>
  );
}
