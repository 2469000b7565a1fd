import { useQuery } from '@apollo/client/react';
import { ActionIcon, Button, Group, SegmentedControl, Text } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Temporal } from 'temporal-polyfill';
import {
  formatDate,
  Page,
  PageHeader,
  QueryState,
  useShortcut,
  useUrlFilters,
  useViewer,
} from '../../../kit/index.ts';
import type { InterviewLineFragment } from '../interviews.generated.ts';
import { linkTo } from '../list/columns.tsx';
import { clockOf, dayOf, dayStart, today, useViewerZone, wallOf, zoneName } from '../times.ts';
import { STATUSES } from '../words.tsx';
import { CalendarWeekDocument } from './calendar.generated.ts';
import { DueTasks } from './due-tasks.tsx';
import classes from './calendar.module.css';

const SCOPES = [
  { value: 'mine', label: 'Mine' },
  { value: 'team', label: 'Everyone' },
];

function dateOf(day: string): Temporal.PlainDate | null {
  try {
    return Temporal.PlainDate.from(day);
  } catch {
    return null;
  }
}

export default function CalendarPage(): ReactNode {
  const zone = useViewerZone();
  const { can } = useViewer();
  const { filters, setFilters } = useUrlFilters({
    week: '',
    scope: can('interview.schedule') ? 'team' : 'mine',
  });

  const date = dateOf(filters.week) ?? Temporal.Now.plainDateISO(zone);
  const monday = date.subtract({ days: date.dayOfWeek - 1 });
  const dayAt = (days: number) => monday.add({ days }).toString();
  const turn = (days: number) => () => setFilters({ week: dayAt(days) });

  const query = useQuery(CalendarWeekDocument, {
    variables: {
      from: dayStart(dayAt(0), zone),
      to: dayStart(dayAt(7), zone),
      scope: filters.scope === 'team' ? 'TEAM' : 'MINE',
    },
  });
  const interviews = query.data?.calendar.interviews;
  const tasks = query.data?.calendar.tasks ?? [];

  useShortcut('j', 'Next week', turn(7));
  useShortcut('k', 'Previous week', turn(-7));

  return (
    <Page>
      <PageHeader
        title="Calendar"
        description={`${formatDate(dayAt(0))} to ${formatDate(dayAt(6))} · ${zoneName(zone)}${interviews?.length === 0 ? ' · No interviews this week' : ''}`}
        actions={
          <>
            {can('interview.read_all') && (
              <SegmentedControl
                aria-label="Whose"
                data={SCOPES}
                value={filters.scope}
                onChange={(scope) => setFilters({ scope })}
              />
            )}
            <ActionIcon aria-label="Previous week" onClick={turn(-7)}>
              <IconChevronLeft size={16} />
            </ActionIcon>
            <Button variant="default" onClick={() => setFilters({ week: null })}>
              Today
            </Button>
            <ActionIcon aria-label="Next week" onClick={turn(7)}>
              <IconChevronRight size={16} />
            </ActionIcon>
            <Button component={Link} to="/settings/calendar" variant="default">
              Connect my calendar
            </Button>
          </>
        }
      />
      {!interviews && <QueryState query={query} />}
      {interviews && (
        <div className={classes.week}>
          {[0, 1, 2, 3, 4, 5, 6].map(dayAt).map((day) => (
            <section key={day} className={classes.day}>
              <Text component="h2" size="xs" fw={600} c={day === today(zone) ? 'brand' : 'dimmed'}>
                {dayOf(dayStart(day, zone), zone)}
                {day === today(zone) && ' · Today'}
              </Text>
              {interviews
                .filter(({ startsAt }) => startsAt && wallOf(startsAt, zone).startsWith(day))
                .map((interview) => (
                  <Entry key={interview.id} interview={interview} zone={zone} />
                ))}
              <DueTasks
                tasks={tasks.filter(({ dueAt }) => dueAt && wallOf(dueAt, zone).startsWith(day))}
              />
            </section>
          ))}
        </div>
      )}
    </Page>
  );
}

function Entry({ interview, zone }: { interview: InterviewLineFragment; zone: string }): ReactNode {
  const { startsAt, endsAt, application, interviewType, participants } = interview;
  const [status, colour] = STATUSES[interview.status];
  const style = { borderInlineStartColor: `var(--mantine-color-${colour}-5)` };

  return (
    <Link to={linkTo(interview)} className={classes.entry} style={style}>
      <Group justify="space-between" gap="0 6px" fz="xs" c="dimmed">
        <span>{[startsAt, endsAt].map((time) => time && clockOf(time, zone)).join('–')}</span>
        <span>{status}</span>
      </Group>
      <Text fw={550} truncate>
        {application?.candidate.displayName}
      </Text>
      <Text size="xs" truncate>
        {interviewType.label} · {application?.job?.title}
      </Text>
      <Text size="xs" c="dimmed" truncate>
        {participants.map(({ user }) => user.displayName).join(', ')}
      </Text>
    </Link>
  );
}
