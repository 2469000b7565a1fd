import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { createTransport } from 'nodemailer';
import type { Context } from '../runtime/context.ts';
import type { Message } from './compose.ts';

const writer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });

/** Each recipient has a folder, which erasure can remove whole. Its name does not give them away. */
function outboxFolderOf({ config, keys }: Context, address: string): string {
  return join(config.dataFolder, 'outbox', keys.sign('outbox', address.toLowerCase()).slice(0, 22));
}

/** The file is named for the message, so a second attempt leaves one. */
export async function putInOutbox(ctx: Context, message: Message): Promise<void> {
  const folder = outboxFolderOf(ctx, message.to.address);
  const file = join(folder, String(message.messageId).replaceAll(/^<|@.*$/g, ''));

  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(`${file}.part`, (await writer.sendMail(message)).message, { mode: 0o600 });
  await rename(`${file}.part`, `${file}.eml`);
}

const listing = async (folder: string): Promise<string[]> =>
  existsSync(folder) ? readdir(folder, { recursive: true }) : [];

/** The latest mails to anyone, as they would have been sent. */
export async function readOutbox(dataFolder: string, most: number): Promise<Buffer[]> {
  const outbox = join(dataFolder, 'outbox');
  const paths = (await listing(outbox)).filter((path) => path.endsWith('.eml'));
  const dated = await Promise.all(
    paths.map(async (path) => ({ path, at: (await stat(join(outbox, path))).mtimeMs })),
  );

  const latest = dated.toSorted((a, b) => b.at - a.at).slice(0, most);
  return Promise.all(latest.map(({ path }) => readFile(join(outbox, path))));
}

/** Removes every mail to an address, and says how many there were. */
export async function emptyOutboxOf(ctx: Context, address: string): Promise<number> {
  const folder = outboxFolderOf(ctx, address);
  const { length } = await listing(folder);

  await rm(folder, { recursive: true, force: true });
  return length;
}

/** The same for mails to anyone whose `id` began with one of these. */
export async function emptyOutboxAbout({ config }: Context, ids: string[]): Promise<number> {
  const outbox = join(config.dataFolder, 'outbox');
  const all = ids.length > 0 ? await listing(outbox) : [];
  const about = all.filter((path) => ids.some((id) => basename(path).startsWith(id)));

  for (const path of about) await rm(join(outbox, path), { force: true });
  return about.length;
}
