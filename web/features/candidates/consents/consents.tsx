import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Fact, Facts, formatDate, Section } from '../../../kit/index.ts';
import type { CandidateFieldsFragment } from '../profile/profile.generated.ts';
import { QuietButton } from '../profile/quiet-button.tsx';
import { useProfile } from '../profile/use-profile.ts';
import { PURPOSES, RecordConsent } from './record-consent.tsx';

type Consent = NonNullable<CandidateFieldsFragment['consents']>[number];

function standing({ isGranted, isInForce, effectiveAt, expiresAt }: Consent): string {
  if (!isGranted) return `Withdrawn ${formatDate(effectiveAt)}`;
  if (!expiresAt) return `Given ${formatDate(effectiveAt)}`;
  return `${isInForce ? 'Given until' : 'Expired'} ${formatDate(expiresAt)}`;
}

export default function Consents({ candidateId }: { candidateId: string }): ReactNode {
  const [isRecording, setIsRecording] = useState(false);
  const candidate = useProfile(candidateId).data?.candidate;
  const consents = candidate?.consents;
  const dueOn = candidate?.retentionDueOn;
  if (!consents) return null;

  return (
    <Section
      title="Consent"
      actions={
        candidate.canEdit && (
          <QuietButton label="Record consent" onClick={() => setIsRecording(true)} />
        )
      }
    >
      {consents.length === 0 ? (
        <Text c="dimmed">None is on record.</Text>
      ) : (
        <Facts>
          {PURPOSES.map(({ value, label }) => {
            const latest = consents.find(({ purpose }) => purpose === value);
            return (
              latest && (
                <Fact key={value} label={label}>
                  {standing(latest)}
                </Fact>
              )
            );
          })}
        </Facts>
      )}
      {dueOn && <Text c="dimmed">Due for erasure from {formatDate(dueOn)}.</Text>}
      {isRecording && (
        <RecordConsent candidateId={candidateId} onClose={() => setIsRecording(false)} />
      )}
    </Section>
  );
}
