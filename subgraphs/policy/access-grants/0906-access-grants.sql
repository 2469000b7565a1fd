-- An exception: someone may read one job or application as a role would, for at most 30 days.
create table policy.access_grant (
  id uuid primary key default platform.uuid7(),
  user_id uuid not null references identity.app_user,
  role_id uuid not null references policy.role,
  scope_type text not null check (scope_type in ('JOB', 'JOB_APPLICATION')),
  scope_id uuid not null,
  -- What was asked for. A grant on an interview shows it to someone who is not on its panel.
  subject_type text not null
    check (subject_type in ('JOB', 'JOB_APPLICATION', 'CANDIDATE', 'INTERVIEW', 'OFFER')),
  valid_from timestamptz not null default now(),
  valid_to timestamptz not null constraint access_grant_is_brief
    check (valid_to between valid_from and valid_from + interval '720 hours'),
  assigned_by_id uuid not null references identity.app_user check (assigned_by_id <> user_id),
  reason text not null,
  revoked_by_id uuid references identity.app_user,
  revoke_reason text,
  created_at timestamptz not null default now(),
  constraint access_grant_no_overlap exclude using gist (
    user_id with =, role_id with =, scope_id with =, tstzrange(valid_from, valid_to) with &&)
);
call compliance.audit('policy.access_grant', '{scope_type, subject_type, valid_from, valid_to}');
