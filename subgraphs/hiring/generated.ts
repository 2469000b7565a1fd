import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { Reference, SharedApplication, AsyncJobRow, Payload, Context } from '../kit/index.ts';
import type { JobRow, JobVersionRow, JobRequirementRow } from './jobs/entities.ts';
import type { ApprovalChainStepRow, ApprovalChainRow, ApprovalRow, ApprovalStepRow } from './approvals/entities.ts';
import type { AssessmentRow } from './assessments/entities.ts';
import type { AssessmentProviderRow } from './assessments/providers/entities.ts';
import type { AssessmentResultRow } from './assessments/results/entities.ts';
import type { AssessmentTemplateRow, AssessmentTemplateVersionRow } from './assessments/templates/entities.ts';
import type { AssignmentRow } from './assignments/entities.ts';
import type { RoleLoadRow, WorkloadRow } from './assignments/workload.ts';
import type { AvailabilityRow } from './calendars/availability.ts';
import type { CalendarRow } from './calendars/calendar.ts';
import type { PublicInterviewRow } from './interviews/candidate/public-interview.ts';
import type { InterviewRow, InterviewSlotRow, InterviewParticipantRow } from './interviews/entities.ts';
import type { JobStatusIntervalRow } from './jobs/queries.ts';
import type { OfferRow, PayComponentRow, ReportingAmountsRow, OfferVersionRow } from './offers/entities.ts';
import type { OfferTemplateRow, OfferLetterRow } from './offers/letters/entities.ts';
import type { OfferStatusIntervalRow } from './offers/queries.ts';
import type { ExchangeRateRow } from './offers/rates/exchange-rates.ts';
import type { PublicationPlatformRow } from './platforms/entities.ts';
import type { PublicationRow, PublicationAttemptRow, SourceLinkRow } from './publications/entities.ts';
import type { ScorecardTemplateRow, ScorecardTemplateVersionRow, ScorecardRow } from './scorecards/entities.ts';
import type { PendingScorecardRow } from './scorecards/queries.ts';
import type { TaskRow } from './worklist/entities.ts';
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
  assessments: Array<Assessment>;
  assignments?: Maybe<Array<Assignment>>;
  feedbackSummary?: Maybe<FeedbackSummary>;
  id: Scalars['ID']['output'];
  interviewCount: Scalars['Int']['output'];
  interviews: Array<Interview>;
  nextInterviewAt?: Maybe<Scalars['DateTime']['output']>;
  offerCount: Scalars['Int']['output'];
  offers: Array<Offer>;
  publication?: Maybe<Publication>;
  recruiter?: Maybe<User>;
};


export type ApplicationAssignmentsArgs = {
  at?: InputMaybe<Scalars['DateTime']['input']>;
  includeHistory?: InputMaybe<Scalars['Boolean']['input']>;
  roleKey?: InputMaybe<Scalars['String']['input']>;
};

export type ApplicationAssignInput = {
  applicationId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
  roleKey: Scalars['String']['input'];
  userId: Scalars['ID']['input'];
  validFrom?: InputMaybe<Scalars['DateTime']['input']>;
  validTo?: InputMaybe<Scalars['DateTime']['input']>;
};

export type ApplicationAssignmentEndInput = {
  assignmentId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};

export type ApplyMode =
  | 'EXTERNAL_ATS'
  | 'HOSTED_PORTAL';

export type Approval = {
  contentHash: Scalars['String']['output'];
  createdAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  job?: Maybe<Job>;
  jobVersion?: Maybe<JobVersion>;
  kind: ApprovalKind;
  offer?: Maybe<Offer>;
  overrideReason?: Maybe<Scalars['String']['output']>;
  requestedBy: User;
  restrictedFields: Array<Scalars['String']['output']>;
  state: ApprovalState;
  steps: Array<ApprovalStep>;
};

export type ApprovalChain = {
  department?: Maybe<Department>;
  id: Scalars['ID']['output'];
  kind: ApprovalKind;
  steps: Array<ApprovalChainStep>;
  version: Scalars['Int']['output'];
};

export type ApprovalChainPayload = {
  chain?: Maybe<ApprovalChain>;
  userErrors: Array<UserError>;
};

export type ApprovalChainRemoveInput = {
  chainId: Scalars['ID']['input'];
};

export type ApprovalChainSetInput = {
  departmentId?: InputMaybe<Scalars['ID']['input']>;
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  kind?: ApprovalKind;
  steps: Array<ApprovalChainStepInput>;
};

export type ApprovalChainStep = {
  approver: ApproverKind;
  user?: Maybe<User>;
};

export type ApprovalChainStepInput = {
  approver: ApproverKind;
  userId?: InputMaybe<Scalars['ID']['input']>;
};

export type ApprovalKind =
  | 'JOB'
  | 'OFFER';

export type ApprovalPayload = {
  approval?: Maybe<Approval>;
  asyncJob?: Maybe<AsyncJob>;
  userErrors: Array<UserError>;
};

export type ApprovalState =
  | 'APPROVED'
  | 'OVERRIDDEN'
  | 'PENDING'
  | 'REJECTED'
  | 'WITHDRAWN';

export type ApprovalStep = {
  approver: User;
  comment?: Maybe<Scalars['String']['output']>;
  decidedAt?: Maybe<Scalars['DateTime']['output']>;
  id: Scalars['ID']['output'];
  isViewersTurn: Scalars['Boolean']['output'];
  position: Scalars['Int']['output'];
  restrictedFields: Array<Scalars['String']['output']>;
  state: ApprovalStepState;
};

export type ApprovalStepState =
  | 'APPROVED'
  | 'PENDING'
  | 'REJECTED'
  | 'SKIPPED'
  | 'WAITING';

export type ApproverKind =
  | 'DEPARTMENT_HEAD'
  | 'HIRING_MANAGER'
  | 'PERSON';

export type Assessment = {
  answers?: Maybe<Array<AssessmentAnswer>>;
  application?: Maybe<Application>;
  assignedAt: Scalars['DateTime']['output'];
  assignedBy: User;
  attemptNo: Scalars['Int']['output'];
  cancelReason?: Maybe<Scalars['String']['output']>;
  candidate?: Maybe<Candidate>;
  dueAt: Scalars['DateTime']['output'];
  earlierResults?: Maybe<Array<AssessmentResult>>;
  extensionCount: Scalars['Int']['output'];
  id: Scalars['ID']['output'];
  inviteSentAt?: Maybe<Scalars['DateTime']['output']>;
  job?: Maybe<Job>;
  mailStatus?: Maybe<Scalars['String']['output']>;
  note?: Maybe<Scalars['String']['output']>;
  passed?: Maybe<Scalars['Boolean']['output']>;
  proctoringRequired: Scalars['Boolean']['output'];
  restrictedFields: Array<Scalars['String']['output']>;
  result?: Maybe<AssessmentResult>;
  startedAt?: Maybe<Scalars['DateTime']['output']>;
  status: AssessmentStatus;
  submittedAt?: Maybe<Scalars['DateTime']['output']>;
  templateVersion: AssessmentTemplateVersion;
  timeZone: Scalars['String']['output'];
  version: Scalars['Int']['output'];
  viewerCan: Scalars['Boolean']['output'];
};


export type AssessmentViewerCanArgs = {
  permission: Scalars['String']['input'];
};

export type AssessmentAnswer = {
  automaticScore?: Maybe<Scalars['Int']['output']>;
  files: Array<AssessmentFile>;
  section: AssessmentSection;
  text?: Maybe<Scalars['String']['output']>;
};

export type AssessmentAnswerInput = {
  position: Scalars['Int']['input'];
  text: Scalars['String']['input'];
};

export type AssessmentAssignInput = {
  applicationId: Scalars['ID']['input'];
  dueAt: Scalars['DateTime']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  notifyCandidate?: Scalars['Boolean']['input'];
  proctoringRequired?: Scalars['Boolean']['input'];
  templateVersionId: Scalars['ID']['input'];
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

export type AssessmentCancelInput = {
  assessmentId: Scalars['ID']['input'];
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  notifyCandidate?: Scalars['Boolean']['input'];
  reason: Scalars['String']['input'];
};

export type AssessmentConnection = {
  nodes: Array<Assessment>;
  pageInfo: PageInfo;
};

export type AssessmentExtendInput = {
  assessmentId: Scalars['ID']['input'];
  dueAt: Scalars['DateTime']['input'];
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
};

export type AssessmentFile = {
  byteSize: Scalars['Int']['output'];
  downloadUrl: Scalars['String']['output'];
  filename: Scalars['String']['output'];
  id: Scalars['ID']['output'];
};

export type AssessmentFilter = {
  applicationId?: InputMaybe<Scalars['ID']['input']>;
  dueFrom?: InputMaybe<Scalars['DateTime']['input']>;
  dueTo?: InputMaybe<Scalars['DateTime']['input']>;
  jobId?: InputMaybe<Scalars['ID']['input']>;
  status?: InputMaybe<Array<AssessmentStatus>>;
  templateId?: InputMaybe<Scalars['ID']['input']>;
};

export type AssessmentPayload = {
  assessment?: Maybe<Assessment>;
  asyncJob?: Maybe<AsyncJob>;
  userErrors: Array<UserError>;
};

export type AssessmentProvider = {
  id: Scalars['ID']['output'];
  isEnabled: Scalars['Boolean']['output'];
  name: Scalars['String']['output'];
  oldSecretExpiresAt?: Maybe<Scalars['DateTime']['output']>;
  restrictedFields: Array<Scalars['String']['output']>;
  signingSecret?: Maybe<Scalars['String']['output']>;
  webhookUrl?: Maybe<Scalars['String']['output']>;
};

export type AssessmentProviderCreateInput = {
  key: Scalars['String']['input'];
  name: Scalars['String']['input'];
};

export type AssessmentProviderPayload = {
  provider?: Maybe<AssessmentProvider>;
  userErrors: Array<UserError>;
};

export type AssessmentProviderRotateSecretInput = {
  overlapHours?: Scalars['Int']['input'];
  providerId: Scalars['ID']['input'];
};

export type AssessmentProviderSetEnabledInput = {
  isEnabled: Scalars['Boolean']['input'];
  providerId: Scalars['ID']['input'];
};

export type AssessmentRecordResultInput = {
  assessmentId: Scalars['ID']['input'];
  comment?: InputMaybe<Scalars['String']['input']>;
  completedAt?: InputMaybe<Scalars['DateTime']['input']>;
  correctionReason?: InputMaybe<Scalars['String']['input']>;
  evidenceDocumentId?: InputMaybe<Scalars['ID']['input']>;
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  maxScore?: InputMaybe<Scalars['Float']['input']>;
  providerRef?: InputMaybe<Scalars['String']['input']>;
  rawScore?: InputMaybe<Scalars['Float']['input']>;
  sectionScores?: Array<AssessmentSectionScoreInput>;
  timeTakenMinutes?: InputMaybe<Scalars['Int']['input']>;
};

export type AssessmentResendInviteInput = {
  assessmentId: Scalars['ID']['input'];
};

export type AssessmentResult = {
  comment?: Maybe<Scalars['String']['output']>;
  completedAt: Scalars['DateTime']['output'];
  correctionReason?: Maybe<Scalars['String']['output']>;
  createdAt: Scalars['DateTime']['output'];
  evidenceDocumentId?: Maybe<Scalars['ID']['output']>;
  id: Scalars['ID']['output'];
  maxScore: Scalars['Float']['output'];
  passed: Scalars['Boolean']['output'];
  percentage: Scalars['Float']['output'];
  providerRef?: Maybe<Scalars['String']['output']>;
  rawScore: Scalars['Float']['output'];
  recordedBy?: Maybe<User>;
  sectionScores: Array<AssessmentSectionScore>;
  source: AssessmentResultSource;
  timeTakenMinutes?: Maybe<Scalars['Int']['output']>;
};

export type AssessmentResultSource =
  | 'AUTOMATIC'
  | 'MANUAL'
  | 'PROVIDER';

export type AssessmentSection = {
  choices: Array<Scalars['String']['output']>;
  correctChoice?: Maybe<Scalars['Int']['output']>;
  guidance?: Maybe<Scalars['String']['output']>;
  kind: AssessmentSectionKind;
  maxScore: Scalars['Int']['output'];
  prompt: Scalars['String']['output'];
  title: Scalars['String']['output'];
};

export type AssessmentSectionInput = {
  choices?: Array<Scalars['String']['input']>;
  correctChoice?: InputMaybe<Scalars['Int']['input']>;
  guidance?: InputMaybe<Scalars['String']['input']>;
  kind?: AssessmentSectionKind;
  maxScore: Scalars['Int']['input'];
  prompt: Scalars['String']['input'];
  title: Scalars['String']['input'];
};

export type AssessmentSectionKind =
  | 'CHOICE'
  | 'FILE'
  | 'TEXT';

export type AssessmentSectionScore = {
  maxScore: Scalars['Float']['output'];
  score: Scalars['Float']['output'];
  title: Scalars['String']['output'];
};

export type AssessmentSectionScoreInput = {
  maxScore?: InputMaybe<Scalars['Float']['input']>;
  score: Scalars['Float']['input'];
  title: Scalars['String']['input'];
};

export type AssessmentStatus =
  | 'ASSIGNED'
  | 'CANCELLED'
  | 'EXPIRED'
  | 'GRADED'
  | 'INVITED'
  | 'IN_PROGRESS'
  | 'SUBMITTED';

export type AssessmentTemplate = {
  id: Scalars['ID']['output'];
  isActive: Scalars['Boolean']['output'];
  name: Scalars['String']['output'];
  type: AssessmentType;
  versions: Array<AssessmentTemplateVersion>;
};

export type AssessmentTemplateFilter = {
  isActive?: InputMaybe<Scalars['Boolean']['input']>;
  type?: InputMaybe<AssessmentType>;
};

export type AssessmentTemplatePayload = {
  template?: Maybe<AssessmentTemplate>;
  userErrors: Array<UserError>;
};

export type AssessmentTemplateSaveInput = {
  durationMinutes?: InputMaybe<Scalars['Int']['input']>;
  graceMinutes?: Scalars['Int']['input'];
  instructions?: InputMaybe<Scalars['String']['input']>;
  isResultCandidateVisible?: Scalars['Boolean']['input'];
  name: Scalars['String']['input'];
  passMark: Scalars['Int']['input'];
  providerId?: InputMaybe<Scalars['ID']['input']>;
  providerUrl?: InputMaybe<Scalars['String']['input']>;
  sections?: Array<AssessmentSectionInput>;
  stageKeys?: Array<Scalars['String']['input']>;
  templateId?: InputMaybe<Scalars['ID']['input']>;
  type: AssessmentType;
};

export type AssessmentTemplateSetActiveInput = {
  isActive: Scalars['Boolean']['input'];
  templateId: Scalars['ID']['input'];
};

export type AssessmentTemplateVersion = {
  createdAt: Scalars['DateTime']['output'];
  durationMinutes?: Maybe<Scalars['Int']['output']>;
  graceMinutes: Scalars['Int']['output'];
  id: Scalars['ID']['output'];
  instructions?: Maybe<Scalars['String']['output']>;
  isResultCandidateVisible: Scalars['Boolean']['output'];
  passMark: Scalars['Int']['output'];
  provider?: Maybe<AssessmentProvider>;
  providerUrl?: Maybe<Scalars['String']['output']>;
  restrictedFields: Array<Scalars['String']['output']>;
  sections?: Maybe<Array<AssessmentSection>>;
  stageKeys: Array<Scalars['String']['output']>;
  template: AssessmentTemplate;
  versionNo: Scalars['Int']['output'];
};

export type AssessmentType =
  | 'APTITUDE'
  | 'CODING'
  | 'KNOWLEDGE'
  | 'LANGUAGE'
  | 'OTHER'
  | 'WORK_SAMPLE';

export type Assignment = {
  application?: Maybe<Application>;
  assignedBy?: Maybe<User>;
  durationDays: Scalars['Int']['output'];
  endReason?: Maybe<Scalars['String']['output']>;
  hasEnded: Scalars['Boolean']['output'];
  id: Scalars['ID']['output'];
  isCurrent: Scalars['Boolean']['output'];
  isEligible: Scalars['Boolean']['output'];
  job?: Maybe<Job>;
  reason?: Maybe<Scalars['String']['output']>;
  restrictedFields: Array<Scalars['String']['output']>;
  role: AssignmentRole;
  user: User;
  validFrom: Scalars['DateTime']['output'];
  validTo?: Maybe<Scalars['DateTime']['output']>;
};

export type AssignmentConnection = {
  nodes: Array<Assignment>;
  pageInfo: PageInfo;
};

export type AssignmentFilter = {
  roleKey?: InputMaybe<Scalars['String']['input']>;
  subject?: InputMaybe<AssignmentSubject>;
};

export type AssignmentPayload = {
  assignment?: Maybe<Assignment>;
  userErrors: Array<UserError>;
};

export type AssignmentRole = {
  capacity: Capacity;
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
};

export type AssignmentSubject =
  | 'APPLICATION'
  | 'JOB';

export type AssignmentsHandOverInput = {
  effectiveAt?: InputMaybe<Scalars['DateTime']['input']>;
  fromUserId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
  scope?: HandOverScope;
  toUserId: Scalars['ID']['input'];
};

export type AssignmentsHandOverPayload = {
  asyncJob?: Maybe<AsyncJob>;
  count?: Maybe<Scalars['Int']['output']>;
  userErrors: Array<UserError>;
};

export type AsyncJob = {
  id: Scalars['ID']['output'];
  suggestedSlots?: Maybe<Array<Scalars['DateTime']['output']>>;
};

export type Availability = {
  busy: Array<TimeSpan>;
  user: User;
  working: Array<TimeSpan>;
};

export type BusinessUnit = {
  id: Scalars['ID']['output'];
};

export type BusyFeedSetInput = {
  url?: InputMaybe<Scalars['String']['input']>;
};

export type Calendar = {
  interviews: Array<Interview>;
  tasks: Array<Task>;
};

export type CalendarConnection = {
  busyFeedHost?: Maybe<Scalars['String']['output']>;
  busyProblem?: Maybe<Scalars['String']['output']>;
  busyReadAt?: Maybe<Scalars['DateTime']['output']>;
  feedUrl?: Maybe<Scalars['String']['output']>;
};

export type CalendarFeedResetInput = {
  isOn: Scalars['Boolean']['input'];
};

export type CalendarPayload = {
  asyncJob?: Maybe<AsyncJob>;
  userErrors: Array<UserError>;
};

export type CalendarScope =
  | 'MINE'
  | 'TEAM';

export type Candidate = {
  id: Scalars['ID']['output'];
};

export type Capacity =
  | 'HIRING_MANAGER'
  | 'INTERVIEWER'
  | 'RECRUITER';

export type CareersSiteInput = {
  isInternalOnly?: Scalars['Boolean']['input'];
  jobVersionId: Scalars['ID']['input'];
  showsPay?: Scalars['Boolean']['input'];
};

export type CostBand =
  | 'FREE'
  | 'HIGH'
  | 'LOW'
  | 'MEDIUM';

export type CriterionScore = {
  criterion: ScorecardCriterion;
  note?: Maybe<Scalars['String']['output']>;
  score?: Maybe<Scalars['Int']['output']>;
};

export type CriterionScoreInput = {
  criterionKey: Scalars['String']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  score?: InputMaybe<Scalars['Int']['input']>;
};

export type CustomField = {
  label: Scalars['String']['output'];
  value: Scalars['String']['output'];
};

export type CustomFieldInput = {
  label: Scalars['String']['input'];
  value: Scalars['String']['input'];
};

export type Department = {
  id: Scalars['ID']['output'];
  viewerCanCreateJobs: Scalars['Boolean']['output'];
};

export type ExchangeRate = {
  asOfDate: Scalars['LocalDate']['output'];
  fromCode: Scalars['String']['output'];
  id: Scalars['ID']['output'];
  rate: Scalars['String']['output'];
  toCode: Scalars['String']['output'];
};

export type ExchangeRateConnection = {
  nodes: Array<ExchangeRate>;
  pageInfo: PageInfo;
};

export type ExchangeRatePayload = {
  exchangeRate?: Maybe<ExchangeRate>;
  userErrors: Array<UserError>;
};

export type ExchangeRateRemoveInput = {
  exchangeRateId: Scalars['ID']['input'];
};

export type ExchangeRateSetInput = {
  asOfDate: Scalars['LocalDate']['input'];
  fromCode: Scalars['String']['input'];
  rate: Scalars['String']['input'];
  toCode: Scalars['String']['input'];
};

export type FeedbackSummary = {
  awaitsViewer: Scalars['Boolean']['output'];
  progress: ScorecardProgress;
  recommendations?: Maybe<Array<RecommendationCount>>;
};

export type HandOverScope =
  | 'ACTIVE_APPLICATIONS'
  | 'ALL'
  | 'OPEN_JOBS';

export type Interview = {
  agenda?: Maybe<Scalars['String']['output']>;
  application: Application;
  cancelledReason?: Maybe<Scalars['String']['output']>;
  candidateInvitedAt?: Maybe<Scalars['DateTime']['output']>;
  candidateVisibleNote?: Maybe<Scalars['String']['output']>;
  createdBy: User;
  durationMinutes: Scalars['Int']['output'];
  endsAt?: Maybe<Scalars['DateTime']['output']>;
  id: Scalars['ID']['output'];
  interviewType: ReferenceValue;
  isLive: Scalars['Boolean']['output'];
  localStartWall?: Maybe<Scalars['String']['output']>;
  location?: Maybe<Location>;
  meetingUrl?: Maybe<Scalars['String']['output']>;
  mode: InterviewMode;
  myScorecard?: Maybe<Scorecard>;
  nextStatuses: Array<InterviewStatus>;
  participants: Array<InterviewParticipant>;
  pickUntil?: Maybe<Scalars['DateTime']['output']>;
  restrictedFields: Array<Scalars['String']['output']>;
  round: Scalars['Int']['output'];
  scorecardProgress: ScorecardProgress;
  scorecardTemplateVersion: ScorecardTemplateVersion;
  scorecards: Array<Scorecard>;
  slotNo: Scalars['Int']['output'];
  slots: Array<InterviewSlot>;
  startsAt?: Maybe<Scalars['DateTime']['output']>;
  status: InterviewStatus;
  timeZone: Scalars['String']['output'];
  version: Scalars['Int']['output'];
  viewerCan: Scalars['Boolean']['output'];
  warnings?: Maybe<Array<Scalars['String']['output']>>;
};


export type InterviewViewerCanArgs = {
  permission: Scalars['String']['input'];
};

export type InterviewAddParticipantInput = {
  interviewId: Scalars['ID']['input'];
  isRequired?: Scalars['Boolean']['input'];
  role?: PanelRole;
  userId: Scalars['ID']['input'];
};

export type InterviewCancelInput = {
  interviewId: Scalars['ID']['input'];
  reason: Scalars['String']['input'];
};

export type InterviewConnection = {
  nodes: Array<Interview>;
  pageInfo: PageInfo;
};

export type InterviewFilter = {
  applicationId?: InputMaybe<Scalars['ID']['input']>;
  interviewerId?: InputMaybe<Scalars['ID']['input']>;
  isAhead?: InputMaybe<Scalars['Boolean']['input']>;
  jobId?: InputMaybe<Scalars['ID']['input']>;
  mine?: InputMaybe<Scalars['Boolean']['input']>;
  mode?: InputMaybe<InterviewMode>;
  startsFrom?: InputMaybe<Scalars['DateTime']['input']>;
  startsTo?: InputMaybe<Scalars['DateTime']['input']>;
  status?: InputMaybe<Array<InterviewStatus>>;
};

export type InterviewInviteCandidateInput = {
  interviewId: Scalars['ID']['input'];
  pickUntil?: InputMaybe<Scalars['DateTime']['input']>;
};

export type InterviewMode =
  | 'ONSITE'
  | 'PHONE'
  | 'VIDEO';

export type InterviewParticipant = {
  id: Scalars['ID']['output'];
  isRequired: Scalars['Boolean']['output'];
  response: PanelResponse;
  role: PanelRole;
  scorecardStatus?: Maybe<ScorecardStatus>;
  user: User;
};

export type InterviewPayload = {
  asyncJob?: Maybe<AsyncJob>;
  interview?: Maybe<Interview>;
  userErrors: Array<UserError>;
};

export type InterviewRemoveParticipantInput = {
  interviewId: Scalars['ID']['input'];
  userId: Scalars['ID']['input'];
};

export type InterviewRescheduleInput = {
  durationMinutes?: InputMaybe<Scalars['Int']['input']>;
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  interviewId: Scalars['ID']['input'];
  localStartWall?: InputMaybe<Scalars['String']['input']>;
  occurrence?: InputMaybe<Occurrence>;
  reason?: InputMaybe<Scalars['String']['input']>;
  startsAt?: InputMaybe<Scalars['DateTime']['input']>;
  timeZone: Scalars['String']['input'];
};

export type InterviewRespondInput = {
  interviewId: Scalars['ID']['input'];
  response: PanelResponse;
};

export type InterviewScheduleInput = {
  agenda?: InputMaybe<Scalars['String']['input']>;
  applicationId: Scalars['ID']['input'];
  candidateVisibleNote?: InputMaybe<Scalars['String']['input']>;
  durationMinutes: Scalars['Int']['input'];
  interviewTypeKey: Scalars['String']['input'];
  inviteCandidate?: Scalars['Boolean']['input'];
  localStartWall?: InputMaybe<Scalars['String']['input']>;
  locationId?: InputMaybe<Scalars['ID']['input']>;
  meetingUrl?: InputMaybe<Scalars['String']['input']>;
  mode: InterviewMode;
  occurrence?: InputMaybe<Occurrence>;
  participants: Array<ParticipantInput>;
  pickUntil?: InputMaybe<Scalars['DateTime']['input']>;
  round?: InputMaybe<Scalars['Int']['input']>;
  scorecardTemplateVersionId?: InputMaybe<Scalars['ID']['input']>;
  sendInvites?: Scalars['Boolean']['input'];
  startsAt?: InputMaybe<Scalars['DateTime']['input']>;
  timeZone: Scalars['String']['input'];
};

export type InterviewSetStatusInput = {
  interviewId: Scalars['ID']['input'];
  status: InterviewStatus;
};

export type InterviewSlot = {
  bookedBy?: Maybe<User>;
  createdAt: Scalars['DateTime']['output'];
  endsAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  localStartWall: Scalars['String']['output'];
  reason?: Maybe<Scalars['String']['output']>;
  restrictedFields: Array<Scalars['String']['output']>;
  slotNo: Scalars['Int']['output'];
  startsAt: Scalars['DateTime']['output'];
  timeZone: Scalars['String']['output'];
};

export type InterviewSort =
  | 'STARTS_ASC'
  | 'STARTS_DESC';

export type InterviewStatus =
  | 'AWAITING_TIME'
  | 'CANCELLED'
  | 'COMPLETED'
  | 'CONFIRMED'
  | 'NO_SHOW'
  | 'SCHEDULED';

export type InterviewUpdateInput = {
  agenda?: InputMaybe<Scalars['String']['input']>;
  candidateVisibleNote?: InputMaybe<Scalars['String']['input']>;
  expectedVersion: Scalars['Int']['input'];
  interviewId: Scalars['ID']['input'];
  locationId?: InputMaybe<Scalars['ID']['input']>;
  meetingUrl?: InputMaybe<Scalars['String']['input']>;
  mode?: InputMaybe<InterviewMode>;
  round?: InputMaybe<Scalars['Int']['input']>;
};

export type Job = {
  approvals: Array<Approval>;
  assignments?: Maybe<Array<Assignment>>;
  businessUnit?: Maybe<BusinessUnit>;
  closedAt?: Maybe<Scalars['DateTime']['output']>;
  createdAt: Scalars['DateTime']['output'];
  createdBy: User;
  currentVersion: JobVersion;
  daysOpen?: Maybe<Scalars['Int']['output']>;
  department: Department;
  hasApprovalChain: Scalars['Boolean']['output'];
  hiringManagers: Array<User>;
  id: Scalars['ID']['output'];
  location?: Maybe<Location>;
  nextStatuses: Array<JobStatus>;
  openedAt?: Maybe<Scalars['DateTime']['output']>;
  primaryRecruiter?: Maybe<User>;
  publicationCount?: Maybe<Scalars['Int']['output']>;
  publications?: Maybe<Array<Publication>>;
  referenceCode: Scalars['String']['output'];
  restrictedFields: Array<Scalars['String']['output']>;
  sourceLinks?: Maybe<Array<SourceLink>>;
  status: JobStatus;
  statusHistory: Array<JobStatusInterval>;
  title: Scalars['String']['output'];
  version: Scalars['Int']['output'];
  versionAt?: Maybe<JobVersion>;
  versionCount: Scalars['Int']['output'];
  versions: Array<JobVersion>;
  viewerCan: Scalars['Boolean']['output'];
};


export type JobAssignmentsArgs = {
  at?: InputMaybe<Scalars['DateTime']['input']>;
  includeHistory?: InputMaybe<Scalars['Boolean']['input']>;
  roleKey?: InputMaybe<Scalars['String']['input']>;
};


export type JobVersionAtArgs = {
  at: Scalars['DateTime']['input'];
};


export type JobViewerCanArgs = {
  permission: Scalars['String']['input'];
};

export type JobAssignInput = {
  jobId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
  roleKey: Scalars['String']['input'];
  userId: Scalars['ID']['input'];
  validFrom?: InputMaybe<Scalars['DateTime']['input']>;
  validTo?: InputMaybe<Scalars['DateTime']['input']>;
};

export type JobAssigneeInput = {
  roleKey: Scalars['String']['input'];
  userId: Scalars['ID']['input'];
};

export type JobAssignmentEndInput = {
  assignmentId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};

export type JobAssignmentTransferInput = {
  effectiveAt?: InputMaybe<Scalars['DateTime']['input']>;
  fromUserId: Scalars['ID']['input'];
  jobId: Scalars['ID']['input'];
  notify?: Scalars['Boolean']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
  roleKey: Scalars['String']['input'];
  toUserId: Scalars['ID']['input'];
};

export type JobChange = {
  after?: Maybe<Scalars['String']['output']>;
  before?: Maybe<Scalars['String']['output']>;
  field: Scalars['String']['output'];
  label: Scalars['String']['output'];
  parts: Array<TextPart>;
};

export type JobChangeStatusInput = {
  careersSite?: InputMaybe<CareersSiteInput>;
  expectedVersion: Scalars['Int']['input'];
  jobId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
  toStatusKey: Scalars['String']['input'];
  withoutHire?: Scalars['Boolean']['input'];
};

export type JobConnection = {
  nodes: Array<Job>;
  pageInfo: PageInfo;
};

export type JobContentInput = {
  customFields?: Array<CustomFieldInput>;
  description: Scalars['String']['input'];
  effectiveFrom?: InputMaybe<Scalars['DateTime']['input']>;
  employmentTypeKey?: Scalars['String']['input'];
  gradeKey?: InputMaybe<Scalars['String']['input']>;
  locationId?: InputMaybe<Scalars['ID']['input']>;
  requirements: Array<JobRequirementInput>;
  salaryMax?: InputMaybe<MoneyInput>;
  salaryMin?: InputMaybe<MoneyInput>;
  title: Scalars['String']['input'];
  vacancies?: Scalars['Int']['input'];
};

export type JobCopyInput = {
  departmentId?: InputMaybe<Scalars['ID']['input']>;
  jobId: Scalars['ID']['input'];
  title?: InputMaybe<Scalars['String']['input']>;
};

export type JobCreateInput = {
  assignees?: Array<JobAssigneeInput>;
  changeReason?: InputMaybe<Scalars['String']['input']>;
  content: JobContentInput;
  departmentId: Scalars['ID']['input'];
};

export type JobFilter = {
  businessUnitId?: InputMaybe<Scalars['ID']['input']>;
  departmentId?: InputMaybe<Scalars['ID']['input']>;
  hiringManagerId?: InputMaybe<Scalars['ID']['input']>;
  locationId?: InputMaybe<Scalars['ID']['input']>;
  openedFrom?: InputMaybe<Scalars['DateTime']['input']>;
  openedTo?: InputMaybe<Scalars['DateTime']['input']>;
  recruiterId?: InputMaybe<Scalars['ID']['input']>;
  status?: InputMaybe<Array<Scalars['String']['input']>>;
};

export type JobPayload = {
  job?: Maybe<Job>;
  userErrors: Array<UserError>;
};

export type JobRequirement = {
  id: Scalars['ID']['output'];
  isMandatory: Scalars['Boolean']['output'];
  kind: RequirementKind;
  label: Scalars['String']['output'];
  operator: RequirementOperator;
  skillKey?: Maybe<Scalars['String']['output']>;
  thresholdValue?: Maybe<Scalars['Float']['output']>;
  unit?: Maybe<RequirementUnit>;
  weight: Scalars['Float']['output'];
};

export type JobRequirementInput = {
  isMandatory: Scalars['Boolean']['input'];
  kind: RequirementKind;
  label: Scalars['String']['input'];
  operator?: RequirementOperator;
  skillKey?: InputMaybe<Scalars['String']['input']>;
  thresholdValue?: InputMaybe<Scalars['Float']['input']>;
  unit?: InputMaybe<RequirementUnit>;
  weight: Scalars['Float']['input'];
};

export type JobSort =
  | 'APPLICATIONS_DESC'
  | 'CREATED_DESC'
  | 'OPENED_DESC'
  | 'TITLE_ASC';

export type JobStatus = {
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
};

export type JobStatusInterval = {
  actorUser?: Maybe<User>;
  reason?: Maybe<Scalars['String']['output']>;
  status: JobStatus;
  validFrom: Scalars['DateTime']['output'];
  validTo?: Maybe<Scalars['DateTime']['output']>;
};

export type JobUpdateInput = {
  departmentId: Scalars['ID']['input'];
  expectedVersion: Scalars['Int']['input'];
  jobId: Scalars['ID']['input'];
};

export type JobVersion = {
  approval?: Maybe<Approval>;
  changeReason: Scalars['String']['output'];
  contentHash: Scalars['String']['output'];
  createdAt: Scalars['DateTime']['output'];
  createdBy: User;
  customFields: Array<CustomField>;
  description: Scalars['String']['output'];
  effectiveFrom?: Maybe<Scalars['DateTime']['output']>;
  employmentType: ReferenceValue;
  grade?: Maybe<ReferenceValue>;
  id: Scalars['ID']['output'];
  job: Job;
  location?: Maybe<Location>;
  needsApproval: Scalars['Boolean']['output'];
  publishedAt?: Maybe<Scalars['DateTime']['output']>;
  requirements: Array<JobRequirement>;
  restrictedFields: Array<Scalars['String']['output']>;
  salaryMax?: Maybe<Money>;
  salaryMin?: Maybe<Money>;
  state: JobVersionState;
  supersededAt?: Maybe<Scalars['DateTime']['output']>;
  title: Scalars['String']['output'];
  vacancies: Scalars['Int']['output'];
  versionNo: Scalars['Int']['output'];
};

export type JobVersionApproveInput = {
  comment?: InputMaybe<Scalars['String']['input']>;
  contentHash: Scalars['String']['input'];
  stepId: Scalars['ID']['input'];
};

export type JobVersionCreateInput = {
  changeReason: Scalars['String']['input'];
  content?: InputMaybe<JobContentInput>;
  copyFromVersionId?: InputMaybe<Scalars['ID']['input']>;
  description?: InputMaybe<Scalars['String']['input']>;
  expectedVersion: Scalars['Int']['input'];
  jobId: Scalars['ID']['input'];
};

export type JobVersionCreatePayload = {
  jobVersion?: Maybe<JobVersion>;
  userErrors: Array<UserError>;
};

export type JobVersionOverrideApprovalInput = {
  jobVersionId: Scalars['ID']['input'];
  reason: Scalars['String']['input'];
};

export type JobVersionPublishInput = {
  jobVersionId: Scalars['ID']['input'];
};

export type JobVersionPublishPayload = {
  asyncJob?: Maybe<AsyncJob>;
  job?: Maybe<Job>;
  userErrors: Array<UserError>;
};

export type JobVersionRejectInput = {
  reason: Scalars['String']['input'];
  stepId: Scalars['ID']['input'];
};

export type JobVersionState =
  | 'APPROVED'
  | 'DRAFT'
  | 'PENDING_APPROVAL'
  | 'PUBLISHED'
  | 'REJECTED'
  | 'SUPERSEDED';

export type JobVersionSubmitInput = {
  jobVersionId: Scalars['ID']['input'];
  standInId?: InputMaybe<Scalars['ID']['input']>;
};

export type JobVersionWithdrawInput = {
  jobVersionId: Scalars['ID']['input'];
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
  applicationAssign: AssignmentPayload;
  applicationAssignmentEnd: AssignmentPayload;
  approvalChainRemove: ApprovalChainPayload;
  approvalChainSet: ApprovalChainPayload;
  assessmentAssign: AssessmentPayload;
  assessmentCancel: AssessmentPayload;
  assessmentExtend: AssessmentPayload;
  assessmentProviderCreate: AssessmentProviderPayload;
  assessmentProviderRotateSecret: AssessmentProviderPayload;
  assessmentProviderSetEnabled: AssessmentProviderPayload;
  assessmentRecordResult: AssessmentPayload;
  assessmentResendInvite: AssessmentPayload;
  assessmentTemplateSave: AssessmentTemplatePayload;
  assessmentTemplateSetActive: AssessmentTemplatePayload;
  assignmentsHandOver: AssignmentsHandOverPayload;
  busyFeedSet: CalendarPayload;
  calendarFeedReset: CalendarPayload;
  exchangeRateRemove: ExchangeRatePayload;
  exchangeRateSet: ExchangeRatePayload;
  interviewAddParticipant: InterviewPayload;
  interviewCancel: InterviewPayload;
  interviewInviteCandidate: InterviewPayload;
  interviewRemoveParticipant: InterviewPayload;
  interviewReschedule: InterviewPayload;
  interviewRespond: InterviewPayload;
  interviewSchedule: InterviewPayload;
  interviewSetStatus: InterviewPayload;
  interviewUpdate: InterviewPayload;
  jobAssign: AssignmentPayload;
  jobAssignmentEnd: AssignmentPayload;
  jobAssignmentTransfer: AssignmentPayload;
  jobChangeStatus: JobPayload;
  jobCopy: JobPayload;
  jobCreate: JobPayload;
  jobUpdate: JobPayload;
  jobVersionApprove: ApprovalPayload;
  jobVersionCreate: JobVersionCreatePayload;
  jobVersionOverrideApproval: ApprovalPayload;
  jobVersionPublish: JobVersionPublishPayload;
  jobVersionReject: ApprovalPayload;
  jobVersionSubmit: ApprovalPayload;
  jobVersionWithdraw: ApprovalPayload;
  offerApprove: OfferPayload;
  offerCreate: OfferPayload;
  offerExtendExpiry: OfferPayload;
  offerGenerateLetter: OfferPayload;
  offerIssue: OfferPayload;
  offerRecordResponse: OfferPayload;
  offerReject: OfferPayload;
  offerRevise: OfferPayload;
  offerSubmit: OfferPayload;
  offerTemplateSave: OfferTemplatePayload;
  offerWithdraw: OfferPayload;
  publicAssessmentRemoveFile: PublicAssessmentPayload;
  publicAssessmentSave: PublicAssessmentPayload;
  publicAssessmentStart: PublicAssessmentPayload;
  publicAssessmentSubmit: PublicAssessmentPayload;
  publicInterviewConfirm: PublicInterviewPayload;
  publicInterviewPick: PublicInterviewPayload;
  publicOfferRespond: PublicOfferPayload;
  publicationChangeCost: PublicationPayload;
  publicationCreate: PublicationPayload;
  publicationPlatformCreate: PublicationPlatformPayload;
  publicationPlatformTest: PublicationPlatformPayload;
  publicationPlatformUpdate: PublicationPlatformPayload;
  publicationSync: PublicationPayload;
  publicationUnpublish: PublicationPayload;
  scorecardCreate: ScorecardPayload;
  scorecardRequestUnlock: ScorecardPayload;
  scorecardSettingsUpdate: ScorecardSettingsPayload;
  scorecardSubmit: ScorecardPayload;
  scorecardTemplateSave: ScorecardTemplatePayload;
  scorecardUnlock: ScorecardPayload;
  scorecardUpdate: ScorecardPayload;
  slotSuggestionRequest: SlotSuggestionPayload;
  sourceLinkCreate: SourceLinkPayload;
  taskComplete: TaskPayload;
  taskCreate: TaskPayload;
  taskReassign: TaskPayload;
  workingHoursSet: CalendarPayload;
};


export type MutationApplicationAssignArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ApplicationAssignInput;
};


export type MutationApplicationAssignmentEndArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ApplicationAssignmentEndInput;
};


export type MutationApprovalChainRemoveArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ApprovalChainRemoveInput;
};


export type MutationApprovalChainSetArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ApprovalChainSetInput;
};


export type MutationAssessmentAssignArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AssessmentAssignInput;
};


export type MutationAssessmentCancelArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AssessmentCancelInput;
};


export type MutationAssessmentExtendArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AssessmentExtendInput;
};


export type MutationAssessmentProviderCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AssessmentProviderCreateInput;
};


export type MutationAssessmentProviderRotateSecretArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AssessmentProviderRotateSecretInput;
};


export type MutationAssessmentProviderSetEnabledArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AssessmentProviderSetEnabledInput;
};


export type MutationAssessmentRecordResultArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AssessmentRecordResultInput;
};


export type MutationAssessmentResendInviteArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AssessmentResendInviteInput;
};


export type MutationAssessmentTemplateSaveArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AssessmentTemplateSaveInput;
};


export type MutationAssessmentTemplateSetActiveArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AssessmentTemplateSetActiveInput;
};


export type MutationAssignmentsHandOverArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AssignmentsHandOverInput;
};


export type MutationBusyFeedSetArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: BusyFeedSetInput;
};


export type MutationCalendarFeedResetArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: CalendarFeedResetInput;
};


export type MutationExchangeRateRemoveArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ExchangeRateRemoveInput;
};


export type MutationExchangeRateSetArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ExchangeRateSetInput;
};


export type MutationInterviewAddParticipantArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: InterviewAddParticipantInput;
};


export type MutationInterviewCancelArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: InterviewCancelInput;
};


export type MutationInterviewInviteCandidateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: InterviewInviteCandidateInput;
};


export type MutationInterviewRemoveParticipantArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: InterviewRemoveParticipantInput;
};


export type MutationInterviewRescheduleArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: InterviewRescheduleInput;
};


export type MutationInterviewRespondArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: InterviewRespondInput;
};


export type MutationInterviewScheduleArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: InterviewScheduleInput;
};


export type MutationInterviewSetStatusArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: InterviewSetStatusInput;
};


export type MutationInterviewUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: InterviewUpdateInput;
};


export type MutationJobAssignArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: JobAssignInput;
};


export type MutationJobAssignmentEndArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: JobAssignmentEndInput;
};


export type MutationJobAssignmentTransferArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: JobAssignmentTransferInput;
};


export type MutationJobChangeStatusArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: JobChangeStatusInput;
};


export type MutationJobCopyArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: JobCopyInput;
};


export type MutationJobCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: JobCreateInput;
};


export type MutationJobUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: JobUpdateInput;
};


export type MutationJobVersionApproveArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: JobVersionApproveInput;
};


export type MutationJobVersionCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: JobVersionCreateInput;
};


export type MutationJobVersionOverrideApprovalArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: JobVersionOverrideApprovalInput;
};


export type MutationJobVersionPublishArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: JobVersionPublishInput;
};


export type MutationJobVersionRejectArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: JobVersionRejectInput;
};


export type MutationJobVersionSubmitArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: JobVersionSubmitInput;
};


export type MutationJobVersionWithdrawArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: JobVersionWithdrawInput;
};


export type MutationOfferApproveArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: OfferApproveInput;
};


export type MutationOfferCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: OfferCreateInput;
};


export type MutationOfferExtendExpiryArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: OfferExtendExpiryInput;
};


export type MutationOfferGenerateLetterArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: OfferGenerateLetterInput;
};


export type MutationOfferIssueArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: OfferIssueInput;
};


export type MutationOfferRecordResponseArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: OfferRecordResponseInput;
};


export type MutationOfferRejectArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: OfferRejectInput;
};


export type MutationOfferReviseArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: OfferReviseInput;
};


export type MutationOfferSubmitArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: OfferSubmitInput;
};


export type MutationOfferTemplateSaveArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: OfferTemplateSaveInput;
};


export type MutationOfferWithdrawArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: OfferWithdrawInput;
};


export type MutationPublicAssessmentRemoveFileArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PublicAssessmentRemoveFileInput;
};


export type MutationPublicAssessmentSaveArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PublicAssessmentSaveInput;
};


export type MutationPublicAssessmentStartArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PublicAssessmentStartInput;
};


export type MutationPublicAssessmentSubmitArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PublicAssessmentSubmitInput;
};


export type MutationPublicInterviewConfirmArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PublicInterviewConfirmInput;
};


export type MutationPublicInterviewPickArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PublicInterviewPickInput;
};


export type MutationPublicOfferRespondArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PublicOfferRespondInput;
};


export type MutationPublicationChangeCostArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PublicationChangeCostInput;
};


export type MutationPublicationCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PublicationCreateInput;
};


export type MutationPublicationPlatformCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PublicationPlatformCreateInput;
};


export type MutationPublicationPlatformTestArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PublicationPlatformTestInput;
};


export type MutationPublicationPlatformUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PublicationPlatformUpdateInput;
};


export type MutationPublicationSyncArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PublicationSyncInput;
};


export type MutationPublicationUnpublishArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PublicationUnpublishInput;
};


export type MutationScorecardCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ScorecardCreateInput;
};


export type MutationScorecardRequestUnlockArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ScorecardRequestUnlockInput;
};


export type MutationScorecardSettingsUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ScorecardSettingsUpdateInput;
};


export type MutationScorecardSubmitArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ScorecardSubmitInput;
};


export type MutationScorecardTemplateSaveArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ScorecardTemplateSaveInput;
};


export type MutationScorecardUnlockArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ScorecardUnlockInput;
};


export type MutationScorecardUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ScorecardUpdateInput;
};


export type MutationSlotSuggestionRequestArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: SlotSuggestionRequestInput;
};


export type MutationSourceLinkCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: SourceLinkCreateInput;
};


export type MutationTaskCompleteArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: TaskCompleteInput;
};


export type MutationTaskCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: TaskCreateInput;
};


export type MutationTaskReassignArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: TaskReassignInput;
};


export type MutationWorkingHoursSetArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: WorkingHoursSetInput;
};

export type Occurrence =
  | 'EARLIER'
  | 'LATER';

export type Offer = {
  application?: Maybe<Application>;
  candidate?: Maybe<Candidate>;
  createdAt: Scalars['DateTime']['output'];
  createdBy: User;
  currentVersion?: Maybe<OfferVersion>;
  expiryAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  issuedAt?: Maybe<Scalars['DateTime']['output']>;
  issuedBy?: Maybe<User>;
  job?: Maybe<Job>;
  letter?: Maybe<OfferLetter>;
  mailStatus?: Maybe<Scalars['String']['output']>;
  respondedAt?: Maybe<Scalars['DateTime']['output']>;
  responseNote?: Maybe<Scalars['String']['output']>;
  restrictedFields: Array<Scalars['String']['output']>;
  status: OfferStatus;
  statusHistory: Array<OfferStatusInterval>;
  version: Scalars['Int']['output'];
  versionCount: Scalars['Int']['output'];
  versions?: Maybe<Array<OfferVersion>>;
  viewerCan: Scalars['Boolean']['output'];
  withdrawalReason?: Maybe<Scalars['String']['output']>;
};


export type OfferViewerCanArgs = {
  permission: Scalars['String']['input'];
};

export type OfferApproveInput = {
  comment?: InputMaybe<Scalars['String']['input']>;
  stepId: Scalars['ID']['input'];
};

export type OfferConnection = {
  nodes: Array<Offer>;
  pageInfo: PageInfo;
};

export type OfferCreateInput = {
  applicationId: Scalars['ID']['input'];
  terms: OfferTermsInput;
};

export type OfferExtendExpiryInput = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  expiryAt: Scalars['DateTime']['input'];
  offerId: Scalars['ID']['input'];
};

export type OfferFilter = {
  applicationId?: InputMaybe<Scalars['UUID']['input']>;
  createdFrom?: InputMaybe<Scalars['DateTime']['input']>;
  createdTo?: InputMaybe<Scalars['DateTime']['input']>;
  expiringWithinDays?: InputMaybe<Scalars['Int']['input']>;
  jobId?: InputMaybe<Scalars['UUID']['input']>;
  status?: InputMaybe<Array<OfferStatus>>;
};

export type OfferGenerateLetterInput = {
  offerId: Scalars['ID']['input'];
  templateId?: InputMaybe<Scalars['ID']['input']>;
};

export type OfferIssueInput = {
  confirmIssue: Scalars['Boolean']['input'];
  expectedVersion: Scalars['Int']['input'];
  offerId: Scalars['ID']['input'];
};

export type OfferLetter = {
  createdAt: Scalars['DateTime']['output'];
  downloadUrl: Scalars['String']['output'];
  id: Scalars['ID']['output'];
  sha256: Scalars['String']['output'];
  template?: Maybe<OfferTemplate>;
};

export type OfferPayload = {
  asyncJob?: Maybe<AsyncJob>;
  offer?: Maybe<Offer>;
  userErrors: Array<UserError>;
};

export type OfferRecordResponseInput = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  note?: InputMaybe<Scalars['String']['input']>;
  offerId: Scalars['ID']['input'];
  response: OfferResponse;
};

export type OfferRejectInput = {
  reason: Scalars['String']['input'];
  stepId: Scalars['ID']['input'];
};

export type OfferResponse =
  | 'ACCEPTED'
  | 'DECLINED'
  | 'NEGOTIATING';

export type OfferReviseInput = {
  changeReason: Scalars['String']['input'];
  expectedVersion: Scalars['Int']['input'];
  offerId: Scalars['ID']['input'];
  terms: OfferTermsInput;
};

export type OfferStatus =
  | 'ACCEPTED'
  | 'APPROVED'
  | 'DECLINED'
  | 'DRAFT'
  | 'EXPIRED'
  | 'ISSUED'
  | 'NEGOTIATING'
  | 'PENDING_APPROVAL'
  | 'WITHDRAWN';

export type OfferStatusInterval = {
  actorUser?: Maybe<User>;
  status: OfferStatus;
  validFrom: Scalars['DateTime']['output'];
  validTo?: Maybe<Scalars['DateTime']['output']>;
};

export type OfferSubmitInput = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  offerId: Scalars['ID']['input'];
  standInId?: InputMaybe<Scalars['ID']['input']>;
};

export type OfferTemplate = {
  body: Scalars['String']['output'];
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  versionNo: Scalars['Int']['output'];
};

export type OfferTemplatePayload = {
  offerTemplate?: Maybe<OfferTemplate>;
  userErrors: Array<UserError>;
};

export type OfferTemplateSaveInput = {
  body: Scalars['String']['input'];
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  name: Scalars['String']['input'];
};

export type OfferTermsInput = {
  bandJustification?: InputMaybe<Scalars['String']['input']>;
  baseSalary: MoneyInput;
  components?: Array<PayComponentInput>;
  employmentTypeKey?: Scalars['String']['input'];
  expiryAt: Scalars['DateTime']['input'];
  gradeKey?: InputMaybe<Scalars['String']['input']>;
  locationId?: InputMaybe<Scalars['ID']['input']>;
  noticePeriodDays?: InputMaybe<Scalars['Int']['input']>;
  probationMonths?: InputMaybe<Scalars['Int']['input']>;
  reportingCurrencyCode?: InputMaybe<Scalars['String']['input']>;
  reportsToId?: InputMaybe<Scalars['ID']['input']>;
  specialTerms?: InputMaybe<Scalars['String']['input']>;
  startDate: Scalars['LocalDate']['input'];
};

export type OfferVersion = {
  approval?: Maybe<Approval>;
  bandJustification?: Maybe<Scalars['String']['output']>;
  baseSalary: Money;
  changeReason?: Maybe<Scalars['String']['output']>;
  components: Array<PayComponent>;
  createdAt: Scalars['DateTime']['output'];
  createdBy: User;
  employmentType: ReferenceValue;
  exchangeRates: Array<ExchangeRate>;
  expiryAt: Scalars['DateTime']['output'];
  grade?: Maybe<ReferenceValue>;
  id: Scalars['ID']['output'];
  letter?: Maybe<OfferLetter>;
  location?: Maybe<Location>;
  noticePeriodDays?: Maybe<Scalars['Int']['output']>;
  probationMonths?: Maybe<Scalars['Int']['output']>;
  reportingAmounts?: Maybe<ReportingAmounts>;
  reportsTo?: Maybe<User>;
  specialTerms?: Maybe<Scalars['String']['output']>;
  startDate: Scalars['LocalDate']['output'];
  totalAnnualCost: Money;
  versionNo: Scalars['Int']['output'];
};

export type OfferWithdrawInput = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  offerId: Scalars['ID']['input'];
  reason: Scalars['String']['input'];
  tellCandidate?: Scalars['Boolean']['input'];
};

export type PageInfo = {
  endCursor?: Maybe<Scalars['String']['output']>;
  hasNextPage: Scalars['Boolean']['output'];
};

export type PanelResponse =
  | 'ACCEPTED'
  | 'DECLINED'
  | 'PENDING'
  | 'TENTATIVE';

export type PanelRole =
  | 'INTERVIEWER'
  | 'OBSERVER'
  | 'PANEL_CHAIR';

export type ParticipantInput = {
  isRequired?: Scalars['Boolean']['input'];
  role?: PanelRole;
  userId: Scalars['ID']['input'];
};

export type PayComponent = {
  frequency: PayFrequency;
  isGuaranteed: Scalars['Boolean']['output'];
  kind: ReferenceValue;
  value: Money;
};

export type PayComponentInput = {
  componentKey: Scalars['String']['input'];
  frequency: PayFrequency;
  isGuaranteed?: Scalars['Boolean']['input'];
  value: MoneyInput;
};

export type PayFrequency =
  | 'MONTHLY'
  | 'ONCE'
  | 'QUARTERLY'
  | 'YEARLY';

export type PendingScorecard = {
  dueAt: Scalars['DateTime']['output'];
  hasDraft: Scalars['Boolean']['output'];
  interview: Interview;
};

export type PlatformHealth =
  | 'FAILING'
  | 'UNTESTED'
  | 'WORKING';

export type PlatformKind =
  | 'CAREERS_SITE'
  | 'WEBHOOK';

export type PublicAssessment = {
  candidateName: Scalars['String']['output'];
  dueAt: Scalars['DateTime']['output'];
  durationMinutes?: Maybe<Scalars['Int']['output']>;
  instructions?: Maybe<Scalars['String']['output']>;
  jobTitle: Scalars['String']['output'];
  name: Scalars['String']['output'];
  proctoringRequired: Scalars['Boolean']['output'];
  providerName?: Maybe<Scalars['String']['output']>;
  providerUrl?: Maybe<Scalars['String']['output']>;
  score?: Maybe<PublicAssessmentScore>;
  sections: Array<PublicAssessmentSection>;
  status: AssessmentStatus;
};

export type PublicAssessmentFile = {
  filename: Scalars['String']['output'];
  id: Scalars['ID']['output'];
};

export type PublicAssessmentPayload = {
  asyncJobId?: Maybe<Scalars['ID']['output']>;
  userErrors: Array<UserError>;
};

export type PublicAssessmentRemoveFileInput = {
  fileId: Scalars['ID']['input'];
  token: Scalars['String']['input'];
};

export type PublicAssessmentSaveInput = {
  answers: Array<AssessmentAnswerInput>;
  token: Scalars['String']['input'];
};

export type PublicAssessmentScore = {
  maxScore: Scalars['Float']['output'];
  percentage: Scalars['Float']['output'];
  rawScore: Scalars['Float']['output'];
};

export type PublicAssessmentSection = {
  choices: Array<Scalars['String']['output']>;
  files: Array<PublicAssessmentFile>;
  kind: AssessmentSectionKind;
  position: Scalars['Int']['output'];
  prompt: Scalars['String']['output'];
  text: Scalars['String']['output'];
  title: Scalars['String']['output'];
};

export type PublicAssessmentStartInput = {
  token: Scalars['String']['input'];
};

export type PublicAssessmentSubmitInput = {
  answers?: Array<AssessmentAnswerInput>;
  token: Scalars['String']['input'];
};

export type PublicInterview = {
  address?: Maybe<Scalars['String']['output']>;
  canConfirm: Scalars['Boolean']['output'];
  durationMinutes: Scalars['Int']['output'];
  jobTitle: Scalars['String']['output'];
  meetingUrl?: Maybe<Scalars['String']['output']>;
  mode: InterviewMode;
  note?: Maybe<Scalars['String']['output']>;
  openSlots: Array<Scalars['DateTime']['output']>;
  startsAt?: Maybe<Scalars['DateTime']['output']>;
  status: InterviewStatus;
  title: Scalars['String']['output'];
};

export type PublicInterviewConfirmInput = {
  startsAt: Scalars['DateTime']['input'];
  timeZone?: InputMaybe<Scalars['String']['input']>;
  token: Scalars['String']['input'];
};

export type PublicInterviewPayload = {
  userErrors: Array<UserError>;
};

export type PublicInterviewPickInput = {
  startsAt: Scalars['DateTime']['input'];
  timeZone?: InputMaybe<Scalars['String']['input']>;
  token: Scalars['String']['input'];
};

export type PublicJob = {
  department: Scalars['String']['output'];
  description: Scalars['String']['output'];
  employmentType: Scalars['String']['output'];
  expiresOn?: Maybe<Scalars['LocalDate']['output']>;
  externalApplyUrl?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  location?: Maybe<Scalars['String']['output']>;
  postedOn: Scalars['LocalDate']['output'];
  salaryMax?: Maybe<Money>;
  salaryMin?: Maybe<Money>;
  title: Scalars['String']['output'];
};

export type PublicOffer = {
  candidateName: Scalars['String']['output'];
  expiryAt?: Maybe<Scalars['DateTime']['output']>;
  isDiscussing: Scalars['Boolean']['output'];
  jobTitle: Scalars['String']['output'];
  letterUrl?: Maybe<Scalars['String']['output']>;
  status: PublicOfferStatus;
  terms: Array<PublicOfferTerm>;
};

export type PublicOfferPayload = {
  asyncJobId?: Maybe<Scalars['ID']['output']>;
  userErrors: Array<UserError>;
};

export type PublicOfferRespondInput = {
  note?: InputMaybe<Scalars['String']['input']>;
  response: OfferResponse;
  token: Scalars['String']['input'];
};

export type PublicOfferStatus =
  | 'ACCEPTED'
  | 'DECLINED'
  | 'EXPIRED'
  | 'OPEN'
  | 'REPLACED'
  | 'WITHDRAWN';

export type PublicOfferTerm = {
  label: Scalars['String']['output'];
  value: Scalars['String']['output'];
};

export type Publication = {
  applicationCount: Scalars['Int']['output'];
  applyMode: ApplyMode;
  attempts: Array<PublicationAttempt>;
  costBand?: Maybe<CostBand>;
  createdAt: Scalars['DateTime']['output'];
  createdBy: User;
  endedAt?: Maybe<Scalars['DateTime']['output']>;
  expiresOn?: Maybe<Scalars['LocalDate']['output']>;
  externalApplyUrl?: Maybe<Scalars['String']['output']>;
  externalId?: Maybe<Scalars['String']['output']>;
  externalUrl?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  isInternalOnly: Scalars['Boolean']['output'];
  job?: Maybe<Job>;
  jobVersion?: Maybe<JobVersion>;
  lastError?: Maybe<Scalars['String']['output']>;
  lastSyncAt?: Maybe<Scalars['DateTime']['output']>;
  platform: PublicationPlatform;
  publishedAt?: Maybe<Scalars['DateTime']['output']>;
  showsPay: Scalars['Boolean']['output'];
  state: PublicationState;
  titleOverride?: Maybe<Scalars['String']['output']>;
  url: Scalars['String']['output'];
  viewerCan: Scalars['Boolean']['output'];
};


export type PublicationViewerCanArgs = {
  permission: Scalars['String']['input'];
};

export type PublicationAction =
  | 'PUBLISH'
  | 'SYNC'
  | 'UNPUBLISH';

export type PublicationAttempt = {
  action: PublicationAction;
  createdAt: Scalars['DateTime']['output'];
  error?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
};

export type PublicationChangeCostInput = {
  costBand?: InputMaybe<CostBand>;
  publicationId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};

export type PublicationConnection = {
  nodes: Array<Publication>;
  pageInfo: PageInfo;
};

export type PublicationCreateInput = {
  costBand?: InputMaybe<CostBand>;
  expiresOn?: InputMaybe<Scalars['LocalDate']['input']>;
  externalApplyUrl?: InputMaybe<Scalars['String']['input']>;
  isInternalOnly?: Scalars['Boolean']['input'];
  jobVersionId: Scalars['ID']['input'];
  platformKey?: Scalars['String']['input'];
  showsPay?: Scalars['Boolean']['input'];
  titleOverride?: InputMaybe<Scalars['String']['input']>;
};

export type PublicationFilter = {
  jobId?: InputMaybe<Scalars['ID']['input']>;
  platformKey?: InputMaybe<Scalars['String']['input']>;
  publishedFrom?: InputMaybe<Scalars['DateTime']['input']>;
  state?: InputMaybe<Array<PublicationState>>;
};

export type PublicationPayload = {
  asyncJob?: Maybe<AsyncJob>;
  publication?: Maybe<Publication>;
  userErrors: Array<UserError>;
};

export type PublicationPlatform = {
  checkedAt?: Maybe<Scalars['DateTime']['output']>;
  health: PlatformHealth;
  id: Scalars['ID']['output'];
  isActive: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  kind: PlatformKind;
  label: Scalars['String']['output'];
  lastError?: Maybe<Scalars['String']['output']>;
  restrictedFields: Array<Scalars['String']['output']>;
  signingSecret?: Maybe<Scalars['String']['output']>;
  url?: Maybe<Scalars['String']['output']>;
};

export type PublicationPlatformCreateInput = {
  key: Scalars['String']['input'];
  label: Scalars['String']['input'];
  url: Scalars['String']['input'];
};

export type PublicationPlatformPayload = {
  asyncJob?: Maybe<AsyncJob>;
  platform?: Maybe<PublicationPlatform>;
  userErrors: Array<UserError>;
};

export type PublicationPlatformTestInput = {
  platformId: Scalars['ID']['input'];
};

export type PublicationPlatformUpdateInput = {
  isActive?: InputMaybe<Scalars['Boolean']['input']>;
  label?: InputMaybe<Scalars['String']['input']>;
  platformId: Scalars['ID']['input'];
  rotateSecret?: Scalars['Boolean']['input'];
  url?: InputMaybe<Scalars['String']['input']>;
};

export type PublicationState =
  | 'EXPIRED'
  | 'FAILED'
  | 'LIVE'
  | 'PENDING'
  | 'REMOVED';

export type PublicationSyncInput = {
  publicationId: Scalars['ID']['input'];
};

export type PublicationUnpublishInput = {
  publicationId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};

export type Query = {
  approvalChains: Array<ApprovalChain>;
  assessment?: Maybe<Assessment>;
  assessmentProviders: Array<AssessmentProvider>;
  assessmentTemplates: Array<AssessmentTemplate>;
  assessments: AssessmentConnection;
  assignablePeople: Array<User>;
  assignmentRoles: Array<AssignmentRole>;
  calendar: Calendar;
  calendarConnection: CalendarConnection;
  exchangeRates: ExchangeRateConnection;
  interview?: Maybe<Interview>;
  interviewerAvailability: Array<Availability>;
  interviews: InterviewConnection;
  job?: Maybe<Job>;
  jobVersionDiff?: Maybe<Array<JobChange>>;
  jobs: JobConnection;
  myApprovals: Array<Approval>;
  myAssignments: AssignmentConnection;
  myPendingScorecards: Array<PendingScorecard>;
  offer?: Maybe<Offer>;
  offerTemplates: Array<OfferTemplate>;
  offers: OfferConnection;
  possiblePanellists: Array<User>;
  publicAssessment?: Maybe<PublicAssessment>;
  publicInterview?: Maybe<PublicInterview>;
  publicJob?: Maybe<PublicJob>;
  publicOffer?: Maybe<PublicOffer>;
  publication?: Maybe<Publication>;
  publicationPlatforms: Array<PublicationPlatform>;
  publications: PublicationConnection;
  scorecard?: Maybe<Scorecard>;
  scorecardSettings: ScorecardSettings;
  scorecardTemplates: Array<ScorecardTemplate>;
  task?: Maybe<Task>;
  taskCounts: TaskCounts;
  tasks: TaskConnection;
  workingHours?: Maybe<WorkingHours>;
  workloads: Array<Workload>;
};


export type QueryApprovalChainsArgs = {
  kind?: ApprovalKind;
};


export type QueryAssessmentArgs = {
  id: Scalars['ID']['input'];
};


export type QueryAssessmentTemplatesArgs = {
  filter?: InputMaybe<AssessmentTemplateFilter>;
};


export type QueryAssessmentsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<AssessmentFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryAssignablePeopleArgs = {
  q?: InputMaybe<Scalars['String']['input']>;
  roleKey: Scalars['String']['input'];
};


export type QueryCalendarArgs = {
  from: Scalars['DateTime']['input'];
  scope?: CalendarScope;
  to: Scalars['DateTime']['input'];
};


export type QueryExchangeRatesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryInterviewArgs = {
  id: Scalars['ID']['input'];
};


export type QueryInterviewerAvailabilityArgs = {
  from: Scalars['DateTime']['input'];
  to: Scalars['DateTime']['input'];
  userIds: Array<Scalars['ID']['input']>;
};


export type QueryInterviewsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<InterviewFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  sort?: InputMaybe<InterviewSort>;
};


export type QueryJobArgs = {
  id: Scalars['ID']['input'];
};


export type QueryJobVersionDiffArgs = {
  fromId: Scalars['ID']['input'];
  toId: Scalars['ID']['input'];
};


export type QueryJobsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<JobFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  q?: InputMaybe<Scalars['String']['input']>;
  sort?: InputMaybe<JobSort>;
};


export type QueryMyAssignmentsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<AssignmentFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryOfferArgs = {
  id: Scalars['ID']['input'];
};


export type QueryOffersArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<OfferFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryPossiblePanellistsArgs = {
  q?: InputMaybe<Scalars['String']['input']>;
};


export type QueryPublicAssessmentArgs = {
  token: Scalars['String']['input'];
};


export type QueryPublicInterviewArgs = {
  token: Scalars['String']['input'];
};


export type QueryPublicJobArgs = {
  publicationId: Scalars['ID']['input'];
};


export type QueryPublicOfferArgs = {
  token: Scalars['String']['input'];
};


export type QueryPublicationArgs = {
  id: Scalars['ID']['input'];
};


export type QueryPublicationsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<PublicationFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryScorecardArgs = {
  id: Scalars['ID']['input'];
};


export type QueryTaskArgs = {
  id: Scalars['ID']['input'];
};


export type QueryTasksArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<TaskFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  sort?: TaskSort;
};


export type QueryWorkingHoursArgs = {
  userId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryWorkloadsArgs = {
  from?: InputMaybe<Scalars['DateTime']['input']>;
  to?: InputMaybe<Scalars['DateTime']['input']>;
  userId?: InputMaybe<Scalars['ID']['input']>;
};

export type Recommendation =
  | 'NO'
  | 'NO_DECISION'
  | 'STRONG_NO'
  | 'STRONG_YES'
  | 'YES';

export type RecommendationCount = {
  count: Scalars['Int']['output'];
  recommendation: Recommendation;
};

export type ReferenceValue = {
  id: Scalars['ID']['output'];
  isActive: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  orderIndex: Scalars['Int']['output'];
};

export type ReportingAmounts = {
  baseSalary: Money;
  totalAnnualCost: Money;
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

export type RoleLoad = {
  applicationCount: Scalars['Int']['output'];
  jobCount: Scalars['Int']['output'];
  role: AssignmentRole;
};

export type ScopeType =
  | 'BUSINESS_UNIT'
  | 'DEPARTMENT'
  | 'GLOBAL'
  | 'JOB'
  | 'JOB_APPLICATION'
  | 'LOCATION'
  | 'TALENT_POOL';

export type Scorecard = {
  answers: ScorecardAnswers;
  earlierAnswers: Array<ScorecardAnswers>;
  editCount: Scalars['Int']['output'];
  id: Scalars['ID']['output'];
  interview?: Maybe<Interview>;
  interviewer: User;
  isLocked: Scalars['Boolean']['output'];
  restrictedFields: Array<Scalars['String']['output']>;
  submittedAt?: Maybe<Scalars['DateTime']['output']>;
  templateVersion: ScorecardTemplateVersion;
  unlockExpiresAt?: Maybe<Scalars['DateTime']['output']>;
  unlockReason?: Maybe<Scalars['String']['output']>;
  unlockRequestReason?: Maybe<Scalars['String']['output']>;
  unlockRequestedAt?: Maybe<Scalars['DateTime']['output']>;
  unlockedBy?: Maybe<User>;
  version?: Maybe<Scalars['Int']['output']>;
  viewerCan: Scalars['Boolean']['output'];
};


export type ScorecardViewerCanArgs = {
  permission: Scalars['String']['input'];
};

export type ScorecardAnswers = {
  competencyEvidence?: Maybe<Scalars['String']['output']>;
  concerns?: Maybe<Scalars['String']['output']>;
  criterionScores: Array<CriterionScore>;
  overallRecommendation?: Maybe<Recommendation>;
  strengths?: Maybe<Scalars['String']['output']>;
  submittedAt?: Maybe<Scalars['DateTime']['output']>;
};

export type ScorecardAnswersInput = {
  competencyEvidence?: InputMaybe<Scalars['String']['input']>;
  concerns?: InputMaybe<Scalars['String']['input']>;
  criterionScores: Array<CriterionScoreInput>;
  overallRecommendation?: InputMaybe<Recommendation>;
  strengths?: InputMaybe<Scalars['String']['input']>;
};

export type ScorecardCreateInput = {
  answers?: InputMaybe<ScorecardAnswersInput>;
  interviewId: Scalars['ID']['input'];
};

export type ScorecardCriterion = {
  guidance?: Maybe<Scalars['String']['output']>;
  isRequired: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  scaleMax: Scalars['Int']['output'];
  scaleMin: Scalars['Int']['output'];
  weight: Scalars['Int']['output'];
};

export type ScorecardCriterionInput = {
  guidance?: InputMaybe<Scalars['String']['input']>;
  isRequired?: Scalars['Boolean']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
  label: Scalars['String']['input'];
  scaleMax?: Scalars['Int']['input'];
  scaleMin?: Scalars['Int']['input'];
  weight?: Scalars['Int']['input'];
};

export type ScorecardPayload = {
  scorecard?: Maybe<Scorecard>;
  userErrors: Array<UserError>;
};

export type ScorecardProgress = {
  requiredCount: Scalars['Int']['output'];
  submittedCount: Scalars['Int']['output'];
};

export type ScorecardRequestUnlockInput = {
  reason: Scalars['String']['input'];
  scorecardId: Scalars['ID']['input'];
};

export type ScorecardSettings = {
  dueHours: Scalars['Int']['output'];
  hidesPeers: Scalars['Boolean']['output'];
};

export type ScorecardSettingsPayload = {
  userErrors: Array<UserError>;
};

export type ScorecardSettingsUpdateInput = {
  dueHours: Scalars['Int']['input'];
  hidesPeers: Scalars['Boolean']['input'];
};

export type ScorecardStatus =
  | 'OVERDUE'
  | 'PENDING'
  | 'SUBMITTED';

export type ScorecardSubmitInput = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  scorecardId: Scalars['ID']['input'];
};

export type ScorecardTemplate = {
  id: Scalars['ID']['output'];
  interviewType?: Maybe<ReferenceValue>;
  isGeneral: Scalars['Boolean']['output'];
  name: Scalars['String']['output'];
  versions: Array<ScorecardTemplateVersion>;
};

export type ScorecardTemplatePayload = {
  template?: Maybe<ScorecardTemplate>;
  userErrors: Array<UserError>;
};

export type ScorecardTemplateSaveInput = {
  criteria: Array<ScorecardCriterionInput>;
  interviewTypeKey?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
  templateId?: InputMaybe<Scalars['ID']['input']>;
};

export type ScorecardTemplateVersion = {
  createdAt: Scalars['DateTime']['output'];
  criteria: Array<ScorecardCriterion>;
  id: Scalars['ID']['output'];
  versionNo: Scalars['Int']['output'];
};

export type ScorecardUnlockInput = {
  hours?: Scalars['Int']['input'];
  reason: Scalars['String']['input'];
  scorecardId: Scalars['ID']['input'];
};

export type ScorecardUpdateInput = {
  answers: ScorecardAnswersInput;
  expectedVersion: Scalars['Int']['input'];
  scorecardId: Scalars['ID']['input'];
};

export type SlotSuggestionPayload = {
  asyncJob?: Maybe<AsyncJob>;
  userErrors: Array<UserError>;
};

export type SlotSuggestionRequestInput = {
  applicationId?: InputMaybe<Scalars['ID']['input']>;
  durationMinutes: Scalars['Int']['input'];
  exceptInterviewId?: InputMaybe<Scalars['ID']['input']>;
  from: Scalars['DateTime']['input'];
  optionalUserIds?: Array<Scalars['ID']['input']>;
  to: Scalars['DateTime']['input'];
  userIds: Array<Scalars['ID']['input']>;
};

export type SourceLink = {
  applicationCount: Scalars['Int']['output'];
  id: Scalars['ID']['output'];
  label: Scalars['String']['output'];
  source: ReferenceValue;
  url?: Maybe<Scalars['String']['output']>;
};

export type SourceLinkCreateInput = {
  jobId: Scalars['ID']['input'];
  label: Scalars['String']['input'];
  sourceKey?: Scalars['String']['input'];
};

export type SourceLinkPayload = {
  sourceLink?: Maybe<SourceLink>;
  userErrors: Array<UserError>;
};

export type StageLoad = {
  count: Scalars['Int']['output'];
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  overdueCount: Scalars['Int']['output'];
};

export type Task = {
  aiRunId?: Maybe<Scalars['ID']['output']>;
  application?: Maybe<Application>;
  assignee: User;
  closedAt?: Maybe<Scalars['DateTime']['output']>;
  closedBy?: Maybe<User>;
  createdAt: Scalars['DateTime']['output'];
  createdBy?: Maybe<User>;
  dueAt?: Maybe<Scalars['DateTime']['output']>;
  id: Scalars['ID']['output'];
  isOverdue: Scalars['Boolean']['output'];
  job?: Maybe<Job>;
  note?: Maybe<Scalars['String']['output']>;
  origin: TaskOrigin;
  path?: Maybe<Scalars['String']['output']>;
  rationale?: Maybe<Scalars['String']['output']>;
  rule?: Maybe<TaskRule>;
  status: TaskStatus;
  title: Scalars['String']['output'];
  version: Scalars['Int']['output'];
  viewerCanComplete: Scalars['Boolean']['output'];
  viewerCanReassign: Scalars['Boolean']['output'];
};

export type TaskCompleteInput = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  taskId: Scalars['ID']['input'];
};

export type TaskConnection = {
  nodes: Array<Task>;
  pageInfo: PageInfo;
};

export type TaskCounts = {
  open: Scalars['Int']['output'];
  overdue: Scalars['Int']['output'];
};

export type TaskCreateInput = {
  applicationId?: InputMaybe<Scalars['ID']['input']>;
  assigneeId?: InputMaybe<Scalars['ID']['input']>;
  dueAt?: InputMaybe<Scalars['DateTime']['input']>;
  jobId?: InputMaybe<Scalars['ID']['input']>;
  note?: InputMaybe<Scalars['String']['input']>;
  suggestion?: InputMaybe<TaskSuggestionInput>;
  title: Scalars['String']['input'];
};

export type TaskFilter = {
  applicationId?: InputMaybe<Scalars['UUID']['input']>;
  assigneeId?: InputMaybe<Scalars['UUID']['input']>;
  dueBefore?: InputMaybe<Scalars['DateTime']['input']>;
  jobId?: InputMaybe<Scalars['UUID']['input']>;
  mine?: InputMaybe<Scalars['Boolean']['input']>;
  origin?: InputMaybe<TaskOrigin>;
  status?: InputMaybe<Array<TaskStatus>>;
};

export type TaskOrigin =
  | 'AI_SUGGESTION'
  | 'MANUAL'
  | 'RULE';

export type TaskPayload = {
  task?: Maybe<Task>;
  userErrors: Array<UserError>;
};

export type TaskReassignInput = {
  assigneeId: Scalars['ID']['input'];
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  taskId: Scalars['ID']['input'];
};

export type TaskRule =
  | 'APPLICATIONS_WAITING'
  | 'ASSESSMENT_TO_GRADE'
  | 'CANDIDATE_STUCK'
  | 'DECISION_DUE'
  | 'JOB_APPROVAL'
  | 'OFFER_APPROVAL'
  | 'OFFER_TO_ISSUE'
  | 'OFFER_TO_REVISE'
  | 'SCORECARD_DUE';

export type TaskSort =
  | 'DUE_ASC'
  | 'PRESSING'
  | 'RECENT';

export type TaskStatus =
  | 'CANCELLED'
  | 'DONE'
  | 'OPEN';

export type TaskSuggestionInput = {
  aiRunId: Scalars['UUID']['input'];
  rationale: Scalars['String']['input'];
};

export type TextChange =
  | 'ADDED'
  | 'KEPT'
  | 'REMOVED';

export type TextPart = {
  change: TextChange;
  text: Scalars['String']['output'];
};

export type TimeSpan = {
  endsAt: Scalars['DateTime']['output'];
  startsAt: Scalars['DateTime']['output'];
};

export type User = {
  id: Scalars['ID']['output'];
};

export type UserError = {
  code: Scalars['String']['output'];
  message: Scalars['String']['output'];
  path?: Maybe<Scalars['String']['output']>;
};

export type WorkingHours = {
  rules: Array<WorkingRule>;
  timeZone: Scalars['String']['output'];
};

export type WorkingHoursSetInput = {
  rules: Array<WorkingRuleInput>;
  timeZone: Scalars['String']['input'];
  userId?: InputMaybe<Scalars['ID']['input']>;
};

export type WorkingRule = {
  localEndTime: Scalars['String']['output'];
  localStartTime: Scalars['String']['output'];
  weekday: Scalars['Int']['output'];
};

export type WorkingRuleInput = {
  localEndTime: Scalars['String']['input'];
  localStartTime: Scalars['String']['input'];
  weekday: Scalars['Int']['input'];
};

export type Workload = {
  applicationCount: Scalars['Int']['output'];
  jobCount: Scalars['Int']['output'];
  overdueCount: Scalars['Int']['output'];
  roles: Array<RoleLoad>;
  stages: Array<StageLoad>;
  user: User;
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
  ApplicationAssignInput: ApplicationAssignInput;
  ApplicationAssignmentEndInput: ApplicationAssignmentEndInput;
  ApplyMode: ApplyMode;
  Approval: ResolverTypeWrapper<ApprovalRow>;
  ApprovalChain: ResolverTypeWrapper<ApprovalChainRow>;
  ApprovalChainPayload: ResolverTypeWrapper<Payload>;
  ApprovalChainRemoveInput: ApprovalChainRemoveInput;
  ApprovalChainSetInput: ApprovalChainSetInput;
  ApprovalChainStep: ResolverTypeWrapper<ApprovalChainStepRow>;
  ApprovalChainStepInput: ApprovalChainStepInput;
  ApprovalKind: ApprovalKind;
  ApprovalPayload: ResolverTypeWrapper<Payload>;
  ApprovalState: ApprovalState;
  ApprovalStep: ResolverTypeWrapper<ApprovalStepRow>;
  ApprovalStepState: ApprovalStepState;
  ApproverKind: ApproverKind;
  Assessment: ResolverTypeWrapper<AssessmentRow>;
  AssessmentAnswer: ResolverTypeWrapper<AssessmentAnswer>;
  AssessmentAnswerInput: AssessmentAnswerInput;
  AssessmentAssignInput: AssessmentAssignInput;
  AssessmentCancelInput: AssessmentCancelInput;
  AssessmentConnection: ResolverTypeWrapper<Omit<AssessmentConnection, 'nodes'> & { nodes: Array<ResolversTypes['Assessment']> }>;
  AssessmentExtendInput: AssessmentExtendInput;
  AssessmentFile: ResolverTypeWrapper<AssessmentFile>;
  AssessmentFilter: AssessmentFilter;
  AssessmentPayload: ResolverTypeWrapper<Payload>;
  AssessmentProvider: ResolverTypeWrapper<AssessmentProviderRow>;
  AssessmentProviderCreateInput: AssessmentProviderCreateInput;
  AssessmentProviderPayload: ResolverTypeWrapper<Payload>;
  AssessmentProviderRotateSecretInput: AssessmentProviderRotateSecretInput;
  AssessmentProviderSetEnabledInput: AssessmentProviderSetEnabledInput;
  AssessmentRecordResultInput: AssessmentRecordResultInput;
  AssessmentResendInviteInput: AssessmentResendInviteInput;
  AssessmentResult: ResolverTypeWrapper<AssessmentResultRow>;
  AssessmentResultSource: AssessmentResultSource;
  AssessmentSection: ResolverTypeWrapper<AssessmentSection>;
  AssessmentSectionInput: AssessmentSectionInput;
  AssessmentSectionKind: AssessmentSectionKind;
  AssessmentSectionScore: ResolverTypeWrapper<AssessmentSectionScore>;
  AssessmentSectionScoreInput: AssessmentSectionScoreInput;
  AssessmentStatus: AssessmentStatus;
  AssessmentTemplate: ResolverTypeWrapper<AssessmentTemplateRow>;
  AssessmentTemplateFilter: AssessmentTemplateFilter;
  AssessmentTemplatePayload: ResolverTypeWrapper<Payload>;
  AssessmentTemplateSaveInput: AssessmentTemplateSaveInput;
  AssessmentTemplateSetActiveInput: AssessmentTemplateSetActiveInput;
  AssessmentTemplateVersion: ResolverTypeWrapper<AssessmentTemplateVersionRow>;
  AssessmentType: AssessmentType;
  Assignment: ResolverTypeWrapper<AssignmentRow>;
  AssignmentConnection: ResolverTypeWrapper<Omit<AssignmentConnection, 'nodes'> & { nodes: Array<ResolversTypes['Assignment']> }>;
  AssignmentFilter: AssignmentFilter;
  AssignmentPayload: ResolverTypeWrapper<Payload>;
  AssignmentRole: ResolverTypeWrapper<AssignmentRole>;
  AssignmentSubject: AssignmentSubject;
  AssignmentsHandOverInput: AssignmentsHandOverInput;
  AssignmentsHandOverPayload: ResolverTypeWrapper<Payload>;
  AsyncJob: ResolverTypeWrapper<AsyncJobRow>;
  Availability: ResolverTypeWrapper<AvailabilityRow>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
  BusinessUnit: ResolverTypeWrapper<BusinessUnit>;
  BusyFeedSetInput: BusyFeedSetInput;
  Calendar: ResolverTypeWrapper<CalendarRow>;
  CalendarConnection: ResolverTypeWrapper<CalendarConnection>;
  CalendarFeedResetInput: CalendarFeedResetInput;
  CalendarPayload: ResolverTypeWrapper<Payload>;
  CalendarScope: CalendarScope;
  Candidate: ResolverTypeWrapper<Reference>;
  Capacity: Capacity;
  CareersSiteInput: CareersSiteInput;
  CostBand: CostBand;
  CriterionScore: ResolverTypeWrapper<CriterionScore>;
  CriterionScoreInput: CriterionScoreInput;
  CustomField: ResolverTypeWrapper<CustomField>;
  CustomFieldInput: CustomFieldInput;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  Department: ResolverTypeWrapper<Reference>;
  ExchangeRate: ResolverTypeWrapper<ExchangeRateRow>;
  ExchangeRateConnection: ResolverTypeWrapper<Omit<ExchangeRateConnection, 'nodes'> & { nodes: Array<ResolversTypes['ExchangeRate']> }>;
  ExchangeRatePayload: ResolverTypeWrapper<Payload>;
  ExchangeRateRemoveInput: ExchangeRateRemoveInput;
  ExchangeRateSetInput: ExchangeRateSetInput;
  FeedbackSummary: ResolverTypeWrapper<FeedbackSummary>;
  Float: ResolverTypeWrapper<Scalars['Float']['output']>;
  HandOverScope: HandOverScope;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  Interview: ResolverTypeWrapper<InterviewRow>;
  InterviewAddParticipantInput: InterviewAddParticipantInput;
  InterviewCancelInput: InterviewCancelInput;
  InterviewConnection: ResolverTypeWrapper<Omit<InterviewConnection, 'nodes'> & { nodes: Array<ResolversTypes['Interview']> }>;
  InterviewFilter: InterviewFilter;
  InterviewInviteCandidateInput: InterviewInviteCandidateInput;
  InterviewMode: InterviewMode;
  InterviewParticipant: ResolverTypeWrapper<InterviewParticipantRow>;
  InterviewPayload: ResolverTypeWrapper<Payload>;
  InterviewRemoveParticipantInput: InterviewRemoveParticipantInput;
  InterviewRescheduleInput: InterviewRescheduleInput;
  InterviewRespondInput: InterviewRespondInput;
  InterviewScheduleInput: InterviewScheduleInput;
  InterviewSetStatusInput: InterviewSetStatusInput;
  InterviewSlot: ResolverTypeWrapper<InterviewSlotRow>;
  InterviewSort: InterviewSort;
  InterviewStatus: InterviewStatus;
  InterviewUpdateInput: InterviewUpdateInput;
  Job: ResolverTypeWrapper<JobRow>;
  JobAssignInput: JobAssignInput;
  JobAssigneeInput: JobAssigneeInput;
  JobAssignmentEndInput: JobAssignmentEndInput;
  JobAssignmentTransferInput: JobAssignmentTransferInput;
  JobChange: ResolverTypeWrapper<JobChange>;
  JobChangeStatusInput: JobChangeStatusInput;
  JobConnection: ResolverTypeWrapper<Omit<JobConnection, 'nodes'> & { nodes: Array<ResolversTypes['Job']> }>;
  JobContentInput: JobContentInput;
  JobCopyInput: JobCopyInput;
  JobCreateInput: JobCreateInput;
  JobFilter: JobFilter;
  JobPayload: ResolverTypeWrapper<Payload>;
  JobRequirement: ResolverTypeWrapper<JobRequirementRow>;
  JobRequirementInput: JobRequirementInput;
  JobSort: JobSort;
  JobStatus: ResolverTypeWrapper<JobStatus>;
  JobStatusInterval: ResolverTypeWrapper<JobStatusIntervalRow>;
  JobUpdateInput: JobUpdateInput;
  JobVersion: ResolverTypeWrapper<JobVersionRow>;
  JobVersionApproveInput: JobVersionApproveInput;
  JobVersionCreateInput: JobVersionCreateInput;
  JobVersionCreatePayload: ResolverTypeWrapper<Payload>;
  JobVersionOverrideApprovalInput: JobVersionOverrideApprovalInput;
  JobVersionPublishInput: JobVersionPublishInput;
  JobVersionPublishPayload: ResolverTypeWrapper<Payload>;
  JobVersionRejectInput: JobVersionRejectInput;
  JobVersionState: JobVersionState;
  JobVersionSubmitInput: JobVersionSubmitInput;
  JobVersionWithdrawInput: JobVersionWithdrawInput;
  LocalDate: ResolverTypeWrapper<Scalars['LocalDate']['output']>;
  Location: ResolverTypeWrapper<Reference>;
  Money: ResolverTypeWrapper<Money>;
  MoneyInput: MoneyInput;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Occurrence: Occurrence;
  Offer: ResolverTypeWrapper<OfferRow>;
  OfferApproveInput: OfferApproveInput;
  OfferConnection: ResolverTypeWrapper<Omit<OfferConnection, 'nodes'> & { nodes: Array<ResolversTypes['Offer']> }>;
  OfferCreateInput: OfferCreateInput;
  OfferExtendExpiryInput: OfferExtendExpiryInput;
  OfferFilter: OfferFilter;
  OfferGenerateLetterInput: OfferGenerateLetterInput;
  OfferIssueInput: OfferIssueInput;
  OfferLetter: ResolverTypeWrapper<OfferLetterRow>;
  OfferPayload: ResolverTypeWrapper<Payload>;
  OfferRecordResponseInput: OfferRecordResponseInput;
  OfferRejectInput: OfferRejectInput;
  OfferResponse: OfferResponse;
  OfferReviseInput: OfferReviseInput;
  OfferStatus: OfferStatus;
  OfferStatusInterval: ResolverTypeWrapper<OfferStatusIntervalRow>;
  OfferSubmitInput: OfferSubmitInput;
  OfferTemplate: ResolverTypeWrapper<OfferTemplateRow>;
  OfferTemplatePayload: ResolverTypeWrapper<Payload>;
  OfferTemplateSaveInput: OfferTemplateSaveInput;
  OfferTermsInput: OfferTermsInput;
  OfferVersion: ResolverTypeWrapper<OfferVersionRow>;
  OfferWithdrawInput: OfferWithdrawInput;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  PanelResponse: PanelResponse;
  PanelRole: PanelRole;
  ParticipantInput: ParticipantInput;
  PayComponent: ResolverTypeWrapper<PayComponentRow>;
  PayComponentInput: PayComponentInput;
  PayFrequency: PayFrequency;
  PendingScorecard: ResolverTypeWrapper<PendingScorecardRow>;
  PlatformHealth: PlatformHealth;
  PlatformKind: PlatformKind;
  PublicAssessment: ResolverTypeWrapper<PublicAssessment>;
  PublicAssessmentFile: ResolverTypeWrapper<PublicAssessmentFile>;
  PublicAssessmentPayload: ResolverTypeWrapper<Payload>;
  PublicAssessmentRemoveFileInput: PublicAssessmentRemoveFileInput;
  PublicAssessmentSaveInput: PublicAssessmentSaveInput;
  PublicAssessmentScore: ResolverTypeWrapper<PublicAssessmentScore>;
  PublicAssessmentSection: ResolverTypeWrapper<PublicAssessmentSection>;
  PublicAssessmentStartInput: PublicAssessmentStartInput;
  PublicAssessmentSubmitInput: PublicAssessmentSubmitInput;
  PublicInterview: ResolverTypeWrapper<PublicInterviewRow>;
  PublicInterviewConfirmInput: PublicInterviewConfirmInput;
  PublicInterviewPayload: ResolverTypeWrapper<Payload>;
  PublicInterviewPickInput: PublicInterviewPickInput;
  PublicJob: ResolverTypeWrapper<PublicJob>;
  PublicOffer: ResolverTypeWrapper<PublicOffer>;
  PublicOfferPayload: ResolverTypeWrapper<Payload>;
  PublicOfferRespondInput: PublicOfferRespondInput;
  PublicOfferStatus: PublicOfferStatus;
  PublicOfferTerm: ResolverTypeWrapper<PublicOfferTerm>;
  Publication: ResolverTypeWrapper<PublicationRow>;
  PublicationAction: PublicationAction;
  PublicationAttempt: ResolverTypeWrapper<PublicationAttemptRow>;
  PublicationChangeCostInput: PublicationChangeCostInput;
  PublicationConnection: ResolverTypeWrapper<Omit<PublicationConnection, 'nodes'> & { nodes: Array<ResolversTypes['Publication']> }>;
  PublicationCreateInput: PublicationCreateInput;
  PublicationFilter: PublicationFilter;
  PublicationPayload: ResolverTypeWrapper<Payload>;
  PublicationPlatform: ResolverTypeWrapper<PublicationPlatformRow>;
  PublicationPlatformCreateInput: PublicationPlatformCreateInput;
  PublicationPlatformPayload: ResolverTypeWrapper<Payload>;
  PublicationPlatformTestInput: PublicationPlatformTestInput;
  PublicationPlatformUpdateInput: PublicationPlatformUpdateInput;
  PublicationState: PublicationState;
  PublicationSyncInput: PublicationSyncInput;
  PublicationUnpublishInput: PublicationUnpublishInput;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Recommendation: Recommendation;
  RecommendationCount: ResolverTypeWrapper<RecommendationCount>;
  ReferenceValue: ResolverTypeWrapper<ReferenceValue>;
  ReportingAmounts: ResolverTypeWrapper<ReportingAmountsRow>;
  RequirementKind: RequirementKind;
  RequirementOperator: RequirementOperator;
  RequirementUnit: RequirementUnit;
  RoleLoad: ResolverTypeWrapper<RoleLoadRow>;
  ScopeType: ScopeType;
  Scorecard: ResolverTypeWrapper<ScorecardRow>;
  ScorecardAnswers: ResolverTypeWrapper<ScorecardAnswers>;
  ScorecardAnswersInput: ScorecardAnswersInput;
  ScorecardCreateInput: ScorecardCreateInput;
  ScorecardCriterion: ResolverTypeWrapper<ScorecardCriterion>;
  ScorecardCriterionInput: ScorecardCriterionInput;
  ScorecardPayload: ResolverTypeWrapper<Payload>;
  ScorecardProgress: ResolverTypeWrapper<ScorecardProgress>;
  ScorecardRequestUnlockInput: ScorecardRequestUnlockInput;
  ScorecardSettings: ResolverTypeWrapper<ScorecardSettings>;
  ScorecardSettingsPayload: ResolverTypeWrapper<Payload>;
  ScorecardSettingsUpdateInput: ScorecardSettingsUpdateInput;
  ScorecardStatus: ScorecardStatus;
  ScorecardSubmitInput: ScorecardSubmitInput;
  ScorecardTemplate: ResolverTypeWrapper<ScorecardTemplateRow>;
  ScorecardTemplatePayload: ResolverTypeWrapper<Payload>;
  ScorecardTemplateSaveInput: ScorecardTemplateSaveInput;
  ScorecardTemplateVersion: ResolverTypeWrapper<ScorecardTemplateVersionRow>;
  ScorecardUnlockInput: ScorecardUnlockInput;
  ScorecardUpdateInput: ScorecardUpdateInput;
  SlotSuggestionPayload: ResolverTypeWrapper<Payload>;
  SlotSuggestionRequestInput: SlotSuggestionRequestInput;
  SourceLink: ResolverTypeWrapper<SourceLinkRow>;
  SourceLinkCreateInput: SourceLinkCreateInput;
  SourceLinkPayload: ResolverTypeWrapper<Payload>;
  StageLoad: ResolverTypeWrapper<StageLoad>;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  Task: ResolverTypeWrapper<TaskRow>;
  TaskCompleteInput: TaskCompleteInput;
  TaskConnection: ResolverTypeWrapper<Omit<TaskConnection, 'nodes'> & { nodes: Array<ResolversTypes['Task']> }>;
  TaskCounts: ResolverTypeWrapper<TaskCounts>;
  TaskCreateInput: TaskCreateInput;
  TaskFilter: TaskFilter;
  TaskOrigin: TaskOrigin;
  TaskPayload: ResolverTypeWrapper<Payload>;
  TaskReassignInput: TaskReassignInput;
  TaskRule: TaskRule;
  TaskSort: TaskSort;
  TaskStatus: TaskStatus;
  TaskSuggestionInput: TaskSuggestionInput;
  TextChange: TextChange;
  TextPart: ResolverTypeWrapper<TextPart>;
  TimeSpan: ResolverTypeWrapper<TimeSpan>;
  UUID: ResolverTypeWrapper<Scalars['UUID']['output']>;
  User: ResolverTypeWrapper<Reference>;
  UserError: ResolverTypeWrapper<UserError>;
  WorkingHours: ResolverTypeWrapper<WorkingHours>;
  WorkingHoursSetInput: WorkingHoursSetInput;
  WorkingRule: ResolverTypeWrapper<WorkingRule>;
  WorkingRuleInput: WorkingRuleInput;
  Workload: ResolverTypeWrapper<WorkloadRow>;
}>;

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = ResolversObject<{
  Application: SharedApplication;
  ApplicationAssignInput: ApplicationAssignInput;
  ApplicationAssignmentEndInput: ApplicationAssignmentEndInput;
  Approval: ApprovalRow;
  ApprovalChain: ApprovalChainRow;
  ApprovalChainPayload: Payload;
  ApprovalChainRemoveInput: ApprovalChainRemoveInput;
  ApprovalChainSetInput: ApprovalChainSetInput;
  ApprovalChainStep: ApprovalChainStepRow;
  ApprovalChainStepInput: ApprovalChainStepInput;
  ApprovalPayload: Payload;
  ApprovalStep: ApprovalStepRow;
  Assessment: AssessmentRow;
  AssessmentAnswer: AssessmentAnswer;
  AssessmentAnswerInput: AssessmentAnswerInput;
  AssessmentAssignInput: AssessmentAssignInput;
  AssessmentCancelInput: AssessmentCancelInput;
  AssessmentConnection: Omit<AssessmentConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Assessment']> };
  AssessmentExtendInput: AssessmentExtendInput;
  AssessmentFile: AssessmentFile;
  AssessmentFilter: AssessmentFilter;
  AssessmentPayload: Payload;
  AssessmentProvider: AssessmentProviderRow;
  AssessmentProviderCreateInput: AssessmentProviderCreateInput;
  AssessmentProviderPayload: Payload;
  AssessmentProviderRotateSecretInput: AssessmentProviderRotateSecretInput;
  AssessmentProviderSetEnabledInput: AssessmentProviderSetEnabledInput;
  AssessmentRecordResultInput: AssessmentRecordResultInput;
  AssessmentResendInviteInput: AssessmentResendInviteInput;
  AssessmentResult: AssessmentResultRow;
  AssessmentSection: AssessmentSection;
  AssessmentSectionInput: AssessmentSectionInput;
  AssessmentSectionScore: AssessmentSectionScore;
  AssessmentSectionScoreInput: AssessmentSectionScoreInput;
  AssessmentTemplate: AssessmentTemplateRow;
  AssessmentTemplateFilter: AssessmentTemplateFilter;
  AssessmentTemplatePayload: Payload;
  AssessmentTemplateSaveInput: AssessmentTemplateSaveInput;
  AssessmentTemplateSetActiveInput: AssessmentTemplateSetActiveInput;
  AssessmentTemplateVersion: AssessmentTemplateVersionRow;
  Assignment: AssignmentRow;
  AssignmentConnection: Omit<AssignmentConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Assignment']> };
  AssignmentFilter: AssignmentFilter;
  AssignmentPayload: Payload;
  AssignmentRole: AssignmentRole;
  AssignmentsHandOverInput: AssignmentsHandOverInput;
  AssignmentsHandOverPayload: Payload;
  AsyncJob: AsyncJobRow;
  Availability: AvailabilityRow;
  Boolean: Scalars['Boolean']['output'];
  BusinessUnit: BusinessUnit;
  BusyFeedSetInput: BusyFeedSetInput;
  Calendar: CalendarRow;
  CalendarConnection: CalendarConnection;
  CalendarFeedResetInput: CalendarFeedResetInput;
  CalendarPayload: Payload;
  Candidate: Reference;
  CareersSiteInput: CareersSiteInput;
  CriterionScore: CriterionScore;
  CriterionScoreInput: CriterionScoreInput;
  CustomField: CustomField;
  CustomFieldInput: CustomFieldInput;
  DateTime: Scalars['DateTime']['output'];
  Department: Reference;
  ExchangeRate: ExchangeRateRow;
  ExchangeRateConnection: Omit<ExchangeRateConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['ExchangeRate']> };
  ExchangeRatePayload: Payload;
  ExchangeRateRemoveInput: ExchangeRateRemoveInput;
  ExchangeRateSetInput: ExchangeRateSetInput;
  FeedbackSummary: FeedbackSummary;
  Float: Scalars['Float']['output'];
  ID: Scalars['ID']['output'];
  Int: Scalars['Int']['output'];
  Interview: InterviewRow;
  InterviewAddParticipantInput: InterviewAddParticipantInput;
  InterviewCancelInput: InterviewCancelInput;
  InterviewConnection: Omit<InterviewConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Interview']> };
  InterviewFilter: InterviewFilter;
  InterviewInviteCandidateInput: InterviewInviteCandidateInput;
  InterviewParticipant: InterviewParticipantRow;
  InterviewPayload: Payload;
  InterviewRemoveParticipantInput: InterviewRemoveParticipantInput;
  InterviewRescheduleInput: InterviewRescheduleInput;
  InterviewRespondInput: InterviewRespondInput;
  InterviewScheduleInput: InterviewScheduleInput;
  InterviewSetStatusInput: InterviewSetStatusInput;
  InterviewSlot: InterviewSlotRow;
  InterviewUpdateInput: InterviewUpdateInput;
  Job: JobRow;
  JobAssignInput: JobAssignInput;
  JobAssigneeInput: JobAssigneeInput;
  JobAssignmentEndInput: JobAssignmentEndInput;
  JobAssignmentTransferInput: JobAssignmentTransferInput;
  JobChange: JobChange;
  JobChangeStatusInput: JobChangeStatusInput;
  JobConnection: Omit<JobConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Job']> };
  JobContentInput: JobContentInput;
  JobCopyInput: JobCopyInput;
  JobCreateInput: JobCreateInput;
  JobFilter: JobFilter;
  JobPayload: Payload;
  JobRequirement: JobRequirementRow;
  JobRequirementInput: JobRequirementInput;
  JobStatus: JobStatus;
  JobStatusInterval: JobStatusIntervalRow;
  JobUpdateInput: JobUpdateInput;
  JobVersion: JobVersionRow;
  JobVersionApproveInput: JobVersionApproveInput;
  JobVersionCreateInput: JobVersionCreateInput;
  JobVersionCreatePayload: Payload;
  JobVersionOverrideApprovalInput: JobVersionOverrideApprovalInput;
  JobVersionPublishInput: JobVersionPublishInput;
  JobVersionPublishPayload: Payload;
  JobVersionRejectInput: JobVersionRejectInput;
  JobVersionSubmitInput: JobVersionSubmitInput;
  JobVersionWithdrawInput: JobVersionWithdrawInput;
  LocalDate: Scalars['LocalDate']['output'];
  Location: Reference;
  Money: Money;
  MoneyInput: MoneyInput;
  Mutation: Record<PropertyKey, never>;
  Offer: OfferRow;
  OfferApproveInput: OfferApproveInput;
  OfferConnection: Omit<OfferConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Offer']> };
  OfferCreateInput: OfferCreateInput;
  OfferExtendExpiryInput: OfferExtendExpiryInput;
  OfferFilter: OfferFilter;
  OfferGenerateLetterInput: OfferGenerateLetterInput;
  OfferIssueInput: OfferIssueInput;
  OfferLetter: OfferLetterRow;
  OfferPayload: Payload;
  OfferRecordResponseInput: OfferRecordResponseInput;
  OfferRejectInput: OfferRejectInput;
  OfferReviseInput: OfferReviseInput;
  OfferStatusInterval: OfferStatusIntervalRow;
  OfferSubmitInput: OfferSubmitInput;
  OfferTemplate: OfferTemplateRow;
  OfferTemplatePayload: Payload;
  OfferTemplateSaveInput: OfferTemplateSaveInput;
  OfferTermsInput: OfferTermsInput;
  OfferVersion: OfferVersionRow;
  OfferWithdrawInput: OfferWithdrawInput;
  PageInfo: PageInfo;
  ParticipantInput: ParticipantInput;
  PayComponent: PayComponentRow;
  PayComponentInput: PayComponentInput;
  PendingScorecard: PendingScorecardRow;
  PublicAssessment: PublicAssessment;
  PublicAssessmentFile: PublicAssessmentFile;
  PublicAssessmentPayload: Payload;
  PublicAssessmentRemoveFileInput: PublicAssessmentRemoveFileInput;
  PublicAssessmentSaveInput: PublicAssessmentSaveInput;
  PublicAssessmentScore: PublicAssessmentScore;
  PublicAssessmentSection: PublicAssessmentSection;
  PublicAssessmentStartInput: PublicAssessmentStartInput;
  PublicAssessmentSubmitInput: PublicAssessmentSubmitInput;
  PublicInterview: PublicInterviewRow;
  PublicInterviewConfirmInput: PublicInterviewConfirmInput;
  PublicInterviewPayload: Payload;
  PublicInterviewPickInput: PublicInterviewPickInput;
  PublicJob: PublicJob;
  PublicOffer: PublicOffer;
  PublicOfferPayload: Payload;
  PublicOfferRespondInput: PublicOfferRespondInput;
  PublicOfferTerm: PublicOfferTerm;
  Publication: PublicationRow;
  PublicationAttempt: PublicationAttemptRow;
  PublicationChangeCostInput: PublicationChangeCostInput;
  PublicationConnection: Omit<PublicationConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Publication']> };
  PublicationCreateInput: PublicationCreateInput;
  PublicationFilter: PublicationFilter;
  PublicationPayload: Payload;
  PublicationPlatform: PublicationPlatformRow;
  PublicationPlatformCreateInput: PublicationPlatformCreateInput;
  PublicationPlatformPayload: Payload;
  PublicationPlatformTestInput: PublicationPlatformTestInput;
  PublicationPlatformUpdateInput: PublicationPlatformUpdateInput;
  PublicationSyncInput: PublicationSyncInput;
  PublicationUnpublishInput: PublicationUnpublishInput;
  Query: Record<PropertyKey, never>;
  RecommendationCount: RecommendationCount;
  ReferenceValue: ReferenceValue;
  ReportingAmounts: ReportingAmountsRow;
  RoleLoad: RoleLoadRow;
  Scorecard: ScorecardRow;
  ScorecardAnswers: ScorecardAnswers;
  ScorecardAnswersInput: ScorecardAnswersInput;
  ScorecardCreateInput: ScorecardCreateInput;
  ScorecardCriterion: ScorecardCriterion;
  ScorecardCriterionInput: ScorecardCriterionInput;
  ScorecardPayload: Payload;
  ScorecardProgress: ScorecardProgress;
  ScorecardRequestUnlockInput: ScorecardRequestUnlockInput;
  ScorecardSettings: ScorecardSettings;
  ScorecardSettingsPayload: Payload;
  ScorecardSettingsUpdateInput: ScorecardSettingsUpdateInput;
  ScorecardSubmitInput: ScorecardSubmitInput;
  ScorecardTemplate: ScorecardTemplateRow;
  ScorecardTemplatePayload: Payload;
  ScorecardTemplateSaveInput: ScorecardTemplateSaveInput;
  ScorecardTemplateVersion: ScorecardTemplateVersionRow;
  ScorecardUnlockInput: ScorecardUnlockInput;
  ScorecardUpdateInput: ScorecardUpdateInput;
  SlotSuggestionPayload: Payload;
  SlotSuggestionRequestInput: SlotSuggestionRequestInput;
  SourceLink: SourceLinkRow;
  SourceLinkCreateInput: SourceLinkCreateInput;
  SourceLinkPayload: Payload;
  StageLoad: StageLoad;
  String: Scalars['String']['output'];
  Task: TaskRow;
  TaskCompleteInput: TaskCompleteInput;
  TaskConnection: Omit<TaskConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Task']> };
  TaskCounts: TaskCounts;
  TaskCreateInput: TaskCreateInput;
  TaskFilter: TaskFilter;
  TaskPayload: Payload;
  TaskReassignInput: TaskReassignInput;
  TaskSuggestionInput: TaskSuggestionInput;
  TextPart: TextPart;
  TimeSpan: TimeSpan;
  UUID: Scalars['UUID']['output'];
  User: Reference;
  UserError: UserError;
  WorkingHours: WorkingHours;
  WorkingHoursSetInput: WorkingHoursSetInput;
  WorkingRule: WorkingRule;
  WorkingRuleInput: WorkingRuleInput;
  Workload: WorkloadRow;
}>;

export type ApplicationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Application'] = ResolversParentTypes['Application']> = ResolversObject<{
  assessments?: Resolver<Array<ResolversTypes['Assessment']>, ParentType, ContextType>;
  assignments?: Resolver<Maybe<Array<ResolversTypes['Assignment']>>, ParentType, ContextType, RequireFields<ApplicationAssignmentsArgs, 'includeHistory'>>;
  feedbackSummary?: Resolver<Maybe<ResolversTypes['FeedbackSummary']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  interviewCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  interviews?: Resolver<Array<ResolversTypes['Interview']>, ParentType, ContextType>;
  nextInterviewAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  offerCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  offers?: Resolver<Array<ResolversTypes['Offer']>, ParentType, ContextType>;
  publication?: Resolver<Maybe<ResolversTypes['Publication']>, ParentType, ContextType>;
  recruiter?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
}>;

export type ApprovalResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Approval'] = ResolversParentTypes['Approval']> = ResolversObject<{
  contentHash?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  jobVersion?: Resolver<Maybe<ResolversTypes['JobVersion']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ApprovalKind'], ParentType, ContextType>;
  offer?: Resolver<Maybe<ResolversTypes['Offer']>, ParentType, ContextType>;
  overrideReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  requestedBy?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['ApprovalState'], ParentType, ContextType>;
  steps?: Resolver<Array<ResolversTypes['ApprovalStep']>, ParentType, ContextType>;
}>;

export type ApprovalChainResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApprovalChain'] = ResolversParentTypes['ApprovalChain']> = ResolversObject<{
  department?: Resolver<Maybe<ResolversTypes['Department']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ApprovalKind'], ParentType, ContextType>;
  steps?: Resolver<Array<ResolversTypes['ApprovalChainStep']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type ApprovalChainPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApprovalChainPayload'] = ResolversParentTypes['ApprovalChainPayload']> = ResolversObject<{
  chain?: Resolver<Maybe<ResolversTypes['ApprovalChain']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ApprovalChainStepResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApprovalChainStep'] = ResolversParentTypes['ApprovalChainStep']> = ResolversObject<{
  approver?: Resolver<ResolversTypes['ApproverKind'], ParentType, ContextType>;
  user?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
}>;

export type ApprovalPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApprovalPayload'] = ResolversParentTypes['ApprovalPayload']> = ResolversObject<{
  approval?: Resolver<Maybe<ResolversTypes['Approval']>, ParentType, ContextType>;
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ApprovalStepResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApprovalStep'] = ResolversParentTypes['ApprovalStep']> = ResolversObject<{
  approver?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  comment?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  decidedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isViewersTurn?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['ApprovalStepState'], ParentType, ContextType>;
}>;

export type AssessmentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Assessment'] = ResolversParentTypes['Assessment']> = ResolversObject<{
  answers?: Resolver<Maybe<Array<ResolversTypes['AssessmentAnswer']>>, ParentType, ContextType>;
  application?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  assignedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  assignedBy?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  attemptNo?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  cancelReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  candidate?: Resolver<Maybe<ResolversTypes['Candidate']>, ParentType, ContextType>;
  dueAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  earlierResults?: Resolver<Maybe<Array<ResolversTypes['AssessmentResult']>>, ParentType, ContextType>;
  extensionCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  inviteSentAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  mailStatus?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  passed?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  proctoringRequired?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  result?: Resolver<Maybe<ResolversTypes['AssessmentResult']>, ParentType, ContextType>;
  startedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['AssessmentStatus'], ParentType, ContextType>;
  submittedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  templateVersion?: Resolver<ResolversTypes['AssessmentTemplateVersion'], ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  viewerCan?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<AssessmentViewerCanArgs, 'permission'>>;
}>;

export type AssessmentAnswerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssessmentAnswer'] = ResolversParentTypes['AssessmentAnswer']> = ResolversObject<{
  automaticScore?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  files?: Resolver<Array<ResolversTypes['AssessmentFile']>, ParentType, ContextType>;
  section?: Resolver<ResolversTypes['AssessmentSection'], ParentType, ContextType>;
  text?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type AssessmentConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssessmentConnection'] = ResolversParentTypes['AssessmentConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['Assessment']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type AssessmentFileResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssessmentFile'] = ResolversParentTypes['AssessmentFile']> = ResolversObject<{
  byteSize?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  downloadUrl?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  filename?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type AssessmentPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssessmentPayload'] = ResolversParentTypes['AssessmentPayload']> = ResolversObject<{
  assessment?: Resolver<Maybe<ResolversTypes['Assessment']>, ParentType, ContextType>;
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AssessmentProviderResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssessmentProvider'] = ResolversParentTypes['AssessmentProvider']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isEnabled?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  oldSecretExpiresAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  signingSecret?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  webhookUrl?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type AssessmentProviderPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssessmentProviderPayload'] = ResolversParentTypes['AssessmentProviderPayload']> = ResolversObject<{
  provider?: Resolver<Maybe<ResolversTypes['AssessmentProvider']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AssessmentResultResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssessmentResult'] = ResolversParentTypes['AssessmentResult']> = ResolversObject<{
  comment?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  completedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  correctionReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  evidenceDocumentId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  maxScore?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  passed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  percentage?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  providerRef?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  rawScore?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  recordedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  sectionScores?: Resolver<Array<ResolversTypes['AssessmentSectionScore']>, ParentType, ContextType>;
  source?: Resolver<ResolversTypes['AssessmentResultSource'], ParentType, ContextType>;
  timeTakenMinutes?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
}>;

export type AssessmentSectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssessmentSection'] = ResolversParentTypes['AssessmentSection']> = ResolversObject<{
  choices?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  correctChoice?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  guidance?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['AssessmentSectionKind'], ParentType, ContextType>;
  maxScore?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  prompt?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type AssessmentSectionScoreResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssessmentSectionScore'] = ResolversParentTypes['AssessmentSectionScore']> = ResolversObject<{
  maxScore?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type AssessmentTemplateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssessmentTemplate'] = ResolversParentTypes['AssessmentTemplate']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  type?: Resolver<ResolversTypes['AssessmentType'], ParentType, ContextType>;
  versions?: Resolver<Array<ResolversTypes['AssessmentTemplateVersion']>, ParentType, ContextType>;
}>;

export type AssessmentTemplatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssessmentTemplatePayload'] = ResolversParentTypes['AssessmentTemplatePayload']> = ResolversObject<{
  template?: Resolver<Maybe<ResolversTypes['AssessmentTemplate']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AssessmentTemplateVersionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssessmentTemplateVersion'] = ResolversParentTypes['AssessmentTemplateVersion']> = ResolversObject<{
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  durationMinutes?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  graceMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  instructions?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  isResultCandidateVisible?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  passMark?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  provider?: Resolver<Maybe<ResolversTypes['AssessmentProvider']>, ParentType, ContextType>;
  providerUrl?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  sections?: Resolver<Maybe<Array<ResolversTypes['AssessmentSection']>>, ParentType, ContextType>;
  stageKeys?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  template?: Resolver<ResolversTypes['AssessmentTemplate'], ParentType, ContextType>;
  versionNo?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type AssignmentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Assignment'] = ResolversParentTypes['Assignment']> = ResolversObject<{
  application?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  assignedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  durationDays?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  endReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasEnded?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isCurrent?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isEligible?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  role?: Resolver<ResolversTypes['AssignmentRole'], ParentType, ContextType>;
  user?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  validFrom?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  validTo?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
}>;

export type AssignmentConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssignmentConnection'] = ResolversParentTypes['AssignmentConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['Assignment']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type AssignmentPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssignmentPayload'] = ResolversParentTypes['AssignmentPayload']> = ResolversObject<{
  assignment?: Resolver<Maybe<ResolversTypes['Assignment']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AssignmentRoleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssignmentRole'] = ResolversParentTypes['AssignmentRole']> = ResolversObject<{
  capacity?: Resolver<ResolversTypes['Capacity'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type AssignmentsHandOverPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssignmentsHandOverPayload'] = ResolversParentTypes['AssignmentsHandOverPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  count?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AsyncJobResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AsyncJob'] = ResolversParentTypes['AsyncJob']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  suggestedSlots?: Resolver<Maybe<Array<ResolversTypes['DateTime']>>, ParentType, ContextType>;
}>;

export type AvailabilityResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Availability'] = ResolversParentTypes['Availability']> = ResolversObject<{
  busy?: Resolver<Array<ResolversTypes['TimeSpan']>, ParentType, ContextType>;
  user?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  working?: Resolver<Array<ResolversTypes['TimeSpan']>, ParentType, ContextType>;
}>;

export type BusinessUnitResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BusinessUnit'] = ResolversParentTypes['BusinessUnit']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type CalendarResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Calendar'] = ResolversParentTypes['Calendar']> = ResolversObject<{
  interviews?: Resolver<Array<ResolversTypes['Interview']>, ParentType, ContextType>;
  tasks?: Resolver<Array<ResolversTypes['Task']>, ParentType, ContextType>;
}>;

export type CalendarConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CalendarConnection'] = ResolversParentTypes['CalendarConnection']> = ResolversObject<{
  busyFeedHost?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  busyProblem?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  busyReadAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  feedUrl?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type CalendarPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CalendarPayload'] = ResolversParentTypes['CalendarPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type CandidateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Candidate'] = ResolversParentTypes['Candidate']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type CriterionScoreResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CriterionScore'] = ResolversParentTypes['CriterionScore']> = ResolversObject<{
  criterion?: Resolver<ResolversTypes['ScorecardCriterion'], ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  score?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
}>;

export type CustomFieldResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CustomField'] = ResolversParentTypes['CustomField']> = ResolversObject<{
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  value?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type DepartmentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Department'] = ResolversParentTypes['Department']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  viewerCanCreateJobs?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
}>;

export type ExchangeRateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ExchangeRate'] = ResolversParentTypes['ExchangeRate']> = ResolversObject<{
  asOfDate?: Resolver<ResolversTypes['LocalDate'], ParentType, ContextType>;
  fromCode?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  rate?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  toCode?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type ExchangeRateConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ExchangeRateConnection'] = ResolversParentTypes['ExchangeRateConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['ExchangeRate']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type ExchangeRatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ExchangeRatePayload'] = ResolversParentTypes['ExchangeRatePayload']> = ResolversObject<{
  exchangeRate?: Resolver<Maybe<ResolversTypes['ExchangeRate']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type FeedbackSummaryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FeedbackSummary'] = ResolversParentTypes['FeedbackSummary']> = ResolversObject<{
  awaitsViewer?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  progress?: Resolver<ResolversTypes['ScorecardProgress'], ParentType, ContextType>;
  recommendations?: Resolver<Maybe<Array<ResolversTypes['RecommendationCount']>>, ParentType, ContextType>;
}>;

export type InterviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Interview'] = ResolversParentTypes['Interview']> = ResolversObject<{
  agenda?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  application?: Resolver<ResolversTypes['Application'], ParentType, ContextType>;
  cancelledReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  candidateInvitedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  candidateVisibleNote?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  createdBy?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  durationMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  endsAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  interviewType?: Resolver<ResolversTypes['ReferenceValue'], ParentType, ContextType>;
  isLive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  localStartWall?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  location?: Resolver<Maybe<ResolversTypes['Location']>, ParentType, ContextType>;
  meetingUrl?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  mode?: Resolver<ResolversTypes['InterviewMode'], ParentType, ContextType>;
  myScorecard?: Resolver<Maybe<ResolversTypes['Scorecard']>, ParentType, ContextType>;
  nextStatuses?: Resolver<Array<ResolversTypes['InterviewStatus']>, ParentType, ContextType>;
  participants?: Resolver<Array<ResolversTypes['InterviewParticipant']>, ParentType, ContextType>;
  pickUntil?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  round?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  scorecardProgress?: Resolver<ResolversTypes['ScorecardProgress'], ParentType, ContextType>;
  scorecardTemplateVersion?: Resolver<ResolversTypes['ScorecardTemplateVersion'], ParentType, ContextType>;
  scorecards?: Resolver<Array<ResolversTypes['Scorecard']>, ParentType, ContextType>;
  slotNo?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  slots?: Resolver<Array<ResolversTypes['InterviewSlot']>, ParentType, ContextType>;
  startsAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['InterviewStatus'], ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  viewerCan?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<InterviewViewerCanArgs, 'permission'>>;
  warnings?: Resolver<Maybe<Array<ResolversTypes['String']>>, ParentType, ContextType>;
}>;

export type InterviewConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['InterviewConnection'] = ResolversParentTypes['InterviewConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['Interview']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type InterviewParticipantResolvers<ContextType = Context, ParentType extends ResolversParentTypes['InterviewParticipant'] = ResolversParentTypes['InterviewParticipant']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isRequired?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  response?: Resolver<ResolversTypes['PanelResponse'], ParentType, ContextType>;
  role?: Resolver<ResolversTypes['PanelRole'], ParentType, ContextType>;
  scorecardStatus?: Resolver<Maybe<ResolversTypes['ScorecardStatus']>, ParentType, ContextType>;
  user?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
}>;

export type InterviewPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['InterviewPayload'] = ResolversParentTypes['InterviewPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  interview?: Resolver<Maybe<ResolversTypes['Interview']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type InterviewSlotResolvers<ContextType = Context, ParentType extends ResolversParentTypes['InterviewSlot'] = ResolversParentTypes['InterviewSlot']> = ResolversObject<{
  bookedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  endsAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  localStartWall?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  slotNo?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  startsAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type JobResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Job'] = ResolversParentTypes['Job']> = ResolversObject<{
  approvals?: Resolver<Array<ResolversTypes['Approval']>, ParentType, ContextType>;
  assignments?: Resolver<Maybe<Array<ResolversTypes['Assignment']>>, ParentType, ContextType, RequireFields<JobAssignmentsArgs, 'includeHistory'>>;
  businessUnit?: Resolver<Maybe<ResolversTypes['BusinessUnit']>, ParentType, ContextType>;
  closedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdBy?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  currentVersion?: Resolver<ResolversTypes['JobVersion'], ParentType, ContextType>;
  daysOpen?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  department?: Resolver<ResolversTypes['Department'], ParentType, ContextType>;
  hasApprovalChain?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  hiringManagers?: Resolver<Array<ResolversTypes['User']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  location?: Resolver<Maybe<ResolversTypes['Location']>, ParentType, ContextType>;
  nextStatuses?: Resolver<Array<ResolversTypes['JobStatus']>, ParentType, ContextType>;
  openedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  primaryRecruiter?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  publicationCount?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  publications?: Resolver<Maybe<Array<ResolversTypes['Publication']>>, ParentType, ContextType>;
  referenceCode?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  sourceLinks?: Resolver<Maybe<Array<ResolversTypes['SourceLink']>>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['JobStatus'], ParentType, ContextType>;
  statusHistory?: Resolver<Array<ResolversTypes['JobStatusInterval']>, ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  versionAt?: Resolver<Maybe<ResolversTypes['JobVersion']>, ParentType, ContextType, RequireFields<JobVersionAtArgs, 'at'>>;
  versionCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  versions?: Resolver<Array<ResolversTypes['JobVersion']>, ParentType, ContextType>;
  viewerCan?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<JobViewerCanArgs, 'permission'>>;
}>;

export type JobChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobChange'] = ResolversParentTypes['JobChange']> = ResolversObject<{
  after?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  before?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  field?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  parts?: Resolver<Array<ResolversTypes['TextPart']>, ParentType, ContextType>;
}>;

export type JobConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobConnection'] = ResolversParentTypes['JobConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['Job']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type JobPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobPayload'] = ResolversParentTypes['JobPayload']> = ResolversObject<{
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type JobRequirementResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobRequirement'] = ResolversParentTypes['JobRequirement']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isMandatory?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['RequirementKind'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  operator?: Resolver<ResolversTypes['RequirementOperator'], ParentType, ContextType>;
  skillKey?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  thresholdValue?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  unit?: Resolver<Maybe<ResolversTypes['RequirementUnit']>, ParentType, ContextType>;
  weight?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
}>;

export type JobStatusResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobStatus'] = ResolversParentTypes['JobStatus']> = ResolversObject<{
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type JobStatusIntervalResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobStatusInterval'] = ResolversParentTypes['JobStatusInterval']> = ResolversObject<{
  actorUser?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['JobStatus'], ParentType, ContextType>;
  validFrom?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  validTo?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
}>;

export type JobVersionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobVersion'] = ResolversParentTypes['JobVersion']> = ResolversObject<{
  approval?: Resolver<Maybe<ResolversTypes['Approval']>, ParentType, ContextType>;
  changeReason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  contentHash?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdBy?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  customFields?: Resolver<Array<ResolversTypes['CustomField']>, ParentType, ContextType>;
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  effectiveFrom?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  employmentType?: Resolver<ResolversTypes['ReferenceValue'], ParentType, ContextType>;
  grade?: Resolver<Maybe<ResolversTypes['ReferenceValue']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  job?: Resolver<ResolversTypes['Job'], ParentType, ContextType>;
  location?: Resolver<Maybe<ResolversTypes['Location']>, ParentType, ContextType>;
  needsApproval?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  publishedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  requirements?: Resolver<Array<ResolversTypes['JobRequirement']>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  salaryMax?: Resolver<Maybe<ResolversTypes['Money']>, ParentType, ContextType>;
  salaryMin?: Resolver<Maybe<ResolversTypes['Money']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['JobVersionState'], ParentType, ContextType>;
  supersededAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  vacancies?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  versionNo?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type JobVersionCreatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobVersionCreatePayload'] = ResolversParentTypes['JobVersionCreatePayload']> = ResolversObject<{
  jobVersion?: Resolver<Maybe<ResolversTypes['JobVersion']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type JobVersionPublishPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobVersionPublishPayload'] = ResolversParentTypes['JobVersionPublishPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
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
  applicationAssign?: Resolver<ResolversTypes['AssignmentPayload'], ParentType, ContextType, RequireFields<MutationApplicationAssignArgs, 'idempotencyKey' | 'input'>>;
  applicationAssignmentEnd?: Resolver<ResolversTypes['AssignmentPayload'], ParentType, ContextType, RequireFields<MutationApplicationAssignmentEndArgs, 'idempotencyKey' | 'input'>>;
  approvalChainRemove?: Resolver<ResolversTypes['ApprovalChainPayload'], ParentType, ContextType, RequireFields<MutationApprovalChainRemoveArgs, 'idempotencyKey' | 'input'>>;
  approvalChainSet?: Resolver<ResolversTypes['ApprovalChainPayload'], ParentType, ContextType, RequireFields<MutationApprovalChainSetArgs, 'idempotencyKey' | 'input'>>;
  assessmentAssign?: Resolver<ResolversTypes['AssessmentPayload'], ParentType, ContextType, RequireFields<MutationAssessmentAssignArgs, 'idempotencyKey' | 'input'>>;
  assessmentCancel?: Resolver<ResolversTypes['AssessmentPayload'], ParentType, ContextType, RequireFields<MutationAssessmentCancelArgs, 'idempotencyKey' | 'input'>>;
  assessmentExtend?: Resolver<ResolversTypes['AssessmentPayload'], ParentType, ContextType, RequireFields<MutationAssessmentExtendArgs, 'idempotencyKey' | 'input'>>;
  assessmentProviderCreate?: Resolver<ResolversTypes['AssessmentProviderPayload'], ParentType, ContextType, RequireFields<MutationAssessmentProviderCreateArgs, 'idempotencyKey' | 'input'>>;
  assessmentProviderRotateSecret?: Resolver<ResolversTypes['AssessmentProviderPayload'], ParentType, ContextType, RequireFields<MutationAssessmentProviderRotateSecretArgs, 'idempotencyKey' | 'input'>>;
  assessmentProviderSetEnabled?: Resolver<ResolversTypes['AssessmentProviderPayload'], ParentType, ContextType, RequireFields<MutationAssessmentProviderSetEnabledArgs, 'idempotencyKey' | 'input'>>;
  assessmentRecordResult?: Resolver<ResolversTypes['AssessmentPayload'], ParentType, ContextType, RequireFields<MutationAssessmentRecordResultArgs, 'idempotencyKey' | 'input'>>;
  assessmentResendInvite?: Resolver<ResolversTypes['AssessmentPayload'], ParentType, ContextType, RequireFields<MutationAssessmentResendInviteArgs, 'idempotencyKey' | 'input'>>;
  assessmentTemplateSave?: Resolver<ResolversTypes['AssessmentTemplatePayload'], ParentType, ContextType, RequireFields<MutationAssessmentTemplateSaveArgs, 'idempotencyKey' | 'input'>>;
  assessmentTemplateSetActive?: Resolver<ResolversTypes['AssessmentTemplatePayload'], ParentType, ContextType, RequireFields<MutationAssessmentTemplateSetActiveArgs, 'idempotencyKey' | 'input'>>;
  assignmentsHandOver?: Resolver<ResolversTypes['AssignmentsHandOverPayload'], ParentType, ContextType, RequireFields<MutationAssignmentsHandOverArgs, 'idempotencyKey' | 'input'>>;
  busyFeedSet?: Resolver<ResolversTypes['CalendarPayload'], ParentType, ContextType, RequireFields<MutationBusyFeedSetArgs, 'idempotencyKey' | 'input'>>;
  calendarFeedReset?: Resolver<ResolversTypes['CalendarPayload'], ParentType, ContextType, RequireFields<MutationCalendarFeedResetArgs, 'idempotencyKey' | 'input'>>;
  exchangeRateRemove?: Resolver<ResolversTypes['ExchangeRatePayload'], ParentType, ContextType, RequireFields<MutationExchangeRateRemoveArgs, 'idempotencyKey' | 'input'>>;
  exchangeRateSet?: Resolver<ResolversTypes['ExchangeRatePayload'], ParentType, ContextType, RequireFields<MutationExchangeRateSetArgs, 'idempotencyKey' | 'input'>>;
  interviewAddParticipant?: Resolver<ResolversTypes['InterviewPayload'], ParentType, ContextType, RequireFields<MutationInterviewAddParticipantArgs, 'idempotencyKey' | 'input'>>;
  interviewCancel?: Resolver<ResolversTypes['InterviewPayload'], ParentType, ContextType, RequireFields<MutationInterviewCancelArgs, 'idempotencyKey' | 'input'>>;
  interviewInviteCandidate?: Resolver<ResolversTypes['InterviewPayload'], ParentType, ContextType, RequireFields<MutationInterviewInviteCandidateArgs, 'idempotencyKey' | 'input'>>;
  interviewRemoveParticipant?: Resolver<ResolversTypes['InterviewPayload'], ParentType, ContextType, RequireFields<MutationInterviewRemoveParticipantArgs, 'idempotencyKey' | 'input'>>;
  interviewReschedule?: Resolver<ResolversTypes['InterviewPayload'], ParentType, ContextType, RequireFields<MutationInterviewRescheduleArgs, 'idempotencyKey' | 'input'>>;
  interviewRespond?: Resolver<ResolversTypes['InterviewPayload'], ParentType, ContextType, RequireFields<MutationInterviewRespondArgs, 'idempotencyKey' | 'input'>>;
  interviewSchedule?: Resolver<ResolversTypes['InterviewPayload'], ParentType, ContextType, RequireFields<MutationInterviewScheduleArgs, 'idempotencyKey' | 'input'>>;
  interviewSetStatus?: Resolver<ResolversTypes['InterviewPayload'], ParentType, ContextType, RequireFields<MutationInterviewSetStatusArgs, 'idempotencyKey' | 'input'>>;
  interviewUpdate?: Resolver<ResolversTypes['InterviewPayload'], ParentType, ContextType, RequireFields<MutationInterviewUpdateArgs, 'idempotencyKey' | 'input'>>;
  jobAssign?: Resolver<ResolversTypes['AssignmentPayload'], ParentType, ContextType, RequireFields<MutationJobAssignArgs, 'idempotencyKey' | 'input'>>;
  jobAssignmentEnd?: Resolver<ResolversTypes['AssignmentPayload'], ParentType, ContextType, RequireFields<MutationJobAssignmentEndArgs, 'idempotencyKey' | 'input'>>;
  jobAssignmentTransfer?: Resolver<ResolversTypes['AssignmentPayload'], ParentType, ContextType, RequireFields<MutationJobAssignmentTransferArgs, 'idempotencyKey' | 'input'>>;
  jobChangeStatus?: Resolver<ResolversTypes['JobPayload'], ParentType, ContextType, RequireFields<MutationJobChangeStatusArgs, 'idempotencyKey' | 'input'>>;
  jobCopy?: Resolver<ResolversTypes['JobPayload'], ParentType, ContextType, RequireFields<MutationJobCopyArgs, 'idempotencyKey' | 'input'>>;
  jobCreate?: Resolver<ResolversTypes['JobPayload'], ParentType, ContextType, RequireFields<MutationJobCreateArgs, 'idempotencyKey' | 'input'>>;
  jobUpdate?: Resolver<ResolversTypes['JobPayload'], ParentType, ContextType, RequireFields<MutationJobUpdateArgs, 'idempotencyKey' | 'input'>>;
  jobVersionApprove?: Resolver<ResolversTypes['ApprovalPayload'], ParentType, ContextType, RequireFields<MutationJobVersionApproveArgs, 'idempotencyKey' | 'input'>>;
  jobVersionCreate?: Resolver<ResolversTypes['JobVersionCreatePayload'], ParentType, ContextType, RequireFields<MutationJobVersionCreateArgs, 'idempotencyKey' | 'input'>>;
  jobVersionOverrideApproval?: Resolver<ResolversTypes['ApprovalPayload'], ParentType, ContextType, RequireFields<MutationJobVersionOverrideApprovalArgs, 'idempotencyKey' | 'input'>>;
  jobVersionPublish?: Resolver<ResolversTypes['JobVersionPublishPayload'], ParentType, ContextType, RequireFields<MutationJobVersionPublishArgs, 'idempotencyKey' | 'input'>>;
  jobVersionReject?: Resolver<ResolversTypes['ApprovalPayload'], ParentType, ContextType, RequireFields<MutationJobVersionRejectArgs, 'idempotencyKey' | 'input'>>;
  jobVersionSubmit?: Resolver<ResolversTypes['ApprovalPayload'], ParentType, ContextType, RequireFields<MutationJobVersionSubmitArgs, 'idempotencyKey' | 'input'>>;
  jobVersionWithdraw?: Resolver<ResolversTypes['ApprovalPayload'], ParentType, ContextType, RequireFields<MutationJobVersionWithdrawArgs, 'idempotencyKey' | 'input'>>;
  offerApprove?: Resolver<ResolversTypes['OfferPayload'], ParentType, ContextType, RequireFields<MutationOfferApproveArgs, 'idempotencyKey' | 'input'>>;
  offerCreate?: Resolver<ResolversTypes['OfferPayload'], ParentType, ContextType, RequireFields<MutationOfferCreateArgs, 'idempotencyKey' | 'input'>>;
  offerExtendExpiry?: Resolver<ResolversTypes['OfferPayload'], ParentType, ContextType, RequireFields<MutationOfferExtendExpiryArgs, 'idempotencyKey' | 'input'>>;
  offerGenerateLetter?: Resolver<ResolversTypes['OfferPayload'], ParentType, ContextType, RequireFields<MutationOfferGenerateLetterArgs, 'idempotencyKey' | 'input'>>;
  offerIssue?: Resolver<ResolversTypes['OfferPayload'], ParentType, ContextType, RequireFields<MutationOfferIssueArgs, 'idempotencyKey' | 'input'>>;
  offerRecordResponse?: Resolver<ResolversTypes['OfferPayload'], ParentType, ContextType, RequireFields<MutationOfferRecordResponseArgs, 'idempotencyKey' | 'input'>>;
  offerReject?: Resolver<ResolversTypes['OfferPayload'], ParentType, ContextType, RequireFields<MutationOfferRejectArgs, 'idempotencyKey' | 'input'>>;
  offerRevise?: Resolver<ResolversTypes['OfferPayload'], ParentType, ContextType, RequireFields<MutationOfferReviseArgs, 'idempotencyKey' | 'input'>>;
  offerSubmit?: Resolver<ResolversTypes['OfferPayload'], ParentType, ContextType, RequireFields<MutationOfferSubmitArgs, 'idempotencyKey' | 'input'>>;
  offerTemplateSave?: Resolver<ResolversTypes['OfferTemplatePayload'], ParentType, ContextType, RequireFields<MutationOfferTemplateSaveArgs, 'idempotencyKey' | 'input'>>;
  offerWithdraw?: Resolver<ResolversTypes['OfferPayload'], ParentType, ContextType, RequireFields<MutationOfferWithdrawArgs, 'idempotencyKey' | 'input'>>;
  publicAssessmentRemoveFile?: Resolver<ResolversTypes['PublicAssessmentPayload'], ParentType, ContextType, RequireFields<MutationPublicAssessmentRemoveFileArgs, 'idempotencyKey' | 'input'>>;
  publicAssessmentSave?: Resolver<ResolversTypes['PublicAssessmentPayload'], ParentType, ContextType, RequireFields<MutationPublicAssessmentSaveArgs, 'idempotencyKey' | 'input'>>;
  publicAssessmentStart?: Resolver<ResolversTypes['PublicAssessmentPayload'], ParentType, ContextType, RequireFields<MutationPublicAssessmentStartArgs, 'idempotencyKey' | 'input'>>;
  publicAssessmentSubmit?: Resolver<ResolversTypes['PublicAssessmentPayload'], ParentType, ContextType, RequireFields<MutationPublicAssessmentSubmitArgs, 'idempotencyKey' | 'input'>>;
  publicInterviewConfirm?: Resolver<ResolversTypes['PublicInterviewPayload'], ParentType, ContextType, RequireFields<MutationPublicInterviewConfirmArgs, 'idempotencyKey' | 'input'>>;
  publicInterviewPick?: Resolver<ResolversTypes['PublicInterviewPayload'], ParentType, ContextType, RequireFields<MutationPublicInterviewPickArgs, 'idempotencyKey' | 'input'>>;
  publicOfferRespond?: Resolver<ResolversTypes['PublicOfferPayload'], ParentType, ContextType, RequireFields<MutationPublicOfferRespondArgs, 'idempotencyKey' | 'input'>>;
  publicationChangeCost?: Resolver<ResolversTypes['PublicationPayload'], ParentType, ContextType, RequireFields<MutationPublicationChangeCostArgs, 'idempotencyKey' | 'input'>>;
  publicationCreate?: Resolver<ResolversTypes['PublicationPayload'], ParentType, ContextType, RequireFields<MutationPublicationCreateArgs, 'idempotencyKey' | 'input'>>;
  publicationPlatformCreate?: Resolver<ResolversTypes['PublicationPlatformPayload'], ParentType, ContextType, RequireFields<MutationPublicationPlatformCreateArgs, 'idempotencyKey' | 'input'>>;
  publicationPlatformTest?: Resolver<ResolversTypes['PublicationPlatformPayload'], ParentType, ContextType, RequireFields<MutationPublicationPlatformTestArgs, 'idempotencyKey' | 'input'>>;
  publicationPlatformUpdate?: Resolver<ResolversTypes['PublicationPlatformPayload'], ParentType, ContextType, RequireFields<MutationPublicationPlatformUpdateArgs, 'idempotencyKey' | 'input'>>;
  publicationSync?: Resolver<ResolversTypes['PublicationPayload'], ParentType, ContextType, RequireFields<MutationPublicationSyncArgs, 'idempotencyKey' | 'input'>>;
  publicationUnpublish?: Resolver<ResolversTypes['PublicationPayload'], ParentType, ContextType, RequireFields<MutationPublicationUnpublishArgs, 'idempotencyKey' | 'input'>>;
  scorecardCreate?: Resolver<ResolversTypes['ScorecardPayload'], ParentType, ContextType, RequireFields<MutationScorecardCreateArgs, 'idempotencyKey' | 'input'>>;
  scorecardRequestUnlock?: Resolver<ResolversTypes['ScorecardPayload'], ParentType, ContextType, RequireFields<MutationScorecardRequestUnlockArgs, 'idempotencyKey' | 'input'>>;
  scorecardSettingsUpdate?: Resolver<ResolversTypes['ScorecardSettingsPayload'], ParentType, ContextType, RequireFields<MutationScorecardSettingsUpdateArgs, 'idempotencyKey' | 'input'>>;
  scorecardSubmit?: Resolver<ResolversTypes['ScorecardPayload'], ParentType, ContextType, RequireFields<MutationScorecardSubmitArgs, 'idempotencyKey' | 'input'>>;
  scorecardTemplateSave?: Resolver<ResolversTypes['ScorecardTemplatePayload'], ParentType, ContextType, RequireFields<MutationScorecardTemplateSaveArgs, 'idempotencyKey' | 'input'>>;
  scorecardUnlock?: Resolver<ResolversTypes['ScorecardPayload'], ParentType, ContextType, RequireFields<MutationScorecardUnlockArgs, 'idempotencyKey' | 'input'>>;
  scorecardUpdate?: Resolver<ResolversTypes['ScorecardPayload'], ParentType, ContextType, RequireFields<MutationScorecardUpdateArgs, 'idempotencyKey' | 'input'>>;
  slotSuggestionRequest?: Resolver<ResolversTypes['SlotSuggestionPayload'], ParentType, ContextType, RequireFields<MutationSlotSuggestionRequestArgs, 'idempotencyKey' | 'input'>>;
  sourceLinkCreate?: Resolver<ResolversTypes['SourceLinkPayload'], ParentType, ContextType, RequireFields<MutationSourceLinkCreateArgs, 'idempotencyKey' | 'input'>>;
  taskComplete?: Resolver<ResolversTypes['TaskPayload'], ParentType, ContextType, RequireFields<MutationTaskCompleteArgs, 'idempotencyKey' | 'input'>>;
  taskCreate?: Resolver<ResolversTypes['TaskPayload'], ParentType, ContextType, RequireFields<MutationTaskCreateArgs, 'idempotencyKey' | 'input'>>;
  taskReassign?: Resolver<ResolversTypes['TaskPayload'], ParentType, ContextType, RequireFields<MutationTaskReassignArgs, 'idempotencyKey' | 'input'>>;
  workingHoursSet?: Resolver<ResolversTypes['CalendarPayload'], ParentType, ContextType, RequireFields<MutationWorkingHoursSetArgs, 'idempotencyKey' | 'input'>>;
}>;

export type OfferResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Offer'] = ResolversParentTypes['Offer']> = ResolversObject<{
  application?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  candidate?: Resolver<Maybe<ResolversTypes['Candidate']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdBy?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  currentVersion?: Resolver<Maybe<ResolversTypes['OfferVersion']>, ParentType, ContextType>;
  expiryAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  issuedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  issuedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  letter?: Resolver<Maybe<ResolversTypes['OfferLetter']>, ParentType, ContextType>;
  mailStatus?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  respondedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  responseNote?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['OfferStatus'], ParentType, ContextType>;
  statusHistory?: Resolver<Array<ResolversTypes['OfferStatusInterval']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  versionCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  versions?: Resolver<Maybe<Array<ResolversTypes['OfferVersion']>>, ParentType, ContextType>;
  viewerCan?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<OfferViewerCanArgs, 'permission'>>;
  withdrawalReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type OfferConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['OfferConnection'] = ResolversParentTypes['OfferConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['Offer']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type OfferLetterResolvers<ContextType = Context, ParentType extends ResolversParentTypes['OfferLetter'] = ResolversParentTypes['OfferLetter']> = ResolversObject<{
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  downloadUrl?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  sha256?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  template?: Resolver<Maybe<ResolversTypes['OfferTemplate']>, ParentType, ContextType>;
}>;

export type OfferPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['OfferPayload'] = ResolversParentTypes['OfferPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  offer?: Resolver<Maybe<ResolversTypes['Offer']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type OfferStatusIntervalResolvers<ContextType = Context, ParentType extends ResolversParentTypes['OfferStatusInterval'] = ResolversParentTypes['OfferStatusInterval']> = ResolversObject<{
  actorUser?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['OfferStatus'], ParentType, ContextType>;
  validFrom?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  validTo?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
}>;

export type OfferTemplateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['OfferTemplate'] = ResolversParentTypes['OfferTemplate']> = ResolversObject<{
  body?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  versionNo?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type OfferTemplatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['OfferTemplatePayload'] = ResolversParentTypes['OfferTemplatePayload']> = ResolversObject<{
  offerTemplate?: Resolver<Maybe<ResolversTypes['OfferTemplate']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type OfferVersionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['OfferVersion'] = ResolversParentTypes['OfferVersion']> = ResolversObject<{
  approval?: Resolver<Maybe<ResolversTypes['Approval']>, ParentType, ContextType>;
  bandJustification?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  baseSalary?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  changeReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  components?: Resolver<Array<ResolversTypes['PayComponent']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdBy?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  employmentType?: Resolver<ResolversTypes['ReferenceValue'], ParentType, ContextType>;
  exchangeRates?: Resolver<Array<ResolversTypes['ExchangeRate']>, ParentType, ContextType>;
  expiryAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  grade?: Resolver<Maybe<ResolversTypes['ReferenceValue']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  letter?: Resolver<Maybe<ResolversTypes['OfferLetter']>, ParentType, ContextType>;
  location?: Resolver<Maybe<ResolversTypes['Location']>, ParentType, ContextType>;
  noticePeriodDays?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  probationMonths?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  reportingAmounts?: Resolver<Maybe<ResolversTypes['ReportingAmounts']>, ParentType, ContextType>;
  reportsTo?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  specialTerms?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  startDate?: Resolver<ResolversTypes['LocalDate'], ParentType, ContextType>;
  totalAnnualCost?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  versionNo?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type PageInfoResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = ResolversObject<{
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
}>;

export type PayComponentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PayComponent'] = ResolversParentTypes['PayComponent']> = ResolversObject<{
  frequency?: Resolver<ResolversTypes['PayFrequency'], ParentType, ContextType>;
  isGuaranteed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ReferenceValue'], ParentType, ContextType>;
  value?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
}>;

export type PendingScorecardResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PendingScorecard'] = ResolversParentTypes['PendingScorecard']> = ResolversObject<{
  dueAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  hasDraft?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  interview?: Resolver<ResolversTypes['Interview'], ParentType, ContextType>;
}>;

export type PublicAssessmentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublicAssessment'] = ResolversParentTypes['PublicAssessment']> = ResolversObject<{
  candidateName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  dueAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  durationMinutes?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  instructions?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  jobTitle?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  proctoringRequired?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  providerName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  providerUrl?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  score?: Resolver<Maybe<ResolversTypes['PublicAssessmentScore']>, ParentType, ContextType>;
  sections?: Resolver<Array<ResolversTypes['PublicAssessmentSection']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['AssessmentStatus'], ParentType, ContextType>;
}>;

export type PublicAssessmentFileResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublicAssessmentFile'] = ResolversParentTypes['PublicAssessmentFile']> = ResolversObject<{
  filename?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type PublicAssessmentPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublicAssessmentPayload'] = ResolversParentTypes['PublicAssessmentPayload']> = ResolversObject<{
  asyncJobId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type PublicAssessmentScoreResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublicAssessmentScore'] = ResolversParentTypes['PublicAssessmentScore']> = ResolversObject<{
  maxScore?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  percentage?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  rawScore?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
}>;

export type PublicAssessmentSectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublicAssessmentSection'] = ResolversParentTypes['PublicAssessmentSection']> = ResolversObject<{
  choices?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  files?: Resolver<Array<ResolversTypes['PublicAssessmentFile']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['AssessmentSectionKind'], ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  prompt?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type PublicInterviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublicInterview'] = ResolversParentTypes['PublicInterview']> = ResolversObject<{
  address?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  canConfirm?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  durationMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  jobTitle?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  meetingUrl?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  mode?: Resolver<ResolversTypes['InterviewMode'], ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  openSlots?: Resolver<Array<ResolversTypes['DateTime']>, ParentType, ContextType>;
  startsAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['InterviewStatus'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type PublicInterviewPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublicInterviewPayload'] = ResolversParentTypes['PublicInterviewPayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type PublicJobResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublicJob'] = ResolversParentTypes['PublicJob']> = ResolversObject<{
  department?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  employmentType?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  expiresOn?: Resolver<Maybe<ResolversTypes['LocalDate']>, ParentType, ContextType>;
  externalApplyUrl?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  location?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  postedOn?: Resolver<ResolversTypes['LocalDate'], ParentType, ContextType>;
  salaryMax?: Resolver<Maybe<ResolversTypes['Money']>, ParentType, ContextType>;
  salaryMin?: Resolver<Maybe<ResolversTypes['Money']>, ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type PublicOfferResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublicOffer'] = ResolversParentTypes['PublicOffer']> = ResolversObject<{
  candidateName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  expiryAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  isDiscussing?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  jobTitle?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  letterUrl?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['PublicOfferStatus'], ParentType, ContextType>;
  terms?: Resolver<Array<ResolversTypes['PublicOfferTerm']>, ParentType, ContextType>;
}>;

export type PublicOfferPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublicOfferPayload'] = ResolversParentTypes['PublicOfferPayload']> = ResolversObject<{
  asyncJobId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type PublicOfferTermResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublicOfferTerm'] = ResolversParentTypes['PublicOfferTerm']> = ResolversObject<{
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  value?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type PublicationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Publication'] = ResolversParentTypes['Publication']> = ResolversObject<{
  applicationCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  applyMode?: Resolver<ResolversTypes['ApplyMode'], ParentType, ContextType>;
  attempts?: Resolver<Array<ResolversTypes['PublicationAttempt']>, ParentType, ContextType>;
  costBand?: Resolver<Maybe<ResolversTypes['CostBand']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdBy?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  endedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  expiresOn?: Resolver<Maybe<ResolversTypes['LocalDate']>, ParentType, ContextType>;
  externalApplyUrl?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  externalId?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  externalUrl?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isInternalOnly?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  jobVersion?: Resolver<Maybe<ResolversTypes['JobVersion']>, ParentType, ContextType>;
  lastError?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  lastSyncAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  platform?: Resolver<ResolversTypes['PublicationPlatform'], ParentType, ContextType>;
  publishedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  showsPay?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  state?: Resolver<ResolversTypes['PublicationState'], ParentType, ContextType>;
  titleOverride?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  url?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  viewerCan?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<PublicationViewerCanArgs, 'permission'>>;
}>;

export type PublicationAttemptResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublicationAttempt'] = ResolversParentTypes['PublicationAttempt']> = ResolversObject<{
  action?: Resolver<ResolversTypes['PublicationAction'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  error?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type PublicationConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublicationConnection'] = ResolversParentTypes['PublicationConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['Publication']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type PublicationPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublicationPayload'] = ResolversParentTypes['PublicationPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  publication?: Resolver<Maybe<ResolversTypes['Publication']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type PublicationPlatformResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublicationPlatform'] = ResolversParentTypes['PublicationPlatform']> = ResolversObject<{
  checkedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  health?: Resolver<ResolversTypes['PlatformHealth'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['PlatformKind'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  lastError?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  signingSecret?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  url?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type PublicationPlatformPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PublicationPlatformPayload'] = ResolversParentTypes['PublicationPlatformPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  platform?: Resolver<Maybe<ResolversTypes['PublicationPlatform']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = ResolversObject<{
  approvalChains?: Resolver<Array<ResolversTypes['ApprovalChain']>, ParentType, ContextType, RequireFields<QueryApprovalChainsArgs, 'kind'>>;
  assessment?: Resolver<Maybe<ResolversTypes['Assessment']>, ParentType, ContextType, RequireFields<QueryAssessmentArgs, 'id'>>;
  assessmentProviders?: Resolver<Array<ResolversTypes['AssessmentProvider']>, ParentType, ContextType>;
  assessmentTemplates?: Resolver<Array<ResolversTypes['AssessmentTemplate']>, ParentType, ContextType, Partial<QueryAssessmentTemplatesArgs>>;
  assessments?: Resolver<ResolversTypes['AssessmentConnection'], ParentType, ContextType, RequireFields<QueryAssessmentsArgs, 'first'>>;
  assignablePeople?: Resolver<Array<ResolversTypes['User']>, ParentType, ContextType, RequireFields<QueryAssignablePeopleArgs, 'roleKey'>>;
  assignmentRoles?: Resolver<Array<ResolversTypes['AssignmentRole']>, ParentType, ContextType>;
  calendar?: Resolver<ResolversTypes['Calendar'], ParentType, ContextType, RequireFields<QueryCalendarArgs, 'from' | 'scope' | 'to'>>;
  calendarConnection?: Resolver<ResolversTypes['CalendarConnection'], ParentType, ContextType>;
  exchangeRates?: Resolver<ResolversTypes['ExchangeRateConnection'], ParentType, ContextType, RequireFields<QueryExchangeRatesArgs, 'first'>>;
  interview?: Resolver<Maybe<ResolversTypes['Interview']>, ParentType, ContextType, RequireFields<QueryInterviewArgs, 'id'>>;
  interviewerAvailability?: Resolver<Array<ResolversTypes['Availability']>, ParentType, ContextType, RequireFields<QueryInterviewerAvailabilityArgs, 'from' | 'to' | 'userIds'>>;
  interviews?: Resolver<ResolversTypes['InterviewConnection'], ParentType, ContextType, RequireFields<QueryInterviewsArgs, 'first' | 'sort'>>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType, RequireFields<QueryJobArgs, 'id'>>;
  jobVersionDiff?: Resolver<Maybe<Array<ResolversTypes['JobChange']>>, ParentType, ContextType, RequireFields<QueryJobVersionDiffArgs, 'fromId' | 'toId'>>;
  jobs?: Resolver<ResolversTypes['JobConnection'], ParentType, ContextType, RequireFields<QueryJobsArgs, 'first' | 'sort'>>;
  myApprovals?: Resolver<Array<ResolversTypes['Approval']>, ParentType, ContextType>;
  myAssignments?: Resolver<ResolversTypes['AssignmentConnection'], ParentType, ContextType, RequireFields<QueryMyAssignmentsArgs, 'first'>>;
  myPendingScorecards?: Resolver<Array<ResolversTypes['PendingScorecard']>, ParentType, ContextType>;
  offer?: Resolver<Maybe<ResolversTypes['Offer']>, ParentType, ContextType, RequireFields<QueryOfferArgs, 'id'>>;
  offerTemplates?: Resolver<Array<ResolversTypes['OfferTemplate']>, ParentType, ContextType>;
  offers?: Resolver<ResolversTypes['OfferConnection'], ParentType, ContextType, RequireFields<QueryOffersArgs, 'first'>>;
  possiblePanellists?: Resolver<Array<ResolversTypes['User']>, ParentType, ContextType, Partial<QueryPossiblePanellistsArgs>>;
  publicAssessment?: Resolver<Maybe<ResolversTypes['PublicAssessment']>, ParentType, ContextType, RequireFields<QueryPublicAssessmentArgs, 'token'>>;
  publicInterview?: Resolver<Maybe<ResolversTypes['PublicInterview']>, ParentType, ContextType, RequireFields<QueryPublicInterviewArgs, 'token'>>;
  publicJob?: Resolver<Maybe<ResolversTypes['PublicJob']>, ParentType, ContextType, RequireFields<QueryPublicJobArgs, 'publicationId'>>;
  publicOffer?: Resolver<Maybe<ResolversTypes['PublicOffer']>, ParentType, ContextType, RequireFields<QueryPublicOfferArgs, 'token'>>;
  publication?: Resolver<Maybe<ResolversTypes['Publication']>, ParentType, ContextType, RequireFields<QueryPublicationArgs, 'id'>>;
  publicationPlatforms?: Resolver<Array<ResolversTypes['PublicationPlatform']>, ParentType, ContextType>;
  publications?: Resolver<ResolversTypes['PublicationConnection'], ParentType, ContextType, RequireFields<QueryPublicationsArgs, 'first'>>;
  scorecard?: Resolver<Maybe<ResolversTypes['Scorecard']>, ParentType, ContextType, RequireFields<QueryScorecardArgs, 'id'>>;
  scorecardSettings?: Resolver<ResolversTypes['ScorecardSettings'], ParentType, ContextType>;
  scorecardTemplates?: Resolver<Array<ResolversTypes['ScorecardTemplate']>, ParentType, ContextType>;
  task?: Resolver<Maybe<ResolversTypes['Task']>, ParentType, ContextType, RequireFields<QueryTaskArgs, 'id'>>;
  taskCounts?: Resolver<ResolversTypes['TaskCounts'], ParentType, ContextType>;
  tasks?: Resolver<ResolversTypes['TaskConnection'], ParentType, ContextType, RequireFields<QueryTasksArgs, 'first' | 'sort'>>;
  workingHours?: Resolver<Maybe<ResolversTypes['WorkingHours']>, ParentType, ContextType, Partial<QueryWorkingHoursArgs>>;
  workloads?: Resolver<Array<ResolversTypes['Workload']>, ParentType, ContextType, Partial<QueryWorkloadsArgs>>;
}>;

export type RecommendationCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RecommendationCount'] = ResolversParentTypes['RecommendationCount']> = ResolversObject<{
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  recommendation?: Resolver<ResolversTypes['Recommendation'], ParentType, ContextType>;
}>;

export type ReferenceValueResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReferenceValue'] = ResolversParentTypes['ReferenceValue']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  orderIndex?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type ReportingAmountsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReportingAmounts'] = ResolversParentTypes['ReportingAmounts']> = ResolversObject<{
  baseSalary?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  totalAnnualCost?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
}>;

export type RoleLoadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RoleLoad'] = ResolversParentTypes['RoleLoad']> = ResolversObject<{
  applicationCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  jobCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  role?: Resolver<ResolversTypes['AssignmentRole'], ParentType, ContextType>;
}>;

export type ScorecardResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Scorecard'] = ResolversParentTypes['Scorecard']> = ResolversObject<{
  answers?: Resolver<ResolversTypes['ScorecardAnswers'], ParentType, ContextType>;
  earlierAnswers?: Resolver<Array<ResolversTypes['ScorecardAnswers']>, ParentType, ContextType>;
  editCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  interview?: Resolver<Maybe<ResolversTypes['Interview']>, ParentType, ContextType>;
  interviewer?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  isLocked?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  submittedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  templateVersion?: Resolver<ResolversTypes['ScorecardTemplateVersion'], ParentType, ContextType>;
  unlockExpiresAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  unlockReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  unlockRequestReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  unlockRequestedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  unlockedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  version?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  viewerCan?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<ScorecardViewerCanArgs, 'permission'>>;
}>;

export type ScorecardAnswersResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScorecardAnswers'] = ResolversParentTypes['ScorecardAnswers']> = ResolversObject<{
  competencyEvidence?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  concerns?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  criterionScores?: Resolver<Array<ResolversTypes['CriterionScore']>, ParentType, ContextType>;
  overallRecommendation?: Resolver<Maybe<ResolversTypes['Recommendation']>, ParentType, ContextType>;
  strengths?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  submittedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
}>;

export type ScorecardCriterionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScorecardCriterion'] = ResolversParentTypes['ScorecardCriterion']> = ResolversObject<{
  guidance?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  isRequired?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  scaleMax?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  scaleMin?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  weight?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type ScorecardPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScorecardPayload'] = ResolversParentTypes['ScorecardPayload']> = ResolversObject<{
  scorecard?: Resolver<Maybe<ResolversTypes['Scorecard']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ScorecardProgressResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScorecardProgress'] = ResolversParentTypes['ScorecardProgress']> = ResolversObject<{
  requiredCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  submittedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type ScorecardSettingsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScorecardSettings'] = ResolversParentTypes['ScorecardSettings']> = ResolversObject<{
  dueHours?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  hidesPeers?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
}>;

export type ScorecardSettingsPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScorecardSettingsPayload'] = ResolversParentTypes['ScorecardSettingsPayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ScorecardTemplateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScorecardTemplate'] = ResolversParentTypes['ScorecardTemplate']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  interviewType?: Resolver<Maybe<ResolversTypes['ReferenceValue']>, ParentType, ContextType>;
  isGeneral?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  versions?: Resolver<Array<ResolversTypes['ScorecardTemplateVersion']>, ParentType, ContextType>;
}>;

export type ScorecardTemplatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScorecardTemplatePayload'] = ResolversParentTypes['ScorecardTemplatePayload']> = ResolversObject<{
  template?: Resolver<Maybe<ResolversTypes['ScorecardTemplate']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ScorecardTemplateVersionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScorecardTemplateVersion'] = ResolversParentTypes['ScorecardTemplateVersion']> = ResolversObject<{
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  criteria?: Resolver<Array<ResolversTypes['ScorecardCriterion']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  versionNo?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type SlotSuggestionPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SlotSuggestionPayload'] = ResolversParentTypes['SlotSuggestionPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type SourceLinkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SourceLink'] = ResolversParentTypes['SourceLink']> = ResolversObject<{
  applicationCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  source?: Resolver<ResolversTypes['ReferenceValue'], ParentType, ContextType>;
  url?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type SourceLinkPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SourceLinkPayload'] = ResolversParentTypes['SourceLinkPayload']> = ResolversObject<{
  sourceLink?: Resolver<Maybe<ResolversTypes['SourceLink']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type StageLoadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['StageLoad'] = ResolversParentTypes['StageLoad']> = ResolversObject<{
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  overdueCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type TaskResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Task'] = ResolversParentTypes['Task']> = ResolversObject<{
  aiRunId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  application?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  assignee?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  closedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  closedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  dueAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isOverdue?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  origin?: Resolver<ResolversTypes['TaskOrigin'], ParentType, ContextType>;
  path?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  rationale?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  rule?: Resolver<Maybe<ResolversTypes['TaskRule']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['TaskStatus'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  viewerCanComplete?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  viewerCanReassign?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
}>;

export type TaskConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TaskConnection'] = ResolversParentTypes['TaskConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['Task']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type TaskCountsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TaskCounts'] = ResolversParentTypes['TaskCounts']> = ResolversObject<{
  open?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  overdue?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type TaskPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TaskPayload'] = ResolversParentTypes['TaskPayload']> = ResolversObject<{
  task?: Resolver<Maybe<ResolversTypes['Task']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type TextPartResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TextPart'] = ResolversParentTypes['TextPart']> = ResolversObject<{
  change?: Resolver<ResolversTypes['TextChange'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type TimeSpanResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TimeSpan'] = ResolversParentTypes['TimeSpan']> = ResolversObject<{
  endsAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  startsAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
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

export type WorkingHoursResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WorkingHours'] = ResolversParentTypes['WorkingHours']> = ResolversObject<{
  rules?: Resolver<Array<ResolversTypes['WorkingRule']>, ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type WorkingRuleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WorkingRule'] = ResolversParentTypes['WorkingRule']> = ResolversObject<{
  localEndTime?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  localStartTime?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  weekday?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type WorkloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Workload'] = ResolversParentTypes['Workload']> = ResolversObject<{
  applicationCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  jobCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  overdueCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  roles?: Resolver<Array<ResolversTypes['RoleLoad']>, ParentType, ContextType>;
  stages?: Resolver<Array<ResolversTypes['StageLoad']>, ParentType, ContextType>;
  user?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
}>;

export type Resolvers<ContextType = Context> = ResolversObject<{
  Application?: ApplicationResolvers<ContextType>;
  Approval?: ApprovalResolvers<ContextType>;
  ApprovalChain?: ApprovalChainResolvers<ContextType>;
  ApprovalChainPayload?: ApprovalChainPayloadResolvers<ContextType>;
  ApprovalChainStep?: ApprovalChainStepResolvers<ContextType>;
  ApprovalPayload?: ApprovalPayloadResolvers<ContextType>;
  ApprovalStep?: ApprovalStepResolvers<ContextType>;
  Assessment?: AssessmentResolvers<ContextType>;
  AssessmentAnswer?: AssessmentAnswerResolvers<ContextType>;
  AssessmentConnection?: AssessmentConnectionResolvers<ContextType>;
  AssessmentFile?: AssessmentFileResolvers<ContextType>;
  AssessmentPayload?: AssessmentPayloadResolvers<ContextType>;
  AssessmentProvider?: AssessmentProviderResolvers<ContextType>;
  AssessmentProviderPayload?: AssessmentProviderPayloadResolvers<ContextType>;
  AssessmentResult?: AssessmentResultResolvers<ContextType>;
  AssessmentSection?: AssessmentSectionResolvers<ContextType>;
  AssessmentSectionScore?: AssessmentSectionScoreResolvers<ContextType>;
  AssessmentTemplate?: AssessmentTemplateResolvers<ContextType>;
  AssessmentTemplatePayload?: AssessmentTemplatePayloadResolvers<ContextType>;
  AssessmentTemplateVersion?: AssessmentTemplateVersionResolvers<ContextType>;
  Assignment?: AssignmentResolvers<ContextType>;
  AssignmentConnection?: AssignmentConnectionResolvers<ContextType>;
  AssignmentPayload?: AssignmentPayloadResolvers<ContextType>;
  AssignmentRole?: AssignmentRoleResolvers<ContextType>;
  AssignmentsHandOverPayload?: AssignmentsHandOverPayloadResolvers<ContextType>;
  AsyncJob?: AsyncJobResolvers<ContextType>;
  Availability?: AvailabilityResolvers<ContextType>;
  BusinessUnit?: BusinessUnitResolvers<ContextType>;
  Calendar?: CalendarResolvers<ContextType>;
  CalendarConnection?: CalendarConnectionResolvers<ContextType>;
  CalendarPayload?: CalendarPayloadResolvers<ContextType>;
  Candidate?: CandidateResolvers<ContextType>;
  CriterionScore?: CriterionScoreResolvers<ContextType>;
  CustomField?: CustomFieldResolvers<ContextType>;
  DateTime?: GraphQLScalarType;
  Department?: DepartmentResolvers<ContextType>;
  ExchangeRate?: ExchangeRateResolvers<ContextType>;
  ExchangeRateConnection?: ExchangeRateConnectionResolvers<ContextType>;
  ExchangeRatePayload?: ExchangeRatePayloadResolvers<ContextType>;
  FeedbackSummary?: FeedbackSummaryResolvers<ContextType>;
  Interview?: InterviewResolvers<ContextType>;
  InterviewConnection?: InterviewConnectionResolvers<ContextType>;
  InterviewParticipant?: InterviewParticipantResolvers<ContextType>;
  InterviewPayload?: InterviewPayloadResolvers<ContextType>;
  InterviewSlot?: InterviewSlotResolvers<ContextType>;
  Job?: JobResolvers<ContextType>;
  JobChange?: JobChangeResolvers<ContextType>;
  JobConnection?: JobConnectionResolvers<ContextType>;
  JobPayload?: JobPayloadResolvers<ContextType>;
  JobRequirement?: JobRequirementResolvers<ContextType>;
  JobStatus?: JobStatusResolvers<ContextType>;
  JobStatusInterval?: JobStatusIntervalResolvers<ContextType>;
  JobVersion?: JobVersionResolvers<ContextType>;
  JobVersionCreatePayload?: JobVersionCreatePayloadResolvers<ContextType>;
  JobVersionPublishPayload?: JobVersionPublishPayloadResolvers<ContextType>;
  LocalDate?: GraphQLScalarType;
  Location?: LocationResolvers<ContextType>;
  Money?: MoneyResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  Offer?: OfferResolvers<ContextType>;
  OfferConnection?: OfferConnectionResolvers<ContextType>;
  OfferLetter?: OfferLetterResolvers<ContextType>;
  OfferPayload?: OfferPayloadResolvers<ContextType>;
  OfferStatusInterval?: OfferStatusIntervalResolvers<ContextType>;
  OfferTemplate?: OfferTemplateResolvers<ContextType>;
  OfferTemplatePayload?: OfferTemplatePayloadResolvers<ContextType>;
  OfferVersion?: OfferVersionResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  PayComponent?: PayComponentResolvers<ContextType>;
  PendingScorecard?: PendingScorecardResolvers<ContextType>;
  PublicAssessment?: PublicAssessmentResolvers<ContextType>;
  PublicAssessmentFile?: PublicAssessmentFileResolvers<ContextType>;
  PublicAssessmentPayload?: PublicAssessmentPayloadResolvers<ContextType>;
  PublicAssessmentScore?: PublicAssessmentScoreResolvers<ContextType>;
  PublicAssessmentSection?: PublicAssessmentSectionResolvers<ContextType>;
  PublicInterview?: PublicInterviewResolvers<ContextType>;
  PublicInterviewPayload?: PublicInterviewPayloadResolvers<ContextType>;
  PublicJob?: PublicJobResolvers<ContextType>;
  PublicOffer?: PublicOfferResolvers<ContextType>;
  PublicOfferPayload?: PublicOfferPayloadResolvers<ContextType>;
  PublicOfferTerm?: PublicOfferTermResolvers<ContextType>;
  Publication?: PublicationResolvers<ContextType>;
  PublicationAttempt?: PublicationAttemptResolvers<ContextType>;
  PublicationConnection?: PublicationConnectionResolvers<ContextType>;
  PublicationPayload?: PublicationPayloadResolvers<ContextType>;
  PublicationPlatform?: PublicationPlatformResolvers<ContextType>;
  PublicationPlatformPayload?: PublicationPlatformPayloadResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  RecommendationCount?: RecommendationCountResolvers<ContextType>;
  ReferenceValue?: ReferenceValueResolvers<ContextType>;
  ReportingAmounts?: ReportingAmountsResolvers<ContextType>;
  RoleLoad?: RoleLoadResolvers<ContextType>;
  Scorecard?: ScorecardResolvers<ContextType>;
  ScorecardAnswers?: ScorecardAnswersResolvers<ContextType>;
  ScorecardCriterion?: ScorecardCriterionResolvers<ContextType>;
  ScorecardPayload?: ScorecardPayloadResolvers<ContextType>;
  ScorecardProgress?: ScorecardProgressResolvers<ContextType>;
  ScorecardSettings?: ScorecardSettingsResolvers<ContextType>;
  ScorecardSettingsPayload?: ScorecardSettingsPayloadResolvers<ContextType>;
  ScorecardTemplate?: ScorecardTemplateResolvers<ContextType>;
  ScorecardTemplatePayload?: ScorecardTemplatePayloadResolvers<ContextType>;
  ScorecardTemplateVersion?: ScorecardTemplateVersionResolvers<ContextType>;
  SlotSuggestionPayload?: SlotSuggestionPayloadResolvers<ContextType>;
  SourceLink?: SourceLinkResolvers<ContextType>;
  SourceLinkPayload?: SourceLinkPayloadResolvers<ContextType>;
  StageLoad?: StageLoadResolvers<ContextType>;
  Task?: TaskResolvers<ContextType>;
  TaskConnection?: TaskConnectionResolvers<ContextType>;
  TaskCounts?: TaskCountsResolvers<ContextType>;
  TaskPayload?: TaskPayloadResolvers<ContextType>;
  TextPart?: TextPartResolvers<ContextType>;
  TimeSpan?: TimeSpanResolvers<ContextType>;
  UUID?: GraphQLScalarType;
  User?: UserResolvers<ContextType>;
  UserError?: UserErrorResolvers<ContextType>;
  WorkingHours?: WorkingHoursResolvers<ContextType>;
  WorkingRule?: WorkingRuleResolvers<ContextType>;
  Workload?: WorkloadResolvers<ContextType>;
}>;

