/** A background job in a given state. No subgraph works on it, so it stays as it is. */
export async function plantJob(workspace, { by, status = 'QUEUED', permission, daysAgo = 0 } = {}) {
  const isFinished = !['QUEUED', 'RUNNING'].includes(status);
  const hasFailed = ['FAILED', 'DEAD_LETTER'].includes(status);

  const [{ id }] = await workspace.sql(
    `insert into platform.async_job (
       subgraph, kind, payload, max_attempts, status, submitted_by_id, permission, error, finished_at)
     values ('none', 'sample_work', '{}', 5, $1, $2, $3, $4, $5) returning id`,
    [
      status,
      by?.id,
      permission,
      hasFailed
        ? {
            type: 'dependency_unavailable',
            code: 'dependency_unavailable',
            message: 'The mail server is down.',
          }
        : null,
      isFinished ? new Date(Date.now() - daysAgo * 86_400_000) : null,
    ],
  );
  return id;
}

/** Follows a job to its end, and gives its last state. */
export async function jobEnd(person, { id }) {
  const text = 'subscription ($id: ID!) { asyncJobUpdated(id: $id) { status error { code } } }';
  let last;
  for await (const { data } of person.subscribe(text, { id })) last = data.asyncJobUpdated;
  return last;
}

/** Has a workspace of the test's own do its recurring work now, as it does on starting. */
export async function runRoutines(workspace) {
  await workspace.stop();
  await workspace.sql('delete from platform.routine');
  await workspace.start();
}
