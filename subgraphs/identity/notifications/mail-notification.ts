import { z } from 'zod';
import { asPerson, event, isMailSetUp, sendMail, worker } from '../../kit/index.ts';
import { users } from '../users/entities.ts';
import { Notification } from './entities.ts';
import { preferenceOf } from './preferences.ts';
import { storyOf, UNNAMED_CANDIDATE, word } from './wording.ts';

export const mailDue = event('notification.mail_due', z.object({ notificationId: z.string() }));

export const mailNotification = worker({
  kind: 'mail_notification',
  sendsMail: true,
  on: mailDue,
  reachesOut: true,

  async run(ctx, { notificationId: id }) {
    // If sending fails, this rolls back and the group stays open. So a mail about dead letters that
    // becomes one itself joins its own group, and causes no further mail.
    const [notification] = await ctx.db.update(Notification, { id }, { groupKey: null });
    if (!notification || notification.readAt) return;

    const person = await users.require(ctx, notification.userId, 'userId');
    const { isByMail } = await preferenceOf(ctx, person.id, notification.kind);
    if (!person.isActive || !isByMail || !(await isMailSetUp(ctx))) return;

    const story = await storyOf(await asPerson(ctx, person.id), id);
    if (!story) return;

    // Erasure cannot reach a mailbox, so no candidate is named in one.
    const { text, link } = word({ ...story, candidate: UNNAMED_CANDIDATE });
    const { publicUrl } = ctx.config;

    await sendMail(ctx, {
      id,
      to: { name: person.displayName, address: person.email },
      subject: text,
      text: [
        `${text}.`,
        `${publicUrl}${link ?? '/'}`,
        `Choose what you are mailed about: ${publicUrl}/settings/notifications`,
      ].join('\n\n'),
    });
  },
});
