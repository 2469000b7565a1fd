-- The interviews and tasks that are a person's own.
create view hiring.shared_own_work as
select interview_id as id, user_id from hiring.interview_participant where removed_at is null
union all
select id, assignee_id from hiring.task;
call platform.publish('hiring.shared_own_work');
