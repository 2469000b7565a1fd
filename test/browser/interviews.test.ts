import { beforeAll, expect, test } from '@jest/globals';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { hiringDesk } from '../kit/hiring-desk.ts';
import { apply } from '../kit/intake.ts';
import { answersOf, heldInterview, interviewLink, submitScorecard } from '../kit/interviews.ts';
import { raisedTask } from '../kit/tasks.ts';
import { sharedWorkspace, unique } from '../kit/workspace.ts';
import { pick, press, takeSuggestedTime } from './fixtures/controls.ts';

const ROOM = 'https://meet.example.test/room';
const PHONE = { viewport: { width: 390, height: 844 } };

let workspace, recruiter, job;
beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ recruiter, job } = await hiringDesk(workspace));
});

test('a recruiter schedules an interview, and the candidate moves it from their phone', async () => {
  const email = `${unique('candidate')}@example.test`;
  const { application } = await apply(recruiter, job, { email });
  const interviewer = await workspace.person('interviewer', { name: unique('Ivo') });

  const page = await openPage(recruiter, `/applications/${application.id}/interviews`);
  await press(page, 'Schedule interview');
  await pick(page, 'Type', 'Technical');
  await pick(page, 'Panel', interviewer.displayName);
  await takeSuggestedTime(page, '10:00');
  await page.getByLabel('Meeting link').fill(ROOM);
  await page.getByRole('combobox', { name: 'The candidate' }).click();
  await page.getByRole('option', { name: /2 weeks/ }).click();
  await expectAccessible(page);
  await press(page, 'Schedule');
  await page.getByRole('link', { name: '1. Technical' }).click();

  const { link } = await interviewLink(workspace, email);
  const { pathname, hash } = new URL(link);
  const phone = await openPage(workspace.stranger(), pathname + hash, {
    ...PHONE,
    timezoneId: 'Asia/Tokyo',
  });
  await press(phone, 'Pick another time');
  await phone
    .getByRole('button', { name: /^\d\d:\d\d$/ })
    .first()
    .click();
  await expectAccessible(phone);
  await phone.getByRole('button', { name: /^Book / }).click();
  await phone.getByText('Your interview is confirmed.').waitFor();

  await page.reload();
  await page.getByText('Moved from').waitFor();
  expect(await page.getByText('Confirmed', { exact: true }).count()).toBe(1);
  await expectAccessible(page);

  // The recruiter is not on the panel, so saving must keep a link that they are not shown.
  await press(page, 'More actions');
  await page.getByRole('menuitem', { name: 'Edit details' }).click();
  await page.getByLabel('Agenda').fill('System design');
  await press(page, 'Save');
  await page.getByText('Saved', { exact: true }).waitFor();
  expect(await interviewer.query('{ interviews { nodes { agenda meetingUrl } } }')).toEqual({
    nodes: [{ agenda: 'System design', meetingUrl: ROOM }],
  });
}, 300_000);

test('a suggested time stays the same moment in another zone, and a typed one the same reading', async () => {
  const { application } = await apply(recruiter, job);
  const interviewer = await workspace.person('interviewer', { name: unique('Ivo') });
  const page = await openPage(recruiter, `/applications/${application.id}/interviews`);
  const starts = page.getByLabel('Starts');

  await press(page, 'Schedule interview');
  await pick(page, 'Time zone', 'Africa/Abidjan');
  await pick(page, 'Panel', interviewer.displayName);
  await takeSuggestedTime(page, '10:00');
  const day = (await starts.inputValue()).slice(0, 10);

  await pick(page, 'Time zone', 'Asia/Tokyo');
  expect(await starts.inputValue()).toBe(`${day}T19:00`);

  await starts.fill(`${day}T03:10`);
  await pick(page, 'Time zone', 'Asia/Dubai');
  expect(await starts.inputValue()).toBe(`${day}T03:10`);
  await page.getByText('Your time is not one of those suggested.').waitFor();
  await expectAccessible(page);
}, 300_000);

test('an interviewer writes a scorecard on a phone, and only then reads a peer’s', async () => {
  const { application, candidate } = await apply(recruiter, job);
  const [writer, peer] = [
    await workspace.person('interviewer'),
    await workspace.person('interviewer', { name: 'Pia Peer' }),
  ];
  const interview = await heldInterview(recruiter, application, [writer, peer]);
  await submitScorecard(peer, interview, answersOf('NO', { concerns: 'Thin on detail' }));

  await raisedTask(writer, 'SCORECARD_DUE');
  const phone = await openPage(writer, '/', PHONE);
  await phone.getByRole('table', { name: 'Needs you' }).getByText(candidate.displayName).click();
  await phone.getByLabel('Strengths').fill('Asks good questions');
  await phone.getByText('Draft saved').waitFor();

  await phone.goto('/interviews');
  const owed = phone.getByRole('table', { name: 'Scorecards to write' });
  await owed.getByText(candidate.displayName).click();
  expect(await phone.getByLabel('Strengths').inputValue()).toBe('Asks good questions');
  expect(await phone.getByText('Thin on detail').count()).toBe(0);
  await press(phone, 'Submit and lock');
  await phone.getByText('Give a recommendation.').waitFor();

  for (const score of await phone.getByRole('radio', { name: '4' }).all()) await score.click();
  await phone.getByRole('radio', { name: 'Strong yes' }).click();
  await expectAccessible(phone);
  await press(phone, 'Submit and lock');
  await phone.getByText('Thin on detail').waitFor();

  const page = await openPage(recruiter, `/applications/${application.id}/feedback`);
  await page.getByText('2 of 2 scorecards in').waitFor();

  await page.goto(`/calendar?week=${interview.startsAt.slice(0, 10)}`);
  await page.getByRole('link', { name: `Scheduled ${candidate.displayName}` }).waitFor();
}, 300_000);

test('an administrator makes a template, and an address for their feed', async () => {
  const name = unique('Template');
  const page = await openPage(workspace.admin, '/settings/scorecards');
  await press(page, 'New template');
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Criterion 1', { exact: true }).fill('Bedside manner');
  await expectAccessible(page);
  await press(page, 'Save');
  await page.getByRole('row', { name }).waitFor();

  await page.goto('/settings/calendar');
  await press(page, 'Make an address');
  expect(await page.getByLabel('Address of your feed').inputValue()).toMatch(/interviews\.ics$/);
  await expectAccessible(page);
}, 300_000);
