-- Who changed an application's stage or status. Ids rise with the time of the act, even if it was
-- backdated. Reasons are left out.
create view talent.shared_application_move as
select id, subject_id as application_id, 'stage' as kind, value, valid_from, valid_to, actor_user_id
from talent.application_stage_history
union all
select id, subject_id, 'status', value, valid_from, valid_to, actor_user_id
from talent.application_status_history;
call platform.publish('talent.shared_application_move');
