-- Lower case, without accents or punctuation. C++, C# and .NET become words of their own first, and
-- so does each Chinese or Japanese character, as those scripts have no spaces.
-- PL/pgSQL keeps its plans, where a nested SQL function would be planned again on each call.
create function talent.words_of(typed text) returns text[] language plpgsql immutable parallel safe as $$
declare
  plain text := replace(platform.fold(normalize(typed)), '''', '');
begin
  plain := regexp_replace(plain, '([a-z])\+\+', '\1plusplus ', 'g');
  plain := regexp_replace(plain, '\m([a-z])#', '\1sharp ', 'g');
  plain := regexp_replace(plain, '\.net\M', ' dotnet', 'g');
  plain := regexp_replace(plain, '\m(node|react|vue|next|nest|angular|express)js\M', '\1 js', 'g');
  plain := regexp_replace(plain, '[\u3040-\u30ff\u3400-\u9fff]', ' \& ', 'g');
  return array(
    select left(word, 40) from regexp_split_to_table(plain, '[[:space:][:punct:]]+') as word
    where word <> '');
end $$;

-- A word with any one letter left out. Two spellings that are one slip apart share such a key, so a
-- typo costs an index lookup, where trigrams would miss "Jonh" and rank thousands of rows.
create function talent.slips_of(word text) returns setof text language sql immutable parallel safe as $$
  select '~' || overlay(word placing '' from place for 1)
  from generate_series(1, length(word) + 1) as place
  where length(word) between 3 and 30
$$;

create function talent.name_keys(name text) returns tsvector language plpgsql immutable parallel safe as $$
declare
  words constant text[] := talent.words_of(name);
begin
  return array_to_tsvector(array(
    select 'n:' || word from unnest(words) as word
    union all select slip from unnest(words) as word, talent.slips_of(word) as slip));
end $$;

-- Every word must match, in any order. `leniency` 0 takes whole words, 1 their beginnings, 2 typos.
create function talent.name_query(typed text, leniency integer) returns tsquery
language sql immutable parallel safe as $$
  select coalesce(string_agg('(' || concat_ws(' | ',
    quote_literal('n:' || word) || case when leniency >= 1 then ':*' else '' end,
    (select string_agg(quote_literal(slip), ' | ') from talent.slips_of(word) as slip
     where leniency >= 2 and length(word) >= 4)
  ) || ')', ' & '), 'nothing')::tsquery
  from unnest(talent.words_of(typed)) as word
$$;

-- Small enough to stay in the row, so that thousands of matches can be ranked by it.
alter table talent.candidate
  add search_keys tsvector generated always as (talent.name_keys(display_name)) stored;

-- A number's last digits, backwards: they are the same with or without its country and trunk prefix.
create function talent.phone_ending(text) returns text language sql immutable parallel safe
return left(reverse(ltrim(regexp_replace($1, '\(0\)|\D', '', 'g'), '0')), 9);

create index on talent.candidate_phone (talent.phone_ending(coalesce(e164, number)) text_pattern_ops);
