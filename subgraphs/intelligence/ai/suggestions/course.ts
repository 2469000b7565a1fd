import { type Context, LIMITS, sql } from '../../../kit/index.ts';

/** What has happened in an application and when, and what is booked. It holds nobody's words or verdict. */
export async function courseOf({ db }: Context, applicationId: string): Promise<object> {
  const its = sql`application_id = ${applicationId}`;

  const [course = {}] = await db.query<object>(sql`
    select now(), status_key as status, applied_at, stage_entered_at,
      (select json_agg(json_build_object('stage', label, 'limitInDays', sla_days) order by position)
        from talent.shared_job_stage where job_id = applied.job_id) as pipeline,
      (select json_agg(json_build_object('status', status, 'startsAt', starts_at) order by starts_at)
        from hiring.shared_live_interview where ${its}) as open_interviews,
      (select count(*)::integer from hiring.shared_scorecard_duty where ${its} and is_owed) as scorecards_owed,
      (select max(sent_at) from talent.shared_message where ${its}) as last_message_at,
      (select json_agg(latest order by at) from (
        select occurred_at as at, title as what from hiring.interview_timeline where ${its}
        union all select occurred_at, title from hiring.assessment_timeline where ${its}
        union all select occurred_at, title from hiring.offer_timeline where ${its}
        order by at desc limit ${LIMITS.pageSize}) latest) as events
    from talent.shared_application applied where id = ${applicationId}`);
  return course;
}
