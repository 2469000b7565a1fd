import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { Reference, SharedJob, AsyncJobRow, Payload, Context } from '../kit/index.ts';
import type { CandidateRow } from './candidates/entities.ts';
import type { ApplicationRow } from './applications/entities.ts';
import type { ApplicationStageIntervalRow, ApplicationStatusIntervalRow } from './applications/history.ts';
import type { StageTransitionRow } from './applications/transitions.ts';
import type { CandidateEmailRow } from './candidates/entries/entities.ts';
import type { CandidateStatusIntervalRow } from './candidates/queries.ts';
import type { IntakeChannelRow, IntakeChannelRunRow, IntakeDeadLetterRow } from './channels/entities.ts';
import type { ReferralRow } from './channels/referrals/entities.ts';
import type { ConsentRow } from './consents/entities.ts';
import type { DocumentRow, ParseAttemptRow } from './documents/entities.ts';
import type { OfferRow, ParsedCvRow, ParsedFieldRow } from './documents/queries.ts';
import type { DuplicateConfigRow } from './duplicates/configuration/entities.ts';
import type { CandidateMergeRow } from './duplicates/merges/entities.ts';
import type { MergedRecordRow, SuppressedContactRow } from './duplicates/merges/merged-records.ts';
import type { DuplicatePairRow } from './duplicates/pairs/entities.ts';
import type { CandidateExportRow } from './exports/entities.ts';
import type { CandidateImportRow } from './imports/entities.ts';
import type { IntakeRow, IntakeBatchRow } from './intake/entities.ts';
import type { IntakeSuggestionRow } from './intake/inbox/suggestions.ts';
import type { IntakeEvidenceRow, IntakeResolutionRow } from './intake/resolution/entities.ts';
import type { IntakeMatchRow } from './intake/resolution/matches.ts';
import type { MessageRow, MessageBatchRow, DeliveryEventRow } from './messages/entities.ts';
import type { RecipientRow } from './messages/recipients.ts';
import type { SuppressionRow } from './messages/suppressions/entities.ts';
import type { MessageTemplateRow, MessageTemplateVersionRow } from './messages/templates/entities.ts';
import type { NoteRow } from './notes/entities.ts';
import type { BoardRow, BoardColumnRow } from './pipeline/board.ts';
import type { StageRow, PipelineStepRow, TransitionRuleRow, PipelineRow } from './pipeline/entities.ts';
import type { StageMetricsRow } from './pipeline/metrics.ts';
import type { StageSummaryRow } from './pipeline/summary.ts';
import type { TalentPoolRow } from './pools/entities.ts';
import type { TalentPoolMemberRow } from './pools/members.ts';
import type { SegmentRow, SegmentRunRow } from './search/segments/entities.ts';
import type { SubmissionRow } from './submissions/entities.ts';
import type { PrivacyNoticeRow } from './submissions/form/entities.ts';
import type { TimelineEntryRow } from './timeline/queries.ts';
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
  allowedTransitions: Array<StageTransition>;
  appliedAt: Scalars['DateTime']['output'];
  attemptNo?: Maybe<Scalars['Int']['output']>;
  candidate: Candidate;
  coolingOffOverrideReason?: Maybe<Scalars['String']['output']>;
  coverLetter?: Maybe<Scalars['String']['output']>;
  cv?: Maybe<Document>;
  daysInPipeline: Scalars['Int']['output'];
  daysInStage: Scalars['Int']['output'];
  expectedSalary?: Maybe<Money>;
  id: Scalars['ID']['output'];
  intake?: Maybe<Intake>;
  isActive: Scalars['Boolean']['output'];
  job: Job;
  jobVersion?: Maybe<JobVersion>;
  lastActivityAt: Scalars['DateTime']['output'];
  messages?: Maybe<Array<Message>>;
  nextStatuses: Array<ApplicationStatus>;
  reapplyFrom?: Maybe<Scalars['DateTime']['output']>;
  recruiterName?: Maybe<Scalars['String']['output']>;
  referenceCode: Scalars['String']['output'];
  restrictedFields: Array<Scalars['String']['output']>;
  sla?: Maybe<ApplicationSla>;
  source: ReferenceValue;
  sourceNote?: Maybe<Scalars['String']['output']>;
  stage: Stage;
  stageEnteredAt: Scalars['DateTime']['output'];
  stageHistory: Array<ApplicationStageInterval>;
  status: ApplicationStatus;
  statusHistory: Array<ApplicationStatusInterval>;
  statusReason?: Maybe<ReferenceValue>;
  submission?: Maybe<Submission>;
  supersededBy?: Maybe<Application>;
  terminalAt?: Maybe<Scalars['DateTime']['output']>;
  version: Scalars['Int']['output'];
  viewerCan: Scalars['Boolean']['output'];
};


export type ApplicationViewerCanArgs = {
  permission: Scalars['String']['input'];
};

export type ApplicationBulkMoveStageInput = {
  applicationIds: Array<Scalars['ID']['input']>;
  note?: InputMaybe<Scalars['String']['input']>;
  toStageKey: Scalars['String']['input'];
};

export type ApplicationBulkMoveStagePayload = {
  asyncJob?: Maybe<AsyncJob>;
  userErrors: Array<UserError>;
};

export type ApplicationConnection = {
  nodes: Array<Application>;
  pageInfo: PageInfo;
};

export type ApplicationCounts = {
  active: Scalars['Int']['output'];
  hired: Scalars['Int']['output'];
  onHold: Scalars['Int']['output'];
  rejected: Scalars['Int']['output'];
  total: Scalars['Int']['output'];
  withdrawn: Scalars['Int']['output'];
};

export type ApplicationCreateInput = {
  appliedAt?: InputMaybe<Scalars['DateTime']['input']>;
  candidateId: Scalars['ID']['input'];
  coolingOffOverrideReason?: InputMaybe<Scalars['String']['input']>;
  coverLetter?: InputMaybe<Scalars['String']['input']>;
  expectedSalary?: InputMaybe<MoneyInput>;
  intakeId?: InputMaybe<Scalars['ID']['input']>;
  jobId: Scalars['ID']['input'];
  publicationId?: InputMaybe<Scalars['ID']['input']>;
  sourceKey?: Scalars['String']['input'];
  sourceNote?: InputMaybe<Scalars['String']['input']>;
};

export type ApplicationCreatePayload = {
  application?: Maybe<Application>;
  asyncJob?: Maybe<AsyncJob>;
  userErrors: Array<UserError>;
};

export type ApplicationFilter = {
  appliedFrom?: InputMaybe<Scalars['DateTime']['input']>;
  appliedTo?: InputMaybe<Scalars['DateTime']['input']>;
  candidateId?: InputMaybe<Scalars['ID']['input']>;
  hiringManagerId?: InputMaybe<Scalars['ID']['input']>;
  isActive?: InputMaybe<Scalars['Boolean']['input']>;
  isOverdue?: InputMaybe<Scalars['Boolean']['input']>;
  jobId?: InputMaybe<Scalars['ID']['input']>;
  recruiterId?: InputMaybe<Scalars['ID']['input']>;
  scoreBand?: InputMaybe<Array<ScoreBand>>;
  scoreMax?: InputMaybe<Scalars['Float']['input']>;
  scoreMin?: InputMaybe<Scalars['Float']['input']>;
  source?: InputMaybe<Array<Scalars['String']['input']>>;
  stage?: InputMaybe<Array<Scalars['String']['input']>>;
  status?: InputMaybe<Array<Scalars['String']['input']>>;
};

export type ApplicationHoldInput = {
  applicationId: Scalars['ID']['input'];
  effectiveAt?: InputMaybe<Scalars['DateTime']['input']>;
  expectedVersion: Scalars['Int']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  reasonKey: Scalars['String']['input'];
};

export type ApplicationMoveStageInput = {
  applicationId: Scalars['ID']['input'];
  effectiveAt?: InputMaybe<Scalars['DateTime']['input']>;
  expectedVersion: Scalars['Int']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  toStageKey: Scalars['String']['input'];
};

export type ApplicationPayload = {
  application?: Maybe<Application>;
  userErrors: Array<UserError>;
};

export type ApplicationReactivateInput = {
  applicationId: Scalars['ID']['input'];
  effectiveAt?: InputMaybe<Scalars['DateTime']['input']>;
  expectedVersion: Scalars['Int']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
};

export type ApplicationRejectInput = {
  applicationId: Scalars['ID']['input'];
  effectiveAt?: InputMaybe<Scalars['DateTime']['input']>;
  expectedVersion: Scalars['Int']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  reasonKey: Scalars['String']['input'];
};

export type ApplicationRemoveInput = {
  applicationId: Scalars['ID']['input'];
  expectedVersion: Scalars['Int']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};

export type ApplicationRemovePayload = {
  removedId?: Maybe<Scalars['ID']['output']>;
  userErrors: Array<UserError>;
};

export type ApplicationRestoreInput = {
  applicationId: Scalars['ID']['input'];
};

export type ApplicationSla = {
  dueAt: Scalars['DateTime']['output'];
  isBreached: Scalars['Boolean']['output'];
};

export type ApplicationSort =
  | 'APPLIED_DESC'
  | 'LAST_ACTIVITY_DESC'
  | 'SCORE_DESC'
  | 'STAGE_ASC';

export type ApplicationStageInterval = {
  actorKind: Scalars['String']['output'];
  actorUser?: Maybe<User>;
  durationSeconds: Scalars['Float']['output'];
  fromStage?: Maybe<Stage>;
  id: Scalars['ID']['output'];
  reason?: Maybe<Scalars['String']['output']>;
  restrictedFields: Array<Scalars['String']['output']>;
  stage: Stage;
  validFrom: Scalars['DateTime']['output'];
  validTo?: Maybe<Scalars['DateTime']['output']>;
};

export type ApplicationStatus = {
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
};

export type ApplicationStatusInterval = {
  actorKind: Scalars['String']['output'];
  actorUser?: Maybe<User>;
  durationSeconds: Scalars['Float']['output'];
  fromStatus?: Maybe<ApplicationStatus>;
  id: Scalars['ID']['output'];
  reason?: Maybe<Scalars['String']['output']>;
  restrictedFields: Array<Scalars['String']['output']>;
  status: ApplicationStatus;
  validFrom: Scalars['DateTime']['output'];
  validTo?: Maybe<Scalars['DateTime']['output']>;
};

export type ApplicationUpdateInput = {
  applicationId: Scalars['ID']['input'];
  expectedSalary?: InputMaybe<MoneyInput>;
  expectedVersion: Scalars['Int']['input'];
  sourceNote?: InputMaybe<Scalars['String']['input']>;
};

export type ApplicationWithdrawInput = {
  applicationId: Scalars['ID']['input'];
  effectiveAt?: InputMaybe<Scalars['DateTime']['input']>;
  expectedVersion: Scalars['Int']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
};

export type AsyncJob = {
  id: Scalars['ID']['output'];
};

export type Board = {
  columns: Array<BoardColumn>;
  sort: ApplicationSort;
  total: Scalars['Int']['output'];
};

export type BoardColumn = {
  applications: ApplicationConnection;
  count: Scalars['Int']['output'];
  stage: Stage;
  wipLimit?: Maybe<Scalars['Int']['output']>;
};

export type Candidate = {
  activeApplicationCount: Scalars['Int']['output'];
  applicationCount: Scalars['Int']['output'];
  applications: Array<Application>;
  consents?: Maybe<Array<Consent>>;
  countryCode?: Maybe<Scalars['String']['output']>;
  createdAt: Scalars['DateTime']['output'];
  createdFromIntake?: Maybe<Intake>;
  currentEmployerName?: Maybe<Scalars['String']['output']>;
  currentSalary?: Maybe<Money>;
  currentTitle?: Maybe<Scalars['String']['output']>;
  deletedAt?: Maybe<Scalars['DateTime']['output']>;
  displayName: Scalars['String']['output'];
  documentCount: Scalars['Int']['output'];
  documents: Array<Document>;
  education?: Maybe<Array<CandidateEducation>>;
  educationLevel?: Maybe<ReferenceValue>;
  emails?: Maybe<Array<CandidateEmail>>;
  erasedAt?: Maybe<Scalars['DateTime']['output']>;
  expectedSalary?: Maybe<Money>;
  fullNameOriginal: Scalars['String']['output'];
  id: Scalars['ID']['output'];
  latestApplication?: Maybe<Application>;
  links?: Maybe<Array<CandidateLink>>;
  location?: Maybe<Location>;
  locationText?: Maybe<Scalars['String']['output']>;
  mergedRecords?: Maybe<Array<MergedRecord>>;
  messages?: Maybe<Array<Message>>;
  notes?: Maybe<Array<Note>>;
  noticePeriodDays?: Maybe<Scalars['Int']['output']>;
  origins?: Maybe<Array<FieldOrigin>>;
  phones?: Maybe<Array<CandidatePhone>>;
  poolMemberships?: Maybe<Array<TalentPoolMember>>;
  recipients?: Maybe<Array<Recipient>>;
  referenceCode: Scalars['String']['output'];
  removedDocuments?: Maybe<Array<Document>>;
  restrictedFields: Array<Scalars['String']['output']>;
  retentionDueOn?: Maybe<Scalars['LocalDate']['output']>;
  skills: Array<CandidateSkill>;
  snippets: Array<Snippet>;
  source?: Maybe<ReferenceValue>;
  status?: Maybe<CandidateStatus>;
  statusHistory?: Maybe<Array<CandidateStatusInterval>>;
  suppressedContacts?: Maybe<Array<SuppressedContact>>;
  tags?: Maybe<Array<Scalars['String']['output']>>;
  totalExperienceMonths?: Maybe<Scalars['Int']['output']>;
  updatedAt: Scalars['DateTime']['output'];
  version: Scalars['Int']['output'];
  viewerCan: Scalars['Boolean']['output'];
  willingToRelocate?: Maybe<Scalars['Boolean']['output']>;
  work?: Maybe<Array<CandidateWork>>;
};


export type CandidateSnippetsArgs = {
  q: Scalars['String']['input'];
};


export type CandidateViewerCanArgs = {
  permission: Scalars['String']['input'];
};

export type CandidateAddLinkInput = {
  candidateId: Scalars['ID']['input'];
  url: Scalars['String']['input'];
};

export type CandidateAddPhoneInput = {
  candidateId: Scalars['ID']['input'];
  number: Scalars['String']['input'];
};

export type CandidateAddToPoolsInput = {
  candidateId: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  reason: TalentPoolReason;
  talentPoolIds: Array<Scalars['ID']['input']>;
};

export type CandidateConnection = {
  nodes: Array<Candidate>;
  pageInfo: PageInfo;
};

export type CandidateEducation = {
  confidence?: Maybe<Scalars['Float']['output']>;
  degree?: Maybe<Scalars['String']['output']>;
  endDate?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  institution?: Maybe<Scalars['String']['output']>;
  source: FieldSource;
  startDate?: Maybe<Scalars['String']['output']>;
};

export type CandidateEmail = {
  address: Scalars['String']['output'];
  confidence?: Maybe<Scalars['Float']['output']>;
  id: Scalars['ID']['output'];
  isPrimary: Scalars['Boolean']['output'];
  source: FieldSource;
  verifiedAt?: Maybe<Scalars['DateTime']['output']>;
};

export type CandidateExport = {
  asyncJob?: Maybe<AsyncJob>;
  createdAt: Scalars['DateTime']['output'];
  format: CandidateExportFormat;
  id: Scalars['ID']['output'];
  rowCount?: Maybe<Scalars['Int']['output']>;
};

export type CandidateExportCreateInput = {
  filter?: InputMaybe<CandidateFilter>;
  format: CandidateExportFormat;
  q?: InputMaybe<Scalars['String']['input']>;
};

export type CandidateExportCreatePayload = {
  asyncJob?: Maybe<AsyncJob>;
  candidateExport?: Maybe<CandidateExport>;
  userErrors: Array<UserError>;
};

export type CandidateExportDownloadInput = {
  candidateExportId: Scalars['ID']['input'];
};

export type CandidateExportDownloadPayload = {
  url?: Maybe<Scalars['String']['output']>;
  userErrors: Array<UserError>;
};

export type CandidateExportFormat =
  | 'CSV'
  | 'XLSX';

export type CandidateFacets = {
  count: Scalars['Int']['output'];
  countries: Array<Facet>;
  educationLevels: Array<Facet>;
  isPartial: Scalars['Boolean']['output'];
  locations: Array<Facet>;
  skills: Array<Facet>;
  statuses: Array<Facet>;
  tags: Array<Facet>;
};

export type CandidateFilter = {
  countryCode?: InputMaybe<Scalars['String']['input']>;
  createdFrom?: InputMaybe<Scalars['DateTime']['input']>;
  createdTo?: InputMaybe<Scalars['DateTime']['input']>;
  educationLevelKeys?: InputMaybe<Array<Scalars['String']['input']>>;
  experienceMonthsMax?: InputMaybe<Scalars['Int']['input']>;
  experienceMonthsMin?: InputMaybe<Scalars['Int']['input']>;
  hasActiveApplication?: InputMaybe<Scalars['Boolean']['input']>;
  location?: InputMaybe<Scalars['String']['input']>;
  referenceCode?: InputMaybe<Scalars['String']['input']>;
  skills?: InputMaybe<Array<Scalars['String']['input']>>;
  status?: InputMaybe<Array<CandidateStatus>>;
  tags?: InputMaybe<Array<Scalars['String']['input']>>;
};

export type CandidateImport = {
  asyncJob?: Maybe<AsyncJob>;
  createdAt: Scalars['DateTime']['output'];
  cvCount: Scalars['Int']['output'];
  id: Scalars['ID']['output'];
  isDryRun: Scalars['Boolean']['output'];
  job?: Maybe<Job>;
  refusedCount: Scalars['Int']['output'];
  repeatCount: Scalars['Int']['output'];
  rowCount: Scalars['Int']['output'];
  takenCount: Scalars['Int']['output'];
  unmatchedCvCount: Scalars['Int']['output'];
  unmatchedCvNames: Array<Scalars['String']['output']>;
  waitingCount: Scalars['Int']['output'];
};

export type CandidateImportStartInput = {
  addsCandidates?: Scalars['Boolean']['input'];
  archiveUploadIds?: Array<Scalars['ID']['input']>;
  codePage?: InputMaybe<CodePage>;
  dateOrder?: InputMaybe<DateOrder>;
  isDryRun?: Scalars['Boolean']['input'];
  jobId?: InputMaybe<Scalars['ID']['input']>;
  mapping?: InputMaybe<Array<InputMaybe<ImportField>>>;
  uploadId: Scalars['ID']['input'];
};

export type CandidateImportStartPayload = {
  asyncJob?: Maybe<AsyncJob>;
  candidateImport?: Maybe<CandidateImport>;
  userErrors: Array<UserError>;
};

export type CandidateLink = {
  confidence?: Maybe<Scalars['Float']['output']>;
  id: Scalars['ID']['output'];
  source: FieldSource;
  url: Scalars['String']['output'];
};

export type CandidateMerge = {
  blockingMerge?: Maybe<CandidateMerge>;
  id: Scalars['ID']['output'];
  isReversible: Scalars['Boolean']['output'];
  mergedCandidate: MergeParty;
  operationCount: Scalars['Int']['output'];
  operations?: Maybe<Array<MergeOperation>>;
  operationsSummary: Array<MergeOperationCount>;
  performedAt: Scalars['DateTime']['output'];
  performedBy: User;
  reason: Scalars['String']['output'];
  restrictedFields: Array<Scalars['String']['output']>;
  reversalBlockedReason?: Maybe<Scalars['String']['output']>;
  reversalReason?: Maybe<Scalars['String']['output']>;
  reversedAt?: Maybe<Scalars['DateTime']['output']>;
  reversedBy?: Maybe<User>;
  survivingCandidate: MergeParty;
};

export type CandidateMergeConnection = {
  nodes: Array<CandidateMerge>;
  pageInfo: PageInfo;
};

export type CandidateMergeField =
  | 'COUNTRY'
  | 'CURRENT_SALARY'
  | 'EDUCATION_LEVEL'
  | 'EMPLOYER'
  | 'EXPECTED_SALARY'
  | 'EXPERIENCE'
  | 'LOCATION'
  | 'NAME'
  | 'NOTICE_PERIOD'
  | 'RELOCATION'
  | 'STATUS'
  | 'TITLE';

export type CandidateMergeFilter = {
  candidateId?: InputMaybe<Scalars['ID']['input']>;
  isReversed?: InputMaybe<Scalars['Boolean']['input']>;
};

export type CandidateMergeInput = {
  acknowledgePreviewHash: Scalars['String']['input'];
  duplicatePairId?: InputMaybe<Scalars['ID']['input']>;
  fieldChoices?: Array<MergeFieldChoiceInput>;
  mergedCandidateId: Scalars['ID']['input'];
  reason: Scalars['String']['input'];
  survivingCandidateId: Scalars['ID']['input'];
};

export type CandidateMergePayload = {
  asyncJob?: Maybe<AsyncJob>;
  candidateMergeId?: Maybe<Scalars['ID']['output']>;
  userErrors: Array<UserError>;
};

export type CandidateMergeReverseInput = {
  acknowledgeRowsThatStay: Scalars['String']['input'];
  candidateMergeId: Scalars['ID']['input'];
  reversalReason: Scalars['String']['input'];
};

export type CandidatePayload = {
  candidate?: Maybe<Candidate>;
  userErrors: Array<UserError>;
};

export type CandidatePhone = {
  confidence?: Maybe<Scalars['Float']['output']>;
  e164?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  number: Scalars['String']['output'];
  source: FieldSource;
};

export type CandidateRemoveEntryInput = {
  candidateId: Scalars['ID']['input'];
  entryId: Scalars['ID']['input'];
};

export type CandidateRemoveInput = {
  candidateId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};

export type CandidateRemovePayload = {
  removedId?: Maybe<Scalars['ID']['output']>;
  userErrors: Array<UserError>;
};

export type CandidateRestoreInput = {
  candidateId: Scalars['ID']['input'];
};

export type CandidateSaveEducationInput = {
  candidateId: Scalars['ID']['input'];
  degree?: InputMaybe<Scalars['String']['input']>;
  educationId?: InputMaybe<Scalars['ID']['input']>;
  endDate?: InputMaybe<Scalars['String']['input']>;
  institution?: InputMaybe<Scalars['String']['input']>;
  startDate?: InputMaybe<Scalars['String']['input']>;
};

export type CandidateSaveEmailInput = {
  address: Scalars['String']['input'];
  candidateId: Scalars['ID']['input'];
  emailId?: InputMaybe<Scalars['ID']['input']>;
  isPrimary?: InputMaybe<Scalars['Boolean']['input']>;
};

export type CandidateSaveWorkInput = {
  candidateId: Scalars['ID']['input'];
  employer?: InputMaybe<Scalars['String']['input']>;
  endDate?: InputMaybe<Scalars['String']['input']>;
  isCurrent?: Scalars['Boolean']['input'];
  startDate?: InputMaybe<Scalars['String']['input']>;
  title?: InputMaybe<Scalars['String']['input']>;
  workId?: InputMaybe<Scalars['ID']['input']>;
};

export type CandidateSetSkillsInput = {
  candidateId: Scalars['ID']['input'];
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  skills: Array<CandidateSkillInput>;
};

export type CandidateSetStatusInput = {
  candidateId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
  status: CandidateStatus;
};

export type CandidateSetTagsInput = {
  candidateId: Scalars['ID']['input'];
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  tags: Array<Scalars['String']['input']>;
};

export type CandidateSkill = {
  confidence?: Maybe<Scalars['Float']['output']>;
  experienceMonths?: Maybe<Scalars['Int']['output']>;
  id: Scalars['ID']['output'];
  isConfirmed: Scalars['Boolean']['output'];
  label: Scalars['String']['output'];
  proficiency?: Maybe<SkillProficiency>;
  skill?: Maybe<SkillReference>;
  source: FieldSource;
};

export type CandidateSkillInput = {
  experienceMonths?: InputMaybe<Scalars['Int']['input']>;
  isConfirmed?: InputMaybe<Scalars['Boolean']['input']>;
  label: Scalars['String']['input'];
  proficiency?: InputMaybe<SkillProficiency>;
};

export type CandidateSort =
  | 'CREATED_DESC'
  | 'NAME_ASC'
  | 'RELEVANCE';

export type CandidateStatus =
  | 'ACTIVE'
  | 'DO_NOT_CONTACT'
  | 'PASSIVE';

export type CandidateStatusInterval = {
  actorUser?: Maybe<User>;
  reason?: Maybe<Scalars['String']['output']>;
  status: CandidateStatus;
  validFrom: Scalars['DateTime']['output'];
  validTo?: Maybe<Scalars['DateTime']['output']>;
};

export type CandidateUpdateInput = {
  candidateId: Scalars['ID']['input'];
  countryCode?: InputMaybe<Scalars['String']['input']>;
  currentEmployerName?: InputMaybe<Scalars['String']['input']>;
  currentSalary?: InputMaybe<MoneyInput>;
  currentTitle?: InputMaybe<Scalars['String']['input']>;
  displayName?: InputMaybe<Scalars['String']['input']>;
  educationLevelKey?: InputMaybe<Scalars['String']['input']>;
  expectedSalary?: InputMaybe<MoneyInput>;
  expectedVersion: Scalars['Int']['input'];
  fullNameOriginal?: InputMaybe<Scalars['String']['input']>;
  locationId?: InputMaybe<Scalars['ID']['input']>;
  locationText?: InputMaybe<Scalars['String']['input']>;
  noticePeriodDays?: InputMaybe<Scalars['Int']['input']>;
  status?: InputMaybe<CandidateStatus>;
  totalExperienceMonths?: InputMaybe<Scalars['Int']['input']>;
  willingToRelocate?: InputMaybe<Scalars['Boolean']['input']>;
};

export type CandidateWork = {
  confidence?: Maybe<Scalars['Float']['output']>;
  employer?: Maybe<Scalars['String']['output']>;
  endDate?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  isCurrent: Scalars['Boolean']['output'];
  source: FieldSource;
  startDate?: Maybe<Scalars['String']['output']>;
  title?: Maybe<Scalars['String']['output']>;
};

export type Capacity =
  | 'HIRING_MANAGER'
  | 'INTERVIEWER'
  | 'RECRUITER';

export type CodePage =
  | 'ARABIC'
  | 'BALTIC'
  | 'CENTRAL_EUROPEAN'
  | 'CYRILLIC'
  | 'GREEK'
  | 'HEBREW'
  | 'JAPANESE'
  | 'KOREAN'
  | 'SIMPLIFIED_CHINESE'
  | 'THAI'
  | 'TRADITIONAL_CHINESE'
  | 'TURKISH'
  | 'VIETNAMESE'
  | 'WESTERN';

export type ConfirmationMailStatus =
  | 'DUE'
  | 'NOT_SENT'
  | 'SENT';

export type Consent = {
  createdAt: Scalars['DateTime']['output'];
  effectiveAt: Scalars['DateTime']['output'];
  evidence?: Maybe<Scalars['String']['output']>;
  expiresAt?: Maybe<Scalars['DateTime']['output']>;
  id: Scalars['ID']['output'];
  isGranted: Scalars['Boolean']['output'];
  isInForce: Scalars['Boolean']['output'];
  lawfulBasis: Scalars['String']['output'];
  purpose: ConsentPurpose;
  recordedBy?: Maybe<User>;
};

export type ConsentPurpose =
  | 'MARKETING'
  | 'RECRUITMENT'
  | 'TALENT_POOL';

export type ConsentRecordInput = {
  candidateId: Scalars['ID']['input'];
  effectiveAt?: InputMaybe<Scalars['DateTime']['input']>;
  evidence?: InputMaybe<Scalars['String']['input']>;
  expiresAt?: InputMaybe<Scalars['DateTime']['input']>;
  isGranted: Scalars['Boolean']['input'];
  lawfulBasis?: Scalars['String']['input'];
  purpose: ConsentPurpose;
};

export type ConsentRenewalPayload = {
  askedCount?: Maybe<Scalars['Int']['output']>;
  userErrors: Array<UserError>;
};

export type ConsentRenewalRequestInput = {
  candidateIds: Array<Scalars['ID']['input']>;
};

export type DateOrder =
  | 'DAY_FIRST'
  | 'MONTH_FIRST';

export type DeliveryEvent = {
  createdAt: Scalars['DateTime']['output'];
  kind: DeliveryEventKind;
};

export type DeliveryEventKind =
  | 'BOUNCED'
  | 'COMPLAINED'
  | 'DELAYED'
  | 'DELIVERED';

export type DeliveryWebhook = {
  secret?: Maybe<Scalars['String']['output']>;
  url: Scalars['String']['output'];
};

export type DeliveryWebhookPayload = {
  userErrors: Array<UserError>;
};

export type DeliveryWebhookSetInput = {
  isOn: Scalars['Boolean']['input'];
};

export type Department = {
  id: Scalars['ID']['output'];
};

export type Document = {
  application?: Maybe<Application>;
  byteSize: Scalars['Int']['output'];
  candidate?: Maybe<Candidate>;
  createdAt: Scalars['DateTime']['output'];
  deletedAt?: Maybe<Scalars['DateTime']['output']>;
  downloadUrl?: Maybe<Scalars['String']['output']>;
  filename: Scalars['String']['output'];
  id: Scalars['ID']['output'];
  intake?: Maybe<Intake>;
  isCandidateVisible: Scalars['Boolean']['output'];
  isMislabelled: Scalars['Boolean']['output'];
  isQuarantined: Scalars['Boolean']['output'];
  label?: Maybe<Scalars['String']['output']>;
  latestParseAttempt?: Maybe<ParseAttempt>;
  mimeType: Scalars['String']['output'];
  offer?: Maybe<Offer>;
  parse?: Maybe<ParsedCv>;
  previewUrl?: Maybe<Scalars['String']['output']>;
  replacesDocument?: Maybe<Document>;
  restrictedFields: Array<Scalars['String']['output']>;
  retentionClass: DocumentRetentionClass;
  revisionNo: Scalars['Int']['output'];
  scanStatus: ScanStatus;
  sha256: Scalars['String']['output'];
  text?: Maybe<Scalars['String']['output']>;
  type: ReferenceValue;
  uploadedBy?: Maybe<User>;
  versions: Array<Document>;
  viewerCan: Scalars['Boolean']['output'];
};


export type DocumentTextArgs = {
  purpose?: InputMaybe<Scalars['String']['input']>;
};


export type DocumentViewerCanArgs = {
  permission: Scalars['String']['input'];
};

export type DocumentPayload = {
  asyncJob?: Maybe<AsyncJob>;
  document?: Maybe<Document>;
  userErrors: Array<UserError>;
};

export type DocumentReparseInput = {
  documentId: Scalars['ID']['input'];
};

export type DocumentRetentionClass =
  | 'ARRIVAL'
  | 'CANDIDATE_RECORD';

export type DocumentSoftDeleteInput = {
  documentId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};

export type DocumentUploadInput = {
  applicationId?: InputMaybe<Scalars['ID']['input']>;
  candidateId?: InputMaybe<Scalars['ID']['input']>;
  intakeId?: InputMaybe<Scalars['ID']['input']>;
  isCandidateVisible?: Scalars['Boolean']['input'];
  label?: InputMaybe<Scalars['String']['input']>;
  offerId?: InputMaybe<Scalars['ID']['input']>;
  replacesDocumentId?: InputMaybe<Scalars['ID']['input']>;
  typeKey?: Scalars['String']['input'];
  uploadId: Scalars['ID']['input'];
};

export type DuplicateConfig = {
  createdAt: Scalars['DateTime']['output'];
  createdBy?: Maybe<User>;
  id: Scalars['ID']['output'];
  threshold: Scalars['Float']['output'];
  versionNo: Scalars['Int']['output'];
  weights: Array<DuplicateSignalWeight>;
};

export type DuplicateConfigCreateInput = {
  threshold: Scalars['Float']['input'];
  weights?: Array<DuplicateSignalWeightInput>;
};

export type DuplicateConfigPayload = {
  duplicateConfig?: Maybe<DuplicateConfig>;
  userErrors: Array<UserError>;
};

export type DuplicatePair = {
  candidateA: Candidate;
  candidateB: Candidate;
  detectedAt: Scalars['DateTime']['output'];
  detectorName: Scalars['String']['output'];
  detectorVersion: Scalars['String']['output'];
  id: Scalars['ID']['output'];
  matchScore: Scalars['Float']['output'];
  matchingConfigVersion: Scalars['Int']['output'];
  note?: Maybe<Scalars['String']['output']>;
  restrictedFields: Array<Scalars['String']['output']>;
  reviewedAt?: Maybe<Scalars['DateTime']['output']>;
  reviewedBy?: Maybe<User>;
  signals?: Maybe<Array<DuplicateSignal>>;
  state: DuplicatePairState;
  viewerCan: Scalars['Boolean']['output'];
};


export type DuplicatePairViewerCanArgs = {
  permission: Scalars['String']['input'];
};

export type DuplicatePairConfirmDistinctInput = {
  duplicatePairId: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
};

export type DuplicatePairConfirmDuplicateInput = {
  duplicatePairId: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
};

export type DuplicatePairConnection = {
  nodes: Array<DuplicatePair>;
  pageInfo: PageInfo;
};

export type DuplicatePairFilter = {
  candidateId?: InputMaybe<Scalars['ID']['input']>;
  detectedFrom?: InputMaybe<Scalars['DateTime']['input']>;
  minScore?: InputMaybe<Scalars['Float']['input']>;
  signal?: InputMaybe<DuplicateSignalKey>;
  state?: InputMaybe<Array<DuplicatePairState>>;
};

export type DuplicatePairPayload = {
  duplicatePair?: Maybe<DuplicatePair>;
  userErrors: Array<UserError>;
};

export type DuplicatePairReopenInput = {
  duplicatePairId: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
};

export type DuplicatePairSort =
  | 'DETECTED_DESC'
  | 'SCORE_DESC';

export type DuplicatePairState =
  | 'CONFIRMED_DISTINCT'
  | 'CONFIRMED_DUPLICATE'
  | 'OPEN';

export type DuplicateScanPayload = {
  asyncJob?: Maybe<AsyncJob>;
  userErrors: Array<UserError>;
};

export type DuplicateScanStartInput = {
  reason?: InputMaybe<Scalars['String']['input']>;
};

export type DuplicateSignal = {
  contributed: Scalars['Boolean']['output'];
  key: DuplicateSignalKey;
  similarity: Scalars['Float']['output'];
  valueA: Scalars['String']['output'];
  valueB: Scalars['String']['output'];
  weight: Scalars['Float']['output'];
};

export type DuplicateSignalKey =
  | 'CITY'
  | 'DOCUMENT'
  | 'EMAIL'
  | 'EMPLOYER'
  | 'FAMILY_NAME'
  | 'GIVEN_NAME'
  | 'LINK'
  | 'LINKEDIN'
  | 'PHONE';

export type DuplicateSignalWeight = {
  signal: DuplicateSignalKey;
  weight: Scalars['Float']['output'];
};

export type DuplicateSignalWeightInput = {
  signal: DuplicateSignalKey;
  weight: Scalars['Float']['input'];
};

export type Facet = {
  count: Scalars['Int']['output'];
  label: Scalars['String']['output'];
  value: Scalars['String']['output'];
};

export type FieldOrigin = {
  confidence?: Maybe<Scalars['Float']['output']>;
  field: Scalars['String']['output'];
  source: FieldSource;
};

export type FieldSource =
  | 'DERIVED'
  | 'ENTERED'
  | 'PARSED';

export type GraphSettings = {
  clientId: Scalars['String']['output'];
  folder: Scalars['String']['output'];
  mailbox: Scalars['String']['output'];
  readFrom: Scalars['LocalDate']['output'];
  tenantId: Scalars['String']['output'];
};

export type GraphSettingsInput = {
  clientId: Scalars['String']['input'];
  folder?: Scalars['String']['input'];
  mailbox: Scalars['String']['input'];
  readFrom?: InputMaybe<Scalars['LocalDate']['input']>;
  tenantId: Scalars['String']['input'];
};

export type ImapSecurity =
  | 'NONE'
  | 'STARTTLS'
  | 'TLS';

export type ImapSettings = {
  folder: Scalars['String']['output'];
  host: Scalars['String']['output'];
  port: Scalars['Int']['output'];
  readFrom: Scalars['LocalDate']['output'];
  security: ImapSecurity;
  username: Scalars['String']['output'];
};

export type ImapSettingsInput = {
  folder?: Scalars['String']['input'];
  host: Scalars['String']['input'];
  port?: Scalars['Int']['input'];
  readFrom?: InputMaybe<Scalars['LocalDate']['input']>;
  security?: ImapSecurity;
  username: Scalars['String']['input'];
};

export type ImportColumn = {
  guess?: Maybe<ImportField>;
  heading: Scalars['String']['output'];
  samples: Array<Scalars['String']['output']>;
};

export type ImportField =
  | 'APPLIED_ON'
  | 'CV_FILE'
  | 'EMAIL'
  | 'EMPLOYER'
  | 'FIRST_NAME'
  | 'JOB'
  | 'LAST_NAME'
  | 'LINK'
  | 'LOCATION'
  | 'MIDDLE_NAME'
  | 'NAME'
  | 'NOTES'
  | 'PHONE'
  | 'SKILLS'
  | 'STAGE'
  | 'TAGS'
  | 'TITLE';

export type ImportRemark = {
  isRefusal: Scalars['Boolean']['output'];
  line: Scalars['Int']['output'];
  message: Scalars['String']['output'];
};

export type ImportTable = {
  columns: Array<ImportColumn>;
  problem?: Maybe<Scalars['String']['output']>;
  rowCount: Scalars['Int']['output'];
};

export type InboxCounts = {
  assignedToViewer: Scalars['Int']['output'];
  bySource: Array<InboxSourceCount>;
  failed: Scalars['Int']['output'];
  needsReview: Scalars['Int']['output'];
  overdue: Scalars['Int']['output'];
  parsed: Scalars['Int']['output'];
  parsing: Scalars['Int']['output'];
  snoozed: Scalars['Int']['output'];
  waiting: Scalars['Int']['output'];
};

export type InboxSourceCount = {
  count: Scalars['Int']['output'];
  source: ReferenceValue;
};

export type Intake = {
  ageHours: Scalars['Int']['output'];
  assignedTo?: Maybe<User>;
  attachments: Array<Document>;
  channel?: Maybe<IntakeChannel>;
  claimExpiresAt?: Maybe<Scalars['DateTime']['output']>;
  claimedBy?: Maybe<User>;
  coverNote?: Maybe<IntakeCoverNote>;
  cv?: Maybe<Document>;
  displayName: Scalars['String']['output'];
  doubts: Array<IntakeDoubt>;
  externalMessageId?: Maybe<Scalars['String']['output']>;
  fields?: Maybe<IntakeFields>;
  id: Scalars['ID']['output'];
  isUnconfirmed: Scalars['Boolean']['output'];
  job?: Maybe<Job>;
  latestParseAttempt?: Maybe<ParseAttempt>;
  matches?: Maybe<Array<IntakeMatch>>;
  parseAttemptCount: Scalars['Int']['output'];
  parseAttempts: Array<ParseAttempt>;
  payload?: Maybe<Scalars['String']['output']>;
  receivedAt: Scalars['DateTime']['output'];
  resolution?: Maybe<IntakeResolution>;
  resolvedAt?: Maybe<Scalars['DateTime']['output']>;
  restrictedFields: Array<Scalars['String']['output']>;
  slaRisk: IntakeSlaRisk;
  snoozedUntil?: Maybe<Scalars['DateTime']['output']>;
  source: ReferenceValue;
  state: IntakeState;
  submission?: Maybe<Submission>;
  submittedBy?: Maybe<User>;
  suggestedActions?: Maybe<Array<IntakeSuggestion>>;
  viewerCan: Scalars['Boolean']['output'];
};


export type IntakeViewerCanArgs = {
  permission: Scalars['String']['input'];
};

export type IntakeAssignInput = {
  assigneeId?: InputMaybe<Scalars['ID']['input']>;
  intakeId: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
};

export type IntakeBatch = {
  done: Scalars['Int']['output'];
  id: Scalars['ID']['output'];
  intakes: Array<Intake>;
  isFinished: Scalars['Boolean']['output'];
  total: Scalars['Int']['output'];
};

export type IntakeBulkAssignInput = {
  assigneeId?: InputMaybe<Scalars['ID']['input']>;
  intakeIds: Array<Scalars['ID']['input']>;
  reason?: InputMaybe<Scalars['String']['input']>;
};

export type IntakeBulkAssignPayload = {
  asyncJob?: Maybe<AsyncJob>;
  intakes?: Maybe<Array<Intake>>;
  userErrors: Array<UserError>;
};

export type IntakeChannel = {
  checkedAt?: Maybe<Scalars['DateTime']['output']>;
  cursor?: Maybe<Scalars['String']['output']>;
  graph?: Maybe<GraphSettings>;
  health: IntakeChannelHealth;
  id: Scalars['ID']['output'];
  imap?: Maybe<ImapSettings>;
  isEnabled: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  kind: IntakeChannelKind;
  label: Scalars['String']['output'];
  lastError?: Maybe<Scalars['String']['output']>;
  restrictedFields: Array<Scalars['String']['output']>;
  signingSecret?: Maybe<Scalars['String']['output']>;
  source: ReferenceValue;
  webhookUrl?: Maybe<Scalars['String']['output']>;
};

export type IntakeChannelCreateInput = {
  graph?: InputMaybe<GraphSettingsInput>;
  imap?: InputMaybe<ImapSettingsInput>;
  key?: InputMaybe<Scalars['String']['input']>;
  kind: IntakeChannelKind;
  label: Scalars['String']['input'];
  secret?: InputMaybe<Scalars['String']['input']>;
  sourceKey?: InputMaybe<Scalars['String']['input']>;
};

export type IntakeChannelHealth =
  | 'FAILING'
  | 'UNTESTED'
  | 'WORKING';

export type IntakeChannelKind =
  | 'GRAPH'
  | 'IMAP'
  | 'WEBHOOK';

export type IntakeChannelPayload = {
  asyncJob?: Maybe<AsyncJob>;
  channel?: Maybe<IntakeChannel>;
  userErrors: Array<UserError>;
};

export type IntakeChannelPollInput = {
  channelId: Scalars['ID']['input'];
};

export type IntakeChannelRun = {
  channel: IntakeChannel;
  durationMs: Scalars['Int']['output'];
  error?: Maybe<Scalars['String']['output']>;
  failed: Scalars['Int']['output'];
  id: Scalars['ID']['output'];
  ignored: Scalars['Int']['output'];
  landed: Scalars['Int']['output'];
  repeats: Scalars['Int']['output'];
  replies: Scalars['Int']['output'];
  startedAt: Scalars['DateTime']['output'];
};

export type IntakeChannelRunConnection = {
  nodes: Array<IntakeChannelRun>;
  pageInfo: PageInfo;
};

export type IntakeChannelTestInput = {
  channelId: Scalars['ID']['input'];
};

export type IntakeChannelUpdateInput = {
  channelId: Scalars['ID']['input'];
  graph?: InputMaybe<GraphSettingsInput>;
  imap?: InputMaybe<ImapSettingsInput>;
  isEnabled?: InputMaybe<Scalars['Boolean']['input']>;
  label?: InputMaybe<Scalars['String']['input']>;
  rotateSecret?: Scalars['Boolean']['input'];
  secret?: InputMaybe<Scalars['String']['input']>;
  sourceKey?: InputMaybe<Scalars['String']['input']>;
};

export type IntakeClaimInput = {
  intakeId: Scalars['ID']['input'];
};

export type IntakeConnection = {
  nodes: Array<Intake>;
  pageInfo: PageInfo;
};

export type IntakeConsentInput = {
  grantedAt: Scalars['DateTime']['input'];
  lawfulBasis: Scalars['String']['input'];
  purpose: Scalars['String']['input'];
};

export type IntakeCoverNote = {
  forwardedBy?: Maybe<Scalars['String']['output']>;
  from?: Maybe<Scalars['String']['output']>;
  refusedFiles: Array<RefusedFile>;
  subject?: Maybe<Scalars['String']['output']>;
  text?: Maybe<Scalars['String']['output']>;
};

export type IntakeDeadLetter = {
  attempts: Scalars['Int']['output'];
  canRetry: Scalars['Boolean']['output'];
  channel: IntakeChannel;
  code: Scalars['String']['output'];
  createdAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  message: Scalars['String']['output'];
  status: IntakeDeadLetterStatus;
  summary?: Maybe<Scalars['String']['output']>;
};

export type IntakeDeadLetterConnection = {
  nodes: Array<IntakeDeadLetter>;
  pageInfo: PageInfo;
};

export type IntakeDeadLetterDismissInput = {
  deadLetterId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};

export type IntakeDeadLetterPayload = {
  asyncJob?: Maybe<AsyncJob>;
  deadLetter?: Maybe<IntakeDeadLetter>;
  userErrors: Array<UserError>;
};

export type IntakeDeadLetterRetryInput = {
  deadLetterId: Scalars['ID']['input'];
};

export type IntakeDeadLetterStatus =
  | 'DISMISSED'
  | 'RECOVERED'
  | 'WAITING';

export type IntakeDecisionMode =
  | 'AUTOMATIC'
  | 'HUMAN';

export type IntakeDoubt = {
  field: Scalars['String']['output'];
  message: Scalars['String']['output'];
};

export type IntakeEducation = {
  degree?: Maybe<Scalars['String']['output']>;
  endDate?: Maybe<Scalars['String']['output']>;
  institution?: Maybe<Scalars['String']['output']>;
  parsedIndex?: Maybe<Scalars['Int']['output']>;
  startDate?: Maybe<Scalars['String']['output']>;
};

export type IntakeEducationInput = {
  degree?: InputMaybe<Scalars['String']['input']>;
  endDate?: InputMaybe<Scalars['String']['input']>;
  institution?: InputMaybe<Scalars['String']['input']>;
  parsedIndex?: InputMaybe<Scalars['Int']['input']>;
  startDate?: InputMaybe<Scalars['String']['input']>;
};

export type IntakeEnterInput = {
  consent?: InputMaybe<IntakeConsentInput>;
  emails?: Array<Scalars['String']['input']>;
  jobId?: InputMaybe<Scalars['ID']['input']>;
  name: Scalars['String']['input'];
  phones?: Array<Scalars['String']['input']>;
  sourceNote?: InputMaybe<Scalars['String']['input']>;
  uploadIds?: Array<Scalars['ID']['input']>;
};

export type IntakeEvidence = {
  contactConfidence?: Maybe<Scalars['Float']['output']>;
  detectorVersion?: Maybe<Scalars['String']['output']>;
  nameConfidence?: Maybe<Scalars['Float']['output']>;
  parseAttempt?: Maybe<ParseAttempt>;
  rule: Scalars['String']['output'];
};

export type IntakeFields = {
  education: Array<IntakeEducation>;
  emails: Array<Scalars['String']['output']>;
  links: Array<Scalars['String']['output']>;
  location?: Maybe<Scalars['String']['output']>;
  name?: Maybe<Scalars['String']['output']>;
  phones: Array<Scalars['String']['output']>;
  skills: Array<Scalars['String']['output']>;
  work: Array<IntakeWork>;
};

export type IntakeFieldsInput = {
  education?: InputMaybe<Array<IntakeEducationInput>>;
  emails?: InputMaybe<Array<Scalars['String']['input']>>;
  links?: InputMaybe<Array<Scalars['String']['input']>>;
  location?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  phones?: InputMaybe<Array<Scalars['String']['input']>>;
  skills?: InputMaybe<Array<Scalars['String']['input']>>;
  work?: InputMaybe<Array<IntakeWorkInput>>;
};

export type IntakeFilter = {
  assignedToId?: InputMaybe<Scalars['ID']['input']>;
  channelId?: InputMaybe<Scalars['ID']['input']>;
  hasAttachment?: InputMaybe<Scalars['Boolean']['input']>;
  isOverdue?: InputMaybe<Scalars['Boolean']['input']>;
  isSnoozed?: InputMaybe<Scalars['Boolean']['input']>;
  jobId?: InputMaybe<Scalars['ID']['input']>;
  parseStatus?: InputMaybe<Array<ParseStatus>>;
  receivedFrom?: InputMaybe<Scalars['DateTime']['input']>;
  receivedTo?: InputMaybe<Scalars['DateTime']['input']>;
  source?: InputMaybe<Array<Scalars['String']['input']>>;
  state?: InputMaybe<Array<IntakeState>>;
};

export type IntakeMatch = {
  candidate?: Maybe<Candidate>;
  hasSameAddress: Scalars['Boolean']['output'];
  score: Scalars['Float']['output'];
  signals: Array<Scalars['String']['output']>;
};

export type IntakeParsePayload = {
  asyncJob?: Maybe<AsyncJob>;
  intake?: Maybe<Intake>;
  userErrors: Array<UserError>;
};

export type IntakePayload = {
  intake?: Maybe<Intake>;
  userErrors: Array<UserError>;
};

export type IntakeQuarantineInput = {
  intakeId: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
};

export type IntakeReleaseInput = {
  intakeId: Scalars['ID']['input'];
};

export type IntakeReparseInput = {
  intakeId: Scalars['ID']['input'];
};

export type IntakeResolution = {
  application?: Maybe<Application>;
  candidate?: Maybe<Candidate>;
  correctedFields: Array<Scalars['String']['output']>;
  createdAt: Scalars['DateTime']['output'];
  decisionMode: IntakeDecisionMode;
  evidence?: Maybe<IntakeEvidence>;
  id: Scalars['ID']['output'];
  kind: IntakeResolutionKind;
  note?: Maybe<Scalars['String']['output']>;
  rejectReason?: Maybe<ReferenceValue>;
  resolvedBy?: Maybe<User>;
};

export type IntakeResolutionKind =
  | 'ATTACH_TO_EXISTING_CANDIDATE'
  | 'CREATE_CANDIDATE'
  | 'MARK_DUPLICATE'
  | 'QUARANTINE'
  | 'REJECT_UNUSABLE';

export type IntakeResolveInput = {
  acknowledgeUnconfirmed?: InputMaybe<Scalars['Boolean']['input']>;
  candidateId?: InputMaybe<Scalars['ID']['input']>;
  fieldOverrides?: InputMaybe<IntakeFieldsInput>;
  intakeId: Scalars['ID']['input'];
  jobId?: InputMaybe<Scalars['ID']['input']>;
  kind: IntakeResolutionKind;
  note?: InputMaybe<Scalars['String']['input']>;
  rejectReasonKey?: InputMaybe<Scalars['String']['input']>;
};

export type IntakeResolvePayload = {
  application?: Maybe<Application>;
  asyncJob?: Maybe<AsyncJob>;
  candidate?: Maybe<Candidate>;
  intake?: Maybe<Intake>;
  userErrors: Array<UserError>;
};

export type IntakeSlaRisk =
  | 'BREACHED'
  | 'OK'
  | 'WARNING';

export type IntakeSnoozeInput = {
  intakeId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
};

export type IntakeSort =
  | 'RECEIVED_ASC'
  | 'RECEIVED_DESC';

export type IntakeState =
  | 'NEEDS_REVIEW'
  | 'PARSED'
  | 'PARSING'
  | 'QUARANTINED'
  | 'RECEIVED'
  | 'REJECTED_UNUSABLE'
  | 'RESOLVED_EXISTING_CANDIDATE'
  | 'RESOLVED_NEW_CANDIDATE';

export type IntakeSuggestion = {
  candidate?: Maybe<Candidate>;
  confidence: Scalars['Float']['output'];
  job?: Maybe<Job>;
  kind: IntakeResolutionKind;
  rationale: Scalars['String']['output'];
};

export type IntakeUploadInput = {
  addToJob?: Scalars['Boolean']['input'];
  jobId?: InputMaybe<Scalars['ID']['input']>;
  sourceKey?: Scalars['String']['input'];
  uploadIds: Array<Scalars['ID']['input']>;
};

export type IntakeUploadItemPayload = {
  asyncJob?: Maybe<AsyncJob>;
  intake?: Maybe<Intake>;
  isRepeat: Scalars['Boolean']['output'];
};

export type IntakeUploadPayload = {
  batch?: Maybe<IntakeBatch>;
  items?: Maybe<Array<IntakeUploadItemPayload>>;
  userErrors: Array<UserError>;
};

export type IntakeWork = {
  employer?: Maybe<Scalars['String']['output']>;
  endDate?: Maybe<Scalars['String']['output']>;
  isCurrent: Scalars['Boolean']['output'];
  parsedIndex?: Maybe<Scalars['Int']['output']>;
  startDate?: Maybe<Scalars['String']['output']>;
  title?: Maybe<Scalars['String']['output']>;
};

export type IntakeWorkInput = {
  employer?: InputMaybe<Scalars['String']['input']>;
  endDate?: InputMaybe<Scalars['String']['input']>;
  isCurrent?: Scalars['Boolean']['input'];
  parsedIndex?: InputMaybe<Scalars['Int']['input']>;
  startDate?: InputMaybe<Scalars['String']['input']>;
  title?: InputMaybe<Scalars['String']['input']>;
};

export type Job = {
  applicationCounts: ApplicationCounts;
  id: Scalars['ID']['output'];
  pipelineSummary: Array<StageSummary>;
  screeningForm: ScreeningForm;
};

export type JobVersion = {
  id: Scalars['ID']['output'];
};

export type Location = {
  id: Scalars['ID']['output'];
};

export type MergeField = {
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
};

export type MergeFieldChoiceInput = {
  field: CandidateMergeField;
  take: MergeSide;
};

export type MergeFieldDifference = {
  field: CandidateMergeField;
  label: Scalars['String']['output'];
  mergedValue?: Maybe<Scalars['String']['output']>;
  survivingValue?: Maybe<Scalars['String']['output']>;
  take: MergeSide;
};

export type MergeItem = {
  kind?: Maybe<MergeOperationKind>;
  label?: Maybe<Scalars['String']['output']>;
  subject: Scalars['String']['output'];
};

export type MergeOperation = {
  kind: MergeOperationKind;
  previousValue: Scalars['String']['output'];
  subject: Scalars['String']['output'];
  targetId: Scalars['ID']['output'];
};

export type MergeOperationCount = {
  count: Scalars['Int']['output'];
  kind: MergeOperationKind;
};

export type MergeOperationKind =
  | 'REDIRECT'
  | 'REPARENT'
  | 'SET_FIELD'
  | 'SUPERSEDE_APPLICATION'
  | 'SUPPRESS';

export type MergeParty = {
  displayName: Scalars['String']['output'];
  id: Scalars['ID']['output'];
  referenceCode: Scalars['String']['output'];
};

export type MergePreview = {
  fields: Array<MergeFieldDifference>;
  hash: Scalars['String']['output'];
  obstacles: Array<UserError>;
  operations: Array<MergeItem>;
};

export type MergeReversalPreview = {
  hash: Scalars['String']['output'];
  obstacles: Array<UserError>;
  restored: Array<MergeItem>;
  rowsThatWouldStay: Array<MergeItem>;
};

export type MergeSide =
  | 'MERGED'
  | 'SURVIVING';

export type MergeValueInput = {
  field: Scalars['String']['input'];
  value: Scalars['String']['input'];
};

export type MergedRecord = {
  displayName: Scalars['String']['output'];
  id: Scalars['ID']['output'];
  merge?: Maybe<CandidateMerge>;
  mergedAt: Scalars['DateTime']['output'];
  referenceCode: Scalars['String']['output'];
};

export type Message = {
  address?: Maybe<Scalars['String']['output']>;
  application?: Maybe<Application>;
  attachments?: Maybe<Array<MessageAttachment>>;
  batch?: Maybe<MessageBatch>;
  body?: Maybe<Scalars['String']['output']>;
  bodyPreview?: Maybe<Scalars['String']['output']>;
  candidate?: Maybe<Candidate>;
  createdAt: Scalars['DateTime']['output'];
  deliveredAt?: Maybe<Scalars['DateTime']['output']>;
  deliveryEvents: Array<DeliveryEvent>;
  failureReason?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  isAutomaticReply: Scalars['Boolean']['output'];
  isResendable: Scalars['Boolean']['output'];
  providerRef?: Maybe<Scalars['String']['output']>;
  replyToUser?: Maybe<User>;
  restrictedFields: Array<Scalars['String']['output']>;
  sendAt?: Maybe<Scalars['DateTime']['output']>;
  sentAt?: Maybe<Scalars['DateTime']['output']>;
  sentBy?: Maybe<User>;
  status: MessageStatus;
  subject?: Maybe<Scalars['String']['output']>;
  templateVersion?: Maybe<MessageTemplateVersion>;
  viewerCan: Scalars['Boolean']['output'];
};


export type MessageViewerCanArgs = {
  permission: Scalars['String']['input'];
};

export type MessageAttachment = {
  downloadUrl?: Maybe<Scalars['String']['output']>;
  filename: Scalars['String']['output'];
};

export type MessageBatch = {
  createdAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  messages: Array<Message>;
  name: Scalars['String']['output'];
  sentBy: User;
};

export type MessageBatchCancelInput = {
  batchId: Scalars['ID']['input'];
};

export type MessageBatchPayload = {
  asyncJobs?: Maybe<Array<AsyncJob>>;
  batch?: Maybe<MessageBatch>;
  userErrors: Array<UserError>;
};

export type MessageCancelInput = {
  messageId: Scalars['ID']['input'];
};

export type MessageConnection = {
  nodes: Array<Message>;
  pageInfo: PageInfo;
};

export type MessageFilter = {
  applicationId?: InputMaybe<Scalars['ID']['input']>;
  batchId?: InputMaybe<Scalars['ID']['input']>;
  candidateId?: InputMaybe<Scalars['ID']['input']>;
  statuses?: InputMaybe<Array<MessageStatus>>;
  templateKey?: InputMaybe<Scalars['String']['input']>;
};

export type MessagePayload = {
  asyncJob?: Maybe<AsyncJob>;
  message?: Maybe<Message>;
  userErrors: Array<UserError>;
};

export type MessagePreview = {
  body: Scalars['String']['output'];
  problems: Array<UserError>;
  subject: Scalars['String']['output'];
};

export type MessagePreviewInput = {
  applicationId?: InputMaybe<Scalars['ID']['input']>;
  candidateId?: InputMaybe<Scalars['ID']['input']>;
  sampleFields?: InputMaybe<Array<Scalars['String']['input']>>;
  wording: WordingInput;
};

export type MessageResendInput = {
  messageId: Scalars['ID']['input'];
  recipientEmailId?: InputMaybe<Scalars['ID']['input']>;
};

export type MessageSendBulkInput = {
  applicationIds: Array<Scalars['ID']['input']>;
  documentIds?: Array<Scalars['ID']['input']>;
  name: Scalars['String']['input'];
  replyToUserId?: InputMaybe<Scalars['ID']['input']>;
  sendAt?: InputMaybe<Scalars['DateTime']['input']>;
  uploadIds?: Array<Scalars['ID']['input']>;
  wording: WordingInput;
};

export type MessageSendInput = {
  answersMessageId?: InputMaybe<Scalars['ID']['input']>;
  applicationId?: InputMaybe<Scalars['ID']['input']>;
  candidateId?: InputMaybe<Scalars['ID']['input']>;
  documentIds?: Array<Scalars['ID']['input']>;
  recipientEmailId?: InputMaybe<Scalars['ID']['input']>;
  replyToUserId?: InputMaybe<Scalars['ID']['input']>;
  sendAt?: InputMaybe<Scalars['DateTime']['input']>;
  wording: WordingInput;
};

export type MessageStatus =
  | 'BOUNCED'
  | 'CANCELLED'
  | 'COMPLAINED'
  | 'DELIVERED'
  | 'FAILED'
  | 'IN_OUTBOX'
  | 'QUEUED'
  | 'RECEIVED'
  | 'SENT'
  | 'SUPPRESSED';

export type MessageTemplate = {
  currentVersion: MessageTemplateVersion;
  id: Scalars['ID']['output'];
  isArchived: Scalars['Boolean']['output'];
  isRejection: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  name: Scalars['String']['output'];
  versions: Array<MessageTemplateVersion>;
};

export type MessageTemplateCreateInput = {
  body: Scalars['String']['input'];
  customFields?: Array<Scalars['String']['input']>;
  isRejection?: Scalars['Boolean']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
  subject: Scalars['String']['input'];
};

export type MessageTemplatePayload = {
  template?: Maybe<MessageTemplate>;
  userErrors: Array<UserError>;
};

export type MessageTemplateReviseInput = {
  body: Scalars['String']['input'];
  customFields?: Array<Scalars['String']['input']>;
  expectedVersion: Scalars['Int']['input'];
  subject: Scalars['String']['input'];
  templateId: Scalars['ID']['input'];
};

export type MessageTemplateUpdateInput = {
  isArchived?: InputMaybe<Scalars['Boolean']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  templateId: Scalars['ID']['input'];
};

export type MessageTemplateVersion = {
  body: Scalars['String']['output'];
  createdAt: Scalars['DateTime']['output'];
  createdBy?: Maybe<User>;
  customFields: Array<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  subject: Scalars['String']['output'];
  template: MessageTemplate;
  versionNo: Scalars['Int']['output'];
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
  applicationBulkMoveStage: ApplicationBulkMoveStagePayload;
  applicationCreate: ApplicationCreatePayload;
  applicationHold: ApplicationPayload;
  applicationMoveStage: ApplicationPayload;
  applicationReactivate: ApplicationPayload;
  applicationReject: ApplicationPayload;
  applicationRemove: ApplicationRemovePayload;
  applicationRestore: ApplicationPayload;
  applicationUpdate: ApplicationPayload;
  applicationWithdraw: ApplicationPayload;
  candidateAddLink: CandidatePayload;
  candidateAddPhone: CandidatePayload;
  candidateAddToPools: TalentPoolAdditionPayload;
  candidateExportCreate: CandidateExportCreatePayload;
  candidateExportDownload: CandidateExportDownloadPayload;
  candidateImportStart: CandidateImportStartPayload;
  candidateMerge: CandidateMergePayload;
  candidateMergeReverse: CandidateMergePayload;
  candidateRemove: CandidateRemovePayload;
  candidateRemoveEntry: CandidatePayload;
  candidateRestore: CandidatePayload;
  candidateSaveEducation: CandidatePayload;
  candidateSaveEmail: CandidatePayload;
  candidateSaveWork: CandidatePayload;
  candidateSetSkills: CandidatePayload;
  candidateSetStatus: CandidatePayload;
  candidateSetTags: CandidatePayload;
  candidateUpdate: CandidatePayload;
  consentRecord: CandidatePayload;
  consentRenewalRequest: ConsentRenewalPayload;
  deliveryWebhookSet: DeliveryWebhookPayload;
  documentReparse: DocumentPayload;
  documentSoftDelete: DocumentPayload;
  documentUpload: DocumentPayload;
  duplicateConfigCreate: DuplicateConfigPayload;
  duplicatePairConfirmDistinct: DuplicatePairPayload;
  duplicatePairConfirmDuplicate: DuplicatePairPayload;
  duplicatePairReopen: DuplicatePairPayload;
  duplicateScanStart: DuplicateScanPayload;
  intakeAssign: IntakePayload;
  intakeBulkAssign: IntakeBulkAssignPayload;
  intakeChannelCreate: IntakeChannelPayload;
  intakeChannelPoll: IntakeChannelPayload;
  intakeChannelTest: IntakeChannelPayload;
  intakeChannelUpdate: IntakeChannelPayload;
  intakeClaim: IntakePayload;
  intakeDeadLetterDismiss: IntakeDeadLetterPayload;
  intakeDeadLetterRetry: IntakeDeadLetterPayload;
  intakeEnter: IntakeParsePayload;
  intakeQuarantine: IntakeResolvePayload;
  intakeRelease: IntakePayload;
  intakeReparse: IntakeParsePayload;
  intakeResolve: IntakeResolvePayload;
  intakeSnooze: IntakePayload;
  intakeUpload: IntakeUploadPayload;
  messageBatchCancel: MessageBatchPayload;
  messageCancel: MessagePayload;
  messageResend: MessagePayload;
  messageSend: MessagePayload;
  messageSendBulk: MessageBatchPayload;
  messageTemplateCreate: MessageTemplatePayload;
  messageTemplateRevise: MessageTemplatePayload;
  messageTemplateUpdate: MessageTemplatePayload;
  noteCreate: NotePayload;
  noteDelete: NoteDeletePayload;
  noteUpdate: NotePayload;
  pipelineReset: PipelinePayload;
  pipelineSave: PipelinePayload;
  privacyNoticeRevise: PrivacyNoticePayload;
  publicConsentAnswer: PublicConsentPayload;
  referralSubmit: ReferralPayload;
  screeningFormSave: ScreeningFormPayload;
  segmentDelete: SegmentDeletePayload;
  segmentRun: SegmentRunPayload;
  segmentSave: SegmentPayload;
  stageCreate: StagePayload;
  stageDelete: StageDeletePayload;
  stageUpdate: StagePayload;
  suppressionAdd: SuppressionPayload;
  suppressionRemove: SuppressionPayload;
  talentPoolAddMembers: TalentPoolAdditionPayload;
  talentPoolCreate: TalentPoolPayload;
  talentPoolExport: CandidateExportCreatePayload;
  talentPoolRemoveMember: TalentPoolPayload;
  talentPoolUpdate: TalentPoolPayload;
};


export type MutationApplicationBulkMoveStageArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ApplicationBulkMoveStageInput;
};


export type MutationApplicationCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ApplicationCreateInput;
};


export type MutationApplicationHoldArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ApplicationHoldInput;
};


export type MutationApplicationMoveStageArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ApplicationMoveStageInput;
};


export type MutationApplicationReactivateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ApplicationReactivateInput;
};


export type MutationApplicationRejectArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ApplicationRejectInput;
};


export type MutationApplicationRemoveArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ApplicationRemoveInput;
};


export type MutationApplicationRestoreArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ApplicationRestoreInput;
};


export type MutationApplicationUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ApplicationUpdateInput;
};


export type MutationApplicationWithdrawArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ApplicationWithdrawInput;
};


export type MutationCandidateAddLinkArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CandidateAddLinkInput;
};


export type MutationCandidateAddPhoneArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CandidateAddPhoneInput;
};


export type MutationCandidateAddToPoolsArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CandidateAddToPoolsInput;
};


export type MutationCandidateExportCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CandidateExportCreateInput;
};


export type MutationCandidateExportDownloadArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CandidateExportDownloadInput;
};


export type MutationCandidateImportStartArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CandidateImportStartInput;
};


export type MutationCandidateMergeArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CandidateMergeInput;
};


export type MutationCandidateMergeReverseArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CandidateMergeReverseInput;
};


export type MutationCandidateRemoveArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CandidateRemoveInput;
};


export type MutationCandidateRemoveEntryArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CandidateRemoveEntryInput;
};


export type MutationCandidateRestoreArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CandidateRestoreInput;
};


export type MutationCandidateSaveEducationArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CandidateSaveEducationInput;
};


export type MutationCandidateSaveEmailArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CandidateSaveEmailInput;
};


export type MutationCandidateSaveWorkArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CandidateSaveWorkInput;
};


export type MutationCandidateSetSkillsArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CandidateSetSkillsInput;
};


export type MutationCandidateSetStatusArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CandidateSetStatusInput;
};


export type MutationCandidateSetTagsArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CandidateSetTagsInput;
};


export type MutationCandidateUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CandidateUpdateInput;
};


export type MutationConsentRecordArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ConsentRecordInput;
};


export type MutationConsentRenewalRequestArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ConsentRenewalRequestInput;
};


export type MutationDeliveryWebhookSetArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: DeliveryWebhookSetInput;
};


export type MutationDocumentReparseArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: DocumentReparseInput;
};


export type MutationDocumentSoftDeleteArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: DocumentSoftDeleteInput;
};


export type MutationDocumentUploadArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: DocumentUploadInput;
};


export type MutationDuplicateConfigCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: DuplicateConfigCreateInput;
};


export type MutationDuplicatePairConfirmDistinctArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: DuplicatePairConfirmDistinctInput;
};


export type MutationDuplicatePairConfirmDuplicateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: DuplicatePairConfirmDuplicateInput;
};


export type MutationDuplicatePairReopenArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: DuplicatePairReopenInput;
};


export type MutationDuplicateScanStartArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: DuplicateScanStartInput;
};


export type MutationIntakeAssignArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: IntakeAssignInput;
};


export type MutationIntakeBulkAssignArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: IntakeBulkAssignInput;
};


export type MutationIntakeChannelCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: IntakeChannelCreateInput;
};


export type MutationIntakeChannelPollArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: IntakeChannelPollInput;
};


export type MutationIntakeChannelTestArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: IntakeChannelTestInput;
};


export type MutationIntakeChannelUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: IntakeChannelUpdateInput;
};


export type MutationIntakeClaimArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: IntakeClaimInput;
};


export type MutationIntakeDeadLetterDismissArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: IntakeDeadLetterDismissInput;
};


export type MutationIntakeDeadLetterRetryArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: IntakeDeadLetterRetryInput;
};


export type MutationIntakeEnterArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: IntakeEnterInput;
};


export type MutationIntakeQuarantineArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: IntakeQuarantineInput;
};


export type MutationIntakeReleaseArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: IntakeReleaseInput;
};


export type MutationIntakeReparseArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: IntakeReparseInput;
};


export type MutationIntakeResolveArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: IntakeResolveInput;
};


export type MutationIntakeSnoozeArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: IntakeSnoozeInput;
};


export type MutationIntakeUploadArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: IntakeUploadInput;
};


export type MutationMessageBatchCancelArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: MessageBatchCancelInput;
};


export type MutationMessageCancelArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: MessageCancelInput;
};


export type MutationMessageResendArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: MessageResendInput;
};


export type MutationMessageSendArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: MessageSendInput;
};


export type MutationMessageSendBulkArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: MessageSendBulkInput;
};


export type MutationMessageTemplateCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: MessageTemplateCreateInput;
};


export type MutationMessageTemplateReviseArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: MessageTemplateReviseInput;
};


export type MutationMessageTemplateUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: MessageTemplateUpdateInput;
};


export type MutationNoteCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: NoteCreateInput;
};


export type MutationNoteDeleteArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: NoteDeleteInput;
};


export type MutationNoteUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: NoteUpdateInput;
};


export type MutationPipelineResetArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PipelineResetInput;
};


export type MutationPipelineSaveArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PipelineSaveInput;
};


export type MutationPrivacyNoticeReviseArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PrivacyNoticeReviseInput;
};


export type MutationPublicConsentAnswerArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PublicConsentAnswerInput;
};


export type MutationReferralSubmitArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ReferralSubmitInput;
};


export type MutationScreeningFormSaveArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ScreeningFormSaveInput;
};


export type MutationSegmentDeleteArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: SegmentDeleteInput;
};


export type MutationSegmentRunArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: SegmentRunInput;
};


export type MutationSegmentSaveArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: SegmentSaveInput;
};


export type MutationStageCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: StageCreateInput;
};


export type MutationStageDeleteArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: StageDeleteInput;
};


export type MutationStageUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: StageUpdateInput;
};


export type MutationSuppressionAddArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: SuppressionAddInput;
};


export type MutationSuppressionRemoveArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: SuppressionRemoveInput;
};


export type MutationTalentPoolAddMembersArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: TalentPoolAddMembersInput;
};


export type MutationTalentPoolCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: TalentPoolCreateInput;
};


export type MutationTalentPoolExportArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: TalentPoolExportInput;
};


export type MutationTalentPoolRemoveMemberArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: TalentPoolRemoveMemberInput;
};


export type MutationTalentPoolUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: TalentPoolUpdateInput;
};

export type Note = {
  application?: Maybe<Application>;
  author: User;
  body: Scalars['String']['output'];
  createdAt: Scalars['DateTime']['output'];
  editedAt?: Maybe<Scalars['DateTime']['output']>;
  id: Scalars['ID']['output'];
  isOwn: Scalars['Boolean']['output'];
  mentionedUsers: Array<User>;
  version: Scalars['Int']['output'];
};

export type NoteCreateInput = {
  applicationId?: InputMaybe<Scalars['ID']['input']>;
  body: Scalars['String']['input'];
  candidateId: Scalars['ID']['input'];
  mentionedUserIds?: Array<Scalars['ID']['input']>;
};

export type NoteDeleteInput = {
  noteId: Scalars['ID']['input'];
};

export type NoteDeletePayload = {
  deletedId?: Maybe<Scalars['ID']['output']>;
  userErrors: Array<UserError>;
};

export type NotePayload = {
  note?: Maybe<Note>;
  userErrors: Array<UserError>;
};

export type NoteUpdateInput = {
  body: Scalars['String']['input'];
  expectedVersion: Scalars['Int']['input'];
  mentionedUserIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  noteId: Scalars['ID']['input'];
};

export type Offer = {
  documents: Array<Document>;
  id: Scalars['ID']['output'];
};

export type PageInfo = {
  endCursor?: Maybe<Scalars['String']['output']>;
  hasNextPage: Scalars['Boolean']['output'];
};

export type ParseAttempt = {
  confidence?: Maybe<Scalars['Float']['output']>;
  createdAt: Scalars['DateTime']['output'];
  error?: Maybe<ParseError>;
  id: Scalars['ID']['output'];
  pageCount?: Maybe<Scalars['Int']['output']>;
  parsed?: Maybe<ParsedCv>;
  parserName: Scalars['String']['output'];
  parserVersion: Scalars['String']['output'];
  restrictedFields: Array<Scalars['String']['output']>;
  status: ParseStatus;
};

export type ParseError = {
  code: Scalars['String']['output'];
  message: Scalars['String']['output'];
};

export type ParseStatus =
  | 'FAILED'
  | 'PARTIAL'
  | 'SUCCEEDED';

export type ParsedCv = {
  education: Array<ParsedEducation>;
  emails: Array<ParsedField>;
  headings: Array<ParsedSpan>;
  links: Array<ParsedField>;
  location?: Maybe<ParsedField>;
  name?: Maybe<ParsedField>;
  pageStarts: Array<Scalars['Int']['output']>;
  phones: Array<ParsedField>;
  skills: Array<ParsedField>;
  text: Scalars['String']['output'];
  warnings: Array<ParseError>;
  work: Array<ParsedWork>;
};

export type ParsedEducation = {
  degree?: Maybe<ParsedField>;
  endDate?: Maybe<ParsedField>;
  institution?: Maybe<ParsedField>;
  span: ParsedSpan;
  startDate?: Maybe<ParsedField>;
};

export type ParsedField = {
  confidence: Scalars['Float']['output'];
  isDoubtful: Scalars['Boolean']['output'];
  span: ParsedSpan;
  value: Scalars['String']['output'];
};

export type ParsedSpan = {
  end: Scalars['Int']['output'];
  start: Scalars['Int']['output'];
};

export type ParsedWork = {
  employer?: Maybe<ParsedField>;
  endDate?: Maybe<ParsedField>;
  isCurrent: Scalars['Boolean']['output'];
  span: ParsedSpan;
  startDate?: Maybe<ParsedField>;
  title?: Maybe<ParsedField>;
};

export type Pipeline = {
  id: Scalars['ID']['output'];
  job?: Maybe<Job>;
  rules: Array<TransitionRule>;
  steps: Array<PipelineStep>;
  transitions: Array<TransitionRule>;
  version: Scalars['Int']['output'];
};

export type PipelinePayload = {
  asyncJob?: Maybe<AsyncJob>;
  pipeline?: Maybe<Pipeline>;
  userErrors: Array<UserError>;
};

export type PipelineResetInput = {
  expectedVersion: Scalars['Int']['input'];
  jobId: Scalars['ID']['input'];
  stageMapping?: Array<StageMappingInput>;
};

export type PipelineSaveInput = {
  expectedVersion: Scalars['Int']['input'];
  jobId?: InputMaybe<Scalars['ID']['input']>;
  rules?: Array<TransitionRuleInput>;
  stageMapping?: Array<StageMappingInput>;
  steps: Array<PipelineStepInput>;
};

export type PipelineStep = {
  slaDays?: Maybe<Scalars['Int']['output']>;
  stage: Stage;
  wipLimit?: Maybe<Scalars['Int']['output']>;
};

export type PipelineStepInput = {
  slaDays?: InputMaybe<Scalars['Int']['input']>;
  stageKey: Scalars['String']['input'];
  wipLimit?: InputMaybe<Scalars['Int']['input']>;
};

export type PrivacyNotice = {
  consentWording: Scalars['String']['output'];
  createdAt: Scalars['DateTime']['output'];
  createdBy?: Maybe<User>;
  id: Scalars['ID']['output'];
  useOfData: Scalars['String']['output'];
  useOfScoring: Scalars['String']['output'];
  version: Scalars['Int']['output'];
};

export type PrivacyNoticePayload = {
  privacyNotice?: Maybe<PrivacyNotice>;
  userErrors: Array<UserError>;
};

export type PrivacyNoticeReviseInput = {
  consentWording: Scalars['String']['input'];
  expectedVersion: Scalars['Int']['input'];
  useOfData: Scalars['String']['input'];
  useOfScoring: Scalars['String']['input'];
};

export type PublicConsentAnswerInput = {
  isGranted: Scalars['Boolean']['input'];
  token: Scalars['String']['input'];
};

export type PublicConsentPayload = {
  isGranted?: Maybe<Scalars['Boolean']['output']>;
  userErrors: Array<UserError>;
};

export type PublicConsentRequest = {
  wording: Scalars['String']['output'];
};

export type Query = {
  application?: Maybe<Application>;
  applications: ApplicationConnection;
  board?: Maybe<Board>;
  candidate?: Maybe<Candidate>;
  candidateExport?: Maybe<CandidateExport>;
  candidateFacets: CandidateFacets;
  candidateImport?: Maybe<CandidateImport>;
  candidateImportRemarks: Array<ImportRemark>;
  candidateMerge?: Maybe<CandidateMerge>;
  candidateMergePreview?: Maybe<MergePreview>;
  candidateMergeReversalPreview?: Maybe<MergeReversalPreview>;
  candidateMerges: CandidateMergeConnection;
  candidateTags: Array<Scalars['String']['output']>;
  candidates: CandidateConnection;
  deliveryWebhook: DeliveryWebhook;
  document?: Maybe<Document>;
  duplicateConfigs: Array<DuplicateConfig>;
  duplicatePair?: Maybe<DuplicatePair>;
  duplicatePairs: DuplicatePairConnection;
  importTable?: Maybe<ImportTable>;
  inbox: IntakeConnection;
  inboxCounts: InboxCounts;
  intake?: Maybe<Intake>;
  intakeBatch?: Maybe<IntakeBatch>;
  intakeChannelRuns: IntakeChannelRunConnection;
  intakeChannels: Array<IntakeChannel>;
  intakeDeadLetters: IntakeDeadLetterConnection;
  intakes: IntakeConnection;
  mergeFields: Array<MergeField>;
  message?: Maybe<Message>;
  messagePreview?: Maybe<MessagePreview>;
  messageTemplates: Array<MessageTemplate>;
  messages: MessageConnection;
  myReferrals: ReferralConnection;
  pipeline?: Maybe<Pipeline>;
  pipelineMetrics?: Maybe<Array<StageMetrics>>;
  pipelines: Array<Pipeline>;
  privacyNotice: PrivacyNotice;
  publicConsentRequest?: Maybe<PublicConsentRequest>;
  recentCandidateImports: Array<CandidateImport>;
  referableJobs: Array<ReferableJob>;
  segmentRun?: Maybe<SegmentRun>;
  segmentRunCandidates: CandidateConnection;
  segments: Array<Segment>;
  stages: Array<Stage>;
  suppressions: SuppressionConnection;
  talentPool?: Maybe<TalentPool>;
  talentPoolAudiences: Array<TalentPoolAudience>;
  talentPoolMembers: TalentPoolMemberConnection;
  talentPools: TalentPoolConnection;
  timeline?: Maybe<TimelineConnection>;
};


export type QueryApplicationArgs = {
  id: Scalars['ID']['input'];
};


export type QueryApplicationsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<ApplicationFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  q?: InputMaybe<Scalars['String']['input']>;
  sort?: InputMaybe<ApplicationSort>;
};


export type QueryBoardArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  jobId: Scalars['ID']['input'];
};


export type QueryCandidateArgs = {
  id: Scalars['ID']['input'];
  includeDeleted?: InputMaybe<Scalars['Boolean']['input']>;
};


export type QueryCandidateExportArgs = {
  id: Scalars['ID']['input'];
};


export type QueryCandidateFacetsArgs = {
  filter?: InputMaybe<CandidateFilter>;
  q?: InputMaybe<Scalars['String']['input']>;
};


export type QueryCandidateImportArgs = {
  id: Scalars['ID']['input'];
};


export type QueryCandidateImportRemarksArgs = {
  afterLine?: InputMaybe<Scalars['Int']['input']>;
  importId: Scalars['ID']['input'];
};


export type QueryCandidateMergeArgs = {
  id: Scalars['ID']['input'];
};


export type QueryCandidateMergePreviewArgs = {
  fieldChoices?: Array<MergeFieldChoiceInput>;
  mergedCandidateId: Scalars['ID']['input'];
  survivingCandidateId: Scalars['ID']['input'];
};


export type QueryCandidateMergeReversalPreviewArgs = {
  id: Scalars['ID']['input'];
};


export type QueryCandidateMergesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<CandidateMergeFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryCandidatesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<CandidateFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  includeDeleted?: InputMaybe<Scalars['Boolean']['input']>;
  q?: InputMaybe<Scalars['String']['input']>;
  sort?: InputMaybe<CandidateSort>;
};


export type QueryDocumentArgs = {
  id: Scalars['ID']['input'];
};


export type QueryDuplicatePairArgs = {
  id: Scalars['ID']['input'];
};


export type QueryDuplicatePairsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<DuplicatePairFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  sort?: InputMaybe<DuplicatePairSort>;
};


export type QueryImportTableArgs = {
  uploadId: Scalars['ID']['input'];
};


export type QueryInboxArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<IntakeFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  q?: InputMaybe<Scalars['String']['input']>;
};


export type QueryInboxCountsArgs = {
  jobId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryIntakeArgs = {
  id: Scalars['ID']['input'];
};


export type QueryIntakeBatchArgs = {
  id: Scalars['ID']['input'];
};


export type QueryIntakeChannelRunsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  channelId?: InputMaybe<Scalars['ID']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryIntakeDeadLettersArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  channelId?: InputMaybe<Scalars['ID']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryIntakesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<IntakeFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  q?: InputMaybe<Scalars['String']['input']>;
  sort?: InputMaybe<IntakeSort>;
};


export type QueryMessageArgs = {
  id: Scalars['ID']['input'];
};


export type QueryMessagePreviewArgs = {
  input: MessagePreviewInput;
};


export type QueryMessageTemplatesArgs = {
  includeArchived?: Scalars['Boolean']['input'];
};


export type QueryMessagesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<MessageFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryMyReferralsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryPipelineArgs = {
  jobId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryPipelineMetricsArgs = {
  jobId: Scalars['ID']['input'];
};


export type QueryPublicConsentRequestArgs = {
  token: Scalars['String']['input'];
};


export type QueryReferableJobsArgs = {
  q?: InputMaybe<Scalars['String']['input']>;
};


export type QuerySegmentRunArgs = {
  id: Scalars['ID']['input'];
};


export type QuerySegmentRunCandidatesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  segmentRunId: Scalars['ID']['input'];
};


export type QuerySuppressionsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  q?: InputMaybe<Scalars['String']['input']>;
};


export type QueryTalentPoolArgs = {
  id: Scalars['ID']['input'];
};


export type QueryTalentPoolMembersArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<TalentPoolMemberFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  talentPoolId: Scalars['ID']['input'];
};


export type QueryTalentPoolsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<TalentPoolFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryTimelineArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  applicationId?: InputMaybe<Scalars['ID']['input']>;
  candidateId?: InputMaybe<Scalars['ID']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  kinds?: InputMaybe<Array<Scalars['String']['input']>>;
};

export type Recipient = {
  address: Scalars['String']['output'];
  emailId: Scalars['ID']['output'];
  obstacle?: Maybe<Scalars['String']['output']>;
};

export type ReferableJob = {
  id: Scalars['ID']['output'];
  title: Scalars['String']['output'];
};

export type ReferenceValue = {
  id: Scalars['ID']['output'];
  isActive: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  orderIndex: Scalars['Int']['output'];
};

export type Referral = {
  createdAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  jobTitle: Scalars['String']['output'];
  name: Scalars['String']['output'];
  progress: ReferralProgress;
};

export type ReferralConnection = {
  nodes: Array<Referral>;
  pageInfo: PageInfo;
};

export type ReferralPayload = {
  referral?: Maybe<Referral>;
  userErrors: Array<UserError>;
};

export type ReferralProgress =
  | 'CLOSED'
  | 'HIRED'
  | 'IN_PROCESS'
  | 'RECEIVED';

export type ReferralSubmitInput = {
  email: Scalars['String']['input'];
  hasAgreed: Scalars['Boolean']['input'];
  jobId: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  phone?: InputMaybe<Scalars['String']['input']>;
  uploadId?: InputMaybe<Scalars['ID']['input']>;
};

export type RefusedFile = {
  filename: Scalars['String']['output'];
  message: Scalars['String']['output'];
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

export type ScanStatus =
  | 'CLEAN'
  | 'ERROR'
  | 'INFECTED'
  | 'NOT_SCANNED'
  | 'PENDING';

export type ScopeType =
  | 'BUSINESS_UNIT'
  | 'DEPARTMENT'
  | 'GLOBAL'
  | 'JOB'
  | 'JOB_APPLICATION'
  | 'LOCATION'
  | 'TALENT_POOL';

export type ScoreBand =
  | 'GOOD'
  | 'PARTIAL'
  | 'STRONG'
  | 'WEAK';

export type ScreeningAnswer = {
  answer?: Maybe<Scalars['String']['output']>;
  question: Scalars['String']['output'];
};

export type ScreeningForm = {
  questions: Array<ScreeningQuestion>;
  version: Scalars['Int']['output'];
};

export type ScreeningFormPayload = {
  job?: Maybe<Job>;
  userErrors: Array<UserError>;
};

export type ScreeningFormSaveInput = {
  expectedVersion: Scalars['Int']['input'];
  jobId: Scalars['ID']['input'];
  questions: Array<ScreeningQuestionInput>;
};

export type ScreeningQuestion = {
  choices: Array<Scalars['String']['output']>;
  isRequired: Scalars['Boolean']['output'];
  kind: ScreeningQuestionKind;
  prompt: Scalars['String']['output'];
};

export type ScreeningQuestionInput = {
  choices?: Array<Scalars['String']['input']>;
  isRequired?: Scalars['Boolean']['input'];
  kind: ScreeningQuestionKind;
  prompt: Scalars['String']['input'];
};

export type ScreeningQuestionKind =
  | 'CHOICE'
  | 'TEXT'
  | 'YES_NO';

export type Segment = {
  filter: SegmentFilter;
  id: Scalars['ID']['output'];
  isOwn: Scalars['Boolean']['output'];
  isShared: Scalars['Boolean']['output'];
  lastRun?: Maybe<SegmentRun>;
  name: Scalars['String']['output'];
  owner: User;
  q?: Maybe<Scalars['String']['output']>;
};

export type SegmentDeleteInput = {
  segmentId: Scalars['ID']['input'];
};

export type SegmentDeletePayload = {
  deletedId?: Maybe<Scalars['ID']['output']>;
  userErrors: Array<UserError>;
};

export type SegmentFilter = {
  countryCode?: Maybe<Scalars['String']['output']>;
  createdFrom?: Maybe<Scalars['DateTime']['output']>;
  createdTo?: Maybe<Scalars['DateTime']['output']>;
  educationLevelKeys?: Maybe<Array<Scalars['String']['output']>>;
  experienceMonthsMax?: Maybe<Scalars['Int']['output']>;
  experienceMonthsMin?: Maybe<Scalars['Int']['output']>;
  hasActiveApplication?: Maybe<Scalars['Boolean']['output']>;
  location?: Maybe<Scalars['String']['output']>;
  referenceCode?: Maybe<Scalars['String']['output']>;
  skills?: Maybe<Array<Scalars['String']['output']>>;
  status?: Maybe<Array<CandidateStatus>>;
  tags?: Maybe<Array<Scalars['String']['output']>>;
};

export type SegmentPayload = {
  segment?: Maybe<Segment>;
  userErrors: Array<UserError>;
};

export type SegmentRun = {
  asyncJob?: Maybe<AsyncJob>;
  candidateCount?: Maybe<Scalars['Int']['output']>;
  createdAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  segment?: Maybe<Segment>;
};

export type SegmentRunInput = {
  segmentId: Scalars['ID']['input'];
};

export type SegmentRunPayload = {
  asyncJob?: Maybe<AsyncJob>;
  segmentRun?: Maybe<SegmentRun>;
  userErrors: Array<UserError>;
};

export type SegmentSaveInput = {
  filter?: InputMaybe<CandidateFilter>;
  isShared?: Scalars['Boolean']['input'];
  name: Scalars['String']['input'];
  q?: InputMaybe<Scalars['String']['input']>;
  segmentId?: InputMaybe<Scalars['ID']['input']>;
};

export type SkillProficiency =
  | 'ADVANCED'
  | 'BASIC'
  | 'EXPERT'
  | 'INTERMEDIATE';

export type SkillReference = {
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
};

export type Snippet = {
  field: SnippetField;
  parts: Array<SnippetPart>;
};

export type SnippetField =
  | 'CV'
  | 'EDUCATION'
  | 'EMPLOYER'
  | 'FULL_NAME'
  | 'LINK'
  | 'LOCATION'
  | 'NAME'
  | 'OLDER_CV'
  | 'SKILL'
  | 'TAG'
  | 'TITLE'
  | 'WORK';

export type SnippetPart = {
  isMatch: Scalars['Boolean']['output'];
  text: Scalars['String']['output'];
};

export type Stage = {
  colour: StageColour;
  id: Scalars['ID']['output'];
  isActive: Scalars['Boolean']['output'];
  isTerminal: Scalars['Boolean']['output'];
  jobFamily?: Maybe<ReferenceValue>;
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  orderIndex: Scalars['Int']['output'];
  version: Scalars['Int']['output'];
};

export type StageColour =
  | 'BLUE'
  | 'CYAN'
  | 'GRAPE'
  | 'GRAY'
  | 'GREEN'
  | 'ORANGE'
  | 'PINK'
  | 'TEAL'
  | 'VIOLET'
  | 'YELLOW';

export type StageCreateInput = {
  colour?: StageColour;
  isTerminal?: Scalars['Boolean']['input'];
  jobFamilyKey?: InputMaybe<Scalars['String']['input']>;
  key: Scalars['String']['input'];
  label: Scalars['String']['input'];
};

export type StageDeleteInput = {
  expectedVersion: Scalars['Int']['input'];
  stageId: Scalars['ID']['input'];
};

export type StageDeletePayload = {
  deletedId?: Maybe<Scalars['ID']['output']>;
  userErrors: Array<UserError>;
};

export type StageMappingInput = {
  fromStageKey: Scalars['String']['input'];
  toStageKey: Scalars['String']['input'];
};

export type StageMetrics = {
  conversion?: Maybe<Scalars['Float']['output']>;
  count?: Maybe<Scalars['Int']['output']>;
  medianDays?: Maybe<Scalars['Float']['output']>;
  overdueCount?: Maybe<Scalars['Int']['output']>;
  stage: Stage;
};

export type StagePayload = {
  stage?: Maybe<Stage>;
  userErrors: Array<UserError>;
};

export type StageSummary = {
  count: Scalars['Int']['output'];
  overdueCount: Scalars['Int']['output'];
  slaDays?: Maybe<Scalars['Int']['output']>;
  stage: Stage;
  wipLimit?: Maybe<Scalars['Int']['output']>;
};

export type StageTransition = {
  isAllowed: Scalars['Boolean']['output'];
  isForward: Scalars['Boolean']['output'];
  requiresReason: Scalars['Boolean']['output'];
  sendsMessage: Scalars['Boolean']['output'];
  stage: Stage;
  whyNot?: Maybe<Scalars['String']['output']>;
};

export type StageUpdateInput = {
  colour?: InputMaybe<StageColour>;
  expectedVersion: Scalars['Int']['input'];
  isActive?: InputMaybe<Scalars['Boolean']['input']>;
  jobFamilyKey?: InputMaybe<Scalars['String']['input']>;
  label?: InputMaybe<Scalars['String']['input']>;
  orderIndex?: InputMaybe<Scalars['Int']['input']>;
  stageId: Scalars['ID']['input'];
};

export type Submission = {
  answers: Array<ScreeningAnswer>;
  confirmedAt?: Maybe<Scalars['DateTime']['output']>;
  createdAt: Scalars['DateTime']['output'];
  declinesScoring: Scalars['Boolean']['output'];
  furtherFiles: Array<Document>;
  id: Scalars['ID']['output'];
  mailProblem?: Maybe<Scalars['String']['output']>;
  mailStatus: ConfirmationMailStatus;
  privacyNotice: PrivacyNotice;
  publicationId: Scalars['ID']['output'];
};

export type Subscription = {
  intakeBatchUpdated?: Maybe<IntakeBatch>;
};


export type SubscriptionIntakeBatchUpdatedArgs = {
  id: Scalars['ID']['input'];
};

export type SuppressedContact = {
  id: Scalars['ID']['output'];
  merge?: Maybe<CandidateMerge>;
  mergedRecordId: Scalars['ID']['output'];
  value: Scalars['String']['output'];
};

export type Suppression = {
  addedBy?: Maybe<User>;
  address: Scalars['String']['output'];
  createdAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  note?: Maybe<Scalars['String']['output']>;
  reason: SuppressionReason;
};

export type SuppressionAddInput = {
  address: Scalars['String']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
};

export type SuppressionConnection = {
  nodes: Array<Suppression>;
  pageInfo: PageInfo;
};

export type SuppressionPayload = {
  suppression?: Maybe<Suppression>;
  userErrors: Array<UserError>;
};

export type SuppressionReason =
  | 'ADDED'
  | 'BOUNCED'
  | 'COMPLAINED'
  | 'UNSUBSCRIBED';

export type SuppressionRemoveInput = {
  reason: Scalars['String']['input'];
  suppressionId: Scalars['ID']['input'];
};

export type TalentPool = {
  archiveAfterDays?: Maybe<Scalars['Int']['output']>;
  archivesAt?: Maybe<Scalars['DateTime']['output']>;
  createdAt: Scalars['DateTime']['output'];
  description?: Maybe<Scalars['String']['output']>;
  hiddenMemberCount?: Maybe<Scalars['Int']['output']>;
  id: Scalars['ID']['output'];
  isArchived: Scalars['Boolean']['output'];
  isDynamic: Scalars['Boolean']['output'];
  isShared: Scalars['Boolean']['output'];
  memberCount: Scalars['Int']['output'];
  name: Scalars['String']['output'];
  owner: User;
  purpose: TalentPoolPurpose;
  segment?: Maybe<Segment>;
  sharedWithRoleKeys: Array<Scalars['String']['output']>;
  version: Scalars['Int']['output'];
  viewerCanEdit: Scalars['Boolean']['output'];
};

export type TalentPoolAddMembersInput = {
  candidateIds: Array<Scalars['ID']['input']>;
  note?: InputMaybe<Scalars['String']['input']>;
  reason: TalentPoolReason;
  talentPoolId: Scalars['ID']['input'];
};

export type TalentPoolAdditionPayload = {
  addedCount?: Maybe<Scalars['Int']['output']>;
  talentPools?: Maybe<Array<TalentPool>>;
  userErrors: Array<UserError>;
};

export type TalentPoolAudience = {
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
};

export type TalentPoolConnection = {
  nodes: Array<TalentPool>;
  pageInfo: PageInfo;
};

export type TalentPoolCreateInput = {
  archiveAfterDays?: InputMaybe<Scalars['Int']['input']>;
  description?: InputMaybe<Scalars['String']['input']>;
  isShared?: Scalars['Boolean']['input'];
  name: Scalars['String']['input'];
  purpose?: TalentPoolPurpose;
  segmentId?: InputMaybe<Scalars['ID']['input']>;
  sharedWithRoleKeys?: Array<Scalars['String']['input']>;
};

export type TalentPoolExportInput = {
  format: CandidateExportFormat;
  talentPoolId: Scalars['ID']['input'];
};

export type TalentPoolFilter = {
  isArchived?: InputMaybe<Scalars['Boolean']['input']>;
  isDynamic?: InputMaybe<Scalars['Boolean']['input']>;
  isShared?: InputMaybe<Scalars['Boolean']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  ownerId?: InputMaybe<Scalars['ID']['input']>;
};

export type TalentPoolMember = {
  addedAt?: Maybe<Scalars['DateTime']['output']>;
  addedBy?: Maybe<User>;
  candidate: Candidate;
  consentExpiresAt?: Maybe<Scalars['DateTime']['output']>;
  hasActiveApplication: Scalars['Boolean']['output'];
  id: Scalars['ID']['output'];
  latestApplicationOutcome?: Maybe<ApplicationStatus>;
  note?: Maybe<Scalars['String']['output']>;
  reason?: Maybe<TalentPoolReason>;
  restrictedFields: Array<Scalars['String']['output']>;
  talentPool: TalentPool;
};

export type TalentPoolMemberConnection = {
  nodes: Array<TalentPoolMember>;
  pageInfo: PageInfo;
};

export type TalentPoolMemberFilter = {
  addedFrom?: InputMaybe<Scalars['DateTime']['input']>;
  addedTo?: InputMaybe<Scalars['DateTime']['input']>;
  reason?: InputMaybe<TalentPoolReason>;
};

export type TalentPoolPayload = {
  talentPool?: Maybe<TalentPool>;
  userErrors: Array<UserError>;
};

export type TalentPoolPurpose =
  | 'FUTURE_JOBS'
  | 'MARKETING'
  | 'SHORTLIST';

export type TalentPoolReason =
  | 'DECLINED_OFFER'
  | 'FUTURE_FIT'
  | 'INTERNAL_MOBILITY'
  | 'SILVER_MEDALIST'
  | 'SOURCED_NOT_APPLIED';

export type TalentPoolRemoveMemberInput = {
  candidateId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
  talentPoolId: Scalars['ID']['input'];
};

export type TalentPoolUpdateInput = {
  archiveAfterDays?: InputMaybe<Scalars['Int']['input']>;
  description?: InputMaybe<Scalars['String']['input']>;
  expectedVersion: Scalars['Int']['input'];
  isArchived?: InputMaybe<Scalars['Boolean']['input']>;
  isShared?: InputMaybe<Scalars['Boolean']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  segmentId?: InputMaybe<Scalars['ID']['input']>;
  sharedWithRoleKeys?: InputMaybe<Array<Scalars['String']['input']>>;
  talentPoolId: Scalars['ID']['input'];
};

export type TimelineConnection = {
  nodes: Array<TimelineEntry>;
  pageInfo: PageInfo;
};

export type TimelineEntry = {
  actorUser?: Maybe<User>;
  application?: Maybe<Application>;
  detail?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  kind: Scalars['String']['output'];
  occurredAt: Scalars['DateTime']['output'];
  title: Scalars['String']['output'];
};

export type TransitionRule = {
  autoNotifyTemplateKey?: Maybe<Scalars['String']['output']>;
  fromStage?: Maybe<Stage>;
  isAllowed: Scalars['Boolean']['output'];
  requiredPermission?: Maybe<Scalars['String']['output']>;
  requiresReason: Scalars['Boolean']['output'];
  requiresScorecard: Scalars['Boolean']['output'];
  toStage: Stage;
};

export type TransitionRuleInput = {
  autoNotifyTemplateKey?: InputMaybe<Scalars['String']['input']>;
  fromStageKey?: InputMaybe<Scalars['String']['input']>;
  isAllowed?: Scalars['Boolean']['input'];
  requiredPermission?: InputMaybe<Scalars['String']['input']>;
  requiresReason?: Scalars['Boolean']['input'];
  requiresScorecard?: Scalars['Boolean']['input'];
  toStageKey: Scalars['String']['input'];
};

export type User = {
  id: Scalars['ID']['output'];
};

export type UserError = {
  code: Scalars['String']['output'];
  message: Scalars['String']['output'];
  path?: Maybe<Scalars['String']['output']>;
};

export type WordingInput = {
  body?: InputMaybe<Scalars['String']['input']>;
  mergeOverrides?: Array<MergeValueInput>;
  subject?: InputMaybe<Scalars['String']['input']>;
  templateKey?: InputMaybe<Scalars['String']['input']>;
  templateVersionId?: InputMaybe<Scalars['ID']['input']>;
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
  Application: ResolverTypeWrapper<ApplicationRow>;
  ApplicationBulkMoveStageInput: ApplicationBulkMoveStageInput;
  ApplicationBulkMoveStagePayload: ResolverTypeWrapper<Payload>;
  ApplicationConnection: ResolverTypeWrapper<Omit<ApplicationConnection, 'nodes'> & { nodes: Array<ResolversTypes['Application']> }>;
  ApplicationCounts: ResolverTypeWrapper<ApplicationCounts>;
  ApplicationCreateInput: ApplicationCreateInput;
  ApplicationCreatePayload: ResolverTypeWrapper<Payload>;
  ApplicationFilter: ApplicationFilter;
  ApplicationHoldInput: ApplicationHoldInput;
  ApplicationMoveStageInput: ApplicationMoveStageInput;
  ApplicationPayload: ResolverTypeWrapper<Payload>;
  ApplicationReactivateInput: ApplicationReactivateInput;
  ApplicationRejectInput: ApplicationRejectInput;
  ApplicationRemoveInput: ApplicationRemoveInput;
  ApplicationRemovePayload: ResolverTypeWrapper<Payload>;
  ApplicationRestoreInput: ApplicationRestoreInput;
  ApplicationSla: ResolverTypeWrapper<ApplicationSla>;
  ApplicationSort: ApplicationSort;
  ApplicationStageInterval: ResolverTypeWrapper<ApplicationStageIntervalRow>;
  ApplicationStatus: ResolverTypeWrapper<ApplicationStatus>;
  ApplicationStatusInterval: ResolverTypeWrapper<ApplicationStatusIntervalRow>;
  ApplicationUpdateInput: ApplicationUpdateInput;
  ApplicationWithdrawInput: ApplicationWithdrawInput;
  AsyncJob: ResolverTypeWrapper<AsyncJobRow>;
  Board: ResolverTypeWrapper<BoardRow>;
  BoardColumn: ResolverTypeWrapper<BoardColumnRow>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
  Candidate: ResolverTypeWrapper<CandidateRow>;
  CandidateAddLinkInput: CandidateAddLinkInput;
  CandidateAddPhoneInput: CandidateAddPhoneInput;
  CandidateAddToPoolsInput: CandidateAddToPoolsInput;
  CandidateConnection: ResolverTypeWrapper<Omit<CandidateConnection, 'nodes'> & { nodes: Array<ResolversTypes['Candidate']> }>;
  CandidateEducation: ResolverTypeWrapper<CandidateEducation>;
  CandidateEmail: ResolverTypeWrapper<CandidateEmailRow>;
  CandidateExport: ResolverTypeWrapper<CandidateExportRow>;
  CandidateExportCreateInput: CandidateExportCreateInput;
  CandidateExportCreatePayload: ResolverTypeWrapper<Payload>;
  CandidateExportDownloadInput: CandidateExportDownloadInput;
  CandidateExportDownloadPayload: ResolverTypeWrapper<Payload>;
  CandidateExportFormat: CandidateExportFormat;
  CandidateFacets: ResolverTypeWrapper<CandidateFacets>;
  CandidateFilter: CandidateFilter;
  CandidateImport: ResolverTypeWrapper<CandidateImportRow>;
  CandidateImportStartInput: CandidateImportStartInput;
  CandidateImportStartPayload: ResolverTypeWrapper<Payload>;
  CandidateLink: ResolverTypeWrapper<CandidateLink>;
  CandidateMerge: ResolverTypeWrapper<CandidateMergeRow>;
  CandidateMergeConnection: ResolverTypeWrapper<Omit<CandidateMergeConnection, 'nodes'> & { nodes: Array<ResolversTypes['CandidateMerge']> }>;
  CandidateMergeField: CandidateMergeField;
  CandidateMergeFilter: CandidateMergeFilter;
  CandidateMergeInput: CandidateMergeInput;
  CandidateMergePayload: ResolverTypeWrapper<Payload>;
  CandidateMergeReverseInput: CandidateMergeReverseInput;
  CandidatePayload: ResolverTypeWrapper<Payload>;
  CandidatePhone: ResolverTypeWrapper<CandidatePhone>;
  CandidateRemoveEntryInput: CandidateRemoveEntryInput;
  CandidateRemoveInput: CandidateRemoveInput;
  CandidateRemovePayload: ResolverTypeWrapper<Payload>;
  CandidateRestoreInput: CandidateRestoreInput;
  CandidateSaveEducationInput: CandidateSaveEducationInput;
  CandidateSaveEmailInput: CandidateSaveEmailInput;
  CandidateSaveWorkInput: CandidateSaveWorkInput;
  CandidateSetSkillsInput: CandidateSetSkillsInput;
  CandidateSetStatusInput: CandidateSetStatusInput;
  CandidateSetTagsInput: CandidateSetTagsInput;
  CandidateSkill: ResolverTypeWrapper<CandidateSkill>;
  CandidateSkillInput: CandidateSkillInput;
  CandidateSort: CandidateSort;
  CandidateStatus: CandidateStatus;
  CandidateStatusInterval: ResolverTypeWrapper<CandidateStatusIntervalRow>;
  CandidateUpdateInput: CandidateUpdateInput;
  CandidateWork: ResolverTypeWrapper<CandidateWork>;
  Capacity: Capacity;
  CodePage: CodePage;
  ConfirmationMailStatus: ConfirmationMailStatus;
  Consent: ResolverTypeWrapper<ConsentRow>;
  ConsentPurpose: ConsentPurpose;
  ConsentRecordInput: ConsentRecordInput;
  ConsentRenewalPayload: ResolverTypeWrapper<Payload>;
  ConsentRenewalRequestInput: ConsentRenewalRequestInput;
  DateOrder: DateOrder;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  DeliveryEvent: ResolverTypeWrapper<DeliveryEventRow>;
  DeliveryEventKind: DeliveryEventKind;
  DeliveryWebhook: ResolverTypeWrapper<DeliveryWebhook>;
  DeliveryWebhookPayload: ResolverTypeWrapper<Payload>;
  DeliveryWebhookSetInput: DeliveryWebhookSetInput;
  Department: ResolverTypeWrapper<Reference>;
  Document: ResolverTypeWrapper<DocumentRow>;
  DocumentPayload: ResolverTypeWrapper<Payload>;
  DocumentReparseInput: DocumentReparseInput;
  DocumentRetentionClass: DocumentRetentionClass;
  DocumentSoftDeleteInput: DocumentSoftDeleteInput;
  DocumentUploadInput: DocumentUploadInput;
  DuplicateConfig: ResolverTypeWrapper<DuplicateConfigRow>;
  DuplicateConfigCreateInput: DuplicateConfigCreateInput;
  DuplicateConfigPayload: ResolverTypeWrapper<Payload>;
  DuplicatePair: ResolverTypeWrapper<DuplicatePairRow>;
  DuplicatePairConfirmDistinctInput: DuplicatePairConfirmDistinctInput;
  DuplicatePairConfirmDuplicateInput: DuplicatePairConfirmDuplicateInput;
  DuplicatePairConnection: ResolverTypeWrapper<Omit<DuplicatePairConnection, 'nodes'> & { nodes: Array<ResolversTypes['DuplicatePair']> }>;
  DuplicatePairFilter: DuplicatePairFilter;
  DuplicatePairPayload: ResolverTypeWrapper<Payload>;
  DuplicatePairReopenInput: DuplicatePairReopenInput;
  DuplicatePairSort: DuplicatePairSort;
  DuplicatePairState: DuplicatePairState;
  DuplicateScanPayload: ResolverTypeWrapper<Payload>;
  DuplicateScanStartInput: DuplicateScanStartInput;
  DuplicateSignal: ResolverTypeWrapper<DuplicateSignal>;
  DuplicateSignalKey: DuplicateSignalKey;
  DuplicateSignalWeight: ResolverTypeWrapper<DuplicateSignalWeight>;
  DuplicateSignalWeightInput: DuplicateSignalWeightInput;
  Facet: ResolverTypeWrapper<Facet>;
  FieldOrigin: ResolverTypeWrapper<FieldOrigin>;
  FieldSource: FieldSource;
  Float: ResolverTypeWrapper<Scalars['Float']['output']>;
  GraphSettings: ResolverTypeWrapper<GraphSettings>;
  GraphSettingsInput: GraphSettingsInput;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  ImapSecurity: ImapSecurity;
  ImapSettings: ResolverTypeWrapper<ImapSettings>;
  ImapSettingsInput: ImapSettingsInput;
  ImportColumn: ResolverTypeWrapper<ImportColumn>;
  ImportField: ImportField;
  ImportRemark: ResolverTypeWrapper<ImportRemark>;
  ImportTable: ResolverTypeWrapper<ImportTable>;
  InboxCounts: ResolverTypeWrapper<InboxCounts>;
  InboxSourceCount: ResolverTypeWrapper<InboxSourceCount>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  Intake: ResolverTypeWrapper<IntakeRow>;
  IntakeAssignInput: IntakeAssignInput;
  IntakeBatch: ResolverTypeWrapper<IntakeBatchRow>;
  IntakeBulkAssignInput: IntakeBulkAssignInput;
  IntakeBulkAssignPayload: ResolverTypeWrapper<Payload>;
  IntakeChannel: ResolverTypeWrapper<IntakeChannelRow>;
  IntakeChannelCreateInput: IntakeChannelCreateInput;
  IntakeChannelHealth: IntakeChannelHealth;
  IntakeChannelKind: IntakeChannelKind;
  IntakeChannelPayload: ResolverTypeWrapper<Payload>;
  IntakeChannelPollInput: IntakeChannelPollInput;
  IntakeChannelRun: ResolverTypeWrapper<IntakeChannelRunRow>;
  IntakeChannelRunConnection: ResolverTypeWrapper<Omit<IntakeChannelRunConnection, 'nodes'> & { nodes: Array<ResolversTypes['IntakeChannelRun']> }>;
  IntakeChannelTestInput: IntakeChannelTestInput;
  IntakeChannelUpdateInput: IntakeChannelUpdateInput;
  IntakeClaimInput: IntakeClaimInput;
  IntakeConnection: ResolverTypeWrapper<Omit<IntakeConnection, 'nodes'> & { nodes: Array<ResolversTypes['Intake']> }>;
  IntakeConsentInput: IntakeConsentInput;
  IntakeCoverNote: ResolverTypeWrapper<IntakeCoverNote>;
  IntakeDeadLetter: ResolverTypeWrapper<IntakeDeadLetterRow>;
  IntakeDeadLetterConnection: ResolverTypeWrapper<Omit<IntakeDeadLetterConnection, 'nodes'> & { nodes: Array<ResolversTypes['IntakeDeadLetter']> }>;
  IntakeDeadLetterDismissInput: IntakeDeadLetterDismissInput;
  IntakeDeadLetterPayload: ResolverTypeWrapper<Payload>;
  IntakeDeadLetterRetryInput: IntakeDeadLetterRetryInput;
  IntakeDeadLetterStatus: IntakeDeadLetterStatus;
  IntakeDecisionMode: IntakeDecisionMode;
  IntakeDoubt: ResolverTypeWrapper<IntakeDoubt>;
  IntakeEducation: ResolverTypeWrapper<IntakeEducation>;
  IntakeEducationInput: IntakeEducationInput;
  IntakeEnterInput: IntakeEnterInput;
  IntakeEvidence: ResolverTypeWrapper<IntakeEvidenceRow>;
  IntakeFields: ResolverTypeWrapper<IntakeFields>;
  IntakeFieldsInput: IntakeFieldsInput;
  IntakeFilter: IntakeFilter;
  IntakeMatch: ResolverTypeWrapper<IntakeMatchRow>;
  IntakeParsePayload: ResolverTypeWrapper<Payload>;
  IntakePayload: ResolverTypeWrapper<Payload>;
  IntakeQuarantineInput: IntakeQuarantineInput;
  IntakeReleaseInput: IntakeReleaseInput;
  IntakeReparseInput: IntakeReparseInput;
  IntakeResolution: ResolverTypeWrapper<IntakeResolutionRow>;
  IntakeResolutionKind: IntakeResolutionKind;
  IntakeResolveInput: IntakeResolveInput;
  IntakeResolvePayload: ResolverTypeWrapper<Payload>;
  IntakeSlaRisk: IntakeSlaRisk;
  IntakeSnoozeInput: IntakeSnoozeInput;
  IntakeSort: IntakeSort;
  IntakeState: IntakeState;
  IntakeSuggestion: ResolverTypeWrapper<IntakeSuggestionRow>;
  IntakeUploadInput: IntakeUploadInput;
  IntakeUploadItemPayload: ResolverTypeWrapper<Payload>;
  IntakeUploadPayload: ResolverTypeWrapper<Payload>;
  IntakeWork: ResolverTypeWrapper<IntakeWork>;
  IntakeWorkInput: IntakeWorkInput;
  Job: ResolverTypeWrapper<SharedJob>;
  JobVersion: ResolverTypeWrapper<JobVersion>;
  LocalDate: ResolverTypeWrapper<Scalars['LocalDate']['output']>;
  Location: ResolverTypeWrapper<Reference>;
  MergeField: ResolverTypeWrapper<MergeField>;
  MergeFieldChoiceInput: MergeFieldChoiceInput;
  MergeFieldDifference: ResolverTypeWrapper<MergeFieldDifference>;
  MergeItem: ResolverTypeWrapper<MergeItem>;
  MergeOperation: ResolverTypeWrapper<MergeOperation>;
  MergeOperationCount: ResolverTypeWrapper<MergeOperationCount>;
  MergeOperationKind: MergeOperationKind;
  MergeParty: ResolverTypeWrapper<MergeParty>;
  MergePreview: ResolverTypeWrapper<MergePreview>;
  MergeReversalPreview: ResolverTypeWrapper<MergeReversalPreview>;
  MergeSide: MergeSide;
  MergeValueInput: MergeValueInput;
  MergedRecord: ResolverTypeWrapper<MergedRecordRow>;
  Message: ResolverTypeWrapper<MessageRow>;
  MessageAttachment: ResolverTypeWrapper<MessageAttachment>;
  MessageBatch: ResolverTypeWrapper<MessageBatchRow>;
  MessageBatchCancelInput: MessageBatchCancelInput;
  MessageBatchPayload: ResolverTypeWrapper<Payload>;
  MessageCancelInput: MessageCancelInput;
  MessageConnection: ResolverTypeWrapper<Omit<MessageConnection, 'nodes'> & { nodes: Array<ResolversTypes['Message']> }>;
  MessageFilter: MessageFilter;
  MessagePayload: ResolverTypeWrapper<Payload>;
  MessagePreview: ResolverTypeWrapper<MessagePreview>;
  MessagePreviewInput: MessagePreviewInput;
  MessageResendInput: MessageResendInput;
  MessageSendBulkInput: MessageSendBulkInput;
  MessageSendInput: MessageSendInput;
  MessageStatus: MessageStatus;
  MessageTemplate: ResolverTypeWrapper<MessageTemplateRow>;
  MessageTemplateCreateInput: MessageTemplateCreateInput;
  MessageTemplatePayload: ResolverTypeWrapper<Payload>;
  MessageTemplateReviseInput: MessageTemplateReviseInput;
  MessageTemplateUpdateInput: MessageTemplateUpdateInput;
  MessageTemplateVersion: ResolverTypeWrapper<MessageTemplateVersionRow>;
  Money: ResolverTypeWrapper<Money>;
  MoneyInput: MoneyInput;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Note: ResolverTypeWrapper<NoteRow>;
  NoteCreateInput: NoteCreateInput;
  NoteDeleteInput: NoteDeleteInput;
  NoteDeletePayload: ResolverTypeWrapper<Payload>;
  NotePayload: ResolverTypeWrapper<Payload>;
  NoteUpdateInput: NoteUpdateInput;
  Offer: ResolverTypeWrapper<OfferRow>;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  ParseAttempt: ResolverTypeWrapper<ParseAttemptRow>;
  ParseError: ResolverTypeWrapper<ParseError>;
  ParseStatus: ParseStatus;
  ParsedCv: ResolverTypeWrapper<ParsedCvRow>;
  ParsedEducation: ResolverTypeWrapper<Omit<ParsedEducation, 'degree' | 'endDate' | 'institution' | 'startDate'> & { degree?: Maybe<ResolversTypes['ParsedField']>, endDate?: Maybe<ResolversTypes['ParsedField']>, institution?: Maybe<ResolversTypes['ParsedField']>, startDate?: Maybe<ResolversTypes['ParsedField']> }>;
  ParsedField: ResolverTypeWrapper<ParsedFieldRow>;
  ParsedSpan: ResolverTypeWrapper<ParsedSpan>;
  ParsedWork: ResolverTypeWrapper<Omit<ParsedWork, 'employer' | 'endDate' | 'startDate' | 'title'> & { employer?: Maybe<ResolversTypes['ParsedField']>, endDate?: Maybe<ResolversTypes['ParsedField']>, startDate?: Maybe<ResolversTypes['ParsedField']>, title?: Maybe<ResolversTypes['ParsedField']> }>;
  Pipeline: ResolverTypeWrapper<PipelineRow>;
  PipelinePayload: ResolverTypeWrapper<Payload>;
  PipelineResetInput: PipelineResetInput;
  PipelineSaveInput: PipelineSaveInput;
  PipelineStep: ResolverTypeWrapper<PipelineStepRow>;
  PipelineStepInput: PipelineStepInput;
  PrivacyNotice: ResolverTypeWrapper<PrivacyNoticeRow>;
  PrivacyNoticePayload: ResolverTypeWrapper<Payload>;
  PrivacyNoticeReviseInput: PrivacyNoticeReviseInput;
  PublicConsentAnswerInput: PublicConsentAnswerInput;
  PublicConsentPayload: ResolverTypeWrapper<Payload>;
  PublicConsentRequest: ResolverTypeWrapper<PublicConsentRequest>;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Recipient: ResolverTypeWrapper<RecipientRow>;
  ReferableJob: ResolverTypeWrapper<ReferableJob>;
  ReferenceValue: ResolverTypeWrapper<ReferenceValue>;
  Referral: ResolverTypeWrapper<ReferralRow>;
  ReferralConnection: ResolverTypeWrapper<Omit<ReferralConnection, 'nodes'> & { nodes: Array<ResolversTypes['Referral']> }>;
  ReferralPayload: ResolverTypeWrapper<Payload>;
  ReferralProgress: ReferralProgress;
  ReferralSubmitInput: ReferralSubmitInput;
  RefusedFile: ResolverTypeWrapper<RefusedFile>;
  RequirementKind: RequirementKind;
  RequirementOperator: RequirementOperator;
  RequirementUnit: RequirementUnit;
  ScanStatus: ScanStatus;
  ScopeType: ScopeType;
  ScoreBand: ScoreBand;
  ScreeningAnswer: ResolverTypeWrapper<ScreeningAnswer>;
  ScreeningForm: ResolverTypeWrapper<ScreeningForm>;
  ScreeningFormPayload: ResolverTypeWrapper<Payload>;
  ScreeningFormSaveInput: ScreeningFormSaveInput;
  ScreeningQuestion: ResolverTypeWrapper<ScreeningQuestion>;
  ScreeningQuestionInput: ScreeningQuestionInput;
  ScreeningQuestionKind: ScreeningQuestionKind;
  Segment: ResolverTypeWrapper<SegmentRow>;
  SegmentDeleteInput: SegmentDeleteInput;
  SegmentDeletePayload: ResolverTypeWrapper<Payload>;
  SegmentFilter: ResolverTypeWrapper<SegmentFilter>;
  SegmentPayload: ResolverTypeWrapper<Payload>;
  SegmentRun: ResolverTypeWrapper<SegmentRunRow>;
  SegmentRunInput: SegmentRunInput;
  SegmentRunPayload: ResolverTypeWrapper<Payload>;
  SegmentSaveInput: SegmentSaveInput;
  SkillProficiency: SkillProficiency;
  SkillReference: ResolverTypeWrapper<SkillReference>;
  Snippet: ResolverTypeWrapper<Snippet>;
  SnippetField: SnippetField;
  SnippetPart: ResolverTypeWrapper<SnippetPart>;
  Stage: ResolverTypeWrapper<StageRow>;
  StageColour: StageColour;
  StageCreateInput: StageCreateInput;
  StageDeleteInput: StageDeleteInput;
  StageDeletePayload: ResolverTypeWrapper<Payload>;
  StageMappingInput: StageMappingInput;
  StageMetrics: ResolverTypeWrapper<StageMetricsRow>;
  StagePayload: ResolverTypeWrapper<Payload>;
  StageSummary: ResolverTypeWrapper<StageSummaryRow>;
  StageTransition: ResolverTypeWrapper<StageTransitionRow>;
  StageUpdateInput: StageUpdateInput;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  Submission: ResolverTypeWrapper<SubmissionRow>;
  Subscription: ResolverTypeWrapper<Record<PropertyKey, never>>;
  SuppressedContact: ResolverTypeWrapper<SuppressedContactRow>;
  Suppression: ResolverTypeWrapper<SuppressionRow>;
  SuppressionAddInput: SuppressionAddInput;
  SuppressionConnection: ResolverTypeWrapper<Omit<SuppressionConnection, 'nodes'> & { nodes: Array<ResolversTypes['Suppression']> }>;
  SuppressionPayload: ResolverTypeWrapper<Payload>;
  SuppressionReason: SuppressionReason;
  SuppressionRemoveInput: SuppressionRemoveInput;
  TalentPool: ResolverTypeWrapper<TalentPoolRow>;
  TalentPoolAddMembersInput: TalentPoolAddMembersInput;
  TalentPoolAdditionPayload: ResolverTypeWrapper<Payload>;
  TalentPoolAudience: ResolverTypeWrapper<TalentPoolAudience>;
  TalentPoolConnection: ResolverTypeWrapper<Omit<TalentPoolConnection, 'nodes'> & { nodes: Array<ResolversTypes['TalentPool']> }>;
  TalentPoolCreateInput: TalentPoolCreateInput;
  TalentPoolExportInput: TalentPoolExportInput;
  TalentPoolFilter: TalentPoolFilter;
  TalentPoolMember: ResolverTypeWrapper<TalentPoolMemberRow>;
  TalentPoolMemberConnection: ResolverTypeWrapper<Omit<TalentPoolMemberConnection, 'nodes'> & { nodes: Array<ResolversTypes['TalentPoolMember']> }>;
  TalentPoolMemberFilter: TalentPoolMemberFilter;
  TalentPoolPayload: ResolverTypeWrapper<Payload>;
  TalentPoolPurpose: TalentPoolPurpose;
  TalentPoolReason: TalentPoolReason;
  TalentPoolRemoveMemberInput: TalentPoolRemoveMemberInput;
  TalentPoolUpdateInput: TalentPoolUpdateInput;
  TimelineConnection: ResolverTypeWrapper<Omit<TimelineConnection, 'nodes'> & { nodes: Array<ResolversTypes['TimelineEntry']> }>;
  TimelineEntry: ResolverTypeWrapper<TimelineEntryRow>;
  TransitionRule: ResolverTypeWrapper<TransitionRuleRow>;
  TransitionRuleInput: TransitionRuleInput;
  UUID: ResolverTypeWrapper<Scalars['UUID']['output']>;
  User: ResolverTypeWrapper<Reference>;
  UserError: ResolverTypeWrapper<UserError>;
  WordingInput: WordingInput;
}>;

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = ResolversObject<{
  Application: ApplicationRow;
  ApplicationBulkMoveStageInput: ApplicationBulkMoveStageInput;
  ApplicationBulkMoveStagePayload: Payload;
  ApplicationConnection: Omit<ApplicationConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Application']> };
  ApplicationCounts: ApplicationCounts;
  ApplicationCreateInput: ApplicationCreateInput;
  ApplicationCreatePayload: Payload;
  ApplicationFilter: ApplicationFilter;
  ApplicationHoldInput: ApplicationHoldInput;
  ApplicationMoveStageInput: ApplicationMoveStageInput;
  ApplicationPayload: Payload;
  ApplicationReactivateInput: ApplicationReactivateInput;
  ApplicationRejectInput: ApplicationRejectInput;
  ApplicationRemoveInput: ApplicationRemoveInput;
  ApplicationRemovePayload: Payload;
  ApplicationRestoreInput: ApplicationRestoreInput;
  ApplicationSla: ApplicationSla;
  ApplicationStageInterval: ApplicationStageIntervalRow;
  ApplicationStatus: ApplicationStatus;
  ApplicationStatusInterval: ApplicationStatusIntervalRow;
  ApplicationUpdateInput: ApplicationUpdateInput;
  ApplicationWithdrawInput: ApplicationWithdrawInput;
  AsyncJob: AsyncJobRow;
  Board: BoardRow;
  BoardColumn: BoardColumnRow;
  Boolean: Scalars['Boolean']['output'];
  Candidate: CandidateRow;
  CandidateAddLinkInput: CandidateAddLinkInput;
  CandidateAddPhoneInput: CandidateAddPhoneInput;
  CandidateAddToPoolsInput: CandidateAddToPoolsInput;
  CandidateConnection: Omit<CandidateConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Candidate']> };
  CandidateEducation: CandidateEducation;
  CandidateEmail: CandidateEmailRow;
  CandidateExport: CandidateExportRow;
  CandidateExportCreateInput: CandidateExportCreateInput;
  CandidateExportCreatePayload: Payload;
  CandidateExportDownloadInput: CandidateExportDownloadInput;
  CandidateExportDownloadPayload: Payload;
  CandidateFacets: CandidateFacets;
  CandidateFilter: CandidateFilter;
  CandidateImport: CandidateImportRow;
  CandidateImportStartInput: CandidateImportStartInput;
  CandidateImportStartPayload: Payload;
  CandidateLink: CandidateLink;
  CandidateMerge: CandidateMergeRow;
  CandidateMergeConnection: Omit<CandidateMergeConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['CandidateMerge']> };
  CandidateMergeFilter: CandidateMergeFilter;
  CandidateMergeInput: CandidateMergeInput;
  CandidateMergePayload: Payload;
  CandidateMergeReverseInput: CandidateMergeReverseInput;
  CandidatePayload: Payload;
  CandidatePhone: CandidatePhone;
  CandidateRemoveEntryInput: CandidateRemoveEntryInput;
  CandidateRemoveInput: CandidateRemoveInput;
  CandidateRemovePayload: Payload;
  CandidateRestoreInput: CandidateRestoreInput;
  CandidateSaveEducationInput: CandidateSaveEducationInput;
  CandidateSaveEmailInput: CandidateSaveEmailInput;
  CandidateSaveWorkInput: CandidateSaveWorkInput;
  CandidateSetSkillsInput: CandidateSetSkillsInput;
  CandidateSetStatusInput: CandidateSetStatusInput;
  CandidateSetTagsInput: CandidateSetTagsInput;
  CandidateSkill: CandidateSkill;
  CandidateSkillInput: CandidateSkillInput;
  CandidateStatusInterval: CandidateStatusIntervalRow;
  CandidateUpdateInput: CandidateUpdateInput;
  CandidateWork: CandidateWork;
  Consent: ConsentRow;
  ConsentRecordInput: ConsentRecordInput;
  ConsentRenewalPayload: Payload;
  ConsentRenewalRequestInput: ConsentRenewalRequestInput;
  DateTime: Scalars['DateTime']['output'];
  DeliveryEvent: DeliveryEventRow;
  DeliveryWebhook: DeliveryWebhook;
  DeliveryWebhookPayload: Payload;
  DeliveryWebhookSetInput: DeliveryWebhookSetInput;
  Department: Reference;
  Document: DocumentRow;
  DocumentPayload: Payload;
  DocumentReparseInput: DocumentReparseInput;
  DocumentSoftDeleteInput: DocumentSoftDeleteInput;
  DocumentUploadInput: DocumentUploadInput;
  DuplicateConfig: DuplicateConfigRow;
  DuplicateConfigCreateInput: DuplicateConfigCreateInput;
  DuplicateConfigPayload: Payload;
  DuplicatePair: DuplicatePairRow;
  DuplicatePairConfirmDistinctInput: DuplicatePairConfirmDistinctInput;
  DuplicatePairConfirmDuplicateInput: DuplicatePairConfirmDuplicateInput;
  DuplicatePairConnection: Omit<DuplicatePairConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['DuplicatePair']> };
  DuplicatePairFilter: DuplicatePairFilter;
  DuplicatePairPayload: Payload;
  DuplicatePairReopenInput: DuplicatePairReopenInput;
  DuplicateScanPayload: Payload;
  DuplicateScanStartInput: DuplicateScanStartInput;
  DuplicateSignal: DuplicateSignal;
  DuplicateSignalWeight: DuplicateSignalWeight;
  DuplicateSignalWeightInput: DuplicateSignalWeightInput;
  Facet: Facet;
  FieldOrigin: FieldOrigin;
  Float: Scalars['Float']['output'];
  GraphSettings: GraphSettings;
  GraphSettingsInput: GraphSettingsInput;
  ID: Scalars['ID']['output'];
  ImapSettings: ImapSettings;
  ImapSettingsInput: ImapSettingsInput;
  ImportColumn: ImportColumn;
  ImportRemark: ImportRemark;
  ImportTable: ImportTable;
  InboxCounts: InboxCounts;
  InboxSourceCount: InboxSourceCount;
  Int: Scalars['Int']['output'];
  Intake: IntakeRow;
  IntakeAssignInput: IntakeAssignInput;
  IntakeBatch: IntakeBatchRow;
  IntakeBulkAssignInput: IntakeBulkAssignInput;
  IntakeBulkAssignPayload: Payload;
  IntakeChannel: IntakeChannelRow;
  IntakeChannelCreateInput: IntakeChannelCreateInput;
  IntakeChannelPayload: Payload;
  IntakeChannelPollInput: IntakeChannelPollInput;
  IntakeChannelRun: IntakeChannelRunRow;
  IntakeChannelRunConnection: Omit<IntakeChannelRunConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['IntakeChannelRun']> };
  IntakeChannelTestInput: IntakeChannelTestInput;
  IntakeChannelUpdateInput: IntakeChannelUpdateInput;
  IntakeClaimInput: IntakeClaimInput;
  IntakeConnection: Omit<IntakeConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Intake']> };
  IntakeConsentInput: IntakeConsentInput;
  IntakeCoverNote: IntakeCoverNote;
  IntakeDeadLetter: IntakeDeadLetterRow;
  IntakeDeadLetterConnection: Omit<IntakeDeadLetterConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['IntakeDeadLetter']> };
  IntakeDeadLetterDismissInput: IntakeDeadLetterDismissInput;
  IntakeDeadLetterPayload: Payload;
  IntakeDeadLetterRetryInput: IntakeDeadLetterRetryInput;
  IntakeDoubt: IntakeDoubt;
  IntakeEducation: IntakeEducation;
  IntakeEducationInput: IntakeEducationInput;
  IntakeEnterInput: IntakeEnterInput;
  IntakeEvidence: IntakeEvidenceRow;
  IntakeFields: IntakeFields;
  IntakeFieldsInput: IntakeFieldsInput;
  IntakeFilter: IntakeFilter;
  IntakeMatch: IntakeMatchRow;
  IntakeParsePayload: Payload;
  IntakePayload: Payload;
  IntakeQuarantineInput: IntakeQuarantineInput;
  IntakeReleaseInput: IntakeReleaseInput;
  IntakeReparseInput: IntakeReparseInput;
  IntakeResolution: IntakeResolutionRow;
  IntakeResolveInput: IntakeResolveInput;
  IntakeResolvePayload: Payload;
  IntakeSnoozeInput: IntakeSnoozeInput;
  IntakeSuggestion: IntakeSuggestionRow;
  IntakeUploadInput: IntakeUploadInput;
  IntakeUploadItemPayload: Payload;
  IntakeUploadPayload: Payload;
  IntakeWork: IntakeWork;
  IntakeWorkInput: IntakeWorkInput;
  Job: SharedJob;
  JobVersion: JobVersion;
  LocalDate: Scalars['LocalDate']['output'];
  Location: Reference;
  MergeField: MergeField;
  MergeFieldChoiceInput: MergeFieldChoiceInput;
  MergeFieldDifference: MergeFieldDifference;
  MergeItem: MergeItem;
  MergeOperation: MergeOperation;
  MergeOperationCount: MergeOperationCount;
  MergeParty: MergeParty;
  MergePreview: MergePreview;
  MergeReversalPreview: MergeReversalPreview;
  MergeValueInput: MergeValueInput;
  MergedRecord: MergedRecordRow;
  Message: MessageRow;
  MessageAttachment: MessageAttachment;
  MessageBatch: MessageBatchRow;
  MessageBatchCancelInput: MessageBatchCancelInput;
  MessageBatchPayload: Payload;
  MessageCancelInput: MessageCancelInput;
  MessageConnection: Omit<MessageConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Message']> };
  MessageFilter: MessageFilter;
  MessagePayload: Payload;
  MessagePreview: MessagePreview;
  MessagePreviewInput: MessagePreviewInput;
  MessageResendInput: MessageResendInput;
  MessageSendBulkInput: MessageSendBulkInput;
  MessageSendInput: MessageSendInput;
  MessageTemplate: MessageTemplateRow;
  MessageTemplateCreateInput: MessageTemplateCreateInput;
  MessageTemplatePayload: Payload;
  MessageTemplateReviseInput: MessageTemplateReviseInput;
  MessageTemplateUpdateInput: MessageTemplateUpdateInput;
  MessageTemplateVersion: MessageTemplateVersionRow;
  Money: Money;
  MoneyInput: MoneyInput;
  Mutation: Record<PropertyKey, never>;
  Note: NoteRow;
  NoteCreateInput: NoteCreateInput;
  NoteDeleteInput: NoteDeleteInput;
  NoteDeletePayload: Payload;
  NotePayload: Payload;
  NoteUpdateInput: NoteUpdateInput;
  Offer: OfferRow;
  PageInfo: PageInfo;
  ParseAttempt: ParseAttemptRow;
  ParseError: ParseError;
  ParsedCv: ParsedCvRow;
  ParsedEducation: Omit<ParsedEducation, 'degree' | 'endDate' | 'institution' | 'startDate'> & { degree?: Maybe<ResolversParentTypes['ParsedField']>, endDate?: Maybe<ResolversParentTypes['ParsedField']>, institution?: Maybe<ResolversParentTypes['ParsedField']>, startDate?: Maybe<ResolversParentTypes['ParsedField']> };
  ParsedField: ParsedFieldRow;
  ParsedSpan: ParsedSpan;
  ParsedWork: Omit<ParsedWork, 'employer' | 'endDate' | 'startDate' | 'title'> & { employer?: Maybe<ResolversParentTypes['ParsedField']>, endDate?: Maybe<ResolversParentTypes['ParsedField']>, startDate?: Maybe<ResolversParentTypes['ParsedField']>, title?: Maybe<ResolversParentTypes['ParsedField']> };
  Pipeline: PipelineRow;
  PipelinePayload: Payload;
  PipelineResetInput: PipelineResetInput;
  PipelineSaveInput: PipelineSaveInput;
  PipelineStep: PipelineStepRow;
  PipelineStepInput: PipelineStepInput;
  PrivacyNotice: PrivacyNoticeRow;
  PrivacyNoticePayload: Payload;
  PrivacyNoticeReviseInput: PrivacyNoticeReviseInput;
  PublicConsentAnswerInput: PublicConsentAnswerInput;
  PublicConsentPayload: Payload;
  PublicConsentRequest: PublicConsentRequest;
  Query: Record<PropertyKey, never>;
  Recipient: RecipientRow;
  ReferableJob: ReferableJob;
  ReferenceValue: ReferenceValue;
  Referral: ReferralRow;
  ReferralConnection: Omit<ReferralConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Referral']> };
  ReferralPayload: Payload;
  ReferralSubmitInput: ReferralSubmitInput;
  RefusedFile: RefusedFile;
  ScreeningAnswer: ScreeningAnswer;
  ScreeningForm: ScreeningForm;
  ScreeningFormPayload: Payload;
  ScreeningFormSaveInput: ScreeningFormSaveInput;
  ScreeningQuestion: ScreeningQuestion;
  ScreeningQuestionInput: ScreeningQuestionInput;
  Segment: SegmentRow;
  SegmentDeleteInput: SegmentDeleteInput;
  SegmentDeletePayload: Payload;
  SegmentFilter: SegmentFilter;
  SegmentPayload: Payload;
  SegmentRun: SegmentRunRow;
  SegmentRunInput: SegmentRunInput;
  SegmentRunPayload: Payload;
  SegmentSaveInput: SegmentSaveInput;
  SkillReference: SkillReference;
  Snippet: Snippet;
  SnippetPart: SnippetPart;
  Stage: StageRow;
  StageCreateInput: StageCreateInput;
  StageDeleteInput: StageDeleteInput;
  StageDeletePayload: Payload;
  StageMappingInput: StageMappingInput;
  StageMetrics: StageMetricsRow;
  StagePayload: Payload;
  StageSummary: StageSummaryRow;
  StageTransition: StageTransitionRow;
  StageUpdateInput: StageUpdateInput;
  String: Scalars['String']['output'];
  Submission: SubmissionRow;
  Subscription: Record<PropertyKey, never>;
  SuppressedContact: SuppressedContactRow;
  Suppression: SuppressionRow;
  SuppressionAddInput: SuppressionAddInput;
  SuppressionConnection: Omit<SuppressionConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Suppression']> };
  SuppressionPayload: Payload;
  SuppressionRemoveInput: SuppressionRemoveInput;
  TalentPool: TalentPoolRow;
  TalentPoolAddMembersInput: TalentPoolAddMembersInput;
  TalentPoolAdditionPayload: Payload;
  TalentPoolAudience: TalentPoolAudience;
  TalentPoolConnection: Omit<TalentPoolConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['TalentPool']> };
  TalentPoolCreateInput: TalentPoolCreateInput;
  TalentPoolExportInput: TalentPoolExportInput;
  TalentPoolFilter: TalentPoolFilter;
  TalentPoolMember: TalentPoolMemberRow;
  TalentPoolMemberConnection: Omit<TalentPoolMemberConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['TalentPoolMember']> };
  TalentPoolMemberFilter: TalentPoolMemberFilter;
  TalentPoolPayload: Payload;
  TalentPoolRemoveMemberInput: TalentPoolRemoveMemberInput;
  TalentPoolUpdateInput: TalentPoolUpdateInput;
  TimelineConnection: Omit<TimelineConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['TimelineEntry']> };
  TimelineEntry: TimelineEntryRow;
  TransitionRule: TransitionRuleRow;
  TransitionRuleInput: TransitionRuleInput;
  UUID: Scalars['UUID']['output'];
  User: Reference;
  UserError: UserError;
  WordingInput: WordingInput;
}>;

export type ApplicationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Application'] = ResolversParentTypes['Application']> = ResolversObject<{
  allowedTransitions?: Resolver<Array<ResolversTypes['StageTransition']>, ParentType, ContextType>;
  appliedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  attemptNo?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  candidate?: Resolver<ResolversTypes['Candidate'], ParentType, ContextType>;
  coolingOffOverrideReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  coverLetter?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  cv?: Resolver<Maybe<ResolversTypes['Document']>, ParentType, ContextType>;
  daysInPipeline?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  daysInStage?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  expectedSalary?: Resolver<Maybe<ResolversTypes['Money']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  intake?: Resolver<Maybe<ResolversTypes['Intake']>, ParentType, ContextType>;
  isActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  job?: Resolver<ResolversTypes['Job'], ParentType, ContextType>;
  jobVersion?: Resolver<Maybe<ResolversTypes['JobVersion']>, ParentType, ContextType>;
  lastActivityAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  messages?: Resolver<Maybe<Array<ResolversTypes['Message']>>, ParentType, ContextType>;
  nextStatuses?: Resolver<Array<ResolversTypes['ApplicationStatus']>, ParentType, ContextType>;
  reapplyFrom?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  recruiterName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  referenceCode?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  sla?: Resolver<Maybe<ResolversTypes['ApplicationSla']>, ParentType, ContextType>;
  source?: Resolver<ResolversTypes['ReferenceValue'], ParentType, ContextType>;
  sourceNote?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  stage?: Resolver<ResolversTypes['Stage'], ParentType, ContextType>;
  stageEnteredAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  stageHistory?: Resolver<Array<ResolversTypes['ApplicationStageInterval']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['ApplicationStatus'], ParentType, ContextType>;
  statusHistory?: Resolver<Array<ResolversTypes['ApplicationStatusInterval']>, ParentType, ContextType>;
  statusReason?: Resolver<Maybe<ResolversTypes['ReferenceValue']>, ParentType, ContextType>;
  submission?: Resolver<Maybe<ResolversTypes['Submission']>, ParentType, ContextType>;
  supersededBy?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  terminalAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  viewerCan?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<ApplicationViewerCanArgs, 'permission'>>;
}>;

export type ApplicationBulkMoveStagePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApplicationBulkMoveStagePayload'] = ResolversParentTypes['ApplicationBulkMoveStagePayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ApplicationConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApplicationConnection'] = ResolversParentTypes['ApplicationConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['Application']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type ApplicationCountsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApplicationCounts'] = ResolversParentTypes['ApplicationCounts']> = ResolversObject<{
  active?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  hired?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  onHold?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  rejected?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  withdrawn?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type ApplicationCreatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApplicationCreatePayload'] = ResolversParentTypes['ApplicationCreatePayload']> = ResolversObject<{
  application?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ApplicationPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApplicationPayload'] = ResolversParentTypes['ApplicationPayload']> = ResolversObject<{
  application?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ApplicationRemovePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApplicationRemovePayload'] = ResolversParentTypes['ApplicationRemovePayload']> = ResolversObject<{
  removedId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ApplicationSlaResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApplicationSla'] = ResolversParentTypes['ApplicationSla']> = ResolversObject<{
  dueAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  isBreached?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
}>;

export type ApplicationStageIntervalResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApplicationStageInterval'] = ResolversParentTypes['ApplicationStageInterval']> = ResolversObject<{
  actorKind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  actorUser?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  durationSeconds?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  fromStage?: Resolver<Maybe<ResolversTypes['Stage']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  stage?: Resolver<ResolversTypes['Stage'], ParentType, ContextType>;
  validFrom?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  validTo?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
}>;

export type ApplicationStatusResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApplicationStatus'] = ResolversParentTypes['ApplicationStatus']> = ResolversObject<{
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type ApplicationStatusIntervalResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApplicationStatusInterval'] = ResolversParentTypes['ApplicationStatusInterval']> = ResolversObject<{
  actorKind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  actorUser?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  durationSeconds?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  fromStatus?: Resolver<Maybe<ResolversTypes['ApplicationStatus']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['ApplicationStatus'], ParentType, ContextType>;
  validFrom?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  validTo?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
}>;

export type AsyncJobResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AsyncJob'] = ResolversParentTypes['AsyncJob']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type BoardResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Board'] = ResolversParentTypes['Board']> = ResolversObject<{
  columns?: Resolver<Array<ResolversTypes['BoardColumn']>, ParentType, ContextType>;
  sort?: Resolver<ResolversTypes['ApplicationSort'], ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type BoardColumnResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BoardColumn'] = ResolversParentTypes['BoardColumn']> = ResolversObject<{
  applications?: Resolver<ResolversTypes['ApplicationConnection'], ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  stage?: Resolver<ResolversTypes['Stage'], ParentType, ContextType>;
  wipLimit?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
}>;

export type CandidateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Candidate'] = ResolversParentTypes['Candidate']> = ResolversObject<{
  activeApplicationCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  applicationCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  applications?: Resolver<Array<ResolversTypes['Application']>, ParentType, ContextType>;
  consents?: Resolver<Maybe<Array<ResolversTypes['Consent']>>, ParentType, ContextType>;
  countryCode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdFromIntake?: Resolver<Maybe<ResolversTypes['Intake']>, ParentType, ContextType>;
  currentEmployerName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  currentSalary?: Resolver<Maybe<ResolversTypes['Money']>, ParentType, ContextType>;
  currentTitle?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  deletedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  displayName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  documentCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  documents?: Resolver<Array<ResolversTypes['Document']>, ParentType, ContextType>;
  education?: Resolver<Maybe<Array<ResolversTypes['CandidateEducation']>>, ParentType, ContextType>;
  educationLevel?: Resolver<Maybe<ResolversTypes['ReferenceValue']>, ParentType, ContextType>;
  emails?: Resolver<Maybe<Array<ResolversTypes['CandidateEmail']>>, ParentType, ContextType>;
  erasedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  expectedSalary?: Resolver<Maybe<ResolversTypes['Money']>, ParentType, ContextType>;
  fullNameOriginal?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  latestApplication?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  links?: Resolver<Maybe<Array<ResolversTypes['CandidateLink']>>, ParentType, ContextType>;
  location?: Resolver<Maybe<ResolversTypes['Location']>, ParentType, ContextType>;
  locationText?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  mergedRecords?: Resolver<Maybe<Array<ResolversTypes['MergedRecord']>>, ParentType, ContextType>;
  messages?: Resolver<Maybe<Array<ResolversTypes['Message']>>, ParentType, ContextType>;
  notes?: Resolver<Maybe<Array<ResolversTypes['Note']>>, ParentType, ContextType>;
  noticePeriodDays?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  origins?: Resolver<Maybe<Array<ResolversTypes['FieldOrigin']>>, ParentType, ContextType>;
  phones?: Resolver<Maybe<Array<ResolversTypes['CandidatePhone']>>, ParentType, ContextType>;
  poolMemberships?: Resolver<Maybe<Array<ResolversTypes['TalentPoolMember']>>, ParentType, ContextType>;
  recipients?: Resolver<Maybe<Array<ResolversTypes['Recipient']>>, ParentType, ContextType>;
  referenceCode?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  removedDocuments?: Resolver<Maybe<Array<ResolversTypes['Document']>>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  retentionDueOn?: Resolver<Maybe<ResolversTypes['LocalDate']>, ParentType, ContextType>;
  skills?: Resolver<Array<ResolversTypes['CandidateSkill']>, ParentType, ContextType>;
  snippets?: Resolver<Array<ResolversTypes['Snippet']>, ParentType, ContextType, RequireFields<CandidateSnippetsArgs, 'q'>>;
  source?: Resolver<Maybe<ResolversTypes['ReferenceValue']>, ParentType, ContextType>;
  status?: Resolver<Maybe<ResolversTypes['CandidateStatus']>, ParentType, ContextType>;
  statusHistory?: Resolver<Maybe<Array<ResolversTypes['CandidateStatusInterval']>>, ParentType, ContextType>;
  suppressedContacts?: Resolver<Maybe<Array<ResolversTypes['SuppressedContact']>>, ParentType, ContextType>;
  tags?: Resolver<Maybe<Array<ResolversTypes['String']>>, ParentType, ContextType>;
  totalExperienceMonths?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  updatedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  viewerCan?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<CandidateViewerCanArgs, 'permission'>>;
  willingToRelocate?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  work?: Resolver<Maybe<Array<ResolversTypes['CandidateWork']>>, ParentType, ContextType>;
}>;

export type CandidateConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidateConnection'] = ResolversParentTypes['CandidateConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['Candidate']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type CandidateEducationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidateEducation'] = ResolversParentTypes['CandidateEducation']> = ResolversObject<{
  confidence?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  degree?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  endDate?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  institution?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  source?: Resolver<ResolversTypes['FieldSource'], ParentType, ContextType>;
  startDate?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type CandidateEmailResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidateEmail'] = ResolversParentTypes['CandidateEmail']> = ResolversObject<{
  address?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  confidence?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isPrimary?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  source?: Resolver<ResolversTypes['FieldSource'], ParentType, ContextType>;
  verifiedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
}>;

export type CandidateExportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidateExport'] = ResolversParentTypes['CandidateExport']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  format?: Resolver<ResolversTypes['CandidateExportFormat'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  rowCount?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
}>;

export type CandidateExportCreatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidateExportCreatePayload'] = ResolversParentTypes['CandidateExportCreatePayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  candidateExport?: Resolver<Maybe<ResolversTypes['CandidateExport']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type CandidateExportDownloadPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidateExportDownloadPayload'] = ResolversParentTypes['CandidateExportDownloadPayload']> = ResolversObject<{
  url?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type CandidateFacetsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidateFacets'] = ResolversParentTypes['CandidateFacets']> = ResolversObject<{
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  countries?: Resolver<Array<ResolversTypes['Facet']>, ParentType, ContextType>;
  educationLevels?: Resolver<Array<ResolversTypes['Facet']>, ParentType, ContextType>;
  isPartial?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  locations?: Resolver<Array<ResolversTypes['Facet']>, ParentType, ContextType>;
  skills?: Resolver<Array<ResolversTypes['Facet']>, ParentType, ContextType>;
  statuses?: Resolver<Array<ResolversTypes['Facet']>, ParentType, ContextType>;
  tags?: Resolver<Array<ResolversTypes['Facet']>, ParentType, ContextType>;
}>;

export type CandidateImportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidateImport'] = ResolversParentTypes['CandidateImport']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  cvCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isDryRun?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  refusedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  repeatCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  rowCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  takenCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  unmatchedCvCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  unmatchedCvNames?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  waitingCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type CandidateImportStartPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidateImportStartPayload'] = ResolversParentTypes['CandidateImportStartPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  candidateImport?: Resolver<Maybe<ResolversTypes['CandidateImport']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type CandidateLinkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidateLink'] = ResolversParentTypes['CandidateLink']> = ResolversObject<{
  confidence?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  source?: Resolver<ResolversTypes['FieldSource'], ParentType, ContextType>;
  url?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type CandidateMergeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidateMerge'] = ResolversParentTypes['CandidateMerge']> = ResolversObject<{
  blockingMerge?: Resolver<Maybe<ResolversTypes['CandidateMerge']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isReversible?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  mergedCandidate?: Resolver<ResolversTypes['MergeParty'], ParentType, ContextType>;
  operationCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  operations?: Resolver<Maybe<Array<ResolversTypes['MergeOperation']>>, ParentType, ContextType>;
  operationsSummary?: Resolver<Array<ResolversTypes['MergeOperationCount']>, ParentType, ContextType>;
  performedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  performedBy?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  reversalBlockedReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  reversalReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  reversedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  reversedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  survivingCandidate?: Resolver<ResolversTypes['MergeParty'], ParentType, ContextType>;
}>;

export type CandidateMergeConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidateMergeConnection'] = ResolversParentTypes['CandidateMergeConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['CandidateMerge']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type CandidateMergePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidateMergePayload'] = ResolversParentTypes['CandidateMergePayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  candidateMergeId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type CandidatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidatePayload'] = ResolversParentTypes['CandidatePayload']> = ResolversObject<{
  candidate?: Resolver<Maybe<ResolversTypes['Candidate']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type CandidatePhoneResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidatePhone'] = ResolversParentTypes['CandidatePhone']> = ResolversObject<{
  confidence?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  e164?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  number?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  source?: Resolver<ResolversTypes['FieldSource'], ParentType, ContextType>;
}>;

export type CandidateRemovePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidateRemovePayload'] = ResolversParentTypes['CandidateRemovePayload']> = ResolversObject<{
  removedId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type CandidateSkillResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidateSkill'] = ResolversParentTypes['CandidateSkill']> = ResolversObject<{
  confidence?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  experienceMonths?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isConfirmed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  proficiency?: Resolver<Maybe<ResolversTypes['SkillProficiency']>, ParentType, ContextType>;
  skill?: Resolver<Maybe<ResolversTypes['SkillReference']>, ParentType, ContextType>;
  source?: Resolver<ResolversTypes['FieldSource'], ParentType, ContextType>;
}>;

export type CandidateStatusIntervalResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidateStatusInterval'] = ResolversParentTypes['CandidateStatusInterval']> = ResolversObject<{
  actorUser?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['CandidateStatus'], ParentType, ContextType>;
  validFrom?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  validTo?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
}>;

export type CandidateWorkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidateWork'] = ResolversParentTypes['CandidateWork']> = ResolversObject<{
  confidence?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  employer?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  endDate?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isCurrent?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  source?: Resolver<ResolversTypes['FieldSource'], ParentType, ContextType>;
  startDate?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  title?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type ConsentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Consent'] = ResolversParentTypes['Consent']> = ResolversObject<{
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  effectiveAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  evidence?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  expiresAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isGranted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isInForce?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  lawfulBasis?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  purpose?: Resolver<ResolversTypes['ConsentPurpose'], ParentType, ContextType>;
  recordedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
}>;

export type ConsentRenewalPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ConsentRenewalPayload'] = ResolversParentTypes['ConsentRenewalPayload']> = ResolversObject<{
  askedCount?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type DeliveryEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DeliveryEvent'] = ResolversParentTypes['DeliveryEvent']> = ResolversObject<{
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['DeliveryEventKind'], ParentType, ContextType>;
}>;

export type DeliveryWebhookResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DeliveryWebhook'] = ResolversParentTypes['DeliveryWebhook']> = ResolversObject<{
  secret?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  url?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type DeliveryWebhookPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DeliveryWebhookPayload'] = ResolversParentTypes['DeliveryWebhookPayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type DepartmentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Department'] = ResolversParentTypes['Department']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type DocumentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Document'] = ResolversParentTypes['Document']> = ResolversObject<{
  application?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  byteSize?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  candidate?: Resolver<Maybe<ResolversTypes['Candidate']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  deletedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  downloadUrl?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  filename?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  intake?: Resolver<Maybe<ResolversTypes['Intake']>, ParentType, ContextType>;
  isCandidateVisible?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isMislabelled?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isQuarantined?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  label?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  latestParseAttempt?: Resolver<Maybe<ResolversTypes['ParseAttempt']>, ParentType, ContextType>;
  mimeType?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  offer?: Resolver<Maybe<ResolversTypes['Offer']>, ParentType, ContextType>;
  parse?: Resolver<Maybe<ResolversTypes['ParsedCv']>, ParentType, ContextType>;
  previewUrl?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  replacesDocument?: Resolver<Maybe<ResolversTypes['Document']>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  retentionClass?: Resolver<ResolversTypes['DocumentRetentionClass'], ParentType, ContextType>;
  revisionNo?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  scanStatus?: Resolver<ResolversTypes['ScanStatus'], ParentType, ContextType>;
  sha256?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  text?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType, Partial<DocumentTextArgs>>;
  type?: Resolver<ResolversTypes['ReferenceValue'], ParentType, ContextType>;
  uploadedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  versions?: Resolver<Array<ResolversTypes['Document']>, ParentType, ContextType>;
  viewerCan?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<DocumentViewerCanArgs, 'permission'>>;
}>;

export type DocumentPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DocumentPayload'] = ResolversParentTypes['DocumentPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  document?: Resolver<Maybe<ResolversTypes['Document']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type DuplicateConfigResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DuplicateConfig'] = ResolversParentTypes['DuplicateConfig']> = ResolversObject<{
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  threshold?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  versionNo?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  weights?: Resolver<Array<ResolversTypes['DuplicateSignalWeight']>, ParentType, ContextType>;
}>;

export type DuplicateConfigPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DuplicateConfigPayload'] = ResolversParentTypes['DuplicateConfigPayload']> = ResolversObject<{
  duplicateConfig?: Resolver<Maybe<ResolversTypes['DuplicateConfig']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type DuplicatePairResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DuplicatePair'] = ResolversParentTypes['DuplicatePair']> = ResolversObject<{
  candidateA?: Resolver<ResolversTypes['Candidate'], ParentType, ContextType>;
  candidateB?: Resolver<ResolversTypes['Candidate'], ParentType, ContextType>;
  detectedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  detectorName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  detectorVersion?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  matchScore?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  matchingConfigVersion?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  reviewedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  reviewedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  signals?: Resolver<Maybe<Array<ResolversTypes['DuplicateSignal']>>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['DuplicatePairState'], ParentType, ContextType>;
  viewerCan?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<DuplicatePairViewerCanArgs, 'permission'>>;
}>;

export type DuplicatePairConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DuplicatePairConnection'] = ResolversParentTypes['DuplicatePairConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['DuplicatePair']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type DuplicatePairPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DuplicatePairPayload'] = ResolversParentTypes['DuplicatePairPayload']> = ResolversObject<{
  duplicatePair?: Resolver<Maybe<ResolversTypes['DuplicatePair']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type DuplicateScanPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DuplicateScanPayload'] = ResolversParentTypes['DuplicateScanPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type DuplicateSignalResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DuplicateSignal'] = ResolversParentTypes['DuplicateSignal']> = ResolversObject<{
  contributed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['DuplicateSignalKey'], ParentType, ContextType>;
  similarity?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  valueA?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  valueB?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  weight?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
}>;

export type DuplicateSignalWeightResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DuplicateSignalWeight'] = ResolversParentTypes['DuplicateSignalWeight']> = ResolversObject<{
  signal?: Resolver<ResolversTypes['DuplicateSignalKey'], ParentType, ContextType>;
  weight?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
}>;

export type FacetResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Facet'] = ResolversParentTypes['Facet']> = ResolversObject<{
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  value?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type FieldOriginResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FieldOrigin'] = ResolversParentTypes['FieldOrigin']> = ResolversObject<{
  confidence?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  field?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  source?: Resolver<ResolversTypes['FieldSource'], ParentType, ContextType>;
}>;

export type GraphSettingsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GraphSettings'] = ResolversParentTypes['GraphSettings']> = ResolversObject<{
  clientId?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  folder?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  mailbox?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  readFrom?: Resolver<ResolversTypes['LocalDate'], ParentType, ContextType>;
  tenantId?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type ImapSettingsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImapSettings'] = ResolversParentTypes['ImapSettings']> = ResolversObject<{
  folder?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  host?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  port?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  readFrom?: Resolver<ResolversTypes['LocalDate'], ParentType, ContextType>;
  security?: Resolver<ResolversTypes['ImapSecurity'], ParentType, ContextType>;
  username?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type ImportColumnResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportColumn'] = ResolversParentTypes['ImportColumn']> = ResolversObject<{
  guess?: Resolver<Maybe<ResolversTypes['ImportField']>, ParentType, ContextType>;
  heading?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  samples?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type ImportRemarkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportRemark'] = ResolversParentTypes['ImportRemark']> = ResolversObject<{
  isRefusal?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  line?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type ImportTableResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportTable'] = ResolversParentTypes['ImportTable']> = ResolversObject<{
  columns?: Resolver<Array<ResolversTypes['ImportColumn']>, ParentType, ContextType>;
  problem?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  rowCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type InboxCountsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['InboxCounts'] = ResolversParentTypes['InboxCounts']> = ResolversObject<{
  assignedToViewer?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  bySource?: Resolver<Array<ResolversTypes['InboxSourceCount']>, ParentType, ContextType>;
  failed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  needsReview?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  overdue?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  parsed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  parsing?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  snoozed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  waiting?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type InboxSourceCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['InboxSourceCount'] = ResolversParentTypes['InboxSourceCount']> = ResolversObject<{
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  source?: Resolver<ResolversTypes['ReferenceValue'], ParentType, ContextType>;
}>;

export type IntakeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Intake'] = ResolversParentTypes['Intake']> = ResolversObject<{
  ageHours?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  assignedTo?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  attachments?: Resolver<Array<ResolversTypes['Document']>, ParentType, ContextType>;
  channel?: Resolver<Maybe<ResolversTypes['IntakeChannel']>, ParentType, ContextType>;
  claimExpiresAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  claimedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  coverNote?: Resolver<Maybe<ResolversTypes['IntakeCoverNote']>, ParentType, ContextType>;
  cv?: Resolver<Maybe<ResolversTypes['Document']>, ParentType, ContextType>;
  displayName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  doubts?: Resolver<Array<ResolversTypes['IntakeDoubt']>, ParentType, ContextType>;
  externalMessageId?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  fields?: Resolver<Maybe<ResolversTypes['IntakeFields']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isUnconfirmed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  latestParseAttempt?: Resolver<Maybe<ResolversTypes['ParseAttempt']>, ParentType, ContextType>;
  matches?: Resolver<Maybe<Array<ResolversTypes['IntakeMatch']>>, ParentType, ContextType>;
  parseAttemptCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  parseAttempts?: Resolver<Array<ResolversTypes['ParseAttempt']>, ParentType, ContextType>;
  payload?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  receivedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  resolution?: Resolver<Maybe<ResolversTypes['IntakeResolution']>, ParentType, ContextType>;
  resolvedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  slaRisk?: Resolver<ResolversTypes['IntakeSlaRisk'], ParentType, ContextType>;
  snoozedUntil?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  source?: Resolver<ResolversTypes['ReferenceValue'], ParentType, ContextType>;
  state?: Resolver<ResolversTypes['IntakeState'], ParentType, ContextType>;
  submission?: Resolver<Maybe<ResolversTypes['Submission']>, ParentType, ContextType>;
  submittedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  suggestedActions?: Resolver<Maybe<Array<ResolversTypes['IntakeSuggestion']>>, ParentType, ContextType>;
  viewerCan?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<IntakeViewerCanArgs, 'permission'>>;
}>;

export type IntakeBatchResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeBatch'] = ResolversParentTypes['IntakeBatch']> = ResolversObject<{
  done?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  intakes?: Resolver<Array<ResolversTypes['Intake']>, ParentType, ContextType>;
  isFinished?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type IntakeBulkAssignPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeBulkAssignPayload'] = ResolversParentTypes['IntakeBulkAssignPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  intakes?: Resolver<Maybe<Array<ResolversTypes['Intake']>>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type IntakeChannelResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeChannel'] = ResolversParentTypes['IntakeChannel']> = ResolversObject<{
  checkedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  cursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  graph?: Resolver<Maybe<ResolversTypes['GraphSettings']>, ParentType, ContextType>;
  health?: Resolver<ResolversTypes['IntakeChannelHealth'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  imap?: Resolver<Maybe<ResolversTypes['ImapSettings']>, ParentType, ContextType>;
  isEnabled?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['IntakeChannelKind'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  lastError?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  signingSecret?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  source?: Resolver<ResolversTypes['ReferenceValue'], ParentType, ContextType>;
  webhookUrl?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type IntakeChannelPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeChannelPayload'] = ResolversParentTypes['IntakeChannelPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  channel?: Resolver<Maybe<ResolversTypes['IntakeChannel']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type IntakeChannelRunResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeChannelRun'] = ResolversParentTypes['IntakeChannelRun']> = ResolversObject<{
  channel?: Resolver<ResolversTypes['IntakeChannel'], ParentType, ContextType>;
  durationMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  error?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  failed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  ignored?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  landed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  repeats?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  replies?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  startedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
}>;

export type IntakeChannelRunConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeChannelRunConnection'] = ResolversParentTypes['IntakeChannelRunConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['IntakeChannelRun']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type IntakeConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeConnection'] = ResolversParentTypes['IntakeConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['Intake']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type IntakeCoverNoteResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeCoverNote'] = ResolversParentTypes['IntakeCoverNote']> = ResolversObject<{
  forwardedBy?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  from?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  refusedFiles?: Resolver<Array<ResolversTypes['RefusedFile']>, ParentType, ContextType>;
  subject?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  text?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type IntakeDeadLetterResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeDeadLetter'] = ResolversParentTypes['IntakeDeadLetter']> = ResolversObject<{
  attempts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  canRetry?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  channel?: Resolver<ResolversTypes['IntakeChannel'], ParentType, ContextType>;
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['IntakeDeadLetterStatus'], ParentType, ContextType>;
  summary?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type IntakeDeadLetterConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeDeadLetterConnection'] = ResolversParentTypes['IntakeDeadLetterConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['IntakeDeadLetter']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type IntakeDeadLetterPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeDeadLetterPayload'] = ResolversParentTypes['IntakeDeadLetterPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  deadLetter?: Resolver<Maybe<ResolversTypes['IntakeDeadLetter']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type IntakeDoubtResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeDoubt'] = ResolversParentTypes['IntakeDoubt']> = ResolversObject<{
  field?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type IntakeEducationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeEducation'] = ResolversParentTypes['IntakeEducation']> = ResolversObject<{
  degree?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  endDate?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  institution?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  parsedIndex?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  startDate?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type IntakeEvidenceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeEvidence'] = ResolversParentTypes['IntakeEvidence']> = ResolversObject<{
  contactConfidence?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  detectorVersion?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  nameConfidence?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  parseAttempt?: Resolver<Maybe<ResolversTypes['ParseAttempt']>, ParentType, ContextType>;
  rule?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type IntakeFieldsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeFields'] = ResolversParentTypes['IntakeFields']> = ResolversObject<{
  education?: Resolver<Array<ResolversTypes['IntakeEducation']>, ParentType, ContextType>;
  emails?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  links?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  location?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  name?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  phones?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  skills?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  work?: Resolver<Array<ResolversTypes['IntakeWork']>, ParentType, ContextType>;
}>;

export type IntakeMatchResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeMatch'] = ResolversParentTypes['IntakeMatch']> = ResolversObject<{
  candidate?: Resolver<Maybe<ResolversTypes['Candidate']>, ParentType, ContextType>;
  hasSameAddress?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  signals?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type IntakeParsePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeParsePayload'] = ResolversParentTypes['IntakeParsePayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  intake?: Resolver<Maybe<ResolversTypes['Intake']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type IntakePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakePayload'] = ResolversParentTypes['IntakePayload']> = ResolversObject<{
  intake?: Resolver<Maybe<ResolversTypes['Intake']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type IntakeResolutionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeResolution'] = ResolversParentTypes['IntakeResolution']> = ResolversObject<{
  application?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  candidate?: Resolver<Maybe<ResolversTypes['Candidate']>, ParentType, ContextType>;
  correctedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  decisionMode?: Resolver<ResolversTypes['IntakeDecisionMode'], ParentType, ContextType>;
  evidence?: Resolver<Maybe<ResolversTypes['IntakeEvidence']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['IntakeResolutionKind'], ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  rejectReason?: Resolver<Maybe<ResolversTypes['ReferenceValue']>, ParentType, ContextType>;
  resolvedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
}>;

export type IntakeResolvePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeResolvePayload'] = ResolversParentTypes['IntakeResolvePayload']> = ResolversObject<{
  application?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  candidate?: Resolver<Maybe<ResolversTypes['Candidate']>, ParentType, ContextType>;
  intake?: Resolver<Maybe<ResolversTypes['Intake']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type IntakeSuggestionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeSuggestion'] = ResolversParentTypes['IntakeSuggestion']> = ResolversObject<{
  candidate?: Resolver<Maybe<ResolversTypes['Candidate']>, ParentType, ContextType>;
  confidence?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['IntakeResolutionKind'], ParentType, ContextType>;
  rationale?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type IntakeUploadItemPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeUploadItemPayload'] = ResolversParentTypes['IntakeUploadItemPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  intake?: Resolver<Maybe<ResolversTypes['Intake']>, ParentType, ContextType>;
  isRepeat?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
}>;

export type IntakeUploadPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeUploadPayload'] = ResolversParentTypes['IntakeUploadPayload']> = ResolversObject<{
  batch?: Resolver<Maybe<ResolversTypes['IntakeBatch']>, ParentType, ContextType>;
  items?: Resolver<Maybe<Array<ResolversTypes['IntakeUploadItemPayload']>>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type IntakeWorkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IntakeWork'] = ResolversParentTypes['IntakeWork']> = ResolversObject<{
  employer?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  endDate?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  isCurrent?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  parsedIndex?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  startDate?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  title?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type JobResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Job'] = ResolversParentTypes['Job']> = ResolversObject<{
  applicationCounts?: Resolver<ResolversTypes['ApplicationCounts'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  pipelineSummary?: Resolver<Array<ResolversTypes['StageSummary']>, ParentType, ContextType>;
  screeningForm?: Resolver<ResolversTypes['ScreeningForm'], ParentType, ContextType>;
}>;

export type JobVersionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobVersion'] = ResolversParentTypes['JobVersion']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export interface LocalDateScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['LocalDate'], any> {
  name: 'LocalDate';
}

export type LocationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Location'] = ResolversParentTypes['Location']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type MergeFieldResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MergeField'] = ResolversParentTypes['MergeField']> = ResolversObject<{
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type MergeFieldDifferenceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MergeFieldDifference'] = ResolversParentTypes['MergeFieldDifference']> = ResolversObject<{
  field?: Resolver<ResolversTypes['CandidateMergeField'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  mergedValue?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  survivingValue?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  take?: Resolver<ResolversTypes['MergeSide'], ParentType, ContextType>;
}>;

export type MergeItemResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MergeItem'] = ResolversParentTypes['MergeItem']> = ResolversObject<{
  kind?: Resolver<Maybe<ResolversTypes['MergeOperationKind']>, ParentType, ContextType>;
  label?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type MergeOperationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MergeOperation'] = ResolversParentTypes['MergeOperation']> = ResolversObject<{
  kind?: Resolver<ResolversTypes['MergeOperationKind'], ParentType, ContextType>;
  previousValue?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  targetId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type MergeOperationCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MergeOperationCount'] = ResolversParentTypes['MergeOperationCount']> = ResolversObject<{
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['MergeOperationKind'], ParentType, ContextType>;
}>;

export type MergePartyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MergeParty'] = ResolversParentTypes['MergeParty']> = ResolversObject<{
  displayName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  referenceCode?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type MergePreviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MergePreview'] = ResolversParentTypes['MergePreview']> = ResolversObject<{
  fields?: Resolver<Array<ResolversTypes['MergeFieldDifference']>, ParentType, ContextType>;
  hash?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  obstacles?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
  operations?: Resolver<Array<ResolversTypes['MergeItem']>, ParentType, ContextType>;
}>;

export type MergeReversalPreviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MergeReversalPreview'] = ResolversParentTypes['MergeReversalPreview']> = ResolversObject<{
  hash?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  obstacles?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
  restored?: Resolver<Array<ResolversTypes['MergeItem']>, ParentType, ContextType>;
  rowsThatWouldStay?: Resolver<Array<ResolversTypes['MergeItem']>, ParentType, ContextType>;
}>;

export type MergedRecordResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MergedRecord'] = ResolversParentTypes['MergedRecord']> = ResolversObject<{
  displayName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  merge?: Resolver<Maybe<ResolversTypes['CandidateMerge']>, ParentType, ContextType>;
  mergedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  referenceCode?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type MessageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Message'] = ResolversParentTypes['Message']> = ResolversObject<{
  address?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  application?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  attachments?: Resolver<Maybe<Array<ResolversTypes['MessageAttachment']>>, ParentType, ContextType>;
  batch?: Resolver<Maybe<ResolversTypes['MessageBatch']>, ParentType, ContextType>;
  body?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  bodyPreview?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  candidate?: Resolver<Maybe<ResolversTypes['Candidate']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  deliveredAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  deliveryEvents?: Resolver<Array<ResolversTypes['DeliveryEvent']>, ParentType, ContextType>;
  failureReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isAutomaticReply?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isResendable?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  providerRef?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  replyToUser?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  sendAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  sentAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  sentBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['MessageStatus'], ParentType, ContextType>;
  subject?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  templateVersion?: Resolver<Maybe<ResolversTypes['MessageTemplateVersion']>, ParentType, ContextType>;
  viewerCan?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<MessageViewerCanArgs, 'permission'>>;
}>;

export type MessageAttachmentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessageAttachment'] = ResolversParentTypes['MessageAttachment']> = ResolversObject<{
  downloadUrl?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  filename?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type MessageBatchResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessageBatch'] = ResolversParentTypes['MessageBatch']> = ResolversObject<{
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  messages?: Resolver<Array<ResolversTypes['Message']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  sentBy?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
}>;

export type MessageBatchPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessageBatchPayload'] = ResolversParentTypes['MessageBatchPayload']> = ResolversObject<{
  asyncJobs?: Resolver<Maybe<Array<ResolversTypes['AsyncJob']>>, ParentType, ContextType>;
  batch?: Resolver<Maybe<ResolversTypes['MessageBatch']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type MessageConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessageConnection'] = ResolversParentTypes['MessageConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['Message']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type MessagePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessagePayload'] = ResolversParentTypes['MessagePayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  message?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type MessagePreviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessagePreview'] = ResolversParentTypes['MessagePreview']> = ResolversObject<{
  body?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  problems?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type MessageTemplateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessageTemplate'] = ResolversParentTypes['MessageTemplate']> = ResolversObject<{
  currentVersion?: Resolver<ResolversTypes['MessageTemplateVersion'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isArchived?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isRejection?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  versions?: Resolver<Array<ResolversTypes['MessageTemplateVersion']>, ParentType, ContextType>;
}>;

export type MessageTemplatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessageTemplatePayload'] = ResolversParentTypes['MessageTemplatePayload']> = ResolversObject<{
  template?: Resolver<Maybe<ResolversTypes['MessageTemplate']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type MessageTemplateVersionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessageTemplateVersion'] = ResolversParentTypes['MessageTemplateVersion']> = ResolversObject<{
  body?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  customFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  template?: Resolver<ResolversTypes['MessageTemplate'], ParentType, ContextType>;
  versionNo?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type MoneyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Money'] = ResolversParentTypes['Money']> = ResolversObject<{
  amount?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  currencyCode?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type MutationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = ResolversObject<{
  applicationBulkMoveStage?: Resolver<ResolversTypes['ApplicationBulkMoveStagePayload'], ParentType, ContextType, RequireFields<MutationApplicationBulkMoveStageArgs, 'idempotencyKey' | 'input'>>;
  applicationCreate?: Resolver<ResolversTypes['ApplicationCreatePayload'], ParentType, ContextType, RequireFields<MutationApplicationCreateArgs, 'idempotencyKey' | 'input'>>;
  applicationHold?: Resolver<ResolversTypes['ApplicationPayload'], ParentType, ContextType, RequireFields<MutationApplicationHoldArgs, 'idempotencyKey' | 'input'>>;
  applicationMoveStage?: Resolver<ResolversTypes['ApplicationPayload'], ParentType, ContextType, RequireFields<MutationApplicationMoveStageArgs, 'idempotencyKey' | 'input'>>;
  applicationReactivate?: Resolver<ResolversTypes['ApplicationPayload'], ParentType, ContextType, RequireFields<MutationApplicationReactivateArgs, 'idempotencyKey' | 'input'>>;
  applicationReject?: Resolver<ResolversTypes['ApplicationPayload'], ParentType, ContextType, RequireFields<MutationApplicationRejectArgs, 'idempotencyKey' | 'input'>>;
  applicationRemove?: Resolver<ResolversTypes['ApplicationRemovePayload'], ParentType, ContextType, RequireFields<MutationApplicationRemoveArgs, 'idempotencyKey' | 'input'>>;
  applicationRestore?: Resolver<ResolversTypes['ApplicationPayload'], ParentType, ContextType, RequireFields<MutationApplicationRestoreArgs, 'idempotencyKey' | 'input'>>;
  applicationUpdate?: Resolver<ResolversTypes['ApplicationPayload'], ParentType, ContextType, RequireFields<MutationApplicationUpdateArgs, 'idempotencyKey' | 'input'>>;
  applicationWithdraw?: Resolver<ResolversTypes['ApplicationPayload'], ParentType, ContextType, RequireFields<MutationApplicationWithdrawArgs, 'idempotencyKey' | 'input'>>;
  candidateAddLink?: Resolver<ResolversTypes['CandidatePayload'], ParentType, ContextType, RequireFields<MutationCandidateAddLinkArgs, 'idempotencyKey' | 'input'>>;
  candidateAddPhone?: Resolver<ResolversTypes['CandidatePayload'], ParentType, ContextType, RequireFields<MutationCandidateAddPhoneArgs, 'idempotencyKey' | 'input'>>;
  candidateAddToPools?: Resolver<ResolversTypes['TalentPoolAdditionPayload'], ParentType, ContextType, RequireFields<MutationCandidateAddToPoolsArgs, 'idempotencyKey' | 'input'>>;
  candidateExportCreate?: Resolver<ResolversTypes['CandidateExportCreatePayload'], ParentType, ContextType, RequireFields<MutationCandidateExportCreateArgs, 'idempotencyKey' | 'input'>>;
  candidateExportDownload?: Resolver<ResolversTypes['CandidateExportDownloadPayload'], ParentType, ContextType, RequireFields<MutationCandidateExportDownloadArgs, 'idempotencyKey' | 'input'>>;
  candidateImportStart?: Resolver<ResolversTypes['CandidateImportStartPayload'], ParentType, ContextType, RequireFields<MutationCandidateImportStartArgs, 'idempotencyKey' | 'input'>>;
  candidateMerge?: Resolver<ResolversTypes['CandidateMergePayload'], ParentType, ContextType, RequireFields<MutationCandidateMergeArgs, 'idempotencyKey' | 'input'>>;
  candidateMergeReverse?: Resolver<ResolversTypes['CandidateMergePayload'], ParentType, ContextType, RequireFields<MutationCandidateMergeReverseArgs, 'idempotencyKey' | 'input'>>;
  candidateRemove?: Resolver<ResolversTypes['CandidateRemovePayload'], ParentType, ContextType, RequireFields<MutationCandidateRemoveArgs, 'idempotencyKey' | 'input'>>;
  candidateRemoveEntry?: Resolver<ResolversTypes['CandidatePayload'], ParentType, ContextType, RequireFields<MutationCandidateRemoveEntryArgs, 'idempotencyKey' | 'input'>>;
  candidateRestore?: Resolver<ResolversTypes['CandidatePayload'], ParentType, ContextType, RequireFields<MutationCandidateRestoreArgs, 'idempotencyKey' | 'input'>>;
  candidateSaveEducation?: Resolver<ResolversTypes['CandidatePayload'], ParentType, ContextType, RequireFields<MutationCandidateSaveEducationArgs, 'idempotencyKey' | 'input'>>;
  candidateSaveEmail?: Resolver<ResolversTypes['CandidatePayload'], ParentType, ContextType, RequireFields<MutationCandidateSaveEmailArgs, 'idempotencyKey' | 'input'>>;
  candidateSaveWork?: Resolver<ResolversTypes['CandidatePayload'], ParentType, ContextType, RequireFields<MutationCandidateSaveWorkArgs, 'idempotencyKey' | 'input'>>;
  candidateSetSkills?: Resolver<ResolversTypes['CandidatePayload'], ParentType, ContextType, RequireFields<MutationCandidateSetSkillsArgs, 'idempotencyKey' | 'input'>>;
  candidateSetStatus?: Resolver<ResolversTypes['CandidatePayload'], ParentType, ContextType, RequireFields<MutationCandidateSetStatusArgs, 'idempotencyKey' | 'input'>>;
  candidateSetTags?: Resolver<ResolversTypes['CandidatePayload'], ParentType, ContextType, RequireFields<MutationCandidateSetTagsArgs, 'idempotencyKey' | 'input'>>;
  candidateUpdate?: Resolver<ResolversTypes['CandidatePayload'], ParentType, ContextType, RequireFields<MutationCandidateUpdateArgs, 'idempotencyKey' | 'input'>>;
  consentRecord?: Resolver<ResolversTypes['CandidatePayload'], ParentType, ContextType, RequireFields<MutationConsentRecordArgs, 'idempotencyKey' | 'input'>>;
  consentRenewalRequest?: Resolver<ResolversTypes['ConsentRenewalPayload'], ParentType, ContextType, RequireFields<MutationConsentRenewalRequestArgs, 'idempotencyKey' | 'input'>>;
  deliveryWebhookSet?: Resolver<ResolversTypes['DeliveryWebhookPayload'], ParentType, ContextType, RequireFields<MutationDeliveryWebhookSetArgs, 'idempotencyKey' | 'input'>>;
  documentReparse?: Resolver<ResolversTypes['DocumentPayload'], ParentType, ContextType, RequireFields<MutationDocumentReparseArgs, 'idempotencyKey' | 'input'>>;
  documentSoftDelete?: Resolver<ResolversTypes['DocumentPayload'], ParentType, ContextType, RequireFields<MutationDocumentSoftDeleteArgs, 'idempotencyKey' | 'input'>>;
  documentUpload?: Resolver<ResolversTypes['DocumentPayload'], ParentType, ContextType, RequireFields<MutationDocumentUploadArgs, 'idempotencyKey' | 'input'>>;
  duplicateConfigCreate?: Resolver<ResolversTypes['DuplicateConfigPayload'], ParentType, ContextType, RequireFields<MutationDuplicateConfigCreateArgs, 'idempotencyKey' | 'input'>>;
  duplicatePairConfirmDistinct?: Resolver<ResolversTypes['DuplicatePairPayload'], ParentType, ContextType, RequireFields<MutationDuplicatePairConfirmDistinctArgs, 'idempotencyKey' | 'input'>>;
  duplicatePairConfirmDuplicate?: Resolver<ResolversTypes['DuplicatePairPayload'], ParentType, ContextType, RequireFields<MutationDuplicatePairConfirmDuplicateArgs, 'idempotencyKey' | 'input'>>;
  duplicatePairReopen?: Resolver<ResolversTypes['DuplicatePairPayload'], ParentType, ContextType, RequireFields<MutationDuplicatePairReopenArgs, 'idempotencyKey' | 'input'>>;
  duplicateScanStart?: Resolver<ResolversTypes['DuplicateScanPayload'], ParentType, ContextType, RequireFields<MutationDuplicateScanStartArgs, 'idempotencyKey' | 'input'>>;
  intakeAssign?: Resolver<ResolversTypes['IntakePayload'], ParentType, ContextType, RequireFields<MutationIntakeAssignArgs, 'idempotencyKey' | 'input'>>;
  intakeBulkAssign?: Resolver<ResolversTypes['IntakeBulkAssignPayload'], ParentType, ContextType, RequireFields<MutationIntakeBulkAssignArgs, 'idempotencyKey' | 'input'>>;
  intakeChannelCreate?: Resolver<ResolversTypes['IntakeChannelPayload'], ParentType, ContextType, RequireFields<MutationIntakeChannelCreateArgs, 'idempotencyKey' | 'input'>>;
  intakeChannelPoll?: Resolver<ResolversTypes['IntakeChannelPayload'], ParentType, ContextType, RequireFields<MutationIntakeChannelPollArgs, 'idempotencyKey' | 'input'>>;
  intakeChannelTest?: Resolver<ResolversTypes['IntakeChannelPayload'], ParentType, ContextType, RequireFields<MutationIntakeChannelTestArgs, 'idempotencyKey' | 'input'>>;
  intakeChannelUpdate?: Resolver<ResolversTypes['IntakeChannelPayload'], ParentType, ContextType, RequireFields<MutationIntakeChannelUpdateArgs, 'idempotencyKey' | 'input'>>;
  intakeClaim?: Resolver<ResolversTypes['IntakePayload'], ParentType, ContextType, RequireFields<MutationIntakeClaimArgs, 'idempotencyKey' | 'input'>>;
  intakeDeadLetterDismiss?: Resolver<ResolversTypes['IntakeDeadLetterPayload'], ParentType, ContextType, RequireFields<MutationIntakeDeadLetterDismissArgs, 'idempotencyKey' | 'input'>>;
  intakeDeadLetterRetry?: Resolver<ResolversTypes['IntakeDeadLetterPayload'], ParentType, ContextType, RequireFields<MutationIntakeDeadLetterRetryArgs, 'idempotencyKey' | 'input'>>;
  intakeEnter?: Resolver<ResolversTypes['IntakeParsePayload'], ParentType, ContextType, RequireFields<MutationIntakeEnterArgs, 'idempotencyKey' | 'input'>>;
  intakeQuarantine?: Resolver<ResolversTypes['IntakeResolvePayload'], ParentType, ContextType, RequireFields<MutationIntakeQuarantineArgs, 'idempotencyKey' | 'input'>>;
  intakeRelease?: Resolver<ResolversTypes['IntakePayload'], ParentType, ContextType, RequireFields<MutationIntakeReleaseArgs, 'idempotencyKey' | 'input'>>;
  intakeReparse?: Resolver<ResolversTypes['IntakeParsePayload'], ParentType, ContextType, RequireFields<MutationIntakeReparseArgs, 'idempotencyKey' | 'input'>>;
  intakeResolve?: Resolver<ResolversTypes['IntakeResolvePayload'], ParentType, ContextType, RequireFields<MutationIntakeResolveArgs, 'idempotencyKey' | 'input'>>;
  intakeSnooze?: Resolver<ResolversTypes['IntakePayload'], ParentType, ContextType, RequireFields<MutationIntakeSnoozeArgs, 'idempotencyKey' | 'input'>>;
  intakeUpload?: Resolver<ResolversTypes['IntakeUploadPayload'], ParentType, ContextType, RequireFields<MutationIntakeUploadArgs, 'idempotencyKey' | 'input'>>;
  messageBatchCancel?: Resolver<ResolversTypes['MessageBatchPayload'], ParentType, ContextType, RequireFields<MutationMessageBatchCancelArgs, 'idempotencyKey' | 'input'>>;
  messageCancel?: Resolver<ResolversTypes['MessagePayload'], ParentType, ContextType, RequireFields<MutationMessageCancelArgs, 'idempotencyKey' | 'input'>>;
  messageResend?: Resolver<ResolversTypes['MessagePayload'], ParentType, ContextType, RequireFields<MutationMessageResendArgs, 'idempotencyKey' | 'input'>>;
  messageSend?: Resolver<ResolversTypes['MessagePayload'], ParentType, ContextType, RequireFields<MutationMessageSendArgs, 'idempotencyKey' | 'input'>>;
  messageSendBulk?: Resolver<ResolversTypes['MessageBatchPayload'], ParentType, ContextType, RequireFields<MutationMessageSendBulkArgs, 'idempotencyKey' | 'input'>>;
  messageTemplateCreate?: Resolver<ResolversTypes['MessageTemplatePayload'], ParentType, ContextType, RequireFields<MutationMessageTemplateCreateArgs, 'idempotencyKey' | 'input'>>;
  messageTemplateRevise?: Resolver<ResolversTypes['MessageTemplatePayload'], ParentType, ContextType, RequireFields<MutationMessageTemplateReviseArgs, 'idempotencyKey' | 'input'>>;
  messageTemplateUpdate?: Resolver<ResolversTypes['MessageTemplatePayload'], ParentType, ContextType, RequireFields<MutationMessageTemplateUpdateArgs, 'idempotencyKey' | 'input'>>;
  noteCreate?: Resolver<ResolversTypes['NotePayload'], ParentType, ContextType, RequireFields<MutationNoteCreateArgs, 'idempotencyKey' | 'input'>>;
  noteDelete?: Resolver<ResolversTypes['NoteDeletePayload'], ParentType, ContextType, RequireFields<MutationNoteDeleteArgs, 'idempotencyKey' | 'input'>>;
  noteUpdate?: Resolver<ResolversTypes['NotePayload'], ParentType, ContextType, RequireFields<MutationNoteUpdateArgs, 'idempotencyKey' | 'input'>>;
  pipelineReset?: Resolver<ResolversTypes['PipelinePayload'], ParentType, ContextType, RequireFields<MutationPipelineResetArgs, 'idempotencyKey' | 'input'>>;
  pipelineSave?: Resolver<ResolversTypes['PipelinePayload'], ParentType, ContextType, RequireFields<MutationPipelineSaveArgs, 'idempotencyKey' | 'input'>>;
  privacyNoticeRevise?: Resolver<ResolversTypes['PrivacyNoticePayload'], ParentType, ContextType, RequireFields<MutationPrivacyNoticeReviseArgs, 'idempotencyKey' | 'input'>>;
  publicConsentAnswer?: Resolver<ResolversTypes['PublicConsentPayload'], ParentType, ContextType, RequireFields<MutationPublicConsentAnswerArgs, 'idempotencyKey' | 'input'>>;
  referralSubmit?: Resolver<ResolversTypes['ReferralPayload'], ParentType, ContextType, RequireFields<MutationReferralSubmitArgs, 'idempotencyKey' | 'input'>>;
  screeningFormSave?: Resolver<ResolversTypes['ScreeningFormPayload'], ParentType, ContextType, RequireFields<MutationScreeningFormSaveArgs, 'idempotencyKey' | 'input'>>;
  segmentDelete?: Resolver<ResolversTypes['SegmentDeletePayload'], ParentType, ContextType, RequireFields<MutationSegmentDeleteArgs, 'idempotencyKey' | 'input'>>;
  segmentRun?: Resolver<ResolversTypes['SegmentRunPayload'], ParentType, ContextType, RequireFields<MutationSegmentRunArgs, 'idempotencyKey' | 'input'>>;
  segmentSave?: Resolver<ResolversTypes['SegmentPayload'], ParentType, ContextType, RequireFields<MutationSegmentSaveArgs, 'idempotencyKey' | 'input'>>;
  stageCreate?: Resolver<ResolversTypes['StagePayload'], ParentType, ContextType, RequireFields<MutationStageCreateArgs, 'idempotencyKey' | 'input'>>;
  stageDelete?: Resolver<ResolversTypes['StageDeletePayload'], ParentType, ContextType, RequireFields<MutationStageDeleteArgs, 'idempotencyKey' | 'input'>>;
  stageUpdate?: Resolver<ResolversTypes['StagePayload'], ParentType, ContextType, RequireFields<MutationStageUpdateArgs, 'idempotencyKey' | 'input'>>;
  suppressionAdd?: Resolver<ResolversTypes['SuppressionPayload'], ParentType, ContextType, RequireFields<MutationSuppressionAddArgs, 'idempotencyKey' | 'input'>>;
  suppressionRemove?: Resolver<ResolversTypes['SuppressionPayload'], ParentType, ContextType, RequireFields<MutationSuppressionRemoveArgs, 'idempotencyKey' | 'input'>>;
  talentPoolAddMembers?: Resolver<ResolversTypes['TalentPoolAdditionPayload'], ParentType, ContextType, RequireFields<MutationTalentPoolAddMembersArgs, 'idempotencyKey' | 'input'>>;
  talentPoolCreate?: Resolver<ResolversTypes['TalentPoolPayload'], ParentType, ContextType, RequireFields<MutationTalentPoolCreateArgs, 'idempotencyKey' | 'input'>>;
  talentPoolExport?: Resolver<ResolversTypes['CandidateExportCreatePayload'], ParentType, ContextType, RequireFields<MutationTalentPoolExportArgs, 'idempotencyKey' | 'input'>>;
  talentPoolRemoveMember?: Resolver<ResolversTypes['TalentPoolPayload'], ParentType, ContextType, RequireFields<MutationTalentPoolRemoveMemberArgs, 'idempotencyKey' | 'input'>>;
  talentPoolUpdate?: Resolver<ResolversTypes['TalentPoolPayload'], ParentType, ContextType, RequireFields<MutationTalentPoolUpdateArgs, 'idempotencyKey' | 'input'>>;
}>;

export type NoteResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Note'] = ResolversParentTypes['Note']> = ResolversObject<{
  application?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  author?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  body?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  editedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isOwn?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  mentionedUsers?: Resolver<Array<ResolversTypes['User']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type NoteDeletePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NoteDeletePayload'] = ResolversParentTypes['NoteDeletePayload']> = ResolversObject<{
  deletedId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type NotePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NotePayload'] = ResolversParentTypes['NotePayload']> = ResolversObject<{
  note?: Resolver<Maybe<ResolversTypes['Note']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type OfferResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Offer'] = ResolversParentTypes['Offer']> = ResolversObject<{
  documents?: Resolver<Array<ResolversTypes['Document']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type PageInfoResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = ResolversObject<{
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
}>;

export type ParseAttemptResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ParseAttempt'] = ResolversParentTypes['ParseAttempt']> = ResolversObject<{
  confidence?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  error?: Resolver<Maybe<ResolversTypes['ParseError']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  pageCount?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  parsed?: Resolver<Maybe<ResolversTypes['ParsedCv']>, ParentType, ContextType>;
  parserName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  parserVersion?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['ParseStatus'], ParentType, ContextType>;
}>;

export type ParseErrorResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ParseError'] = ResolversParentTypes['ParseError']> = ResolversObject<{
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type ParsedCvResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ParsedCv'] = ResolversParentTypes['ParsedCv']> = ResolversObject<{
  education?: Resolver<Array<ResolversTypes['ParsedEducation']>, ParentType, ContextType>;
  emails?: Resolver<Array<ResolversTypes['ParsedField']>, ParentType, ContextType>;
  headings?: Resolver<Array<ResolversTypes['ParsedSpan']>, ParentType, ContextType>;
  links?: Resolver<Array<ResolversTypes['ParsedField']>, ParentType, ContextType>;
  location?: Resolver<Maybe<ResolversTypes['ParsedField']>, ParentType, ContextType>;
  name?: Resolver<Maybe<ResolversTypes['ParsedField']>, ParentType, ContextType>;
  pageStarts?: Resolver<Array<ResolversTypes['Int']>, ParentType, ContextType>;
  phones?: Resolver<Array<ResolversTypes['ParsedField']>, ParentType, ContextType>;
  skills?: Resolver<Array<ResolversTypes['ParsedField']>, ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  warnings?: Resolver<Array<ResolversTypes['ParseError']>, ParentType, ContextType>;
  work?: Resolver<Array<ResolversTypes['ParsedWork']>, ParentType, ContextType>;
}>;

export type ParsedEducationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ParsedEducation'] = ResolversParentTypes['ParsedEducation']> = ResolversObject<{
  degree?: Resolver<Maybe<ResolversTypes['ParsedField']>, ParentType, ContextType>;
  endDate?: Resolver<Maybe<ResolversTypes['ParsedField']>, ParentType, ContextType>;
  institution?: Resolver<Maybe<ResolversTypes['ParsedField']>, ParentType, ContextType>;
  span?: Resolver<ResolversTypes['ParsedSpan'], ParentType, ContextType>;
  startDate?: Resolver<Maybe<ResolversTypes['ParsedField']>, ParentType, ContextType>;
}>;

export type ParsedFieldResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ParsedField'] = ResolversParentTypes['ParsedField']> = ResolversObject<{
  confidence?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  isDoubtful?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  span?: Resolver<ResolversTypes['ParsedSpan'], ParentType, ContextType>;
  value?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type ParsedSpanResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ParsedSpan'] = ResolversParentTypes['ParsedSpan']> = ResolversObject<{
  end?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  start?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type ParsedWorkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ParsedWork'] = ResolversParentTypes['ParsedWork']> = ResolversObject<{
  employer?: Resolver<Maybe<ResolversTypes['ParsedField']>, ParentType, ContextType>;
  endDate?: Resolver<Maybe<ResolversTypes['ParsedField']>, ParentType, ContextType>;
  isCurrent?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  span?: Resolver<ResolversTypes['ParsedSpan'], ParentType, ContextType>;
  startDate?: Resolver<Maybe<ResolversTypes['ParsedField']>, ParentType, ContextType>;
  title?: Resolver<Maybe<ResolversTypes['ParsedField']>, ParentType, ContextType>;
}>;

export type PipelineResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Pipeline'] = ResolversParentTypes['Pipeline']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  rules?: Resolver<Array<ResolversTypes['TransitionRule']>, ParentType, ContextType>;
  steps?: Resolver<Array<ResolversTypes['PipelineStep']>, ParentType, ContextType>;
  transitions?: Resolver<Array<ResolversTypes['TransitionRule']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type PipelinePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PipelinePayload'] = ResolversParentTypes['PipelinePayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  pipeline?: Resolver<Maybe<ResolversTypes['Pipeline']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type PipelineStepResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PipelineStep'] = ResolversParentTypes['PipelineStep']> = ResolversObject<{
  slaDays?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  stage?: Resolver<ResolversTypes['Stage'], ParentType, ContextType>;
  wipLimit?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
}>;

export type PrivacyNoticeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PrivacyNotice'] = ResolversParentTypes['PrivacyNotice']> = ResolversObject<{
  consentWording?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  useOfData?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  useOfScoring?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type PrivacyNoticePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PrivacyNoticePayload'] = ResolversParentTypes['PrivacyNoticePayload']> = ResolversObject<{
  privacyNotice?: Resolver<Maybe<ResolversTypes['PrivacyNotice']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type PublicConsentPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublicConsentPayload'] = ResolversParentTypes['PublicConsentPayload']> = ResolversObject<{
  isGranted?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type PublicConsentRequestResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublicConsentRequest'] = ResolversParentTypes['PublicConsentRequest']> = ResolversObject<{
  wording?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = ResolversObject<{
  application?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType, RequireFields<QueryApplicationArgs, 'id'>>;
  applications?: Resolver<ResolversTypes['ApplicationConnection'], ParentType, ContextType, RequireFields<QueryApplicationsArgs, 'first' | 'sort'>>;
  board?: Resolver<Maybe<ResolversTypes['Board']>, ParentType, ContextType, RequireFields<QueryBoardArgs, 'first' | 'jobId'>>;
  candidate?: Resolver<Maybe<ResolversTypes['Candidate']>, ParentType, ContextType, RequireFields<QueryCandidateArgs, 'id'>>;
  candidateExport?: Resolver<Maybe<ResolversTypes['CandidateExport']>, ParentType, ContextType, RequireFields<QueryCandidateExportArgs, 'id'>>;
  candidateFacets?: Resolver<ResolversTypes['CandidateFacets'], ParentType, ContextType, Partial<QueryCandidateFacetsArgs>>;
  candidateImport?: Resolver<Maybe<ResolversTypes['CandidateImport']>, ParentType, ContextType, RequireFields<QueryCandidateImportArgs, 'id'>>;
  candidateImportRemarks?: Resolver<Array<ResolversTypes['ImportRemark']>, ParentType, ContextType, RequireFields<QueryCandidateImportRemarksArgs, 'afterLine' | 'importId'>>;
  candidateMerge?: Resolver<Maybe<ResolversTypes['CandidateMerge']>, ParentType, ContextType, RequireFields<QueryCandidateMergeArgs, 'id'>>;
  candidateMergePreview?: Resolver<Maybe<ResolversTypes['MergePreview']>, ParentType, ContextType, RequireFields<QueryCandidateMergePreviewArgs, 'fieldChoices' | 'mergedCandidateId' | 'survivingCandidateId'>>;
  candidateMergeReversalPreview?: Resolver<Maybe<ResolversTypes['MergeReversalPreview']>, ParentType, ContextType, RequireFields<QueryCandidateMergeReversalPreviewArgs, 'id'>>;
  candidateMerges?: Resolver<ResolversTypes['CandidateMergeConnection'], ParentType, ContextType, RequireFields<QueryCandidateMergesArgs, 'first'>>;
  candidateTags?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  candidates?: Resolver<ResolversTypes['CandidateConnection'], ParentType, ContextType, RequireFields<QueryCandidatesArgs, 'first' | 'sort'>>;
  deliveryWebhook?: Resolver<ResolversTypes['DeliveryWebhook'], ParentType, ContextType>;
  document?: Resolver<Maybe<ResolversTypes['Document']>, ParentType, ContextType, RequireFields<QueryDocumentArgs, 'id'>>;
  duplicateConfigs?: Resolver<Array<ResolversTypes['DuplicateConfig']>, ParentType, ContextType>;
  duplicatePair?: Resolver<Maybe<ResolversTypes['DuplicatePair']>, ParentType, ContextType, RequireFields<QueryDuplicatePairArgs, 'id'>>;
  duplicatePairs?: Resolver<ResolversTypes['DuplicatePairConnection'], ParentType, ContextType, RequireFields<QueryDuplicatePairsArgs, 'first' | 'sort'>>;
  importTable?: Resolver<Maybe<ResolversTypes['ImportTable']>, ParentType, ContextType, RequireFields<QueryImportTableArgs, 'uploadId'>>;
  inbox?: Resolver<ResolversTypes['IntakeConnection'], ParentType, ContextType, RequireFields<QueryInboxArgs, 'first'>>;
  inboxCounts?: Resolver<ResolversTypes['InboxCounts'], ParentType, ContextType, Partial<QueryInboxCountsArgs>>;
  intake?: Resolver<Maybe<ResolversTypes['Intake']>, ParentType, ContextType, RequireFields<QueryIntakeArgs, 'id'>>;
  intakeBatch?: Resolver<Maybe<ResolversTypes['IntakeBatch']>, ParentType, ContextType, RequireFields<QueryIntakeBatchArgs, 'id'>>;
  intakeChannelRuns?: Resolver<ResolversTypes['IntakeChannelRunConnection'], ParentType, ContextType, RequireFields<QueryIntakeChannelRunsArgs, 'first'>>;
  intakeChannels?: Resolver<Array<ResolversTypes['IntakeChannel']>, ParentType, ContextType>;
  intakeDeadLetters?: Resolver<ResolversTypes['IntakeDeadLetterConnection'], ParentType, ContextType, RequireFields<QueryIntakeDeadLettersArgs, 'first'>>;
  intakes?: Resolver<ResolversTypes['IntakeConnection'], ParentType, ContextType, RequireFields<QueryIntakesArgs, 'first' | 'sort'>>;
  mergeFields?: Resolver<Array<ResolversTypes['MergeField']>, ParentType, ContextType>;
  message?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType, RequireFields<QueryMessageArgs, 'id'>>;
  messagePreview?: Resolver<Maybe<ResolversTypes['MessagePreview']>, ParentType, ContextType, RequireFields<QueryMessagePreviewArgs, 'input'>>;
  messageTemplates?: Resolver<Array<ResolversTypes['MessageTemplate']>, ParentType, ContextType, RequireFields<QueryMessageTemplatesArgs, 'includeArchived'>>;
  messages?: Resolver<ResolversTypes['MessageConnection'], ParentType, ContextType, RequireFields<QueryMessagesArgs, 'first'>>;
  myReferrals?: Resolver<ResolversTypes['ReferralConnection'], ParentType, ContextType, RequireFields<QueryMyReferralsArgs, 'first'>>;
  pipeline?: Resolver<Maybe<ResolversTypes['Pipeline']>, ParentType, ContextType, Partial<QueryPipelineArgs>>;
  pipelineMetrics?: Resolver<Maybe<Array<ResolversTypes['StageMetrics']>>, ParentType, ContextType, RequireFields<QueryPipelineMetricsArgs, 'jobId'>>;
  pipelines?: Resolver<Array<ResolversTypes['Pipeline']>, ParentType, ContextType>;
  privacyNotice?: Resolver<ResolversTypes['PrivacyNotice'], ParentType, ContextType>;
  publicConsentRequest?: Resolver<Maybe<ResolversTypes['PublicConsentRequest']>, ParentType, ContextType, RequireFields<QueryPublicConsentRequestArgs, 'token'>>;
  recentCandidateImports?: Resolver<Array<ResolversTypes['CandidateImport']>, ParentType, ContextType>;
  referableJobs?: Resolver<Array<ResolversTypes['ReferableJob']>, ParentType, ContextType, Partial<QueryReferableJobsArgs>>;
  segmentRun?: Resolver<Maybe<ResolversTypes['SegmentRun']>, ParentType, ContextType, RequireFields<QuerySegmentRunArgs, 'id'>>;
  segmentRunCandidates?: Resolver<ResolversTypes['CandidateConnection'], ParentType, ContextType, RequireFields<QuerySegmentRunCandidatesArgs, 'first' | 'segmentRunId'>>;
  segments?: Resolver<Array<ResolversTypes['Segment']>, ParentType, ContextType>;
  stages?: Resolver<Array<ResolversTypes['Stage']>, ParentType, ContextType>;
  suppressions?: Resolver<ResolversTypes['SuppressionConnection'], ParentType, ContextType, RequireFields<QuerySuppressionsArgs, 'first'>>;
  talentPool?: Resolver<Maybe<ResolversTypes['TalentPool']>, ParentType, ContextType, RequireFields<QueryTalentPoolArgs, 'id'>>;
  talentPoolAudiences?: Resolver<Array<ResolversTypes['TalentPoolAudience']>, ParentType, ContextType>;
  talentPoolMembers?: Resolver<ResolversTypes['TalentPoolMemberConnection'], ParentType, ContextType, RequireFields<QueryTalentPoolMembersArgs, 'first' | 'talentPoolId'>>;
  talentPools?: Resolver<ResolversTypes['TalentPoolConnection'], ParentType, ContextType, RequireFields<QueryTalentPoolsArgs, 'first'>>;
  timeline?: Resolver<Maybe<ResolversTypes['TimelineConnection']>, ParentType, ContextType, RequireFields<QueryTimelineArgs, 'first'>>;
}>;

export type RecipientResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Recipient'] = ResolversParentTypes['Recipient']> = ResolversObject<{
  address?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  emailId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  obstacle?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type ReferableJobResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReferableJob'] = ResolversParentTypes['ReferableJob']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type ReferenceValueResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReferenceValue'] = ResolversParentTypes['ReferenceValue']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  orderIndex?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type ReferralResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Referral'] = ResolversParentTypes['Referral']> = ResolversObject<{
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  jobTitle?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  progress?: Resolver<ResolversTypes['ReferralProgress'], ParentType, ContextType>;
}>;

export type ReferralConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReferralConnection'] = ResolversParentTypes['ReferralConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['Referral']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type ReferralPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReferralPayload'] = ResolversParentTypes['ReferralPayload']> = ResolversObject<{
  referral?: Resolver<Maybe<ResolversTypes['Referral']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type RefusedFileResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RefusedFile'] = ResolversParentTypes['RefusedFile']> = ResolversObject<{
  filename?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type ScreeningAnswerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScreeningAnswer'] = ResolversParentTypes['ScreeningAnswer']> = ResolversObject<{
  answer?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  question?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type ScreeningFormResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScreeningForm'] = ResolversParentTypes['ScreeningForm']> = ResolversObject<{
  questions?: Resolver<Array<ResolversTypes['ScreeningQuestion']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type ScreeningFormPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScreeningFormPayload'] = ResolversParentTypes['ScreeningFormPayload']> = ResolversObject<{
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ScreeningQuestionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScreeningQuestion'] = ResolversParentTypes['ScreeningQuestion']> = ResolversObject<{
  choices?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  isRequired?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ScreeningQuestionKind'], ParentType, ContextType>;
  prompt?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type SegmentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Segment'] = ResolversParentTypes['Segment']> = ResolversObject<{
  filter?: Resolver<ResolversTypes['SegmentFilter'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isOwn?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isShared?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  lastRun?: Resolver<Maybe<ResolversTypes['SegmentRun']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  owner?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  q?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type SegmentDeletePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SegmentDeletePayload'] = ResolversParentTypes['SegmentDeletePayload']> = ResolversObject<{
  deletedId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type SegmentFilterResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SegmentFilter'] = ResolversParentTypes['SegmentFilter']> = ResolversObject<{
  countryCode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  createdFrom?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  createdTo?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  educationLevelKeys?: Resolver<Maybe<Array<ResolversTypes['String']>>, ParentType, ContextType>;
  experienceMonthsMax?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  experienceMonthsMin?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  hasActiveApplication?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  location?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  referenceCode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  skills?: Resolver<Maybe<Array<ResolversTypes['String']>>, ParentType, ContextType>;
  status?: Resolver<Maybe<Array<ResolversTypes['CandidateStatus']>>, ParentType, ContextType>;
  tags?: Resolver<Maybe<Array<ResolversTypes['String']>>, ParentType, ContextType>;
}>;

export type SegmentPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SegmentPayload'] = ResolversParentTypes['SegmentPayload']> = ResolversObject<{
  segment?: Resolver<Maybe<ResolversTypes['Segment']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type SegmentRunResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SegmentRun'] = ResolversParentTypes['SegmentRun']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  candidateCount?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  segment?: Resolver<Maybe<ResolversTypes['Segment']>, ParentType, ContextType>;
}>;

export type SegmentRunPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SegmentRunPayload'] = ResolversParentTypes['SegmentRunPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  segmentRun?: Resolver<Maybe<ResolversTypes['SegmentRun']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type SkillReferenceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SkillReference'] = ResolversParentTypes['SkillReference']> = ResolversObject<{
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type SnippetResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Snippet'] = ResolversParentTypes['Snippet']> = ResolversObject<{
  field?: Resolver<ResolversTypes['SnippetField'], ParentType, ContextType>;
  parts?: Resolver<Array<ResolversTypes['SnippetPart']>, ParentType, ContextType>;
}>;

export type SnippetPartResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SnippetPart'] = ResolversParentTypes['SnippetPart']> = ResolversObject<{
  isMatch?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type StageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Stage'] = ResolversParentTypes['Stage']> = ResolversObject<{
  colour?: Resolver<ResolversTypes['StageColour'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isTerminal?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  jobFamily?: Resolver<Maybe<ResolversTypes['ReferenceValue']>, ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  orderIndex?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type StageDeletePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['StageDeletePayload'] = ResolversParentTypes['StageDeletePayload']> = ResolversObject<{
  deletedId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type StageMetricsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['StageMetrics'] = ResolversParentTypes['StageMetrics']> = ResolversObject<{
  conversion?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  count?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  medianDays?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  overdueCount?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  stage?: Resolver<ResolversTypes['Stage'], ParentType, ContextType>;
}>;

export type StagePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['StagePayload'] = ResolversParentTypes['StagePayload']> = ResolversObject<{
  stage?: Resolver<Maybe<ResolversTypes['Stage']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type StageSummaryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['StageSummary'] = ResolversParentTypes['StageSummary']> = ResolversObject<{
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  overdueCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  slaDays?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  stage?: Resolver<ResolversTypes['Stage'], ParentType, ContextType>;
  wipLimit?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
}>;

export type StageTransitionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['StageTransition'] = ResolversParentTypes['StageTransition']> = ResolversObject<{
  isAllowed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isForward?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  requiresReason?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  sendsMessage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  stage?: Resolver<ResolversTypes['Stage'], ParentType, ContextType>;
  whyNot?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type SubmissionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Submission'] = ResolversParentTypes['Submission']> = ResolversObject<{
  answers?: Resolver<Array<ResolversTypes['ScreeningAnswer']>, ParentType, ContextType>;
  confirmedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  declinesScoring?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  furtherFiles?: Resolver<Array<ResolversTypes['Document']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  mailProblem?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  mailStatus?: Resolver<ResolversTypes['ConfirmationMailStatus'], ParentType, ContextType>;
  privacyNotice?: Resolver<ResolversTypes['PrivacyNotice'], ParentType, ContextType>;
  publicationId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type SubscriptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Subscription'] = ResolversParentTypes['Subscription']> = ResolversObject<{
  intakeBatchUpdated?: SubscriptionResolver<Maybe<ResolversTypes['IntakeBatch']>, "intakeBatchUpdated", ParentType, ContextType, RequireFields<SubscriptionIntakeBatchUpdatedArgs, 'id'>>;
}>;

export type SuppressedContactResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SuppressedContact'] = ResolversParentTypes['SuppressedContact']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  merge?: Resolver<Maybe<ResolversTypes['CandidateMerge']>, ParentType, ContextType>;
  mergedRecordId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  value?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type SuppressionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Suppression'] = ResolversParentTypes['Suppression']> = ResolversObject<{
  addedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  address?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['SuppressionReason'], ParentType, ContextType>;
}>;

export type SuppressionConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SuppressionConnection'] = ResolversParentTypes['SuppressionConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['Suppression']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type SuppressionPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SuppressionPayload'] = ResolversParentTypes['SuppressionPayload']> = ResolversObject<{
  suppression?: Resolver<Maybe<ResolversTypes['Suppression']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type TalentPoolResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TalentPool'] = ResolversParentTypes['TalentPool']> = ResolversObject<{
  archiveAfterDays?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  archivesAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  description?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hiddenMemberCount?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isArchived?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isDynamic?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isShared?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  memberCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  owner?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  purpose?: Resolver<ResolversTypes['TalentPoolPurpose'], ParentType, ContextType>;
  segment?: Resolver<Maybe<ResolversTypes['Segment']>, ParentType, ContextType>;
  sharedWithRoleKeys?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  viewerCanEdit?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
}>;

export type TalentPoolAdditionPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TalentPoolAdditionPayload'] = ResolversParentTypes['TalentPoolAdditionPayload']> = ResolversObject<{
  addedCount?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  talentPools?: Resolver<Maybe<Array<ResolversTypes['TalentPool']>>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type TalentPoolAudienceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TalentPoolAudience'] = ResolversParentTypes['TalentPoolAudience']> = ResolversObject<{
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type TalentPoolConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TalentPoolConnection'] = ResolversParentTypes['TalentPoolConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['TalentPool']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type TalentPoolMemberResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TalentPoolMember'] = ResolversParentTypes['TalentPoolMember']> = ResolversObject<{
  addedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  addedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  candidate?: Resolver<ResolversTypes['Candidate'], ParentType, ContextType>;
  consentExpiresAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  hasActiveApplication?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  latestApplicationOutcome?: Resolver<Maybe<ResolversTypes['ApplicationStatus']>, ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['TalentPoolReason']>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  talentPool?: Resolver<ResolversTypes['TalentPool'], ParentType, ContextType>;
}>;

export type TalentPoolMemberConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TalentPoolMemberConnection'] = ResolversParentTypes['TalentPoolMemberConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['TalentPoolMember']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type TalentPoolPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TalentPoolPayload'] = ResolversParentTypes['TalentPoolPayload']> = ResolversObject<{
  talentPool?: Resolver<Maybe<ResolversTypes['TalentPool']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type TimelineConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TimelineConnection'] = ResolversParentTypes['TimelineConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['TimelineEntry']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type TimelineEntryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TimelineEntry'] = ResolversParentTypes['TimelineEntry']> = ResolversObject<{
  actorUser?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  application?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  detail?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  occurredAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type TransitionRuleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TransitionRule'] = ResolversParentTypes['TransitionRule']> = ResolversObject<{
  autoNotifyTemplateKey?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  fromStage?: Resolver<Maybe<ResolversTypes['Stage']>, ParentType, ContextType>;
  isAllowed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  requiredPermission?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  requiresReason?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  requiresScorecard?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  toStage?: Resolver<ResolversTypes['Stage'], ParentType, ContextType>;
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

export type Resolvers<ContextType = Context> = ResolversObject<{
  Application?: ApplicationResolvers<ContextType>;
  ApplicationBulkMoveStagePayload?: ApplicationBulkMoveStagePayloadResolvers<ContextType>;
  ApplicationConnection?: ApplicationConnectionResolvers<ContextType>;
  ApplicationCounts?: ApplicationCountsResolvers<ContextType>;
  ApplicationCreatePayload?: ApplicationCreatePayloadResolvers<ContextType>;
  ApplicationPayload?: ApplicationPayloadResolvers<ContextType>;
  ApplicationRemovePayload?: ApplicationRemovePayloadResolvers<ContextType>;
  ApplicationSla?: ApplicationSlaResolvers<ContextType>;
  ApplicationStageInterval?: ApplicationStageIntervalResolvers<ContextType>;
  ApplicationStatus?: ApplicationStatusResolvers<ContextType>;
  ApplicationStatusInterval?: ApplicationStatusIntervalResolvers<ContextType>;
  AsyncJob?: AsyncJobResolvers<ContextType>;
  Board?: BoardResolvers<ContextType>;
  BoardColumn?: BoardColumnResolvers<ContextType>;
  Candidate?: CandidateResolvers<ContextType>;
  CandidateConnection?: CandidateConnectionResolvers<ContextType>;
  CandidateEducation?: CandidateEducationResolvers<ContextType>;
  CandidateEmail?: CandidateEmailResolvers<ContextType>;
  CandidateExport?: CandidateExportResolvers<ContextType>;
  CandidateExportCreatePayload?: CandidateExportCreatePayloadResolvers<ContextType>;
  CandidateExportDownloadPayload?: CandidateExportDownloadPayloadResolvers<ContextType>;
  CandidateFacets?: CandidateFacetsResolvers<ContextType>;
  CandidateImport?: CandidateImportResolvers<ContextType>;
  CandidateImportStartPayload?: CandidateImportStartPayloadResolvers<ContextType>;
  CandidateLink?: CandidateLinkResolvers<ContextType>;
  CandidateMerge?: CandidateMergeResolvers<ContextType>;
  CandidateMergeConnection?: CandidateMergeConnectionResolvers<ContextType>;
  CandidateMergePayload?: CandidateMergePayloadResolvers<ContextType>;
  CandidatePayload?: CandidatePayloadResolvers<ContextType>;
  CandidatePhone?: CandidatePhoneResolvers<ContextType>;
  CandidateRemovePayload?: CandidateRemovePayloadResolvers<ContextType>;
  CandidateSkill?: CandidateSkillResolvers<ContextType>;
  CandidateStatusInterval?: CandidateStatusIntervalResolvers<ContextType>;
  CandidateWork?: CandidateWorkResolvers<ContextType>;
  Consent?: ConsentResolvers<ContextType>;
  ConsentRenewalPayload?: ConsentRenewalPayloadResolvers<ContextType>;
  DateTime?: GraphQLScalarType;
  DeliveryEvent?: DeliveryEventResolvers<ContextType>;
  DeliveryWebhook?: DeliveryWebhookResolvers<ContextType>;
  DeliveryWebhookPayload?: DeliveryWebhookPayloadResolvers<ContextType>;
  Department?: DepartmentResolvers<ContextType>;
  Document?: DocumentResolvers<ContextType>;
  DocumentPayload?: DocumentPayloadResolvers<ContextType>;
  DuplicateConfig?: DuplicateConfigResolvers<ContextType>;
  DuplicateConfigPayload?: DuplicateConfigPayloadResolvers<ContextType>;
  DuplicatePair?: DuplicatePairResolvers<ContextType>;
  DuplicatePairConnection?: DuplicatePairConnectionResolvers<ContextType>;
  DuplicatePairPayload?: DuplicatePairPayloadResolvers<ContextType>;
  DuplicateScanPayload?: DuplicateScanPayloadResolvers<ContextType>;
  DuplicateSignal?: DuplicateSignalResolvers<ContextType>;
  DuplicateSignalWeight?: DuplicateSignalWeightResolvers<ContextType>;
  Facet?: FacetResolvers<ContextType>;
  FieldOrigin?: FieldOriginResolvers<ContextType>;
  GraphSettings?: GraphSettingsResolvers<ContextType>;
  ImapSettings?: ImapSettingsResolvers<ContextType>;
  ImportColumn?: ImportColumnResolvers<ContextType>;
  ImportRemark?: ImportRemarkResolvers<ContextType>;
  ImportTable?: ImportTableResolvers<ContextType>;
  InboxCounts?: InboxCountsResolvers<ContextType>;
  InboxSourceCount?: InboxSourceCountResolvers<ContextType>;
  Intake?: IntakeResolvers<ContextType>;
  IntakeBatch?: IntakeBatchResolvers<ContextType>;
  IntakeBulkAssignPayload?: IntakeBulkAssignPayloadResolvers<ContextType>;
  IntakeChannel?: IntakeChannelResolvers<ContextType>;
  IntakeChannelPayload?: IntakeChannelPayloadResolvers<ContextType>;
  IntakeChannelRun?: IntakeChannelRunResolvers<ContextType>;
  IntakeChannelRunConnection?: IntakeChannelRunConnectionResolvers<ContextType>;
  IntakeConnection?: IntakeConnectionResolvers<ContextType>;
  IntakeCoverNote?: IntakeCoverNoteResolvers<ContextType>;
  IntakeDeadLetter?: IntakeDeadLetterResolvers<ContextType>;
  IntakeDeadLetterConnection?: IntakeDeadLetterConnectionResolvers<ContextType>;
  IntakeDeadLetterPayload?: IntakeDeadLetterPayloadResolvers<ContextType>;
  IntakeDoubt?: IntakeDoubtResolvers<ContextType>;
  IntakeEducation?: IntakeEducationResolvers<ContextType>;
  IntakeEvidence?: IntakeEvidenceResolvers<ContextType>;
  IntakeFields?: IntakeFieldsResolvers<ContextType>;
  IntakeMatch?: IntakeMatchResolvers<ContextType>;
  IntakeParsePayload?: IntakeParsePayloadResolvers<ContextType>;
  IntakePayload?: IntakePayloadResolvers<ContextType>;
  IntakeResolution?: IntakeResolutionResolvers<ContextType>;
  IntakeResolvePayload?: IntakeResolvePayloadResolvers<ContextType>;
  IntakeSuggestion?: IntakeSuggestionResolvers<ContextType>;
  IntakeUploadItemPayload?: IntakeUploadItemPayloadResolvers<ContextType>;
  IntakeUploadPayload?: IntakeUploadPayloadResolvers<ContextType>;
  IntakeWork?: IntakeWorkResolvers<ContextType>;
  Job?: JobResolvers<ContextType>;
  JobVersion?: JobVersionResolvers<ContextType>;
  LocalDate?: GraphQLScalarType;
  Location?: LocationResolvers<ContextType>;
  MergeField?: MergeFieldResolvers<ContextType>;
  MergeFieldDifference?: MergeFieldDifferenceResolvers<ContextType>;
  MergeItem?: MergeItemResolvers<ContextType>;
  MergeOperation?: MergeOperationResolvers<ContextType>;
  MergeOperationCount?: MergeOperationCountResolvers<ContextType>;
  MergeParty?: MergePartyResolvers<ContextType>;
  MergePreview?: MergePreviewResolvers<ContextType>;
  MergeReversalPreview?: MergeReversalPreviewResolvers<ContextType>;
  MergedRecord?: MergedRecordResolvers<ContextType>;
  Message?: MessageResolvers<ContextType>;
  MessageAttachment?: MessageAttachmentResolvers<ContextType>;
  MessageBatch?: MessageBatchResolvers<ContextType>;
  MessageBatchPayload?: MessageBatchPayloadResolvers<ContextType>;
  MessageConnection?: MessageConnectionResolvers<ContextType>;
  MessagePayload?: MessagePayloadResolvers<ContextType>;
  MessagePreview?: MessagePreviewResolvers<ContextType>;
  MessageTemplate?: MessageTemplateResolvers<ContextType>;
  MessageTemplatePayload?: MessageTemplatePayloadResolvers<ContextType>;
  MessageTemplateVersion?: MessageTemplateVersionResolvers<ContextType>;
  Money?: MoneyResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  Note?: NoteResolvers<ContextType>;
  NoteDeletePayload?: NoteDeletePayloadResolvers<ContextType>;
  NotePayload?: NotePayloadResolvers<ContextType>;
  Offer?: OfferResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  ParseAttempt?: ParseAttemptResolvers<ContextType>;
  ParseError?: ParseErrorResolvers<ContextType>;
  ParsedCv?: ParsedCvResolvers<ContextType>;
  ParsedEducation?: ParsedEducationResolvers<ContextType>;
  ParsedField?: ParsedFieldResolvers<ContextType>;
  ParsedSpan?: ParsedSpanResolvers<ContextType>;
  ParsedWork?: ParsedWorkResolvers<ContextType>;
  Pipeline?: PipelineResolvers<ContextType>;
  PipelinePayload?: PipelinePayloadResolvers<ContextType>;
  PipelineStep?: PipelineStepResolvers<ContextType>;
  PrivacyNotice?: PrivacyNoticeResolvers<ContextType>;
  PrivacyNoticePayload?: PrivacyNoticePayloadResolvers<ContextType>;
  PublicConsentPayload?: PublicConsentPayloadResolvers<ContextType>;
  PublicConsentRequest?: PublicConsentRequestResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  Recipient?: RecipientResolvers<ContextType>;
  ReferableJob?: ReferableJobResolvers<ContextType>;
  ReferenceValue?: ReferenceValueResolvers<ContextType>;
  Referral?: ReferralResolvers<ContextType>;
  ReferralConnection?: ReferralConnectionResolvers<ContextType>;
  ReferralPayload?: ReferralPayloadResolvers<ContextType>;
  RefusedFile?: RefusedFileResolvers<ContextType>;
  ScreeningAnswer?: ScreeningAnswerResolvers<ContextType>;
  ScreeningForm?: ScreeningFormResolvers<ContextType>;
  ScreeningFormPayload?: ScreeningFormPayloadResolvers<ContextType>;
  ScreeningQuestion?: ScreeningQuestionResolvers<ContextType>;
  Segment?: SegmentResolvers<ContextType>;
  SegmentDeletePayload?: SegmentDeletePayloadResolvers<ContextType>;
  SegmentFilter?: SegmentFilterResolvers<ContextType>;
  SegmentPayload?: SegmentPayloadResolvers<ContextType>;
  SegmentRun?: SegmentRunResolvers<ContextType>;
  SegmentRunPayload?: SegmentRunPayloadResolvers<ContextType>;
  SkillReference?: SkillReferenceResolvers<ContextType>;
  Snippet?: SnippetResolvers<ContextType>;
  SnippetPart?: SnippetPartResolvers<ContextType>;
  Stage?: StageResolvers<ContextType>;
  StageDeletePayload?: StageDeletePayloadResolvers<ContextType>;
  StageMetrics?: StageMetricsResolvers<ContextType>;
  StagePayload?: StagePayloadResolvers<ContextType>;
  StageSummary?: StageSummaryResolvers<ContextType>;
  StageTransition?: StageTransitionResolvers<ContextType>;
  Submission?: SubmissionResolvers<ContextType>;
  Subscription?: SubscriptionResolvers<ContextType>;
  SuppressedContact?: SuppressedContactResolvers<ContextType>;
  Suppression?: SuppressionResolvers<ContextType>;
  SuppressionConnection?: SuppressionConnectionResolvers<ContextType>;
  SuppressionPayload?: SuppressionPayloadResolvers<ContextType>;
  TalentPool?: TalentPoolResolvers<ContextType>;
  TalentPoolAdditionPayload?: TalentPoolAdditionPayloadResolvers<ContextType>;
  TalentPoolAudience?: TalentPoolAudienceResolvers<ContextType>;
  TalentPoolConnection?: TalentPoolConnectionResolvers<ContextType>;
  TalentPoolMember?: TalentPoolMemberResolvers<ContextType>;
  TalentPoolMemberConnection?: TalentPoolMemberConnectionResolvers<ContextType>;
  TalentPoolPayload?: TalentPoolPayloadResolvers<ContextType>;
  TimelineConnection?: TimelineConnectionResolvers<ContextType>;
  TimelineEntry?: TimelineEntryResolvers<ContextType>;
  TransitionRule?: TransitionRuleResolvers<ContextType>;
  UUID?: GraphQLScalarType;
  User?: UserResolvers<ContextType>;
  UserError?: UserErrorResolvers<ContextType>;
}>;

