import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { Reference, SharedJob, SharedApplication, AsyncJobRow, Payload, Context } from '../kit/index.ts';
import type { AiCapabilityRow, AiPromptVersionRow, AiQuotaRow } from './ai/capabilities/entities.ts';
import type { AiProviderRow } from './ai/providers/entities.ts';
import type { AiRunRow, AiRunReviewRow } from './ai/runs/entities.ts';
import type { AiRunContentRow } from './ai/runs/queries.ts';
import type { AiSuggestionRow } from './ai/suggestions/entities.ts';
import type { AssistantConversationRow, AssistantMessageRow } from './assistant/entities.ts';
import type { ScoringConfigRow, ScoringConfigVersionRow, ScoringActivationRow } from './configurations/entities.ts';
import type { ScoringDryRunRow, ScoringMoveRow } from './dry-runs/queries.ts';
import type { FairnessEvaluationRow } from './fairness/entities.ts';
import type { EarlierCandidatesRow } from './rematch/earlier-candidates.ts';
import type { TalentPoolRow, RematchRow, CandidateMatchRow } from './rematch/entities.ts';
import type { ReportScheduleRow, ReportRow, ReportRunResultRow, ReportRunRow } from './reports/entities.ts';
import type { ScoreRow, ScoreReviewRow } from './scores/entities.ts';
import type { VocabularySkillRow } from './vocabulary/revisions.ts';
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

export type AiAvailability =
  | 'AVAILABLE'
  | 'BUDGET_SPENT'
  | 'NO_MODEL'
  | 'PROVIDER_DOWN'
  | 'SWITCHED_OFF';

export type AiCapability = {
  availability: AiAvailability;
  description: Scalars['String']['output'];
  id: Scalars['ID']['output'];
  isEnabled: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  model?: Maybe<Scalars['String']['output']>;
  needsModel: Scalars['Boolean']['output'];
  promptVersion: AiPromptVersion;
  promptVersions: Array<AiPromptVersion>;
  provider?: Maybe<AiProvider>;
  version: Scalars['Int']['output'];
};

export type AiCapabilityPayload = {
  aiCapability?: Maybe<AiCapability>;
  userErrors: Array<UserError>;
};

export type AiCapabilityUpdateInput = {
  aiCapabilityId: Scalars['ID']['input'];
  expectedVersion: Scalars['Int']['input'];
  isEnabled?: InputMaybe<Scalars['Boolean']['input']>;
  model?: InputMaybe<AiModelChoiceInput>;
  promptVersionId?: InputMaybe<Scalars['ID']['input']>;
};

export type AiModel = {
  inputPriceUsd: Scalars['Float']['output'];
  name: Scalars['String']['output'];
  outputPriceUsd: Scalars['Float']['output'];
};

export type AiModelChoiceInput = {
  name: Scalars['String']['input'];
  providerId: Scalars['ID']['input'];
};

export type AiModelInput = {
  inputPriceUsd: Scalars['Float']['input'];
  name: Scalars['String']['input'];
  outputPriceUsd: Scalars['Float']['input'];
};

export type AiPromptVersion = {
  changeReason: Scalars['String']['output'];
  createdAt: Scalars['DateTime']['output'];
  createdBy?: Maybe<User>;
  id: Scalars['ID']['output'];
  text: Scalars['String']['output'];
  versionNo: Scalars['Int']['output'];
};

export type AiPromptVersionCreateInput = {
  aiCapabilityId: Scalars['ID']['input'];
  changeReason: Scalars['String']['input'];
  text: Scalars['String']['input'];
};

export type AiPromptVersionPayload = {
  aiPromptVersion?: Maybe<AiPromptVersion>;
  userErrors: Array<UserError>;
};

export type AiProvider = {
  baseUrl: Scalars['String']['output'];
  hasApiKey: Scalars['Boolean']['output'];
  id: Scalars['ID']['output'];
  kind: AiProviderKind;
  models: Array<AiModel>;
  name: Scalars['String']['output'];
  pausedUntil?: Maybe<Scalars['DateTime']['output']>;
  timeoutSeconds: Scalars['Int']['output'];
  version: Scalars['Int']['output'];
};

export type AiProviderCreateInput = {
  apiKey?: InputMaybe<Scalars['String']['input']>;
  baseUrl: Scalars['String']['input'];
  kind: AiProviderKind;
  models: Array<AiModelInput>;
  name: Scalars['String']['input'];
  timeoutSeconds?: Scalars['Int']['input'];
};

export type AiProviderDeleteInput = {
  aiProviderId: Scalars['ID']['input'];
};

export type AiProviderDeletePayload = {
  deletedId?: Maybe<Scalars['ID']['output']>;
  userErrors: Array<UserError>;
};

export type AiProviderKind =
  | 'ANTHROPIC'
  | 'OPENAI_COMPATIBLE';

export type AiProviderPayload = {
  aiProvider?: Maybe<AiProvider>;
  userErrors: Array<UserError>;
};

export type AiProviderTestInput = {
  aiProviderId: Scalars['ID']['input'];
  model?: InputMaybe<Scalars['String']['input']>;
};

export type AiProviderTestPayload = {
  aiProvider?: Maybe<AiProvider>;
  failure?: Maybe<Scalars['String']['output']>;
  userErrors: Array<UserError>;
};

export type AiProviderUpdateInput = {
  aiProviderId: Scalars['ID']['input'];
  apiKey?: InputMaybe<Scalars['String']['input']>;
  baseUrl: Scalars['String']['input'];
  expectedVersion: Scalars['Int']['input'];
  kind: AiProviderKind;
  models: Array<AiModelInput>;
  name: Scalars['String']['input'];
  timeoutSeconds: Scalars['Int']['input'];
};

export type AiQuota = {
  dailyRunsPerPerson: Scalars['Int']['output'];
  id: Scalars['ID']['output'];
  monthEndsAt: Scalars['DateTime']['output'];
  monthlyBudgetUsd: Scalars['Int']['output'];
  spentThisMonthUsd: Scalars['Float']['output'];
  version: Scalars['Int']['output'];
};

export type AiQuotaPayload = {
  aiQuota?: Maybe<AiQuota>;
  userErrors: Array<UserError>;
};

export type AiQuotaUpdateInput = {
  dailyRunsPerPerson: Scalars['Int']['input'];
  expectedVersion: Scalars['Int']['input'];
  monthlyBudgetUsd: Scalars['Int']['input'];
};

export type AiRun = {
  actor: User;
  capabilityKey: Scalars['String']['output'];
  capabilityLabel: Scalars['String']['output'];
  costUsd: Scalars['Float']['output'];
  createdAt: Scalars['DateTime']['output'];
  failure?: Maybe<Scalars['String']['output']>;
  failureCode?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  inputTokens: Scalars['Int']['output'];
  latencyMs?: Maybe<Scalars['Int']['output']>;
  model?: Maybe<Scalars['String']['output']>;
  modelVersion?: Maybe<Scalars['String']['output']>;
  outputTokens: Scalars['Int']['output'];
  payload?: Maybe<AiRunContent>;
  promptVersionNo?: Maybe<Scalars['Int']['output']>;
  providerName?: Maybe<Scalars['String']['output']>;
  requestId: Scalars['String']['output'];
  restrictedFields: Array<Scalars['String']['output']>;
  reviews: Array<AiRunReview>;
  status: AiRunStatus;
};

export type AiRunConnection = {
  nodes: Array<AiRun>;
  pageInfo: PageInfo;
};

export type AiRunContent = {
  application?: Maybe<Application>;
  input: Scalars['String']['output'];
  job?: Maybe<Job>;
  output: Scalars['String']['output'];
};

export type AiRunFilter = {
  actorId?: InputMaybe<Scalars['ID']['input']>;
  capabilityKey?: InputMaybe<Scalars['String']['input']>;
  status?: InputMaybe<AiRunStatus>;
};

export type AiRunReview = {
  createdAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  note?: Maybe<Scalars['String']['output']>;
  restrictedFields: Array<Scalars['String']['output']>;
  reviewer: User;
  verdict: AiVerdict;
};

export type AiRunReviewInput = {
  aiRunId: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  verdict: AiVerdict;
};

export type AiRunReviewPayload = {
  aiRun?: Maybe<AiRun>;
  userErrors: Array<UserError>;
};

export type AiRunStatus =
  | 'CANCELLED'
  | 'FAILED'
  | 'RUNNING'
  | 'SUCCEEDED';

export type AiSuggestion = {
  aiRunId: Scalars['ID']['output'];
  application?: Maybe<Application>;
  createdAt: Scalars['DateTime']['output'];
  decidedAt?: Maybe<Scalars['DateTime']['output']>;
  dismissalReason?: Maybe<Scalars['String']['output']>;
  failure?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  interviewId?: Maybe<Scalars['ID']['output']>;
  isWritten: Scalars['Boolean']['output'];
  job?: Maybe<Job>;
  kind: AiSuggestionKind;
  model?: Maybe<Scalars['String']['output']>;
  status: AiSuggestionStatus;
  text?: Maybe<Scalars['String']['output']>;
  title?: Maybe<Scalars['String']['output']>;
  viewerCanAccept: Scalars['Boolean']['output'];
  wasEdited: Scalars['Boolean']['output'];
};

export type AiSuggestionAcceptInput = {
  aiSuggestionId: Scalars['ID']['input'];
  text?: InputMaybe<Scalars['String']['input']>;
  title?: InputMaybe<Scalars['String']['input']>;
};

export type AiSuggestionConnection = {
  nodes: Array<AiSuggestion>;
  pageInfo: PageInfo;
};

export type AiSuggestionDismissInput = {
  aiSuggestionId: Scalars['ID']['input'];
  reason: Scalars['String']['input'];
};

export type AiSuggestionFilter = {
  kind?: InputMaybe<AiSuggestionKind>;
  status?: InputMaybe<Array<AiSuggestionStatus>>;
  subjectId?: InputMaybe<Scalars['ID']['input']>;
};

export type AiSuggestionKind =
  | 'CANDIDATE_SUMMARY'
  | 'INTERVIEW_QUESTIONS'
  | 'JOB_DESCRIPTION'
  | 'MESSAGE_DRAFT'
  | 'NEXT_STEP';

export type AiSuggestionPayload = {
  aiSuggestion?: Maybe<AiSuggestion>;
  userErrors: Array<UserError>;
};

export type AiSuggestionRequestInput = {
  instruction?: InputMaybe<Scalars['String']['input']>;
  kind: AiSuggestionKind;
  subjectId: Scalars['ID']['input'];
};

export type AiSuggestionStatus =
  | 'ACCEPTED'
  | 'DISMISSED'
  | 'DRAFTING'
  | 'FAILED'
  | 'PENDING';

export type AiVerdict =
  | 'CORRECT'
  | 'HARMFUL'
  | 'INCORRECT';

export type Application = {
  aiDraftKinds: Array<AiSuggestionKind>;
  currentScore?: Maybe<Score>;
  cvHeadings?: Maybe<Array<CvHeading>>;
  cvText?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  scoreStatus?: Maybe<ScoreStatus>;
  scores?: Maybe<Array<Score>>;
};


export type ApplicationCvHeadingsArgs = {
  scoreId?: InputMaybe<Scalars['ID']['input']>;
};


export type ApplicationCvTextArgs = {
  isBlind?: InputMaybe<Scalars['Boolean']['input']>;
  scoreId?: InputMaybe<Scalars['ID']['input']>;
};

export type ApplicationRescoreInput = {
  applicationId: Scalars['ID']['input'];
  force?: Scalars['Boolean']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};

export type AssistantCapabilities = {
  hasModel: Scalars['Boolean']['output'];
  isEnabled: Scalars['Boolean']['output'];
  limits: Array<Scalars['String']['output']>;
  tools: Array<AssistantTool>;
};

export type AssistantCitation = {
  entityId: Scalars['ID']['output'];
  entityType: Scalars['String']['output'];
  fieldPath?: Maybe<Scalars['String']['output']>;
  label: Scalars['String']['output'];
  path: Scalars['String']['output'];
};

export type AssistantConversation = {
  id: Scalars['ID']['output'];
  lastMessageAt: Scalars['DateTime']['output'];
  messages: Array<AssistantMessage>;
  title?: Maybe<Scalars['String']['output']>;
};

export type AssistantConversationConnection = {
  nodes: Array<AssistantConversation>;
  pageInfo: PageInfo;
};

export type AssistantConversationDeleteInput = {
  conversationId: Scalars['ID']['input'];
};

export type AssistantConversationDeletePayload = {
  userErrors: Array<UserError>;
};

export type AssistantConversationStartInput = {
  title?: InputMaybe<Scalars['String']['input']>;
};

export type AssistantConversationStartPayload = {
  conversation?: Maybe<AssistantConversation>;
  userErrors: Array<UserError>;
};

export type AssistantExample = {
  about?: Maybe<AssistantSubjectType>;
  question: Scalars['String']['output'];
};

export type AssistantMessage = {
  aiRunId?: Maybe<Scalars['ID']['output']>;
  choices: Array<Scalars['String']['output']>;
  citations: Array<AssistantCitation>;
  confidenceNote?: Maybe<Scalars['String']['output']>;
  content: Scalars['String']['output'];
  createdAt: Scalars['DateTime']['output'];
  feedbackNote?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  isDegraded: Scalars['Boolean']['output'];
  isFinished: Scalars['Boolean']['output'];
  isWithheld: Scalars['Boolean']['output'];
  latencyMs?: Maybe<Scalars['Int']['output']>;
  modelId?: Maybe<Scalars['String']['output']>;
  modelVersion?: Maybe<Scalars['String']['output']>;
  promptTemplateVersion?: Maybe<Scalars['String']['output']>;
  rating?: Maybe<AssistantRating>;
  refusalReason?: Maybe<AssistantRefusal>;
  role: AssistantRole;
  status: AssistantMessageStatus;
  suggestion?: Maybe<AiSuggestion>;
  tokenUsage?: Maybe<AssistantTokenUsage>;
  toolInvocations: Array<AssistantToolInvocation>;
};

export type AssistantMessageRateInput = {
  messageId: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  rating: AssistantRating;
};

export type AssistantMessageRatePayload = {
  message?: Maybe<AssistantMessage>;
  userErrors: Array<UserError>;
};

export type AssistantMessageSendInput = {
  allowTools?: Scalars['Boolean']['input'];
  content: Scalars['String']['input'];
  conversationId?: InputMaybe<Scalars['ID']['input']>;
  screenContext?: InputMaybe<AssistantScreenContextInput>;
  stream?: Scalars['Boolean']['input'];
};

export type AssistantMessageSendPayload = {
  answer?: Maybe<AssistantMessage>;
  conversation?: Maybe<AssistantConversation>;
  userErrors: Array<UserError>;
};

export type AssistantMessageStatus =
  | 'ANSWERING'
  | 'DONE'
  | 'FAILED';

export type AssistantRating =
  | 'DOWN'
  | 'UP';

export type AssistantRefusal =
  | 'AI_PROVIDER_UNAVAILABLE'
  | 'NEEDS_MODEL'
  | 'NOT_UNDERSTOOD'
  | 'NO_ACCESS'
  | 'READ_ONLY';

export type AssistantRole =
  | 'ASSISTANT'
  | 'USER';

export type AssistantScreenContextInput = {
  route?: InputMaybe<Scalars['String']['input']>;
  subjectId?: InputMaybe<Scalars['ID']['input']>;
  subjectType?: InputMaybe<AssistantSubjectType>;
};

export type AssistantSubjectType =
  | 'APPLICATION'
  | 'CANDIDATE'
  | 'JOB';

export type AssistantTokenUsage = {
  input: Scalars['Int']['output'];
  output: Scalars['Int']['output'];
};

export type AssistantTool = {
  description: Scalars['String']['output'];
  examples: Array<AssistantExample>;
  isAvailable: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  title: Scalars['String']['output'];
};

export type AssistantToolInvocation = {
  argsSummary: Scalars['String']['output'];
  resultCount?: Maybe<Scalars['Int']['output']>;
  title: Scalars['String']['output'];
  toolKey: Scalars['String']['output'];
};

export type AsyncJob = {
  id: Scalars['ID']['output'];
};

export type Candidate = {
  id: Scalars['ID']['output'];
};

export type CandidateMatch = {
  application?: Maybe<Application>;
  band: ScoreBand;
  candidate: Candidate;
  explanation?: Maybe<ScoreExplanation>;
  id: Scalars['ID']['output'];
  overall: Scalars['Float']['output'];
  restrictedFields: Array<Scalars['String']['output']>;
};

export type Capacity =
  | 'HIRING_MANAGER'
  | 'INTERVIEWER'
  | 'RECRUITER';

export type CounterfactualResult = {
  changedCount: Scalars['Int']['output'];
  comparisonCount: Scalars['Int']['output'];
  isPassed: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  largestChange: Scalars['Float']['output'];
  method: Scalars['String']['output'];
};

export type CvHeading = {
  end: Scalars['Int']['output'];
  start: Scalars['Int']['output'];
};

export type Department = {
  id: Scalars['ID']['output'];
};

export type EarlierCandidates = {
  isCutShort: Scalars['Boolean']['output'];
  matches: Array<CandidateMatch>;
};

export type FairnessEvaluation = {
  algorithmCodeVersion: Scalars['String']['output'];
  configVersion?: Maybe<ScoringConfigVersion>;
  createdAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  report: FairnessReport;
  requestedBy?: Maybe<User>;
  verdict: FairnessVerdict;
  vocabularyRevisionNo: Scalars['Int']['output'];
};

export type FairnessReport = {
  applicationCount: Scalars['Int']['output'];
  counterfactuals: Array<CounterfactualResult>;
  impacts: Array<ImpactResult>;
  labelledCount: Scalars['Int']['output'];
  referenceCvCount: Scalars['Int']['output'];
  rules: FairnessRules;
};

export type FairnessRules = {
  minimumGroupSize: Scalars['Int']['output'];
  minimumRatio: Scalars['Float']['output'];
  significance: Scalars['Float']['output'];
  tolerance: Scalars['Float']['output'];
};

export type FairnessVerdict =
  | 'FAILED'
  | 'PASSED';

export type Granularity =
  | 'DAY'
  | 'MONTH'
  | 'QUARTER'
  | 'WEEK';

export type ImpactFinding =
  | 'ADVERSE_IMPACT'
  | 'INCONCLUSIVE'
  | 'NO_ADVERSE_IMPACT';

export type ImpactGroup = {
  finding: ImpactFinding;
  name: Scalars['String']['output'];
  rate: Scalars['Float']['output'];
  ratio?: Maybe<Scalars['Float']['output']>;
  size: Scalars['Int']['output'];
};

export type ImpactMeasure =
  | 'ABOVE_MEDIAN'
  | 'GOOD_OR_STRONG_BAND';

export type ImpactResult = {
  attribute: Scalars['String']['output'];
  groups: Array<ImpactGroup>;
  measure: ImpactMeasure;
  omittedGroupCount: Scalars['Int']['output'];
};

export type Job = {
  aiDraftKinds: Array<AiSuggestionKind>;
  id: Scalars['ID']['output'];
  scoreDistribution?: Maybe<ScoreDistribution>;
  scoringAssignment?: Maybe<ScoringAssignment>;
};

export type JobAssignScoringInput = {
  jobId: Scalars['ID']['input'];
  scoringConfigVersionId: Scalars['ID']['input'];
};

export type JobAssignScoringPayload = {
  asyncJob?: Maybe<AsyncJob>;
  job?: Maybe<Job>;
  userErrors: Array<UserError>;
};

export type JobDraft = {
  requirements: Array<RequirementDraft>;
  title?: Maybe<Scalars['String']['output']>;
};

export type JobRescoreInput = {
  force?: Scalars['Boolean']['input'];
  jobId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};

export type Location = {
  id: Scalars['ID']['output'];
};

export type MeasureDescription = {
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  unit: MetricUnit;
};

export type MetricCatalogue = {
  freshness: MetricFreshness;
  metrics: Array<MetricDescription>;
  today: Scalars['LocalDate']['output'];
};

export type MetricDescription = {
  alwaysGroupedBy?: Maybe<MetricDimension>;
  definition: Scalars['String']['output'];
  dimensions: Array<MetricDimensionChoice>;
  filters: Array<Scalars['String']['output']>;
  isSnapshot: Scalars['Boolean']['output'];
  key: MetricKey;
  label: Scalars['String']['output'];
  measures: Array<MeasureDescription>;
};

export type MetricDimension =
  | 'AGE'
  | 'BUSINESS_UNIT'
  | 'CAPABILITY'
  | 'DEPARTMENT'
  | 'DURATION'
  | 'JOB'
  | 'LOCATION'
  | 'MODEL'
  | 'RECRUITER'
  | 'SCORE_BAND'
  | 'SOURCE';

export type MetricDimensionChoice = {
  dimension: MetricDimension;
  label: Scalars['String']['output'];
};

export type MetricFigure = {
  isSuppressed: Scalars['Boolean']['output'];
  n?: Maybe<Scalars['Int']['output']>;
  reason?: Maybe<MetricSuppressionReason>;
  value?: Maybe<Scalars['Float']['output']>;
};

export type MetricFilter = {
  businessUnitId?: InputMaybe<Scalars['ID']['input']>;
  configVersionId?: InputMaybe<Scalars['ID']['input']>;
  departmentId?: InputMaybe<Scalars['ID']['input']>;
  jobId?: InputMaybe<Scalars['ID']['input']>;
  locationId?: InputMaybe<Scalars['ID']['input']>;
  recruiterId?: InputMaybe<Scalars['ID']['input']>;
  sourceKey?: InputMaybe<Scalars['String']['input']>;
};

export type MetricFreshness = {
  asOf: Scalars['DateTime']['output'];
  isStale: Scalars['Boolean']['output'];
  refreshedAt: Scalars['DateTime']['output'];
  timeZone: Scalars['String']['output'];
};

export type MetricGroup = {
  dimension: MetricDimension;
  key?: Maybe<Scalars['String']['output']>;
  label: Scalars['String']['output'];
};

export type MetricKey =
  | 'AI_USAGE'
  | 'FUNNEL'
  | 'INTAKE_THROUGHPUT'
  | 'KPIS'
  | 'OFFER_OUTCOMES'
  | 'RECRUITER_PERFORMANCE'
  | 'REQUISITION_AGEING'
  | 'SCORE_DISTRIBUTION'
  | 'SOURCE_PERFORMANCE'
  | 'TIME_IN_STAGE'
  | 'TIME_TO_HIRE';

export type MetricMeasure = {
  currencyCode?: Maybe<Scalars['String']['output']>;
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  minimumGroupSize: Scalars['Int']['output'];
  series: Array<MetricSeries>;
  total: MetricFigure;
  unit: MetricUnit;
};

export type MetricMeta = {
  asOf: Scalars['DateTime']['output'];
  isStale: Scalars['Boolean']['output'];
  minimumGroupSize: Scalars['Int']['output'];
  readModel: Scalars['String']['output'];
  refreshedAt: Scalars['DateTime']['output'];
  scopeApplied: Scalars['String']['output'];
  suppressedGroups: Scalars['Int']['output'];
  timeZone: Scalars['String']['output'];
};

export type MetricPeriod = {
  from: Scalars['LocalDate']['output'];
  granularity: Granularity;
  to: Scalars['LocalDate']['output'];
};

export type MetricPoint = {
  bucket: Scalars['LocalDate']['output'];
  isSuppressed: Scalars['Boolean']['output'];
  n?: Maybe<Scalars['Int']['output']>;
  reason?: Maybe<MetricSuppressionReason>;
  value?: Maybe<Scalars['Float']['output']>;
};

export type MetricRange =
  | 'LAST_12_MONTHS'
  | 'LAST_30_DAYS'
  | 'LAST_90_DAYS'
  | 'PREVIOUS_MONTH'
  | 'PREVIOUS_QUARTER'
  | 'THIS_YEAR';

export type MetricResult = {
  definition: Scalars['String']['output'];
  groupBy: Array<MetricDimension>;
  key: MetricKey;
  label: Scalars['String']['output'];
  measures: Array<MetricMeasure>;
  meta: MetricMeta;
  period: MetricPeriod;
};

export type MetricSeries = {
  groups: Array<MetricGroup>;
  label: Scalars['String']['output'];
  points: Array<MetricPoint>;
  total: MetricFigure;
};

export type MetricSuppressionReason =
  | 'BELOW_MINIMUM_GROUP_SIZE';

export type MetricUnit =
  | 'COUNT'
  | 'DAYS'
  | 'HOURS'
  | 'MONEY'
  | 'SECONDS'
  | 'SHARE';

export type Money = {
  amount: Scalars['String']['output'];
  currencyCode: Scalars['String']['output'];
};

export type MoneyInput = {
  amount: Scalars['String']['input'];
  currencyCode: Scalars['String']['input'];
};

export type Mutation = {
  aiCapabilityUpdate: AiCapabilityPayload;
  aiPromptVersionCreate: AiPromptVersionPayload;
  aiProviderCreate: AiProviderPayload;
  aiProviderDelete: AiProviderDeletePayload;
  aiProviderTest: AiProviderTestPayload;
  aiProviderUpdate: AiProviderPayload;
  aiQuotaUpdate: AiQuotaPayload;
  aiRunReview: AiRunReviewPayload;
  aiSuggestionAccept: AiSuggestionPayload;
  aiSuggestionDismiss: AiSuggestionPayload;
  aiSuggestionRequest: AiSuggestionPayload;
  applicationRescore: RescorePayload;
  assistantConversationDelete: AssistantConversationDeletePayload;
  assistantConversationStart: AssistantConversationStartPayload;
  assistantMessageRate: AssistantMessageRatePayload;
  assistantMessageSend: AssistantMessageSendPayload;
  jobAssignScoring: JobAssignScoringPayload;
  jobRescore: RescorePayload;
  reportCreate: ReportCreatePayload;
  reportDelete: ReportDeletePayload;
  reportRun: ReportRunPayload;
  reportRunDownload: ReportRunDownloadPayload;
  reportSchedule: ReportSchedulePayload;
  reportUpdate: ReportUpdatePayload;
  scoreReview: ScoreReviewPayload;
  scoreVerify: ScoreVerifyPayload;
  scoringConfigCreate: ScoringConfigCreatePayload;
  scoringConfigVersionActivate: ScoringConfigVersionPayload;
  scoringConfigVersionCreate: ScoringConfigVersionPayload;
  scoringConfigVersionDryRun: ScoringConfigVersionDryRunPayload;
  scoringConfigVersionEvaluate: ScoringConfigVersionEvaluatePayload;
  talentPoolRematch: TalentPoolRematchPayload;
  vocabularySkillCreate: VocabularySkillPayload;
  vocabularySkillUpdate: VocabularySkillPayload;
};


export type MutationAiCapabilityUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AiCapabilityUpdateInput;
};


export type MutationAiPromptVersionCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AiPromptVersionCreateInput;
};


export type MutationAiProviderCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AiProviderCreateInput;
};


export type MutationAiProviderDeleteArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AiProviderDeleteInput;
};


export type MutationAiProviderTestArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AiProviderTestInput;
};


export type MutationAiProviderUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AiProviderUpdateInput;
};


export type MutationAiQuotaUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AiQuotaUpdateInput;
};


export type MutationAiRunReviewArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AiRunReviewInput;
};


export type MutationAiSuggestionAcceptArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AiSuggestionAcceptInput;
};


export type MutationAiSuggestionDismissArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AiSuggestionDismissInput;
};


export type MutationAiSuggestionRequestArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AiSuggestionRequestInput;
};


export type MutationApplicationRescoreArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ApplicationRescoreInput;
};


export type MutationAssistantConversationDeleteArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AssistantConversationDeleteInput;
};


export type MutationAssistantConversationStartArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AssistantConversationStartInput;
};


export type MutationAssistantMessageRateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AssistantMessageRateInput;
};


export type MutationAssistantMessageSendArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AssistantMessageSendInput;
};


export type MutationJobAssignScoringArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: JobAssignScoringInput;
};


export type MutationJobRescoreArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: JobRescoreInput;
};


export type MutationReportCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ReportCreateInput;
};


export type MutationReportDeleteArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ReportDeleteInput;
};


export type MutationReportRunArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ReportRunInput;
};


export type MutationReportRunDownloadArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ReportRunDownloadInput;
};


export type MutationReportScheduleArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ReportScheduleInput;
};


export type MutationReportUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ReportUpdateInput;
};


export type MutationScoreReviewArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ScoreReviewInput;
};


export type MutationScoreVerifyArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ScoreVerifyInput;
};


export type MutationScoringConfigCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ScoringConfigCreateInput;
};


export type MutationScoringConfigVersionActivateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ScoringConfigVersionActivateInput;
};


export type MutationScoringConfigVersionCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ScoringConfigVersionCreateInput;
};


export type MutationScoringConfigVersionDryRunArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ScoringConfigVersionDryRunInput;
};


export type MutationScoringConfigVersionEvaluateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ScoringConfigVersionEvaluateInput;
};


export type MutationTalentPoolRematchArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: TalentPoolRematchInput;
};


export type MutationVocabularySkillCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: VocabularySkillCreateInput;
};


export type MutationVocabularySkillUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: VocabularySkillUpdateInput;
};

export type PageInfo = {
  endCursor?: Maybe<Scalars['String']['output']>;
  hasNextPage: Scalars['Boolean']['output'];
};

export type Query = {
  aiCapabilities: Array<AiCapability>;
  aiProviders: Array<AiProvider>;
  aiQuota: AiQuota;
  aiRun?: Maybe<AiRun>;
  aiRuns: AiRunConnection;
  aiSuggestion?: Maybe<AiSuggestion>;
  aiSuggestions: AiSuggestionConnection;
  aiUsageMetric: MetricResult;
  assistantCapabilities: AssistantCapabilities;
  assistantConversation?: Maybe<AssistantConversation>;
  assistantConversations: AssistantConversationConnection;
  assistantMessage?: Maybe<AssistantMessage>;
  earlierCandidates?: Maybe<EarlierCandidates>;
  fairnessEvaluation?: Maybe<FairnessEvaluation>;
  jobDraft: JobDraft;
  metric: MetricResult;
  metricCatalogue: MetricCatalogue;
  rematch?: Maybe<Rematch>;
  report?: Maybe<Report>;
  reportRun?: Maybe<ReportRun>;
  reports: ReportConnection;
  score?: Maybe<Score>;
  scoringConfig?: Maybe<ScoringConfig>;
  scoringConfigVersion?: Maybe<ScoringConfigVersion>;
  scoringConfigs: ScoringConfigConnection;
  vocabularySkills: VocabularySkillConnection;
};


export type QueryAiRunArgs = {
  id: Scalars['ID']['input'];
};


export type QueryAiRunsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<AiRunFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryAiSuggestionArgs = {
  id: Scalars['ID']['input'];
};


export type QueryAiSuggestionsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<AiSuggestionFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryAiUsageMetricArgs = {
  from?: InputMaybe<Scalars['LocalDate']['input']>;
  granularity?: InputMaybe<Granularity>;
  groupBy?: InputMaybe<Array<MetricDimension>>;
  range?: InputMaybe<MetricRange>;
  to?: InputMaybe<Scalars['LocalDate']['input']>;
};


export type QueryAssistantConversationArgs = {
  id: Scalars['ID']['input'];
};


export type QueryAssistantConversationsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryAssistantMessageArgs = {
  id: Scalars['ID']['input'];
};


export type QueryEarlierCandidatesArgs = {
  jobId: Scalars['ID']['input'];
  limit?: Scalars['Int']['input'];
};


export type QueryFairnessEvaluationArgs = {
  id: Scalars['ID']['input'];
};


export type QueryJobDraftArgs = {
  description: Scalars['String']['input'];
};


export type QueryMetricArgs = {
  filter?: InputMaybe<MetricFilter>;
  from?: InputMaybe<Scalars['LocalDate']['input']>;
  granularity?: InputMaybe<Granularity>;
  groupBy?: InputMaybe<Array<MetricDimension>>;
  key: MetricKey;
  range?: InputMaybe<MetricRange>;
  to?: InputMaybe<Scalars['LocalDate']['input']>;
};


export type QueryRematchArgs = {
  id: Scalars['ID']['input'];
};


export type QueryReportArgs = {
  id: Scalars['ID']['input'];
};


export type QueryReportRunArgs = {
  id: Scalars['ID']['input'];
};


export type QueryReportsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryScoreArgs = {
  id: Scalars['ID']['input'];
};


export type QueryScoringConfigArgs = {
  id: Scalars['ID']['input'];
};


export type QueryScoringConfigVersionArgs = {
  id: Scalars['ID']['input'];
};


export type QueryScoringConfigsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryVocabularySkillsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  q?: InputMaybe<Scalars['String']['input']>;
};

export type ReferenceValue = {
  id: Scalars['ID']['output'];
  isActive: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  orderIndex: Scalars['Int']['output'];
};

export type Rematch = {
  configVersionId: Scalars['ID']['output'];
  createdAt: Scalars['DateTime']['output'];
  finishedAt?: Maybe<Scalars['DateTime']['output']>;
  id: Scalars['ID']['output'];
  isCutShort: Scalars['Boolean']['output'];
  job?: Maybe<Job>;
  jobVersionId: Scalars['ID']['output'];
  matches: Array<CandidateMatch>;
  requestedBy: User;
  talentPool: TalentPool;
};

export type Report = {
  chartType: ReportChartType;
  id: Scalars['ID']['output'];
  isShared: Scalars['Boolean']['output'];
  measureKey?: Maybe<Scalars['String']['output']>;
  metricLabel: Scalars['String']['output'];
  name: Scalars['String']['output'];
  nextDeliveryAt?: Maybe<Scalars['DateTime']['output']>;
  owner: User;
  question: ReportQuestion;
  runs: Array<ReportRun>;
  schedule?: Maybe<ReportSchedule>;
  updatedAt: Scalars['DateTime']['output'];
  version: Scalars['Int']['output'];
  viewerCanDelete: Scalars['Boolean']['output'];
  viewerCanEdit: Scalars['Boolean']['output'];
};

export type ReportCadence =
  | 'DAILY'
  | 'MONTHLY'
  | 'WEEKLY';

export type ReportChartType =
  | 'BAR'
  | 'LINE'
  | 'TABLE';

export type ReportConnection = {
  nodes: Array<Report>;
  pageInfo: PageInfo;
};

export type ReportCreateInput = {
  chartType?: InputMaybe<ReportChartType>;
  isShared?: InputMaybe<Scalars['Boolean']['input']>;
  measureKey?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
  question: ReportQuestionInput;
};

export type ReportCreatePayload = {
  report?: Maybe<Report>;
  userErrors: Array<UserError>;
};

export type ReportDeleteInput = {
  reportId: Scalars['ID']['input'];
};

export type ReportDeletePayload = {
  deletedId?: Maybe<Scalars['ID']['output']>;
  userErrors: Array<UserError>;
};

export type ReportFilter = {
  businessUnitId?: Maybe<Scalars['ID']['output']>;
  configVersionId?: Maybe<Scalars['ID']['output']>;
  departmentId?: Maybe<Scalars['ID']['output']>;
  jobId?: Maybe<Scalars['ID']['output']>;
  locationId?: Maybe<Scalars['ID']['output']>;
  recruiterId?: Maybe<Scalars['ID']['output']>;
  sourceKey?: Maybe<Scalars['String']['output']>;
};

export type ReportFormat =
  | 'CSV'
  | 'XLSX';

export type ReportQuestion = {
  filter?: Maybe<ReportFilter>;
  from?: Maybe<Scalars['LocalDate']['output']>;
  granularity?: Maybe<Granularity>;
  groupBy?: Maybe<Array<MetricDimension>>;
  key: MetricKey;
  range?: Maybe<MetricRange>;
  to?: Maybe<Scalars['LocalDate']['output']>;
};

export type ReportQuestionInput = {
  filter?: InputMaybe<MetricFilter>;
  from?: InputMaybe<Scalars['LocalDate']['input']>;
  granularity?: InputMaybe<Granularity>;
  groupBy?: InputMaybe<Array<MetricDimension>>;
  key: MetricKey;
  range?: InputMaybe<MetricRange>;
  to?: InputMaybe<Scalars['LocalDate']['input']>;
};

export type ReportRun = {
  asyncJob?: Maybe<AsyncJob>;
  createdAt: Scalars['DateTime']['output'];
  format: ReportFormat;
  id: Scalars['ID']['output'];
  isScheduled: Scalars['Boolean']['output'];
  report?: Maybe<Report>;
  result?: Maybe<ReportRunResult>;
};

export type ReportRunDownloadInput = {
  reportRunId: Scalars['ID']['input'];
};

export type ReportRunDownloadPayload = {
  url?: Maybe<Scalars['String']['output']>;
  userErrors: Array<UserError>;
};

export type ReportRunInput = {
  format?: InputMaybe<ReportFormat>;
  reportId: Scalars['ID']['input'];
};

export type ReportRunPayload = {
  asyncJob?: Maybe<AsyncJob>;
  reportRun?: Maybe<ReportRun>;
  userErrors: Array<UserError>;
};

export type ReportRunResult = {
  asOf: Scalars['DateTime']['output'];
  from: Scalars['LocalDate']['output'];
  rowCount: Scalars['Int']['output'];
  scopeApplied: Scalars['String']['output'];
  to: Scalars['LocalDate']['output'];
};

export type ReportSchedule = {
  cadence: ReportCadence;
  format: ReportFormat;
  recipients: Array<User>;
};

export type ReportScheduleInput = {
  cadence?: InputMaybe<ReportCadence>;
  expectedVersion: Scalars['Int']['input'];
  format?: InputMaybe<ReportFormat>;
  recipientIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  reportId: Scalars['ID']['input'];
};

export type ReportSchedulePayload = {
  report?: Maybe<Report>;
  userErrors: Array<UserError>;
};

export type ReportUpdateInput = {
  chartType?: InputMaybe<ReportChartType>;
  expectedVersion: Scalars['Int']['input'];
  isShared?: InputMaybe<Scalars['Boolean']['input']>;
  measureKey?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  question?: InputMaybe<ReportQuestionInput>;
  reportId: Scalars['ID']['input'];
};

export type ReportUpdatePayload = {
  report?: Maybe<Report>;
  userErrors: Array<UserError>;
};

export type RequirementDraft = {
  isMandatory: Scalars['Boolean']['output'];
  kind: RequirementKind;
  label: Scalars['String']['output'];
  operator: RequirementOperator;
  skillKey?: Maybe<Scalars['String']['output']>;
  thresholdValue?: Maybe<Scalars['Float']['output']>;
  unit?: Maybe<RequirementUnit>;
  weight: Scalars['Float']['output'];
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

export type RescorePayload = {
  asyncJob?: Maybe<AsyncJob>;
  skippedReason?: Maybe<Scalars['String']['output']>;
  userErrors: Array<UserError>;
};

export type ScopeType =
  | 'BUSINESS_UNIT'
  | 'DEPARTMENT'
  | 'GLOBAL'
  | 'JOB'
  | 'JOB_APPLICATION'
  | 'LOCATION'
  | 'TALENT_POOL';

export type Score = {
  aiModelId: Scalars['String']['output'];
  aiModelVersion: Scalars['String']['output'];
  algorithmCodeVersion: Scalars['String']['output'];
  application?: Maybe<Application>;
  band: ScoreBand;
  computedAt: Scalars['DateTime']['output'];
  documentId: Scalars['ID']['output'];
  explanation?: Maybe<ScoreExplanation>;
  id: Scalars['ID']['output'];
  inputFingerprint: Scalars['String']['output'];
  isCurrent: Scalars['Boolean']['output'];
  jobVersionId: Scalars['ID']['output'];
  jobVersionNo: Scalars['Int']['output'];
  overall: Scalars['Float']['output'];
  parseAttemptId: Scalars['ID']['output'];
  promptTemplateVersion: Scalars['String']['output'];
  receivedOn: Scalars['LocalDate']['output'];
  restrictedFields: Array<Scalars['String']['output']>;
  reviews: Array<ScoreReview>;
  scoringConfigName: Scalars['String']['output'];
  scoringConfigVersionId: Scalars['ID']['output'];
  scoringConfigVersionNo: Scalars['Int']['output'];
  supersededBy?: Maybe<Score>;
  viewerCan: Scalars['Boolean']['output'];
  vocabularyRevisionNo: Scalars['Int']['output'];
};


export type ScoreViewerCanArgs = {
  permission: Scalars['String']['input'];
};

export type ScoreBand =
  | 'GOOD'
  | 'PARTIAL'
  | 'STRONG'
  | 'WEAK';

export type ScoreBandCount = {
  band: ScoreBand;
  count: Scalars['Int']['output'];
};

export type ScoreBandThresholds = {
  good: Scalars['Float']['output'];
  partial: Scalars['Float']['output'];
  strong: Scalars['Float']['output'];
};

export type ScoreBandThresholdsInput = {
  good: Scalars['Float']['input'];
  partial: Scalars['Float']['input'];
  strong: Scalars['Float']['input'];
};

export type ScoreCaveat = {
  code: Scalars['String']['output'];
  message: Scalars['String']['output'];
};

export type ScoreCriterion = {
  contribution: Scalars['Float']['output'];
  evidence: Array<ScoreEvidence>;
  gatePassed?: Maybe<Scalars['Boolean']['output']>;
  isMandatoryGate: Scalars['Boolean']['output'];
  jobRequirementId?: Maybe<Scalars['ID']['output']>;
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  normalisedScore: Scalars['Float']['output'];
  rawValue: Scalars['Float']['output'];
  summary: Scalars['String']['output'];
  weightApplied: Scalars['Float']['output'];
};

export type ScoreDistribution = {
  bands: Array<ScoreBandCount>;
  deciles: Array<Scalars['Int']['output']>;
  median?: Maybe<Scalars['Float']['output']>;
  outdatedCount: Scalars['Int']['output'];
  unscoredCount: Scalars['Int']['output'];
};

export type ScoreEvidence = {
  end: Scalars['Int']['output'];
  page: Scalars['Int']['output'];
  start: Scalars['Int']['output'];
  text: Scalars['String']['output'];
};

export type ScoreExplanation = {
  caveats: Array<ScoreCaveat>;
  criteria: Array<ScoreCriterion>;
  matchedSkills: Array<Scalars['String']['output']>;
  missingSkills: Array<Scalars['String']['output']>;
  sumOfContributions: Scalars['Float']['output'];
};

export type ScoreReview = {
  id: Scalars['ID']['output'];
  note?: Maybe<Scalars['String']['output']>;
  outcome: ScoreReviewOutcome;
  reviewedAt: Scalars['DateTime']['output'];
  reviewedBy: User;
};

export type ScoreReviewInput = {
  note?: InputMaybe<Scalars['String']['input']>;
  outcome: ScoreReviewOutcome;
  scoreId: Scalars['ID']['input'];
};

export type ScoreReviewOutcome =
  | 'AGREE'
  | 'DISAGREE_TOO_HIGH'
  | 'DISAGREE_TOO_LOW'
  | 'INVALID_EVIDENCE';

export type ScoreReviewPayload = {
  score?: Maybe<Score>;
  userErrors: Array<UserError>;
};

export type ScoreStatus =
  | 'CURRENT'
  | 'DECLINED'
  | 'ENDED'
  | 'NO_CV'
  | 'OUTDATED'
  | 'PENDING';

export type ScoreVerifyInput = {
  scoreId: Scalars['ID']['input'];
};

export type ScoreVerifyPayload = {
  isReproduced?: Maybe<Scalars['Boolean']['output']>;
  score?: Maybe<Score>;
  userErrors: Array<UserError>;
};

export type ScoringActivation = {
  activatedBy?: Maybe<User>;
  createdAt: Scalars['DateTime']['output'];
  evaluation?: Maybe<FairnessEvaluation>;
  id: Scalars['ID']['output'];
};

export type ScoringAssignment = {
  configName: Scalars['String']['output'];
  configVersionId: Scalars['ID']['output'];
  isBound: Scalars['Boolean']['output'];
  since: Scalars['DateTime']['output'];
  versionNo: Scalars['Int']['output'];
};

export type ScoringConfig = {
  activeVersion?: Maybe<ScoringConfigVersion>;
  createdAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  isDefault: Scalars['Boolean']['output'];
  name: Scalars['String']['output'];
  versions: Array<ScoringConfigVersion>;
};

export type ScoringConfigConnection = {
  nodes: Array<ScoringConfig>;
  pageInfo: PageInfo;
};

export type ScoringConfigCreateInput = {
  name: Scalars['String']['input'];
};

export type ScoringConfigCreatePayload = {
  scoringConfig?: Maybe<ScoringConfig>;
  userErrors: Array<UserError>;
};

export type ScoringConfigVersion = {
  activationBlocker?: Maybe<Scalars['String']['output']>;
  activations: Array<ScoringActivation>;
  aggregationMethod: Scalars['String']['output'];
  algorithmCodeVersion: Scalars['String']['output'];
  algorithmKey: Scalars['String']['output'];
  bandThresholds: ScoreBandThresholds;
  changeReason: Scalars['String']['output'];
  config: ScoringConfig;
  createdAt: Scalars['DateTime']['output'];
  createdBy?: Maybe<User>;
  criteria: Array<ScoringCriterion>;
  dryRun?: Maybe<ScoringDryRun>;
  evaluations?: Maybe<Array<FairnessEvaluation>>;
  hyperparameters: ScoringHyperparameters;
  id: Scalars['ID']['output'];
  restrictedFields: Array<Scalars['String']['output']>;
  state: ScoringConfigVersionState;
  versionNo: Scalars['Int']['output'];
};

export type ScoringConfigVersionActivateInput = {
  scoringConfigVersionId: Scalars['ID']['input'];
};

export type ScoringConfigVersionCreateInput = {
  aggregationMethod?: Scalars['String']['input'];
  algorithmKey?: Scalars['String']['input'];
  bandThresholds: ScoreBandThresholdsInput;
  changeReason: Scalars['String']['input'];
  criteria: Array<ScoringCriterionInput>;
  hyperparameters: ScoringHyperparametersInput;
  scoringConfigId: Scalars['ID']['input'];
};

export type ScoringConfigVersionDryRunInput = {
  jobId?: InputMaybe<Scalars['ID']['input']>;
  scoringConfigVersionId: Scalars['ID']['input'];
};

export type ScoringConfigVersionDryRunPayload = {
  asyncJob?: Maybe<AsyncJob>;
  userErrors: Array<UserError>;
};

export type ScoringConfigVersionEvaluateInput = {
  groupLabels?: InputMaybe<Scalars['String']['input']>;
  scoringConfigVersionId: Scalars['ID']['input'];
};

export type ScoringConfigVersionEvaluatePayload = {
  asyncJob?: Maybe<AsyncJob>;
  userErrors: Array<UserError>;
};

export type ScoringConfigVersionPayload = {
  asyncJob?: Maybe<AsyncJob>;
  scoringConfigVersion?: Maybe<ScoringConfigVersion>;
  userErrors: Array<UserError>;
};

export type ScoringConfigVersionState =
  | 'ACTIVE'
  | 'DRAFT'
  | 'SUPERSEDED';

export type ScoringCriterion = {
  isMandatoryGate: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  scaleMax: Scalars['Float']['output'];
  scaleMin: Scalars['Float']['output'];
  transform: ScoringTransform;
  weight: Scalars['Float']['output'];
};

export type ScoringCriterionInput = {
  isMandatoryGate?: Scalars['Boolean']['input'];
  key: Scalars['String']['input'];
  scaleMax?: Scalars['Float']['input'];
  scaleMin?: Scalars['Float']['input'];
  transform?: ScoringTransform;
  weight: Scalars['Float']['input'];
};

export type ScoringDryRun = {
  createdAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  job?: Maybe<Job>;
  moves: Array<ScoringMove>;
  requestedBy?: Maybe<User>;
  summary: ScoringDryRunSummary;
};

export type ScoringDryRunSummary = {
  bandDownCount: Scalars['Int']['output'];
  bandUpCount: Scalars['Int']['output'];
  meanChange: Scalars['Float']['output'];
  rankChangeCount: Scalars['Int']['output'];
  sampleCount: Scalars['Int']['output'];
};

export type ScoringHyperparameters = {
  datedCredit: Scalars['Float']['output'];
  failedGateBand: ScoreBand;
  fullUseMonths: Scalars['Int']['output'];
  gatePassMark: Scalars['Float']['output'];
  listCredit: Scalars['Float']['output'];
  narrowerSkillCredit: Scalars['Float']['output'];
  proseCredit: Scalars['Float']['output'];
  relatedSkillCredit: Scalars['Float']['output'];
};

export type ScoringHyperparametersInput = {
  datedCredit: Scalars['Float']['input'];
  failedGateBand: ScoreBand;
  fullUseMonths: Scalars['Int']['input'];
  gatePassMark: Scalars['Float']['input'];
  listCredit: Scalars['Float']['input'];
  narrowerSkillCredit: Scalars['Float']['input'];
  proseCredit: Scalars['Float']['input'];
  relatedSkillCredit: Scalars['Float']['input'];
};

export type ScoringMove = {
  application?: Maybe<Application>;
  bandAfter: ScoreBand;
  bandBefore: ScoreBand;
  overallAfter: Scalars['Float']['output'];
  overallBefore: Scalars['Float']['output'];
  rankAfter: Scalars['Int']['output'];
  rankBefore: Scalars['Int']['output'];
};

export type ScoringTransform =
  | 'LINEAR'
  | 'SQUARE_ROOT';

export type Subscription = {
  aiSuggestionUpdated?: Maybe<AiSuggestion>;
  assistantMessageUpdated?: Maybe<AssistantMessage>;
};


export type SubscriptionAiSuggestionUpdatedArgs = {
  id: Scalars['ID']['input'];
};


export type SubscriptionAssistantMessageUpdatedArgs = {
  id: Scalars['ID']['input'];
};

export type TalentPool = {
  id: Scalars['ID']['output'];
  lastRematchAt?: Maybe<Scalars['DateTime']['output']>;
  rematches: Array<Rematch>;
};

export type TalentPoolRematchInput = {
  jobId: Scalars['ID']['input'];
  jobVersionId?: InputMaybe<Scalars['ID']['input']>;
  limit?: Scalars['Int']['input'];
  scoringConfigVersionId?: InputMaybe<Scalars['ID']['input']>;
  talentPoolId: Scalars['ID']['input'];
};

export type TalentPoolRematchPayload = {
  asyncJob?: Maybe<AsyncJob>;
  rematch?: Maybe<Rematch>;
  userErrors: Array<UserError>;
};

export type User = {
  id: Scalars['ID']['output'];
};

export type UserError = {
  code: Scalars['String']['output'];
  message: Scalars['String']['output'];
  path?: Maybe<Scalars['String']['output']>;
};

export type VocabularySkill = {
  aliases: Array<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  isActive: Scalars['Boolean']['output'];
  isEdited: Scalars['Boolean']['output'];
  label: Scalars['String']['output'];
  related: Array<VocabularySkill>;
  version: Scalars['Int']['output'];
};

export type VocabularySkillConnection = {
  nodes: Array<VocabularySkill>;
  pageInfo: PageInfo;
};

export type VocabularySkillCreateInput = {
  aliases: Array<Scalars['String']['input']>;
  label: Scalars['String']['input'];
  relatedIds: Array<Scalars['ID']['input']>;
};

export type VocabularySkillPayload = {
  skill?: Maybe<VocabularySkill>;
  userErrors: Array<UserError>;
};

export type VocabularySkillUpdateInput = {
  aliases: Array<Scalars['String']['input']>;
  expectedVersion: Scalars['Int']['input'];
  isActive: Scalars['Boolean']['input'];
  label: Scalars['String']['input'];
  relatedIds: Array<Scalars['ID']['input']>;
  skillId: Scalars['ID']['input'];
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
  AiAvailability: AiAvailability;
  AiCapability: ResolverTypeWrapper<AiCapabilityRow>;
  AiCapabilityPayload: ResolverTypeWrapper<Payload>;
  AiCapabilityUpdateInput: AiCapabilityUpdateInput;
  AiModel: ResolverTypeWrapper<AiModel>;
  AiModelChoiceInput: AiModelChoiceInput;
  AiModelInput: AiModelInput;
  AiPromptVersion: ResolverTypeWrapper<AiPromptVersionRow>;
  AiPromptVersionCreateInput: AiPromptVersionCreateInput;
  AiPromptVersionPayload: ResolverTypeWrapper<Payload>;
  AiProvider: ResolverTypeWrapper<AiProviderRow>;
  AiProviderCreateInput: AiProviderCreateInput;
  AiProviderDeleteInput: AiProviderDeleteInput;
  AiProviderDeletePayload: ResolverTypeWrapper<Payload>;
  AiProviderKind: AiProviderKind;
  AiProviderPayload: ResolverTypeWrapper<Payload>;
  AiProviderTestInput: AiProviderTestInput;
  AiProviderTestPayload: ResolverTypeWrapper<Payload>;
  AiProviderUpdateInput: AiProviderUpdateInput;
  AiQuota: ResolverTypeWrapper<AiQuotaRow>;
  AiQuotaPayload: ResolverTypeWrapper<Payload>;
  AiQuotaUpdateInput: AiQuotaUpdateInput;
  AiRun: ResolverTypeWrapper<AiRunRow>;
  AiRunConnection: ResolverTypeWrapper<Omit<AiRunConnection, 'nodes'> & { nodes: Array<ResolversTypes['AiRun']> }>;
  AiRunContent: ResolverTypeWrapper<AiRunContentRow>;
  AiRunFilter: AiRunFilter;
  AiRunReview: ResolverTypeWrapper<AiRunReviewRow>;
  AiRunReviewInput: AiRunReviewInput;
  AiRunReviewPayload: ResolverTypeWrapper<Payload>;
  AiRunStatus: AiRunStatus;
  AiSuggestion: ResolverTypeWrapper<AiSuggestionRow>;
  AiSuggestionAcceptInput: AiSuggestionAcceptInput;
  AiSuggestionConnection: ResolverTypeWrapper<Omit<AiSuggestionConnection, 'nodes'> & { nodes: Array<ResolversTypes['AiSuggestion']> }>;
  AiSuggestionDismissInput: AiSuggestionDismissInput;
  AiSuggestionFilter: AiSuggestionFilter;
  AiSuggestionKind: AiSuggestionKind;
  AiSuggestionPayload: ResolverTypeWrapper<Payload>;
  AiSuggestionRequestInput: AiSuggestionRequestInput;
  AiSuggestionStatus: AiSuggestionStatus;
  AiVerdict: AiVerdict;
  Application: ResolverTypeWrapper<SharedApplication>;
  ApplicationRescoreInput: ApplicationRescoreInput;
  AssistantCapabilities: ResolverTypeWrapper<AssistantCapabilities>;
  AssistantCitation: ResolverTypeWrapper<AssistantCitation>;
  AssistantConversation: ResolverTypeWrapper<AssistantConversationRow>;
  AssistantConversationConnection: ResolverTypeWrapper<Omit<AssistantConversationConnection, 'nodes'> & { nodes: Array<ResolversTypes['AssistantConversation']> }>;
  AssistantConversationDeleteInput: AssistantConversationDeleteInput;
  AssistantConversationDeletePayload: ResolverTypeWrapper<Payload>;
  AssistantConversationStartInput: AssistantConversationStartInput;
  AssistantConversationStartPayload: ResolverTypeWrapper<Payload>;
  AssistantExample: ResolverTypeWrapper<AssistantExample>;
  AssistantMessage: ResolverTypeWrapper<AssistantMessageRow>;
  AssistantMessageRateInput: AssistantMessageRateInput;
  AssistantMessageRatePayload: ResolverTypeWrapper<Payload>;
  AssistantMessageSendInput: AssistantMessageSendInput;
  AssistantMessageSendPayload: ResolverTypeWrapper<Payload>;
  AssistantMessageStatus: AssistantMessageStatus;
  AssistantRating: AssistantRating;
  AssistantRefusal: AssistantRefusal;
  AssistantRole: AssistantRole;
  AssistantScreenContextInput: AssistantScreenContextInput;
  AssistantSubjectType: AssistantSubjectType;
  AssistantTokenUsage: ResolverTypeWrapper<AssistantTokenUsage>;
  AssistantTool: ResolverTypeWrapper<AssistantTool>;
  AssistantToolInvocation: ResolverTypeWrapper<AssistantToolInvocation>;
  AsyncJob: ResolverTypeWrapper<AsyncJobRow>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
  Candidate: ResolverTypeWrapper<Reference>;
  CandidateMatch: ResolverTypeWrapper<CandidateMatchRow>;
  Capacity: Capacity;
  CounterfactualResult: ResolverTypeWrapper<CounterfactualResult>;
  CvHeading: ResolverTypeWrapper<CvHeading>;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  Department: ResolverTypeWrapper<Reference>;
  EarlierCandidates: ResolverTypeWrapper<EarlierCandidatesRow>;
  FairnessEvaluation: ResolverTypeWrapper<FairnessEvaluationRow>;
  FairnessReport: ResolverTypeWrapper<FairnessReport>;
  FairnessRules: ResolverTypeWrapper<FairnessRules>;
  FairnessVerdict: FairnessVerdict;
  Float: ResolverTypeWrapper<Scalars['Float']['output']>;
  Granularity: Granularity;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  ImpactFinding: ImpactFinding;
  ImpactGroup: ResolverTypeWrapper<ImpactGroup>;
  ImpactMeasure: ImpactMeasure;
  ImpactResult: ResolverTypeWrapper<ImpactResult>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  Job: ResolverTypeWrapper<SharedJob>;
  JobAssignScoringInput: JobAssignScoringInput;
  JobAssignScoringPayload: ResolverTypeWrapper<Payload>;
  JobDraft: ResolverTypeWrapper<JobDraft>;
  JobRescoreInput: JobRescoreInput;
  LocalDate: ResolverTypeWrapper<Scalars['LocalDate']['output']>;
  Location: ResolverTypeWrapper<Reference>;
  MeasureDescription: ResolverTypeWrapper<MeasureDescription>;
  MetricCatalogue: ResolverTypeWrapper<MetricCatalogue>;
  MetricDescription: ResolverTypeWrapper<MetricDescription>;
  MetricDimension: MetricDimension;
  MetricDimensionChoice: ResolverTypeWrapper<MetricDimensionChoice>;
  MetricFigure: ResolverTypeWrapper<MetricFigure>;
  MetricFilter: MetricFilter;
  MetricFreshness: ResolverTypeWrapper<MetricFreshness>;
  MetricGroup: ResolverTypeWrapper<MetricGroup>;
  MetricKey: MetricKey;
  MetricMeasure: ResolverTypeWrapper<MetricMeasure>;
  MetricMeta: ResolverTypeWrapper<MetricMeta>;
  MetricPeriod: ResolverTypeWrapper<MetricPeriod>;
  MetricPoint: ResolverTypeWrapper<MetricPoint>;
  MetricRange: MetricRange;
  MetricResult: ResolverTypeWrapper<MetricResult>;
  MetricSeries: ResolverTypeWrapper<MetricSeries>;
  MetricSuppressionReason: MetricSuppressionReason;
  MetricUnit: MetricUnit;
  Money: ResolverTypeWrapper<Money>;
  MoneyInput: MoneyInput;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  ReferenceValue: ResolverTypeWrapper<ReferenceValue>;
  Rematch: ResolverTypeWrapper<RematchRow>;
  Report: ResolverTypeWrapper<ReportRow>;
  ReportCadence: ReportCadence;
  ReportChartType: ReportChartType;
  ReportConnection: ResolverTypeWrapper<Omit<ReportConnection, 'nodes'> & { nodes: Array<ResolversTypes['Report']> }>;
  ReportCreateInput: ReportCreateInput;
  ReportCreatePayload: ResolverTypeWrapper<Payload>;
  ReportDeleteInput: ReportDeleteInput;
  ReportDeletePayload: ResolverTypeWrapper<Payload>;
  ReportFilter: ResolverTypeWrapper<ReportFilter>;
  ReportFormat: ReportFormat;
  ReportQuestion: ResolverTypeWrapper<ReportQuestion>;
  ReportQuestionInput: ReportQuestionInput;
  ReportRun: ResolverTypeWrapper<ReportRunRow>;
  ReportRunDownloadInput: ReportRunDownloadInput;
  ReportRunDownloadPayload: ResolverTypeWrapper<Payload>;
  ReportRunInput: ReportRunInput;
  ReportRunPayload: ResolverTypeWrapper<Payload>;
  ReportRunResult: ResolverTypeWrapper<ReportRunResultRow>;
  ReportSchedule: ResolverTypeWrapper<ReportScheduleRow>;
  ReportScheduleInput: ReportScheduleInput;
  ReportSchedulePayload: ResolverTypeWrapper<Payload>;
  ReportUpdateInput: ReportUpdateInput;
  ReportUpdatePayload: ResolverTypeWrapper<Payload>;
  RequirementDraft: ResolverTypeWrapper<RequirementDraft>;
  RequirementKind: RequirementKind;
  RequirementOperator: RequirementOperator;
  RequirementUnit: RequirementUnit;
  RescorePayload: ResolverTypeWrapper<Payload>;
  ScopeType: ScopeType;
  Score: ResolverTypeWrapper<ScoreRow>;
  ScoreBand: ScoreBand;
  ScoreBandCount: ResolverTypeWrapper<ScoreBandCount>;
  ScoreBandThresholds: ResolverTypeWrapper<ScoreBandThresholds>;
  ScoreBandThresholdsInput: ScoreBandThresholdsInput;
  ScoreCaveat: ResolverTypeWrapper<ScoreCaveat>;
  ScoreCriterion: ResolverTypeWrapper<ScoreCriterion>;
  ScoreDistribution: ResolverTypeWrapper<ScoreDistribution>;
  ScoreEvidence: ResolverTypeWrapper<ScoreEvidence>;
  ScoreExplanation: ResolverTypeWrapper<ScoreExplanation>;
  ScoreReview: ResolverTypeWrapper<ScoreReviewRow>;
  ScoreReviewInput: ScoreReviewInput;
  ScoreReviewOutcome: ScoreReviewOutcome;
  ScoreReviewPayload: ResolverTypeWrapper<Payload>;
  ScoreStatus: ScoreStatus;
  ScoreVerifyInput: ScoreVerifyInput;
  ScoreVerifyPayload: ResolverTypeWrapper<Payload>;
  ScoringActivation: ResolverTypeWrapper<ScoringActivationRow>;
  ScoringAssignment: ResolverTypeWrapper<ScoringAssignment>;
  ScoringConfig: ResolverTypeWrapper<ScoringConfigRow>;
  ScoringConfigConnection: ResolverTypeWrapper<Omit<ScoringConfigConnection, 'nodes'> & { nodes: Array<ResolversTypes['ScoringConfig']> }>;
  ScoringConfigCreateInput: ScoringConfigCreateInput;
  ScoringConfigCreatePayload: ResolverTypeWrapper<Payload>;
  ScoringConfigVersion: ResolverTypeWrapper<ScoringConfigVersionRow>;
  ScoringConfigVersionActivateInput: ScoringConfigVersionActivateInput;
  ScoringConfigVersionCreateInput: ScoringConfigVersionCreateInput;
  ScoringConfigVersionDryRunInput: ScoringConfigVersionDryRunInput;
  ScoringConfigVersionDryRunPayload: ResolverTypeWrapper<Payload>;
  ScoringConfigVersionEvaluateInput: ScoringConfigVersionEvaluateInput;
  ScoringConfigVersionEvaluatePayload: ResolverTypeWrapper<Payload>;
  ScoringConfigVersionPayload: ResolverTypeWrapper<Payload>;
  ScoringConfigVersionState: ScoringConfigVersionState;
  ScoringCriterion: ResolverTypeWrapper<ScoringCriterion>;
  ScoringCriterionInput: ScoringCriterionInput;
  ScoringDryRun: ResolverTypeWrapper<ScoringDryRunRow>;
  ScoringDryRunSummary: ResolverTypeWrapper<ScoringDryRunSummary>;
  ScoringHyperparameters: ResolverTypeWrapper<ScoringHyperparameters>;
  ScoringHyperparametersInput: ScoringHyperparametersInput;
  ScoringMove: ResolverTypeWrapper<ScoringMoveRow>;
  ScoringTransform: ScoringTransform;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  Subscription: ResolverTypeWrapper<Record<PropertyKey, never>>;
  TalentPool: ResolverTypeWrapper<TalentPoolRow>;
  TalentPoolRematchInput: TalentPoolRematchInput;
  TalentPoolRematchPayload: ResolverTypeWrapper<Payload>;
  UUID: ResolverTypeWrapper<Scalars['UUID']['output']>;
  User: ResolverTypeWrapper<Reference>;
  UserError: ResolverTypeWrapper<UserError>;
  VocabularySkill: ResolverTypeWrapper<VocabularySkillRow>;
  VocabularySkillConnection: ResolverTypeWrapper<Omit<VocabularySkillConnection, 'nodes'> & { nodes: Array<ResolversTypes['VocabularySkill']> }>;
  VocabularySkillCreateInput: VocabularySkillCreateInput;
  VocabularySkillPayload: ResolverTypeWrapper<Payload>;
  VocabularySkillUpdateInput: VocabularySkillUpdateInput;
}>;

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = ResolversObject<{
  AiCapability: AiCapabilityRow;
  AiCapabilityPayload: Payload;
  AiCapabilityUpdateInput: AiCapabilityUpdateInput;
  AiModel: AiModel;
  AiModelChoiceInput: AiModelChoiceInput;
  AiModelInput: AiModelInput;
  AiPromptVersion: AiPromptVersionRow;
  AiPromptVersionCreateInput: AiPromptVersionCreateInput;
  AiPromptVersionPayload: Payload;
  AiProvider: AiProviderRow;
  AiProviderCreateInput: AiProviderCreateInput;
  AiProviderDeleteInput: AiProviderDeleteInput;
  AiProviderDeletePayload: Payload;
  AiProviderPayload: Payload;
  AiProviderTestInput: AiProviderTestInput;
  AiProviderTestPayload: Payload;
  AiProviderUpdateInput: AiProviderUpdateInput;
  AiQuota: AiQuotaRow;
  AiQuotaPayload: Payload;
  AiQuotaUpdateInput: AiQuotaUpdateInput;
  AiRun: AiRunRow;
  AiRunConnection: Omit<AiRunConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['AiRun']> };
  AiRunContent: AiRunContentRow;
  AiRunFilter: AiRunFilter;
  AiRunReview: AiRunReviewRow;
  AiRunReviewInput: AiRunReviewInput;
  AiRunReviewPayload: Payload;
  AiSuggestion: AiSuggestionRow;
  AiSuggestionAcceptInput: AiSuggestionAcceptInput;
  AiSuggestionConnection: Omit<AiSuggestionConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['AiSuggestion']> };
  AiSuggestionDismissInput: AiSuggestionDismissInput;
  AiSuggestionFilter: AiSuggestionFilter;
  AiSuggestionPayload: Payload;
  AiSuggestionRequestInput: AiSuggestionRequestInput;
  Application: SharedApplication;
  ApplicationRescoreInput: ApplicationRescoreInput;
  AssistantCapabilities: AssistantCapabilities;
  AssistantCitation: AssistantCitation;
  AssistantConversation: AssistantConversationRow;
  AssistantConversationConnection: Omit<AssistantConversationConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['AssistantConversation']> };
  AssistantConversationDeleteInput: AssistantConversationDeleteInput;
  AssistantConversationDeletePayload: Payload;
  AssistantConversationStartInput: AssistantConversationStartInput;
  AssistantConversationStartPayload: Payload;
  AssistantExample: AssistantExample;
  AssistantMessage: AssistantMessageRow;
  AssistantMessageRateInput: AssistantMessageRateInput;
  AssistantMessageRatePayload: Payload;
  AssistantMessageSendInput: AssistantMessageSendInput;
  AssistantMessageSendPayload: Payload;
  AssistantScreenContextInput: AssistantScreenContextInput;
  AssistantTokenUsage: AssistantTokenUsage;
  AssistantTool: AssistantTool;
  AssistantToolInvocation: AssistantToolInvocation;
  AsyncJob: AsyncJobRow;
  Boolean: Scalars['Boolean']['output'];
  Candidate: Reference;
  CandidateMatch: CandidateMatchRow;
  CounterfactualResult: CounterfactualResult;
  CvHeading: CvHeading;
  DateTime: Scalars['DateTime']['output'];
  Department: Reference;
  EarlierCandidates: EarlierCandidatesRow;
  FairnessEvaluation: FairnessEvaluationRow;
  FairnessReport: FairnessReport;
  FairnessRules: FairnessRules;
  Float: Scalars['Float']['output'];
  ID: Scalars['ID']['output'];
  ImpactGroup: ImpactGroup;
  ImpactResult: ImpactResult;
  Int: Scalars['Int']['output'];
  Job: SharedJob;
  JobAssignScoringInput: JobAssignScoringInput;
  JobAssignScoringPayload: Payload;
  JobDraft: JobDraft;
  JobRescoreInput: JobRescoreInput;
  LocalDate: Scalars['LocalDate']['output'];
  Location: Reference;
  MeasureDescription: MeasureDescription;
  MetricCatalogue: MetricCatalogue;
  MetricDescription: MetricDescription;
  MetricDimensionChoice: MetricDimensionChoice;
  MetricFigure: MetricFigure;
  MetricFilter: MetricFilter;
  MetricFreshness: MetricFreshness;
  MetricGroup: MetricGroup;
  MetricMeasure: MetricMeasure;
  MetricMeta: MetricMeta;
  MetricPeriod: MetricPeriod;
  MetricPoint: MetricPoint;
  MetricResult: MetricResult;
  MetricSeries: MetricSeries;
  Money: Money;
  MoneyInput: MoneyInput;
  Mutation: Record<PropertyKey, never>;
  PageInfo: PageInfo;
  Query: Record<PropertyKey, never>;
  ReferenceValue: ReferenceValue;
  Rematch: RematchRow;
  Report: ReportRow;
  ReportConnection: Omit<ReportConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Report']> };
  ReportCreateInput: ReportCreateInput;
  ReportCreatePayload: Payload;
  ReportDeleteInput: ReportDeleteInput;
  ReportDeletePayload: Payload;
  ReportFilter: ReportFilter;
  ReportQuestion: ReportQuestion;
  ReportQuestionInput: ReportQuestionInput;
  ReportRun: ReportRunRow;
  ReportRunDownloadInput: ReportRunDownloadInput;
  ReportRunDownloadPayload: Payload;
  ReportRunInput: ReportRunInput;
  ReportRunPayload: Payload;
  ReportRunResult: ReportRunResultRow;
  ReportSchedule: ReportScheduleRow;
  ReportScheduleInput: ReportScheduleInput;
  ReportSchedulePayload: Payload;
  ReportUpdateInput: ReportUpdateInput;
  ReportUpdatePayload: Payload;
  RequirementDraft: RequirementDraft;
  RescorePayload: Payload;
  Score: ScoreRow;
  ScoreBandCount: ScoreBandCount;
  ScoreBandThresholds: ScoreBandThresholds;
  ScoreBandThresholdsInput: ScoreBandThresholdsInput;
  ScoreCaveat: ScoreCaveat;
  ScoreCriterion: ScoreCriterion;
  ScoreDistribution: ScoreDistribution;
  ScoreEvidence: ScoreEvidence;
  ScoreExplanation: ScoreExplanation;
  ScoreReview: ScoreReviewRow;
  ScoreReviewInput: ScoreReviewInput;
  ScoreReviewPayload: Payload;
  ScoreVerifyInput: ScoreVerifyInput;
  ScoreVerifyPayload: Payload;
  ScoringActivation: ScoringActivationRow;
  ScoringAssignment: ScoringAssignment;
  ScoringConfig: ScoringConfigRow;
  ScoringConfigConnection: Omit<ScoringConfigConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['ScoringConfig']> };
  ScoringConfigCreateInput: ScoringConfigCreateInput;
  ScoringConfigCreatePayload: Payload;
  ScoringConfigVersion: ScoringConfigVersionRow;
  ScoringConfigVersionActivateInput: ScoringConfigVersionActivateInput;
  ScoringConfigVersionCreateInput: ScoringConfigVersionCreateInput;
  ScoringConfigVersionDryRunInput: ScoringConfigVersionDryRunInput;
  ScoringConfigVersionDryRunPayload: Payload;
  ScoringConfigVersionEvaluateInput: ScoringConfigVersionEvaluateInput;
  ScoringConfigVersionEvaluatePayload: Payload;
  ScoringConfigVersionPayload: Payload;
  ScoringCriterion: ScoringCriterion;
  ScoringCriterionInput: ScoringCriterionInput;
  ScoringDryRun: ScoringDryRunRow;
  ScoringDryRunSummary: ScoringDryRunSummary;
  ScoringHyperparameters: ScoringHyperparameters;
  ScoringHyperparametersInput: ScoringHyperparametersInput;
  ScoringMove: ScoringMoveRow;
  String: Scalars['String']['output'];
  Subscription: Record<PropertyKey, never>;
  TalentPool: TalentPoolRow;
  TalentPoolRematchInput: TalentPoolRematchInput;
  TalentPoolRematchPayload: Payload;
  UUID: Scalars['UUID']['output'];
  User: Reference;
  UserError: UserError;
  VocabularySkill: VocabularySkillRow;
  VocabularySkillConnection: Omit<VocabularySkillConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['VocabularySkill']> };
  VocabularySkillCreateInput: VocabularySkillCreateInput;
  VocabularySkillPayload: Payload;
  VocabularySkillUpdateInput: VocabularySkillUpdateInput;
}>;

export type AiCapabilityResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AiCapability'] = ResolversParentTypes['AiCapability']> = ResolversObject<{
  availability?: Resolver<ResolversTypes['AiAvailability'], ParentType, ContextType>;
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isEnabled?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  model?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  needsModel?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  promptVersion?: Resolver<ResolversTypes['AiPromptVersion'], ParentType, ContextType>;
  promptVersions?: Resolver<Array<ResolversTypes['AiPromptVersion']>, ParentType, ContextType>;
  provider?: Resolver<Maybe<ResolversTypes['AiProvider']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type AiCapabilityPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AiCapabilityPayload'] = ResolversParentTypes['AiCapabilityPayload']> = ResolversObject<{
  aiCapability?: Resolver<Maybe<ResolversTypes['AiCapability']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AiModelResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AiModel'] = ResolversParentTypes['AiModel']> = ResolversObject<{
  inputPriceUsd?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  outputPriceUsd?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
}>;

export type AiPromptVersionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AiPromptVersion'] = ResolversParentTypes['AiPromptVersion']> = ResolversObject<{
  changeReason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  versionNo?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type AiPromptVersionPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AiPromptVersionPayload'] = ResolversParentTypes['AiPromptVersionPayload']> = ResolversObject<{
  aiPromptVersion?: Resolver<Maybe<ResolversTypes['AiPromptVersion']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AiProviderResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AiProvider'] = ResolversParentTypes['AiProvider']> = ResolversObject<{
  baseUrl?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  hasApiKey?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['AiProviderKind'], ParentType, ContextType>;
  models?: Resolver<Array<ResolversTypes['AiModel']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pausedUntil?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  timeoutSeconds?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type AiProviderDeletePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AiProviderDeletePayload'] = ResolversParentTypes['AiProviderDeletePayload']> = ResolversObject<{
  deletedId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AiProviderPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AiProviderPayload'] = ResolversParentTypes['AiProviderPayload']> = ResolversObject<{
  aiProvider?: Resolver<Maybe<ResolversTypes['AiProvider']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AiProviderTestPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AiProviderTestPayload'] = ResolversParentTypes['AiProviderTestPayload']> = ResolversObject<{
  aiProvider?: Resolver<Maybe<ResolversTypes['AiProvider']>, ParentType, ContextType>;
  failure?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AiQuotaResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AiQuota'] = ResolversParentTypes['AiQuota']> = ResolversObject<{
  dailyRunsPerPerson?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  monthEndsAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  monthlyBudgetUsd?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  spentThisMonthUsd?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type AiQuotaPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AiQuotaPayload'] = ResolversParentTypes['AiQuotaPayload']> = ResolversObject<{
  aiQuota?: Resolver<Maybe<ResolversTypes['AiQuota']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AiRunResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AiRun'] = ResolversParentTypes['AiRun']> = ResolversObject<{
  actor?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  capabilityKey?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  capabilityLabel?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  costUsd?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  failure?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  failureCode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  inputTokens?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  latencyMs?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  model?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  modelVersion?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  outputTokens?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  payload?: Resolver<Maybe<ResolversTypes['AiRunContent']>, ParentType, ContextType>;
  promptVersionNo?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  providerName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  requestId?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  reviews?: Resolver<Array<ResolversTypes['AiRunReview']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['AiRunStatus'], ParentType, ContextType>;
}>;

export type AiRunConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AiRunConnection'] = ResolversParentTypes['AiRunConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['AiRun']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type AiRunContentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AiRunContent'] = ResolversParentTypes['AiRunContent']> = ResolversObject<{
  application?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  input?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  output?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type AiRunReviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AiRunReview'] = ResolversParentTypes['AiRunReview']> = ResolversObject<{
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  reviewer?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  verdict?: Resolver<ResolversTypes['AiVerdict'], ParentType, ContextType>;
}>;

export type AiRunReviewPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AiRunReviewPayload'] = ResolversParentTypes['AiRunReviewPayload']> = ResolversObject<{
  aiRun?: Resolver<Maybe<ResolversTypes['AiRun']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AiSuggestionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AiSuggestion'] = ResolversParentTypes['AiSuggestion']> = ResolversObject<{
  aiRunId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  application?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  decidedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  dismissalReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  failure?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  interviewId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  isWritten?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['AiSuggestionKind'], ParentType, ContextType>;
  model?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['AiSuggestionStatus'], ParentType, ContextType>;
  text?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  title?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  viewerCanAccept?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  wasEdited?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
}>;

export type AiSuggestionConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AiSuggestionConnection'] = ResolversParentTypes['AiSuggestionConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['AiSuggestion']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type AiSuggestionPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AiSuggestionPayload'] = ResolversParentTypes['AiSuggestionPayload']> = ResolversObject<{
  aiSuggestion?: Resolver<Maybe<ResolversTypes['AiSuggestion']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ApplicationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Application'] = ResolversParentTypes['Application']> = ResolversObject<{
  aiDraftKinds?: Resolver<Array<ResolversTypes['AiSuggestionKind']>, ParentType, ContextType>;
  currentScore?: Resolver<Maybe<ResolversTypes['Score']>, ParentType, ContextType>;
  cvHeadings?: Resolver<Maybe<Array<ResolversTypes['CvHeading']>>, ParentType, ContextType, Partial<ApplicationCvHeadingsArgs>>;
  cvText?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType, RequireFields<ApplicationCvTextArgs, 'isBlind'>>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  scoreStatus?: Resolver<Maybe<ResolversTypes['ScoreStatus']>, ParentType, ContextType>;
  scores?: Resolver<Maybe<Array<ResolversTypes['Score']>>, ParentType, ContextType>;
}>;

export type AssistantCapabilitiesResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssistantCapabilities'] = ResolversParentTypes['AssistantCapabilities']> = ResolversObject<{
  hasModel?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isEnabled?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  limits?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  tools?: Resolver<Array<ResolversTypes['AssistantTool']>, ParentType, ContextType>;
}>;

export type AssistantCitationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssistantCitation'] = ResolversParentTypes['AssistantCitation']> = ResolversObject<{
  entityId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  entityType?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  fieldPath?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  path?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type AssistantConversationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssistantConversation'] = ResolversParentTypes['AssistantConversation']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lastMessageAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  messages?: Resolver<Array<ResolversTypes['AssistantMessage']>, ParentType, ContextType>;
  title?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type AssistantConversationConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssistantConversationConnection'] = ResolversParentTypes['AssistantConversationConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['AssistantConversation']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type AssistantConversationDeletePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssistantConversationDeletePayload'] = ResolversParentTypes['AssistantConversationDeletePayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AssistantConversationStartPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssistantConversationStartPayload'] = ResolversParentTypes['AssistantConversationStartPayload']> = ResolversObject<{
  conversation?: Resolver<Maybe<ResolversTypes['AssistantConversation']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AssistantExampleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssistantExample'] = ResolversParentTypes['AssistantExample']> = ResolversObject<{
  about?: Resolver<Maybe<ResolversTypes['AssistantSubjectType']>, ParentType, ContextType>;
  question?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type AssistantMessageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssistantMessage'] = ResolversParentTypes['AssistantMessage']> = ResolversObject<{
  aiRunId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  choices?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  citations?: Resolver<Array<ResolversTypes['AssistantCitation']>, ParentType, ContextType>;
  confidenceNote?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  content?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  feedbackNote?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isDegraded?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isFinished?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isWithheld?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  latencyMs?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  modelId?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  modelVersion?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  promptTemplateVersion?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  rating?: Resolver<Maybe<ResolversTypes['AssistantRating']>, ParentType, ContextType>;
  refusalReason?: Resolver<Maybe<ResolversTypes['AssistantRefusal']>, ParentType, ContextType>;
  role?: Resolver<ResolversTypes['AssistantRole'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['AssistantMessageStatus'], ParentType, ContextType>;
  suggestion?: Resolver<Maybe<ResolversTypes['AiSuggestion']>, ParentType, ContextType>;
  tokenUsage?: Resolver<Maybe<ResolversTypes['AssistantTokenUsage']>, ParentType, ContextType>;
  toolInvocations?: Resolver<Array<ResolversTypes['AssistantToolInvocation']>, ParentType, ContextType>;
}>;

export type AssistantMessageRatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssistantMessageRatePayload'] = ResolversParentTypes['AssistantMessageRatePayload']> = ResolversObject<{
  message?: Resolver<Maybe<ResolversTypes['AssistantMessage']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AssistantMessageSendPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssistantMessageSendPayload'] = ResolversParentTypes['AssistantMessageSendPayload']> = ResolversObject<{
  answer?: Resolver<Maybe<ResolversTypes['AssistantMessage']>, ParentType, ContextType>;
  conversation?: Resolver<Maybe<ResolversTypes['AssistantConversation']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AssistantTokenUsageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssistantTokenUsage'] = ResolversParentTypes['AssistantTokenUsage']> = ResolversObject<{
  input?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  output?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type AssistantToolResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssistantTool'] = ResolversParentTypes['AssistantTool']> = ResolversObject<{
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  examples?: Resolver<Array<ResolversTypes['AssistantExample']>, ParentType, ContextType>;
  isAvailable?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type AssistantToolInvocationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssistantToolInvocation'] = ResolversParentTypes['AssistantToolInvocation']> = ResolversObject<{
  argsSummary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  resultCount?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  toolKey?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type AsyncJobResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AsyncJob'] = ResolversParentTypes['AsyncJob']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type CandidateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Candidate'] = ResolversParentTypes['Candidate']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type CandidateMatchResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CandidateMatch'] = ResolversParentTypes['CandidateMatch']> = ResolversObject<{
  application?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  band?: Resolver<ResolversTypes['ScoreBand'], ParentType, ContextType>;
  candidate?: Resolver<ResolversTypes['Candidate'], ParentType, ContextType>;
  explanation?: Resolver<Maybe<ResolversTypes['ScoreExplanation']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  overall?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type CounterfactualResultResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CounterfactualResult'] = ResolversParentTypes['CounterfactualResult']> = ResolversObject<{
  changedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  comparisonCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  isPassed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  largestChange?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  method?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type CvHeadingResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CvHeading'] = ResolversParentTypes['CvHeading']> = ResolversObject<{
  end?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  start?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type DepartmentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Department'] = ResolversParentTypes['Department']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type EarlierCandidatesResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EarlierCandidates'] = ResolversParentTypes['EarlierCandidates']> = ResolversObject<{
  isCutShort?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  matches?: Resolver<Array<ResolversTypes['CandidateMatch']>, ParentType, ContextType>;
}>;

export type FairnessEvaluationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FairnessEvaluation'] = ResolversParentTypes['FairnessEvaluation']> = ResolversObject<{
  algorithmCodeVersion?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  configVersion?: Resolver<Maybe<ResolversTypes['ScoringConfigVersion']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  report?: Resolver<ResolversTypes['FairnessReport'], ParentType, ContextType>;
  requestedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  verdict?: Resolver<ResolversTypes['FairnessVerdict'], ParentType, ContextType>;
  vocabularyRevisionNo?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type FairnessReportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FairnessReport'] = ResolversParentTypes['FairnessReport']> = ResolversObject<{
  applicationCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  counterfactuals?: Resolver<Array<ResolversTypes['CounterfactualResult']>, ParentType, ContextType>;
  impacts?: Resolver<Array<ResolversTypes['ImpactResult']>, ParentType, ContextType>;
  labelledCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  referenceCvCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  rules?: Resolver<ResolversTypes['FairnessRules'], ParentType, ContextType>;
}>;

export type FairnessRulesResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FairnessRules'] = ResolversParentTypes['FairnessRules']> = ResolversObject<{
  minimumGroupSize?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  minimumRatio?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  significance?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  tolerance?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
}>;

export type ImpactGroupResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImpactGroup'] = ResolversParentTypes['ImpactGroup']> = ResolversObject<{
  finding?: Resolver<ResolversTypes['ImpactFinding'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  rate?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  ratio?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  size?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type ImpactResultResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImpactResult'] = ResolversParentTypes['ImpactResult']> = ResolversObject<{
  attribute?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  groups?: Resolver<Array<ResolversTypes['ImpactGroup']>, ParentType, ContextType>;
  measure?: Resolver<ResolversTypes['ImpactMeasure'], ParentType, ContextType>;
  omittedGroupCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type JobResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Job'] = ResolversParentTypes['Job']> = ResolversObject<{
  aiDraftKinds?: Resolver<Array<ResolversTypes['AiSuggestionKind']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  scoreDistribution?: Resolver<Maybe<ResolversTypes['ScoreDistribution']>, ParentType, ContextType>;
  scoringAssignment?: Resolver<Maybe<ResolversTypes['ScoringAssignment']>, ParentType, ContextType>;
}>;

export type JobAssignScoringPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobAssignScoringPayload'] = ResolversParentTypes['JobAssignScoringPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type JobDraftResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobDraft'] = ResolversParentTypes['JobDraft']> = ResolversObject<{
  requirements?: Resolver<Array<ResolversTypes['RequirementDraft']>, ParentType, ContextType>;
  title?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export interface LocalDateScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['LocalDate'], any> {
  name: 'LocalDate';
}

export type LocationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Location'] = ResolversParentTypes['Location']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type MeasureDescriptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MeasureDescription'] = ResolversParentTypes['MeasureDescription']> = ResolversObject<{
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  unit?: Resolver<ResolversTypes['MetricUnit'], ParentType, ContextType>;
}>;

export type MetricCatalogueResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MetricCatalogue'] = ResolversParentTypes['MetricCatalogue']> = ResolversObject<{
  freshness?: Resolver<ResolversTypes['MetricFreshness'], ParentType, ContextType>;
  metrics?: Resolver<Array<ResolversTypes['MetricDescription']>, ParentType, ContextType>;
  today?: Resolver<ResolversTypes['LocalDate'], ParentType, ContextType>;
}>;

export type MetricDescriptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MetricDescription'] = ResolversParentTypes['MetricDescription']> = ResolversObject<{
  alwaysGroupedBy?: Resolver<Maybe<ResolversTypes['MetricDimension']>, ParentType, ContextType>;
  definition?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  dimensions?: Resolver<Array<ResolversTypes['MetricDimensionChoice']>, ParentType, ContextType>;
  filters?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  isSnapshot?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['MetricKey'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  measures?: Resolver<Array<ResolversTypes['MeasureDescription']>, ParentType, ContextType>;
}>;

export type MetricDimensionChoiceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MetricDimensionChoice'] = ResolversParentTypes['MetricDimensionChoice']> = ResolversObject<{
  dimension?: Resolver<ResolversTypes['MetricDimension'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type MetricFigureResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MetricFigure'] = ResolversParentTypes['MetricFigure']> = ResolversObject<{
  isSuppressed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  n?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['MetricSuppressionReason']>, ParentType, ContextType>;
  value?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
}>;

export type MetricFreshnessResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MetricFreshness'] = ResolversParentTypes['MetricFreshness']> = ResolversObject<{
  asOf?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  isStale?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  refreshedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type MetricGroupResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MetricGroup'] = ResolversParentTypes['MetricGroup']> = ResolversObject<{
  dimension?: Resolver<ResolversTypes['MetricDimension'], ParentType, ContextType>;
  key?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type MetricMeasureResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MetricMeasure'] = ResolversParentTypes['MetricMeasure']> = ResolversObject<{
  currencyCode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  minimumGroupSize?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  series?: Resolver<Array<ResolversTypes['MetricSeries']>, ParentType, ContextType>;
  total?: Resolver<ResolversTypes['MetricFigure'], ParentType, ContextType>;
  unit?: Resolver<ResolversTypes['MetricUnit'], ParentType, ContextType>;
}>;

export type MetricMetaResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MetricMeta'] = ResolversParentTypes['MetricMeta']> = ResolversObject<{
  asOf?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  isStale?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  minimumGroupSize?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  readModel?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  refreshedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  scopeApplied?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  suppressedGroups?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type MetricPeriodResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MetricPeriod'] = ResolversParentTypes['MetricPeriod']> = ResolversObject<{
  from?: Resolver<ResolversTypes['LocalDate'], ParentType, ContextType>;
  granularity?: Resolver<ResolversTypes['Granularity'], ParentType, ContextType>;
  to?: Resolver<ResolversTypes['LocalDate'], ParentType, ContextType>;
}>;

export type MetricPointResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MetricPoint'] = ResolversParentTypes['MetricPoint']> = ResolversObject<{
  bucket?: Resolver<ResolversTypes['LocalDate'], ParentType, ContextType>;
  isSuppressed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  n?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['MetricSuppressionReason']>, ParentType, ContextType>;
  value?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
}>;

export type MetricResultResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MetricResult'] = ResolversParentTypes['MetricResult']> = ResolversObject<{
  definition?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  groupBy?: Resolver<Array<ResolversTypes['MetricDimension']>, ParentType, ContextType>;
  key?: Resolver<ResolversTypes['MetricKey'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  measures?: Resolver<Array<ResolversTypes['MetricMeasure']>, ParentType, ContextType>;
  meta?: Resolver<ResolversTypes['MetricMeta'], ParentType, ContextType>;
  period?: Resolver<ResolversTypes['MetricPeriod'], ParentType, ContextType>;
}>;

export type MetricSeriesResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MetricSeries'] = ResolversParentTypes['MetricSeries']> = ResolversObject<{
  groups?: Resolver<Array<ResolversTypes['MetricGroup']>, ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  points?: Resolver<Array<ResolversTypes['MetricPoint']>, ParentType, ContextType>;
  total?: Resolver<ResolversTypes['MetricFigure'], ParentType, ContextType>;
}>;

export type MoneyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Money'] = ResolversParentTypes['Money']> = ResolversObject<{
  amount?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  currencyCode?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type MutationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = ResolversObject<{
  aiCapabilityUpdate?: Resolver<ResolversTypes['AiCapabilityPayload'], ParentType, ContextType, RequireFields<MutationAiCapabilityUpdateArgs, 'idempotencyKey' | 'input'>>;
  aiPromptVersionCreate?: Resolver<ResolversTypes['AiPromptVersionPayload'], ParentType, ContextType, RequireFields<MutationAiPromptVersionCreateArgs, 'idempotencyKey' | 'input'>>;
  aiProviderCreate?: Resolver<ResolversTypes['AiProviderPayload'], ParentType, ContextType, RequireFields<MutationAiProviderCreateArgs, 'idempotencyKey' | 'input'>>;
  aiProviderDelete?: Resolver<ResolversTypes['AiProviderDeletePayload'], ParentType, ContextType, RequireFields<MutationAiProviderDeleteArgs, 'idempotencyKey' | 'input'>>;
  aiProviderTest?: Resolver<ResolversTypes['AiProviderTestPayload'], ParentType, ContextType, RequireFields<MutationAiProviderTestArgs, 'idempotencyKey' | 'input'>>;
  aiProviderUpdate?: Resolver<ResolversTypes['AiProviderPayload'], ParentType, ContextType, RequireFields<MutationAiProviderUpdateArgs, 'idempotencyKey' | 'input'>>;
  aiQuotaUpdate?: Resolver<ResolversTypes['AiQuotaPayload'], ParentType, ContextType, RequireFields<MutationAiQuotaUpdateArgs, 'idempotencyKey' | 'input'>>;
  aiRunReview?: Resolver<ResolversTypes['AiRunReviewPayload'], ParentType, ContextType, RequireFields<MutationAiRunReviewArgs, 'idempotencyKey' | 'input'>>;
  aiSuggestionAccept?: Resolver<ResolversTypes['AiSuggestionPayload'], ParentType, ContextType, RequireFields<MutationAiSuggestionAcceptArgs, 'idempotencyKey' | 'input'>>;
  aiSuggestionDismiss?: Resolver<ResolversTypes['AiSuggestionPayload'], ParentType, ContextType, RequireFields<MutationAiSuggestionDismissArgs, 'idempotencyKey' | 'input'>>;
  aiSuggestionRequest?: Resolver<ResolversTypes['AiSuggestionPayload'], ParentType, ContextType, RequireFields<MutationAiSuggestionRequestArgs, 'idempotencyKey' | 'input'>>;
  applicationRescore?: Resolver<ResolversTypes['RescorePayload'], ParentType, ContextType, RequireFields<MutationApplicationRescoreArgs, 'idempotencyKey' | 'input'>>;
  assistantConversationDelete?: Resolver<ResolversTypes['AssistantConversationDeletePayload'], ParentType, ContextType, RequireFields<MutationAssistantConversationDeleteArgs, 'idempotencyKey' | 'input'>>;
  assistantConversationStart?: Resolver<ResolversTypes['AssistantConversationStartPayload'], ParentType, ContextType, RequireFields<MutationAssistantConversationStartArgs, 'idempotencyKey' | 'input'>>;
  assistantMessageRate?: Resolver<ResolversTypes['AssistantMessageRatePayload'], ParentType, ContextType, RequireFields<MutationAssistantMessageRateArgs, 'idempotencyKey' | 'input'>>;
  assistantMessageSend?: Resolver<ResolversTypes['AssistantMessageSendPayload'], ParentType, ContextType, RequireFields<MutationAssistantMessageSendArgs, 'idempotencyKey' | 'input'>>;
  jobAssignScoring?: Resolver<ResolversTypes['JobAssignScoringPayload'], ParentType, ContextType, RequireFields<MutationJobAssignScoringArgs, 'idempotencyKey' | 'input'>>;
  jobRescore?: Resolver<ResolversTypes['RescorePayload'], ParentType, ContextType, RequireFields<MutationJobRescoreArgs, 'idempotencyKey' | 'input'>>;
  reportCreate?: Resolver<ResolversTypes['ReportCreatePayload'], ParentType, ContextType, RequireFields<MutationReportCreateArgs, 'idempotencyKey' | 'input'>>;
  reportDelete?: Resolver<ResolversTypes['ReportDeletePayload'], ParentType, ContextType, RequireFields<MutationReportDeleteArgs, 'idempotencyKey' | 'input'>>;
  reportRun?: Resolver<ResolversTypes['ReportRunPayload'], ParentType, ContextType, RequireFields<MutationReportRunArgs, 'idempotencyKey' | 'input'>>;
  reportRunDownload?: Resolver<ResolversTypes['ReportRunDownloadPayload'], ParentType, ContextType, RequireFields<MutationReportRunDownloadArgs, 'idempotencyKey' | 'input'>>;
  reportSchedule?: Resolver<ResolversTypes['ReportSchedulePayload'], ParentType, ContextType, RequireFields<MutationReportScheduleArgs, 'idempotencyKey' | 'input'>>;
  reportUpdate?: Resolver<ResolversTypes['ReportUpdatePayload'], ParentType, ContextType, RequireFields<MutationReportUpdateArgs, 'idempotencyKey' | 'input'>>;
  scoreReview?: Resolver<ResolversTypes['ScoreReviewPayload'], ParentType, ContextType, RequireFields<MutationScoreReviewArgs, 'idempotencyKey' | 'input'>>;
  scoreVerify?: Resolver<ResolversTypes['ScoreVerifyPayload'], ParentType, ContextType, RequireFields<MutationScoreVerifyArgs, 'idempotencyKey' | 'input'>>;
  scoringConfigCreate?: Resolver<ResolversTypes['ScoringConfigCreatePayload'], ParentType, ContextType, RequireFields<MutationScoringConfigCreateArgs, 'idempotencyKey' | 'input'>>;
  scoringConfigVersionActivate?: Resolver<ResolversTypes['ScoringConfigVersionPayload'], ParentType, ContextType, RequireFields<MutationScoringConfigVersionActivateArgs, 'idempotencyKey' | 'input'>>;
  scoringConfigVersionCreate?: Resolver<ResolversTypes['ScoringConfigVersionPayload'], ParentType, ContextType, RequireFields<MutationScoringConfigVersionCreateArgs, 'idempotencyKey' | 'input'>>;
  scoringConfigVersionDryRun?: Resolver<ResolversTypes['ScoringConfigVersionDryRunPayload'], ParentType, ContextType, RequireFields<MutationScoringConfigVersionDryRunArgs, 'idempotencyKey' | 'input'>>;
  scoringConfigVersionEvaluate?: Resolver<ResolversTypes['ScoringConfigVersionEvaluatePayload'], ParentType, ContextType, RequireFields<MutationScoringConfigVersionEvaluateArgs, 'idempotencyKey' | 'input'>>;
  talentPoolRematch?: Resolver<ResolversTypes['TalentPoolRematchPayload'], ParentType, ContextType, RequireFields<MutationTalentPoolRematchArgs, 'idempotencyKey' | 'input'>>;
  vocabularySkillCreate?: Resolver<ResolversTypes['VocabularySkillPayload'], ParentType, ContextType, RequireFields<MutationVocabularySkillCreateArgs, 'idempotencyKey' | 'input'>>;
  vocabularySkillUpdate?: Resolver<ResolversTypes['VocabularySkillPayload'], ParentType, ContextType, RequireFields<MutationVocabularySkillUpdateArgs, 'idempotencyKey' | 'input'>>;
}>;

export type PageInfoResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = ResolversObject<{
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
}>;

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = ResolversObject<{
  aiCapabilities?: Resolver<Array<ResolversTypes['AiCapability']>, ParentType, ContextType>;
  aiProviders?: Resolver<Array<ResolversTypes['AiProvider']>, ParentType, ContextType>;
  aiQuota?: Resolver<ResolversTypes['AiQuota'], ParentType, ContextType>;
  aiRun?: Resolver<Maybe<ResolversTypes['AiRun']>, ParentType, ContextType, RequireFields<QueryAiRunArgs, 'id'>>;
  aiRuns?: Resolver<ResolversTypes['AiRunConnection'], ParentType, ContextType, Partial<QueryAiRunsArgs>>;
  aiSuggestion?: Resolver<Maybe<ResolversTypes['AiSuggestion']>, ParentType, ContextType, RequireFields<QueryAiSuggestionArgs, 'id'>>;
  aiSuggestions?: Resolver<ResolversTypes['AiSuggestionConnection'], ParentType, ContextType, Partial<QueryAiSuggestionsArgs>>;
  aiUsageMetric?: Resolver<ResolversTypes['MetricResult'], ParentType, ContextType, Partial<QueryAiUsageMetricArgs>>;
  assistantCapabilities?: Resolver<ResolversTypes['AssistantCapabilities'], ParentType, ContextType>;
  assistantConversation?: Resolver<Maybe<ResolversTypes['AssistantConversation']>, ParentType, ContextType, RequireFields<QueryAssistantConversationArgs, 'id'>>;
  assistantConversations?: Resolver<ResolversTypes['AssistantConversationConnection'], ParentType, ContextType, RequireFields<QueryAssistantConversationsArgs, 'first'>>;
  assistantMessage?: Resolver<Maybe<ResolversTypes['AssistantMessage']>, ParentType, ContextType, RequireFields<QueryAssistantMessageArgs, 'id'>>;
  earlierCandidates?: Resolver<Maybe<ResolversTypes['EarlierCandidates']>, ParentType, ContextType, RequireFields<QueryEarlierCandidatesArgs, 'jobId' | 'limit'>>;
  fairnessEvaluation?: Resolver<Maybe<ResolversTypes['FairnessEvaluation']>, ParentType, ContextType, RequireFields<QueryFairnessEvaluationArgs, 'id'>>;
  jobDraft?: Resolver<ResolversTypes['JobDraft'], ParentType, ContextType, RequireFields<QueryJobDraftArgs, 'description'>>;
  metric?: Resolver<ResolversTypes['MetricResult'], ParentType, ContextType, RequireFields<QueryMetricArgs, 'key'>>;
  metricCatalogue?: Resolver<ResolversTypes['MetricCatalogue'], ParentType, ContextType>;
  rematch?: Resolver<Maybe<ResolversTypes['Rematch']>, ParentType, ContextType, RequireFields<QueryRematchArgs, 'id'>>;
  report?: Resolver<Maybe<ResolversTypes['Report']>, ParentType, ContextType, RequireFields<QueryReportArgs, 'id'>>;
  reportRun?: Resolver<Maybe<ResolversTypes['ReportRun']>, ParentType, ContextType, RequireFields<QueryReportRunArgs, 'id'>>;
  reports?: Resolver<ResolversTypes['ReportConnection'], ParentType, ContextType, RequireFields<QueryReportsArgs, 'first'>>;
  score?: Resolver<Maybe<ResolversTypes['Score']>, ParentType, ContextType, RequireFields<QueryScoreArgs, 'id'>>;
  scoringConfig?: Resolver<Maybe<ResolversTypes['ScoringConfig']>, ParentType, ContextType, RequireFields<QueryScoringConfigArgs, 'id'>>;
  scoringConfigVersion?: Resolver<Maybe<ResolversTypes['ScoringConfigVersion']>, ParentType, ContextType, RequireFields<QueryScoringConfigVersionArgs, 'id'>>;
  scoringConfigs?: Resolver<ResolversTypes['ScoringConfigConnection'], ParentType, ContextType, RequireFields<QueryScoringConfigsArgs, 'first'>>;
  vocabularySkills?: Resolver<ResolversTypes['VocabularySkillConnection'], ParentType, ContextType, RequireFields<QueryVocabularySkillsArgs, 'first'>>;
}>;

export type ReferenceValueResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReferenceValue'] = ResolversParentTypes['ReferenceValue']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  orderIndex?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type RematchResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Rematch'] = ResolversParentTypes['Rematch']> = ResolversObject<{
  configVersionId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  finishedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isCutShort?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  jobVersionId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  matches?: Resolver<Array<ResolversTypes['CandidateMatch']>, ParentType, ContextType>;
  requestedBy?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  talentPool?: Resolver<ResolversTypes['TalentPool'], ParentType, ContextType>;
}>;

export type ReportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Report'] = ResolversParentTypes['Report']> = ResolversObject<{
  chartType?: Resolver<ResolversTypes['ReportChartType'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isShared?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  measureKey?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  metricLabel?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  nextDeliveryAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  owner?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  question?: Resolver<ResolversTypes['ReportQuestion'], ParentType, ContextType>;
  runs?: Resolver<Array<ResolversTypes['ReportRun']>, ParentType, ContextType>;
  schedule?: Resolver<Maybe<ResolversTypes['ReportSchedule']>, ParentType, ContextType>;
  updatedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  viewerCanDelete?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  viewerCanEdit?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
}>;

export type ReportConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReportConnection'] = ResolversParentTypes['ReportConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['Report']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type ReportCreatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReportCreatePayload'] = ResolversParentTypes['ReportCreatePayload']> = ResolversObject<{
  report?: Resolver<Maybe<ResolversTypes['Report']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ReportDeletePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReportDeletePayload'] = ResolversParentTypes['ReportDeletePayload']> = ResolversObject<{
  deletedId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ReportFilterResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReportFilter'] = ResolversParentTypes['ReportFilter']> = ResolversObject<{
  businessUnitId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  configVersionId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  departmentId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  jobId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  locationId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  recruiterId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  sourceKey?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type ReportQuestionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReportQuestion'] = ResolversParentTypes['ReportQuestion']> = ResolversObject<{
  filter?: Resolver<Maybe<ResolversTypes['ReportFilter']>, ParentType, ContextType>;
  from?: Resolver<Maybe<ResolversTypes['LocalDate']>, ParentType, ContextType>;
  granularity?: Resolver<Maybe<ResolversTypes['Granularity']>, ParentType, ContextType>;
  groupBy?: Resolver<Maybe<Array<ResolversTypes['MetricDimension']>>, ParentType, ContextType>;
  key?: Resolver<ResolversTypes['MetricKey'], ParentType, ContextType>;
  range?: Resolver<Maybe<ResolversTypes['MetricRange']>, ParentType, ContextType>;
  to?: Resolver<Maybe<ResolversTypes['LocalDate']>, ParentType, ContextType>;
}>;

export type ReportRunResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReportRun'] = ResolversParentTypes['ReportRun']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  format?: Resolver<ResolversTypes['ReportFormat'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isScheduled?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  report?: Resolver<Maybe<ResolversTypes['Report']>, ParentType, ContextType>;
  result?: Resolver<Maybe<ResolversTypes['ReportRunResult']>, ParentType, ContextType>;
}>;

export type ReportRunDownloadPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReportRunDownloadPayload'] = ResolversParentTypes['ReportRunDownloadPayload']> = ResolversObject<{
  url?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ReportRunPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReportRunPayload'] = ResolversParentTypes['ReportRunPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  reportRun?: Resolver<Maybe<ResolversTypes['ReportRun']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ReportRunResultResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReportRunResult'] = ResolversParentTypes['ReportRunResult']> = ResolversObject<{
  asOf?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  from?: Resolver<ResolversTypes['LocalDate'], ParentType, ContextType>;
  rowCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  scopeApplied?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  to?: Resolver<ResolversTypes['LocalDate'], ParentType, ContextType>;
}>;

export type ReportScheduleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReportSchedule'] = ResolversParentTypes['ReportSchedule']> = ResolversObject<{
  cadence?: Resolver<ResolversTypes['ReportCadence'], ParentType, ContextType>;
  format?: Resolver<ResolversTypes['ReportFormat'], ParentType, ContextType>;
  recipients?: Resolver<Array<ResolversTypes['User']>, ParentType, ContextType>;
}>;

export type ReportSchedulePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReportSchedulePayload'] = ResolversParentTypes['ReportSchedulePayload']> = ResolversObject<{
  report?: Resolver<Maybe<ResolversTypes['Report']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ReportUpdatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReportUpdatePayload'] = ResolversParentTypes['ReportUpdatePayload']> = ResolversObject<{
  report?: Resolver<Maybe<ResolversTypes['Report']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type RequirementDraftResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RequirementDraft'] = ResolversParentTypes['RequirementDraft']> = ResolversObject<{
  isMandatory?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['RequirementKind'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  operator?: Resolver<ResolversTypes['RequirementOperator'], ParentType, ContextType>;
  skillKey?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  thresholdValue?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  unit?: Resolver<Maybe<ResolversTypes['RequirementUnit']>, ParentType, ContextType>;
  weight?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
}>;

export type RescorePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RescorePayload'] = ResolversParentTypes['RescorePayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  skippedReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ScoreResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Score'] = ResolversParentTypes['Score']> = ResolversObject<{
  aiModelId?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  aiModelVersion?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  algorithmCodeVersion?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  application?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  band?: Resolver<ResolversTypes['ScoreBand'], ParentType, ContextType>;
  computedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  documentId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  explanation?: Resolver<Maybe<ResolversTypes['ScoreExplanation']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  inputFingerprint?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  isCurrent?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  jobVersionId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  jobVersionNo?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  overall?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  parseAttemptId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  promptTemplateVersion?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  receivedOn?: Resolver<ResolversTypes['LocalDate'], ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  reviews?: Resolver<Array<ResolversTypes['ScoreReview']>, ParentType, ContextType>;
  scoringConfigName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  scoringConfigVersionId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  scoringConfigVersionNo?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  supersededBy?: Resolver<Maybe<ResolversTypes['Score']>, ParentType, ContextType>;
  viewerCan?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<ScoreViewerCanArgs, 'permission'>>;
  vocabularyRevisionNo?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type ScoreBandCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoreBandCount'] = ResolversParentTypes['ScoreBandCount']> = ResolversObject<{
  band?: Resolver<ResolversTypes['ScoreBand'], ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type ScoreBandThresholdsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoreBandThresholds'] = ResolversParentTypes['ScoreBandThresholds']> = ResolversObject<{
  good?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  partial?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  strong?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
}>;

export type ScoreCaveatResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoreCaveat'] = ResolversParentTypes['ScoreCaveat']> = ResolversObject<{
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type ScoreCriterionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoreCriterion'] = ResolversParentTypes['ScoreCriterion']> = ResolversObject<{
  contribution?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  evidence?: Resolver<Array<ResolversTypes['ScoreEvidence']>, ParentType, ContextType>;
  gatePassed?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  isMandatoryGate?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  jobRequirementId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  normalisedScore?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  rawValue?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  weightApplied?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
}>;

export type ScoreDistributionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoreDistribution'] = ResolversParentTypes['ScoreDistribution']> = ResolversObject<{
  bands?: Resolver<Array<ResolversTypes['ScoreBandCount']>, ParentType, ContextType>;
  deciles?: Resolver<Array<ResolversTypes['Int']>, ParentType, ContextType>;
  median?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  outdatedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  unscoredCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type ScoreEvidenceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoreEvidence'] = ResolversParentTypes['ScoreEvidence']> = ResolversObject<{
  end?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  page?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  start?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type ScoreExplanationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoreExplanation'] = ResolversParentTypes['ScoreExplanation']> = ResolversObject<{
  caveats?: Resolver<Array<ResolversTypes['ScoreCaveat']>, ParentType, ContextType>;
  criteria?: Resolver<Array<ResolversTypes['ScoreCriterion']>, ParentType, ContextType>;
  matchedSkills?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  missingSkills?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  sumOfContributions?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
}>;

export type ScoreReviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoreReview'] = ResolversParentTypes['ScoreReview']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['ScoreReviewOutcome'], ParentType, ContextType>;
  reviewedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  reviewedBy?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
}>;

export type ScoreReviewPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoreReviewPayload'] = ResolversParentTypes['ScoreReviewPayload']> = ResolversObject<{
  score?: Resolver<Maybe<ResolversTypes['Score']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ScoreVerifyPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoreVerifyPayload'] = ResolversParentTypes['ScoreVerifyPayload']> = ResolversObject<{
  isReproduced?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  score?: Resolver<Maybe<ResolversTypes['Score']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ScoringActivationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoringActivation'] = ResolversParentTypes['ScoringActivation']> = ResolversObject<{
  activatedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  evaluation?: Resolver<Maybe<ResolversTypes['FairnessEvaluation']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type ScoringAssignmentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoringAssignment'] = ResolversParentTypes['ScoringAssignment']> = ResolversObject<{
  configName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  configVersionId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isBound?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  since?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  versionNo?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type ScoringConfigResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoringConfig'] = ResolversParentTypes['ScoringConfig']> = ResolversObject<{
  activeVersion?: Resolver<Maybe<ResolversTypes['ScoringConfigVersion']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isDefault?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  versions?: Resolver<Array<ResolversTypes['ScoringConfigVersion']>, ParentType, ContextType>;
}>;

export type ScoringConfigConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoringConfigConnection'] = ResolversParentTypes['ScoringConfigConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['ScoringConfig']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type ScoringConfigCreatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoringConfigCreatePayload'] = ResolversParentTypes['ScoringConfigCreatePayload']> = ResolversObject<{
  scoringConfig?: Resolver<Maybe<ResolversTypes['ScoringConfig']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ScoringConfigVersionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoringConfigVersion'] = ResolversParentTypes['ScoringConfigVersion']> = ResolversObject<{
  activationBlocker?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  activations?: Resolver<Array<ResolversTypes['ScoringActivation']>, ParentType, ContextType>;
  aggregationMethod?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  algorithmCodeVersion?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  algorithmKey?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  bandThresholds?: Resolver<ResolversTypes['ScoreBandThresholds'], ParentType, ContextType>;
  changeReason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  config?: Resolver<ResolversTypes['ScoringConfig'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  criteria?: Resolver<Array<ResolversTypes['ScoringCriterion']>, ParentType, ContextType>;
  dryRun?: Resolver<Maybe<ResolversTypes['ScoringDryRun']>, ParentType, ContextType>;
  evaluations?: Resolver<Maybe<Array<ResolversTypes['FairnessEvaluation']>>, ParentType, ContextType>;
  hyperparameters?: Resolver<ResolversTypes['ScoringHyperparameters'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['ScoringConfigVersionState'], ParentType, ContextType>;
  versionNo?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type ScoringConfigVersionDryRunPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoringConfigVersionDryRunPayload'] = ResolversParentTypes['ScoringConfigVersionDryRunPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ScoringConfigVersionEvaluatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoringConfigVersionEvaluatePayload'] = ResolversParentTypes['ScoringConfigVersionEvaluatePayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ScoringConfigVersionPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoringConfigVersionPayload'] = ResolversParentTypes['ScoringConfigVersionPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  scoringConfigVersion?: Resolver<Maybe<ResolversTypes['ScoringConfigVersion']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ScoringCriterionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoringCriterion'] = ResolversParentTypes['ScoringCriterion']> = ResolversObject<{
  isMandatoryGate?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  scaleMax?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  scaleMin?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  transform?: Resolver<ResolversTypes['ScoringTransform'], ParentType, ContextType>;
  weight?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
}>;

export type ScoringDryRunResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoringDryRun'] = ResolversParentTypes['ScoringDryRun']> = ResolversObject<{
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  moves?: Resolver<Array<ResolversTypes['ScoringMove']>, ParentType, ContextType>;
  requestedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  summary?: Resolver<ResolversTypes['ScoringDryRunSummary'], ParentType, ContextType>;
}>;

export type ScoringDryRunSummaryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoringDryRunSummary'] = ResolversParentTypes['ScoringDryRunSummary']> = ResolversObject<{
  bandDownCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  bandUpCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  meanChange?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  rankChangeCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  sampleCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type ScoringHyperparametersResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoringHyperparameters'] = ResolversParentTypes['ScoringHyperparameters']> = ResolversObject<{
  datedCredit?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  failedGateBand?: Resolver<ResolversTypes['ScoreBand'], ParentType, ContextType>;
  fullUseMonths?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  gatePassMark?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  listCredit?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  narrowerSkillCredit?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  proseCredit?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  relatedSkillCredit?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
}>;

export type ScoringMoveResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ScoringMove'] = ResolversParentTypes['ScoringMove']> = ResolversObject<{
  application?: Resolver<Maybe<ResolversTypes['Application']>, ParentType, ContextType>;
  bandAfter?: Resolver<ResolversTypes['ScoreBand'], ParentType, ContextType>;
  bandBefore?: Resolver<ResolversTypes['ScoreBand'], ParentType, ContextType>;
  overallAfter?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  overallBefore?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  rankAfter?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  rankBefore?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type SubscriptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Subscription'] = ResolversParentTypes['Subscription']> = ResolversObject<{
  aiSuggestionUpdated?: SubscriptionResolver<Maybe<ResolversTypes['AiSuggestion']>, "aiSuggestionUpdated", ParentType, ContextType, RequireFields<SubscriptionAiSuggestionUpdatedArgs, 'id'>>;
  assistantMessageUpdated?: SubscriptionResolver<Maybe<ResolversTypes['AssistantMessage']>, "assistantMessageUpdated", ParentType, ContextType, RequireFields<SubscriptionAssistantMessageUpdatedArgs, 'id'>>;
}>;

export type TalentPoolResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TalentPool'] = ResolversParentTypes['TalentPool']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lastRematchAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  rematches?: Resolver<Array<ResolversTypes['Rematch']>, ParentType, ContextType>;
}>;

export type TalentPoolRematchPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TalentPoolRematchPayload'] = ResolversParentTypes['TalentPoolRematchPayload']> = ResolversObject<{
  asyncJob?: Resolver<Maybe<ResolversTypes['AsyncJob']>, ParentType, ContextType>;
  rematch?: Resolver<Maybe<ResolversTypes['Rematch']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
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

export type VocabularySkillResolvers<ContextType = Context, ParentType extends ResolversParentTypes['VocabularySkill'] = ResolversParentTypes['VocabularySkill']> = ResolversObject<{
  aliases?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isEdited?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  related?: Resolver<Array<ResolversTypes['VocabularySkill']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type VocabularySkillConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['VocabularySkillConnection'] = ResolversParentTypes['VocabularySkillConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['VocabularySkill']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type VocabularySkillPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['VocabularySkillPayload'] = ResolversParentTypes['VocabularySkillPayload']> = ResolversObject<{
  skill?: Resolver<Maybe<ResolversTypes['VocabularySkill']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type Resolvers<ContextType = Context> = ResolversObject<{
  AiCapability?: AiCapabilityResolvers<ContextType>;
  AiCapabilityPayload?: AiCapabilityPayloadResolvers<ContextType>;
  AiModel?: AiModelResolvers<ContextType>;
  AiPromptVersion?: AiPromptVersionResolvers<ContextType>;
  AiPromptVersionPayload?: AiPromptVersionPayloadResolvers<ContextType>;
  AiProvider?: AiProviderResolvers<ContextType>;
  AiProviderDeletePayload?: AiProviderDeletePayloadResolvers<ContextType>;
  AiProviderPayload?: AiProviderPayloadResolvers<ContextType>;
  AiProviderTestPayload?: AiProviderTestPayloadResolvers<ContextType>;
  AiQuota?: AiQuotaResolvers<ContextType>;
  AiQuotaPayload?: AiQuotaPayloadResolvers<ContextType>;
  AiRun?: AiRunResolvers<ContextType>;
  AiRunConnection?: AiRunConnectionResolvers<ContextType>;
  AiRunContent?: AiRunContentResolvers<ContextType>;
  AiRunReview?: AiRunReviewResolvers<ContextType>;
  AiRunReviewPayload?: AiRunReviewPayloadResolvers<ContextType>;
  AiSuggestion?: AiSuggestionResolvers<ContextType>;
  AiSuggestionConnection?: AiSuggestionConnectionResolvers<ContextType>;
  AiSuggestionPayload?: AiSuggestionPayloadResolvers<ContextType>;
  Application?: ApplicationResolvers<ContextType>;
  AssistantCapabilities?: AssistantCapabilitiesResolvers<ContextType>;
  AssistantCitation?: AssistantCitationResolvers<ContextType>;
  AssistantConversation?: AssistantConversationResolvers<ContextType>;
  AssistantConversationConnection?: AssistantConversationConnectionResolvers<ContextType>;
  AssistantConversationDeletePayload?: AssistantConversationDeletePayloadResolvers<ContextType>;
  AssistantConversationStartPayload?: AssistantConversationStartPayloadResolvers<ContextType>;
  AssistantExample?: AssistantExampleResolvers<ContextType>;
  AssistantMessage?: AssistantMessageResolvers<ContextType>;
  AssistantMessageRatePayload?: AssistantMessageRatePayloadResolvers<ContextType>;
  AssistantMessageSendPayload?: AssistantMessageSendPayloadResolvers<ContextType>;
  AssistantTokenUsage?: AssistantTokenUsageResolvers<ContextType>;
  AssistantTool?: AssistantToolResolvers<ContextType>;
  AssistantToolInvocation?: AssistantToolInvocationResolvers<ContextType>;
  AsyncJob?: AsyncJobResolvers<ContextType>;
  Candidate?: CandidateResolvers<ContextType>;
  CandidateMatch?: CandidateMatchResolvers<ContextType>;
  CounterfactualResult?: CounterfactualResultResolvers<ContextType>;
  CvHeading?: CvHeadingResolvers<ContextType>;
  DateTime?: GraphQLScalarType;
  Department?: DepartmentResolvers<ContextType>;
  EarlierCandidates?: EarlierCandidatesResolvers<ContextType>;
  FairnessEvaluation?: FairnessEvaluationResolvers<ContextType>;
  FairnessReport?: FairnessReportResolvers<ContextType>;
  FairnessRules?: FairnessRulesResolvers<ContextType>;
  ImpactGroup?: ImpactGroupResolvers<ContextType>;
  ImpactResult?: ImpactResultResolvers<ContextType>;
  Job?: JobResolvers<ContextType>;
  JobAssignScoringPayload?: JobAssignScoringPayloadResolvers<ContextType>;
  JobDraft?: JobDraftResolvers<ContextType>;
  LocalDate?: GraphQLScalarType;
  Location?: LocationResolvers<ContextType>;
  MeasureDescription?: MeasureDescriptionResolvers<ContextType>;
  MetricCatalogue?: MetricCatalogueResolvers<ContextType>;
  MetricDescription?: MetricDescriptionResolvers<ContextType>;
  MetricDimensionChoice?: MetricDimensionChoiceResolvers<ContextType>;
  MetricFigure?: MetricFigureResolvers<ContextType>;
  MetricFreshness?: MetricFreshnessResolvers<ContextType>;
  MetricGroup?: MetricGroupResolvers<ContextType>;
  MetricMeasure?: MetricMeasureResolvers<ContextType>;
  MetricMeta?: MetricMetaResolvers<ContextType>;
  MetricPeriod?: MetricPeriodResolvers<ContextType>;
  MetricPoint?: MetricPointResolvers<ContextType>;
  MetricResult?: MetricResultResolvers<ContextType>;
  MetricSeries?: MetricSeriesResolvers<ContextType>;
  Money?: MoneyResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  ReferenceValue?: ReferenceValueResolvers<ContextType>;
  Rematch?: RematchResolvers<ContextType>;
  Report?: ReportResolvers<ContextType>;
  ReportConnection?: ReportConnectionResolvers<ContextType>;
  ReportCreatePayload?: ReportCreatePayloadResolvers<ContextType>;
  ReportDeletePayload?: ReportDeletePayloadResolvers<ContextType>;
  ReportFilter?: ReportFilterResolvers<ContextType>;
  ReportQuestion?: ReportQuestionResolvers<ContextType>;
  ReportRun?: ReportRunResolvers<ContextType>;
  ReportRunDownloadPayload?: ReportRunDownloadPayloadResolvers<ContextType>;
  ReportRunPayload?: ReportRunPayloadResolvers<ContextType>;
  ReportRunResult?: ReportRunResultResolvers<ContextType>;
  ReportSchedule?: ReportScheduleResolvers<ContextType>;
  ReportSchedulePayload?: ReportSchedulePayloadResolvers<ContextType>;
  ReportUpdatePayload?: ReportUpdatePayloadResolvers<ContextType>;
  RequirementDraft?: RequirementDraftResolvers<ContextType>;
  RescorePayload?: RescorePayloadResolvers<ContextType>;
  Score?: ScoreResolvers<ContextType>;
  ScoreBandCount?: ScoreBandCountResolvers<ContextType>;
  ScoreBandThresholds?: ScoreBandThresholdsResolvers<ContextType>;
  ScoreCaveat?: ScoreCaveatResolvers<ContextType>;
  ScoreCriterion?: ScoreCriterionResolvers<ContextType>;
  ScoreDistribution?: ScoreDistributionResolvers<ContextType>;
  ScoreEvidence?: ScoreEvidenceResolvers<ContextType>;
  ScoreExplanation?: ScoreExplanationResolvers<ContextType>;
  ScoreReview?: ScoreReviewResolvers<ContextType>;
  ScoreReviewPayload?: ScoreReviewPayloadResolvers<ContextType>;
  ScoreVerifyPayload?: ScoreVerifyPayloadResolvers<ContextType>;
  ScoringActivation?: ScoringActivationResolvers<ContextType>;
  ScoringAssignment?: ScoringAssignmentResolvers<ContextType>;
  ScoringConfig?: ScoringConfigResolvers<ContextType>;
  ScoringConfigConnection?: ScoringConfigConnectionResolvers<ContextType>;
  ScoringConfigCreatePayload?: ScoringConfigCreatePayloadResolvers<ContextType>;
  ScoringConfigVersion?: ScoringConfigVersionResolvers<ContextType>;
  ScoringConfigVersionDryRunPayload?: ScoringConfigVersionDryRunPayloadResolvers<ContextType>;
  ScoringConfigVersionEvaluatePayload?: ScoringConfigVersionEvaluatePayloadResolvers<ContextType>;
  ScoringConfigVersionPayload?: ScoringConfigVersionPayloadResolvers<ContextType>;
  ScoringCriterion?: ScoringCriterionResolvers<ContextType>;
  ScoringDryRun?: ScoringDryRunResolvers<ContextType>;
  ScoringDryRunSummary?: ScoringDryRunSummaryResolvers<ContextType>;
  ScoringHyperparameters?: ScoringHyperparametersResolvers<ContextType>;
  ScoringMove?: ScoringMoveResolvers<ContextType>;
  Subscription?: SubscriptionResolvers<ContextType>;
  TalentPool?: TalentPoolResolvers<ContextType>;
  TalentPoolRematchPayload?: TalentPoolRematchPayloadResolvers<ContextType>;
  UUID?: GraphQLScalarType;
  User?: UserResolvers<ContextType>;
  UserError?: UserErrorResolvers<ContextType>;
  VocabularySkill?: VocabularySkillResolvers<ContextType>;
  VocabularySkillConnection?: VocabularySkillConnectionResolvers<ContextType>;
  VocabularySkillPayload?: VocabularySkillPayloadResolvers<ContextType>;
}>;

