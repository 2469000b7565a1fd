import { ActionIcon, Anchor, Badge, Center, Group, Text, Tooltip } from '@mantine/core';
import {
  type Icon,
  IconCircle,
  IconCircleCheckFilled,
  IconCircleX,
  IconClipboardCheck,
  IconClipboardText,
  IconGavel,
  IconHourglassHigh,
  IconPencil,
  IconRubberStamp,
  IconSend,
  IconUsers,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { RelativeTime, useAction, useGo } from '../../kit/index.ts';
import { CompleteTaskDocument, type TaskLineFragment as Task } from './tasks.generated.ts';

const RULE_ICONS: Record<NonNullable<Task['rule']>, Icon> = {
  SCORECARD_DUE: IconClipboardText,
  ASSESSMENT_TO_GRADE: IconClipboardCheck,
  JOB_APPROVAL: IconRubberStamp,
  OFFER_APPROVAL: IconRubberStamp,
  OFFER_TO_ISSUE: IconSend,
  OFFER_TO_REVISE: IconPencil,
  DECISION_DUE: IconGavel,
  CANDIDATE_STUCK: IconHourglassHigh,
  APPLICATIONS_WAITING: IconUsers,
};

export function useComplete({ id: taskId }: Task): { complete: () => void; isPending: boolean } {
  const { run, isPending } = useAction(CompleteTaskDocument, { success: 'Task done' });
  return { complete: () => void run({ taskId }), isPending };
}

/** A rule's task closes by itself, so it shows its kind where another has a tick box. */
function Mark({ task }: { task: Task }): ReactNode {
  const { complete, isPending } = useComplete(task);
  const { rule, status, title } = task;

  if (!rule && task.viewerCanComplete) {
    return (
      <Tooltip label="Mark as done">
        <ActionIcon size={24} aria-label={`Done: ${title}`} loading={isPending} onClick={complete}>
          <IconCircle size={17} />
        </ActionIcon>
      </Tooltip>
    );
  }

  const open = rule ? RULE_ICONS[rule] : IconCircle;
  const Glyph = { OPEN: open, DONE: IconCircleCheckFilled, CANCELLED: IconCircleX }[status];
  return (
    <Center miw={24} h={24} c={status === 'DONE' ? 'green' : 'dimmed'}>
      <Glyph size={17} aria-hidden />
    </Center>
  );
}

export function TaskSummary({ task, children }: { task: Task; children?: ReactNode }): ReactNode {
  const { title, path, note, rationale } = task;
  const go = useGo();

  return (
    <Group gap={8} wrap="nowrap" align="flex-start">
      <Mark task={task} />
      <div style={{ overflowWrap: 'anywhere' }}>
        <Group gap={8} mih={24}>
          {path ? (
            <Anchor
              href={path}
              c="inherit"
              fw={500}
              onClick={(event) => {
                if (event.metaKey || event.ctrlKey) return;
                event.preventDefault();
                go(path);
              }}
            >
              {title}
            </Anchor>
          ) : (
            <Text fw={500}>{title}</Text>
          )}
          {task.origin === 'AI_SUGGESTION' && <Badge color="violet">Suggested by AI</Badge>}
        </Group>
        {(note ?? rationale) && (
          <Text size="xs" c="dimmed" style={{ whiteSpace: 'pre-line' }}>
            {[rationale, note].filter(Boolean).join('\n')}
          </Text>
        )}
        {children}
      </div>
    </Group>
  );
}

export function Due({ task: { dueAt, isOverdue } }: { task: Task }): ReactNode {
  return (
    <Text span inherit c={isOverdue ? 'red' : 'dimmed'}>
      {dueAt ? <RelativeTime value={dueAt} /> : 'Any time'}
    </Text>
  );
}
