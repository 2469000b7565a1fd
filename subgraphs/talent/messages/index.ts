import type { Feature } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { cancelBatch, cancelMessage } from './cancel-message.ts';
import { deliverMessage } from './delivery/deliver-message.ts';
import { queueRequestedMail } from './delivery/queue-requested-mail.ts';
import { setWebhook, takeReport, webhookSecret } from './delivery/webhook.ts';
import { messageBatches, messages } from './entities.ts';
import { fileWholeMail } from './file-incoming-mail.ts';
import { previewMessage } from './preview-message.ts';
import {
  attachmentsOf,
  bodyOf,
  deliveryEventsOf,
  isResendable,
  listMessages,
  messagesOfBatch,
  threadOfApplication,
  threadOfCandidate,
} from './queries.ts';
import { addressAsShown, obstacleOf, recipientsOf } from './recipients.ts';
import { issueAttachmentLink } from './reply-attachments.ts';
import { resendMessage } from './resend-message.ts';
import { sendBulk } from './send-bulk.ts';
import { sendMessage } from './send-message.ts';

export const messagesFeature: Feature<Resolvers> = {
  resources: [messages, messageBatches],

  resolvers: {
    Query: {
      message: (_, { id }, ctx) => messages.load(ctx, id),
      messages: (_, args, ctx) => listMessages(ctx, args),
      messagePreview: (_, { input }, ctx) => previewMessage(ctx, input),
      deliveryWebhook: async (_, __, ctx) => ({
        url: new URL('/webhooks/email-events', ctx.config.publicUrl).href,
        secret: await webhookSecret(ctx),
      }),
    },
    Mutation: {
      messageSend: sendMessage,
      messageSendBulk: sendBulk,
      messageCancel: cancelMessage,
      messageBatchCancel: cancelBatch,
      messageResend: resendMessage,
      deliveryWebhookSet: setWebhook,
    },
    Candidate: {
      messages: ({ id }, _, ctx) => threadOfCandidate(ctx, id),
      recipients: ({ id }, _, ctx) => recipientsOf(ctx, id),
    },
    Application: { messages: ({ id }, _, ctx) => threadOfApplication(ctx, id) },
    Recipient: {
      address: ({ candidateId, address }, _, ctx) => addressAsShown(ctx, candidateId, address),
      obstacle: obstacleOf,
    },
    Message: {
      address: ({ candidateId, address }, _, ctx) =>
        address && addressAsShown(ctx, candidateId, address),
      body: (message, _, ctx) => bodyOf(ctx, message),
      bodyPreview: async (message, _, ctx) =>
        (await bodyOf(ctx, message)).match(/^.{0,500}/su)?.[0],
      attachments: (message, _, ctx) => attachmentsOf(ctx, message),
      providerRef: ({ status, internetMessageId }) =>
        status === 'RECEIVED' ? null : internetMessageId,
      deliveryEvents: ({ id }, _, ctx) => deliveryEventsOf(ctx, id),
      isResendable: (message, _, ctx) => isResendable(ctx, message),
    },
    MessageBatch: { messages: ({ id }, _, ctx) => messagesOfBatch(ctx, id) },
  },

  workers: [deliverMessage, queueRequestedMail],
  procedures: [takeReport, fileWholeMail, issueAttachmentLink],
};
