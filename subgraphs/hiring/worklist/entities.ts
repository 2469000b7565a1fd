import { defineEntity } from '@mikro-orm/postgresql';
import { column, resource, type Row, versioned } from '../../kit/index.ts';
import type { TaskOrigin, TaskRule, TaskStatus } from '../generated.ts';
import { holdsOnTask, taskIsVisible } from './scope.ts';

export const Task = defineEntity({
  name: 'Task',
  tableName: 'hiring.task',
  properties: {
    ...versioned,
    origin: column.text().$type<TaskOrigin>(),
    rule: column.text().$type<TaskRule>().nullable(),
    subjectId: column.uuid().nullable(),
    jobId: column.uuid().nullable(),
    applicationId: column.uuid().nullable(),
    title: column.text().nullable(),
    note: column.text().nullable(),
    aiRunId: column.uuid().nullable(),
    rationale: column.text().nullable(),
    assigneeId: column.uuid(),
    followsRule: column.boolean().default(false),
    dueAt: column.datetime().nullable(),
    remindedAt: column.datetime().nullable(),
    status: column.text().$type<TaskStatus>().default('OPEN'),
    closedAt: column.datetime().nullable(),
    closedById: column.uuid().nullable(),
    createdById: column.uuid().nullable(),
  },
});
export type TaskRow = Row<typeof Task>;

export const tasks = resource({ entity: Task, readBy: taskIsVisible, scope: holdsOnTask });
