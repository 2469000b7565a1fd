import { Anchor, Text } from '@mantine/core';
import { IconCircleDashed } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useViewer } from '../../../kit/index.ts';
import type { CalendarTaskFragment } from './calendar.generated.ts';
import classes from './calendar.module.css';

const SHOWN = 4;

export function DueTasks({ tasks }: { tasks: CalendarTaskFragment[] }): ReactNode {
  const { user } = useViewer();
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? tasks : tasks.slice(0, SHOWN);

  return (
    <div>
      {shown.map(({ id, title, path, isOverdue, assignee }) => (
        <Link key={id} to={path ?? '/tasks'} className={classes.task}>
          <IconCircleDashed size={14} aria-hidden />
          <div>
            <Text size="xs" lineClamp={3}>
              {title}
            </Text>
            <Text size="xs" c={isOverdue ? 'red' : 'dimmed'}>
              {isOverdue ? 'Overdue' : 'Due'}
              {assignee.id !== user.id && ` · ${assignee.displayName}`}
            </Text>
          </div>
        </Link>
      ))}
      {shown.length < tasks.length && (
        <Anchor component="button" size="xs" p={4} onClick={() => setShowsAll(true)}>
          {tasks.length - SHOWN} more
        </Anchor>
      )}
    </div>
  );
}
