import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { ImapFlow } from 'imapflow';
import { freePort } from '../../infra/services/free-port.ts';
import { obtainDovecot, runServer, serverFolder } from './programs.ts';

const BUILT_IN_MODULES = '/usr/lib/dovecot/modules';

/** An unpacked Dovecot looks for its modules at a fixed path, so it gets libraries that name ours. */
function relocate(libexec, folder) {
  symlinkSync(join(libexec, 'modules'), join(folder, 'modules'));
  const ours = join(folder, 'modules').padEnd(BUILT_IN_MODULES.length, '/');

  for (const name of ['libdovecot.so.0', 'libdovecot-login.so.0']) {
    const library = readFileSync(join(libexec, name), 'latin1');
    writeFileSync(join(folder, name), library.replaceAll(BUILT_IN_MODULES, ours), 'latin1');
  }
}

/** What changed its spelling in 2.4. */
function storageSettings(version, folder, password) {
  return version.startsWith('2.3')
    ? `mail_location = maildir:${folder}/mail/%u
       passdb {\n driver = static\n args = password=${password}\n}`
    : `dovecot_config_version = 2.4.0\ndovecot_storage_version = 2.4.0
       mail_driver = maildir\nmail_path = ${folder}/mail/%{user}
       passdb static {\n password = ${password}\n}`;
}

/** Real Dovecot on loopback. Every user name has a mailbox, and all have the one password. */
export async function startDovecot() {
  const { path, env } = await obtainDovecot();
  const [folder, port, password] = [serverFolder(), await freePort(), 'open-sesame'];
  const prefix = dirname(dirname(path));
  const libexec = join(prefix, 'lib/dovecot');
  const isUnpacked = 'LD_LIBRARY_PATH' in env;
  if (isUnpacked) relocate(libexec, folder);

  const user = process.getuid() === 0 ? 'nobody' : userInfo().username;
  const id = (flag) => execFileSync('id', [flag, user], { encoding: 'utf8' }).trim();
  const version = execFileSync(path, ['--version'], { env, encoding: 'utf8' });

  const file = join(folder, 'dovecot.conf');
  writeFileSync(
    file,
    `${storageSettings(version, folder, password)}
     base_dir = ${folder}/run
     state_dir = ${folder}/state
     ${isUnpacked ? `libexec_dir = ${libexec}` : ''}
     ${version.startsWith('2.3') ? 'import_environment = LD_LIBRARY_PATH' : 'import_environment {\n LD_LIBRARY_PATH = %{env:LD_LIBRARY_PATH}\n}'}
     log_path = /dev/stderr
     protocols = imap
     listen = 127.0.0.1
     ssl = no
     auth_failure_delay = 0
     default_internal_user = ${user}
     default_internal_group = ${id('-gn')}
     default_login_user = ${user}
     mail_uid = ${user}
     mail_gid = ${id('-g')}
     first_valid_uid = 1
     service anvil {\n chroot =\n unix_listener anvil-auth-penalty {\n mode = 0\n}\n}
     service imap-login {\n chroot =\n inet_listener imap {\n port = ${port}\n}\n}\n`,
  );
  execFileSync('chown', ['-hR', user, folder]);

  // Dovecot would start by running doveconf, also from a fixed path. This is the call that it makes.
  const stop = await runServer(
    join(prefix, 'bin/doveconf'),
    [
      '-f',
      'service=master',
      '-c',
      file,
      version.startsWith('2.3') ? '-e' : '-F',
      path,
      '-F',
      '-c',
      file,
    ],
    {
      uid: Number(id('-u')),
      gid: Number(id('-g')),
      cwd: folder,
      env: {
        ...env,
        DOVECONF_ENV: '1',
        ...(isUnpacked && {
          LD_LIBRARY_PATH: `${folder}:${folder}/modules/old-stats:${env.LD_LIBRARY_PATH}`,
        }),
      },
    },
    { host: '127.0.0.1', port },
  );

  return {
    password,
    settingsFor: (username) => ({ host: '127.0.0.1', port, security: 'NONE', username }),

    /** Works in a mailbox as its owner's mail program would. */
    async as(username, work) {
      const auth = { user: username, pass: password };
      const client = new ImapFlow({ host: '127.0.0.1', port, secure: false, auth, logger: false });
      await client.connect();
      return work(client).finally(() => client.logout());
    },

    async stop() {
      await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
