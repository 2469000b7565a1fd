// Every limit of size, nesting and rate. Each has its wording for `docs/limits.md` in
// `infra/limits/wording.ts`, and its case in `test/limits/cases/`.
const MINUTE = 60;
const HOUR = 3600;
const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  pageSize: 100,
  requestBytes: MEGABYTE,
  jsonDepth: 50,
  /** In any one list. Most lists have a lower limit of their own. */
  jsonListEntries: 5000,
  queryTokens: 4000,
  queryDepth: 15,
  queryAliases: 30,
  /** Fields asked for, times the rows that each may be asked of. */
  queryCost: 100_000,
  openStreams: 50,
  /** That work, for one person. */
  personalTokens: 20,
  personalTokenDays: 365,
  fileBytes: 25 * MEGABYTE,
  filesAtOnce: 500,
  /** For each file to arrive. */
  uploadMinutes: 10,
  /** Of a form that is sent with a file. */
  formFields: 40,
  /** On an arrival that is typed in, or sent by a webhook. */
  arrivalFiles: 10,
  /** Addresses that are stated for an arrival, and again phone numbers. */
  arrivalContacts: 20,
  bulkAssign: 50,
  snoozeDays: 30,
  mailBytes: 50 * MEGABYTE,
  filesInMail: 50,
  /** Mails attached to mails. */
  mailForwards: 5,
  mailHtmlCharacters: 1_000_000,
  /** The largest file, in base 64, and some room. */
  inboundWebhookBytes: 36 * MEGABYTE,
  avatarCharacters: 30_000,
  logoPixels: 4096,
  /** Of departments, of locations, or in one list: each is read whole. */
  listEntries: 2000,
  addressLines: 5,
  allowedDomains: 100,
  purposeCharacters: 200,
  auditWindowDays: 90,
  auditExportEvents: 100_000,
  searchCharacters: 500,
  searchTerms: 40,
  /** Facets are counted among the newest matches, up to so many. */
  facetedCandidates: 2000,
  importRows: 100_000,
  importColumns: 500,
  /** Lines among which the header is looked for. */
  importHeaderLines: 50,
  /** Of a CSV file. It is checked piece by piece, so a row may be somewhat longer. */
  importRowCharacters: 1_000_000,
  importSheets: 200,
  /** In all cells of a sheet. Many cells may refer to one long text. */
  importSheetCharacters: 200_000_000,
  /** Of a workbook's XML. */
  importNesting: 50,
  /** The different texts and formats of a workbook. */
  importTexts: 2_000_000,
  importArchives: 100,
  /** A workbook, or a ZIP file of CVs. */
  importArchive: { partBytes: 80 * MEGABYTE, unpackedBytes: 200 * MEGABYTE, archiveEntries: 5000 },
  /** The table that `talentflow dedupe` reads. */
  dedupeFileBytes: 100 * MEGABYTE,
  exportRows: 200_000,
  segmentsPerPerson: 100,
  /** A run that finds more goes on in the background. */
  segmentRunAtOnce: 5000,
  poolAdditions: 50,
  poolDays: 3650,
  /** CVs scored while a person waits, and in the background. The search index picks them. */
  earlierCandidatesScored: 200,
  rematchScored: 2000,
  /** In one list of a profile, such as its work. */
  profileEntries: 100,
  profileSkills: 500,
  noteCharacters: 10_000,
  notesPerCandidate: 1000,
  noteMentions: 20,
  assignmentBackdateDays: 30,
  accessGrantDays: 30,
  assistantQuestionCharacters: 4000,
  assistantQuestionsInConversation: 100,
  /** Earlier questions that a model is sent, with their answers. */
  assistantHistory: 10,
  assistantLookups: 12,
  assistantAnswerSeconds: 120,
  bulkMove: 50,
  consentLinkDays: 30,
  purgeAtOnce: 100,
  retentionMonths: 120,
  bulkMessages: 50,
  messageCharacters: 20_000,
  templateFields: 20,
  /** With all that it quotes. */
  replyCharacters: 100_000,
  messageScheduleDays: 30,
  messageAttachments: 10,
  /** Encoded, this stays under the 25 MB at which most mail servers stop. */
  messageAttachmentBytes: 18 * MEGABYTE,
  coverLetterCharacters: 20_000,
  screeningQuestions: 20,
  screeningChoices: 20,
  answerCharacters: 2000,
  /** Of each of its parts. */
  privacyNoticeCharacters: 10_000,
  applicationLinkDays: 7,
  /** That reached the mail server. An outage uses up none. */
  applicationMailAttempts: 5,
  /** Beyond the CV, through an applicant's link. */
  furtherFiles: 5,
  pipelineStages: 30,
  jobDescriptionCharacters: 30_000,
  jobCustomFields: 30,
  jobRequirements: 40,
  /** Named as a job is created. */
  jobAssignees: 20,
  skillAliases: 50,
  relatedSkills: 20,
  approvalSteps: 10,
  offerComponents: 20,
  offerVersions: 50,
  /** Of an offer's further terms, and of a letter's template. */
  offerTextCharacters: 20_000,
  offerOpenDays: 365,
  offerStartYears: 5,
  /** After the deadline, the candidate's link still says what became of the offer. */
  offerLinkDaysAfter: 30,
  panelSize: 20,
  interviewMinutes: 8 * 60,
  interviewAheadDays: 730,
  agendaCharacters: 10_000,
  /** In a person's week. */
  workingPeriods: 28,
  /** Of a calendar, a search for free time, or the times that a candidate picks from. */
  calendarWindowDays: 62,
  calendarInterviews: 2000,
  calendarTasks: 2000,
  /** Open at a time, for one stage of one job. */
  stuckTasks: 10,
  candidateMoves: 3,
  busyFeedBytes: 20 * MEGABYTE,
  /** To fetch one, and again to read it. */
  busyFeedSeconds: 20,
  busyFeedPeriods: 10_000,
  scorecardCriteria: 30,
  scorecardTextCharacters: 10_000,
  scorecardUnlockHours: 72,
  assessmentSections: 50,
  /** Of instructions, a question or an answer. */
  assessmentTextCharacters: 20_000,
  /** For one section. */
  assessmentFiles: 5,
  assessmentOpenDays: 60,
  assessmentExtensions: 2,
  /** After the deadline, the candidate's link still says how things stand. */
  assessmentLinkDaysAfter: 30,
  webhookEndpoints: 20,
  webhookLogDays: 30,
  webhookSeconds: 10,
  webhookAnswerCharacters: 20_000,
  aiProviders: 20,
  aiModels: 20,
  aiPromptCharacters: 20_000,
  aiInstructionCharacters: 1000,
  /** Of a CV or a job description. A model is given no more. */
  aiSourceCharacters: 30_000,
  aiOutputTokens: 2000,
  /** For an endpoint that does not keep to its tokens. */
  aiOutputCharacters: 20_000,
  /** Rounds of tool calls in one run. */
  aiSteps: 6,
  aiRunsAtOnce: 3,
  metricWindowYears: 3,
  metricBuckets: 100,
  metricDimensions: 2,
  metricGroups: 300,
  reportsPerPerson: 100,
  reportRecipients: 50,
  reportRunDays: 30,
  fairnessAttributes: 10,
  dryRunApplications: 2000,
  fairnessLabelRows: 20_000,
};

/** Of the child process that reads a CV. */
export const CV_LIMITS = {
  fileBytes: LIMITS.fileBytes,
  unpackedBytes: 200 * MEGABYTE,
  /** One XML part of an office file. */
  partBytes: 20 * MEGABYTE,
  archiveEntries: 2000,
  nesting: 200,
  pages: 60,
  scannedPages: 10,
  pixels: 120_000_000,
  characters: 400_000,
  lines: 20_000,
  /** Of processor time. */
  milliseconds: 30_000,
  /** The clock starts again with this much for each page that needs OCR. */
  millisecondsPerScan: 90_000,
  memoryBytes: 1536 * MEGABYTE,
};

/** Per signed-in person, or per address for strangers. */
export const RATE_LIMITS = {
  requests: { points: 600, seconds: MINUTE },
  /** For all of a person's tokens together. */
  token_requests: { points: 300, seconds: MINUTE },
  /** Runs of a persisted query that pages through a whole list. */
  paged_queries: { points: 120, seconds: HOUR },
  public: { points: 60, seconds: MINUTE },
  candidate_token: { points: 20, seconds: MINUTE },
  calendar_feed: { points: 600, seconds: MINUTE },
  busy_feed_changes: { points: 20, seconds: HOUR },
  logo: { points: 600, seconds: MINUTE },
  failed_sign_ins: { points: 10, seconds: 15 * MINUTE },
  link_requests: { points: 30, seconds: 15 * MINUTE },
  links_to_address: { points: 5, seconds: 15 * MINUTE },
  /** By the attempt's state, so that its PKCE verifier is used once. */
  sso_attempt: { points: 1, seconds: 15 * MINUTE },
  invitations_to_person: { points: 5, seconds: HOUR },
  wrong_codes: { points: 10, seconds: 15 * MINUTE },
  break_glass_failures: { points: 10, seconds: 15 * MINUTE },
  break_glass_calls: { points: 30, seconds: 15 * MINUTE },
  messages: { points: 300, seconds: HOUR },
  /** Recipients, not requests. */
  bulk_messages_in_workspace: { points: 2000, seconds: HOUR },
  /** Forms and requests for a new link, by network address. The operator can change these two. */
  application_forms: { points: 10, seconds: MINUTE },
  applications_to_job: { points: 100, seconds: MINUTE },
  /** From all network addresses together. */
  application_link_requests: { points: 100, seconds: MINUTE },
  application_mails: { points: 3, seconds: 24 * HOUR },
  further_files: { points: 30, seconds: 24 * HOUR },
  /** By the puzzle, for as long as it lasts, so that its solution is used once. */
  bot_check: { points: 1, seconds: 30 * MINUTE },
  delivery_reports: { points: 1200, seconds: MINUTE },
  test_mails: { points: 20, seconds: HOUR },
  /** Megabytes, each file rounded up. */
  uploads: { points: 5000, seconds: HOUR },
  /** By someone who may only refer. */
  referral_uploads: { points: 30, seconds: HOUR },
  /** Drawings, not looks at one. */
  previews: { points: 60, seconds: MINUTE },
  referrals: { points: 30, seconds: HOUR },
  /** Tests and redeliveries. */
  webhooks_by_hand: { points: 60, seconds: MINUTE },
  webhooks: { points: 600, seconds: MINUTE },
  search: { points: 120, seconds: MINUTE },
  assistant: { points: 20, seconds: MINUTE },
  assistant_daily: { points: 300, seconds: 24 * HOUR },
  facets: { points: 120, seconds: MINUTE },
  explain: { points: 120, seconds: MINUTE },
  batch: { points: 5, seconds: HOUR },
  reparses: { points: 5, seconds: HOUR },
  reparses_in_workspace: { points: 20, seconds: HOUR },
  rescores_in_workspace: { points: 20, seconds: HOUR },
  duplicate_scans: { points: 5, seconds: HOUR },
  ai_drafts: { points: 20, seconds: MINUTE },
  earlier_candidates: { points: 60, seconds: MINUTE },
  report_runs: { points: 60, seconds: HOUR },
  scoring_trials: { points: 30, seconds: HOUR },
  audit_verification: { points: 20, seconds: HOUR },
  import_previews: { points: 10, seconds: MINUTE },
  /** Dry runs count too. */
  imports: { points: 60, seconds: HOUR },
  export: { points: 5, seconds: HOUR },
};

export type RateLimitName = keyof typeof RATE_LIMITS;

/** Where a secret could be guessed, each further lockout within these seconds lasts twice as long. */
export const BACK_OFF: { of: RateLimitName[]; seconds: number } = {
  of: ['wrong_codes', 'break_glass_failures'],
  seconds: 24 * HOUR,
};
