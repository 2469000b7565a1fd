import { candidateMailRequested } from '../../../kit/contracts/candidate-mail.ts';
import { worker } from '../../../kit/index.ts';
import { applications } from '../../applications/entities.ts';
import { Message } from '../entities.ts';
import { usualRecipientOf } from '../recipients.ts';
import { queue } from './deliver-message.ts';

export const queueRequestedMail = worker({
  kind: 'queue_requested_mail',
  on: candidateMailRequested,
  reachesOut: true,

  async run(ctx, { messageId, applicationId, source, subjectId }) {
    const application = await applications.load(ctx, applicationId);
    if (!application) return;

    const { candidateId } = application;
    const message = await ctx.db.insert(Message, {
      id: messageId,
      status: 'QUEUED',
      candidateId,
      applicationId,
      address: (await usualRecipientOf(ctx, candidateId))?.address,
      subject: source.label,
      body: '',
      source: { ...source, subjectId },
      sentById: ctx.actor.onBehalfOfUserId,
    });
    await queue(ctx, message);
  },
});
