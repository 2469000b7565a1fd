import { useDroppable } from '@dnd-kit/core';
import { Box, Group, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { ErrorState, LoadingState, LoadMore } from '../../../kit/index.ts';
import type { JobColumns } from '../list/applicant-filters.tsx';
import {
  type ApplicantFragment,
  type ApplicantsQueryVariables,
  type StageColumnFragment,
} from '../list/applicants.generated.ts';
import { useApplicants } from '../list/use-applicants.ts';
import { leaveTrail } from '../page/trail.ts';
import { Card, type CardActions } from './card.tsx';
import classes from './board.module.css';

/** A move that is shown before the server has answered. */
export interface PendingMove {
  card: ApplicantFragment;
  toStageKey: string;
}

interface Props {
  job: JobColumns;
  column: StageColumnFragment;
  pending: PendingMove[];
  actions: CardActions | null;
}

export function Column({
  job,
  column: { stage, count, wipLimit },
  pending,
  actions,
}: Props): ReactNode {
  const { setNodeRef, isOver } = useDroppable({ id: stage.key, data: { label: stage.label } });
  const variables: ApplicantsQueryVariables = {
    first: 20,
    sort: job.seesScores ? 'SCORE_DESC' : 'APPLIED_DESC',
    filter: { jobId: job.id, stage: [stage.key], status: ['active', 'on_hold', 'hired'] },
  };
  const list = useApplicants({ ...variables, isBoard: true });

  const arriving = pending
    .filter(({ toStageKey }) => toStageKey === stage.key)
    .map(({ card }) => card);
  const staying = list.rows.filter(({ id }) => !pending.some(({ card }) => card.id === id));
  const cards = [...arriving, ...staying].toSorted(
    (a, b) => (b.currentScore?.overall ?? -1) - (a.currentScore?.overall ?? -1),
  );
  const total = count + cards.length - list.rows.length;
  const isFull = wipLimit !== null && total > wipLimit;

  const onOpen = (): void =>
    leaveTrail({
      href: `/jobs/${job.id}/board`,
      variables,
      ids: cards.map(({ id }) => id),
      hasMore: list.hasMore,
    });

  return (
    <section
      ref={setNodeRef}
      className={classes.column}
      aria-label={stage.label}
      data-over={isOver || undefined}
    >
      <Group gap={8} px="sm" py={10} wrap="nowrap">
        <Box w={8} h={8} flex="none" bdrs="xl" bg={`${stage.colour.toLowerCase()}.6`} />
        <Title order={2} size="h3" lineClamp={1}>
          {stage.label}
        </Title>
        <Text c={isFull ? 'orange' : 'dimmed'} flex="none">
          {total.toLocaleString()}
          {wipLimit !== null && ` of ${wipLimit}`}
        </Text>
      </Group>
      <div className={classes.cards}>
        {list.error ? <ErrorState error={list.error} onRetry={list.refetch} /> : null}
        {list.isLoading && count > 0 && <LoadingState rows={3} />}
        {cards.map((card) => (
          <Card
            key={card.id}
            card={card}
            actions={arriving.includes(card) ? null : actions}
            onOpen={onOpen}
          />
        ))}
        <LoadMore list={list} />
      </div>
    </section>
  );
}
