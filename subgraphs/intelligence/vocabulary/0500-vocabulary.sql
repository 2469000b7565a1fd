-- The whole skills vocabulary as it stood after each change, built-in entries too, so that a score
-- can pin it and be computed again after any edit or upgrade.
create table intelligence.vocabulary_revision (
  id uuid primary key default platform.uuid7(),
  revision_no integer not null unique,
  skills jsonb not null,
  -- The skill that was edited; null when the revision came with the product.
  skill_key text,
  -- Tells which built-in skills and algorithm the product had then.
  release_hash text not null,
  created_at timestamptz not null default now()
);
call platform.append_only('intelligence.vocabulary_revision');
call compliance.audit('intelligence.vocabulary_revision', '{revision_no, release_hash}');

create view intelligence.current_vocabulary as
select * from intelligence.vocabulary_revision order by revision_no desc limit 1;

create view intelligence.shared_skill as
select key as id, version, key, label, "isActive" as is_active,
  row_number() over (order by platform.fold(label), key)::integer as order_index
from intelligence.current_vocabulary,
  jsonb_to_recordset(skills) as skill (key text, version integer, label text, "isActive" boolean);
call platform.publish('intelligence.shared_skill');

-- Each name by which a skill that is in use goes.
create view intelligence.shared_skill_name as
select skill ->> 'key' as key, skill ->> 'label' as label, name
from intelligence.current_vocabulary, jsonb_array_elements(skills) as skill,
  jsonb_array_elements_text((skill -> 'aliases') || (skill -> 'label')) as name
where (skill -> 'isActive')::boolean;
call platform.publish('intelligence.shared_skill_name');
