// What a feature needs from the kit. Events and procedures come from their files in `contracts/`.
export { asPerson } from './access/as-person.ts';
export { jobHasAssignee } from './access/assignees.ts';
export {
  admitToken,
  candidateLink,
  consumeCandidateToken,
  grantCandidateToken,
  redeemCandidateToken,
  revokeCandidateToken,
  type TokenPurpose,
} from './access/candidate-tokens.ts';
export { type Grant, holds, holdsEverywhere, poolIdsOf, reachesAsFar } from './access/grants.ts';
export {
  ALL_PERMISSIONS,
  isPermission,
  OPEN_NO_JOB,
  type Permission,
  PERMISSIONS,
} from './access/permissions.ts';
export { type Resource, resource } from './access/resource.ts';
export {
  applicationInScope,
  candidateInScope,
  jobInScope,
  poolInScope,
  withinScopes,
} from './access/scopes.ts';
export {
  type SharedApplication,
  sharedApplications,
  sharedCandidates,
  type SharedJob,
  sharedJobs,
} from './access/shared-resources.ts';
export { audit, auditRead, auditWithPurpose } from './audit/audit.ts';
export { withoutWideningAccess } from './access/widening.ts';
export { announce, emit, emitEach } from './background/emit.ts';
export { type AsyncJobRow, asyncJobs } from './background/entities.ts';
export { type Attempt, event, type Routine, worker } from './background/worker.ts';
export { command, commandWithSecret, type Payload } from './commands/command.ts';
export { commandByLink } from './commands/command-by-link.ts';
export { emailAddress, line, money, moneyOf, optionalText, stableKey } from './commands/fields.ts';
export { validate } from './commands/validate.ts';
export { notify, queueNotice } from './contracts/notify.ts';
export { column, created, identified, type Row, versioned } from './database/columns.ts';
export { historyLoader, type Interval } from './database/history.ts';
export { groupLoader, perContext, rowLoader } from './database/loaders.ts';
export { snakeCase } from './database/names.ts';
export { type Page, type PageArguments, readPage, type Sort } from './database/paging.ts';
export {
  allOf,
  anyOf,
  type Condition,
  contains,
  identifier,
  isUuid,
  joinSql,
  rowByRow,
  type Sql,
  sql,
} from './database/sql.ts';
export { timeZones } from './database/time-zones.ts';
export { shareTurn, takeTurns } from './database/turns.ts';
export { DAY, HOUR, MINUTE } from './durations.ts';
export { answerFor, requireSystem } from './erasure/answer-for.ts';
export {
  ERASED,
  type Holding,
  type Holdings,
  NOTHING,
  ofApplication,
  ofCandidate,
} from './erasure/holdings.ts';
export { emptyOutboxAbout, emptyOutboxOf } from './mail/outbox.ts';
export {
  ApiError,
  escalation,
  forbidden,
  invalid,
  refuse,
  unavailable,
  type UserError,
} from './errors.ts';
export { explainFailure } from './explain-failure.ts';
export { downloadLink } from './files/download-link.ts';
export { fileStore } from './files/file-store.ts';
export {
  claimFile,
  File,
  releaseFile,
  requireUploads,
  saveFile,
  saveStream,
  type StoredFile,
  sweepFiles,
} from './files/files.ts';
export { isOpen, scanFile, scanRefusal } from './files/scan.ts';
export { TABLE_FORMATS } from './files/table-formats.ts';
export type { TableRow } from './files/write-xlsx.ts';
export { referenceValue, referenceValues, unknownReference } from './graphql/reference-values.ts';
export type { Reference } from './graphql/references.ts';
export { LIMITS } from './limits.ts';
export { isMailSetUp, MailFault, sendMail } from './mail/send-mail.ts';
export { asEraser } from './runtime/as-eraser.ts';
export { requireStepUp, systemCaller, userIdOf } from './runtime/caller.ts';
export { because, type Context, transaction } from './runtime/context.ts';
export type { Feature, Subgraph } from './runtime/feature.ts';
export { call, implement } from './runtime/service.ts';
export { deliverWebhook, type Delivery, webhookBody } from './webhooks/deliver.ts';
export { destinationFault } from './webhooks/destination.ts';
export { isSignedWith, newWebhookSecret } from './webhooks/signature.ts';
export { download } from './webhooks/download.ts';
export { escapeHtml } from './text/html.ts';
