import { Anchor, Box, Stack, Text } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  EmptyState,
  NotFoundState,
  Page,
  PageHeader,
  SearchInput,
  Section,
  useRouteParam,
  useUrlFilters,
} from '../../kit/index.ts';
import { Article, HelpLink } from './article.tsx';
import { GoToKeys } from './go-to-keys.tsx';
import { GROUPS, PAGES, searchHelp } from './pages.ts';

export default function HelpPage(): ReactNode {
  const name = useRouteParam('name');
  const { filters, setFilters } = useUrlFilters({ q: '' });
  const page = PAGES.find((one) => one.name === name);

  function content(): ReactNode {
    if (filters.q) return <Results text={filters.q} />;
    if (!name) return <Contents />;
    if (!page) return <NotFoundState />;

    return <Article page={page}>{name === 'keyboard' && <GoToKeys />}</Article>;
  }

  return (
    <Page width="narrow">
      <PageHeader
        title={(!filters.q && page?.title) || 'Help'}
        parents={name ? [{ label: 'Help', to: '/help' }] : undefined}
        actions={
          <SearchInput label="Search help" value={filters.q} onChange={(q) => setFilters({ q })} />
        }
      />
      {content()}
    </Page>
  );
}

function Contents(): ReactNode {
  return (
    <Box pt="sm" style={{ columns: '15rem' }}>
      {GROUPS.map(([label, pages]) => (
        <Box key={label} pb="xl" style={{ breakInside: 'avoid' }}>
          <Section title={label}>
            <Stack gap={6} align="start">
              {pages.map(({ name, title }) => (
                <Anchor key={name} component={HelpLink} to={`/help/${name}`}>
                  {title}
                </Anchor>
              ))}
            </Stack>
          </Section>
        </Box>
      ))}
    </Box>
  );
}

function Results({ text }: { text: string }): ReactNode {
  const found = searchHelp(text).slice(0, 20);
  if (found.length === 0) {
    return (
      <EmptyState
        icon={IconSearch}
        title="Nothing found"
        description="Try fewer words, or others."
      />
    );
  }

  return (
    <Stack gap="lg" pt="sm">
      {found.map(({ to, page, heading, text: excerpt }) => (
        <div key={to}>
          <Anchor component={HelpLink} to={to} fw={500}>
            {heading ? `${page} › ${heading}` : page}
          </Anchor>
          <Text c="dimmed">{excerpt}</Text>
        </div>
      ))}
    </Stack>
  );
}
