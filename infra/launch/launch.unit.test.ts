import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { checkout } from './fixtures/checkout.ts';
import { installStep } from './install.js';

const main = 'infra/cli/main.ts';
const saying = (word) => `const word: string = '${word}'; console.log(word);`;
const builtAt = (root, name) => statSync(join(root, `dist/${name}.stamp`)).mtimeMs;

test('commands that start together both run, and print only their own output', async () => {
  const { run } = checkout({ [main]: saying('hello') });

  const results = await Promise.all([run(), run(), run()]);

  expect(results).toEqual(Array(3).fill({ code: 0, stdout: 'hello\n', stderr: '' }));
});

test('the server is built again only when a source has changed', async () => {
  const { root, run, write } = checkout({ [main]: saying('first') });
  await run();
  const first = builtAt(root, 'server');

  write('infra/cli/main.test.ts', '');
  await run();
  expect(builtAt(root, 'server')).toBe(first);

  write(main, saying('other'));
  expect((await run()).stdout).toBe('other\n');

  write(main, 'const =');
  expect(await run()).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(main) });
});

test('the web app is built for serving alone, and not again for a server change', async () => {
  const { root, run, write } = checkout({
    [main]: saying('hello'),
    'web/vite.config.ts': 'export default {};',
    'web/index.html': '<title>App</title>',
  });

  await run('parse');
  expect(existsSync(join(root, 'dist/web'))).toBe(false);

  expect((await run('serve')).stdout).toBe('hello\n');
  expect(existsSync(join(root, 'dist/web/index.html'))).toBe(true);

  const first = builtAt(root, 'web');
  write(main, saying('other'));
  await run('serve');
  expect(builtAt(root, 'web')).toBe(first);
});

test('an installed package runs what it shipped with, but for the benchmark', async () => {
  const { run } = checkout(
    { 'dist/server/infra/cli/main.js': `console.log('shipped')` },
    { linkModules: false },
  );

  expect(await run('serve')).toEqual({ code: 0, stdout: 'shipped\n', stderr: '' });
  expect(await run('bench')).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('needs a checkout'),
  });
});

test('packages are installed only when they differ from the lock file, and never if linked', () => {
  const list = (version, more) =>
    JSON.stringify({ packages: { 'node_modules/a': { version }, ...more } });
  const wanted = list('2.0.0', { '': {}, 'node_modules/b': { version: '1.0.0', optional: true } });
  const { root, write } = checkout({ 'package-lock.json': wanted }, { linkModules: false });
  expect(installStep(root).isDone()).toBe(false);

  write('node_modules/.package-lock.json', list('1.0.0'));
  expect(installStep(root).isDone()).toBe(false);

  write('node_modules/.package-lock.json', list('2.0.0'));
  expect(installStep(root).isDone()).toBe(true);

  write('node_modules/.package-lock.json', JSON.stringify({ packages: {} }));
  expect(installStep(root).isDone()).toBe(false);

  write('node_modules/a/package.json', JSON.stringify({ version: '2.0.0' }));
  expect(installStep(root).isDone()).toBe(true);

  expect(installStep(checkout({ 'package-lock.json': wanted }).root).isDone()).toBe(true);
});

test('the test run ends with its count, in which a suite that cannot load has failed', async () => {
  const { node } = checkout({
    [main]: '',
    'good.test.js': `test('passes', () => {});`,
    'bad.test.js': `test('fails', () => expect(1).toBe(2));`,
    'broken.test.js': `import './absent.js';`,
  });
  const ending = async (...args) => {
    const { code, stdout } = await node('infra/launch/npm-test.js', '--runInBand', ...args);

    return [code, stdout.trimEnd().split('\n').at(-1)];
  };

  expect(await ending()).toEqual([1, '1 passed, 2 failed']);
  expect(await ending('good.test')).toEqual([0, '1 passed, 0 failed']);
  expect(await ending('no-such-test')).toEqual([1, '0 passed, 1 failed']);
});
