import { useQuery } from '@apollo/client/react';
import { Badge, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  Fact,
  Facts,
  formatDate,
  Page,
  PageHeader,
  QueryState,
  useRouteParam,
  useViewer,
} from '../../../kit/index.ts';
import { Receipt } from '../erasures/receipt.tsx';
import { Erase } from './erase.tsx';
import { Holds } from './holds.tsx';
import { Packages } from './packages.tsx';
import { DataSubjectDetailDocument, type SubjectFragment } from './people.generated.ts';

function keptFor({ legalHolds, hasActiveApplication, dueAt }: SubjectFragment): string {
  if (legalHolds.length > 0) return 'For as long as the legal hold lasts';
  return hasActiveApplication
    ? 'While an application is running'
    : `At least until ${formatDate(dueAt)}`;
}

export default function PersonPage(): ReactNode {
  const { can } = useViewer();
  const query = useQuery(DataSubjectDetailDocument, {
    variables: { id: useRouteParam('candidateId') },
  });
  const subject = query.data?.dataSubject;
  if (!subject)
    return (
      <Page>
        <QueryState query={query} what="candidate" />
      </Page>
    );

  const { erasure, erasedAt } = subject;
  const isUnderWay = erasure?.asyncJob?.isFinished === false;

  return (
    <Page width="narrow">
      <PageHeader
        title={subject.displayName}
        parents={[{ label: 'Privacy', to: '/privacy' }]}
        badge={subject.legalHolds.length > 0 && <Badge color="orange">Legal hold</Badge>}
        description={subject.referenceCode}
      />
      <Stack gap="xl">
        {erasure && <Receipt erasure={erasure} />}
        {!erasedAt && !isUnderWay && (
          <>
            <Facts>
              <Fact label="Last activity">{formatDate(subject.lastActivityAt)}</Fact>
              <Fact label="Kept">{keptFor(subject)}</Fact>
            </Facts>
            {can('privacy.export') && <Packages subject={subject} />}
            <Holds subject={subject} />
          </>
        )}
        {can('candidate.erase') && !erasure?.completedAt && !isUnderWay && (
          <Erase subject={subject} />
        )}
      </Stack>
    </Page>
  );
}
