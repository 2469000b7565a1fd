import { type Context, isUuid, refuse, sharedApplications } from '../../kit/index.ts';
import type { AssistantScreenContextInput } from '../generated.ts';
import { RECORDS } from './sources.ts';
import type { Focus } from './understanding/understand.ts';

const FOLDERS = new Map<string, keyof typeof RECORDS>([
  ['candidates', 'CANDIDATE'],
  ['applications', 'APPLICATION'],
  ['jobs', 'JOB'],
]);

function subjectAt(route: string): AssistantScreenContextInput {
  const [, folder = '', subjectId = ''] = route.split(/[/?#]/, 3);
  const subjectType = FOLDERS.get(folder);
  return subjectType && isUuid(subjectId) ? { subjectType, subjectId } : {};
}

/** Ids alone come out of it, so nothing that a client writes there can reach a model. */
export async function screenOf(
  ctx: Context,
  given: AssistantScreenContextInput | null | undefined,
): Promise<Focus> {
  const { subjectType, subjectId } =
    given?.subjectType || given?.subjectId ? given : subjectAt(given?.route ?? '');

  if (!subjectType && !subjectId) return {};
  if (!subjectType || !subjectId) {
    refuse('required', 'Give both the type and the id of the subject.', 'screenContext');
  }

  if (!(await RECORDS[subjectType].resource.load(ctx, subjectId))) {
    refuse(
      'not_found',
      `No such ${subjectType.toLowerCase()} was found.`,
      'screenContext.subjectId',
    );
  }
  if (subjectType !== 'APPLICATION') return { [subjectType.toLowerCase()]: subjectId };

  const application = await sharedApplications.load(ctx, subjectId);
  return { candidate: application?.candidateId, job: application?.jobId };
}
