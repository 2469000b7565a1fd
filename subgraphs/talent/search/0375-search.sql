-- A CV's text without the contact details and place that were read from it. Those are found through
-- the profile, by people who may read them there.
create function talent.searchable_text(cv jsonb) returns text language plpgsql immutable as $$
declare
  body text := left(cv ->> 'text', 50000);
  withheld text;
begin
  for withheld in
    select entry ->> 'value'
    from jsonb_array_elements((cv -> 'emails') || (cv -> 'links') || (cv -> 'phones') || (cv -> 'location')) as entry
    where entry ->> 'value' <> ''
  loop
    body := replace(body, withheld, ' ');
  end loop;
  return regexp_replace(body, '\S+@\S+|(https?://|www\.)\S+|\+\d[\d ().-]{6,}\d', ' ', 'g');
end $$;

-- All that search covers. A tier says which permission shows the text: see tiers.ts.
create function talent.candidate_text(subject uuid) returns table (tier text, field text, body text)
language sql stable rows 30 as $$
  select part.* from talent.candidate, lateral (values
    ('n', 'NAME', display_name),
    ('n', 'FULL_NAME', nullif(full_name_original, display_name)),
    ('t', 'TITLE', current_title),
    ('p', 'EMPLOYER', current_employer_name),
    ('p', 'LOCATION', location_text)) as part (tier, field, body)
  where id = subject and body is not null
  union all select 't', 'SKILL', label from talent.candidate_skill where candidate_id = subject
  union all select 'p', 'TAG', label from talent.candidate_tag where candidate_id = subject
  union all select 'p', 'WORK', concat_ws(', ', title, employer)
    from talent.candidate_work where candidate_id = subject
  union all select 'p', 'EDUCATION', concat_ws(', ', degree, institution)
    from talent.candidate_education where candidate_id = subject
  union all select 'l', 'LINK', url from talent.candidate_link where candidate_id = subject
  union all select 'c', 'CV', talent.searchable_text(cv)
    from talent.candidate_cv join talent.parse_result using (parse_attempt_id) where candidate_id = subject
  -- Last and newest first, so that it is the oldest CV that a full index cuts short.
  union all select 'o', 'OLDER_CV', talent.searchable_text(cv) from (
    select cv from talent.document join talent.parse_result using (parse_attempt_id)
    where candidate_id = subject and type_key = 'cv' and deleted_at is null and quarantined_at is null
    order by id desc offset 1 limit 10) as older
$$;

-- Each word is a key ("c:nurse"), and so is each pair of neighbours ("c+staff nurse"). With the tier
-- in the key, the index alone answers for words and two-word phrases; weights and positions would
-- have it read every matching CV again. The limit keeps within a tsvector's positions and size.
create function talent.keys_of_candidate(subject uuid) returns tsvector language plpgsql stable as $$
begin
  return (
    select coalesce(string_agg(concat_ws(' ',
      quote_literal(tier || ':' || word), quote_literal(tier || '+' || word || ' ' || next) || ':' || place), ' '), '')::tsvector
    from (
      select *, row_number() over () as place, sum(octet_length(word)) over (rows unbounded preceding) as bytes
      from (
        select tier, word, next
        from talent.candidate_text(subject) with ordinality as part,
          talent.words_of(body) as words,
          unnest(words, words[2:]) with ordinality as pair (word, next, place)
        order by part.ordinality, pair.place) as ordered) as placed
    where place <= 16000 and bytes <= 200000);
end $$;

-- A word or a phrase, in any of the tiers.
create function talent.text_query(typed text, tiers text[], is_prefix boolean) returns tsquery
language sql immutable parallel safe as $$
  select coalesce(string_agg('(' || keys || case when is_prefix then ':*' else '' end || ')', ' | '), 'nothing')::tsquery
  from talent.words_of(typed) as words, unnest(tiers) as tier, lateral (
    select coalesce(
      string_agg(quote_literal(tier || '+' || words[place - 1] || ' ' || words[place]), ' <-> ' order by place),
      quote_literal(tier || ':' || words[1])) as keys
    from generate_series(2, cardinality(words)) as place) as phrase
$$;

-- With the week in which a candidate was added as a key, the index can pass over all older ones.
create function talent.week_key(moment timestamptz) returns text language sql stable parallel safe
return '@' || to_char(moment at time zone 'UTC', 'IYYY-IW');

-- The next week is among them, in case the clock was once ahead.
create function talent.latest_weeks(weeks integer) returns tsquery language sql stable parallel safe as $$
  select string_agg(quote_literal(talent.week_key(now() - back * interval '168 hours')), ' | ')::tsquery
  from generate_series(-1, weeks) as back
$$;

-- The keys are personal data. Triggers keep them, so they follow an edit, a merge or an erasure.
create table talent.candidate_search (
  candidate_id uuid primary key references talent.candidate on delete cascade,
  keys tsvector not null default '',
  is_stale boolean not null
);
create index candidate_search_keys on talent.candidate_search using gin (keys)
with (gin_pending_list_limit = 1024);

-- For a common word the planner would rather read the table, not knowing that each row is a whole CV.
create function talent.candidates_matching(wanted tsquery) returns setof uuid
language sql stable rows 2000 set enable_seqscan = off as $$
  select candidate_id from talent.candidate_search where keys @@ wanted
$$;

-- Changes only mark a candidate, who is then indexed once, as the transaction commits.
create function talent.outdate_search() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into talent.candidate_search (candidate_id, is_stale)
  select id, true from talent.candidate
  where id in ((to_jsonb(old) ->> tg_argv[0])::uuid, (to_jsonb(new) ->> tg_argv[0])::uuid)
  on conflict (candidate_id) do update set is_stale = true where not candidate_search.is_stale;
  return null;
end $$;

create function talent.refresh_search() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update talent.candidate_search set is_stale = false,
    keys = talent.keys_of_candidate(id) || search_keys || array_to_tsvector(array[talent.week_key(created_at)])
  from talent.candidate where id = new.candidate_id and candidate_id = id;
  return null;
end $$;

create constraint trigger refresh_search after insert or update on talent.candidate_search
deferrable initially deferred for each row when (new.is_stale) execute function talent.refresh_search();

create trigger outdate_search
after insert or update of display_name, full_name_original, current_title, current_employer_name, location_text,
  created_at
on talent.candidate for each row execute function talent.outdate_search('id');

do $$
declare
  part text;
begin
  foreach part in array
    '{candidate_skill, candidate_tag, candidate_work, candidate_education, candidate_link, document}'::text[]
  loop
    execute format(
      'create trigger outdate_search after insert or update or delete on talent.%I
       for each row execute function talent.outdate_search(candidate_id)', part);
  end loop;
end $$;
