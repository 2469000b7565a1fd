import pg from 'pg';
import {
  type Ending,
  ledgerEndings,
} from '../../subgraphs/compliance/erasure/ledger/ledger-file.ts';
import { asRestore } from './as-restore.ts';

export interface EndedAgain {
  count: number;
  /** Their successor was appointed after the backup, so without them nobody could run the workspace. */
  hasKeptAdministrator: boolean;
}

/** Earlier endings are in the backup already, and some have been undone in it on purpose. */
export async function endAccessAgain(
  owner: pg.Client,
  ledger: string,
  takenAt: string,
): Promise<EndedAgain> {
  const ended = { count: 0, hasKeptAdministrator: false };

  for await (const ending of ledgerEndings(ledger)) {
    if (new Date(ending.notedAt) < new Date(takenAt)) continue;

    try {
      ended.count += await asRestore(owner, () => end(owner, ending));
    } catch (error) {
      if (!(error instanceof pg.DatabaseError) || error.constraint !== 'last_administrator') {
        throw error;
      }
      ended.hasKeptAdministrator = true;
    }
  }
  return ended;
}

async function end(owner: pg.Client, { endedId, endedById, notedAt }: Ending): Promise<number> {
  const people = await owner.query(
    'update identity.app_user set is_active = false, deactivated_at = $2 where id = $1 and is_active',
    [endedId, notedAt],
  );
  let count = people.rowCount ?? 0;

  for (const table of ['policy.role_assignment', 'policy.access_grant']) {
    const terms = await owner.query(
      `update ${table}
       set valid_to = least(valid_to, greatest(valid_from, $2::timestamptz)),
         revoked_by_id = (select id from identity.app_user where id = $3)
       where id = $1 and revoked_by_id is null`,
      [endedId, notedAt, endedById],
    );
    count += terms.rowCount ?? 0;
  }
  return count;
}
