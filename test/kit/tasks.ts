import { eventually } from './workspace.ts';

const TASK = 'id version title rule origin status path isOverdue assignee { id } closedBy { id }';

export const listTasks = async (person, filter, selection = TASK) =>
  (
    await person.query(
      `query ($filter: TaskFilter) { tasks(filter: $filter, first: 100) { nodes { ${selection} } } }`,
      { filter },
    )
  ).nodes;

export const readTask = (person, { id }) =>
  person.query(`query ($id: ID!) { task(id: $id) { ${TASK} } }`, { id });

export const createTask = async (person, input) =>
  (await person.mutate('taskCreate', { title: 'Call the referee', ...input }, `task { ${TASK} }`))
    .task;

/** Waits for a rule's open task. */
export const raisedTask = (person, rule, filter) =>
  eventually(async () =>
    (await listTasks(person, { status: ['OPEN'], ...filter })).find((task) => task.rule === rule),
  );

export const closedTask = (person, task) =>
  eventually(async () => {
    const now = await readTask(person, task);
    return now.status !== 'OPEN' && now;
  });
