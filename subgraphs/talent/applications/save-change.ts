import {
  applicationStageChanged,
  applicationStatusChanged,
} from '../../kit/contracts/application-events.ts';
import { type Context, emit } from '../../kit/index.ts';
import { Application, type ApplicationRow } from './entities.ts';

type Change = Partial<
  Pick<
    ApplicationRow,
    'stageKey' | 'statusKey' | 'rejectionReasonKey' | 'holdReasonKey' | 'supersededById'
  >
>;

/** The one place where a locked application's stage or status changes, so no event is forgotten. */
export async function saveChange(ctx: Context, was: ApplicationRow, change: Change): Promise<void> {
  const { id: applicationId, stageKey: fromStageKey, statusKey: fromStatusKey } = was;
  const { stageKey: toStageKey = fromStageKey, statusKey: toStatusKey = fromStatusKey } = change;
  const isNewStatus = toStatusKey !== fromStatusKey;

  const oldReasons = isNewStatus && {
    rejectionReasonKey: null,
    holdReasonKey: null,
    supersededById: null,
  };
  await ctx.db.update(Application, { id: applicationId }, { ...oldReasons, ...change });

  if (toStageKey !== fromStageKey) {
    await emit(ctx, applicationStageChanged, { applicationId, fromStageKey, toStageKey });
  }
  if (isNewStatus) {
    await emit(ctx, applicationStatusChanged, { applicationId, fromStatusKey, toStatusKey });
  }
}
