create table talent.pool (
  id uuid primary key default platform.uuid7(),
  owner_id uuid not null references identity.app_user,
  name text not null,
  description text,
  purpose text not null check (purpose in ('FUTURE_JOBS', 'MARKETING', 'SHORTLIST')),
  is_shared boolean not null,
  -- Empty for everyone who may see pools.
  shared_with_role_keys text[] not null,
  -- A dynamic pool holds no rows: its members are whom its segment finds.
  is_dynamic boolean not null,
  segment_id uuid references talent.segment on delete set null check (is_dynamic or segment_id is null),
  archive_after_days integer check (archive_after_days > 0),
  -- It is archived from this moment on, so no job has to run for that.
  archives_at timestamptz,
  created_at timestamptz not null default now(),
  unique (id, is_dynamic)
);
create unique index pool_name_unique on talent.pool (owner_id, platform.fold(name));
call platform.count_versions('talent.pool');
call compliance.audit('talent.pool', '{purpose, shared_with_role_keys, archive_after_days, archives_at}');

create table talent.pool_member (
  id uuid primary key default platform.uuid7(),
  pool_id uuid not null,
  is_dynamic boolean not null default false check (not is_dynamic),
  candidate_id uuid not null references talent.candidate,
  reason text not null check (reason in
    ('SILVER_MEDALIST', 'FUTURE_FIT', 'DECLINED_OFFER', 'SOURCED_NOT_APPLIED', 'INTERNAL_MOBILITY')),
  note text,
  added_by_id uuid not null references identity.app_user,
  created_at timestamptz not null default now(),
  unique (pool_id, candidate_id),
  constraint members_need_static_pool foreign key (pool_id, is_dynamic) references talent.pool (id, is_dynamic)
);
create index on talent.pool_member (candidate_id);
grant delete on talent.pool_member to talentflow_talent;
call compliance.audit('talent.pool_member', '{reason}');

-- Who may be in a pool of each purpose now. A shortlist asks for no consent, and still honours one
-- that was withdrawn or ran out.
create view talent.poolable as
select candidate.id as candidate_id, pool.purpose, latest.expires_at as consent_expires_at
from talent.candidate
cross join (values ('FUTURE_JOBS', 'TALENT_POOL'), ('MARKETING', 'MARKETING'), ('SHORTLIST', 'TALENT_POOL'))
  as pool (purpose, consent_purpose)
left join lateral (
  select is_granted and (expires_at is null or expires_at > now()) as is_in_force, expires_at
  from talent.consent where candidate_id = candidate.id and purpose = pool.consent_purpose
  order by effective_at desc, id desc limit 1) latest on true
where coalesce(is_in_force, pool.purpose = 'SHORTLIST')
  and merged_into_id is null and erased_at is null and deleted_at is null;

create view talent.shared_pool as
select id, name, owner_id, is_shared, shared_with_role_keys, is_dynamic,
  coalesce(archives_at <= statement_timestamp(), false) as is_archived
from talent.pool;
call platform.publish('talent.shared_pool');

-- Whom a role that is held on a pool reaches.
create view talent.pool_scope as
select pool_id, candidate_id
from talent.pool_member join talent.pool on pool.id = pool_id
join talent.poolable using (candidate_id, purpose)
where archives_at is null or archives_at > statement_timestamp();
call platform.publish('talent.pool_scope');
