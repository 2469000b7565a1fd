// An offer as the candidate reads it. The letter, the mail and the page all take their words from here.
import type { Money } from '../../kit/commands/fields.ts';
import { type Context, referenceValue, sql } from '../../kit/index.ts';
import type { PayFrequency, PublicOfferTerm } from '../generated.ts';
import { zoneOf } from '../time-zones.ts';
import { dayInWords, deadlineInWords } from './dates.ts';
import type { OfferVersionRow } from './entities.ts';

export interface Wording {
  candidateName: string;
  jobTitle: string;
  companyName: string;
  salary: string;
  startDate: string;
  expiry: string;
  today: string;
  terms: PublicOfferTerm[];
}

interface Facts extends OfferVersionRow {
  candidateName: string;
  jobTitle: string;
  companyName: string;
  place: string | null;
  manager: string | null;
  deadline: Date;
}

const HOW_OFTEN: Record<PayFrequency, string> = {
  ONCE: 'once',
  MONTHLY: 'a month',
  QUARTERLY: 'a quarter',
  YEARLY: 'a year',
};

/** With its code, since many currencies share a sign. */
export function sumInWords({ amount, currencyCode }: Money): string {
  const [whole = '', fraction = ''] = amount.split('.');
  const grouped = BigInt(whole).toLocaleString('en');
  return `${currencyCode} ${grouped}${/[1-9]/.test(fraction) ? `.${fraction}` : ''}`;
}

const counted = (count: number | null, unit: string): string | null =>
  count === null ? null : count === 0 ? 'None' : `${count} ${unit}${count === 1 ? '' : 's'}`;

/** Null once the application has been removed. It checks no access. */
export async function wordingOf(ctx: Context, versionId: string): Promise<Wording | null> {
  const [facts] = await ctx.db.query<Facts>(sql`
    select terms.*, offer.expiry_at as deadline, candidate.display_name as candidate_name,
      job_version.title as job_title, company_name, place.label as place, manager.display_name as manager
    from hiring.offer_version terms
    join hiring.offer on offer.id = terms.offer_id
    join talent.shared_application applied on applied.id = offer.application_id
    join talent.shared_candidate candidate on candidate.id = applied.candidate_id
    join hiring.job_version on job_version.id = terms.job_version_id
    cross join identity.shared_workspace workspace
    left join identity.shared_location place on place.id = terms.location_id
    left join identity.shared_user manager on manager.id = terms.reports_to_id
    where terms.id = ${versionId}`);
  if (!facts) return null;

  const { candidateName, jobTitle, companyName, deadline } = facts;
  const timeZone = await zoneOf(ctx, facts.locationId);
  const salary = sumInWords({ amount: facts.baseAmount, currencyCode: facts.currencyCode });
  const startDate = dayInWords(new Date(facts.startDate), 'UTC');
  const labelOf = async (list: string, key: string) => (await referenceValue(ctx, list, key)).label;

  const components = await Promise.all(
    facts.components.map(async (one) => [
      await labelOf('pay_component', one.componentKey),
      `${sumInWords(one)} ${HOW_OFTEN[one.frequency]}${one.isGuaranteed ? '' : ', not guaranteed'}`,
    ]),
  );
  const rows = [
    ['Position', jobTitle],
    ['Base salary', `${salary} a year`],
    ...components,
    ['Start date', startDate],
    ['Employment', await labelOf('employment_type', facts.employmentTypeKey)],
    ['Grade', facts.gradeKey && (await labelOf('grade', facts.gradeKey))],
    ['Location', facts.place],
    ['Reports to', facts.manager],
    ['Probation', counted(facts.probationMonths, 'month')],
    ['Notice period', counted(facts.noticePeriodDays, 'day')],
    ['Further terms', facts.specialTerms],
  ];

  return {
    candidateName,
    jobTitle,
    companyName,
    salary,
    startDate,
    expiry: deadlineInWords(deadline, timeZone),
    today: dayInWords(new Date(), timeZone),
    terms: rows.flatMap(([label, value]) => (label && value ? { label, value } : [])),
  };
}
