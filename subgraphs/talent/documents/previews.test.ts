import { beforeAll, expect, test } from '@jest/globals';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { hiringDesk } from '../../../test/kit/hiring-desk.ts';
import { finished, readIntake, uploadCv } from '../../../test/kit/intake.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, recruiter, job;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ recruiter, job } = await hiringDesk(workspace));
});

async function arrival(cv) {
  const intake = await uploadCv(recruiter, { job, cv });
  return readIntake(recruiter, intake, 'id cv { id previewUrl }');
}

async function draw({ previewUrl }) {
  const first = await recruiter.request(previewUrl);
  expect(first.status).toBe(202);
  return finished(recruiter, (await first.json()).asyncJob);
}

test('a job draws a preview anew, and each look at it is checked and audited', async () => {
  const photo = createCanvas(3200, 40).toBuffer('image/png');
  const { id: intakeId, cv } = await arrival(Buffer.concat([photo, Buffer.from('stowaway')]));
  expect(await draw(cv)).toBe('SUCCEEDED');

  const png = Buffer.from(await (await recruiter.request(cv.previewUrl)).arrayBuffer());
  const { width, height } = await loadImage(png);
  expect([width, height, png.includes('stowaway')]).toEqual([1600, 20, false]);

  const outsider = (await hiringDesk(workspace)).recruiter;
  expect((await outsider.request(cv.previewUrl)).status).toBe(404);
  await recruiter.mutate('intakeQuarantine', { intakeId });
  expect((await recruiter.request(cv.previewUrl)).status).toBe(403);

  const events = await workspace.sql(
    `select outcome from compliance.audit_event
     where entity_id = $1 and action = 'document.previewed' order by id`,
    [cv.id],
  );
  expect(events.map(({ outcome }) => outcome)).toEqual(['succeeded', 'denied', 'denied']);
});

test('a word processor’s file has a preview too', async () => {
  const { cv } = await arrival('{\\rtf1\\ansi Greta Lindqvist\\par greta@example.test\\par}');

  expect(await draw(cv)).toBe('SUCCEEDED');
  expect((await recruiter.request(cv.previewUrl)).headers.get('content-type')).toBe('image/png');
});

test('the job fails for a file that cannot be drawn', async () => {
  expect(await draw((await arrival('%PDF-1.7 and no more')).cv)).toBe('FAILED');
});
