import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { signIn, tokenOf } from '../../test/kit/client.ts';
import { CLI } from '../../test/kit/server.ts';
import { freePort } from '../services/free-port.ts';

const folder = mkdtempSync(join(tmpdir(), 'talentflow-serve-'));
const PORT = await freePort();
const url = `http://localhost:${PORT}`;
const children = [];

afterAll(async () => {
  for (const child of children) child.kill();
  await Promise.all(children.map((child) => child.exited));
  rmSync(folder, { recursive: true, force: true });
});

/** Resolves when the command is ready, or has ended. */
async function talentflow(...args) {
  const env = {
    ...process.env,
    PORT,
    TALENTFLOW_DATA: folder,
    DATABASE_URL: '',
    NATS_URL: '',
    LOG_LEVEL: 'silent',
  };
  const child = Object.assign(spawn(process.execPath, [CLI, ...args], { env }), { output: '' });
  child.exited = once(child, 'close');
  children.push(child);

  await new Promise((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        child.output += chunk;
        if (child.output.includes('is ready at')) resolve();
      });
    }
    child.exited.then(resolve);
  });
  return child;
}

test('--version prints the version of the package', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

  expect((await talentflow('--version')).output).toBe(`${version}\n`);
});

test('a busy port gets one line that says what to do', async () => {
  const squatter = createServer().listen(PORT, 'localhost');
  await once(squatter, 'listening');

  const { output, exitCode } = await talentflow('serve');
  await new Promise((resolve) => squatter.close(resolve));

  expect([exitCode, output]).toEqual([
    1,
    expect.stringMatching(/^Port \d+ is in use\. .*PORT=\d+.*\n$/),
  ]);
});

test('a separate service does not make a secret of its own', async () => {
  expect(await talentflow('serve', '--only', 'talent')).toMatchObject({
    exitCode: 1,
    output: expect.stringContaining('TALENTFLOW_SECRET'),
  });
});

test('a workspace is set up once, outlives kill -9, and leaves nothing running after Ctrl-C', async () => {
  const first = await talentflow('serve');
  const token = tokenOf(first.output.match(/http\S+#token=\S+/)[0]);
  const founder = {
    token,
    companyName: 'Testing Ltd',
    displayName: 'Fay Founder',
    email: 'fay@example.test',
  };
  await signIn(url, '/auth/setup', founder);
  await expect(signIn(url, '/auth/setup', founder)).rejects.toThrow('link_invalid');

  first.kill('SIGKILL');
  await once(first, 'exit');
  const second = await talentflow('serve');
  expect(second.output).not.toContain('#token=');

  const link = await talentflow('link', 'Fay@Example.test');
  const fay = await signIn(url, '/auth/link', { token: tokenOf(link.output.trim()) });
  expect(await fay.query('{ viewer { user { displayName } } }')).toEqual({
    user: { displayName: 'Fay Founder' },
  });

  const { databaseUrl, natsUrl } = JSON.parse(
    readFileSync(join(folder, 'workspace/run/services.json'), 'utf8'),
  );
  second.kill('SIGINT');
  expect(await second.exited).toEqual([0, null]);
  for (const { port } of [url, databaseUrl, natsUrl].map((address) => new URL(address))) {
    await expect(fetch(`http://127.0.0.1:${port}`)).rejects.toMatchObject({
      cause: { code: 'ECONNREFUSED' },
    });
  }
}, 300_000);
