import { Anchor, Text, Tooltip } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Fact, Facts, formatDate, Lock, Section } from '../../../kit/index.ts';
import { EditContacts } from './edit-contacts.tsx';
import { Origin } from './origin.tsx';
import type { CandidateFieldsFragment } from './profile.generated.ts';
import { QuietButton } from './quiet-button.tsx';

/** Always a web address, whatever scheme was written. */
function webAddress(written: string): string {
  return /^https?:\/\//i.test(written) ? written : `https://${written}`;
}

function Confirmed({ at }: { at: string }): ReactNode {
  const label = `Confirmed by the candidate on ${formatDate(at)}`;

  return (
    <Tooltip label={label}>
      <IconCircleCheck
        size={13}
        aria-label={label}
        color="var(--mantine-color-green-text)"
        style={{ marginInlineStart: 4, verticalAlign: -2 }}
      />
    </Tooltip>
  );
}

export function Contacts({ candidate }: { candidate: CandidateFieldsFragment }): ReactNode {
  const [isEditing, setIsEditing] = useState(false);
  const { emails, phones, links } = candidate;
  if (!emails || !phones || !links) {
    return (
      <Section title="Contact">
        <Lock />
      </Section>
    );
  }

  const lists = {
    'E-mail': emails.map((email) => ({
      ...email,
      text: email.address,
      href: `mailto:${encodeURIComponent(email.address).replace('%40', '@')}`,
    })),
    Phone: phones.map((phone) => ({
      ...phone,
      text: phone.number,
      href: phone.e164 && `tel:${phone.e164}`,
    })),
    Links: links.map((link) => ({
      ...link,
      text: link.url.replace(/^https?:\/\/(www\.)?/i, ''),
      href: webAddress(link.url),
    })),
  };

  return (
    <Section
      title="Contact"
      actions={
        candidate.canEdit && (
          <QuietButton label="Edit contact details" onClick={() => setIsEditing(true)} />
        )
      }
    >
      <Facts>
        {Object.entries(lists)
          .filter(([, entries]) => entries.length > 0)
          .map(([label, entries]) => (
            <Fact key={label} label={label}>
              {entries.map(({ id, text, href, ...origin }) => (
                <Text key={id} style={{ overflowWrap: 'anywhere' }}>
                  <Origin of={origin}>
                    {href ? (
                      <Anchor
                        href={href}
                        target={label === 'Links' ? '_blank' : undefined}
                        rel="noreferrer"
                      >
                        {text}
                      </Anchor>
                    ) : (
                      text
                    )}
                  </Origin>
                  {'verifiedAt' in origin && origin.verifiedAt && (
                    <Confirmed at={origin.verifiedAt} />
                  )}
                </Text>
              ))}
            </Fact>
          ))}
      </Facts>
      {isEditing && <EditContacts candidate={candidate} onClose={() => setIsEditing(false)} />}
    </Section>
  );
}
