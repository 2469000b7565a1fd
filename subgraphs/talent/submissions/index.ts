import type { Feature } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { attachmentsOf } from '../intake/queries.ts';
import { latestSubmissionOn, submissionOf } from './entities.ts';
import { addOwnFile } from './link/add-file.ts';
import { admitConfirmed, confirmOwnAddress } from './link/confirm-address.ts';
import { mailLink } from './link/mail-link.ts';
import { linkToOwnFile, showOwnSubmission } from './link/own-submission.ts';
import { resendLinks, takeLinkRequest } from './link/resend-link.ts';
import { screenCandidateFile } from './store-candidate-file.ts';
import { takeSubmission } from './take-submission.ts';

export const submissionsFeature: Feature<Resolvers> = {
  resolvers: {
    Intake: {
      submission: ({ id }, _, ctx) => submissionOf(ctx, id),
      isUnconfirmed: async ({ id }, _, ctx) => (await submissionOf(ctx, id))?.confirmedAt === null,
    },
    Application: { submission: ({ id }, _, ctx) => latestSubmissionOn(ctx, id) },
    Submission: {
      furtherFiles: async ({ id }, _, ctx) =>
        (await attachmentsOf(ctx, id)).filter(
          ({ typeKey, uploadedById }) => typeKey !== 'cv' && !uploadedById,
        ),
    },
  },

  workers: [mailLink, resendLinks, admitConfirmed],
  procedures: [
    takeSubmission,
    takeLinkRequest,
    showOwnSubmission,
    confirmOwnAddress,
    addOwnFile,
    linkToOwnFile,
    screenCandidateFile,
  ],
};
