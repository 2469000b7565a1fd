import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import {
  command,
  type Context,
  isUuid,
  LIMITS,
  line,
  optionalText,
  sql,
  stableKey,
  unknownReference,
  type UserError,
  validate,
} from '../../kit/index.ts';
import type { InterviewScheduleInput, ScorecardTemplateSaveInput } from '../generated.ts';
import {
  ScorecardTemplate,
  ScorecardTemplateVersion,
  templates,
  templateVersions,
} from './entities.ts';

const criterion = z
  .object({
    key: stableKey.nullish().transform((key) => key ?? `c${randomBytes(5).toString('hex')}`),
    label: line(),
    guidance: optionalText(),
    scaleMin: z.number().int().min(0).max(9),
    scaleMax: z.number().int().max(10),
    weight: z.number().int().min(1).max(100),
    isRequired: z.boolean(),
  })
  .refine(({ scaleMin, scaleMax }) => scaleMin < scaleMax, {
    path: ['scaleMax'],
    error: 'A scale must end above its start.',
  });

const fields = z.object({
  name: line(100),
  criteria: z
    .array(criterion)
    .min(1)
    .max(LIMITS.scorecardCriteria)
    .refine(
      (criteria) => new Set(criteria.map(({ key }) => key)).size === criteria.length,
      'Two criteria have the same key.',
    ),
});

export const versionsOf = templateVersions.listBy('templateId', sql`version_no desc`);

export const saveTemplate = command(async (ctx, input: ScorecardTemplateSaveInput) => {
  const { templateId, interviewTypeKey } = input;
  const existing = templateId ? await templates.lock(ctx, templateId, 'templateId') : null;

  const { name, criteria } = validate(
    fields,
    input,
    interviewTypeKey !== existing?.interviewTypeKey &&
      (await unknownReference(ctx, 'interview_type', interviewTypeKey, 'interviewTypeKey')),
  );

  const { id } = existing ?? (await ctx.db.insert(ScorecardTemplate, { name, interviewTypeKey }));
  if (existing) await ctx.db.update(ScorecardTemplate, { id }, { name, interviewTypeKey });

  const versionNo = (await versionsOf(ctx, id)).length + 1;
  const createdById = ctx.actor.userId;
  await ctx.db.insert(ScorecardTemplateVersion, {
    templateId: id,
    versionNo,
    criteria,
    createdById,
  });
  return { templateId: id };
});

/** The version asked for, or else the newest of the type's template, or of the general one. */
export async function chooseTemplateVersion(
  { db }: Context,
  { scorecardTemplateVersionId: id, interviewTypeKey }: InterviewScheduleInput,
): Promise<{ id: string; problem?: UserError }> {
  const wanted = id
    ? sql`edition.id = ${isUuid(id) ? id : null}`
    : sql`is_general or interview_type_key = ${interviewTypeKey}`;

  const [found] = await db.query<{ id: string }>(sql`
    select edition.id from hiring.scorecard_template_version edition
    join hiring.scorecard_template template on template.id = template_id
    where ${wanted} order by is_general, version_no desc limit 1`);

  const message = 'No such template was found.';
  return (
    found ?? { id: '', problem: { path: 'scorecardTemplateVersionId', code: 'not_found', message } }
  );
}
