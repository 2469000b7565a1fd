import { z } from 'zod';
import { findDataSubject } from '../../kit/contracts/erasure.ts';
import { call, emit, event, refuse, worker } from '../../kit/index.ts';
import { isDue } from '../retention/propose.ts';
import { Erasure } from './entities.ts';
import { eraseSubject } from './erase-subject.ts';
import { refuseIfHeld } from './holds/place-hold.ts';
import { subjectOf, takeTurn } from './subjects.ts';

export const erasureRequested = event('erasure.requested', z.object({ erasureId: z.string() }));
export const candidateErased = event('candidate.erased', z.object({ candidateId: z.string() }));

export const erasePerson = worker({
  kind: 'erasure',
  on: erasureRequested,

  async run(ctx, { erasureId: id }) {
    const [erasure] = await ctx.db.find(Erasure, { id });
    if (!erasure || erasure.completedAt) return;

    const { candidateId, basis } = erasure;
    await takeTurn(ctx, candidateId);

    // Once begun it is finished, whatever has happened since.
    const { erasedAt } = await subjectOf(ctx, candidateId);
    if (!erasedAt) await refuseIfHeld(ctx, candidateId);
    if (!erasedAt && basis === 'RETENTION' && !(await isDue(ctx, candidateId))) {
      refuse(
        'not_due',
        'There has been activity since this purge was started, so nothing was erased.',
      );
    }

    const { subject, receipt } = await eraseSubject(ctx, id, () =>
      call(ctx, ctx, findDataSubject, { candidateId }),
    );
    await ctx.db.update(Erasure, { id }, { receipt, completedAt: new Date() });

    // Another system may know the person by the id of any record that was merged into theirs.
    for (const erasedId of subject.candidateIds) {
      await emit(ctx, candidateErased, { candidateId: erasedId });
    }
  },
});
