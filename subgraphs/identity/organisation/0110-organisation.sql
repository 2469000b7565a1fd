-- Nothing here is ever deleted: history and the audit log refer to it for good.

create table identity.business_unit (
  id uuid primary key default platform.uuid7(),
  key text not null constraint business_unit_key_unique unique,
  label text not null,
  is_active boolean not null default true,
  order_index integer not null default 0,
  created_at timestamptz not null default now()
);
create unique index business_unit_label_unique on identity.business_unit (platform.fold(label));
call platform.count_versions('identity.business_unit');
call compliance.audit('identity.business_unit', '{key, label, order_index}');

create table identity.department (
  id uuid primary key default platform.uuid7(),
  key text not null constraint department_key_unique unique,
  label text not null,
  parent_id uuid references identity.department,
  -- Below the top of a tree, always the parent's.
  business_unit_id uuid references identity.business_unit,
  head_id uuid,
  cost_centre_code text,
  is_active boolean not null default true,
  order_index integer not null default 0,
  created_at timestamptz not null default now()
);
create unique index department_label_unique
on identity.department (business_unit_id, platform.fold(label)) nulls not distinct;
call platform.count_versions('identity.department');
call compliance.audit('identity.department', '{key, label, cost_centre_code, order_index}');

create table identity.region (
  id uuid primary key default platform.uuid7(),
  key text not null constraint region_key_unique unique,
  label text not null,
  code text,
  is_active boolean not null default true,
  order_index integer not null default 0,
  created_at timestamptz not null default now()
);
create unique index region_label_unique on identity.region (platform.fold(label));
call platform.count_versions('identity.region');
call compliance.audit('identity.region', '{key, label, code, order_index}');

create table identity.location (
  id uuid primary key default platform.uuid7(),
  key text not null constraint location_key_unique unique,
  label text not null,
  region_id uuid references identity.region,
  -- Null for a place such as "Remote".
  country_code text check (country_code ~ '^[A-Z]{2}$'),
  city text,
  address_lines text[] not null default '{}',
  postal_code text,
  default_time_zone text,
  default_currency_code text,
  jurisdiction_key text,
  is_remote_eligible boolean not null default false,
  is_active boolean not null default true,
  order_index integer not null default 0,
  created_at timestamptz not null default now()
);
create unique index location_label_unique on identity.location (platform.fold(label));
call identity.refer_to('currency', 'identity.location', 'default_currency_code');
call identity.refer_to('jurisdiction', 'identity.location', 'jurisdiction_key');
call platform.count_versions('identity.location');
call compliance.audit('identity.location',
  '{key, label, country_code, city, default_time_zone, default_currency_code, order_index}');

create view identity.shared_business_unit as select id, label from identity.business_unit;
call platform.publish('identity.shared_business_unit');

create view identity.shared_department as
select id, key, label, parent_id, business_unit_id, head_id, is_active from identity.department;
call platform.publish('identity.shared_department');

create view identity.shared_location as
select id, key, label, region_id, country_code, city, address_lines, postal_code, default_time_zone,
  default_currency_code, jurisdiction_key, is_remote_eligible, is_active,
  coalesce(jurisdiction_key, 'default') as retention_policy_key
from identity.location;
call platform.publish('identity.shared_location');

-- A record stays under the jurisdiction that its location had when the record was made. The first
-- reaches back to any record that is older than the location.
call platform.keep_history('identity.location', 'jurisdiction_key', 'identity.jurisdiction_history');
create view identity.shared_jurisdiction_history as
select subject_id as location_id, value as jurisdiction_key, tstzrange(
  case when row_number() over (partition by subject_id order by valid_from) > 1 then valid_from end,
  valid_to) as during
from identity.jurisdiction_history;
call platform.publish('identity.shared_jurisdiction_history');

-- The scopes that a department lies in: itself, those above it, and their business units.
create view identity.department_scope as
with recursive chain as (
  select id as department_id, id, parent_id, business_unit_id from identity.department
  union
  select chain.department_id, parent.id, parent.parent_id, parent.business_unit_id
  from chain join identity.department parent on parent.id = chain.parent_id
)
select department_id, id as scope_id from chain
union all
select department_id, business_unit_id from chain where business_unit_id is not null;
call platform.publish('identity.department_scope');

insert into identity.department (key, label) values ('general', 'General');
insert into identity.location (key, label, is_remote_eligible) values ('remote', 'Remote', true);
