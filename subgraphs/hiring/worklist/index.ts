import type { Feature } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { completeTask, mayComplete, mayReassign, reassignTask } from './change-task.ts';
import { createTask } from './create-task.ts';
import { tasks } from './entities.ts';
import { handOverTasks } from './hand-over-tasks.ts';
import { countTasks, listTasks, pathOf, tasksWithin, titleOf } from './queries.ts';
import { keepTasksCurrent } from './sweep.ts';
import { watchers } from './watch-work.ts';

export const worklistFeature: Feature<Resolvers> = {
  resources: [tasks],
  workers: [...watchers, handOverTasks],
  routines: [keepTasksCurrent],

  resolvers: {
    Query: {
      task: (_, { id }, ctx) => tasks.load(ctx, id),
      tasks: (_, args, ctx) => listTasks(ctx, args),
      taskCounts: (_, __, ctx) => countTasks(ctx),
    },
    Mutation: { taskCreate: createTask, taskComplete: completeTask, taskReassign: reassignTask },
    Calendar: { tasks: (calendar, _, ctx) => tasksWithin(ctx, calendar) },
    Task: {
      title: (task, _, ctx) => titleOf(ctx, task),
      path: pathOf,
      isOverdue: ({ status, dueAt }) => status === 'OPEN' && dueAt !== null && dueAt <= new Date(),
      viewerCanComplete: (task, _, ctx) => mayComplete(ctx, task),
      viewerCanReassign: (task, _, ctx) => mayReassign(ctx, task),
    },
  },

  constraints: {
    one_task_for_a_suggestion: {
      path: 'suggestion.aiRunId',
      code: 'suggestion_already_taken',
      message: 'This suggestion is a task already.',
    },
  },
};
