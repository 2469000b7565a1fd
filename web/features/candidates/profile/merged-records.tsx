import { Anchor, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Fact, Facts, formatDate, Section } from '../../../kit/index.ts';
import { useProfile } from './use-profile.ts';

export default function MergedRecords({ candidateId }: { candidateId: string }): ReactNode {
  const { mergedRecords, suppressedContacts } = useProfile(candidateId).data?.candidate ?? {};
  if (!mergedRecords?.length) return null;

  return (
    <Section title="Merged records">
      <Facts>
        {mergedRecords.map(({ id, displayName, referenceCode, mergedAt, merge }) => {
          const when = `Merged on ${formatDate(mergedAt)}`;
          const repeats = suppressedContacts?.filter(({ mergedRecordId }) => mergedRecordId === id);

          return (
            <Fact key={id} label={referenceCode}>
              <Text>{displayName}</Text>
              {merge ? (
                <Anchor component={Link} to={`/duplicates/merges/${merge.id}`} display="block">
                  {when}
                </Anchor>
              ) : (
                <Text c="dimmed">{when}</Text>
              )}
              {!!repeats?.length && (
                <Text component="div" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
                  Set aside as repeats:
                  {repeats.map((repeat) => (
                    <div key={repeat.id}>{repeat.value}</div>
                  ))}
                </Text>
              )}
            </Fact>
          );
        })}
      </Facts>
    </Section>
  );
}
