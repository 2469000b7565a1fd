import type { Subgraph } from '../kit/index.ts';
import { approvalsFeature } from './approvals/index.ts';
import { assessmentsFeature } from './assessments/index.ts';
import { assignmentsFeature } from './assignments/index.ts';
import { calendarsFeature } from './calendars/index.ts';
import { erasureFeature } from './erasure/index.ts';
import { interviewsFeature } from './interviews/index.ts';
import { jobsFeature } from './jobs/index.ts';
import { offersFeature } from './offers/index.ts';
import { platformsFeature } from './platforms/index.ts';
import { publicationsFeature } from './publications/index.ts';
import { scorecardsFeature } from './scorecards/index.ts';
import { worklistFeature } from './worklist/index.ts';

export const hiring: Subgraph = {
  name: 'hiring',
  features: [
    jobsFeature,
    approvalsFeature,
    assignmentsFeature,
    offersFeature,
    platformsFeature,
    publicationsFeature,
    interviewsFeature,
    scorecardsFeature,
    calendarsFeature,
    assessmentsFeature,
    worklistFeature,
    erasureFeature,
  ],
};
