import type { Wording } from './wording.ts';

export const MESSAGES: Wording[] = [
  ['message_batch.created', 'wrote to several applicants at once'],
  ['message.created', 'filed a reply from {candidate}', { status: 'RECEIVED' }],
  ['message.created', 'resent a message to {candidate}', { operation: 'messageResend' }],
  ['message.created', 'wrote to {candidate}'],
  ['message.updated', 'sent a message to {candidate}', { status: 'SENT' }],
  ['message.updated', 'put a message to {candidate} in the outbox', { status: 'IN_OUTBOX' }],
  ['message.updated', 'cancelled a message to {candidate}', { status: 'CANCELLED' }],
  ['message.updated', 'held back a message to {candidate}', { status: 'SUPPRESSED' }],
  ['message.updated', 'could not send a message to {candidate}', { status: 'FAILED' }],
  ['message.updated', 'learned that a message to {candidate} bounced', { status: 'BOUNCED' }],
  ['message.updated', 'learned that {candidate} reported spam', { status: 'COMPLAINED' }],
  ['candidate.messages_viewed', 'read the messages of {candidate}'],
  ['candidate.message_previewed', 'previewed a message to {candidate}'],
  ['message_template_version.created', 'wrote version {version_no} of a message template'],
  ['suppression.created', 'put an address on the do-not-contact list'],
  ['suppression.deleted', 'took an address off the do-not-contact list'],
];
