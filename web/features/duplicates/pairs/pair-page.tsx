import { useQuery } from '@apollo/client/react';
import { Badge, Button, SimpleGrid, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import {
  formatDate,
  Guarded,
  Page,
  PageHeader,
  QueryState,
  ReasonDialog,
  Section,
  useAction,
  useRouteParam,
} from '../../../kit/index.ts';
import { MergeDialog } from '../merges/merge-dialog.tsx';
import { percent, STATES } from '../words.ts';
import {
  ConfirmDistinctDocument,
  ConfirmDuplicateDocument,
  PairDetailDocument,
  type PairDetailQuery,
  ReopenPairDocument,
} from './pairs.generated.ts';
import { Side } from './side.tsx';
import { Signals } from './signals.tsx';

type Pair = NonNullable<PairDetailQuery['duplicatePair']>;

export default function PairPage(): ReactNode {
  const query = useQuery(PairDetailDocument, { variables: { id: useRouteParam('pairId') } });
  const pair = query.data?.duplicatePair;
  if (!pair)
    return (
      <Page>
        <QueryState query={query} what="pair" />
      </Page>
    );

  const { candidateA, candidateB, state, reviewedBy, reviewedAt, note } = pair;
  const review =
    reviewedBy &&
    reviewedAt &&
    `Reviewed by ${reviewedBy.displayName} on ${formatDate(reviewedAt)}`;

  return (
    <Page>
      <PageHeader
        title={`${candidateA.displayName} and ${candidateB.displayName}`}
        parents={[{ label: 'Duplicates', to: '/duplicates' }]}
        badge={<Badge color={STATES[state].colour}>{STATES[state].label}</Badge>}
        description={[`${percent(pair.matchScore)} match`, review].filter(Boolean).join(' · ')}
        actions={<Verdicts pair={pair} />}
      />
      <Stack gap="xl">
        {note && <Text>“{note}”</Text>}
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <Side candidate={candidateA} />
          <Side candidate={candidateB} />
        </SimpleGrid>
        <Section
          title="Why they were paired"
          description={
            pair.detectorName === 'address-collision'
              ? 'A colleague tried to give one of them the other’s e-mail address.'
              : 'Rare values count for more than common ones.'
          }
        >
          <Guarded row={pair} field="signals">
            <Signals pair={pair} />
          </Guarded>
        </Section>
      </Stack>
    </Page>
  );
}

function Verdicts({ pair }: { pair: Pair }): ReactNode {
  const { id: duplicatePairId, state, canReview, canMerge } = pair;
  const [dialog, setDialog] = useState<'distinct' | 'merge' | null>(null);
  const close = (): void => setDialog(null);

  const distinct = useAction(ConfirmDistinctDocument, { success: 'Marked as two people' });
  const duplicate = useAction(ConfirmDuplicateDocument, { success: 'Marked as one person' });
  const reopen = useAction(ReopenPairDocument, { success: 'Reopened' });

  return (
    <>
      {canReview && state === 'OPEN' && (
        <>
          <Button variant="default" onClick={() => setDialog('distinct')}>
            Two people
          </Button>
          <Button
            variant={canMerge ? 'default' : 'filled'}
            loading={duplicate.isPending}
            onClick={() => void duplicate.run({ duplicatePairId })}
          >
            One person
          </Button>
        </>
      )}
      {canReview && state !== 'OPEN' && (
        <Button
          variant="default"
          loading={reopen.isPending}
          onClick={() => void reopen.run({ duplicatePairId })}
        >
          Reopen
        </Button>
      )}
      {canMerge && state !== 'CONFIRMED_DISTINCT' && (
        <Button onClick={() => setDialog('merge')}>Merge…</Button>
      )}

      {dialog === 'merge' && (
        <MergeDialog one={pair.candidateA} other={pair.candidateB} onClose={close} />
      )}
      {dialog === 'distinct' && (
        <ReasonDialog
          title="Two different people"
          submitLabel="Keep apart"
          onSubmit={(note) => distinct.run({ duplicatePairId, note })}
          onClose={close}
        >
          They will not be suspected again, and cannot be merged unless this pair is reopened.
        </ReasonDialog>
      )}
    </>
  );
}
