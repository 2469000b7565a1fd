import { storeUpload } from '../../kit/contracts/files.ts';
import { forbidden, holds, implement, saveFile, userIdOf } from '../../kit/index.ts';
import { inspectImportFile } from '../imports/files/screen.ts';
import { inspectFile } from '../parsing/inspect-file.ts';

export const screenAndStore = implement(
  storeUpload,
  async (ctx, { filename, base64, isForImport }) => {
    if (isForImport && !holds(ctx, 'candidate.import')) {
      throw forbidden('You may not import candidates.');
    }

    const bytes = Buffer.from(base64, 'base64');

    // Any colleague may send a CV with a referral.
    if (holds(ctx, 'intake.create') || holds(ctx, 'document.upload')) {
      const megabytes = Math.max(1, Math.ceil(bytes.length / 2 ** 20));
      await ctx.rateLimits.consume('uploads', userIdOf(ctx), megabytes);
    } else {
      await ctx.rateLimits.consume('referral_uploads', userIdOf(ctx));
    }

    const inspected = isForImport ? inspectImportFile(bytes) : inspectFile(bytes);
    if (!inspected.ok) return inspected;

    const { id } = await saveFile(ctx, { filename, mimeType: inspected.mimeType, bytes });
    return { ok: true as const, id };
  },
);
