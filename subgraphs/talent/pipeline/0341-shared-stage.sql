create view talent.shared_stage as
select key, label, order_index, is_terminal,
  exists (
    select from talent.pipeline where steps @> jsonb_build_array(jsonb_build_object('stageKey', key))
  ) as is_in_use
from talent.stage;
call platform.publish('talent.shared_stage');
