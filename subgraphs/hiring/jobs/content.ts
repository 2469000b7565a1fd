// The rules for a job's text and requirements, which creating a job and revising one share.
import { z } from 'zod';
import {
  type Context,
  LIMITS,
  line,
  money,
  unknownReference,
  type UserError,
} from '../../kit/index.ts';
import type { JobContentInput } from '../generated.ts';
import { unknownPlace } from './places.ts';

const WEIGHT_TOLERANCE = 0.0001001;

const requirement = z
  .object({
    kind: z.enum(['SKILL', 'EXPERIENCE', 'EDUCATION', 'CERTIFICATION', 'LANGUAGE', 'OTHER']),
    label: line(300),
    skillKey: line().nullish(),
    operator: z.enum(['HAS', 'AT_LEAST']),
    thresholdValue: z.number().positive().max(60).nullish(),
    unit: z.enum(['YEARS', 'LEVEL']).nullish(),
    isMandatory: z.boolean(),
    weight: z.number().min(0).max(1),
  })
  .refine(({ operator, thresholdValue, unit }) => operator === 'HAS' || (thresholdValue && unit), {
    path: ['thresholdValue'],
    error: 'Say how much is needed, and in what unit.',
    params: { code: 'required_with' },
  });

const requirements = z
  .array(requirement)
  .max(LIMITS.jobRequirements)
  .superRefine((all, check) => {
    const sum = all.reduce((total, { weight }) => total + weight, 0);
    if (!all.some(({ isMandatory }) => isMandatory)) {
      const message = 'At least one requirement must be mandatory.';
      check.addIssue({
        code: 'custom',
        message,
        params: { code: 'mandatory_requirement_required' },
      });
    }
    if (all.length > 0 && Math.abs(sum - 1) > WEIGHT_TOLERANCE) {
      const message = `The weights must add up to 1; they add up to ${Number(sum.toFixed(4))}.`;
      check.addIssue({ code: 'custom', message, params: { code: 'weights_must_sum_to_one' } });
    }
  });

const customFields = z
  .array(z.object({ label: line(60), value: line(500) }))
  .max(LIMITS.jobCustomFields)
  .refine(
    (all) => new Set(all.map(({ label }) => label)).size === all.length,
    'Name each field once.',
  );

export const reasonForVersion = z.string().trim().min(10).max(2000);

export const jobContent = z
  .object({
    title: line(),
    description: z.string().trim().min(1).max(LIMITS.jobDescriptionCharacters),
    employmentTypeKey: z.string(),
    locationId: z.string().nullish(),
    gradeKey: z.string().nullish(),
    vacancies: z.number().min(1).max(10_000),
    salaryMin: money.nullish(),
    salaryMax: money.nullish(),
    customFields,
    effectiveFrom: z.date().nullish(),
    requirements,
  })
  .refine(
    ({ salaryMin: min, salaryMax: max }) => !min || !max || min.currencyCode === max.currencyCode,
    {
      path: ['salaryMax', 'currencyCode'],
      error: 'Both ends of the range must be in one currency.',
      params: { code: 'currency_mismatch' },
    },
  )
  .refine(({ salaryMin: min, salaryMax: max }) => !(Number(min?.amount) > Number(max?.amount)), {
    path: ['salaryMax', 'amount'],
    error: 'The top of the range is below its bottom.',
    params: { code: 'out_of_range' },
  });

export type JobContent = z.infer<typeof jobContent>;

/** What only the database can tell, for `validate`. */
export function contentProblems(
  ctx: Context,
  content: JobContentInput,
): Promise<(UserError | null)[]> {
  return Promise.all([
    unknownReference(
      ctx,
      'employment_type',
      content.employmentTypeKey,
      'content.employmentTypeKey',
    ),
    content.gradeKey == null
      ? null
      : unknownReference(ctx, 'grade', content.gradeKey, 'content.gradeKey'),
    unknownPlace(ctx, 'location', content.locationId, 'content.locationId'),
  ]);
}
