create view talent.shared_stage as
select id, version, key, label, order_index, is_active, is_terminal,
  exists (
    select from talent.pipeline where steps @> jsonb_build_array(jsonb_build_object('stageKey', key))
  ) as is_in_use,
  -- A new stage joins the catalogue behind the hire. Until it is moved, it belongs after the stage
  -- that most pipelines put before it, or those who reach it would seem to have had an offer.
  case when not is_terminal and order_index > hire_index then (
    select 0.5 + mode() within group (order by (
      select max(earlier.order_index)
      from jsonb_array_elements(steps) with ordinality as step (value, position)
      join talent.stage earlier on earlier.key = step.value ->> 'stageKey'
      where step.position < own.position and earlier.order_index < hire_index))
    from talent.pipeline, jsonb_array_elements(steps) with ordinality as own (value, position)
    where own.value ->> 'stageKey' = stage.key
  ) end as usual_index
from talent.stage, (select min(order_index) as hire_index from talent.stage where is_terminal) hire;
call platform.publish('talent.shared_stage');
