create table intelligence.ai_capability (
  id uuid primary key default platform.uuid7(),
  key text not null unique,
  is_enabled boolean not null default true,
  prompt_version_id uuid not null,
  provider_id uuid references intelligence.ai_provider,
  model text check ((model is null) = (provider_id is null)),
  created_at timestamptz not null default now()
);
call platform.count_versions('intelligence.ai_capability');
call compliance.audit('intelligence.ai_capability', '{key, model}');

create table intelligence.ai_prompt_version (
  id uuid primary key default platform.uuid7(),
  capability_key text not null references intelligence.ai_capability (key) deferrable initially deferred,
  version_no integer not null,
  text text not null,
  change_reason text not null,
  -- Null for the version that came with the product.
  created_by_id uuid references identity.app_user,
  created_at timestamptz not null default now(),
  unique (capability_key, version_no),
  unique (capability_key, id)
);
call platform.append_only('intelligence.ai_prompt_version');
call compliance.audit('intelligence.ai_prompt_version', '{version_no}');

alter table intelligence.ai_capability
  add constraint ai_prompt_is_the_capabilitys
  foreign key (key, prompt_version_id) references intelligence.ai_prompt_version (capability_key, id);

create table intelligence.ai_quota (
  id uuid primary key default platform.uuid7(),
  daily_runs_per_person integer not null default 300 check (daily_runs_per_person >= 0),
  monthly_budget_usd integer not null default 100 check (monthly_budget_usd >= 0),
  created_at timestamptz not null default now()
);
create unique index ai_quota_is_one_row on intelligence.ai_quota ((true));
insert into intelligence.ai_quota default values;
call platform.count_versions('intelligence.ai_quota');
call compliance.audit('intelligence.ai_quota', '{daily_runs_per_person, monthly_budget_usd}');
