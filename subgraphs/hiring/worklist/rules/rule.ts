import type { NotificationKind } from '../../../kit/contracts/notification-kinds.ts';
import type { Permission, Sql } from '../../../kit/index.ts';

interface Names {
  candidate: string;
  job: string;
  /** Where the cause is a stay in a stage. */
  stage: string;
}

interface Subject {
  subjectId: string | null;
  jobId: string | null;
  applicationId: string | null;
}

/** A rule reads what is owed now, never what an event said, so the order of events cannot matter. */
export interface Rule {
  /** What a reader of its tasks must hold on their application or job. */
  needs: Permission;
  /** Only the person asked can do it. */
  isPersonal?: boolean;
  /** Raised once, when the task is overdue. */
  reminder?: NotificationKind;
  /**
   * Selects, in this order: cause, subject, job, application, assignee, due time, and the last time
   * that the work was asked for anew. A task completed before that time is raised again. It
   * is asked for a few jobs at a time, so the job must be a column that an index leads with.
   */
  owed: Sql;
  /** For a `task` that is no longer owed: who did the work, or no row if it lapsed. */
  doneBy: Sql;
  /** It names no sum and no verdict. */
  title(names: Names): string;
  path(subject: Subject): string;
}
