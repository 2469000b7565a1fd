import type { DataSubject } from '../../kit/contracts/erasure.ts';
import { type Context, fileStore, sql } from '../../kit/index.ts';
import { words } from '../duplicates/detection/text.ts';
import { listOf } from './list-of.ts';

/**
 * A delivery that could not be read belongs to nobody, so its bytes are searched for the addresses.
 * With one that other people's arrivals gave too, as an agency's, the name must be there as well.
 */
export async function deadLettersNaming(
  ctx: Context,
  { addresses, names, intakeIds }: Pick<DataSubject, 'addresses' | 'names' | 'intakeIds'>,
): Promise<string[]> {
  const waiting = await ctx.db.query<{
    id: string;
    summary: string | null;
    fileId: string | null;
  }>(sql`
    select id, summary, file_id from talent.intake_dead_letter where status = 'WAITING'`);
  if (waiting.length === 0) return [];

  const shared = await listOf(
    ctx,
    sql`
    select address from talent.arrival_address
    where address = any(${addresses}) and intake_id <> all(${intakeIds})`,
  );

  const ids = [];
  for (const { id, summary, fileId } of waiting) {
    // The file is gone already if an earlier attempt broke off just before its commit.
    const bytes = fileId ? await fileStore(ctx.config).get(fileId).catch(unlessMissing) : '';
    const text = `${summary} ${bytes.toString()}`;

    const held = addresses.filter((address) => holdsAddress(text, address));
    if (held.length === 0) continue;
    if (holdsName(text, names) || held.some((address) => !shared.includes(address))) ids.push(id);
  }
  return ids;
}

function holdsAddress(text: string, address: string): boolean {
  const literal = address.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp(`(?<![\\w.+-])${literal}(?!\\.?[\\w-])`, 'i').test(text);
}

function holdsName(text: string, names: string[]): boolean {
  const found = new Set(text.split(/[\s",<>]+/).flatMap(words));
  return names.map(words).some((name) => name.length > 0 && name.every((word) => found.has(word)));
}

function unlessMissing(error: NodeJS.ErrnoException): string {
  if (error.code === 'ENOENT') return '';
  throw error;
}
