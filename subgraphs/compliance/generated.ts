import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { Reference, SharedJob, SharedApplication, AsyncJobRow, Payload, Context } from '../kit/index.ts';
import type { AuditExportRow } from './audit-exports/entities.ts';
import type { AuditEventRow } from './audit/narrate.ts';
import type { AuditLogRow } from './audit/search-log.ts';
import type { AuditPhraseRow } from './audit/wording/phrases.ts';
import type { DataSubjectRow, ErasureRow } from './erasure/entities.ts';
import type { LegalHoldRow } from './erasure/holds/entities.ts';
import type { SubjectAccessPackageRow } from './erasure/packages/entities.ts';
import type { ArrivalPurgeRow } from './retention/arrivals/entities.ts';
import type { DueArrivalRow, ArrivalProposalRow } from './retention/arrivals/propose.ts';
import type { RetentionRuleRow } from './retention/entities.ts';
import type { RetentionProposalRow } from './retention/propose.ts';
import type { WebhookEndpointRow, WebhookDeliveryRow, WebhookAttemptRow } from './webhooks/entities.ts';
export type Maybe<T> = T | null | undefined;
export type InputMaybe<T> = T | null | undefined;
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
export type RequireFields<T, K extends keyof T> = Omit<T, K> & { [P in K]-?: NonNullable<T[P]> };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  DateTime: { input: Date; output: Date; }
  LocalDate: { input: string; output: string; }
  UUID: { input: string; output: string; }
};

export type Application = {
  id: Scalars['ID']['output'];
};

export type ArrivalProposal = {
  arrivals: Array<DueArrival>;
  count: Scalars['Int']['output'];
};

export type ArrivalPurge = {
  asyncJob?: Maybe<AsyncJob>;
  completedAt?: Maybe<Scalars['DateTime']['output']>;
  erasedCount?: Maybe<Scalars['Int']['output']>;
  id: Scalars['ID']['output'];
  receipt: Array<ErasureReceiptLine>;
  requestedAt: Scalars['DateTime']['output'];
  requestedBy: User;
};

export type ArrivalPurgeStartInput = {
  intakeIds: Array<Scalars['ID']['input']>;
};

export type ArrivalPurgeStartPayload = {
  arrivalPurge?: Maybe<ArrivalPurge>;
  asyncJob?: Maybe<AsyncJob>;
  userErrors: Array<UserError>;
};

export type ArrivalStanding =
  | 'DISCARDED'
  | 'QUARANTINED'
  | 'UNCONFIRMED'
  | 'WAITING';

export type AsyncJob = {
  attempts: Scalars['Int']['output'];
  error?: Maybe<AsyncJobError>;
  finishedAt?: Maybe<Scalars['DateTime']['output']>;
  id: Scalars['ID']['output'];
  isFinished: Scalars['Boolean']['output'];
  kind: Scalars['String']['output'];
  label: Scalars['String']['output'];
  maxAttempts: Scalars['Int']['output'];
  progress?: Maybe<AsyncJobProgress>;
  referenceCode?: Maybe<Scalars['String']['output']>;
  resultUrl?: Maybe<Scalars['String']['output']>;
  runAt: Scalars['DateTime']['output'];
  startedAt?: Maybe<Scalars['DateTime']['output']>;
  status: AsyncJobStatus;
  submittedAt: Scalars['DateTime']['output'];
  submittedBy?: Maybe<User>;
  viewerCanCancel: Scalars['Boolean']['output'];
  viewerCanRetry: Scalars['Boolean']['output'];
};

export type AsyncJobCancelInput = {
  asyncJobId: Scalars['ID']['input'];
};

export type AsyncJobConnection = {
  nodes: Array<AsyncJob>;
  pageInfo: PageInfo;
};

export type AsyncJobError = {
  code: Scalars['String']['output'];
  message: Scalars['String']['output'];
  type: Scalars['String']['output'];
};

export type AsyncJobFilter = {
  kind?: InputMaybe<Scalars['String']['input']>;
  status?: InputMaybe<Array<AsyncJobStatus>>;
  submittedById?: InputMaybe<Scalars['ID']['input']>;
};

export type AsyncJobPayload = {
  asyncJob?: Maybe<AsyncJob>;
  userErrors: Array<UserError>;
};

export type AsyncJobProgress = {
  done: Scalars['Int']['output'];
  percent: Scalars['Float']['output'];
  total: Scalars['Int']['output'];
};

export type AsyncJobRetryInput = {
  asyncJobId: Scalars['ID']['input'];
};

export type AsyncJobStatus =
  | 'CANCELLED'
  | 'DEAD_LETTER'
  | 'FAILED'
  | 'PARTIAL'
  | 'QUEUED'
  | 'RUNNING'
  | 'SUCCEEDED';

export type AuditAction = {
  action: Scalars['String']['output'];
  entityLabel?: Maybe<Scalars['String']['output']>;
  entityType?: Maybe<Scalars['String']['output']>;
  label: Scalars['String']['output'];
};

export type AuditChange = {
  from?: Maybe<Scalars['String']['output']>;
  isConcealed: Scalars['Boolean']['output'];
  label: Scalars['String']['output'];
  to?: Maybe<Scalars['String']['output']>;
};

export type AuditDetail = {
  ip?: Maybe<Scalars['String']['output']>;
  reason?: Maybe<Scalars['String']['output']>;
  userAgent?: Maybe<Scalars['String']['output']>;
};

export type AuditEvent = {
  action: Scalars['String']['output'];
  actorKind: Scalars['String']['output'];
  actorUser?: Maybe<User>;
  changes: Array<AuditChange>;
  denialReason?: Maybe<Scalars['String']['output']>;
  detail?: Maybe<AuditDetail>;
  entityId?: Maybe<Scalars['ID']['output']>;
  entityType?: Maybe<Scalars['String']['output']>;
  groupId: Scalars['ID']['output'];
  id: Scalars['ID']['output'];
  isHighRisk: Scalars['Boolean']['output'];
  occurredAt: Scalars['DateTime']['output'];
  onBehalfOfUser?: Maybe<User>;
  operationLabel?: Maybe<Scalars['String']['output']>;
  otherEventCount: Scalars['Int']['output'];
  outcome: AuditOutcome;
  parentRequestId?: Maybe<Scalars['ID']['output']>;
  phrases: Array<AuditPhrase>;
  requestId?: Maybe<Scalars['ID']['output']>;
  sentence: Scalars['String']['output'];
  sourceService: Scalars['String']['output'];
};

export type AuditEventFilter = {
  action?: InputMaybe<Scalars['String']['input']>;
  actorUserId?: InputMaybe<Scalars['ID']['input']>;
  candidateId?: InputMaybe<Scalars['ID']['input']>;
  entityId?: InputMaybe<Scalars['ID']['input']>;
  entityType?: InputMaybe<Scalars['String']['input']>;
  groupId?: InputMaybe<Scalars['ID']['input']>;
  isHighRisk?: InputMaybe<Scalars['Boolean']['input']>;
  isUnattributed?: InputMaybe<Scalars['Boolean']['input']>;
  occurredFrom?: InputMaybe<Scalars['DateTime']['input']>;
  occurredTo?: InputMaybe<Scalars['DateTime']['input']>;
  outcome?: InputMaybe<AuditOutcome>;
  referenceCode?: InputMaybe<Scalars['String']['input']>;
  requestId?: InputMaybe<Scalars['ID']['input']>;
};

export type AuditExport = {
  asyncJob?: Maybe<AsyncJob>;
  createdAt: Scalars['DateTime']['output'];
  eventCount?: Maybe<Scalars['Int']['output']>;
  id: Scalars['ID']['output'];
  occurredFrom: Scalars['DateTime']['output'];
  occurredTo: Scalars['DateTime']['output'];
  requestedBy: User;
};

export type AuditExportCreateInput = {
  occurredFrom: Scalars['DateTime']['input'];
  occurredTo: Scalars['DateTime']['input'];
};

export type AuditExportCreatePayload = {
  asyncJob?: Maybe<AsyncJob>;
  auditExport?: Maybe<AuditExport>;
  userErrors: Array<UserError>;
};

export type AuditExportDownloadInput = {
  auditExportId: Scalars['ID']['input'];
};

export type AuditExportDownloadPayload = {
  url?: Maybe<Scalars['String']['output']>;
  userErrors: Array<UserError>;
};

export type AuditIntegrity = {
  lastCheckpointAt?: Maybe<Scalars['DateTime']['output']>;
  lastVerification?: Maybe<AuditVerification>;
  periodVerifications: Array<AuditVerification>;
  publicKey: Scalars['String']['output'];
  sealedCount: Scalars['Int']['output'];
  unsealedCount: Scalars['Int']['output'];
};

export type AuditLog = {
  nodes: Array<AuditEvent>;
  pageInfo: PageInfo;
};

export type AuditLogRedactInput = {
  candidateId?: InputMaybe<Scalars['ID']['input']>;
  eventIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  reason: Scalars['String']['input'];
  referenceCode?: InputMaybe<Scalars['String']['input']>;
};

export type AuditLogVerifyInput = {
  occurredFrom?: InputMaybe<Scalars['DateTime']['input']>;
  occurredTo?: InputMaybe<Scalars['DateTime']['input']>;
  reason?: InputMaybe<Scalars['String']['input']>;
};

export type AuditOutcome =
  | 'DENIED'
  | 'SUCCEEDED';

export type AuditPhrase = {
  application?: Maybe<Application>;
  candidate?: Maybe<Candidate>;
  job?: Maybe<Job>;
  kind: AuditPhraseKind;
  text: Scalars['String']['output'];
};

export type AuditPhraseKind =
  | 'NAME'
  | 'REFERENCE'
  | 'TEXT';

export type AuditProblem = {
  eventId?: Maybe<Scalars['ID']['output']>;
  kind: Scalars['String']['output'];
  message: Scalars['String']['output'];
  position?: Maybe<Scalars['Int']['output']>;
};

export type AuditVerification = {
  checkpointCount: Scalars['Int']['output'];
  createdAt: Scalars['DateTime']['output'];
  eventCount: Scalars['Int']['output'];
  id: Scalars['ID']['output'];
  occurredFrom?: Maybe<Scalars['DateTime']['output']>;
  occurredTo?: Maybe<Scalars['DateTime']['output']>;
  problem?: Maybe<AuditProblem>;
};

export type AuditWorkPayload = {
  asyncJob?: Maybe<AsyncJob>;
  userErrors: Array<UserError>;
};

export type Candidate = {
  id: Scalars['ID']['output'];
};

export type CandidateEraseInput = {
  candidateId: Scalars['ID']['input'];
  confirmReferenceCode: Scalars['String']['input'];
};

export type Capacity =
  | 'HIRING_MANAGER'
  | 'INTERVIEWER'
  | 'RECRUITER';

export type DataSubject = {
  consentAskedAt?: Maybe<Scalars['DateTime']['output']>;
  displayName: Scalars['String']['output'];
  dueAt: Scalars['DateTime']['output'];
  erasedAt?: Maybe<Scalars['DateTime']['output']>;
  erasure?: Maybe<Erasure>;
  hasActiveApplication: Scalars['Boolean']['output'];
  id: Scalars['ID']['output'];
  lastActivityAt: Scalars['DateTime']['output'];
  legalHolds: Array<LegalHold>;
  packages: Array<SubjectAccessPackage>;
  referenceCode: Scalars['String']['output'];
};

export type Department = {
  id: Scalars['ID']['output'];
};

export type DueArrival = {
  displayName: Scalars['String']['output'];
  dueAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  lastActivityAt: Scalars['DateTime']['output'];
  source: ReferenceValue;
  standing: ArrivalStanding;
};

export type Erasure = {
  asyncJob?: Maybe<AsyncJob>;
  basis: ErasureBasis;
  completedAt?: Maybe<Scalars['DateTime']['output']>;
  id: Scalars['ID']['output'];
  receipt: Array<ErasureReceiptLine>;
  requestedAt: Scalars['DateTime']['output'];
  requestedBy: User;
  subject: DataSubject;
};

export type ErasureBasis =
  | 'REQUEST'
  | 'RETENTION';

export type ErasureConnection = {
  nodes: Array<Erasure>;
  pageInfo: PageInfo;
};

export type ErasurePayload = {
  asyncJob?: Maybe<AsyncJob>;
  erasure?: Maybe<Erasure>;
  userErrors: Array<UserError>;
};

export type ErasureReceiptLine = {
  count: Scalars['Int']['output'];
  subgraph: Scalars['String']['output'];
  title: Scalars['String']['output'];
};

export type HealthCheck = {
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  status: HealthStatus;
  summary: Scalars['String']['output'];
};

export type HealthStatus =
  | 'FAILING'
  | 'OK'
  | 'WARNING';

export type Job = {
  id: Scalars['ID']['output'];
};

export type LegalHold = {
  id: Scalars['ID']['output'];
  placedAt: Scalars['DateTime']['output'];
  placedBy: User;
  reason: Scalars['String']['output'];
  releasedAt?: Maybe<Scalars['DateTime']['output']>;
  subject: DataSubject;
};

export type LegalHoldPayload = {
  legalHold?: Maybe<LegalHold>;
  userErrors: Array<UserError>;
};

export type LegalHoldPlaceInput = {
  candidateId: Scalars['ID']['input'];
  reason: Scalars['String']['input'];
};

export type LegalHoldReleaseInput = {
  legalHoldId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};

export type Location = {
  id: Scalars['ID']['output'];
};

export type Money = {
  amount: Scalars['String']['output'];
  currencyCode: Scalars['String']['output'];
};

export type MoneyInput = {
  amount: Scalars['String']['input'];
  currencyCode: Scalars['String']['input'];
};

export type Mutation = {
  arrivalPurgeStart: ArrivalPurgeStartPayload;
  asyncJobCancel: AsyncJobPayload;
  asyncJobRetry: AsyncJobPayload;
  auditExportCreate: AuditExportCreatePayload;
  auditExportDownload: AuditExportDownloadPayload;
  auditLogRedact: AuditWorkPayload;
  auditLogVerify: AuditWorkPayload;
  candidateErase: ErasurePayload;
  legalHoldPlace: LegalHoldPayload;
  legalHoldRelease: LegalHoldPayload;
  retentionPurge: RetentionPurgePayload;
  retentionRuleCreate: RetentionRulePayload;
  retentionRuleDelete: RetentionRuleDeletePayload;
  retentionRuleUpdate: RetentionRulePayload;
  subjectAccessPackageCreate: SubjectAccessPackagePayload;
  subjectAccessPackageDownload: SubjectAccessPackageDownloadPayload;
  webhookDeliveryResend: WebhookDeliveryPayload;
  webhookEndpointCreate: WebhookSecretPayload;
  webhookEndpointDelete: WebhookEndpointDeletePayload;
  webhookEndpointPause: WebhookEndpointPayload;
  webhookEndpointRotateSecret: WebhookSecretPayload;
  webhookEndpointTest: WebhookDeliveryPayload;
  webhookEndpointUpdate: WebhookEndpointPayload;
};


export type MutationArrivalPurgeStartArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ArrivalPurgeStartInput;
};


export type MutationAsyncJobCancelArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AsyncJobCancelInput;
};


export type MutationAsyncJobRetryArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AsyncJobRetryInput;
};


export type MutationAuditExportCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AuditExportCreateInput;
};


export type MutationAuditExportDownloadArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AuditExportDownloadInput;
};


export type MutationAuditLogRedactArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AuditLogRedactInput;
};


export type MutationAuditLogVerifyArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AuditLogVerifyInput;
};


export type MutationCandidateEraseArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CandidateEraseInput;
};


export type MutationLegalHoldPlaceArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: LegalHoldPlaceInput;
};


export type MutationLegalHoldReleaseArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: LegalHoldReleaseInput;
};


export type MutationRetentionPurgeArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: RetentionPurgeInput;
};


export type MutationRetentionRuleCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: RetentionRuleCreateInput;
};


export type MutationRetentionRuleDeleteArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: RetentionRuleDeleteInput;
};


export type MutationRetentionRuleUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: RetentionRuleUpdateInput;
};


export type MutationSubjectAccessPackageCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: SubjectAccessPackageCreateInput;
};


export type MutationSubjectAccessPackageDownloadArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: SubjectAccessPackageDownloadInput;
};


export type MutationWebhookDeliveryResendArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: WebhookDeliveryResendInput;
};


export type MutationWebhookEndpointCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: WebhookEndpointCreateInput;
};


export type MutationWebhookEndpointDeleteArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: WebhookEndpointDeleteInput;
};


export type MutationWebhookEndpointPauseArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: WebhookEndpointPauseInput;
};


export type MutationWebhookEndpointRotateSecretArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: WebhookEndpointRotateSecretInput;
};


export type MutationWebhookEndpointTestArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: WebhookEndpointTestInput;
};


export type MutationWebhookEndpointUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: WebhookEndpointUpdateInput;
};

export type PageInfo = {
  endCursor?: Maybe<Scalars['String']['output']>;
  hasNextPage: Scalars['Boolean']['output'];
};

export type Query = {
  arrivalProposal: ArrivalProposal;
  asyncJob?: Maybe<AsyncJob>;
  asyncJobs: AsyncJobConnection;
  auditActions: Array<AuditAction>;
  auditChain: Array<AuditEvent>;
  auditEvent?: Maybe<AuditEvent>;
  auditEvents: AuditLog;
  auditIntegrity: AuditIntegrity;
  dataSubject?: Maybe<DataSubject>;
  erasure?: Maybe<Erasure>;
  erasures: ErasureConnection;
  legalHolds: Array<LegalHold>;
  recentArrivalPurges: Array<ArrivalPurge>;
  recentAuditExports: Array<AuditExport>;
  retentionPreview: Scalars['Int']['output'];
  retentionProposal: RetentionProposal;
  retentionRules: Array<RetentionRule>;
  systemHealth: Array<HealthCheck>;
  webhookDeliveries: WebhookDeliveryConnection;
  webhookEndpoints: Array<WebhookEndpoint>;
  webhookEventTypes: Array<WebhookEventType>;
};


export type QueryAsyncJobArgs = {
  id: Scalars['ID']['input'];
};


export type QueryAsyncJobsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<AsyncJobFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryAuditChainArgs = {
  eventId: Scalars['ID']['input'];
};


export type QueryAuditEventArgs = {
  id: Scalars['ID']['input'];
};


export type QueryAuditEventsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<AuditEventFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  grouped?: InputMaybe<Scalars['Boolean']['input']>;
};


export type QueryDataSubjectArgs = {
  lookup: Scalars['String']['input'];
};


export type QueryErasureArgs = {
  id: Scalars['ID']['input'];
};


export type QueryErasuresArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryRetentionPreviewArgs = {
  covers: RetentionCover;
  jurisdictionKey?: InputMaybe<Scalars['String']['input']>;
  months: Scalars['Int']['input'];
};


export type QueryWebhookDeliveriesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<WebhookDeliveryFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
};

export type ReferenceValue = {
  id: Scalars['ID']['output'];
  isActive: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  orderIndex: Scalars['Int']['output'];
};

export type RequirementKind =
  | 'CERTIFICATION'
  | 'EDUCATION'
  | 'EXPERIENCE'
  | 'LANGUAGE'
  | 'OTHER'
  | 'SKILL';

export type RequirementOperator =
  | 'AT_LEAST'
  | 'HAS';

export type RequirementUnit =
  | 'LEVEL'
  | 'YEARS';

export type RetentionCover =
  | 'ARRIVALS'
  | 'CANDIDATES';

export type RetentionProposal = {
  count: Scalars['Int']['output'];
  subjects: Array<DataSubject>;
};

export type RetentionPurgeInput = {
  candidateIds: Array<Scalars['ID']['input']>;
};

export type RetentionPurgePayload = {
  erasures?: Maybe<Array<Erasure>>;
  userErrors: Array<UserError>;
};

export type RetentionRule = {
  covers: RetentionCover;
  dueCount: Scalars['Int']['output'];
  id: Scalars['ID']['output'];
  jurisdiction?: Maybe<ReferenceValue>;
  months: Scalars['Int']['output'];
  version: Scalars['Int']['output'];
};

export type RetentionRuleCreateInput = {
  covers: RetentionCover;
  jurisdictionKey: Scalars['String']['input'];
  months: Scalars['Int']['input'];
};

export type RetentionRuleDeleteInput = {
  retentionRuleId: Scalars['ID']['input'];
};

export type RetentionRuleDeletePayload = {
  userErrors: Array<UserError>;
};

export type RetentionRulePayload = {
  retentionRule?: Maybe<RetentionRule>;
  userErrors: Array<UserError>;
};

export type RetentionRuleUpdateInput = {
  expectedVersion: Scalars['Int']['input'];
  months: Scalars['Int']['input'];
  retentionRuleId: Scalars['ID']['input'];
};

export type ScopeType =
  | 'BUSINESS_UNIT'
  | 'DEPARTMENT'
  | 'GLOBAL'
  | 'JOB'
  | 'JOB_APPLICATION'
  | 'LOCATION'
  | 'TALENT_POOL';

export type SubjectAccessPackage = {
  asyncJob?: Maybe<AsyncJob>;
  completedAt?: Maybe<Scalars['DateTime']['output']>;
  createdAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  requestedBy: User;
};

export type SubjectAccessPackageCreateInput = {
  candidateId: Scalars['ID']['input'];
};

export type SubjectAccessPackageDownloadInput = {
  subjectAccessPackageId: Scalars['ID']['input'];
};

export type SubjectAccessPackageDownloadPayload = {
  url?: Maybe<Scalars['String']['output']>;
  userErrors: Array<UserError>;
};

export type SubjectAccessPackagePayload = {
  asyncJob?: Maybe<AsyncJob>;
  subjectAccessPackage?: Maybe<SubjectAccessPackage>;
  userErrors: Array<UserError>;
};

export type Subscription = {
  asyncJobUpdated?: Maybe<AsyncJob>;
  asyncJobsUpdated?: Maybe<AsyncJobConnection>;
};


export type SubscriptionAsyncJobUpdatedArgs = {
  id: Scalars['ID']['input'];
};


export type SubscriptionAsyncJobsUpdatedArgs = {
  filter?: InputMaybe<AsyncJobFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
};

export type User = {
  id: Scalars['ID']['output'];
};

export type UserError = {
  code: Scalars['String']['output'];
  message: Scalars['String']['output'];
  path?: Maybe<Scalars['String']['output']>;
};

export type WebhookAttempt = {
  createdAt: Scalars['DateTime']['output'];
  durationMs: Scalars['Int']['output'];
  error?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
};

export type WebhookDelivery = {
  attempts: Array<WebhookAttempt>;
  body: Scalars['String']['output'];
  createdAt: Scalars['DateTime']['output'];
  endpoint: WebhookEndpoint;
  eventLabel: Scalars['String']['output'];
  eventType: Scalars['String']['output'];
  id: Scalars['ID']['output'];
  isHeld: Scalars['Boolean']['output'];
  nextAttemptAt?: Maybe<Scalars['DateTime']['output']>;
  status: WebhookDeliveryStatus;
};

export type WebhookDeliveryConnection = {
  nodes: Array<WebhookDelivery>;
  pageInfo: PageInfo;
};

export type WebhookDeliveryFilter = {
  endpointId?: InputMaybe<Scalars['UUID']['input']>;
  status?: InputMaybe<WebhookDeliveryStatus>;
};

export type WebhookDeliveryPayload = {
  userErrors: Array<UserError>;
  webhookDeliveryId?: Maybe<Scalars['ID']['output']>;
};

export type WebhookDeliveryResendInput = {
  webhookDeliveryId: Scalars['ID']['input'];
};

export type WebhookDeliveryStatus =
  | 'DELIVERED'
  | 'FAILED'
  | 'PENDING';

export type WebhookEndpoint = {
  createdAt: Scalars['DateTime']['output'];
  eventTypes: Array<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  isPaused: Scalars['Boolean']['output'];
  label: Scalars['String']['output'];
  previousSecretExpiresAt?: Maybe<Scalars['DateTime']['output']>;
  url: Scalars['String']['output'];
  version: Scalars['Int']['output'];
};

export type WebhookEndpointCreateInput = {
  eventTypes: Array<Scalars['String']['input']>;
  isPaused?: Scalars['Boolean']['input'];
  label: Scalars['String']['input'];
  url: Scalars['String']['input'];
};

export type WebhookEndpointDeleteInput = {
  webhookEndpointId: Scalars['ID']['input'];
};

export type WebhookEndpointDeletePayload = {
  userErrors: Array<UserError>;
};

export type WebhookEndpointPauseInput = {
  isPaused: Scalars['Boolean']['input'];
  webhookEndpointId: Scalars['ID']['input'];
};

export type WebhookEndpointPayload = {
  userErrors: Array<UserError>;
  webhookEndpoint?: Maybe<WebhookEndpoint>;
};

export type WebhookEndpointRotateSecretInput = {
  webhookEndpointId: Scalars['ID']['input'];
};

export type WebhookEndpointTestInput = {
  webhookEndpointId: Scalars['ID']['input'];
};

export type WebhookEndpointUpdateInput = {
  eventTypes: Array<Scalars['String']['input']>;
  expectedVersion: Scalars['Int']['input'];
  label: Scalars['String']['input'];
  url: Scalars['String']['input'];
  webhookEndpointId: Scalars['ID']['input'];
};

export type WebhookEventType = {
  label: Scalars['String']['output'];
  name: Scalars['String']['output'];
};

export type WebhookSecretPayload = {
  secret?: Maybe<Scalars['String']['output']>;
  userErrors: Array<UserError>;
  webhookEndpoint?: Maybe<WebhookEndpoint>;
};

export type WithIndex<TObject> = TObject & Record<string, any>;
export type ResolversObject<TObject> = WithIndex<TObject>;

export type ResolverTypeWrapper<T> = Promise<T> | T;


export type ResolverWithResolve<TResult, TParent, TContext, TArgs> = {
  resolve: ResolverFn<TResult, TParent, TContext, TArgs>;
};
export type Resolver<TResult, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = ResolverFn<TResult, TParent, TContext, TArgs> | ResolverWithResolve<TResult, TParent, TContext, TArgs>;

export type ResolverFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => Promise<TResult> | TResult;

export type SubscriptionSubscribeFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => AsyncIterable<TResult> | Promise<AsyncIterable<TResult>>;

export type SubscriptionResolveFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;

export interface SubscriptionSubscriberObject<TResult, TKey extends string, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<{ [key in TKey]: TResult }, TParent, TContext, TArgs>;
  resolve?: SubscriptionResolveFn<TResult, { [key in TKey]: TResult }, TContext, TArgs>;
}

export interface SubscriptionResolverObject<TResult, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<any, TParent, TContext, TArgs>;
  resolve: SubscriptionResolveFn<TResult, any, TContext, TArgs>;
}

export type SubscriptionObject<TResult, TKey extends string, TParent, TContext, TArgs> =
  | SubscriptionSubscriberObject<TResult, TKey, TParent, TContext, TArgs>
  | SubscriptionResolverObject<TResult, TParent, TContext, TArgs>;

export type SubscriptionResolver<TResult, TKey extends string, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> =
  | ((...args: any[]) => SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>)
  | SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>;

export type TypeResolveFn<TTypes, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (
  parent: TParent,
  context: TContext,
  info: GraphQLResolveInfo
) => Maybe<TTypes> | Promise<Maybe<TTypes>>;

export type IsTypeOfResolverFn<T = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (obj: T, context: TContext, info: GraphQLResolveInfo) => boolean | Promise<boolean>;

export type NextResolverFn<T> = () => Promise<T>;

export type DirectiveResolverFn<TResult = Record<PropertyKey, never>, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = (
  next: NextResolverFn<TResult>,
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;





/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = ResolversObject<{
  Application: ResolverTypeWrapper<SharedApplication>;
  ArrivalProposal: ResolverTypeWrapper<ArrivalProposalRow>;
  ArrivalPurge: ResolverTypeWrapper<ArrivalPurgeRow>;
  ArrivalPurgeStartInput: ArrivalPurgeStartInput;
  ArrivalPurgeStartPayload: ResolverTypeWrapper<Payload>;
  ArrivalStanding: ArrivalStanding;
  AsyncJob: ResolverTypeWrapper<AsyncJobRow>;
  AsyncJobCancelInput: AsyncJobCancelInput;
  AsyncJobConnection: ResolverTypeWrapper<Omit<AsyncJobConnection, 'nodes'> & { nodes: Array<ResolversTypes['AsyncJob']> }>;
  AsyncJobError: ResolverTypeWrapper<AsyncJobError>;
  AsyncJobFilter: AsyncJobFilter;
  AsyncJobPayload: ResolverTypeWrapper<Payload>;
  AsyncJobProgress: ResolverTypeWrapper<AsyncJobProgress>;
  AsyncJobRetryInput: AsyncJobRetryInput;
  AsyncJobStatus: AsyncJobStatus;
  AuditAction: ResolverTypeWrapper<AuditAction>;
  AuditChange: ResolverTypeWrapper<AuditChange>;
  AuditDetail: ResolverTypeWrapper<AuditDetail>;
  AuditEvent: ResolverTypeWrapper<AuditEventRow>;
  AuditEventFilter: AuditEventFilter;
  AuditExport: ResolverTypeWrapper<AuditExportRow>;
  AuditExportCreateInput: AuditExportCreateInput;
  AuditExportCreatePayload: ResolverTypeWrapper<Payload>;
  AuditExportDownloadInput: AuditExportDownloadInput;
  AuditExportDownloadPayload: ResolverTypeWrapper<Payload>;
  AuditIntegrity: ResolverTypeWrapper<AuditIntegrity>;
  AuditLog: ResolverTypeWrapper<AuditLogRow>;
  AuditLogRedactInput: AuditLogRedactInput;
  AuditLogVerifyInput: AuditLogVerifyInput;
  AuditOutcome: AuditOutcome;
  AuditPhrase: ResolverTypeWrapper<AuditPhraseRow>;
  AuditPhraseKind: AuditPhraseKind;
  AuditProblem: ResolverTypeWrapper<AuditProblem>;
  AuditVerification: ResolverTypeWrapper<AuditVerification>;
  AuditWorkPayload: ResolverTypeWrapper<Payload>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
  Candidate: ResolverTypeWrapper<Reference>;
  CandidateEraseInput: CandidateEraseInput;
  Capacity: Capacity;
  DataSubject: ResolverTypeWrapper<DataSubjectRow>;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  Department: ResolverTypeWrapper<Reference>;
  DueArrival: ResolverTypeWrapper<DueArrivalRow>;
  Erasure: ResolverTypeWrapper<ErasureRow>;
  ErasureBasis: ErasureBasis;
  ErasureConnection: ResolverTypeWrapper<Omit<ErasureConnection, 'nodes'> & { nodes: Array<ResolversTypes['Erasure']> }>;
  ErasurePayload: ResolverTypeWrapper<Payload>;
  ErasureReceiptLine: ResolverTypeWrapper<ErasureReceiptLine>;
  Float: ResolverTypeWrapper<Scalars['Float']['output']>;
  HealthCheck: ResolverTypeWrapper<HealthCheck>;
  HealthStatus: HealthStatus;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  Job: ResolverTypeWrapper<SharedJob>;
  LegalHold: ResolverTypeWrapper<LegalHoldRow>;
  LegalHoldPayload: ResolverTypeWrapper<Payload>;
  LegalHoldPlaceInput: LegalHoldPlaceInput;
  LegalHoldReleaseInput: LegalHoldReleaseInput;
  LocalDate: ResolverTypeWrapper<Scalars['LocalDate']['output']>;
  Location: ResolverTypeWrapper<Reference>;
  Money: ResolverTypeWrapper<Money>;
  MoneyInput: MoneyInput;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  ReferenceValue: ResolverTypeWrapper<ReferenceValue>;
  RequirementKind: RequirementKind;
  RequirementOperator: RequirementOperator;
  RequirementUnit: RequirementUnit;
  RetentionCover: RetentionCover;
  RetentionProposal: ResolverTypeWrapper<RetentionProposalRow>;
  RetentionPurgeInput: RetentionPurgeInput;
  RetentionPurgePayload: ResolverTypeWrapper<Payload>;
  RetentionRule: ResolverTypeWrapper<RetentionRuleRow>;
  RetentionRuleCreateInput: RetentionRuleCreateInput;
  RetentionRuleDeleteInput: RetentionRuleDeleteInput;
  RetentionRuleDeletePayload: ResolverTypeWrapper<Payload>;
  RetentionRulePayload: ResolverTypeWrapper<Payload>;
  RetentionRuleUpdateInput: RetentionRuleUpdateInput;
  ScopeType: ScopeType;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  SubjectAccessPackage: ResolverTypeWrapper<SubjectAccessPackageRow>;
  SubjectAccessPackageCreateInput: SubjectAccessPackageCreateInput;
  SubjectAccessPackageDownloadInput: SubjectAccessPackageDownloadInput;
  SubjectAccessPackageDownloadPayload: ResolverTypeWrapper<Payload>;
  SubjectAccessPackagePayload: ResolverTypeWrapper<Payload>;
  Subscription: ResolverTypeWrapper<Record<PropertyKey, never>>;
  UUID: ResolverTypeWrapper<Scalars['UUID']['output']>;
  User: ResolverTypeWrapper<Reference>;
  UserError: ResolverTypeWrapper<UserError>;
  WebhookAttempt: ResolverTypeWrapper<WebhookAttemptRow>;
  WebhookDelivery: ResolverTypeWrapper<WebhookDeliveryRow>;
  WebhookDeliveryConnection: ResolverTypeWrapper<Omit<WebhookDeliveryConnection, 'nodes'> & { nodes: Array<ResolversTypes['WebhookDelivery']> }>;
  WebhookDeliveryFilter: WebhookDeliveryFilter;
  WebhookDeliveryPayload: ResolverTypeWrapper<Payload>;
  WebhookDeliveryResendInput: WebhookDeliveryResendInput;
  WebhookDeliveryStatus: WebhookDeliveryStatus;
  WebhookEndpoint: ResolverTypeWrapper<WebhookEndpointRow>;
  WebhookEndpointCreateInput: WebhookEndpointCreateInput;
  WebhookEndpointDeleteInput: WebhookEndpointDeleteInput;
  WebhookEndpointDeletePayload: ResolverTypeWrapper<Payload>;
  WebhookEndpointPauseInput: WebhookEndpointPauseInput;
  WebhookEndpointPayload: ResolverTypeWrapper<Payload>;
  WebhookEndpointRotateSecretInput: WebhookEndpointRotateSecretInput;
  WebhookEndpointTestInput: WebhookEndpointTestInput;
  WebhookEndpointUpdateInput: WebhookEndpointUpdateInput;
  WebhookEventType: ResolverTypeWrapper<WebhookEventType>;
  WebhookSecretPayload: ResolverTypeWrapper<Payload>;
}>;

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = ResolversObject<{
  Application: SharedApplication;
  ArrivalProposal: ArrivalProposalRow;
  ArrivalPurge: ArrivalPurgeRow;
  ArrivalPurgeStartInput: ArrivalPurgeStartInput;
  ArrivalPurgeStartPayload: Payload;
  AsyncJob: AsyncJobRow;
  AsyncJobCancelInput: AsyncJobCancelInput;
  AsyncJobConnection: Omit<AsyncJobConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['AsyncJob']> };
  AsyncJobError: AsyncJobError;
  AsyncJobFilter: AsyncJobFilter;
  AsyncJobPayload: Payload;
  AsyncJobProgress: AsyncJobProgress;
  AsyncJobRetryInput: AsyncJobRetryInput;
  AuditAction: AuditAction;
  AuditChange: AuditChange;
  AuditDetail: AuditDetail;
  AuditEvent: AuditEventRow;
  AuditEventFilter: AuditEventFilter;
  AuditExport: AuditExportRow;
  AuditExportCreateInput: AuditExportCreateInput;
  AuditExportCreatePayload: Payload;
  AuditExportDownloadInput: AuditExportDownloadInput;
  AuditExportDownloadPayload: Payload;
  AuditIntegrity: AuditIntegrity;
  AuditLog: AuditLogRow;
  AuditLogRedactInput: AuditLogRedactInput;
  AuditLogVerifyInput: AuditLogVerifyInput;
  AuditPhrase: AuditPhraseRow;
  AuditProblem: AuditProblem;
  AuditVerification: AuditVerification;
  AuditWorkPayload: Payload;
  Boolean: Scalars['Boolean']['output'];
  Candidate: Reference;
  CandidateEraseInput: CandidateEraseInput;
  DataSubject: DataSubjectRow;
  DateTime: Scalars['DateTime']['output'];
  Department: Reference;
  DueArrival: DueArrivalRow;
  Erasure: ErasureRow;
  ErasureConnection: Omit<ErasureConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Erasure']> };
  ErasurePayload: Payload;
  ErasureReceiptLine: ErasureReceiptLine;
  Float: Scalars['Float']['output'];
  HealthCheck: HealthCheck;
  ID: Scalars['ID']['output'];
  Int: Scalars['Int']['output'];
  Job: SharedJob;
  LegalHold: LegalHoldRow;
  LegalHoldPayload: Payload;
  LegalHoldPlaceInput: LegalHoldPlaceInput;
  LegalHoldReleaseInput: LegalHoldReleaseInput;
  LocalDate: Scalars['LocalDate']['output'];
  Location: Reference;
  Money: Money;
  MoneyInput: MoneyInput;
  Mutation: Record<PropertyKey, never>;
  PageInfo: PageInfo;
  Query: Record<PropertyKey, never>;
  ReferenceValue: ReferenceValue;
  RetentionProposal: RetentionProposalRow;
  RetentionPurgeInput: RetentionPurgeInput;
  RetentionPurgePayload: Payload;
  RetentionRule: RetentionRuleRow;
  RetentionRuleCreateInput: RetentionRuleCreateInput;
  RetentionRuleDeleteInput: RetentionRuleDeleteInput;
  RetentionRuleDeletePayload: Payload;
  RetentionRulePayload: Payload;
  RetentionRuleUpdateInput: RetentionRuleUpdateInput;
  String: Scalars['String']['output'];
  SubjectAccessPackage: SubjectAccessPackageRow;
  SubjectAccessPackageCreateInput: SubjectAccessPackageCreateInput;
  SubjectAccessPackageDownloadInput: SubjectAccessPackageDownloadInput;
  SubjectAccessPackageDownloadPayload: Payload;
  SubjectAccessPackagePayload: Payload;
  Subscription: Record<PropertyKey, never>;
  UUID: Scalars['UUID']['output'];
  User: Reference;
  UserError: UserError;
  WebhookAttempt: WebhookAttemptRow;
  WebhookDelivery: WebhookDeliveryRow;
  WebhookDeliveryConnection: Omit<WebhookDeliveryConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['WebhookDelivery']> };
  WebhookDeliveryFilter: WebhookDeliveryFilter;
  WebhookDeliveryPayload: Payload;
  WebhookDeliveryResendInput: WebhookDeliveryResendInput;
  WebhookEndpoint: WebhookEndpointRow;
  WebhookEndpointCreateInput: WebhookEndpointCreateInput;
  WebhookEndpointDeleteInput: WebhookEndpointDeleteInput;
  WebhookEndpointDeletePayload: Payload;
  WebhookEndpointPauseInput: WebhookEndpointPauseInput;
  WebhookEndpointPayload: Payload;
  WebhookEndpointRotateSecretInput: WebhookEndpointRotateSecretInput;
  WebhookEndpointTestInput: WebhookEndpointTestInput;
  WebhookEndpointUpdateInput: WebhookEndpointUpdateInput;
  WebhookEventType: WebhookEventType;
  WebhookSecretPayload: Payload;
}>;

export type ApplicationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Application'] = ResolversParentTypes['Application']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type ArrivalProposalResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ArrivalProposal'] = ResolversParentTypes['ArrivalProposal']> = ResolversObject<{
  arrivals?: Resolver<Array<ResolversTypes['DueArrival']>, ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type ArrivalPurgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ArrivalPurge'] = ResolversParentTypes['ArrivalPurge']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  completedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  erasedCount?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  receipt?: Resolver<Array<ResolversTypes['ErasureReceiptLine']>, ParentType, ContextType>;
  requestedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  requestedBy?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
}>;

export type ArrivalPurgeStartPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ArrivalPurgeStartPayload'] = ResolversParentTypes['ArrivalPurgeStartPayload']> = ResolversObject<{
  arrivalPurge?: Resolver<Maybe<ResolversTypes['ArrivalPurge']>, ParentType, ContextType>;
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AsyncJobResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AsyncJob'] = ResolversParentTypes['AsyncJob']> = ResolversObject<{
  attempts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  error?: Resolver<Maybe<ResolversTypes['AsyncJobError']>, ParentType, ContextType>;
  finishedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isFinished?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  maxAttempts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  progress?: Resolver<Maybe<ResolversTypes['AsyncJobProgress']>, ParentType, ContextType>;
  referenceCode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  resultUrl?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  runAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  startedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['AsyncJobStatus'], ParentType, ContextType>;
  submittedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  submittedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  viewerCanCancel?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  viewerCanRetry?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
}>;

export type AsyncJobConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AsyncJobConnection'] = ResolversParentTypes['AsyncJobConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type AsyncJobErrorResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AsyncJobError'] = ResolversParentTypes['AsyncJobError']> = ResolversObject<{
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  type?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type AsyncJobPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AsyncJobPayload'] = ResolversParentTypes['AsyncJobPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AsyncJobProgressResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AsyncJobProgress'] = ResolversParentTypes['AsyncJobProgress']> = ResolversObject<{
  done?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  percent?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type AuditActionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditAction'] = ResolversParentTypes['AuditAction']> = ResolversObject<{
  action?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  entityLabel?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  entityType?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type AuditChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditChange'] = ResolversParentTypes['AuditChange']> = ResolversObject<{
  from?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  isConcealed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  to?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type AuditDetailResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditDetail'] = ResolversParentTypes['AuditDetail']> = ResolversObject<{
  ip?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  userAgent?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type AuditEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditEvent'] = ResolversParentTypes['AuditEvent']> = ResolversObject<{
  action?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  actorKind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  actorUser?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  changes?: Resolver<Array<ResolversTypes['AuditChange']>, ParentType, ContextType>;
  denialReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  detail?: Resolver<Maybe<ResolversTypes['AuditDetail']>, ParentType, ContextType>;
  entityId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  entityType?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  groupId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isHighRisk?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  occurredAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  onBehalfOfUser?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  operationLabel?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  otherEventCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['AuditOutcome'], ParentType, ContextType>;
  parentRequestId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  phrases?: Resolver<Array<ResolversTypes['AuditPhrase']>, ParentType, ContextType>;
  requestId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  sentence?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  sourceService?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type AuditExportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditExport'] = ResolversParentTypes['AuditExport']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  eventCount?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  occurredFrom?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  occurredTo?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  requestedBy?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
}>;

export type AuditExportCreatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditExportCreatePayload'] = ResolversParentTypes['AuditExportCreatePayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  auditExport?: Resolver<Maybe<ResolversTypes['AuditExport']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AuditExportDownloadPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditExportDownloadPayload'] = ResolversParentTypes['AuditExportDownloadPayload']> = ResolversObject<{
  url?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AuditIntegrityResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditIntegrity'] = ResolversParentTypes['AuditIntegrity']> = ResolversObject<{
  lastCheckpointAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  lastVerification?: Resolver<Maybe<ResolversTypes['AuditVerification']>, ParentType, ContextType>;
  periodVerifications?: Resolver<Array<ResolversTypes['AuditVerification']>, ParentType, ContextType>;
  publicKey?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  sealedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  unsealedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type AuditLogResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditLog'] = ResolversParentTypes['AuditLog']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['AuditEvent']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type AuditPhraseResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditPhrase'] = ResolversParentTypes['AuditPhrase']> = ResolversObject<{
  application?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  candidate?: Resolver<Maybe<ResolversTypes['Candidate']>, ParentType, ContextType>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['AuditPhraseKind'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type AuditProblemResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditProblem'] = ResolversParentTypes['AuditProblem']> = ResolversObject<{
  eventId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  position?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
}>;

export type AuditVerificationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditVerification'] = ResolversParentTypes['AuditVerification']> = ResolversObject<{
  checkpointCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  eventCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  occurredFrom?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  occurredTo?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  problem?: Resolver<Maybe<ResolversTypes['AuditProblem']>, ParentType, ContextType>;
}>;

export type AuditWorkPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditWorkPayload'] = ResolversParentTypes['AuditWorkPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type CandidateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Candidate'] = ResolversParentTypes['Candidate']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type DataSubjectResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DataSubject'] = ResolversParentTypes['DataSubject']> = ResolversObject<{
  consentAskedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  displayName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  dueAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  erasedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  erasure?: Resolver<Maybe<ResolversTypes['Erasure']>, ParentType, ContextType>;
  hasActiveApplication?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lastActivityAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  legalHolds?: Resolver<Array<ResolversTypes['LegalHold']>, ParentType, ContextType>;
  packages?: Resolver<Array<ResolversTypes['SubjectAccessPackage']>, ParentType, ContextType>;
  referenceCode?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type DepartmentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Department'] = ResolversParentTypes['Department']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type DueArrivalResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DueArrival'] = ResolversParentTypes['DueArrival']> = ResolversObject<{
  displayName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  dueAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lastActivityAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  source?: Resolver<ResolversTypes['ReferenceValue'], ParentType, ContextType>;
  standing?: Resolver<ResolversTypes['ArrivalStanding'], ParentType, ContextType>;
}>;

export type ErasureResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Erasure'] = ResolversParentTypes['Erasure']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  basis?: Resolver<ResolversTypes['ErasureBasis'], ParentType, ContextType>;
  completedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  receipt?: Resolver<Array<ResolversTypes['ErasureReceiptLine']>, ParentType, ContextType>;
  requestedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  requestedBy?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['DataSubject'], ParentType, ContextType>;
}>;

export type ErasureConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ErasureConnection'] = ResolversParentTypes['ErasureConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['Erasure']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type ErasurePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ErasurePayload'] = ResolversParentTypes['ErasurePayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  erasure?: Resolver<Maybe<ResolversTypes['Erasure']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ErasureReceiptLineResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ErasureReceiptLine'] = ResolversParentTypes['ErasureReceiptLine']> = ResolversObject<{
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  subgraph?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type HealthCheckResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HealthCheck'] = ResolversParentTypes['HealthCheck']> = ResolversObject<{
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['HealthStatus'], ParentType, ContextType>;
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type JobResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Job'] = ResolversParentTypes['Job']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type LegalHoldResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LegalHold'] = ResolversParentTypes['LegalHold']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  placedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  placedBy?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  releasedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['DataSubject'], ParentType, ContextType>;
}>;

export type LegalHoldPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LegalHoldPayload'] = ResolversParentTypes['LegalHoldPayload']> = ResolversObject<{
  legalHold?: Resolver<Maybe<ResolversTypes['LegalHold']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export interface LocalDateScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['LocalDate'], any> {
  name: 'LocalDate';
}

export type LocationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Location'] = ResolversParentTypes['Location']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type MoneyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Money'] = ResolversParentTypes['Money']> = ResolversObject<{
  amount?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  currencyCode?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type MutationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = ResolversObject<{
  arrivalPurgeStart?: Resolver<ResolversTypes['ArrivalPurgeStartPayload'], ParentType, ContextType, RequireFields<MutationArrivalPurgeStartArgs, 'idempotencyKey' | 'input'>>;
  asyncJobCancel?: Resolver<ResolversTypes['AsyncJobPayload'], ParentType, ContextType, RequireFields<MutationAsyncJobCancelArgs, 'idempotencyKey' | 'input'>>;
  asyncJobRetry?: Resolver<ResolversTypes['AsyncJobPayload'], ParentType, ContextType, RequireFields<MutationAsyncJobRetryArgs, 'idempotencyKey' | 'input'>>;
  auditExportCreate?: Resolver<ResolversTypes['AuditExportCreatePayload'], ParentType, ContextType, RequireFields<MutationAuditExportCreateArgs, 'idempotencyKey' | 'input'>>;
  auditExportDownload?: Resolver<ResolversTypes['AuditExportDownloadPayload'], ParentType, ContextType, RequireFields<MutationAuditExportDownloadArgs, 'idempotencyKey' | 'input'>>;
  auditLogRedact?: Resolver<ResolversTypes['AuditWorkPayload'], ParentType, ContextType, RequireFields<MutationAuditLogRedactArgs, 'idempotencyKey' | 'input'>>;
  auditLogVerify?: Resolver<ResolversTypes['AuditWorkPayload'], ParentType, ContextType, RequireFields<MutationAuditLogVerifyArgs, 'idempotencyKey' | 'input'>>;
  candidateErase?: Resolver<ResolversTypes['ErasurePayload'], ParentType, ContextType, RequireFields<MutationCandidateEraseArgs, 'idempotencyKey' | 'input'>>;
  legalHoldPlace?: Resolver<ResolversTypes['LegalHoldPayload'], ParentType, ContextType, RequireFields<MutationLegalHoldPlaceArgs, 'idempotencyKey' | 'input'>>;
  legalHoldRelease?: Resolver<ResolversTypes['LegalHoldPayload'], ParentType, ContextType, RequireFields<MutationLegalHoldReleaseArgs, 'idempotencyKey' | 'input'>>;
  retentionPurge?: Resolver<ResolversTypes['RetentionPurgePayload'], ParentType, ContextType, RequireFields<MutationRetentionPurgeArgs, 'idempotencyKey' | 'input'>>;
  retentionRuleCreate?: Resolver<ResolversTypes['RetentionRulePayload'], ParentType, ContextType, RequireFields<MutationRetentionRuleCreateArgs, 'idempotencyKey' | 'input'>>;
  retentionRuleDelete?: Resolver<ResolversTypes['RetentionRuleDeletePayload'], ParentType, ContextType, RequireFields<MutationRetentionRuleDeleteArgs, 'idempotencyKey' | 'input'>>;
  retentionRuleUpdate?: Resolver<ResolversTypes['RetentionRulePayload'], ParentType, ContextType, RequireFields<MutationRetentionRuleUpdateArgs, 'idempotencyKey' | 'input'>>;
  subjectAccessPackageCreate?: Resolver<ResolversTypes['SubjectAccessPackagePayload'], ParentType, ContextType, RequireFields<MutationSubjectAccessPackageCreateArgs, 'idempotencyKey' | 'input'>>;
  subjectAccessPackageDownload?: Resolver<ResolversTypes['SubjectAccessPackageDownloadPayload'], ParentType, ContextType, RequireFields<MutationSubjectAccessPackageDownloadArgs, 'idempotencyKey' | 'input'>>;
  webhookDeliveryResend?: Resolver<ResolversTypes['WebhookDeliveryPayload'], ParentType, ContextType, RequireFields<MutationWebhookDeliveryResendArgs, 'idempotencyKey' | 'input'>>;
  webhookEndpointCreate?: Resolver<ResolversTypes['WebhookSecretPayload'], ParentType, ContextType, RequireFields<MutationWebhookEndpointCreateArgs, 'idempotencyKey' | 'input'>>;
  webhookEndpointDelete?: Resolver<ResolversTypes['WebhookEndpointDeletePayload'], ParentType, ContextType, RequireFields<MutationWebhookEndpointDeleteArgs, 'idempotencyKey' | 'input'>>;
  webhookEndpointPause?: Resolver<ResolversTypes['WebhookEndpointPayload'], ParentType, ContextType, RequireFields<MutationWebhookEndpointPauseArgs, 'idempotencyKey' | 'input'>>;
  webhookEndpointRotateSecret?: Resolver<ResolversTypes['WebhookSecretPayload'], ParentType, ContextType, RequireFields<MutationWebhookEndpointRotateSecretArgs, 'idempotencyKey' | 'input'>>;
  webhookEndpointTest?: Resolver<ResolversTypes['WebhookDeliveryPayload'], ParentType, ContextType, RequireFields<MutationWebhookEndpointTestArgs, 'idempotencyKey' | 'input'>>;
  webhookEndpointUpdate?: Resolver<ResolversTypes['WebhookEndpointPayload'], ParentType, ContextType, RequireFields<MutationWebhookEndpointUpdateArgs, 'idempotencyKey' | 'input'>>;
}>;

export type PageInfoResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = ResolversObject<{
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
}>;

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = ResolversObject<{
  arrivalProposal?: Resolver<ResolversTypes['ArrivalProposal'], ParentType, ContextType>;
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType, RequireFields<QueryAsyncJobArgs, 'id'>>;
  asyncJobs?: Resolver<ResolversTypes['AsyncJobConnection'], ParentType, ContextType, RequireFields<QueryAsyncJobsArgs, 'first'>>;
  auditActions?: Resolver<Array<ResolversTypes['AuditAction']>, ParentType, ContextType>;
  auditChain?: Resolver<Array<ResolversTypes['AuditEvent']>, ParentType, ContextType, RequireFields<QueryAuditChainArgs, 'eventId'>>;
  auditEvent?: Resolver<Maybe<ResolversTypes['AuditEvent']>, ParentType, ContextType, RequireFields<QueryAuditEventArgs, 'id'>>;
  auditEvents?: Resolver<ResolversTypes['AuditLog'], ParentType, ContextType, RequireFields<QueryAuditEventsArgs, 'first' | 'grouped'>>;
  auditIntegrity?: Resolver<ResolversTypes['AuditIntegrity'], ParentType, ContextType>;
  dataSubject?: Resolver<Maybe<ResolversTypes['DataSubject']>, ParentType, ContextType, RequireFields<QueryDataSubjectArgs, 'lookup'>>;
  erasure?: Resolver<Maybe<ResolversTypes['Erasure']>, ParentType, ContextType, RequireFields<QueryErasureArgs, 'id'>>;
  erasures?: Resolver<ResolversTypes['ErasureConnection'], ParentType, ContextType, RequireFields<QueryErasuresArgs, 'first'>>;
  legalHolds?: Resolver<Array<ResolversTypes['LegalHold']>, ParentType, ContextType>;
  recentArrivalPurges?: Resolver<Array<ResolversTypes['ArrivalPurge']>, ParentType, ContextType>;
  recentAuditExports?: Resolver<Array<ResolversTypes['AuditExport']>, ParentType, ContextType>;
  retentionPreview?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<QueryRetentionPreviewArgs, 'covers' | 'months'>>;
  retentionProposal?: Resolver<ResolversTypes['RetentionProposal'], ParentType, ContextType>;
  retentionRules?: Resolver<Array<ResolversTypes['RetentionRule']>, ParentType, ContextType>;
  systemHealth?: Resolver<Array<ResolversTypes['HealthCheck']>, ParentType, ContextType>;
  webhookDeliveries?: Resolver<ResolversTypes['WebhookDeliveryConnection'], ParentType, ContextType, RequireFields<QueryWebhookDeliveriesArgs, 'first'>>;
  webhookEndpoints?: Resolver<Array<ResolversTypes['WebhookEndpoint']>, ParentType, ContextType>;
  webhookEventTypes?: Resolver<Array<ResolversTypes['WebhookEventType']>, ParentType, ContextType>;
}>;

export type ReferenceValueResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReferenceValue'] = ResolversParentTypes['ReferenceValue']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  orderIndex?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type RetentionProposalResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RetentionProposal'] = ResolversParentTypes['RetentionProposal']> = ResolversObject<{
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  subjects?: Resolver<Array<ResolversTypes['DataSubject']>, ParentType, ContextType>;
}>;

export type RetentionPurgePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RetentionPurgePayload'] = ResolversParentTypes['RetentionPurgePayload']> = ResolversObject<{
  erasures?: Resolver<Maybe<Array<ResolversTypes['Erasure']>>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type RetentionRuleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RetentionRule'] = ResolversParentTypes['RetentionRule']> = ResolversObject<{
  covers?: Resolver<ResolversTypes['RetentionCover'], ParentType, ContextType>;
  dueCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  jurisdiction?: Resolver<Maybe<ResolversTypes['ReferenceValue']>, ParentType, ContextType>;
  months?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type RetentionRuleDeletePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RetentionRuleDeletePayload'] = ResolversParentTypes['RetentionRuleDeletePayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type RetentionRulePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RetentionRulePayload'] = ResolversParentTypes['RetentionRulePayload']> = ResolversObject<{
  retentionRule?: Resolver<Maybe<ResolversTypes['RetentionRule']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type SubjectAccessPackageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SubjectAccessPackage'] = ResolversParentTypes['SubjectAccessPackage']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  completedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  requestedBy?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
}>;

export type SubjectAccessPackageDownloadPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SubjectAccessPackageDownloadPayload'] = ResolversParentTypes['SubjectAccessPackageDownloadPayload']> = ResolversObject<{
  url?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type SubjectAccessPackagePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SubjectAccessPackagePayload'] = ResolversParentTypes['SubjectAccessPackagePayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  subjectAccessPackage?: Resolver<Maybe<ResolversTypes['SubjectAccessPackage']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type SubscriptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Subscription'] = ResolversParentTypes['Subscription']> = ResolversObject<{
  asyncJobUpdated?: SubscriptionResolver<Maybe<ResolversTypes['AsyncJob']>, "asyncJobUpdated", ParentType, ContextType, RequireFields<SubscriptionAsyncJobUpdatedArgs, 'id'>>;
  asyncJobsUpdated?: SubscriptionResolver<Maybe<ResolversTypes['AsyncJobConnection']>, "asyncJobsUpdated", ParentType, ContextType, RequireFields<SubscriptionAsyncJobsUpdatedArgs, 'first'>>;
}>;

export interface UuidScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['UUID'], any> {
  name: 'UUID';
}

export type UserResolvers<ContextType = Context, ParentType extends ResolversParentTypes['User'] = ResolversParentTypes['User']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type UserErrorResolvers<ContextType = Context, ParentType extends ResolversParentTypes['UserError'] = ResolversParentTypes['UserError']> = ResolversObject<{
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  path?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type WebhookAttemptResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WebhookAttempt'] = ResolversParentTypes['WebhookAttempt']> = ResolversObject<{
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  durationMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  error?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type WebhookDeliveryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WebhookDelivery'] = ResolversParentTypes['WebhookDelivery']> = ResolversObject<{
  attempts?: Resolver<Array<ResolversTypes['WebhookAttempt']>, ParentType, ContextType>;
  body?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  endpoint?: Resolver<ResolversTypes['WebhookEndpoint'], ParentType, ContextType>;
  eventLabel?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  eventType?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isHeld?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  nextAttemptAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['WebhookDeliveryStatus'], ParentType, ContextType>;
}>;

export type WebhookDeliveryConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WebhookDeliveryConnection'] = ResolversParentTypes['WebhookDeliveryConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['WebhookDelivery']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type WebhookDeliveryPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WebhookDeliveryPayload'] = ResolversParentTypes['WebhookDeliveryPayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
  webhookDeliveryId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
}>;

export type WebhookEndpointResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WebhookEndpoint'] = ResolversParentTypes['WebhookEndpoint']> = ResolversObject<{
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  eventTypes?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isPaused?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  previousSecretExpiresAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  url?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type WebhookEndpointDeletePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WebhookEndpointDeletePayload'] = ResolversParentTypes['WebhookEndpointDeletePayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type WebhookEndpointPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WebhookEndpointPayload'] = ResolversParentTypes['WebhookEndpointPayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
  webhookEndpoint?: Resolver<Maybe<ResolversTypes['WebhookEndpoint']>, ParentType, ContextType>;
}>;

export type WebhookEventTypeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WebhookEventType'] = ResolversParentTypes['WebhookEventType']> = ResolversObject<{
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type WebhookSecretPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WebhookSecretPayload'] = ResolversParentTypes['WebhookSecretPayload']> = ResolversObject<{
  secret?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
  webhookEndpoint?: Resolver<Maybe<ResolversTypes['WebhookEndpoint']>, ParentType, ContextType>;
}>;

export type Resolvers<ContextType = Context> = ResolversObject<{
  Application?: ApplicationResolvers<ContextType>;
  ArrivalProposal?: ArrivalProposalResolvers<ContextType>;
  ArrivalPurge?: ArrivalPurgeResolvers<ContextType>;
  ArrivalPurgeStartPayload?: ArrivalPurgeStartPayloadResolvers<ContextType>;
  AsyncJob?: AsyncJobResolvers<ContextType>;
  AsyncJobConnection?: AsyncJobConnectionResolvers<ContextType>;
  AsyncJobError?: AsyncJobErrorResolvers<ContextType>;
  AsyncJobPayload?: AsyncJobPayloadResolvers<ContextType>;
  AsyncJobProgress?: AsyncJobProgressResolvers<ContextType>;
  AuditAction?: AuditActionResolvers<ContextType>;
  AuditChange?: AuditChangeResolvers<ContextType>;
  AuditDetail?: AuditDetailResolvers<ContextType>;
  AuditEvent?: AuditEventResolvers<ContextType>;
  AuditExport?: AuditExportResolvers<ContextType>;
  AuditExportCreatePayload?: AuditExportCreatePayloadResolvers<ContextType>;
  AuditExportDownloadPayload?: AuditExportDownloadPayloadResolvers<ContextType>;
  AuditIntegrity?: AuditIntegrityResolvers<ContextType>;
  AuditLog?: AuditLogResolvers<ContextType>;
  AuditPhrase?: AuditPhraseResolvers<ContextType>;
  AuditProblem?: AuditProblemResolvers<ContextType>;
  AuditVerification?: AuditVerificationResolvers<ContextType>;
  AuditWorkPayload?: AuditWorkPayloadResolvers<ContextType>;
  Candidate?: CandidateResolvers<ContextType>;
  DataSubject?: DataSubjectResolvers<ContextType>;
  DateTime?: GraphQLScalarType;
  Department?: DepartmentResolvers<ContextType>;
  DueArrival?: DueArrivalResolvers<ContextType>;
  Erasure?: ErasureResolvers<ContextType>;
  ErasureConnection?: ErasureConnectionResolvers<ContextType>;
  ErasurePayload?: ErasurePayloadResolvers<ContextType>;
  ErasureReceiptLine?: ErasureReceiptLineResolvers<ContextType>;
  HealthCheck?: HealthCheckResolvers<ContextType>;
  Job?: JobResolvers<ContextType>;
  LegalHold?: LegalHoldResolvers<ContextType>;
  LegalHoldPayload?: LegalHoldPayloadResolvers<ContextType>;
  LocalDate?: GraphQLScalarType;
  Location?: LocationResolvers<ContextType>;
  Money?: MoneyResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  ReferenceValue?: ReferenceValueResolvers<ContextType>;
  RetentionProposal?: RetentionProposalResolvers<ContextType>;
  RetentionPurgePayload?: RetentionPurgePayloadResolvers<ContextType>;
  RetentionRule?: RetentionRuleResolvers<ContextType>;
  RetentionRuleDeletePayload?: RetentionRuleDeletePayloadResolvers<ContextType>;
  RetentionRulePayload?: RetentionRulePayloadResolvers<ContextType>;
  SubjectAccessPackage?: SubjectAccessPackageResolvers<ContextType>;
  SubjectAccessPackageDownloadPayload?: SubjectAccessPackageDownloadPayloadResolvers<ContextType>;
  SubjectAccessPackagePayload?: SubjectAccessPackagePayloadResolvers<ContextType>;
  Subscription?: SubscriptionResolvers<ContextType>;
  UUID?: GraphQLScalarType;
  User?: UserResolvers<ContextType>;
  UserError?: UserErrorResolvers<ContextType>;
  WebhookAttempt?: WebhookAttemptResolvers<ContextType>;
  WebhookDelivery?: WebhookDeliveryResolvers<ContextType>;
  WebhookDeliveryConnection?: WebhookDeliveryConnectionResolvers<ContextType>;
  WebhookDeliveryPayload?: WebhookDeliveryPayloadResolvers<ContextType>;
  WebhookEndpoint?: WebhookEndpointResolvers<ContextType>;
  WebhookEndpointDeletePayload?: WebhookEndpointDeletePayloadResolvers<ContextType>;
  WebhookEndpointPayload?: WebhookEndpointPayloadResolvers<ContextType>;
  WebhookEventType?: WebhookEventTypeResolvers<ContextType>;
  WebhookSecretPayload?: WebhookSecretPayloadResolvers<ContextType>;
}>;

