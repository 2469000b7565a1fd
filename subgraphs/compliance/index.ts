import type { Subgraph } from '../kit/index.ts';
import { asyncJobsFeature } from './async-jobs/index.ts';
import { auditExportsFeature } from './audit-exports/index.ts';
import { auditFeature } from './audit/index.ts';
import { chainFeature } from './chain/index.ts';
import { legalHoldsFeature } from './erasure/holds/index.ts';
import { erasureFeature } from './erasure/index.ts';
import { erasureLedgerFeature } from './erasure/ledger/index.ts';
import { subjectAccessFeature } from './erasure/packages/index.ts';
import { healthFeature } from './health/index.ts';
import { redactionFeature } from './redaction/index.ts';
import { arrivalRetentionFeature } from './retention/arrivals/index.ts';
import { retentionFeature } from './retention/index.ts';
import { webhooksFeature } from './webhooks/index.ts';

export const compliance: Subgraph = {
  name: 'compliance',
  features: [
    auditFeature,
    chainFeature,
    auditExportsFeature,
    redactionFeature,
    erasureFeature,
    erasureLedgerFeature,
    legalHoldsFeature,
    subjectAccessFeature,
    retentionFeature,
    arrivalRetentionFeature,
    asyncJobsFeature,
    healthFeature,
    webhooksFeature,
  ],
};
