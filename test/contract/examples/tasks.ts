import { createTask } from '../../kit/tasks.ts';

export const mutations = {
  taskCreate: () => ({ title: 'Book the room' }),
  taskComplete: async ({ admin }) => ({ taskId: (await createTask(admin)).id }),
  taskReassign: async ({ admin, person }) => ({
    taskId: (await createTask(admin)).id,
    assigneeId: (await person('recruiter')).id,
  }),
};
