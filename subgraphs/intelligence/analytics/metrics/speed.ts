// How long things take.
import { facts, openJobs } from '../counting/read-counts.ts';
import {
  count,
  family,
  mean,
  median,
  type Metric,
  ninetieth,
  OF_APPLICATIONS,
  OF_JOBS,
  ofKind,
} from './measures.ts';

const hired = ofKind('hired');
const open = ofKind('open');

export const timeToHire: Metric = {
  label: 'Time to hire',
  definition:
    'Days from applying to being hired, each rounded to a whole day, for those hired in the period. Someone who was reopened and hired again counts once, on the later day.',
  ...OF_APPLICATIONS,
  dimensions: [...OF_APPLICATIONS.dimensions, 'DURATION'],
  read: facts('hired'),

  define: () => ({
    families: [family(hired)],
    measures: [
      median('median', 'Median', hired),
      ninetieth('p90', '90th percentile', hired),
      mean('mean', 'Mean', hired),
      count('hires', 'Hires', hired),
    ],
  }),
};

export const timeInStage: Metric = {
  label: 'Time in stage',
  definition:
    'Days that an application spent in a stage, rounded to a whole day, for those that left it or ended there in the period. Repeated stays are added up; skipped stages, and the time before a reopening, do not count.',
  ...OF_APPLICATIONS,
  dimensions: [...OF_APPLICATIONS.dimensions, 'DURATION'],
  read: facts('stayed'),

  define({ stages, tallies }) {
    const stays = stages
      .filter(
        ({ key, isActive, isTerminal }) =>
          !isTerminal && (isActive || tallies.some((tally) => tally.key === key)),
      )
      .map(({ key, label }) => ({ key, label, stayed: ofKind('stayed', key) }));

    return {
      families: stays.map(({ stayed }) => family(stayed)),
      measures: [
        ...stays.map(({ key, label, stayed }) => median(`median_${key}`, label, stayed)),
        ...stays.map(({ key, label, stayed }) =>
          ninetieth(`p90_${key}`, `${label}, 90th percentile`, stayed),
        ),
      ],
    };
  },
};

export const requisitionAgeing: Metric = {
  label: 'Age of open jobs',
  definition:
    'The jobs that were open at the end of the period, by the days since they were first opened. Jobs on hold are left out. Only jobs that you can open are counted, so no figure is hidden.',
  ...OF_JOBS,
  permissions: ['analytics.read', 'job.read'],
  by: 'AGE',
  isSnapshot: true,
  isLive: true,
  read: openJobs,

  define: () => ({
    families: [{ members: [open], floor: 1 }],
    measures: [count('open_jobs', 'Open jobs', open), median('median_age', 'Median age', open)],
  }),
};
