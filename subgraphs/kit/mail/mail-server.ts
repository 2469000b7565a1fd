import { createTransport } from 'nodemailer';
import { z } from 'zod';
import { sql } from '../database/sql.ts';
import type { Context } from '../runtime/context.ts';
import type { Message } from './compose.ts';

interface MailServer {
  host: string;
  port: number;
  security: 'TLS' | 'STARTTLS' | 'NONE';
  username: string | null;
  password: string | null;
  fromName: string;
  fromAddress: string;
}

export interface Failure {
  /** Never the server's own words, which tend to quote the recipient. */
  problem: string;
  /** The server refused this message or its recipient for good. Anything else may pass. */
  isFinal: boolean;
  /** The server is up, and asked for this message to be tried again later. */
  isDeferred: boolean;
  /** The server fell silent once it had been reached, so it may have taken the message. */
  isUnanswered: boolean;
}

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 60_000 };

const PROBLEMS: Partial<Record<string, string>> = {
  EAUTH: 'The mail server did not accept the user name and password',
  EDNS: 'The mail server’s name could not be found',
  ETLS: 'The mail server would not encrypt the connection',
  EENVELOPE: 'The mail server refused the sender or the recipient',
  EMESSAGE: 'The mail server refused the message',
};

const UNREACHABLE =
  'The mail server could not be reached. Check its port, encryption and certificate';

const smtpError = z
  .object({ code: z.string(), command: z.string(), responseCode: z.number(), syscall: z.string() })
  .partial();

export async function mailServerOf(ctx: Context): Promise<MailServer | null> {
  if (ctx.config.isDemo) return null;

  const [server] = await ctx.db.query<MailServer & { sealedPassword: string | null }>(
    sql`select * from identity.shared_mail_server`,
  );
  if (!server) return null;

  const { sealedPassword } = server;
  return { ...server, password: sealedPassword && ctx.keys.open('mail-password', sealedPassword) };
}

/** Null when the server took the message. */
export async function submit(server: MailServer, message: Message): Promise<Failure | null> {
  const { host, port, security, username, password } = server;
  const transport = createTransport({
    host,
    port,
    secure: security === 'TLS',
    requireTLS: security === 'STARTTLS',
    ignoreTLS: security === 'NONE',
    auth: username ? { user: username, pass: password ?? '' } : undefined,
    ...TIMEOUTS,
  });

  return transport.sendMail(message).then(() => null, failureOf);
}

function failureOf(error: unknown): Failure {
  const { code = '', command, responseCode = 0, syscall } = smtpError.safeParse(error).data ?? {};
  const neverBegan =
    syscall === 'connect' || code in PROBLEMS || /Connection timeout|Greeting/.test(String(error));

  const isAboutMessage = command === 'RCPT TO' || command === 'DATA';

  return {
    problem: `${PROBLEMS[code] ?? UNREACHABLE}${responseCode ? ` (${responseCode})` : ''}.`,
    isFinal: responseCode >= 500 && isAboutMessage,
    // 421 is the whole service going away, whichever command it answers.
    isDeferred: responseCode >= 400 && responseCode !== 421 && isAboutMessage,
    isUnanswered: !responseCode && !neverBegan,
  };
}
