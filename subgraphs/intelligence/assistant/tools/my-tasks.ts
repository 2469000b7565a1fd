import { z } from 'zod';
import { cite, type Lookup, read, restOn, timeZoneOf } from './lookup.ts';
import { tool } from './tool.ts';
import { AssistantTasksDocument, type AssistantTasksQuery } from './whitelist.generated.ts';
import { counted, focusOn, item, paragraphs, timeIn } from './wording.ts';

function citeTask(
  lookup: Lookup,
  { id, title, path, application, job }: AssistantTasksQuery['tasks']['nodes'][number],
): string {
  lookup.subjects.push({ kind: 'OWN_WORK', id });
  if (job) lookup.subjects.push({ kind: 'JOB', id: job.id });
  if (application) restOn(lookup, application);

  return cite(lookup, { entityType: 'Task', entityId: id, label: title, path: path ?? '/tasks' });
}

export const myTasks = tool({
  key: 'my_tasks',
  title: 'Your tasks',
  description: 'The asker’s open tasks, the soonest due first.',
  input: z.strictObject({}),
  needs: ['worklist.read'],
  mayUse: [
    'application.read',
    'application.transition',
    'assessment.read_results',
    'feedback.read',
    'job.approve',
    'offer.read',
    'offer.read_pay',
    'feedback.read_summary',
  ],
  examples: [{ question: 'What are my tasks?' }],

  async run(lookup) {
    const timeZone = await timeZoneOf(lookup.ctx);
    const { nodes, pageInfo } = (await read(lookup, AssistantTasksDocument, {})).tasks;

    return {
      text: paragraphs(
        nodes.length > 0
          ? `You have ${pageInfo.hasNextPage ? 'more than ' : ''}${counted(nodes.length, 'open task')}:`
          : 'You have no open tasks.',
        nodes.map((task) =>
          item(
            citeTask(lookup, task),
            task.application?.candidate.displayName,
            task.job?.title,
            task.dueAt && `${task.isOverdue ? 'was due' : 'due'} ${timeIn(timeZone, task.dueAt)}`,
          ),
        ),
      ),
      count: nodes.length,
      listed: nodes.map(({ application, job }) =>
        application ? focusOn(application) : { job: job?.id },
      ),
    };
  },
});
