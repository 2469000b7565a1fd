import { z } from 'zod';
import {
  mailCandidate,
  mailSource,
  type WordedMail,
} from '../../../kit/contracts/candidate-mail.ts';
import {
  candidateLink,
  type Context,
  emit,
  event,
  grantCandidateToken,
  implement,
  type TokenPurpose,
  worker,
} from '../../../kit/index.ts';
import { inWords } from '../../interviews/wall-time.ts';
import { linkExpiryOf } from '../deadline.ts';
import { Assessment, type AssessmentRow } from '../entities.ts';
import { standingOf, WITH_CANDIDATE } from '../lifecycle.ts';
import { pinnedVersion } from '../templates/entities.ts';
import { type Wording, wordingOf } from './wording.ts';

export const ASSESSMENT_LINK: TokenPurpose = { key: 'assessment', path: '/assessment' };

const occasion = z.enum(['invite', 'reminder', 'extension', 'cancellation']);
type Occasion = z.infer<typeof occasion>;

const SOURCES = {
  invite: mailSource('hiring', 'assessmentInvite', 'Assessment'),
  reminder: mailSource('hiring', 'assessmentReminder', 'Assessment reminder'),
  extension: mailSource('hiring', 'assessmentExtension', 'Assessment extended'),
  cancellation: mailSource('hiring', 'assessmentCancellation', 'Assessment cancelled'),
};

/** How its subject begins, and its first paragraph. */
const WORDS: Record<Occasion, (wording: Wording) => [string, string]> = {
  invite: ({ name }) => [
    'Your assessment',
    `As the next step of your application, we would like you to take “${name}”.`,
  ],
  reminder: ({ name }) => [
    'Reminder of your assessment',
    `The deadline for “${name}” is near. If you need more time, please reply to this mail.`,
  ],
  extension: ({ name }) => [
    'More time for your assessment',
    `You have more time for “${name}”. Anything that you have written is still there.`,
  ],
  cancellation: ({ name }) => [
    'Assessment cancelled',
    `You no longer need to take “${name}”. If you have questions, please reply to this mail.`,
  ],
};

const mailDue = event(
  'assessment.mail_due',
  z.object({ applicationId: z.string(), subjectId: z.string(), occasion }),
);

export const mailAssessment = worker({
  kind: 'assessment_invite',
  on: mailDue,
  reachesOut: true,

  async run(ctx, { applicationId, subjectId, ...due }) {
    await mailCandidate(ctx, SOURCES[due.occasion], { applicationId, subjectId });
  },
});

/** Mails the candidate of a locked assessment, and gives the id of the background job. */
export async function mailAbout(
  ctx: Context,
  assessment: AssessmentRow,
  why: Occasion,
): Promise<string | undefined> {
  const { id, applicationId, status, remindAt } = assessment;
  const about = { subjectId: id, applicationId };

  if (why === 'invite' || why === 'extension') {
    await grantCandidateToken(ctx, ASSESSMENT_LINK, {
      ...about,
      expiresAt: linkExpiryOf(assessment),
    });
  }
  if (why === 'invite') {
    const now = new Date();
    await ctx.db.update(
      Assessment,
      { id },
      {
        inviteSentAt: now,
        status: status === 'ASSIGNED' ? 'INVITED' : status,
        remindAt: remindAt && remindAt > now ? remindAt : null,
      },
    );
  }
  return (await emit(ctx, mailDue, { ...about, occasion: why }))[mailAssessment.kind];
}

/** Nobody is asked to take a test that has ended by the time that the mail would leave. */
async function word(ctx: Context, id: string, why: Occasion): Promise<WordedMail | null> {
  const [assessment] = await ctx.db.find(Assessment, { id });
  const wording = assessment && (await wordingOf(ctx, assessment));
  if (!assessment || !wording) return null;

  const { candidateName, jobTitle, companyName } = wording;
  const [heading, opening] = WORDS[why](wording);
  const subject = `${heading}: ${jobTitle} at ${companyName}`;
  const start = `Dear ${candidateName},\n\n${opening}\n\n`;
  if (why === 'cancellation') return { subject, body: [start, companyName] };

  const link = await candidateLink(ctx, ASSESSMENT_LINK, id);
  if (!link || !WITH_CANDIDATE.includes(await standingOf(ctx, assessment))) return null;

  const { durationMinutes } = await pinnedVersion(ctx, assessment);
  return {
    subject,
    body: [
      start,
      durationMinutes ? `It should take about ${durationMinutes} minutes. ` : '',
      `Please finish by ${inWords(assessment.dueAt, assessment.timeZone)}. This link is for you alone:\n\n`,
      { secret: link, filedAs: '[link to the assessment]' },
      `\n\n${companyName}`,
    ],
  };
}

export const wordMails = occasion.options.map((why) =>
  implement(SOURCES[why], (ctx, { subjectId }) => word(ctx, subjectId, why)),
);
