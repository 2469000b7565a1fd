// How far the applications of a period have come.
import { facts } from '../counting/read-counts.ts';
import {
  count,
  type Family,
  family,
  type Metric,
  OF_APPLICATIONS,
  ofKind,
  type Setting,
  share,
  type Stage,
  type Subjects,
} from './measures.ts';

// An `applied` fact's key is the furthest stage reached, and empty for a hire.
const applied = ofKind('applied');
const hired = ofKind('applied', '');

type Step = Pick<Stage, 'key' | 'label'> & { reached: Subjects };

/** Both metrics hide by the same family, so that neither shows what the other withholds. */
function funnelOf({ stages, tallies }: Setting): { steps: Step[]; family: Family } {
  const open = stages.filter(
    ({ key, isActive, isTerminal }) =>
      !isTerminal && (isActive || tallies.some((tally) => tally.key === key)),
  );
  const steps = open.map(({ key, label }, index) => ({
    key,
    label,
    reached:
      index === 0 ? applied : ofKind('applied', '', ...open.slice(index).map((it) => it.key)),
  }));

  const between = steps
    .slice(1)
    .toSorted((a, b) => Number(b.key === 'interview') - Number(a.key === 'interview'));
  return {
    steps: [...steps, { key: 'hired', label: 'Hired', reached: hired }],
    family: family(applied, hired, ...between.map(({ reached }) => reached)),
  };
}

export const funnel: Metric = {
  label: 'Funnel',
  definition:
    'Of the applications received in the period, how many have reached each stage or a later one, and what share of those at the stage before. A skipped stage counts as passed, and going back takes nothing away, except that a reopened hire is no hire.',
  ...OF_APPLICATIONS,
  read: facts('applied'),

  define(setting) {
    const { steps, family: members } = funnelOf(setting);
    const conversions = steps.flatMap(({ key, label, reached }, index) => {
      const before = steps[index - 1];
      return before
        ? share(`conversion_${key}`, `${before.label} to ${label}`, reached, before.reached)
        : [];
    });

    const counts = steps.map(({ key, label, reached }) => count(`reached_${key}`, label, reached));
    return { families: [members], measures: [...counts, ...conversions] };
  },
};

export const sourcePerformance: Metric = {
  label: 'Source performance',
  definition:
    'The applications received in the period, by the source that they came from, and the shares of them that have reached an interview and been hired.',
  ...OF_APPLICATIONS,
  by: 'SOURCE',
  read: facts('applied'),

  define(setting) {
    const { steps, family: members } = funnelOf(setting);
    const interviews = steps.filter(({ key }) => key === 'interview');

    return {
      families: [members],
      measures: [
        count('applications', 'Applications', applied),
        ...interviews.map(({ reached }) =>
          share('interview_rate', 'Reached an interview', reached, applied),
        ),
        count('hires', 'Hires', hired),
        share('hire_rate', 'Share hired', hired, applied),
      ],
    };
  },
};
