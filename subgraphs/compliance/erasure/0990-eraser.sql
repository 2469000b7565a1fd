-- The erasure role reaches every table that may hold a candidate's data, and can change no audit
-- event, user or access. Nothing signs in as it except for the length of one erasure.
grant select, update, delete on all tables in schema talent, hiring, intelligence to talentflow_erasure;
alter default privileges in schema talent, hiring, intelligence
grant select, update, delete on tables to talentflow_erasure;

grant select, delete on identity.notification, identity.notification_item to talentflow_erasure;
grant select, update (reason, revoke_reason) on policy.access_grant, policy.role_assignment to talentflow_erasure;
grant select, update (reason, release_reason) on compliance.legal_hold to talentflow_erasure;
grant select, delete on platform.candidate_token, compliance.subject_access_package to talentflow_erasure;
