import { Anchor, Group, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { Section } from '../../../kit/index.ts';
import { QuietButton } from '../../candidates/profile/quiet-button.tsx';
import { useProfile } from '../../candidates/profile/use-profile.ts';
import { reasonLabel } from '../words.ts';
import { AddDialog } from './add-dialog.tsx';

export default function CandidatePools({ candidateId }: { candidateId: string }): ReactNode {
  const [isAdding, setIsAdding] = useState(false);
  const candidate = useProfile(candidateId).data?.candidate;
  const places = candidate?.poolMemberships;
  if (!places || (places.length === 0 && !candidate.canPool)) return null;

  return (
    <Section
      title="Talent pools"
      actions={
        candidate.canPool && <QuietButton label="Add to a pool" onClick={() => setIsAdding(true)} />
      }
    >
      <Stack gap={6}>
        {places.map(({ id, reason, talentPool }) => (
          <Group key={id} gap="xs" justify="space-between">
            <Anchor component={Link} to={`/pools/${talentPool.id}`}>
              {talentPool.name}
            </Anchor>
            <Text c="dimmed">{reasonLabel(reason)}</Text>
          </Group>
        ))}
        {places.length === 0 && <Text c="dimmed">In none yet.</Text>}
      </Stack>
      {isAdding && <AddDialog candidateIds={[candidateId]} onClose={() => setIsAdding(false)} />}
    </Section>
  );
}
