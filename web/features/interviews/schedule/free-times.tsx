import { useQuery } from '@apollo/client/react';
import { Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { LoadingState } from '../../../kit/index.ts';
import { SlotPicker } from '../slot-picker.tsx';
import { clockOf, dayStart, today, wallOf } from '../times.ts';
import { PanelAvailabilityDocument } from './schedule.generated.ts';
import { useFreeSlots } from './use-free-slots.ts';

const DAYS = 21;

export interface Search {
  panel: { userId: string; isRequired: boolean }[];
  applicationId: string;
  exceptInterviewId?: string;
}

interface Props extends Search {
  localStartWall: string;
  timeZone: string;
  durationMinutes: number;
  onChoose: (slot: string) => void;
}

export function FreeTimes(props: Props): ReactNode {
  const { panel, durationMinutes } = props;
  const isReady =
    panel.some((seat) => seat.isRequired) && durationMinutes >= 5 && durationMinutes <= 480;

  return isReady && <Suggestions {...props} />;
}

function Suggestions(props: Props): ReactNode {
  const { panel, applicationId, exceptInterviewId, localStartWall, timeZone, durationMinutes } =
    props;
  const idsOf = (isRequired: boolean) =>
    panel.filter((seat) => seat.isRequired === isRequired).map((seat) => seat.userId);

  const { slots, isSearching } = useFreeSlots({
    userIds: idsOf(true),
    optionalUserIds: idsOf(false),
    from: dayStart(today(timeZone), timeZone),
    to: dayStart(today(timeZone), timeZone, DAYS),
    durationMinutes,
    applicationId,
    exceptInterviewId,
  });

  if (!slots && isSearching) return <LoadingState rows={2} />;
  if (!slots) {
    return (
      <Text role="alert" size="xs" c="dimmed">
        Free times could not be looked up. You can still type a time.
      </Text>
    );
  }
  const chosen = slots.find((slot) => wallOf(slot, timeZone) === localStartWall);

  return (
    <Paper withBorder p="sm" inert={isSearching} opacity={isSearching ? 0.6 : 1}>
      <Stack gap="xs">
        <Text size="xs" c="dimmed">
          {slots.length > 0
            ? 'Everyone required is working and free at these times.'
            : `The panel has no free time in common in the next ${DAYS} days.`}
        </Text>
        <SlotPicker
          size="xs"
          slots={slots}
          timeZone={timeZone}
          chosen={chosen}
          onChoose={props.onChoose}
        />
        {localStartWall && !chosen && (
          <>
            <Text size="xs" c="orange">
              Your time is not one of those suggested.
            </Text>
            <Diaries {...props} />
          </>
        )}
      </Stack>
    </Paper>
  );
}

/** For a time that was typed and not suggested: what each panellist's day looks like. */
function Diaries({ panel, localStartWall, timeZone }: Props): ReactNode {
  const day = localStartWall.slice(0, 10);
  const { data } = useQuery(PanelAvailabilityDocument, {
    variables: {
      userIds: panel.map(({ userId }) => userId),
      from: dayStart(day, timeZone),
      to: dayStart(day, timeZone, 1),
    },
  });

  const list = (spans: { startsAt: string; endsAt: string }[]) =>
    spans
      .map((span) => `${clockOf(span.startsAt, timeZone)}–${clockOf(span.endsAt, timeZone)}`)
      .join(', ');

  return data?.interviewerAvailability.map(({ user, working, busy }) => (
    <Text key={user.id} size="xs" c="dimmed">
      {user.displayName} {working.length > 0 ? `works ${list(working)}` : 'does not work'} that day
      {busy.length > 0 && `, and is busy ${list(busy)}`}.
    </Text>
  ));
}
