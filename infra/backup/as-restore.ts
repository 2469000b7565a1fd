import type pg from 'pg';

/** Runs the owner's statements in a transaction that the audit log attributes to the restore. */
export async function asRestore<Result>(
  owner: pg.Client,
  work: () => Promise<Result>,
): Promise<Result> {
  await owner.query(`
    begin;
    set local app.source_service = 'admin';
    set local app.actor_kind = 'system';
    set local app.operation = 'restore'`);

  try {
    const result = await work();
    await owner.query('commit');
    return result;
  } catch (error) {
    await owner.query('rollback');
    throw error;
  }
}
