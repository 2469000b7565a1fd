import type { Subgraph } from '../kit/index.ts';
import { applicationsFeature } from './applications/index.ts';
import { entriesFeature } from './candidates/entries/index.ts';
import { candidatesFeature } from './candidates/index.ts';
import { channelsFeature } from './channels/index.ts';
import { referralsFeature } from './channels/referrals/index.ts';
import { consentsFeature } from './consents/index.ts';
import { consentRenewalFeature } from './consents/renewal/index.ts';
import { documentsFeature } from './documents/index.ts';
import { duplicateConfigurationFeature } from './duplicates/configuration/index.ts';
import { mergesFeature } from './duplicates/merges/index.ts';
import { pairsFeature } from './duplicates/pairs/index.ts';
import { erasureFeature } from './erasure/index.ts';
import { exportsFeature } from './exports/index.ts';
import { importsFeature } from './imports/index.ts';
import { inboxFeature } from './intake/inbox/index.ts';
import { intakeFeature } from './intake/index.ts';
import { resolutionFeature } from './intake/resolution/index.ts';
import { messagesFeature } from './messages/index.ts';
import { suppressionsFeature } from './messages/suppressions/index.ts';
import { messageTemplatesFeature } from './messages/templates/index.ts';
import { notesFeature } from './notes/index.ts';
import { pipelineFeature } from './pipeline/index.ts';
import { poolsFeature } from './pools/index.ts';
import { searchFeature } from './search/index.ts';
import { segmentsFeature } from './search/segments/index.ts';
import { applicationFormFeature } from './submissions/form/index.ts';
import { submissionsFeature } from './submissions/index.ts';
import { timelineFeature } from './timeline/index.ts';

export const talent: Subgraph = {
  name: 'talent',
  features: [
    intakeFeature,
    resolutionFeature,
    inboxFeature,
    applicationFormFeature,
    submissionsFeature,
    channelsFeature,
    referralsFeature,
    documentsFeature,
    candidatesFeature,
    messagesFeature,
    messageTemplatesFeature,
    suppressionsFeature,
    entriesFeature,
    consentsFeature,
    consentRenewalFeature,
    notesFeature,
    searchFeature,
    segmentsFeature,
    poolsFeature,
    importsFeature,
    exportsFeature,
    timelineFeature,
    pairsFeature,
    mergesFeature,
    duplicateConfigurationFeature,
    applicationsFeature,
    pipelineFeature,
    erasureFeature,
  ],
};
