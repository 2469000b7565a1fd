import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { eventually } from './workspace.ts';

const isTo = (address) => (mail) => !address || mail.to[0].address === address;

/** What a workspace without a mail server has kept, oldest first, as postal-mime reads it. */
export async function readOutbox({ dataFolder }, address) {
  const folder = join(dataFolder, 'outbox');
  const files = (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
    .filter((name) => name.endsWith('.eml'))
    .map((name) => join(folder, name))
    .toSorted((a, b) => statSync(a).mtimeMs - statSync(b).mtimeMs);

  const mails = await Promise.all(files.map((file) => PostalMime.parse(readFileSync(file))));
  return mails.filter(isTo(address));
}

/** Waits for a message in the outbox, and gives the newest whose subject matches. */
export const mailInOutbox = (workspace, address, subject = /./) =>
  eventually(async () =>
    (await readOutbox(workspace, address)).findLast((mail) => subject.test(mail.subject)),
  );

export const linkIn = (mail) => mail.text.match(/https?:\/\/\S+/)[0];

/**
 * A real SMTP server on loopback. It refuses for good any recipient whose address begins with
 * `bounce`, and everyone for now while `isBusy` is set. It falls silent until the promise in `stall`
 * resolves. Call `stop` afterwards.
 */
export async function startMailServer() {
  const login = { username: 'talentflow', password: 'a password for tests' };
  const refusal = (responseCode) => Object.assign(new Error('Refused'), { responseCode });

  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _, done) =>
      password === login.password ? done(null, { user: username }) : done(refusal(535)),
    async onRcptTo({ address }, _, done) {
      await smtp.stall;
      if (smtp.isBusy) done(refusal(451));
      else done(address.startsWith('bounce') ? refusal(550) : null);
    },
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      const bytes = await buffer(stream).catch(() => null);
      if (!bytes) return done(refusal(451));

      smtp.received.push({ ...(await PostalMime.parse(bytes)), recipients });
      done();
    },
  });
  // A sender that is killed hangs up in the middle of a message.
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');

  const smtp = {
    isBusy: false,
    stall: null,
    received: [],
    /** The input of `mailServerConfigure`. */
    settings: {
      host: '127.0.0.1',
      port: server.server.address().port,
      security: 'NONE',
      fromName: 'Testing Ltd',
      fromAddress: 'hiring@example.test',
      ...login,
    },
    /** Points a workspace of the test's own at this server. */
    serve: ({ admin }) => admin.mutate('mailServerConfigure', smtp.settings),
    mailTo: (address, subject = /./) =>
      eventually(() =>
        smtp.received.filter(isTo(address)).findLast((mail) => subject.test(mail.subject)),
      ),
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
  return smtp;
}
