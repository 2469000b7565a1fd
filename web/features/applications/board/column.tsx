import { useDroppable } from '@dnd-kit/core';
import { Box, Group, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { anonymised, LoadMore, useBlindReview, useLaterPages } from '../../../kit/index.ts';
import { leaveTrail } from '../page/trail.ts';
import {
  type BoardColumnFragment,
  type CardFragment,
  MoreCardsDocument,
  type MoreCardsQueryVariables,
} from './board.generated.ts';
import { Card, type CardActions } from './card.tsx';
import classes from './board.module.css';

/** A move that is shown before the server has answered. */
export interface PendingMove {
  card: CardFragment;
  toStageKey: string;
}

interface Props {
  jobId: string;
  sort: MoreCardsQueryVariables['sort'];
  column: BoardColumnFragment;
  /** The board is being read again. */
  isReading: boolean;
  pending: PendingMove[];
  /** Cards as they were before a move. Later pages hold them until those too have been read again. */
  outdated: CardFragment[];
  actions: CardActions | null;
}

export function Column({
  jobId,
  sort,
  column: { stage, count, wipLimit, applications },
  isReading,
  pending,
  outdated,
  actions,
}: Props): ReactNode {
  const { setNodeRef, isOver } = useDroppable({ id: stage.key, data: { label: stage.label } });
  const [isBlind] = useBlindReview();
  const variables: MoreCardsQueryVariables = {
    sort,
    filter: { jobId, stage: [stage.key], status: ['active', 'on_hold', 'hired'] },
  };
  const list = useLaterPages(MoreCardsDocument, variables, (data) => data.applications, {
    first: applications,
    isReading,
  });
  const current = list.rows.filter(
    (row) => !outdated.some(({ id, version }) => id === row.id && version === row.version),
  );
  const rows = isBlind ? current.map(anonymised) : current;

  const arriving = pending
    .filter(({ toStageKey }) => toStageKey === stage.key)
    .map(({ card }) => card);
  const staying = rows.filter(({ id }) => !pending.some(({ card }) => card.id === id));
  const cards = [...arriving, ...staying].toSorted(
    (a, b) => (b.currentScore?.overall ?? -1) - (a.currentScore?.overall ?? -1),
  );
  const total = count + cards.length - rows.length;
  const isFull = wipLimit !== null && total > wipLimit;

  const onOpen = (): void =>
    leaveTrail({
      href: `/jobs/${jobId}/board`,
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
