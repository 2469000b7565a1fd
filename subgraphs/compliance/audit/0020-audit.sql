-- What happened, by whom, through which code path. It holds no personal data: see audit_detail.
create table compliance.audit_event (
  id uuid primary key default platform.uuid7(),
  occurred_at timestamptz not null default clock_timestamp(),
  -- The first event of the same transaction. A request's id would not do: its client may choose it.
  group_id uuid not null,
  -- Written by a trigger, so it did happen to the row. No caller can claim this, or another's role.
  is_change boolean not null default (pg_trigger_depth() > 0),
  database_role text not null default session_user,
  -- Such as application.updated or candidate.viewed.
  action text not null,
  -- The mutation or background job that did it, such as applicationMoveStage.
  operation text default platform.setting('operation'),
  outcome text not null check (outcome in ('succeeded', 'denied')),
  denial_reason text check ((denial_reason is not null) = (outcome = 'denied')),
  entity_type text,
  entity_id uuid,
  candidate_id uuid,
  application_id uuid,
  job_id uuid,
  intake_id uuid,
  -- For a change, by column: {from, to}, or {commitment} for a column that may hold personal data.
  facts jsonb not null,
  actor_kind text not null default coalesce(platform.setting('actor_kind'), 'system')
    check (actor_kind in ('user', 'system', 'integration', 'ai_agent')),
  actor_user_id uuid default platform.setting('actor_user_id')::uuid,
  on_behalf_of_user_id uuid default platform.setting('on_behalf_of_user_id')::uuid,
  actor_unknown boolean not null default (platform.setting('actor_kind') is null),
  session_id uuid default platform.setting('session_id')::uuid,
  source_service text not null default coalesce(platform.setting('source_service'), 'unknown')
    check (source_service in
      ('web', 'worker', 'integration_adapter', 'migration', 'admin', 'assistant', 'unknown')),
  request_id uuid default platform.setting('request_id')::uuid,
  parent_request_id uuid default platform.setting('parent_request_id')::uuid,
  -- Binds the event to its row in audit_detail.
  detail_commitment text not null,
  check (actor_kind <> 'user' or actor_user_id is not null),
  check (actor_kind <> 'ai_agent' or on_behalf_of_user_id is not null)
);
create index on compliance.audit_event (occurred_at, id);
create index on compliance.audit_event (entity_id);
create index on compliance.audit_event (actor_user_id, occurred_at) where actor_user_id is not null;
create index on compliance.audit_event (candidate_id) where candidate_id is not null;
create index on compliance.audit_event (application_id) where application_id is not null;
create index on compliance.audit_event (intake_id) where intake_id is not null;
create index on compliance.audit_event (job_id) where job_id is not null;
create index on compliance.audit_event (on_behalf_of_user_id, occurred_at) where on_behalf_of_user_id is not null;
create index on compliance.audit_event ((facts #>> '{reference_code, to}'))
  where facts #>> '{reference_code, to}' is not null;
create index on compliance.audit_event (group_id, id);
create index on compliance.audit_event (request_id);
create index on compliance.audit_event (parent_request_id) where parent_request_id is not null;
create index on compliance.audit_event (entity_type, occurred_at);
create index on compliance.audit_event (action, occurred_at);
create index on compliance.audit_event (occurred_at) where outcome = 'denied';
create index on compliance.audit_event (occurred_at) where actor_unknown or source_service = 'unknown';
call platform.append_only('compliance.audit_event');

-- The part of an event that erasure may remove. Without its salt, a commitment tells nothing.
create table compliance.audit_detail (
  event_id uuid primary key references compliance.audit_event,
  salt uuid not null,
  reason text,
  ip text,
  user_agent text
);
call platform.append_only('compliance.audit_detail');

-- Events that wait for the sealer. Ids commit out of order, so no high-water mark could find them.
create table compliance.audit_unsealed (event_id uuid primary key);

revoke insert, update on compliance.audit_event, compliance.audit_detail, compliance.audit_unsealed
from talentflow_compliance;

-- Declared no stricter than `convert_to`, so that it is inlined.
create function compliance.commitment(salt uuid, value jsonb) returns text language sql stable
return encode(sha256(convert_to(salt::text || value::text, 'UTF8')), 'hex');

-- The only way to write an event. `subject` is the row that it is about.
create function compliance.record_event(
  action text,
  entity_type text,
  subject jsonb,
  facts jsonb default '{}',
  denial_reason text default null,
  salt uuid default gen_random_uuid()
) returns void language plpgsql security definer set search_path = '' as $$
declare
  ids constant jsonb := subject || jsonb_build_object(concat(entity_type, '_id'), subject -> 'id');
  reason constant text := platform.setting('change_reason');
  ip constant text := platform.setting('ip');
  user_agent constant text := platform.setting('user_agent');
  event_id constant uuid := platform.uuid7();
  group_id constant uuid :=
    coalesce(platform.setting('audit_group'), set_config('app.audit_group', event_id::text, true));
begin
  insert into compliance.audit_event (
    id, group_id, action, outcome, denial_reason, entity_type, entity_id,
    candidate_id, application_id, job_id, intake_id, facts, detail_commitment)
  values (
    event_id, group_id, action, case when denial_reason is null then 'succeeded' else 'denied' end,
    denial_reason, entity_type, (ids ->> 'id')::uuid,
    (ids ->> 'candidate_id')::uuid, (ids ->> 'application_id')::uuid,
    (ids ->> 'job_id')::uuid, (ids ->> 'intake_id')::uuid,
    facts, compliance.commitment(salt, jsonb_build_array(reason, ip, user_agent)));

  insert into compliance.audit_detail values (event_id, salt, reason, ip, user_agent);
  insert into compliance.audit_unsealed values (event_id);
  perform set_config('app.is_audited', 'true', true);
end $$;
revoke execute on function compliance.record_event from public;
grant execute on function compliance.record_event to talentflow_service;

create function compliance.audit_change() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  clear constant text[] := tg_argv[0];
  ignored constant text[] := tg_argv[1]::text[] || '{id, version, created_at, updated_at}';
  before constant jsonb := coalesce(to_jsonb(old), '{}');
  after constant jsonb := coalesce(to_jsonb(new), '{}');
  salt constant uuid := gen_random_uuid();
  changes jsonb;
begin
  select jsonb_object_agg(name, case
      when name = any(clear) or name ~ '_(id|key|at)$' or jsonb_typeof(now_is) = 'boolean'
        then jsonb_build_object('from', was, 'to', now_is)
      else jsonb_build_object('commitment', compliance.commitment(salt, now_is))
    end)
  into changes
  from jsonb_object_keys(before || after) as name,
    coalesce(before -> name, 'null') as was,
    coalesce(after -> name, 'null') as now_is
  where was <> now_is and name <> all(ignored) and name !~ '_vocabulary$';

  if changes is not null then
    perform compliance.record_event(
      tg_table_name || case tg_op when 'INSERT' then '.created' when 'UPDATE' then '.updated' else '.deleted' end,
      tg_table_name, before || after, changes, null, salt);
  end if;
  return null;
end $$;

-- Records every change to a table. Values are kept only for flags, for columns that end in _id,
-- _key or _at, and for those named in `clear`; any other could be personal, and is kept as a salted
-- commitment. A change to `ignoring` columns alone is no event.
create procedure compliance.audit(target regclass, clear text[] default '{}', ignoring text[] default '{}')
language plpgsql as $$
begin
  execute format(
    'create trigger audit after insert or update or delete on %s
       for each row execute function compliance.audit_change(%L, %L)',
    target, clear, ignoring);
end $$;
