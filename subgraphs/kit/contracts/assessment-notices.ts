import type { KindDefinition } from './notice-definition.ts';

/** They never say how a test went, since they are mailed and each read of a result is audited. */
const ABOUT_AN_ASSESSMENT: Omit<KindDefinition, 'label' | 'words'> = {
  needs: 'assessment.read_results',
  link: ({ applicationId }) => `/applications/${applicationId}/assessments`,
};

export const ASSESSMENT_NOTICES = {
  assessment_submitted: {
    ...ABOUT_AN_ASSESSMENT,
    label: 'An assessment waits to be graded',
    isMailedByDefault: true,
    words: ({ candidate, job }) => `${candidate} submitted an assessment for ${job}`,
  },

  assessment_graded: {
    ...ABOUT_AN_ASSESSMENT,
    label: 'An assessment gets its result',
    words: ({ candidate, job }) => `The assessment of ${candidate} for ${job} has a result`,
  },

  assessment_expired: {
    ...ABOUT_AN_ASSESSMENT,
    label: 'A candidate misses the deadline of an assessment',
    words: ({ candidate, job }) => `The assessment of ${candidate} for ${job} has expired`,
  },
} satisfies Record<string, KindDefinition>;
