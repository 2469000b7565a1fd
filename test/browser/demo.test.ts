import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { accessibilityFaults, openPage } from '../kit/browser.ts';
import { connect } from '../kit/client.ts';
import { runSql, startServer } from '../kit/server.ts';
import { signInBySso } from '../kit/sso.ts';
import { sharedWorkspace } from '../kit/workspace.ts';
import { watchLoading } from './fixtures/loading.ts';
import {
  addressOf,
  furnish,
  linkTo,
  PUBLIC_SCREENS,
  SIGNED_IN_SCREENS,
} from './fixtures/screens.ts';

const OPTIONS = '{ publicSignInOptions { personas { email displayName } } }';
const nameOf = async (client) => (await client.query('{ viewer { user { displayName } } }')).user;

let demo;
beforeAll(async () => {
  demo = await startServer({ command: 'demo' });
}, 300_000);
afterAll(() => demo?.stop());

test('one browser can be each persona in turn, more often than failures are allowed', async () => {
  const browser = connect(demo.url);
  const { personas } = await browser.query(OPTIONS);
  expect(personas).toHaveLength(8);

  for (const { email, displayName } of [...personas, ...personas]) {
    expect((await signInBySso(demo.url, email, browser)).landing).toBe('/');
    expect(await nameOf(browser)).toEqual({ displayName });
  }
});

test('the door works under the machine’s other name', async () => {
  const url = demo.url.replace('127.0.0.1', 'localhost');
  const start = await connect(url).request('/auth/sso/start?login_hint=admin@demo.test');

  const redirectUri = new URL(start.headers.get('location')).searchParams.get('redirect_uri');
  expect(redirectUri).toBe(`${url}/auth/sso/callback`);
  expect(await nameOf(await signInBySso(url, 'admin@demo.test'))).toEqual({
    displayName: 'Amara Okafor',
  });
});

test('it opens for nobody else', async () => {
  const landingOf = async (email) => (await signInBySso(demo.url, email)).landing;

  expect(await landingOf('nobody@demo.test')).toBe('/sign-in?problem=not_invited');
  expect(await landingOf('admin@example.test')).toBe('/sign-in?problem=issuer_refused');
});

test('the demo cannot be given a mail server, and its provider prints nothing', async () => {
  const admin = await signInBySso(demo.url, 'admin@demo.test');
  const server = { host: '127.0.0.1', port: 1, security: 'NONE' };
  const input = { ...server, fromName: 'Demo', fromAddress: 'demo@demo.test' };

  expect(await admin.refusal('mailServerConfigure', input)).toEqual(['not_in_demo']);
  expect(demo.output + readFileSync(demo.logFile, 'utf8')).not.toContain('oidc-provider');
});

test('nobody in the demo applied to a job before it opened', async () => {
  const admin = await signInBySso(demo.url, 'admin@demo.test');
  const { nodes } = await admin.query(`{ applications(sort: APPLIED_DESC, first: 100) {
    nodes { referenceCode appliedAt job { openedAt } } } }`);

  expect(nodes).toHaveLength(100);
  expect(nodes.filter(({ appliedAt, job }) => appliedAt < job.openedAt)).toEqual([]);
});

test('a real workspace has no such door', async () => {
  const stranger = (await sharedWorkspace()).stranger();

  expect((await stranger.request('/auth/sso/start?login_hint=admin@demo.test')).status).toBe(404);
  expect(await stranger.query(OPTIONS)).toEqual({ personas: [] });
});

test('the demo’s outbox leads whoever is signed in to a candidate’s link', async () => {
  expect((await connect(demo.url).request('/demo/outbox')).status).toBe(401);

  const page = await openPage(await signInBySso(demo.url, 'recruiter@demo.test'), '/demo/outbox');
  await page
    .getByText(/^Your offer/)
    .first()
    .click();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.locator('a[href*="/offer#"]').count()).toBeGreaterThan(0);
});

test('a real workspace shows nobody its outbox', async () => {
  const { admin } = await sharedWorkspace();

  expect(await (await admin.request('/demo/outbox')).text()).not.toContain('Outbox');
});

test('the sign-in page offers the personas as cards, and the user menu a way to switch', async () => {
  const page = await openPage({ url: demo.url.replace('127.0.0.1', 'localhost') }, '/');
  const button = (name) => page.getByRole('button', { name });

  await button(/^Recruiter/).click();

  await page.getByRole('button', { name: 'Rafael Moreno', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Switch persona' }).click();
  await button(/^Compliance/).click();

  await page.getByRole('button', { name: 'Chloé Marchand', exact: true }).waitFor();
  expect(new URL(page.url()).hostname).toBe('localhost');
});

describe('every screen shows its content, and passes axe in light and dark', () => {
  const NO_CONTENT =
    /^(This \w+ was not found|This (page )?could not be \w+|You do not have access to this|This link no longer works)$/;

  let admin;
  beforeAll(async () => {
    admin = await signInBySso(demo.url, 'admin@demo.test');
    await furnish(demo, admin);
  });

  async function faultsOf(page, screens, open) {
    const loaded = watchLoading(page);
    const faults = [];

    for (const screen of screens) {
      await runSql(demo.databaseUrl, 'delete from platform.rate_limit');
      await open(screen);
      await loaded();

      const excuses = await page.getByText(NO_CONTENT).allInnerTexts();
      const found = [...excuses, ...(await accessibilityFaults(page))];
      faults.push(...found.map((fault) => `${screen}: ${fault}`));
    }
    return faults;
  }

  test('those of colleagues', async () => {
    const page = await openPage(admin, '/help');
    await page.getByRole('heading', { level: 1 }).waitFor();

    // Within the app, which takes a fraction of the time of loading it for each.
    const open = async (screen) =>
      page.evaluate((to) => history.pushState({}, '', to), await addressOf(demo, screen));

    expect(SIGNED_IN_SCREENS).toContain('/jobs/$jobId/board');
    expect(await faultsOf(page, SIGNED_IN_SCREENS, open)).toEqual([]);
  }, 900_000);

  test('those of strangers', async () => {
    const page = await openPage({ url: demo.url }, '/careers');
    const open = async (screen) => page.goto(await linkTo(demo, screen));

    expect(PUBLIC_SCREENS).toContain('/offer');
    expect(await faultsOf(page, PUBLIC_SCREENS, open)).toEqual([]);
  });
});
