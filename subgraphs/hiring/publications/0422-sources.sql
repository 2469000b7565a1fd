-- A link belongs to the job, so that it outlasts each of its publications.
create table hiring.source_link (
  id uuid primary key default platform.uuid7(),
  job_id uuid not null references hiring.job,
  code text not null unique,
  label text not null,
  source_key text not null,
  created_at timestamptz not null default now(),
  constraint source_link_label_unique unique (job_id, label)
);
call identity.refer_to('source_channel', 'hiring.source_link', 'source_key');
call compliance.audit('hiring.source_link');

create table hiring.attribution (
  intake_id uuid primary key references talent.intake deferrable initially deferred,
  publication_id uuid not null references hiring.publication,
  source_link_id uuid references hiring.source_link
);
create index on hiring.attribution (publication_id);
create index on hiring.attribution (source_link_id);

alter table talent.application add foreign key (publication_id) references hiring.publication;
create index on talent.application (publication_id) where publication_id is not null;

-- An arrival is also the origin of applications to other jobs, which owe nothing to its posting.
create view hiring.application_posting as
select id, job_id, publication_id, null::uuid as source_link_id
from talent.shared_application where publication_id is not null
union all
select applied.id, applied.job_id, publication.id, source_link_id
from hiring.attribution
join hiring.publication on publication.id = attribution.publication_id
join talent.shared_application applied using (intake_id, job_id)
where applied.publication_id is null;

-- For the application form: credits an arrival to the posting, and to the link whose `?source=` it
-- carried, and gives its source channel. It may be called before the intake is inserted.
create function hiring.attribute_intake(intake uuid, posting uuid, source text) returns text
language sql security definer set search_path = '' as $$
  with came as (
    select shared.id, link.id as link_id, coalesce(link.source_key,
      case when is_on_careers_site and source is distinct from 'feed' then 'careers_site' else 'job_board' end
    ) as source_key
    from hiring.shared_publication shared
    left join hiring.source_link link on link.job_id = shared.job_id and link.code = source
    where shared.id = posting
  ), credited as (
    insert into hiring.attribution select intake, id, link_id from came on conflict do nothing
  )
  select source_key from came
$$;
revoke execute on function hiring.attribute_intake from public;
grant execute on function hiring.attribute_intake to talentflow_talent;
