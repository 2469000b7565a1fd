import type { Subgraph } from '../kit/index.ts';
import { aiFeatures } from './ai/index.ts';
import { analyticsFeature } from './analytics/index.ts';
import { assistantFeature } from './assistant/index.ts';
import { configurationsFeature } from './configurations/index.ts';
import { cvTextFeature } from './cv-text/index.ts';
import { draftingFeature } from './drafting/index.ts';
import { dryRunsFeature } from './dry-runs/index.ts';
import { erasureFeature } from './erasure/index.ts';
import { fairnessFeature } from './fairness/index.ts';
import { rematchFeature } from './rematch/index.ts';
import { reportsFeature } from './reports/index.ts';
import { scoresFeature } from './scores/index.ts';
import { vocabularyFeature } from './vocabulary/index.ts';

export const intelligence: Subgraph = {
  name: 'intelligence',
  features: [
    // The first configuration is evaluated at start-up, with the vocabulary.
    vocabularyFeature,
    configurationsFeature,
    draftingFeature,
    scoresFeature,
    cvTextFeature,
    assistantFeature,
    dryRunsFeature,
    rematchFeature,
    fairnessFeature,
    ...aiFeatures,
    analyticsFeature,
    reportsFeature,
    erasureFeature,
  ],
};
