import { useQuery } from '@apollo/client/react';
import { Select, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Differences, Fact, Facts, QueryState, Section } from '../../../kit/index.ts';
import { JobChangesDocument, type VersionEntryFragment } from './details.generated.ts';

interface Props {
  version: VersionEntryFragment;
  versions: VersionEntryFragment[];
}

/** Compares a version with the last one before it that was in force, or with any other. */
export function Changes({ version, versions }: Props): ReactNode {
  const [chosenId, setChosenId] = useState<string | null>(null);
  const earlier = versions.filter(({ versionNo }) => versionNo < version.versionNo);
  const fromId =
    chosenId ?? (earlier.find(({ publishedAt }) => publishedAt) ?? earlier[0])?.id ?? '';

  const query = useQuery(JobChangesDocument, { variables: { fromId, toId: version.id } });
  const changes = query.data?.jobVersionDiff;

  const others = (
    <Select
      aria-label="Compare with"
      size="xs"
      w={150}
      allowDeselect={false}
      data={earlier.map(({ id, versionNo }) => ({
        value: id,
        label: `Since version ${versionNo}`,
      }))}
      value={fromId}
      onChange={setChosenId}
    />
  );

  return (
    <Section title="What changed" description={version.changeReason} actions={others}>
      {!changes && <QueryState query={query} what="version" />}
      {changes?.length === 0 && <Text c="dimmed">Nothing that you can see.</Text>}
      <Facts>
        {changes?.map(({ field, label, parts }) => (
          <Fact key={field} label={label}>
            <Differences parts={parts} />
          </Fact>
        ))}
      </Facts>
    </Section>
  );
}
