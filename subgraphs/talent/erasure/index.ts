import { answerFor, type Feature } from '../../kit/index.ts';
import { rememberErasedDeliveries } from './deliveries.ts';
import { findUnfiled } from './find-arrivals.ts';
import { findSubject } from './find-subject.ts';
import { holdings } from './holdings.ts';

export const erasureFeature: Feature = {
  procedures: [
    findSubject,
    findUnfiled,
    rememberErasedDeliveries,
    ...answerFor('talent', holdings),
  ],
};
