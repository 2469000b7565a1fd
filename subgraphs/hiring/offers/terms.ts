// Checks the terms of a version, and works out its sums.
import { z } from 'zod';
import type { Money } from '../../kit/commands/fields.ts';
import {
  type Context,
  isUuid,
  LIMITS,
  money,
  optionalText,
  sql,
  unknownReference,
  type UserError,
} from '../../kit/index.ts';
import type { OfferTermsInput, PayFrequency } from '../generated.ts';
import { unknownPlace } from '../jobs/places.ts';
import { deadline, startBeforeDeadline, startDate } from './dates.ts';
import type { OfferVersionRow } from './entities.ts';
import { moneyFrom, unitsOf } from './rates/convert.ts';
import type { Exchange } from './rates/exchange-rates.ts';

const TIMES_A_YEAR: Record<PayFrequency, bigint> = {
  ONCE: 1n,
  YEARLY: 1n,
  QUARTERLY: 4n,
  MONTHLY: 12n,
};

const component = z.object({
  componentKey: z.string(),
  value: money,
  frequency: z.enum(['ONCE', 'MONTHLY', 'QUARTERLY', 'YEARLY']),
  isGuaranteed: z.boolean(),
});

export const termsFields = z.object({
  baseSalary: money,
  components: z.array(component).max(LIMITS.offerComponents),
  startDate,
  probationMonths: z.number().min(0).max(36).nullish(),
  noticePeriodDays: z.number().min(0).max(365).nullish(),
  employmentTypeKey: z.string(),
  gradeKey: z.string().nullish(),
  locationId: z.string().nullish(),
  reportsToId: z.string().nullish(),
  expiryAt: deadline,
  specialTerms: optionalText(LIMITS.offerTextCharacters),
  reportingCurrencyCode: money.shape.currencyCode.nullish(),
  bandJustification: optionalText(),
});
export type Terms = z.infer<typeof termsFields>;

/** For `validate`: what only the database can tell. */
export async function problemsWithTerms(
  ctx: Context,
  { components = [], ...terms }: OfferTermsInput,
): Promise<(UserError | null)[]> {
  const problems = [
    await startBeforeDeadline(ctx, terms, 'terms.startDate'),
    await unknownReference(
      ctx,
      'employment_type',
      terms.employmentTypeKey,
      'terms.employmentTypeKey',
    ),
    await unknownReference(ctx, 'grade', terms.gradeKey, 'terms.gradeKey'),
    await unknownPlace(ctx, 'location', terms.locationId, 'terms.locationId'),
    await unknownManager(ctx, terms.reportsToId),
  ];

  for (const [index, { componentKey }] of components.entries()) {
    const path = `terms.components[${index}].componentKey`;
    problems.push(await unknownReference(ctx, 'pay_component', componentKey, path));
  }
  return problems;
}

async function unknownManager({ db }: Context, id: string | null | undefined) {
  if (id == null) return null;

  const found = await db.query(sql`
    select from identity.shared_user where id = ${isUuid(id) ? id : null} and is_active`);
  const message = 'No such colleague was found.';
  return found.length > 0 ? null : { path: 'terms.reportsToId', code: 'not_found', message };
}

type Sums = Pick<
  OfferVersionRow,
  'baseAmount' | 'currencyCode' | 'components' | 'totalAmount' | 'reporting'
>;

const exact = (sum: Money): Money => moneyFrom(unitsOf(sum), sum.currencyCode);

export async function sumsOf(exchange: Exchange, terms: Terms): Promise<Sums> {
  const base = exact(terms.baseSalary);
  const { currencyCode } = base;

  let units = unitsOf(base);
  for (const [index, { value, frequency }] of terms.components.entries()) {
    const yearly = moneyFrom(unitsOf(value) * TIMES_A_YEAR[frequency], value.currencyCode);
    const path = `terms.components[${index}].value.currencyCode`;
    units += unitsOf(await exchange.to(currencyCode, yearly, path));
  }
  const total = moneyFrom(units, currencyCode);

  const reported = terms.reportingCurrencyCode;
  const path = 'terms.reportingCurrencyCode';
  return {
    currencyCode,
    baseAmount: base.amount,
    totalAmount: total.amount,
    components: terms.components.map(({ value, ...rest }) => ({ ...rest, ...exact(value) })),
    reporting: reported
      ? {
          currencyCode: reported,
          baseAmount: (await exchange.to(reported, base, path)).amount,
          totalAmount: (await exchange.to(reported, total, path)).amount,
        }
      : null,
  };
}
