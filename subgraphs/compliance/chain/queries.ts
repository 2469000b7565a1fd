import { type Context, type Sql, sql } from '../../kit/index.ts';
import type { AuditIntegrity, AuditVerification } from '../generated.ts';
import { latestCheckpoint } from './checkpoints.ts';
import { headOf } from './seal.ts';
import { publicKeyOf } from './signing.ts';

function latest({ db }: Context, count: number, which: Sql): Promise<AuditVerification[]> {
  return db.query(sql`
    select * from compliance.audit_verification where ${which} order by id desc limit ${count}`);
}

export async function integrityOf(ctx: Context): Promise<AuditIntegrity> {
  const checkpoint = await latestCheckpoint(ctx);
  const [waiting] = await ctx.db.query<{ count: number }>(sql`
    select count(*) from compliance.audit_unsealed`);

  return {
    sealedCount: (await headOf(ctx)).position,
    unsealedCount: waiting?.count ?? 0,
    lastCheckpointAt: checkpoint && new Date(checkpoint.signedAt),
    publicKey: publicKeyOf(ctx.keys),
    lastVerification: (await latest(ctx, 1, sql`is_whole`))[0],
    periodVerifications: await latest(ctx, 12, sql`not is_whole`),
  };
}
