import { z } from 'zod';
import { command, type Context, LIMITS, line, refuse, sql, validate } from '../../../kit/index.ts';
import { unprintable } from '../../../kit/text/fonts.ts';
import type { OfferTemplateSaveInput } from '../../generated.ts';
import { OfferTemplate, type OfferTemplateRow, offerTemplates } from './entities.ts';
import { faultIn } from './placeholders.ts';

export const TEMPLATE_CHANGED = {
  path: 'expectedVersion',
  code: 'stale_resource',
  message: 'A template of this name has been saved meanwhile. Open that one, and edit it.',
};

export function latestTemplates(ctx: Context): Promise<OfferTemplateRow[]> {
  const namesakes = sql`from hiring.offer_template other where other.name = offer_template.name`;
  return offerTemplates.list(ctx, {
    where: [sql`version_no = (select max(version_no) ${namesakes})`],
    orderBy: sql`(select min(created_at) ${namesakes})`,
  });
}

const fields = z.object({
  name: line(80),
  body: z.string().trim().min(1).max(LIMITS.offerTextCharacters),
});

export const saveTemplate = command(async (ctx, input: OfferTemplateSaveInput) => {
  const { name, body } = validate(fields, input);
  const latest = (await latestTemplates(ctx)).find((template) => template.name === name);
  if (latest?.versionNo !== (input.expectedVersion ?? undefined)) {
    refuse(TEMPLATE_CHANGED.code, TEMPLATE_CHANGED.message, TEMPLATE_CHANGED.path);
  }

  const fault = faultIn(body) ?? unprintable(body);
  if (fault) refuse('template_invalid', fault, 'body');

  const versionNo = (latest?.versionNo ?? 0) + 1;
  return { offerTemplateId: (await ctx.db.insert(OfferTemplate, { name, versionNo, body })).id };
});
