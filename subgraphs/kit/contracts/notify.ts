import { z } from 'zod';
import { emit } from '../background/emit.ts';
import { event } from '../background/worker.ts';
import type { Context } from '../runtime/context.ts';
import { isNotificationKind, type NotificationKind } from './notification-kinds.ts';

const notice = z.object({
  kind: z.custom<NotificationKind>((key) => isNotificationKind(String(key))),
  userIds: z.array(z.string()),
  jobId: z.string().nullish(),
  /** Its job is found by itself. */
  applicationId: z.string().nullish(),
  /** The id or key of anything else that it is about, such as an interview. */
  subjectId: z.string().nullish(),
});
export type Notice = z.infer<typeof notice>;

export const noticeRaised = event('notification.raised', notice);

/**
 * Tells people of something, once the caller's transaction has committed. Name everyone whom it
 * concerns: the actor is left out, and access and preferences are checked later.
 */
export async function notify(ctx: Context, about: Notice): Promise<void> {
  await queueNotice(ctx, about);
}

/** The same, giving the id of the job that delivers it, for a payload's `asyncJobId`. */
export async function queueNotice(ctx: Context, about: Notice): Promise<string | undefined> {
  return about.userIds.length > 0 ? (await emit(ctx, noticeRaised, about)).notify : undefined;
}
