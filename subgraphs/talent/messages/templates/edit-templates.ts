import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import {
  command,
  LIMITS,
  line,
  refuse,
  stableKey,
  userIdOf,
  validate,
} from '../../../kit/index.ts';
import type {
  MessageTemplateCreateInput,
  MessageTemplateReviseInput,
  MessageTemplateUpdateInput,
} from '../../generated.ts';
import {
  currentVersionOf,
  MessageTemplate,
  MessageTemplateVersion,
  templates,
} from './entities.ts';
import { faultsIn } from './placeholders.ts';

export const messageText = z.object({
  subject: line(),
  body: z.string().trim().min(1).max(LIMITS.messageCharacters),
});

const version = messageText.extend({ customFields: z.array(stableKey).max(LIMITS.templateFields) });

export const createTemplate = command(async (ctx, input: MessageTemplateCreateInput) => {
  const { key, name, ...wording } = validate(
    version.extend({ key: stableKey.nullish(), name: line(80) }),
    input,
    ...faultsIn(input, input.customFields ?? []),
  );

  const { id } = await ctx.db.insert(MessageTemplate, {
    key: key ?? `template_${randomBytes(4).toString('hex')}`,
    name,
    isRejection: input.isRejection ?? false,
  });
  await ctx.db.insert(MessageTemplateVersion, {
    ...wording,
    templateId: id,
    versionNo: 1,
    createdById: userIdOf(ctx),
  });
  return { templateId: id };
});

export const reviseTemplate = command(async (ctx, input: MessageTemplateReviseInput) => {
  const { id } = await templates.lock(ctx, input.templateId, 'templateId');
  const { versionNo } = await currentVersionOf(ctx, id);
  if (versionNo !== input.expectedVersion) {
    const message = 'This template has changed since you opened it. Reload it and try again.';
    refuse('stale_resource', message, 'expectedVersion');
  }
  const wording = validate(version, input, ...faultsIn(input, input.customFields ?? []));

  await ctx.db.insert(MessageTemplateVersion, {
    ...wording,
    templateId: id,
    versionNo: versionNo + 1,
    createdById: userIdOf(ctx),
  });
  return { templateId: id };
});

export const updateTemplate = command(async (ctx, input: MessageTemplateUpdateInput) => {
  const { id } = await templates.lock(ctx, input.templateId, 'templateId');
  const changes = validate(
    z.object({ name: line(80).optional(), isArchived: z.boolean().optional() }),
    input,
  );

  await ctx.db.update(MessageTemplate, { id }, changes);
  return { templateId: id };
});
