// They stay with their message and do not join the candidate's documents, which more people can
// open: a signed offer letter comes back this way.
import type { Email } from 'postal-mime';
import { replyAttachmentLink } from '../../kit/contracts/mail-feedback.ts';
import {
  ApiError,
  audit,
  type Context,
  downloadLink,
  File,
  implement,
  isOpen,
  LIMITS,
  scanFile,
  scanRefusal,
  saveFile,
} from '../../kit/index.ts';
import { meantAttachments } from '../channels/mail/attachments.ts';
import { inspectFile } from '../parsing/inspect-file.ts';
import { isReadable, type Attachment, messages } from './entities.ts';

/**
 * A file that the screen refuses leaves its name alone. A mail with too many files also becomes a
 * dead letter, which keeps the rest.
 */
export async function saveAttachments(ctx: Context, mail: Email): Promise<Attachment[]> {
  const saved = [];
  for (const { filename: given, bytes } of meantAttachments(mail).slice(0, LIMITS.filesInMail)) {
    const filename = given.replaceAll(/[\p{Cc}\p{Bidi_Control}]/gu, '');
    const inspected = inspectFile(bytes);
    const file = inspected.ok ? await saveFile(ctx, { filename, bytes, ...inspected }) : null;
    saved.push({ filename, documentId: null, fileId: file?.id });
  }
  return saved;
}

export const issueAttachmentLink = implement(
  replyAttachmentLink,
  async (ctx, { messageId, position }) => {
    const message = await messages.load(ctx, messageId);
    const fileId = message?.attachments[Number(position)]?.fileId;
    const isAllowed =
      message &&
      (await isReadable(ctx, message)) &&
      (await messages.allows(ctx, 'document.download', messageId));
    if (!fileId || !isAllowed)
      throw new ApiError('not_found', 'not_found', 'No such file was found.');

    const [file] = await ctx.db.find(File, { id: fileId });
    const scanStatus = file ? await scanFile(ctx, file) : 'ERROR';
    if (!isOpen(scanStatus)) throw scanRefusal(scanStatus);

    await audit(ctx, { action: 'message.attachment_downloaded', type: 'Message', row: message });
    return downloadLink(ctx, fileId);
  },
);
