import { mailSource, type WordedMail } from '../../../kit/contracts/candidate-mail.ts';
import {
  candidateLink,
  type Context,
  DAY,
  grantCandidateToken,
  implement,
  type TokenPurpose,
} from '../../../kit/index.ts';
import { calendarOf, eventOf, placeOf } from '../../calendars/ical.ts';
import { type Description, descriptionOf } from '../describe.ts';
import { Interview, type InterviewRow } from '../entities.ts';
import { hasStarted } from '../lifecycle.ts';
import { inWords } from '../wall-time.ts';

export const INTERVIEW_LINK: TokenPurpose = { key: 'interview', path: '/interview' };

export const invitation = mailSource('hiring', 'interviewInvitation', 'Interview invitation');

/** False if there is nobody to tell: the candidate was never invited, or the interview has begun. */
export async function renewLink(ctx: Context, interview: InterviewRow): Promise<boolean> {
  const { id: subjectId, applicationId, endsAt, pickUntil } = interview;
  if (!interview.candidateInvitedAt || hasStarted(interview)) return false;

  const expiresAt = new Date(Math.max(Number(endsAt), Number(pickUntil)) + DAY);
  await grantCandidateToken(ctx, INTERVIEW_LINK, { subjectId, applicationId, expiresAt });
  return true;
}

/** Words the interview as it stands when the mail leaves, so a late mail is never a wrong one. */
export const wordCandidateMail = implement(invitation, async (ctx, { subjectId, address }) => {
  const [interview] = await ctx.db.find(Interview, { id: subjectId });
  const about = await descriptionOf(ctx, subjectId);
  const link = await candidateLink(ctx, INTERVIEW_LINK, subjectId);
  if (!interview || !about || !link || hasStarted(interview)) return null;

  const isCancelled = interview.status === 'CANCELLED';
  const method = isCancelled ? 'CANCEL' : 'REQUEST';
  const event = eventOf(interview, about, {
    summary: `${about.title} with ${about.companyName}`,
    description: interview.candidateVisibleNote,
    attendee: { name: about.candidateName, email: address },
    isCancelled,
  });

  return {
    ...letterFor(interview, about, link),
    calendar: event && { method, content: calendarOf([event], method) },
  } satisfies WordedMail;
});

export function letterFor(
  interview: InterviewRow,
  about: Description,
  link: string,
  heading?: string,
): WordedMail {
  const { subject, lines } = wordsFor(interview, about);
  const isCancelled = interview.status === 'CANCELLED';

  return {
    subject: `${heading ?? subject}: ${about.jobTitle} at ${about.companyName}`,
    body: [
      `Hello ${about.candidateName},\n\n`,
      ...lines.flatMap((part) => [...[part].flat(), '\n\n']),
      ...(isCancelled ? [] : [{ secret: link, filedAs: '[link to the interview]' }, '\n\n']),
      about.companyName,
    ],
  };
}

type Paragraph = string | WordedMail['body'];

function wordsFor(
  interview: InterviewRow,
  about: Description,
): { subject: string; lines: Paragraph[] } {
  const { status, startsAt, durationMinutes, pickUntil, candidateVisibleNote: note } = interview;
  const what = `Your ${about.title.toLowerCase()} for ${about.jobTitle}`;
  const when = startsAt && inWords(startsAt, interview.candidateTimeZone ?? interview.timeZone);
  const notes = note ? [note] : [];

  if (status === 'CANCELLED') {
    return {
      subject: 'Interview cancelled',
      lines: [`${what}${when ? ` on ${when}` : ''} is cancelled.`],
    };
  }
  if (!when) {
    const lines = [
      `${what} takes ${durationMinutes} minutes.`,
      ...notes,
      'Please pick a time that suits you:',
    ];
    return { subject: 'Pick a time for your interview', lines };
  }

  const place = placeOf(interview, about);
  const where =
    place === interview.meetingUrl ? { secret: place, filedAs: '[meeting link]' } : place;
  const isConfirmed = status === 'CONFIRMED';
  const news = interview.slotNo > 1 ? 'New time for your interview' : 'Your interview';

  return {
    subject: isConfirmed ? 'Interview confirmed' : news,
    lines: [
      `${what} is on ${when} and takes ${durationMinutes} minutes.`,
      ['Where: ', where],
      ...notes,
      `${isConfirmed ? 'See the details' : 'Please confirm'}${pickUntil ? ', or pick another time' : ''}:`,
    ],
  };
}
