create table hiring.assessment_provider (
  id uuid primary key default platform.uuid7(),
  key text not null constraint assessment_provider_key_taken unique,
  name text not null,
  is_enabled boolean not null default true,
  sealed_secret text not null,
  -- After a rotation the old secret holds for a while, so that no result is lost in between.
  sealed_old_secret text,
  old_secret_expires_at timestamptz,
  created_at timestamptz not null default now()
);
call compliance.audit('hiring.assessment_provider', '{key,name}', '{sealed_old_secret}');
