create table policy.role (
  id uuid primary key default platform.uuid7(),
  key text not null constraint role_key_unique unique,
  label text not null,
  description text not null,
  -- Null for a system role, whose permissions are fixed in the code.
  permissions text[],
  -- Held across a department or the workspace, such a role still shows only what is assigned.
  is_by_assignment boolean not null default false,
  -- The most that its holders can be assigned as. Null keeps them off every job.
  works_as text check (works_as in ('RECRUITER', 'HIRING_MANAGER', 'INTERVIEWER')),
  hides_scores boolean not null default false,
  is_retired boolean not null default false,
  created_at timestamptz not null default now()
);
create unique index role_label_unique on policy.role (lower(label));
grant delete on policy.role to talentflow_policy;
call platform.count_versions('policy.role');
call compliance.audit('policy.role', '{key, label, permissions, works_as}');

insert into policy.role (key, label, is_by_assignment, works_as, description) values
  ('admin', 'Administrator', false, 'RECRUITER', 'Everything, audited like anyone.'),
  ('hr_admin', 'HR administrator', false, 'RECRUITER', 'All recruiting data and its configuration, but not roles or security.'),
  ('recruiter', 'Recruiter', false, 'RECRUITER', 'Runs the jobs in scope, from intake onwards.'),
  ('hiring_manager', 'Hiring manager', true, 'HIRING_MANAGER', 'Drafts jobs, and decides on the candidates of their own.'),
  ('department_head', 'Department head', false, 'HIRING_MANAGER', 'A hiring manager for every job in scope.'),
  ('interviewer', 'Interviewer', true, 'INTERVIEWER', 'Sees the name and CV of their own candidates.'),
  ('executive', 'Executive', false, null, 'Sees jobs and totals, and never a candidate.'),
  ('compliance', 'Compliance', false, null, 'Reads the audit log, and takes no part in hiring.');

create table policy.role_assignment (
  id uuid primary key default platform.uuid7(),
  user_id uuid not null references identity.app_user,
  role_id uuid not null references policy.role,
  scope_type text not null check (scope_type in
    ('GLOBAL', 'BUSINESS_UNIT', 'DEPARTMENT', 'LOCATION', 'JOB', 'JOB_APPLICATION', 'TALENT_POOL')),
  scope_id uuid check ((scope_id is null) = (scope_type = 'GLOBAL')),
  valid_from timestamptz not null default now(),
  -- One that is revoked before it begins ends at its start.
  valid_to timestamptz check (valid_to >= valid_from),
  assigned_by_id uuid references identity.app_user,
  reason text,
  revoked_by_id uuid references identity.app_user,
  revoke_reason text,
  created_at timestamptz not null default now(),
  constraint role_assignment_no_overlap exclude using gist (
    user_id with =, role_id with =, coalesce(scope_id, user_id) with =,
    tstzrange(valid_from, valid_to) with &&)
);
create index on policy.role_assignment (user_id);
call compliance.audit('policy.role_assignment', '{scope_type, valid_from, valid_to}');

-- The first person and their role are made in one transaction, or nobody could ever grant one.
create function policy.appoint_first_administrator(user_id uuid) returns void
language sql security definer set search_path = '' as $$
  insert into policy.role_assignment (user_id, role_id, scope_type)
  select user_id, id, 'GLOBAL' from policy.role
  where key = 'admin' and not exists (select from policy.role_assignment)
$$;
revoke execute on function policy.appoint_first_administrator from public;
grant execute on function policy.appoint_first_administrator to talentflow_identity;

-- An invitation and its roles stand or fall together. It reaches nobody but a person whom this very
-- transaction has made.
create function policy.give_first_role(newcomer_id uuid, role_key text, scope_type text, scope_id uuid)
returns void language sql security definer set search_path = '' as $$
  insert into policy.role_assignment (user_id, role_id, scope_type, scope_id, assigned_by_id)
  values (
    (select id from identity.app_user where id = newcomer_id and created_at = now()),
    (select id from policy.role where key = role_key),
    scope_type, scope_id, platform.setting('actor_user_id')::uuid)
$$;
revoke execute on function policy.give_first_role from public;
grant execute on function policy.give_first_role to talentflow_identity;
