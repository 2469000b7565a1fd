import { useQuery } from '@apollo/client/react';
import { Badge, Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import {
  formatDate,
  Page,
  PageHeader,
  PageTabs,
  plural,
  QueryState,
  useAction,
  useRouteParam,
  useViewer,
} from '../../../kit/index.ts';
import { PoolMatches } from '../matches/pool-matches.tsx';
import { PoolDialog } from '../pool-dialog.tsx';
import { PoolDocument, type PoolFactsFragment, UpdatePoolDocument } from '../pools.generated.ts';
import { PURPOSES } from '../words.ts';
import { ExportPool } from './export-pool.tsx';
import { Members } from './members.tsx';

export default function PoolPage(): ReactNode {
  const { can } = useViewer();
  const query = useQuery(PoolDocument, { variables: { id: useRouteParam('poolId') } });
  const isMatching = useRouteParam('tab') === 'matches';

  const pool = query.data?.talentPool;
  if (!pool)
    return (
      <Page>
        <QueryState query={query} what="pool" />
      </Page>
    );

  const tabs = [
    { label: 'Members', to: `/pools/${pool.id}/members`, isCurrent: !isMatching },
    { label: 'Matches', to: `/pools/${pool.id}/matches`, isCurrent: isMatching },
  ];

  return (
    <Page>
      <PageHeader
        title={pool.name}
        parents={[{ label: 'Talent pools', to: '/pools' }]}
        badge={
          pool.isArchived ? (
            <Badge>Archived</Badge>
          ) : (
            pool.isDynamic && <Badge color="violet">Dynamic</Badge>
          )
        }
        description={
          <>
            {pool.description && <div>{pool.description}</div>}
            {factsOf(pool)}
          </>
        }
        actions={
          <>
            {can('pool.export') && <ExportPool poolId={pool.id} />}
            {pool.viewerCanEdit && <Changes pool={pool} />}
          </>
        }
      />
      <PageTabs label="Pool" tabs={can('scoring.read') ? tabs : tabs.slice(0, 1)} />
      {isMatching ? <PoolMatches pool={pool} /> : <Members pool={pool} />}
    </Page>
  );
}

function factsOf(pool: PoolFactsFragment): string {
  const { memberCount, hiddenMemberCount: hidden, segment, archivesAt, isArchived } = pool;

  return [
    plural(memberCount, 'member') + (hidden ? `, and ${hidden} whom you may not see` : ''),
    PURPOSES[pool.purpose].label,
    segment && `Follows “${segment.name}”`,
    `${pool.isShared ? 'Shared by' : 'Private to'} ${pool.owner.displayName}`,
    archivesAt && !isArchived && `Until ${formatDate(archivesAt)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function Changes({ pool }: { pool: PoolFactsFragment }): ReactNode {
  const [isEditing, setIsEditing] = useState(false);
  const update = useAction(UpdatePoolDocument);
  const { id: talentPoolId, version: expectedVersion, isArchived } = pool;

  return (
    <>
      <Button
        variant="default"
        loading={update.isPending}
        onClick={() => void update.run({ talentPoolId, expectedVersion, isArchived: !isArchived })}
      >
        {isArchived ? 'Restore' : 'Archive'}
      </Button>
      <Button variant="default" onClick={() => setIsEditing(true)}>
        Edit
      </Button>
      {isEditing && <PoolDialog pool={pool} onClose={() => setIsEditing(false)} />}
    </>
  );
}
