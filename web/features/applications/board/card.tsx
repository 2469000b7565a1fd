import { useDraggable } from '@dnd-kit/core';
import { ActionIcon, Group, Menu, Text, Tooltip, VisuallyHidden } from '@mantine/core';
import { IconDots, IconGripVertical } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { PersonAvatar, RelativeTime, ScoreMark } from '../../../kit/index.ts';
import type { StatusChange } from '../actions/status-dialog.tsx';
import type { StageNameFragment } from '../badges.generated.ts';
import { StatusBadge, TimeInStage } from '../badges.tsx';
import type { CardFragment } from './board.generated.ts';
import classes from './board.module.css';

export interface CardActions {
  stages: StageNameFragment[];
  move: (card: CardFragment, stage: StageNameFragment) => void;
  changeStatus: (card: CardFragment, change: StatusChange) => void;
}

interface Props {
  card: CardFragment;
  /** Null for a viewer who may only look, and while the card's move is being saved. */
  actions: CardActions | null;
  onOpen: () => void;
}

export function Card({ card, actions, onOpen }: Props): ReactNode {
  const name = card.candidate.displayName;
  const isMovable = actions !== null && card.status.key === 'active';
  const { setNodeRef, setActivatorNodeRef, attributes, listeners, isDragging } = useDraggable({
    id: card.id,
    data: { card },
    disabled: !isMovable,
  });

  const link = (
    <Link
      to={`/applications/${card.id}`}
      className={classes.name}
      draggable={false}
      onClick={onOpen}
    >
      {name}
    </Link>
  );
  const tools = actions && card.isActive && (
    <Group gap={0} wrap="nowrap" className={classes.tools}>
      {isMovable && (
        <ActionIcon
          ref={setActivatorNodeRef}
          size="sm"
          {...attributes}
          id={`grip-${card.id}`}
          aria-label={`Move ${name}`}
        >
          <IconGripVertical size={14} />
        </ActionIcon>
      )}
      <CardMenu card={card} actions={actions} />
    </Group>
  );

  return (
    <article
      ref={setNodeRef}
      className={classes.card}
      data-left-behind={isDragging || undefined}
      {...listeners}
    >
      <CardFace card={card} name={link} tools={tools} />
    </article>
  );
}

/** What follows the pointer. */
export function LiftedCard({ card }: { card: CardFragment }): ReactNode {
  return (
    <div className={classes.card} data-lifted>
      <CardFace
        card={card}
        name={<span className={classes.name}>{card.candidate.displayName}</span>}
      />
    </div>
  );
}

function CardFace({
  card,
  name,
  tools,
}: {
  card: CardFragment;
  name: ReactNode;
  tools?: ReactNode;
}): ReactNode {
  return (
    <>
      <Group justify="space-between" gap={4} wrap="nowrap" mih={20}>
        {name}
        {card.currentScore && <ScoreMark score={card.currentScore} />}
      </Group>
      <Text c="dimmed" size="xs" truncate>
        {card.candidate.currentTitle}
      </Text>
      {card.nextInterviewAt && (
        <Text size="xs" truncate>
          Interview <RelativeTime value={card.nextInterviewAt} />
        </Text>
      )}
      <Group justify="space-between" gap={4} wrap="nowrap" mt={4} mih={22}>
        {card.status.key === 'active' ? (
          <TimeInStage application={card} size="xs" />
        ) : (
          <StatusBadge status={card.status} />
        )}
        <Group gap={2} wrap="nowrap">
          {tools}
          {card.recruiterName && <Assignee name={card.recruiterName} />}
        </Group>
      </Group>
    </>
  );
}

function Assignee({ name }: { name: string }): ReactNode {
  const label = `Recruiter: ${name}`;

  return (
    <Tooltip label={label}>
      <span className={classes.assignee}>
        <PersonAvatar name={name} size={20} />
        <VisuallyHidden>{label}</VisuallyHidden>
      </span>
    </Tooltip>
  );
}

function CardMenu({ card, actions }: { card: CardFragment; actions: CardActions }): ReactNode {
  const item = (label: string, change: StatusChange): ReactNode => (
    <Menu.Item onClick={() => actions.changeStatus(card, change)}>{label}…</Menu.Item>
  );

  return (
    <Menu>
      <Menu.Target>
        <ActionIcon size="sm" aria-label={`Actions for ${card.candidate.displayName}`}>
          <IconDots size={14} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {card.status.key === 'active' ? (
          <>
            <Menu.Label>Move to</Menu.Label>
            {actions.stages
              .filter(({ id }) => id !== card.stage.id)
              .map((stage) => (
                <Menu.Item key={stage.id} onClick={() => actions.move(card, stage)}>
                  {stage.label}
                </Menu.Item>
              ))}
            <Menu.Divider />
            {item('Put on hold', 'hold')}
          </>
        ) : (
          item('Resume', 'resume')
        )}
        {item('Record withdrawal', 'withdraw')}
        {item('Reject', 'reject')}
      </Menu.Dropdown>
    </Menu>
  );
}
