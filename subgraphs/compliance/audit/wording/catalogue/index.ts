import { ACCESS } from './access.ts';
import { APPLICATIONS } from './applications.ts';
import { ASSESSMENTS } from './assessments.ts';
import { INTAKE } from './intake.ts';
import { INTELLIGENCE } from './intelligence.ts';
import { JOBS } from './jobs.ts';
import { MESSAGES } from './messages.ts';
import { OFFERS } from './offers.ts';
import { OPERATIONS } from './operations.ts';
import { RECORDS } from './records.ts';
import { TASKS } from './tasks.ts';
import type { Wording } from './wording.ts';

/**
 * Better words than the general rule finds. The first that fits is used. The weightiest come first,
 * since this order also picks the main event of a group.
 */
export const WORDINGS: Wording[] = [
  ...ACCESS,
  ...RECORDS,
  ...OFFERS,
  ...ASSESSMENTS,
  ...TASKS,
  ...JOBS,
  ...APPLICATIONS,
  ...INTELLIGENCE,
  ...INTAKE,
  ...MESSAGES,
  ...OPERATIONS,
];

/** However they are worded, these do not lead a group that holds the row that was aimed at. */
export const SIDE_EFFECTS = ['session.updated', 'sign_in_link.updated'];
