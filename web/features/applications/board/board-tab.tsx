import { useQuery } from '@apollo/client/react';
import {
  DndContext,
  type DragEndEvent,
  DragOverlay,
  KeyboardSensor,
  MouseSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import {
  BlindReviewSwitch,
  FilterBar,
  QueryState,
  UnavailableState,
  useBlindReview,
} from '../../../kit/index.ts';
import { type StatusChange, StatusDialog } from '../actions/status-dialog.tsx';
import { useMove } from '../actions/use-move.tsx';
import type { StageNameFragment } from '../badges.generated.ts';
import { NoApplicants } from '../list/applicants-tab.tsx';
import { BoardDocument, type CardFragment } from './board.generated.ts';
import { type CardActions, LiftedCard } from './card.tsx';
import { Column, type PendingMove } from './column.tsx';
import { accessibility, cardOf, columnUnder, toNextColumn } from './dragging.ts';
import classes from './board.module.css';

/** Enough to fill a column on a tall screen. */
const FIRST_CARDS = 12;

export default function BoardTab({ jobId }: { jobId: string }): ReactNode {
  const query = useQuery(BoardDocument, { variables: { jobId, first: FIRST_CARDS } });
  const [isBlind] = useBlindReview();
  const mover = useMove();
  const [lifted, setLifted] = useState<CardFragment | null>(null);
  const [pending, setPending] = useState<PendingMove[]>([]);
  const [outdated, setOutdated] = useState<CardFragment[]>([]);
  const [changing, setChanging] = useState<{
    application: CardFragment;
    change: StatusChange;
  } | null>(null);
  const sensors = useSensors(
    useSensor(MouseSensor, { activationConstraint: { distance: 5 } }),
    useSensor(KeyboardSensor, { coordinateGetter: toNextColumn, scrollBehavior: 'auto' }),
  );

  const { job, board } = query.data ?? {};
  if (!job) return <QueryState query={query} what="job" />;
  if (!board) return <UnavailableState query={query} />;
  if (board.total === 0) return <NoApplicants job={job} />;

  // Once the answer is in, the columns show what is true: a refused card is back where it was.
  async function move(card: CardFragment, stage: StageNameFragment): Promise<void> {
    const shown = { card, toStageKey: stage.key };
    setPending((moves) => [...moves, shown]);
    const hasMoved = await mover.move({ application: card, stage });

    // At once, since the card has no grip to take the focus until it has settled.
    flushSync(() => {
      if (hasMoved) setOutdated((cards) => [...cards, card]);
      setPending((moves) => moves.filter((one) => one !== shown));
    });
  }

  const stages = board.columns.map(({ stage }) => stage);
  const actions: CardActions = {
    stages,
    move: (card, stage) => void move(card, stage),
    changeStatus: (application, change) => setChanging({ application, change }),
  };

  async function onDragEnd({ active, over, activatorEvent }: DragEndEvent): Promise<void> {
    setLifted(null);
    const card = cardOf(active);
    const stage = stages.find(({ key }) => key === over?.id);
    if (!stage || stage.key === card.stage.key) return;

    await move(card, stage);
    if (activatorEvent instanceof KeyboardEvent) requestAnimationFrame(() => refocus(card.id));
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={columnUnder}
      accessibility={accessibility}
      onDragStart={({ active }) => setLifted(cardOf(active))}
      onDragCancel={() => setLifted(null)}
      onDragEnd={(event) => void onDragEnd(event)}
    >
      <FilterBar>
        <BlindReviewSwitch />
        <Text c="dimmed">Blind review is {isBlind ? 'on' : 'off'}</Text>
      </FilterBar>
      <div className={classes.board}>
        {board.columns.map((column) => (
          <Column
            key={column.stage.id}
            jobId={jobId}
            sort={board.sort}
            isReading={query.loading}
            column={column}
            pending={pending}
            outdated={outdated}
            actions={job.canMove ? actions : null}
          />
        ))}
      </div>
      <DragOverlay dropAnimation={null}>{lifted && <LiftedCard card={lifted} />}</DragOverlay>
      {mover.dialog}
      {changing && <StatusDialog {...changing} onClose={() => setChanging(null)} />}
    </DndContext>
  );
}

/** A card that changes column is a new element, and the focus would be lost with the old one. */
function refocus(cardId: string): void {
  if (document.activeElement === document.body) document.getElementById(`grip-${cardId}`)?.focus();
}
