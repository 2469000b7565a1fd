import { randomUUID } from 'node:crypto';
import { daysAfter } from '../days.ts';
import type { PastApplication, PastJob, PastOffer } from './past.ts';

export type TableRow = [table: string, values: Record<string, unknown>];

interface JobIds {
  job_id: string;
  job_version_id: string;
}

/** Of version 7, so that it sorts with the ids of its time. */
function idAt(moment: Date): string {
  const time = moment.getTime().toString(16).padStart(12, '0');
  return `${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15)}`;
}

function history(table: string, id: string, values: [Date, string | undefined][]): TableRow[] {
  const changes = values.filter(([, value]) => value);
  return changes.map(([at, value], index) => [
    table,
    {
      id: idAt(at),
      subject_id: id,
      value,
      valid_from: at,
      valid_to: changes[index + 1]?.[0] ?? null,
      actor_unknown: false,
    },
  ]);
}

export function rowsOfJob(job: PastJob): { id: string; rows: TableRow[] } {
  const { title, recruiterId, openedAt, closedAt = null, applications } = job;
  const [id, versionId] = [idAt(openedAt), idAt(openedAt)];
  const hires = applications.filter(({ moves }) => moves.at(-1)?.statusKey === 'hired').length;
  const closed = hires > 0 ? 'closed_filled' : 'closed_cancelled';
  const made = {
    title,
    location_id: job.locationId ?? null,
    created_by_id: recruiterId,
    created_at: openedAt,
  };

  const team = [
    { role_key: 'primary_recruiter', capacity: 'RECRUITER', user_id: recruiterId },
    { role_key: 'hiring_manager', capacity: 'HIRING_MANAGER', user_id: job.hiringManagerId },
  ];
  const rows: TableRow[] = [
    [
      'hiring.job',
      {
        ...made,
        id,
        status_key: closedAt ? closed : 'open',
        department_id: job.departmentId,
        current_version_id: versionId,
        opened_at: openedAt,
        closed_at: closedAt,
      },
    ],
    [
      'hiring.job_version',
      {
        ...made,
        id: versionId,
        job_id: id,
        version_no: 1,
        description: `We are looking for a ${title}.`,
        employment_type_key: 'full_time',
        vacancies: Math.max(1, hires),
        effective_from: openedAt,
        content_hash: versionId,
        change_reason: 'First version',
      },
    ],
    ...history('hiring.job_version_history', id, [[openedAt, versionId]]),
    ...history(
      'hiring.job_status_history',
      id,
      closedAt
        ? [
            [openedAt, 'open'],
            [closedAt, closed],
          ]
        : [[openedAt, 'open']],
    ),
    ...team.flatMap((member): TableRow[] =>
      member.user_id
        ? [['hiring.job_assignment', { ...member, job_id: id, valid_from: openedAt }]]
        : [],
    ),
    ...applications.flatMap((one) =>
      rowsOfApplication(one, { job_id: id, job_version_id: versionId }, recruiterId),
    ),
  ];
  return { id, rows };
}

function rowsOfApplication(past: PastApplication, job: JobIds, recruiterId: string): TableRow[] {
  const { name, appliedAt, arrivedAt, moves, offer } = past;
  const [id, candidate_id, intake_id] = [idAt(appliedAt), idAt(appliedAt), idAt(arrivedAt)];
  const all = [{ at: appliedAt, stageKey: 'applied', statusKey: 'active' }, ...moves];
  const stage = all.findLast(({ stageKey }) => stageKey);
  const status = all.findLast(({ statusKey }) => statusKey);
  const source_key = past.sourceKey;

  return [
    [
      'talent.intake',
      {
        id: intake_id,
        source_key,
        job_id: job.job_id,
        fingerprint: intake_id,
        payload: {},
        stated: {},
        received_at: arrivedAt,
        state: 'RESOLVED_NEW_CANDIDATE',
        display_name: name,
        parse_status: past.parseStatus,
        resolved_at: appliedAt,
      },
    ],
    [
      'talent.candidate',
      {
        id: candidate_id,
        display_name: name,
        full_name_original: name,
        origins: {},
        created_from_intake_id: intake_id,
        created_at: appliedAt,
      },
    ],
    [
      'talent.candidate_email',
      { candidate_id, position: 0, source: 'ENTERED', address: past.email },
    ],
    [
      'talent.intake_resolution',
      {
        intake_id,
        kind: 'CREATE_CANDIDATE',
        decision_mode: 'HUMAN',
        candidate_id,
        application_id: id,
        field_overrides: {},
        resolved_by_id: recruiterId,
        created_at: appliedAt,
      },
    ],
    [
      'talent.application',
      {
        ...job,
        id,
        candidate_id,
        intake_id,
        source_key,
        stage_key: stage?.stageKey,
        status_key: status?.statusKey,
        rejection_reason_key: status?.statusKey === 'rejected' ? 'stronger_candidates' : null,
        applied_at: appliedAt,
        created_at: appliedAt,
        stage_entered_at: stage?.at,
        last_activity_at: all.at(-1)?.at,
        terminal_at: status?.statusKey === 'active' ? null : status?.at,
      },
    ],
    ['intelligence.standing', { application_id: id, job_id: job.job_id }],
    ...history('talent.candidate_status_history', candidate_id, [[appliedAt, 'active']]),
    ...history(
      'talent.application_stage_history',
      id,
      all.map(({ at, stageKey }) => [at, stageKey]),
    ),
    ...history(
      'talent.application_status_history',
      id,
      all.map(({ at, statusKey }) => [at, statusKey]),
    ),
    ...(offer ? rowsOfOffer(offer, id, job, recruiterId) : []),
  ];
}

function rowsOfOffer(
  offer: PastOffer,
  applicationId: string,
  job: JobIds,
  recruiterId: string,
): TableRow[] {
  const { issuedAt, endedAt, status, amount } = offer;
  const [id, versionId] = [idAt(issuedAt), idAt(issuedAt)];
  const isAnswered = status !== 'EXPIRED';
  const made = {
    expiry_at: isAnswered ? daysAfter(endedAt, 3) : endedAt,
    created_by_id: recruiterId,
    created_at: issuedAt,
  };

  return [
    [
      'hiring.offer',
      {
        ...made,
        id,
        application_id: applicationId,
        job_id: job.job_id,
        status,
        current_version_id: versionId,
        issued_at: issuedAt,
        issued_by_id: recruiterId,
        responded_at: isAnswered ? endedAt : null,
      },
    ],
    [
      'hiring.offer_version',
      {
        ...made,
        id: versionId,
        offer_id: id,
        version_no: 1,
        job_version_id: job.job_version_id,
        base_amount: amount,
        total_amount: amount,
        currency_code: offer.currencyCode,
        components: [],
        exchange_rate_ids: [],
        start_date: daysAfter(endedAt, 35),
        employment_type_key: 'full_time',
      },
    ],
    ...history('hiring.offer_status_history', id, [
      [issuedAt, 'ISSUED'],
      [endedAt, status],
    ]),
  ];
}
