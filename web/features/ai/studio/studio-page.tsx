import { useQuery } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import {
  Page,
  PageHeader,
  PageTabs,
  QueryState,
  useUrlFilters,
  useViewer,
} from '../../../kit/index.ts';
import { Capabilities } from './capabilities.tsx';
import { Ledger } from './ledger.tsx';
import { Prompts } from './prompts.tsx';
import { Providers } from './providers.tsx';
import { Spending } from './spending.tsx';
import { AiStudioDocument } from './studio.generated.ts';

const TABS = [
  { key: 'capabilities', label: 'Capabilities', permission: 'ai.read_config' },
  { key: 'prompts', label: 'Prompts', permission: 'ai.read_config' },
  { key: 'providers', label: 'Providers', permission: 'ai.read_config' },
  { key: 'cost', label: 'Cost and quotas', permission: 'ai.read_config' },
  { key: 'ledger', label: 'Ledger', permission: 'ai.read_runs' },
];

export default function StudioPage(): ReactNode {
  const { can } = useViewer();
  const { filters } = useUrlFilters({ tab: '' });
  const query = useQuery(AiStudioDocument, { skip: !can('ai.read_config') });

  const tabs = TABS.filter(({ permission }) => can(permission));
  const tab = (tabs.find(({ key }) => key === filters.tab) ?? tabs[0])?.key;
  const {
    aiCapabilities: capabilities = [],
    aiProviders: providers = [],
    aiQuota,
  } = query.data ?? {};

  function content(): ReactNode {
    if (tab === 'ledger') return <Ledger capabilities={capabilities} />;
    if (!aiQuota) return <QueryState query={query} />;
    if (tab === 'prompts') return <Prompts capabilities={capabilities} />;
    if (tab === 'providers') return <Providers providers={providers} />;
    if (tab === 'cost') return <Spending quota={aiQuota} />;
    return <Capabilities capabilities={capabilities} providers={providers} />;
  }

  return (
    <Page>
      <PageHeader
        title="AI studio"
        description="Models answer and draft. They never score, reject or change anything."
        actions={
          can('ai.read_usage') && (
            <Button component={Link} to="/settings/ai-usage" variant="default">
              AI usage
            </Button>
          )
        }
      />
      <PageTabs
        label="AI studio"
        tabs={tabs.map(({ key, label }) => ({
          label,
          to: `/settings/ai?tab=${key}`,
          isCurrent: key === tab,
        }))}
      />
      {content()}
    </Page>
  );
}
