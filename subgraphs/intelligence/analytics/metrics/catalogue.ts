import type { MetricKey } from '../../generated.ts';
import { facts } from '../counting/read-counts.ts';
import { aiUsage } from './ai-usage.ts';
import {
  count,
  family,
  median,
  type Metric,
  ninetieth,
  OF_APPLICATIONS,
  ofKind,
  PAY_FLOOR,
  share,
  sizeOf,
  type Subjects,
} from './measures.ts';
import { funnel, sourcePerformance } from './progress.ts';
import { requisitionAgeing, timeInStage, timeToHire } from './speed.ts';

const applied = ofKind('applied');
const hired = ofKind('hired');

const kpis: Metric = {
  label: 'Headline figures',
  definition:
    'Applications received in the period and how many of them are still in progress; hires made in it, whenever they applied, and their median days from applying. Of two applications that a merge joined, one counts. Erased ones still count; removed ones do not.',
  ...OF_APPLICATIONS,
  read: facts('applied', 'hired'),

  define() {
    const running: Subjects = (tally) => applied(tally) && tally.value === 1;
    const ended: Subjects = (tally) => applied(tally) && !running(tally);

    // The funnel beside it tells how many of these were hired, and so how many ended otherwise.
    return {
      families: [family(applied, ofKind('applied', ''), ended), family(hired)],
      measures: [
        count('applications', 'Applications', applied),
        {
          ...count('in_progress', 'Still in progress', running),
          of: [ended],
          hidesSize: true,
          // Nearly all applied in the last month or two, so the floor would hide every month.
          hasNoPoints: true,
        },
        count('hires', 'Hires', hired),
        median('time_to_hire', 'Median time to hire', hired),
      ],
    };
  },
};

const recruiterPerformance: Metric = {
  label: 'Recruiter performance',
  definition:
    'What happened while each person was the primary recruiter. A first response is an application’s first move or its end; it is in time within the first stage’s time limit. You see your own figures, and other people’s only where you oversee them.',
  ...OF_APPLICATIONS,
  by: 'RECRUITER',
  read: facts('applied', 'answered', 'hired'),

  define() {
    const [answered, inTime] = [ofKind('answered'), ofKind('answered', 'in_time')];
    return {
      families: [family(applied), family(answered, inTime), family(hired)],
      measures: [
        count('applications', 'Applications', applied),
        count('responses', 'First responses', answered),
        median('time_to_respond', 'Median time to respond', answered),
        share('in_time', 'Responses in time', inTime, answered),
        count('hires', 'Hires', hired),
        median('time_to_hire', 'Median time to hire', hired),
      ],
    };
  },
};

const scoreDistribution: Metric = {
  label: 'Score distribution',
  definition:
    'The applications received in the period, by the band of their current score. Those without a score, and erased ones, are left out.',
  ...OF_APPLICATIONS,
  filters: [...OF_APPLICATIONS.filters, 'configVersionId'],
  permissions: ['analytics.read', 'scoring.read'],
  by: 'SCORE_BAND',
  read: facts('score'),

  define() {
    const scored = ofKind('score');
    return { families: [family(scored)], measures: [count('scored', 'Applications', scored)] };
  },
};

const offerOutcomes: Metric = {
  label: 'Offer outcomes',
  definition:
    'Each application’s last issued offer, if it ended in the period: accepted, declined, or else expired or withdrawn. Pay is the median base salary of accepted offers, to three digits, in the workspace’s currency; offers that could not be converted to it, and erased ones, are left out of it.',
  ...OF_APPLICATIONS,
  permissions: ['analytics.read', 'analytics.read_compensation'],
  read: facts('offer', 'pay'),

  define({ tallies, currencyCode: chosen }) {
    const [ended, accepted] = [ofKind('offer'), ofKind('offer', 'accepted')];
    const answered = ofKind('offer', 'accepted', 'declined');
    const declined = ofKind('offer', 'declined');

    const sizeIn = (code: string): number => sizeOf(ofKind('pay', code), tallies);
    const used = [...new Set(tallies.filter(ofKind('pay')).map(({ key }) => key))];
    const currencyCode = chosen ?? used.toSorted((a, b) => sizeIn(b) - sizeIn(a))[0];
    const paid = ofKind('pay', currencyCode ?? '');

    return {
      families: [family(ended, accepted, answered), { members: [paid], floor: PAY_FLOOR }],
      measures: [
        count('offers', 'Offers', ended),
        count('accepted', 'Accepted', accepted),
        { ...count('declined', 'Declined', declined), of: [answered, accepted], hidesSize: true },
        share('acceptance_rate', 'Acceptance rate', accepted, ended),
        {
          ...share('decline_rate', 'Decline rate', declined, ended),
          of: [ended, accepted, answered],
        },
        {
          ...median('median_pay', 'Median base salary', paid, 'MONEY'),
          currencyCode,
          hidesSize: true,
        },
      ],
    };
  },
};

const intakeThroughput: Metric = {
  label: 'Intake throughput',
  definition:
    'Arrivals in the period; of those with a CV to read, the share that was read in whole or in part; and, for those resolved in the period, the hours since they arrived, to two digits. Arrivals for no job count only across the whole workspace.',
  ...OF_APPLICATIONS,
  read: facts('arrived', 'triaged'),

  define() {
    const [arrived, triaged] = [ofKind('arrived'), ofKind('triaged')];
    const parsed = ofKind('arrived', 'succeeded', 'partial', 'failed');
    const read = ofKind('arrived', 'succeeded', 'partial');

    return {
      families: [family(arrived, parsed, read), family(triaged)],
      measures: [
        count('arrivals', 'Arrivals', arrived),
        share('parse_success_rate', 'CVs read', read, parsed),
        median('median_triage', 'Median time to resolve', triaged, 'HOURS'),
        ninetieth('p90_triage', 'Time to resolve, 90th percentile', triaged, 'HOURS'),
      ],
    };
  },
};

export const METRICS: Record<MetricKey, Metric> = {
  KPIS: kpis,
  FUNNEL: funnel,
  TIME_TO_HIRE: timeToHire,
  TIME_IN_STAGE: timeInStage,
  SOURCE_PERFORMANCE: sourcePerformance,
  RECRUITER_PERFORMANCE: recruiterPerformance,
  REQUISITION_AGEING: requisitionAgeing,
  SCORE_DISTRIBUTION: scoreDistribution,
  OFFER_OUTCOMES: offerOutcomes,
  INTAKE_THROUGHPUT: intakeThroughput,
  AI_USAGE: aiUsage,
};

export function isMetricKey(key: string): key is MetricKey {
  return Object.hasOwn(METRICS, key);
}
