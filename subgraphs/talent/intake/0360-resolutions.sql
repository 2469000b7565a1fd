call identity.seed_vocabulary('intake_rejection_reason', '{
  {not_a_cv, Not a CV}, {unreadable, Cannot be read}, {no_contact, No way to reach the person},
  {spam, Spam}, {other, Other}}');

create table talent.intake_resolution (
  id uuid primary key default platform.uuid7(),
  intake_id uuid not null unique references talent.intake,
  kind text not null check (kind in (
    'CREATE_CANDIDATE', 'ATTACH_TO_EXISTING_CANDIDATE', 'MARK_DUPLICATE', 'REJECT_UNUSABLE', 'QUARANTINE')),
  decision_mode text not null check (decision_mode in ('HUMAN', 'AUTOMATIC')),
  candidate_id uuid references talent.candidate
    check ((candidate_id is null) = (kind in ('REJECT_UNUSABLE', 'QUARANTINE'))),
  application_id uuid references talent.application,
  reject_reason_key text check ((reject_reason_key is not null) = (kind = 'REJECT_UNUSABLE')),
  field_overrides jsonb not null,
  -- Why a rule thought it safe: ids and numbers, never personal data.
  evidence jsonb,
  note text,
  -- For an automatic one, whoever chose the rule.
  resolved_by_id uuid references identity.app_user,
  created_at timestamptz not null default now(),
  constraint auto_create_requires_evidence check (decision_mode = 'HUMAN' or evidence is not null),
  constraint only_a_person_discards check (decision_mode = 'HUMAN' or kind <> 'REJECT_UNUSABLE'),
  check (decision_mode = 'AUTOMATIC' or resolved_by_id is not null)
);
create index on talent.intake_resolution (candidate_id, resolved_by_id);
create index on talent.intake_resolution (resolved_by_id);
call identity.refer_to('intake_rejection_reason', 'talent.intake_resolution', 'reject_reason_key');
call platform.append_only('talent.intake_resolution');
call compliance.audit('talent.intake_resolution', '{kind, decision_mode, evidence}');

-- Whoever made a candidate from an arrival may see them, with or without an application.
create view talent.candidate_resolver as
select candidate_id, resolved_by_id as user_id from talent.intake_resolution
where kind in ('CREATE_CANDIDATE', 'ATTACH_TO_EXISTING_CANDIDATE')
union all
select merged_into_id, resolved_by_id
from talent.intake_resolution join talent.candidate on candidate.id = candidate_id
where kind in ('CREATE_CANDIDATE', 'ATTACH_TO_EXISTING_CANDIDATE') and merged_into_id is not null;
call platform.publish('talent.candidate_resolver');

-- Finds the few candidates that a newcomer is worth comparing with. The keys are personal data.
create table talent.blocking_key (
  key text not null,
  candidate_id uuid not null references talent.candidate,
  primary key (key, candidate_id)
);
create index on talent.blocking_key (candidate_id);
grant delete on talent.blocking_key to talentflow_talent;
