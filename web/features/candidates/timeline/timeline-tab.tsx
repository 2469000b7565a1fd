import { Anchor, Text, ThemeIcon, Timeline } from '@mantine/core';
import {
  type Icon,
  IconArrowRight,
  IconBriefcase,
  IconCalendarEvent,
  IconCircleDot,
  IconClipboardCheck,
  IconFileText,
  IconGitMerge,
  IconListCheck,
  IconMail,
  IconNotes,
  IconPlayerPause,
  IconShieldCheck,
  IconSignature,
  IconUser,
  IconX,
} from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import {
  ErrorState,
  LoadingState,
  LoadMore,
  RelativeTime,
  usePagedList,
} from '../../../kit/index.ts';
import { TimelineDocument } from './timeline.generated.ts';

const LOOKS: Record<string, [Icon, string] | undefined> = {
  applied: [IconBriefcase, 'blue'],
  stage: [IconArrowRight, 'blue'],
  on_hold: [IconPlayerPause, 'yellow'],
  rejected: [IconX, 'red'],
  withdrawn: [IconX, 'gray'],
  profile: [IconUser, 'gray'],
  consent: [IconShieldCheck, 'green'],
  document: [IconFileText, 'gray'],
  note: [IconNotes, 'orange'],
  message: [IconMail, 'cyan'],
  assessment: [IconListCheck, 'grape'],
  interview: [IconCalendarEvent, 'violet'],
  scorecard: [IconClipboardCheck, 'teal'],
  offer: [IconSignature, 'green'],
  merge: [IconGitMerge, 'gray'],
};

export default function TimelineTab({
  candidateId,
  applicationId,
}: {
  candidateId: string;
  applicationId?: string;
}): ReactNode {
  const list = usePagedList(
    TimelineDocument,
    applicationId ? { applicationId } : { candidateId },
    (data) => data.timeline,
  );
  if (list.error) return <ErrorState error={list.error} onRetry={list.refetch} />;
  if (list.isLoading) return <LoadingState />;

  return (
    <>
      <Timeline bulletSize={24} lineWidth={1} mt="lg">
        {list.rows.map(({ id, kind, title, detail, occurredAt, actorUser, application }) => {
          const [Mark, colour] = LOOKS[kind] ?? [IconCircleDot, 'gray'];
          const bullet = (
            <ThemeIcon variant="light" color={colour} size={24} radius="xl">
              <Mark size={14} aria-hidden />
            </ThemeIcon>
          );

          return (
            <Timeline.Item
              key={id}
              title={title}
              bullet={bullet}
              mt={list.rows[0]?.id === id ? 0 : 'lg'}
              styles={{
                itemBullet: { border: 0, background: 'var(--mantine-color-body)' },
                itemTitle: { paddingTop: 5, marginBottom: 2 },
              }}
            >
              <Text c="dimmed">
                {actorUser && `${actorUser.displayName} · `}
                <RelativeTime value={occurredAt} />
                {application && !applicationId && (
                  <>
                    {' · '}
                    <Anchor
                      component={Link}
                      to={`/applications/${application.id}`}
                      c="dimmed"
                      underline="always"
                    >
                      {application.job?.title ?? 'Application'}
                    </Anchor>
                  </>
                )}
              </Text>
              {detail && (
                <Text mt={4} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
                  {detail}
                </Text>
              )}
            </Timeline.Item>
          );
        })}
      </Timeline>
      <LoadMore list={list} />
    </>
  );
}
