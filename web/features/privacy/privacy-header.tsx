import type { ReactNode } from 'react';
import { PageHeader, PageTabs } from '../../kit/index.ts';

const TABS = [
  { label: 'Requests and holds', to: '/privacy' },
  { label: 'Retention rules', to: '/privacy/rules' },
  { label: 'Candidates due', to: '/privacy/retention' },
  { label: 'Arrivals due', to: '/privacy/arrivals' },
  { label: 'Erasures', to: '/privacy/erasures' },
];

interface Props {
  current: string;
  description: string;
  actions?: ReactNode;
}

export function PrivacyHeader({ current, ...header }: Props): ReactNode {
  return (
    <>
      <PageHeader title="Privacy" {...header} />
      <PageTabs
        label="Privacy"
        tabs={TABS.map((tab) => ({ ...tab, isCurrent: tab.to === current }))}
      />
    </>
  );
}
