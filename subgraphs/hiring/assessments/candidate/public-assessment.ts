import { admitToken, type Context, redeemCandidateToken } from '../../../kit/index.ts';
import type {
  AssessmentSection,
  PublicAssessment,
  PublicAssessmentSection,
} from '../../generated.ts';
import { Assessment, type AssessmentRow } from '../entities.ts';
import { standingOf, WITH_CANDIDATE } from '../lifecycle.ts';
import { filesOf, readResults } from '../results/queries.ts';
import { pinnedVersion } from '../templates/entities.ts';
import { ASSESSMENT_LINK } from './mail.ts';
import { wordingOf } from './wording.ts';

export async function publicAssessment(
  ctx: Context,
  token: string,
): Promise<PublicAssessment | null> {
  await admitToken(ctx, token);

  const link = await redeemCandidateToken(ctx, ASSESSMENT_LINK, token);
  const [assessment] = link ? await ctx.db.find(Assessment, { id: link.subjectId }) : [];
  const wording = assessment && (await wordingOf(ctx, assessment));
  if (!assessment || !wording) return null;

  const version = await pinnedVersion(ctx, assessment);
  const standing = await standingOf(ctx, assessment);
  const [score] = version.isResultCandidateVisible ? await readResults(ctx, assessment) : [];
  const isTaking = standing === 'IN_PROGRESS';

  // Once work is handed in, neither its grading nor the end of the application is news for this page.
  const isHandedIn = standing === 'GRADED' || assessment.submittedAt;
  return {
    ...wording,
    status: isHandedIn && !score ? 'SUBMITTED' : standing,
    dueAt: assessment.dueAt,
    durationMinutes: version.durationMinutes,
    proctoringRequired: assessment.proctoringRequired,
    instructions: WITH_CANDIDATE.includes(standing) ? version.instructions : null,
    sections: isTaking ? await questionsOf(ctx, assessment, version.sections) : [],
    providerUrl: isTaking && version.providerUrl ? testUrl(version.providerUrl, assessment) : null,
    score,
  };
}

async function questionsOf(
  ctx: Context,
  { id, answers }: AssessmentRow,
  sections: AssessmentSection[],
): Promise<PublicAssessmentSection[]> {
  const files = await filesOf(ctx, id);

  return sections.map(({ title, prompt, kind, choices }, position) => ({
    position,
    title,
    prompt,
    kind,
    choices,
    text: answers[position] ?? '',
    files: files.filter((file) => file.position === position),
  }));
}

/** The provider learns which assessment to report on, and nothing about the person. */
function testUrl(providerUrl: string, { id, proctoringRequired }: AssessmentRow): string {
  const url = new URL(providerUrl);
  url.searchParams.set('reference', id);
  if (proctoringRequired) url.searchParams.set('proctoring', 'required');
  return url.href;
}
