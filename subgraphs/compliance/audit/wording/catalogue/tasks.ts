import type { Wording } from './wording.ts';

export const TASKS: Wording[] = [
  ['task.created', 'gave {assignee_id} a task about {application}'],
  ['task.created', 'gave {assignee_id} a task'],
  ['task.updated', 'completed a task', { status: 'DONE', operation: 'taskComplete' }],
  ['task.updated', 'closed a task whose work was done', { status: 'DONE' }],
  ['task.updated', 'closed a task that was no longer needed', { status: 'CANCELLED' }],
  ['task.updated', 'passed a task from {assignee_id.from} to {assignee_id}'],
];
