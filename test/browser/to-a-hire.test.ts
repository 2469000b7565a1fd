// People come in by the links in their mail, read from a real SMTP server, or by their tasks.
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { setChain, stepOf, submitVersion } from '../kit/approvals.ts';
import { daysFromNow } from '../kit/assignments.ts';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { apply } from '../kit/intake.ts';
import { invitationIn, moveInterview } from '../kit/interviews.ts';
import { draftJob } from '../kit/jobs.ts';
import { linkIn, startMailServer } from '../kit/mail.ts';
import { euros, offerDesk } from '../kit/offers.ts';
import { closedTask, raisedTask } from '../kit/tasks.ts';
import { ownWorkspace } from '../kit/workspace.ts';
import { pick, press, takeSuggestedTime } from './fixtures/controls.ts';

const PHONE = { viewport: { width: 390, height: 844 } };
const NOOR = { name: 'Noor Haddad', email: 'noor@example.test' };

let workspace, smtp, recruiter, approver, interviewer, job;

beforeAll(async () => {
  [workspace, smtp] = await Promise.all([ownWorkspace(), startMailServer()]);
  await smtp.serve(workspace);

  const { department, ...desk } = await offerDesk(workspace);
  ({ recruiter, approver } = desk);
  interviewer = await workspace.person('interviewer', { name: 'Ivo Panellist' });

  await setChain(workspace.admin, department, [approver]);
  job = await draftJob(recruiter, department, {
    salaryMin: euros('60000'),
    salaryMax: euros('80000'),
  });
  await approver.mutate(
    'jobVersionApprove',
    stepOf(await submitVersion(recruiter, job.currentVersion)),
  );
}, 180_000);

afterAll(async () => {
  await workspace?.stop();
  await smtp?.stop();
});

const linkTo = (path, mail) => mail.text.match(new RegExp(`http\\S+${path}#\\S+`))[0];

async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return download.suggestedFilename();
}

/** Opens a mailed link in a browser that is signed out, and signs in on the way. */
async function followMail(person, subject, options) {
  const page = await openPage(
    workspace.stranger(),
    linkIn(await smtp.mailTo(person.email, subject)),
    options,
  );
  await page.getByLabel('Work e-mail').fill(person.email);
  await press(page, 'Send me a link');
  await page.goto(linkIn(await smtp.mailTo(person.email, /^Sign in/)));
  await press(page, 'Sign in');
  return page;
}

async function startFromHome(person, rule) {
  const task = await raisedTask(person, rule);
  const page = await openPage(person, '/');
  await page
    .getByRole('table', { name: 'Needs you' })
    .getByRole('link', { name: task.title })
    .click();
  return { page, task };
}

async function recruiterArrangesTheInterview() {
  const page = await openPage(recruiter, `/jobs/${job.id}`);
  await press(page, 'Open job');
  await page.getByLabel('Post on the careers site').check();
  await press(page, 'Open and post');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });

  const { application } = await apply(recruiter, job, NOOR);
  await page.goto(`/applications/${application.id}/interviews`);
  await press(page, 'Schedule interview');
  await pick(page, 'Type', 'Technical');
  await pick(page, 'Panel', interviewer.displayName);
  await takeSuggestedTime(page, '10:00');
  await page.getByRole('combobox', { name: 'The candidate' }).click();
  await page.getByRole('option', { name: 'Is asked to confirm this time' }).click();
  await press(page, 'Schedule');
  await page.getByRole('link', { name: '1. Technical' }).click();

  const invitation = await smtp.mailTo(NOOR.email, /^Your interview/);
  const seat = await smtp.mailTo(interviewer.email, /^Invitation/);
  expect(invitationIn(seat).start).toEqual(invitationIn(invitation).start);

  const phone = await openPage(workspace.stranger(), linkTo('/interview', invitation), PHONE);
  await press(phone, 'Confirm this time');
  await phone.getByText('Your interview is confirmed.').waitFor();

  await moveInterview(workspace, { id: page.url().split('/').at(-1) }, -0.5);
  await page.reload();
  await press(page, 'Mark as completed');
}

async function interviewerGivesFeedback() {
  const phone = await followMail(interviewer, /scorecard .* is due/, PHONE);
  await phone.getByLabel('Strengths').fill('Asks good questions');
  for (const score of await phone.getByRole('radio', { name: '4' }).all()) await score.click();
  await phone.getByRole('radio', { name: 'Strong yes' }).click();

  const task = await raisedTask(interviewer, 'SCORECARD_DUE');
  await press(phone, 'Submit and lock');
  expect((await closedTask(interviewer, task)).closedBy.id).toBe(interviewer.id);
}

async function recruiterDraftsTheOffer() {
  const { page } = await startFromHome(recruiter, 'DECISION_DUE');
  await page.getByText('Asks good questions').waitFor();
  await page.getByRole('link', { name: 'Offer', exact: true }).click();

  await press(page, 'Draft an offer');
  await page.getByLabel('Base salary').fill('90,000');
  await page.getByLabel('Start date').fill(daysFromNow(40).slice(0, 10));
  await press(page, 'Add a bonus, equity or allowance');
  await page.getByLabel('Amount').fill('5.000');
  await press(page, 'Save draft');
  await page.getByText('This is outside the job’s range').waitFor();
  await expectAccessible(page);
  await page.getByLabel('Base salary').fill('72,500');
  await press(page, 'Save draft');
  await page.getByText('€77,500').waitFor();
  await press(page, 'Send for approval');
  await page.getByText('Waiting for Hana Head').waitFor();
}

async function approverApproves() {
  const list = await openPage(approver, '/offers');
  await list
    .getByRole('table', { name: 'Offers waiting for your approval' })
    .getByText(NOOR.name)
    .waitFor();
  await expectAccessible(list);

  const page = await followMail(approver, /approve an offer/);
  await press(page, 'Approve');
  await page.getByLabel('Comment').fill('A good hire');
  await press(page, 'Approve');
  await page.getByText('It needs its letter').waitFor();
}

async function recruiterIssues() {
  const { page } = await startFromHome(recruiter, 'OFFER_TO_ISSUE');
  await press(page, 'Make the letter');
  expect(await downloadBy(page, 'Read the letter')).toBe('Offer letter.pdf');
  await press(page, 'Issue…');
  await page.getByLabel('I have read the letter').check();
  await press(page, 'Issue offer');
  await page.getByText('Waiting for an answer').waitFor();
  await expectAccessible(page);
}

async function candidateAccepts() {
  const mail = await smtp.mailTo(NOOR.email, /^Your offer/);
  const phone = await openPage(workspace.stranger(), linkTo('/offer', mail), PHONE);
  await phone.getByText('EUR 72,500 a year').waitFor();
  await expectAccessible(phone);
  expect(await downloadBy(phone, 'Download the letter')).toBe('Offer letter.pdf');
  await press(phone, 'Accept the offer');
  await press(phone, 'Yes, I accept');
  await phone.getByRole('heading', { name: 'You have accepted' }).waitFor();
}

test('an approved job ends in an accepted offer, with everyone led there by mail and tasks', async () => {
  await recruiterArrangesTheInterview();
  await interviewerGivesFeedback();
  await recruiterDraftsTheOffer();
  await approverApproves();
  await recruiterIssues();
  await candidateAccepts();

  const page = await openPage(
    recruiter,
    linkIn(await smtp.mailTo(recruiter.email, /accepted the offer/)),
  );
  await page.getByText('The candidate is hired.').waitFor();
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByText('Nothing needs you now.').waitFor();

  const filled = await recruiter.query('query ($id: ID!) { job(id: $id) { status { key } } }', {
    id: job.id,
  });
  expect(filled.status.key).toBe('closed_filled');

  const toStaff = smtp.received.filter(({ recipients }) => !recipients.includes(NOOR.email));
  expect(toStaff.filter(({ text }) => /72[,.]?500 |Strong yes/.test(text))).toEqual([]);
}, 600_000);
