-- Schemas, and the procedures with which every later migration equips its tables.

create extension if not exists btree_gist;
create extension if not exists pg_trgm;
create extension if not exists unaccent;

create schema platform;

do $$
declare
  subgraphs constant text[] :=
    '{identity, policy, talent, hiring, intelligence, compliance}';
  part text;
begin
  -- A subgraph may read, add and change its own rows. Deleting is granted table by table.
  foreach part in array subgraphs loop
    execute format(
      'create schema %1$I;
       grant usage on schema %1$I to talentflow_service;
       alter default privileges in schema %1$I grant select, insert, update on tables to %2$I;
       alter default privileges in schema %1$I grant usage on sequences to %2$I',
      part, 'talentflow_' || part);
  end loop;
end $$;

grant usage on schema platform to talentflow_service;

-- Version 7, with a fraction of the millisecond in it, so that ids sort in order of creation.
-- In plain SQL it would be planned anew for each statement that calls it.
create function platform.uuid7() returns uuid language plpgsql volatile as $$
declare
  micros constant int8 := extract(epoch from clock_timestamp()) * 1000000;
begin
  return encode(
    substring(int8send(micros / 1000) from 3)
      || int2send((x'7000'::int + micros % 1000 * 4)::int2)
      || substring(uuid_send(gen_random_uuid()) from 9),
    'hex')::uuid;
end $$;

-- Lower case without accents. Naming the dictionary makes it immutable, and so fit for an index.
create function platform.fold(text) returns text language sql immutable parallel safe
return lower(public.unaccent('public.unaccent'::regdictionary, $1));

-- One of the settings that the kit gives every transaction, such as 'actor_user_id'.
create function platform.setting(name text) returns text language sql stable
return nullif(current_setting('app.' || name, true), '');

-- Transactions that take the same name run one after another.
create function platform.take_turns(name text) returns void language sql volatile
return pg_advisory_xact_lock(hashtextextended(name, 0));

-- These run side by side, but not beside one that takes the name.
create function platform.share_turn(name text) returns void language sql volatile
return pg_advisory_xact_lock_shared(hashtextextended(name, 0));

-- Lets the other subgraphs read a view. They never read a table.
create procedure platform.publish(published regclass) language plpgsql as $$
begin
  execute format('grant select on %s to talentflow_service', published);
end $$;

create function platform.bump_version() returns trigger language plpgsql as $$
begin
  if to_jsonb(new) - coalesce(tg_argv, '{}') <> to_jsonb(old) - coalesce(tg_argv, '{}') then
    new.version := old.version + 1;
    new.updated_at := now();
  end if;
  return new;
end $$;

-- Adds `version`, for `expectedVersion`. A change to an `ignoring` column alone does not count;
-- list generated columns there, as they are not yet computed when the rows are compared.
create procedure platform.count_versions(target regclass, ignoring text default '')
language plpgsql as $$
begin
  execute format(
    'alter table %1$s
       add version integer not null default 1,
       add updated_at timestamptz not null default now();
     create trigger count_versions before update on %1$s
       for each row execute function platform.bump_version(%2$s)',
    target, ignoring);
end $$;

create function platform.refuse_change() returns trigger language plpgsql as $$
begin
  if tg_op <> 'TRUNCATE' and 'talentflow_erasure'::regrole in (
    select roleid from pg_auth_members where member = session_user::regrole
  ) then
    return null;
  end if;
  raise '%.% is append-only', tg_table_schema, tg_table_name using errcode = 'restrict_violation';
end $$;

-- Rows can be added and never changed, not even by the owner. Erasure is the one exception.
create procedure platform.append_only(target regclass) language plpgsql as $$
begin
  execute format(
    'revoke update on %1$s from %2$I;
     create trigger append_only before update or delete or truncate on %1$s
       for each statement execute function platform.refuse_change()',
    target, 'talentflow_' || split_part(target::text, '.', 1));
end $$;
