import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, signIn, tokenOf } from './client.ts';
import { runSql, startServer } from './server.ts';

export const unique = (prefix) => `${prefix}_${randomBytes(4).toString('hex')}`;

/** Asks again until the answer is truthy, and gives it. */
export async function eventually(ask, seconds = 60) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(200)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Not so after ${seconds} s: ${ask}`);
}

export async function setUp(server) {
  const founder = await signIn(server.url, '/auth/setup', {
    token: tokenOf(server.output.match(/http\S+#token=\S+/)[0]),
    companyName: 'Testing Ltd',
    displayName: 'First Admin',
    email: 'first.admin@example.test',
  });
  return { ...server, founderCookies: Object.fromEntries(founder.cookies) };
}

/** The workspace that test files use one after another. Each works in departments of its own, with people of its own. */
export const sharedWorkspace = () =>
  enter(JSON.parse(process.env.TEST_WORKSPACES)[process.env.JEST_WORKER_ID - 1]);

/** For tests that change the whole workspace, or stop its server. Call `stop` afterwards. */
export async function ownWorkspace(options) {
  const server = await startServer(options);
  try {
    return await enter(await setUp(server));
  } catch (error) {
    // The test never gets it to stop, and left running it would starve the files that follow.
    await server.stop();
    throw error;
  }
}

/** A server that has been set up, with the `founderCookies` of its first administrator. */
export async function enter(server) {
  const { url, databaseUrl, founderCookies, logFile } = server;

  /** As the database's owner: to look behind the API, or to move time. */
  const sql = (text, values) => runSql(databaseUrl, text, values);

  async function invite(inviter, role, scope, displayName) {
    const email = `${unique(role ?? 'person')}@example.test`;
    const { user } = await inviter.mutate('userInvite', { email, displayName }, 'user { id }');
    if (role) await inviter.mutate('roleAssign', { userId: user.id, roleKey: role, ...scope });

    const invitation = await inviter.mutate('invitationCopy', { userId: user.id }, 'url');
    const client = await signIn(url, '/auth/link', { token: tokenOf(invitation.url) });
    return { ...client, id: user.id, email, displayName };
  }

  // Earlier files may have used up a limit of the whole workspace, and the founder's step-up.
  await sql('delete from platform.rate_limit');
  await sql(`update identity.session set authenticated_at = now()
             where user_id = (select id from identity.app_user order by id limit 1)`);
  const founder = connect(url, founderCookies);
  await founder.fetchCsrfToken();
  const admin = await invite(founder, 'admin', { scopeType: 'GLOBAL' }, 'Ada Admin');

  return {
    ...server,
    founder,
    admin,
    sql,
    log: () => readFileSync(logFile, 'utf8'),
    stranger: () => connect(url),

    /** Someone signed in, with a role (or null for none) in a department or else everywhere. */
    person: (role, { department, name = `Test ${role ?? 'person'}` } = {}) =>
      invite(
        admin,
        role,
        department ? { scopeType: 'DEPARTMENT', scopeId: department.id } : { scopeType: 'GLOBAL' },
        name,
      ),

    async department(label = unique('Department')) {
      const input = { key: unique('department'), label };
      return (await admin.mutate('departmentCreate', input, 'department { id key label }'))
        .department;
    },
  };
}
