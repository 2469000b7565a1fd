import { type ReactNode, useState } from 'react';
import {
  Fact,
  Facts,
  formatMoney,
  Guarded,
  plural,
  QueryState,
  Section,
} from '../../../kit/index.ts';
import { Contacts } from './contacts.tsx';
import { countryName } from './countries.ts';
import { EditCandidate } from './edit-candidate.tsx';
import { Skills, Tags } from './labels.tsx';
import { Origin } from './origin.tsx';
import type { CandidateFieldsFragment } from './profile.generated.ts';
import { QuietButton } from './quiet-button.tsx';
import { useProfile } from './use-profile.ts';

function experience(months: number): string {
  return months < 24 ? plural(months, 'month') : plural(Math.floor(months / 12), 'year');
}

export default function Details({ candidateId }: { candidateId: string }): ReactNode {
  const [isEditing, setIsEditing] = useState(false);
  const query = useProfile(candidateId);
  const candidate = query.data?.candidate;
  if (!candidate) return <QueryState query={query} what="candidate" />;

  /** A lock if the field is withheld, and nothing if it is empty. */
  const fact = (
    label: string,
    field: keyof CandidateFieldsFragment,
    value: ReactNode,
  ): ReactNode => {
    if (!value && !candidate.restrictedFields.includes(field)) return null;

    return (
      <Fact label={label}>
        <Guarded row={candidate} field={field}>
          <Origin of={candidate.origins?.find((origin) => origin.field.startsWith(field))}>
            {value}
          </Origin>
        </Guarded>
      </Fact>
    );
  };
  const { totalExperienceMonths: months, noticePeriodDays: notice, countryCode } = candidate;
  const { willingToRelocate: relocates, expectedSalary, currentSalary, locationText } = candidate;
  const country = countryCode && countryName(countryCode);

  return (
    <>
      {!candidate.erasedAt && <Contacts candidate={candidate} />}
      <Section
        title="Candidate"
        actions={
          candidate.canEdit && (
            <QuietButton label="Edit candidate" onClick={() => setIsEditing(true)} />
          )
        }
      >
        <Facts>
          {fact('Title', 'currentTitle', candidate.currentTitle)}
          {fact('Employer', 'currentEmployerName', candidate.currentEmployerName)}
          {fact('Location', 'locationText', locationText)}
          {country && !locationText?.includes(country) && fact('Country', 'countryCode', country)}
          {fact('Experience', 'totalExperienceMonths', months != null && experience(months))}
          {candidate.educationLevel &&
            fact('Education', 'educationLevel', candidate.educationLevel.label)}
          {fact('Expected pay', 'expectedSalary', expectedSalary && formatMoney(expectedSalary))}
          {fact('Current pay', 'currentSalary', currentSalary && formatMoney(currentSalary))}
          {notice != null && fact('Notice', 'noticePeriodDays', plural(notice, 'day'))}
          {relocates != null &&
            fact('Would relocate', 'willingToRelocate', relocates ? 'Yes' : 'No')}
          {candidate.source && <Fact label="First source">{candidate.source.label}</Fact>}
        </Facts>
        {isEditing && <EditCandidate candidate={candidate} onClose={() => setIsEditing(false)} />}
      </Section>
      <Skills candidate={candidate} />
      <Tags candidate={candidate} />
    </>
  );
}
