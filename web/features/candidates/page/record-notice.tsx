import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatDate } from '../../../kit/index.ts';
import type { CandidateProfileQuery } from '../profile/profile.generated.ts';

interface Props {
  candidate: NonNullable<CandidateProfileQuery['candidate']>;
  /** The id in the page's address. */
  askedFor: string;
}

/** Says why the page is empty, or is of another record than the link named. */
export function RecordNotice({ candidate, askedFor }: Props): ReactNode {
  if (candidate.erasedAt) {
    return (
      <Alert color="gray" mb="md">
        This person was erased on {formatDate(candidate.erasedAt)}. Their applications still count
        in past figures, and nothing here can be changed.
      </Alert>
    );
  }
  if (candidate.id === askedFor.toLowerCase()) return null;

  const merged = candidate.mergedRecords?.find(({ id }) => id === askedFor);
  return (
    <Alert color="gray" mb="md">
      {merged ? `${merged.displayName} (${merged.referenceCode})` : 'The candidate that you opened'}{' '}
      was merged into this record.
    </Alert>
  );
}
