import {
  type Active,
  type Announcements,
  type CollisionDetection,
  type KeyboardCoordinateGetter,
  type Over,
  pointerWithin,
  rectIntersection,
} from '@dnd-kit/core';
import type { CardFragment } from './board.generated.ts';

export function cardOf(active: Active): CardFragment {
  return active.data.current?.card;
}

/** The column under the pointer, or under the card when the keyboard moves it. */
export const columnUnder: CollisionDetection = (args) =>
  args.pointerCoordinates ? pointerWithin(args) : rectIntersection(args);

/** An arrow key moves the card by a whole column. */
export const toNextColumn: KeyboardCoordinateGetter = (event, { context, currentCoordinates }) => {
  const step = { ArrowRight: 1, ArrowLeft: -1 }[event.code];
  const card = context.collisionRect;
  if (!step || !card) return undefined;

  event.preventDefault();
  const columns = [...context.droppableRects.values()].toSorted((a, b) => a.left - b.left);
  const here = columns.findLastIndex(({ left }) => left <= card.left + card.width / 2);
  const next = columns[here + step];
  return next && { x: next.left + (next.width - card.width) / 2, y: currentCoordinates.y };
};

const nameOf = (active: Active): string => cardOf(active).candidate.displayName;
const labelOf = (over: Over | null): string => over?.data.current?.label ?? 'no stage';

const announcements: Announcements = {
  onDragStart: ({ active }) => `Picked up ${nameOf(active)}.`,
  onDragOver: ({ active, over }) => `${nameOf(active)} is over ${labelOf(over)}.`,
  onDragEnd: ({ active, over }) => `Dropped ${nameOf(active)} on ${labelOf(over)}.`,
  onDragCancel: ({ active }) => `${nameOf(active)} was not moved.`,
};

export const accessibility = {
  announcements,
  // The board does it, once the card has settled in its column.
  restoreFocus: false,
  screenReaderInstructions: {
    draggable:
      'Press space to pick the card up, left or right to choose a stage, and space to drop it. Escape cancels.',
  },
};
