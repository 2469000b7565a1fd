import { beforeAll, expect, test } from '@jest/globals';
import { moveJob, openJob, reviseJob } from '../../test/kit/jobs.ts';
import { postJob } from '../../test/kit/publications.ts';
import { sharedWorkspace, unique } from '../../test/kit/workspace.ts';

const PAY = { salaryMin: { amount: '51234', currencyCode: 'EUR' } };
let workspace, department, recruiter;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  department = await workspace.department();
  recruiter = await workspace.person('recruiter', { department });
});

async function posted(content = {}, terms = {}) {
  const job = await openJob(recruiter, department, { title: unique('Welder'), ...content });
  const { id } = await postJob(recruiter, job, terms);
  return { job, id, path: `/careers/${id}` };
}

const visit = (path, visitor = workspace.stranger()) => visitor.request(path);
const read = async (path, visitor) => (await visit(path, visitor)).text();

async function placesShowing(id, visitor) {
  const paths = ['/careers', `/careers/${id}`, '/sitemap.xml', '/careers/feed.xml'];
  const pages = await Promise.all(paths.map((path) => read(path, visitor)));
  return paths.filter((_, index) => pages[index].includes(id)).length;
}

const jobPostingIn = (page) => JSON.parse(page.match(/ld\+json">(.*?)<\/script>/s)[1]);

test('a posted job is listed everywhere, and a job’s own id leads nowhere', async () => {
  const { job, id, path } = await posted();

  expect(await placesShowing(id)).toBe(4);
  expect(jobPostingIn(await read(path))).toMatchObject({
    title: job.title,
    employmentType: 'FULL_TIME',
  });
  expect(await read(path)).not.toContain(job.id);
  expect((await visit(`/careers/${job.id}`)).status).toBe(404);
  expect((await visit('/careers/nonsense')).status).toBe(404);
  expect(await read('/robots.txt')).toContain('/sitemap.xml');
});

test('a job’s text stays text in the page, its JSON-LD and the feed', async () => {
  const title = '</script><b>"Ж" & 株';
  const { path } = await posted({ title, description: '<b>Hello.\v\n- ]]> <!-- {{ title }}' });
  const [page, feed] = [await read(path), await read('/careers/feed.xml')];

  expect(jobPostingIn(page).title).toBe(title);
  expect(page + feed + (await read('/careers?q="><b>'))).not.toMatch(/<b>|<!--|]]>/);
  expect(feed).toContain('&lt;p&gt;&amp;lt;b&amp;gt;Hello.');
});

test('pay is shown only if the publication says so', async () => {
  const [hidden, shown] = [await posted(PAY), await posted(PAY, { showsPay: true })];
  const pay = (id) =>
    workspace.stranger().query(`{ publicJob(publicationId: "${id}") { salaryMin { amount } } }`);

  expect(await read(hidden.path)).not.toMatch(/51,?234/);
  expect(await pay(hidden.id)).toEqual({ salaryMin: null });
  expect(await read(shown.path)).toContain('From €51,234 a year');
  expect(await pay(shown.id)).toEqual({ salaryMin: { amount: '51234.00' } });
});

test('an internal posting is for colleagues, and in no feed', async () => {
  const { id } = await posted({}, { isInternalOnly: true });

  expect(await placesShowing(id)).toBe(0);
  expect(await placesShowing(id, recruiter)).toBe(2);
  expect(
    await workspace.stranger().query(`{ publicJob(publicationId: "${id}") { id } }`),
  ).toBeNull();
});

test.each(['on_hold', 'closed_cancelled'])('a job that is %s is taken down', async (status) => {
  const { job, id } = await posted();
  await moveJob(recruiter, job, status);

  expect(await placesShowing(id)).toBe(0);
});

test('a posting is gone after its last day, and can be posted again', async () => {
  const { job, id } = await posted({}, { expiresOn: '2999-01-01' });
  await workspace.sql(`update hiring.publication set expires_on = '2020-01-01' where id = $1`, [
    id,
  ]);

  expect(await placesShowing(id)).toBe(0);
  await postJob(recruiter, job);
  expect(await recruiter.query(`{ publication(id: "${id}") { state } }`)).toEqual({
    state: 'EXPIRED',
  });
});

test('a new version takes the posting’s place, and old links follow it with their source', async () => {
  const { job, id, path } = await posted();
  const version = await reviseJob(recruiter, job, { title: 'Senior Welder' });
  expect(await read(path)).not.toContain('Senior Welder');

  await recruiter.mutate('jobVersionPublish', { jobVersionId: version.id });
  const moved = (await visit(`${path}?source=abc`)).headers.get('location');

  expect(await read(moved)).toContain('Senior Welder');
  expect(await read(moved)).toContain(`href="${moved.replace('?', '/apply?')}"`);
  expect(moved).toMatch(/\?source=abc$/);
  expect(await read('/careers')).not.toContain(id);
});

test('a description that begins with the title does not show it twice', async () => {
  const title = unique('Welder');
  const { path } = await posted({ title, description: `${title}\n\nJoin pipes.` });

  expect(jobPostingIn(await read(path)).description).toBe('<p>Join pipes.</p>');
});
