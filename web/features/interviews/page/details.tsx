import { Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Fact, Facts, formatDate, formatDateTime, plural } from '../../../kit/index.ts';
import { useViewerZone, zoneName } from '../times.ts';
import { modeLabel } from '../words.tsx';
import type { InterviewDetailFragment } from './interview.generated.ts';

const AS_WRITTEN = { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } as const;

export function Details({ interview }: { interview: InterviewDetailFragment }): ReactNode {
  const { startsAt, localStartWall, timeZone, mode, meetingUrl, location, agenda } = interview;
  const { isLive, candidateInvitedAt, pickUntil, cancelledReason, candidateVisibleNote } =
    interview;
  const isElsewhere = useViewerZone() !== timeZone;
  const earlier = interview.slots.slice(0, -1);

  return (
    <Facts>
      <Fact label="When">
        {startsAt ? formatDateTime(startsAt) : 'The candidate picks'}
        <Text size="xs" c="dimmed">
          {plural(interview.durationMinutes, 'minute')}
          {isElsewhere &&
            localStartWall &&
            ` · ${localStartWall.slice(11)} in ${zoneName(timeZone)}`}
        </Text>
      </Fact>
      <Fact label="Where">
        {isLive && mode === 'VIDEO' && meetingUrl ? (
          <Anchor href={meetingUrl} target="_blank" rel="noreferrer">
            Join the video call
          </Anchor>
        ) : (
          (location?.label ?? modeLabel(mode))
        )}
        {isLive && mode === 'VIDEO' && interview.restrictedFields.includes('meetingUrl') && (
          <Text size="xs" c="dimmed">
            Its link is for the panel and the candidate
          </Text>
        )}
      </Fact>
      {isLive && (
        <Fact label="Candidate">
          {candidateInvitedAt
            ? `Invited on ${formatDate(candidateInvitedAt)}`
            : 'Not mailed an invitation'}
          {pickUntil && (
            <Text size="xs" c="dimmed">
              May pick a time up to {formatDate(pickUntil)}
            </Text>
          )}
        </Fact>
      )}
      <Fact label="Arranged by">{interview.createdBy.displayName}</Fact>
      {earlier.length > 0 && (
        <Fact label="Moved from">
          {earlier.map((slot, index) => (
            <div key={slot.id}>
              {formatDateTime(slot.startsAt)}
              <Text size="xs" c="dimmed">
                {interview.slots[index + 1]?.reason}
              </Text>
            </div>
          ))}
        </Fact>
      )}
      {cancelledReason && <Fact label="Cancelled">{cancelledReason}</Fact>}
      {agenda && (
        <Fact label="Agenda">
          <div style={AS_WRITTEN}>{agenda}</div>
        </Fact>
      )}
      {candidateVisibleNote && (
        <Fact label="Note to them">
          <div style={AS_WRITTEN}>{candidateVisibleNote}</div>
        </Fact>
      )}
    </Facts>
  );
}
