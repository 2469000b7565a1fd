import { Anchor, Badge, Button, Group, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import {
  type Column,
  DataTable,
  Guarded,
  Person,
  ScoreMark,
  useAction,
} from '../../../kit/index.ts';
import {
  AddMatchToJobDocument,
  type MatchedJobFragment,
  type MatchFragment,
} from './matches.generated.ts';
import { Reasons } from './reasons.tsx';

const SKILLS_SHOWN = 5;

type Match = MatchFragment & { candidate: NonNullable<MatchFragment['candidate']> };

const hasCandidate = (match: MatchFragment): match is Match => !!match.candidate;

interface Props {
  job: MatchedJobFragment | null | undefined;
  matches: MatchFragment[];
  empty: ReactNode;
}

export function MatchTable({ job, matches, empty }: Props): ReactNode {
  const [explained, setExplained] = useState<Match | null>(null);

  const columns: Column<Match>[] = [
    { header: 'Candidate', cell: ({ candidate }) => <Person name={candidate.displayName} /> },
    { header: 'Score', cell: (match) => <ScoreMark score={match} /> },
    { header: 'Title', isSecondary: true, cell: ({ candidate }) => candidate.currentTitle },
    {
      header: 'Skills asked for',
      isSecondary: true,
      width: '42%',
      cell: (match) => (
        <Guarded row={match} field="explanation">
          {match.explanation && <Skills {...match.explanation} />}
        </Guarded>
      ),
    },
    {
      header: 'Actions',
      isHeaderHidden: true,
      align: 'right',
      cell: (match) => (
        <Group gap="xs" justify="flex-end" wrap="nowrap">
          {match.explanation && (
            <Button
              variant="subtle"
              color="gray"
              size="compact-sm"
              aria-label={`Why ${match.candidate.displayName} matches`}
              onClick={() => setExplained(match)}
            >
              Why
            </Button>
          )}
          {job && <AddToJob job={job} match={match} />}
        </Group>
      ),
    },
  ];

  return (
    <>
      <DataTable
        label="Matches"
        columns={columns}
        list={{ rows: matches.filter(hasCandidate) }}
        empty={empty}
        rowLink={({ candidate }) => `/candidates/${candidate.id}`}
      />
      {explained && <Reasons match={explained} onClose={() => setExplained(null)} />}
    </>
  );
}

function Skills({
  matchedSkills,
  missingSkills,
}: NonNullable<MatchFragment['explanation']>): ReactNode {
  const more = matchedSkills.length - SKILLS_SHOWN;

  return (
    <Group gap={4} py={6}>
      {matchedSkills.slice(0, SKILLS_SHOWN).map((skill) => (
        <Badge key={skill} color="green">
          {skill}
        </Badge>
      ))}
      {more > 0 && <Badge color="green">+{more}</Badge>}
      {missingSkills.length > 0 && (
        <Text size="xs" c="dimmed" ms={4}>
          {missingSkills.length} not shown in the CV
        </Text>
      )}
    </Group>
  );
}

function AddToJob({ job, match }: { job: MatchedJobFragment; match: Match }): ReactNode {
  const { id: candidateId, displayName } = match.candidate;
  const add = useAction(AddMatchToJobDocument, {
    success: `${displayName} was added to ${job.title}`,
  });

  if (match.application) {
    return (
      <Anchor component={Link} to={`/applications/${match.application.id}`}>
        Application
      </Anchor>
    );
  }
  if (!job.canAddMatches || job.status.key !== 'open') return null;

  return (
    <Button
      variant="default"
      size="compact-sm"
      aria-label={`Add to job: ${displayName}`}
      loading={add.isPending}
      onClick={() => void add.run({ candidateId, jobId: job.id, sourceKey: 'manual_ui' })}
    >
      Add to job
    </Button>
  );
}
