// Importing this gives a test file a browser, and fails any test whose pages log an error.
import { AxeBuilder } from '@axe-core/playwright';
import { afterAll, afterEach, expect } from '@jest/globals';
import { chromium } from 'playwright-core';
import { chromiumPath } from '../../dist/server/infra/services/index.js';

// Nothing but colour differs between the schemes.
const RULES = {
  light: { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'] },
  dark: { type: 'rule', values: ['color-contrast', 'link-in-text-block'] },
};

let launched;
let problems = [];

afterEach(async () => {
  const browser = await launched;
  const found = problems;
  await Promise.all(browser?.contexts().map((context) => context.close()) ?? []);
  problems = [];

  if (found.length > 0) throw new Error(`The browser reported:\n${found.join('\n')}`);
});

afterAll(async () => (await launched)?.close());

/**
 * A page at `path`, with the cookies of a person or a stranger from the test kit. It is closed when
 * the test ends. `allow` matches console errors that the test means to cause; other options, such
 * as `viewport` and `colorScheme`, are Playwright's.
 */
export async function openPage(person, path = '/', { allow, ...options } = {}) {
  launched ??= chromiumPath().then((executablePath) => chromium.launch({ executablePath }));

  const context = await (
    await launched
  ).newContext({
    baseURL: person.url,
    viewport: { width: 1360, height: 860 },
    reducedMotion: 'reduce',
    locale: 'en-GB',
    ...options,
  });
  context.setDefaultTimeout(30_000);
  await context.addCookies(
    [...(person.cookies ?? [])].map(([name, value]) => ({ name, value, url: person.url })),
  );

  // Chromium reports each breach of the content security policy as a console error.
  context.on('console', (message) => {
    const text = `${message.text()} (${message.location().url})`;
    if (message.type() === 'error' && !allow?.test(text)) problems.push(text);
  });
  context.on('weberror', (error) => problems.push(error.error().stack));

  const page = await context.newPage();
  await page.goto(path);
  return page;
}

/** What on the page breaks WCAG 2.1 AA, in light or in dark. */
export async function accessibilityFaults(page) {
  const faults = [];

  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await settle(page);

    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'], runOnly: RULES[colorScheme] })
      .analyze();
    for (const { id, nodes } of violations) {
      faults.push(
        ...nodes.map((node) => `${colorScheme} ${id}: ${node.html}\n${node.failureSummary}`),
      );
    }
  }

  return faults;
}

export async function expectAccessible(page) {
  expect(await accessibilityFaults(page)).toEqual([]);
}

/** A colour caught halfway through a transition would fail the contrast check. */
function settle(page) {
  return page.evaluate(async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);

    const transitions = document.getAnimations().filter((one) => one instanceof CSSTransition);
    await Promise.allSettled(transitions.map(({ finished }) => finished));
  });
}
