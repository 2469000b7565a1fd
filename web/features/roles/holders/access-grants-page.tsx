import type { ReactNode } from 'react';
import { Page, PageHeader } from '../../../kit/index.ts';
import { AccessGrants } from './access-grants.tsx';

export default function AccessGrantsPage(): ReactNode {
  return (
    <Page>
      <PageHeader
        title="Access grants"
        description="Let a colleague read a job, application or candidate outside their role, for up to 30 days."
      />
      <AccessGrants title="Grants" />
    </Page>
  );
}
