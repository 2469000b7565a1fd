import { jobEnd } from './async-jobs.ts';
import { tokenOf } from './client.ts';
import { loneCandidate } from './duplicates.ts';
import { linkIn, mailInOutbox } from './mail.ts';
import { unique } from './workspace.ts';

export const erasureOf = ({ id, referenceCode }) => ({
  candidateId: id,
  confirmReferenceCode: referenceCode,
});

async function succeeded(person, job) {
  const { status, error } = await jobEnd(person, job);
  if (status !== 'SUCCEEDED') throw new Error(`The job ended as ${status}: ${error?.code}`);
}

/** Erases a candidate, and gives the receipt. */
export async function erase(person, candidate) {
  const made = await person.mutate(
    'candidateErase',
    erasureOf(candidate),
    'erasure { id } asyncJob { id }',
  );
  await succeeded(person, made.asyncJob);

  const text = 'query ($id: ID!) { erasure(id: $id) { receipt { subgraph title count } } }';
  return (await person.query(text, made.erasure)).receipt;
}

export const placeHold = async (person, { id }, reason = 'A claim is pending') =>
  (await person.mutate('legalHoldPlace', { candidateId: id, reason }, 'legalHold { id }'))
    .legalHold;

/** The input of `subjectAccessPackageDownload`, once the package has been made. */
export async function packageOf(person, { id }) {
  const selection = 'subjectAccessPackage { id } asyncJob { id }';
  const made = await person.mutate('subjectAccessPackageCreate', { candidateId: id }, selection);
  await succeeded(person, made.asyncJob);
  return { subjectAccessPackageId: made.subjectAccessPackage.id };
}

/** Moves a candidate's record, documents and applications into the past. */
export async function age({ sql }, { id }, months) {
  const then = 'now() - make_interval(months => $2)';
  await sql(`update talent.candidate set created_at = ${then} where id = $1`, [id, months]);
  await sql(`update talent.document set created_at = ${then} where candidate_id = $1`, [
    id,
    months,
  ]);
  await sql(`update talent.application set last_activity_at = ${then} where candidate_id = $1`, [
    id,
    months,
  ]);
}

/** Moves an arrival into the past. Nothing else may, so the triggers are off for one statement. */
export async function ageArrival({ sql }, { id }, months) {
  const then = `now() - interval '${months} months'`;
  await sql(`do $$ begin
    set local session_replication_role = replica;
    update talent.intake set received_at = ${then}, resolved_at = case when resolved_at is not null then ${then} end
    where id = '${id}';
    update talent.document set created_at = ${then} where intake_id = '${id}';
  end $$`);
}

/** Erases arrivals that are due, and gives the receipt. */
export async function purgeArrivals(person, arrivals) {
  const intakeIds = arrivals.map(({ id }) => id);
  const made = await person.mutate(
    'arrivalPurgeStart',
    { intakeIds },
    'arrivalPurge { id } asyncJob { id }',
  );
  await succeeded(person, made.asyncJob);

  const purges = await person.query(
    '{ recentArrivalPurges { id erasedCount receipt { title count } } }',
  );
  return purges.find(({ id }) => id === made.arrivalPurge.id);
}

/** Someone who is due for erasure, with the link that asks whether they may be kept. */
export async function askedToRenew(workspace) {
  const email = `${unique('dormant')}@example.test`;
  const candidate = await loneCandidate(workspace.admin, { email });
  await age(workspace, candidate, 25);

  await workspace.admin.mutate('consentRenewalRequest', { candidateIds: [candidate.id] });
  const link = linkIn(await mailInOutbox(workspace, email, /keep your details/));
  return { candidate, link, token: tokenOf(link) };
}
