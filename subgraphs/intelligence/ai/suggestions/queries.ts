import {
  type Context,
  isUuid,
  type Page,
  rowLoader,
  sharedApplications,
  sql,
} from '../../../kit/index.ts';
import type { AiSuggestionKind, QueryAiSuggestionsArgs } from '../../generated.ts';
import { type AiSuggestionRow, suggestions } from './entities.ts';
import { APPLICATION_KINDS, offeredKinds, type Subject } from './kinds.ts';

const SUBJECT_ID = sql`coalesce(interview_id, application_id, job_id)`;

export function listSuggestions(
  ctx: Context,
  args: QueryAiSuggestionsArgs,
): Promise<Page<AiSuggestionRow>> {
  const { kind, status, subjectId } = args.filter ?? {};

  return suggestions.page(ctx, args, {
    where: [
      kind && sql`kind = ${kind}`,
      status && sql`status = any(${status})`,
      subjectId && sql`${SUBJECT_ID} = ${isUuid(subjectId) ? subjectId : null}`,
    ],
    sort: { by: [], descending: true },
  });
}

const usableCvOf = rowLoader<{ id: string }>(
  ({ db }, ids) =>
    db.query(sql`
      select id from talent.shared_application
      join talent.shared_application_cv on application_id = id
      where id = any(${ids}) and not declines_scoring`),
  ({ id }) => id,
);

export async function kindsOfferedFor(
  ctx: Context,
  subject: Subject & { applicationId: string },
): Promise<AiSuggestionKind[]> {
  const kinds = await offeredKinds(ctx, APPLICATION_KINDS, subject);
  if (kinds.length === 0) return kinds;

  const [cv, application] = await Promise.all([
    usableCvOf(ctx, subject.applicationId),
    sharedApplications.load(ctx, subject.applicationId),
  ]);
  return kinds.filter((kind) =>
    kind === 'NEXT_STEP' ? application?.isActive : kind === 'MESSAGE_DRAFT' || cv,
  );
}
