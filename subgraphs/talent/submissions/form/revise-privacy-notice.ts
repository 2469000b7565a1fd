import { z } from 'zod';
import { command, LIMITS, line, refuse, userIdOf, validate } from '../../../kit/index.ts';
import type { PrivacyNoticeReviseInput } from '../../generated.ts';
import { PrivacyNotice } from './entities.ts';
import { noticeOf } from './queries.ts';

export const NOTICE_CHANGED = {
  path: 'expectedVersion',
  code: 'stale_resource',
  message: 'The notice has changed since you opened it. Reload it and try again.',
};

const paragraphs = z.string().trim().min(1).max(LIMITS.privacyNoticeCharacters);
const fields = z.object({
  useOfData: paragraphs,
  useOfScoring: paragraphs,
  consentWording: line(500),
});

export const revisePrivacyNotice = command(async (ctx, input: PrivacyNoticeReviseInput) => {
  const { version } = await noticeOf(ctx);
  if (version !== input.expectedVersion) {
    refuse(NOTICE_CHANGED.code, NOTICE_CHANGED.message, NOTICE_CHANGED.path);
  }

  const { id } = await ctx.db.insert(PrivacyNotice, {
    ...validate(fields, input),
    version: version + 1,
    createdById: userIdOf(ctx),
  });
  return { privacyNoticeId: id };
});
