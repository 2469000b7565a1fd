// Between the terms as the API has them and as the form holds them.
import { randomId } from '@mantine/hooks';
import { DAY, dayAt, endOfDay, payOf } from '../../../kit/index.ts';
import type {
  CreateOfferMutationVariables,
  OfferDefaultsQuery,
  OfferFragment,
  OfferTermsFragment,
} from './offer.generated.ts';

interface Pay {
  amount: string;
  currencyCode: string | null;
}

export interface ComponentValues {
  key: string;
  componentKey: string;
  value: Pay;
  frequency: OfferTermsFragment['components'][number]['frequency'];
  isGuaranteed: boolean;
}

export interface TermsValues {
  baseSalary: Pay;
  components: ComponentValues[];
  startDate: string;
  expiryAt: string;
  probationMonths: number | string;
  noticePeriodDays: number | string;
  employmentTypeKey: string;
  gradeKey: string | null;
  locationId: string | null;
  reportsToId: string | null;
  reportingCurrencyCode: string | null;
  specialTerms: string;
  bandJustification: string;
  changeReason: string;
}

const WEEK = 7 * DAY;

const typed = ({ amount, currencyCode }: Pay): Pay => ({
  amount: amount.replace(/\.0+$/, ''),
  currencyCode,
});

/** A revision starts from the last version, and a first draft from the job. */
export function valuesOf(
  { job, workspace }: OfferDefaultsQuery,
  offer?: OfferFragment,
): TermsValues {
  const terms = offer?.versions?.[0];
  const { employmentType, grade, location } = terms ?? job?.currentVersion ?? {};
  const band = job?.currentVersion.salaryMin ?? job?.currentVersion.salaryMax;
  const deadline = Date.parse(offer?.expiryAt ?? '');

  return {
    baseSalary: typed(
      terms?.baseSalary ?? {
        amount: '',
        currencyCode: band?.currencyCode ?? workspace.defaultCurrencyCode,
      },
    ),
    components: (terms?.components ?? []).map(({ kind, value, frequency, isGuaranteed }) => ({
      key: randomId(),
      componentKey: kind.key,
      value: typed(value),
      frequency,
      isGuaranteed,
    })),
    startDate: terms?.startDate ?? '',
    expiryAt: dayAt(deadline > Date.now() ? deadline : Date.now() + WEEK),
    probationMonths: terms?.probationMonths ?? '',
    noticePeriodDays: terms?.noticePeriodDays ?? '',
    employmentTypeKey: employmentType?.key ?? 'full_time',
    gradeKey: grade?.key ?? null,
    locationId: location?.id ?? null,
    reportsToId: terms?.reportsTo?.id ?? null,
    reportingCurrencyCode: terms?.reportingAmounts?.totalAnnualCost.currencyCode ?? null,
    specialTerms: terms?.specialTerms ?? '',
    bandJustification: terms?.bandJustification ?? '',
    changeReason: '',
  };
}

const sumOf = (pay: Pay) => payOf(pay) ?? { amount: '', currencyCode: pay.currencyCode ?? '' };
const countOf = (count: number | string) => (count === '' ? null : Number(count));

export function inputOf(values: TermsValues): CreateOfferMutationVariables['input']['terms'] {
  const { changeReason: _, ...terms } = values;

  return {
    ...terms,
    baseSalary: sumOf(terms.baseSalary),
    components: terms.components.map(({ key: _key, value, ...rest }) => ({
      ...rest,
      value: sumOf(value),
    })),
    expiryAt: endOfDay(terms.expiryAt) ?? '',
    probationMonths: countOf(terms.probationMonths),
    noticePeriodDays: countOf(terms.noticePeriodDays),
  };
}
