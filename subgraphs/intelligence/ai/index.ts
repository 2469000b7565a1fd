import { capabilitiesFeature } from './capabilities/index.ts';
import { providersFeature } from './providers/index.ts';
import { runsFeature } from './runs/index.ts';
import { suggestionsFeature } from './suggestions/index.ts';

export const aiFeatures = [providersFeature, capabilitiesFeature, runsFeature, suggestionsFeature];
