// What interviews, assessments and offers all ask about the application that they belong to.
import {
  type Context,
  type Reference,
  sharedApplications,
  sharedCandidates,
  sql,
} from '../kit/index.ts';

export async function isApplicationActive({ db }: Context, id: string): Promise<boolean> {
  const found = await db.query(
    sql`select from talent.shared_application where id = ${id} and is_active`,
  );
  return found.length > 0;
}

/** The same, and keeps it from ending until the transaction does. */
export async function holdActiveApplication({ db }: Context, id: string): Promise<boolean> {
  const held = await db.query(sql`select where talent.hold_active_application(${id})`);
  return held.length > 0;
}

export async function candidateOf(ctx: Context, applicationId: string): Promise<Reference | null> {
  const application = await sharedApplications.load(ctx, applicationId);
  return application && sharedCandidates.load(ctx, application.candidateId);
}
