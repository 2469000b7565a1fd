import { z } from 'zod';
import {
  command,
  type Context,
  LIMITS,
  line,
  optionalText,
  sql,
  userIdOf,
  type UserError,
  validate,
} from '../../../kit/index.ts';
import type {
  AssessmentTemplateSaveInput,
  AssessmentTemplateSetActiveInput,
  QueryAssessmentTemplatesArgs,
} from '../../generated.ts';
import { providers } from '../providers/entities.ts';
import {
  AssessmentTemplate,
  type AssessmentTemplateRow,
  AssessmentTemplateVersion,
  templates,
  versionsOf,
} from './entities.ts';

const areDistinct = (words: string[]): boolean => new Set(words).size === words.length;

const section = z
  .object({
    title: line(),
    prompt: z.string().trim().min(1).max(LIMITS.assessmentTextCharacters),
    kind: z.enum(['TEXT', 'CHOICE', 'FILE']),
    maxScore: z.number().min(1).max(1000),
    choices: z
      .array(line(500))
      .max(LIMITS.screeningChoices)
      .refine(areDistinct, 'Two choices are the same.'),
    correctChoice: z.number().nullish(),
    guidance: optionalText(),
  })
  .refine(({ kind, choices }) => kind !== 'CHOICE' || choices.length > 1, {
    path: ['choices'],
    error: 'Give at least two choices.',
  })
  .refine(({ kind, choices, correctChoice }) => kind !== 'CHOICE' || choices[correctChoice ?? -1], {
    path: ['correctChoice'],
    error: 'Say which choice is right.',
  })
  .transform((one) => (one.kind === 'CHOICE' ? one : { ...one, choices: [], correctChoice: null }));

const fields = z
  .object({
    name: line(100),
    instructions: optionalText(LIMITS.assessmentTextCharacters),
    sections: z
      .array(section)
      .max(LIMITS.assessmentSections)
      .refine(
        (all) => areDistinct(all.map(({ title }) => title)),
        'Two sections have the same title.',
      ),
    passMark: z.number().min(0).max(100),
    durationMinutes: z
      .number()
      .min(1)
      .max(7 * 24 * 60)
      .nullish(),
    graceMinutes: z
      .number()
      .min(0)
      .max(24 * 60),
    stageKeys: z.array(z.string()).max(LIMITS.pipelineStages),
    isResultCandidateVisible: z.boolean(),
    providerId: z.string().nullish(),
    providerUrl: z
      .url({ protocol: /^https$/, error: 'Enter an address that begins with https://.' })
      .max(2000)
      .nullish(),
  })
  .refine(({ providerId, sections }) => !providerId === sections.length > 0, {
    path: ['sections'],
    error: 'Give at least one section, or else a provider that holds the test.',
  })
  .refine(({ providerId, providerUrl }) => !providerId === !providerUrl, {
    path: ['providerUrl'],
    error: 'A provider’s test needs both the provider and its address.',
  });

export function listTemplates(
  ctx: Context,
  { filter }: QueryAssessmentTemplatesArgs,
): Promise<AssessmentTemplateRow[]> {
  const { type, isActive } = filter ?? {};
  return templates.list(ctx, {
    where: [type && sql`type = ${type}`, isActive != null && sql`is_active = ${isActive}`],
    orderBy: sql`platform.fold(name)`,
  });
}

export const saveTemplate = command(async (ctx, input: AssessmentTemplateSaveInput) => {
  const { templateId, type, providerId } = input;
  const existing = templateId ? await templates.lock(ctx, templateId, 'templateId') : null;
  if (providerId) await providers.require(ctx, providerId, 'providerId');

  const { name, ...content } = validate(fields, input, await unknownStage(ctx, input));

  const { id } = existing ?? (await ctx.db.insert(AssessmentTemplate, { name, type }));
  if (existing) await ctx.db.update(AssessmentTemplate, { id }, { name, type });

  await ctx.db.insert(AssessmentTemplateVersion, {
    ...content,
    templateId: id,
    versionNo: (await versionsOf(ctx, id)).length + 1,
    createdById: userIdOf(ctx),
  });
  return { templateId: id };
});

async function unknownStage(
  { db }: Context,
  { stageKeys }: AssessmentTemplateSaveInput,
): Promise<UserError | null> {
  const known = await db.query(sql`select from talent.shared_stage where key = any(${stageKeys})`);
  return known.length === new Set(stageKeys).size
    ? null
    : { path: 'stageKeys', code: 'not_found', message: 'No such stage was found.' };
}

export const setTemplateActive = command(async (ctx, input: AssessmentTemplateSetActiveInput) => {
  const { id } = await templates.lock(ctx, input.templateId, 'templateId');
  await ctx.db.update(AssessmentTemplate, { id }, { isActive: input.isActive });
  return { templateId: id };
});
