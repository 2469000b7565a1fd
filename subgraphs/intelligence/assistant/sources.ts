// An answer is a copy of what its reader could see then. These keep the access that it rested on,
// and ask for it again whenever the answer is read or sent to a model.
import { scopeIdsOf } from '../../kit/access/grants.ts';
import {
  type Context,
  groupLoader,
  holds,
  holdsEverywhere,
  type Permission,
  rowLoader,
  sharedApplications,
  sharedCandidates,
  sharedJobs,
  sql,
} from '../../kit/index.ts';

export interface Subject {
  /** `OWN_WORK` is an interview that the reader sits in, or a task of theirs. */
  kind: 'CANDIDATE' | 'APPLICATION' | 'JOB' | 'OWN_WORK';
  id: string;
}

export interface Source {
  kind: Subject['kind'] | 'SCOPE';
  id: string | null;
  permission: Permission;
}

export const RECORDS = {
  CANDIDATE: { resource: sharedCandidates, readBy: 'candidate.read' },
  APPLICATION: { resource: sharedApplications, readBy: 'application.read' },
  JOB: { resource: sharedJobs, readBy: 'job.read' },
} as const;

const ownWork = rowLoader(
  ({ db, actor }, ids) =>
    db.query<{ id: string }>(sql`
      select id from hiring.shared_own_work where id = any(${ids}) and user_id = ${actor.userId}`),
  ({ id }) => id,
);

async function isHeld(ctx: Context, { kind, id, permission }: Source): Promise<boolean> {
  if (kind === 'SCOPE' || !id) {
    return holdsEverywhere(ctx, permission) || scopeIdsOf(ctx, permission).includes(id ?? '');
  }
  if (kind === 'OWN_WORK') return holds(ctx, permission) && (await ownWork(ctx, id)) !== null;

  const { resource } = RECORDS[kind];
  return (await resource.load(ctx, id)) !== null && resource.allows(ctx, permission, id);
}

/** Those of a tool's permissions that hold now on each record that it named, and in each scope that it counted. */
export async function sourcesOf(
  { ctx, subjects, countedBy }: { ctx: Context; subjects: Subject[]; countedBy: Permission[] },
  permissions: Permission[],
): Promise<Source[]> {
  const visibility = subjects.flatMap(({ kind, id }) =>
    kind === 'OWN_WORK' ? [] : { kind, id, permission: RECORDS[kind].readBy },
  );
  const possible = subjects.flatMap(({ kind, id }) =>
    (kind === 'OWN_WORK' ? permissions.slice(0, 1) : permissions).map((permission) => ({
      kind,
      id,
      permission,
    })),
  );
  const scopes = countedBy
    .filter((permission) => holds(ctx, permission))
    .flatMap((permission) =>
      (holdsEverywhere(ctx, permission) ? [null] : scopeIdsOf(ctx, permission)).map(
        (id): Source => ({ kind: 'SCOPE', id, permission }),
      ),
    );

  const held = await Promise.all(possible.map((source) => isHeld(ctx, source)));
  return [...visibility, ...possible.filter((_, index) => held[index]), ...scopes];
}

export async function keepSources(
  { db }: Context,
  messageId: string,
  sources: Source[],
): Promise<void> {
  await db.query(sql`
    insert into intelligence.assistant_source (message_id, kind, subject_id, permission)
    select message.id, source.* from intelligence.assistant_message message,
      jsonb_to_recordset(${JSON.stringify(sources)}) as source (kind text, id uuid, permission text)
    where message.id = ${messageId}
    on conflict do nothing`);
}

/** A candidate who has since been merged is asked about as their survivor. */
export const sourcesOfMessage = groupLoader(
  ({ db }, ids) =>
    db.query<Source & { messageId: string }>(sql`
      select message_id, kind, coalesce(survivor_id, subject_id) as id, permission
      from intelligence.assistant_source
      left join talent.shared_candidate on shared_candidate.id = subject_id
      where message_id = any(${ids})`),
  ({ messageId }) => messageId,
);

export async function isWithheld(ctx: Context, messageId: string): Promise<boolean> {
  const sources = await sourcesOfMessage(ctx, messageId);
  return (await Promise.all(sources.map((source) => isHeld(ctx, source)))).includes(false);
}
