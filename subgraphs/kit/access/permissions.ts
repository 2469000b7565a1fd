interface PermissionFacts {
  label: string;
  risk: 'LOW' | 'MEDIUM' | 'HIGH';
  /** One that is not counts only in a role held across the whole workspace. */
  isScopable: boolean;
}

function scoped(label: string, risk: PermissionFacts['risk'] = 'LOW'): PermissionFacts {
  return { label, risk, isScopable: true };
}

function workspace(label: string, risk: PermissionFacts['risk'] = 'HIGH'): PermissionFacts {
  return { label, risk, isScopable: false };
}

export const PERMISSIONS = {
  'user.read': scoped('See colleagues and their addresses'),
  'user.manage': workspace('Invite, edit and deactivate colleagues'),

  'role.read': workspace('See roles and who holds them', 'MEDIUM'),
  'role.manage': workspace('Create and change roles'),
  'role.assign': workspace('Give and take away roles'),
  'access.grant': scoped('Let a colleague read a job or application for a while', 'HIGH'),

  'config.manage': workspace('Edit the organisation, lists and settings', 'MEDIUM'),
  'security.manage': workspace('Configure sign-in, sessions and connected systems'),
  'worker.manage': workspace('See system health, and retry or cancel background work', 'MEDIUM'),

  'job.read': scoped('See jobs'),
  'job.read_compensation': scoped('See pay ranges of jobs', 'MEDIUM'),
  'job.create': scoped('Create jobs'),
  'job.edit': scoped('Edit, hold and close jobs'),
  'job.publish': scoped('Open jobs and publish their versions', 'MEDIUM'),
  'job.approve': scoped('Approve jobs, when a chain asks them to', 'MEDIUM'),
  'job.close_without_hire': scoped('Close jobs as filled with nobody hired', 'MEDIUM'),
  'approval.override': workspace('Let a job through without its approval chain'),

  'worklist.read': scoped('See one’s own tasks, and those of people who report to one'),
  'worklist.read_all': workspace('See everyone’s tasks', 'MEDIUM'),
  'worklist.create': scoped('Add tasks'),
  'worklist.complete': scoped('Mark tasks as done'),
  'worklist.reassign': scoped('Give tasks to colleagues, and complete theirs'),

  'publication.read': scoped('See where jobs are posted'),
  'publication.manage': scoped('Post jobs on the careers site, and take postings down', 'MEDIUM'),
  'publication.spend': scoped('Post jobs on other platforms, which may cost money', 'MEDIUM'),

  'assignment.read': scoped('See who works on what'),
  'assignment.manage': scoped('Assign people to jobs and applications', 'MEDIUM'),
  'assignment.backdate': scoped('Backdate assignments by more than 30 days', 'MEDIUM'),

  'intake.read': scoped('See the inbox', 'MEDIUM'),
  'intake.read_raw': scoped('See arrivals as they came, and what was parsed from them', 'MEDIUM'),
  'intake.create': scoped('Upload CVs'),
  'intake.resolve': scoped('Turn arrivals into candidates', 'MEDIUM'),
  'intake.manage': scoped('Parse again and assign arrivals'),

  'document.upload': scoped('Add documents to candidates'),
  'document.manage': scoped('Parse candidates’ CVs again'),
  'document.delete': scoped('Remove documents from candidates', 'MEDIUM'),
  'document.download': scoped('Download CVs', 'MEDIUM'),
  'document.read_extracted': scoped('Read the text of CVs', 'MEDIUM'),

  'candidate.read': scoped('See candidates’ names, titles and skills', 'MEDIUM'),
  'candidate.read_contact': scoped('See candidates’ contact details', 'MEDIUM'),
  'candidate.read_profile': scoped('See candidates’ location, work and education', 'MEDIUM'),
  'candidate.read_expected_pay': scoped('See the pay that candidates ask for', 'MEDIUM'),
  'candidate.read_current_pay': scoped('See what candidates earn now', 'MEDIUM'),
  'candidate.import': scoped('Import candidates from a table', 'MEDIUM'),
  'candidate.export': scoped('Export candidates as a file', 'HIGH'),
  'candidate.edit': scoped('Edit candidates'),
  'candidate.note': scoped('Read and write notes on candidates', 'MEDIUM'),
  'candidate.delete': workspace('Remove and restore candidates, which erases nothing', 'MEDIUM'),
  'candidate.read_deleted': workspace('See removed candidates', 'MEDIUM'),

  'candidate.erase': workspace('Erase candidates for good'),

  'pool.read': scoped('See talent pools, and earlier candidates for a job', 'MEDIUM'),
  'pool.manage': scoped('Make talent pools, fill them and match them to jobs', 'MEDIUM'),
  'pool.export': scoped('Export talent pools, if they may export candidates', 'HIGH'),

  'duplicate.read': scoped('See suspected duplicates and past merges', 'MEDIUM'),
  'duplicate.review': scoped('Say whether two candidates are one person'),
  'duplicate.merge': workspace('Merge candidates, and reverse merges'),
  'duplicate.manage': workspace('Configure duplicate detection and start scans', 'MEDIUM'),

  'application.read': scoped('See applications', 'MEDIUM'),
  'application.read_notes': scoped('See cover letters, and why applications moved', 'MEDIUM'),
  'application.edit': scoped('Edit applications'),
  'application.create': scoped('Add candidates to jobs'),
  'application.transition': scoped('Move and reject applications', 'MEDIUM'),
  'application.create_on_closed': scoped('Add candidates to jobs that are not open', 'MEDIUM'),
  'application.override_cooling_off': scoped('Let candidates apply again early', 'MEDIUM'),
  'application.backdate': scoped('Record applications and moves in the past', 'MEDIUM'),
  'application.delete': scoped('Remove and restore applications', 'MEDIUM'),

  'offer.read': scoped('See offers, without their terms', 'MEDIUM'),
  'offer.read_pay': scoped('See the terms, letters and approvals of offers', 'MEDIUM'),
  'offer.draft': scoped('Draft and revise offers', 'MEDIUM'),
  'offer.exceed_band': scoped('Offer pay outside a job’s range', 'MEDIUM'),
  'offer.approve': scoped('Approve offers, when asked to', 'HIGH'),
  'offer.issue': scoped('Issue and withdraw offers', 'HIGH'),
  'offer.edit': scoped('Record answers to offers, and extend their deadlines', 'MEDIUM'),

  'communication.read': scoped('Read messages to and from candidates', 'MEDIUM'),
  'communication.send': scoped('Write to candidates', 'MEDIUM'),
  'communication.send_bulk': scoped('Write to many candidates at once', 'MEDIUM'),
  'communication.manage': workspace('Edit the do-not-contact list', 'MEDIUM'),

  'pipeline.read': scoped('See the stages and rules of pipelines'),
  'pipeline.configure': scoped('Change the stages and rules of pipelines', 'MEDIUM'),

  'assessment.read': scoped('See whether those whom one interviews passed their assessments'),
  'assessment.read_results': scoped('See the answers and scores of assessments', 'MEDIUM'),
  'assessment.assign': scoped('Assign, extend and cancel assessments', 'MEDIUM'),
  'assessment.record': scoped('Grade assessments', 'MEDIUM'),
  'assessment.manage': workspace('Write and retire assessment templates', 'MEDIUM'),

  'interview.read': scoped('See the interviews that one sits in'),
  'interview.join': scoped('See the meeting links of interviews that one sits in'),
  'interview.read_all': scoped('See other people’s interviews', 'MEDIUM'),
  'interview.schedule': scoped(
    'Schedule, move and cancel interviews, and see who is free',
    'MEDIUM',
  ),
  'interview.manage': workspace('Set colleagues’ working hours', 'LOW'),

  'feedback.read': scoped('Write scorecards, and then read those of the same panel', 'MEDIUM'),
  'feedback.read_all': scoped('Read all submitted scorecards', 'MEDIUM'),
  'feedback.read_summary': scoped('See how interviewers voted in all', 'MEDIUM'),
  'feedback.unlock': scoped('Let an interviewer amend a scorecard', 'HIGH'),

  'assistant.use': scoped('Ask the assistant, in the app or over MCP'),

  'analytics.read': scoped('See hiring figures'),
  'analytics.read_team': scoped('See other recruiters’ figures', 'MEDIUM'),
  'analytics.read_compensation': scoped('See how offers ended, and median pay', 'MEDIUM'),
  'analytics.manage_reports': scoped('Save, share and schedule reports'),
  'analytics.export': scoped('Download reports', 'MEDIUM'),

  'scoring.read': scoped('See scores', 'MEDIUM'),
  'scoring.read_explanation': scoped('See the evidence behind scores', 'MEDIUM'),
  'scoring.run': scoped('Score again'),
  'scoring.run_on_terminal': scoped('Score applications that have ended', 'MEDIUM'),
  'scoring.review': scoped('Say whether a score is right'),
  'scoring.read_config': scoped('See how scoring is configured'),
  'scoring.configure': workspace('Configure scoring and edit the skills vocabulary'),

  'fairness.read': workspace('Read fairness reports', 'MEDIUM'),
  'fairness.run': workspace('Run fairness evaluations'),

  'ai.draft': scoped('Ask a model for summaries and drafts', 'MEDIUM'),
  'ai.read_config': workspace('See how AI is configured', 'MEDIUM'),
  'ai.configure': workspace('Configure AI providers, capabilities, prompts and quotas'),
  'ai.read_usage': workspace('See how much AI is used, and what it costs', 'LOW'),
  'ai.read_runs': workspace('Read the ledger of AI runs', 'MEDIUM'),
  'ai.read_run_payloads': workspace('Read what models were given and what they wrote'),
  'ai.review': workspace('Say whether a model’s output was right', 'MEDIUM'),

  'privacy.read': workspace(
    'Look candidates up for privacy requests, and see holds and erasures',
    'MEDIUM',
  ),
  'privacy.export': workspace('Download all that is held about a candidate'),
  'privacy.hold': workspace('Place and release legal holds'),
  'retention.manage': workspace('Change how long candidates are kept'),

  'audit.read': workspace('Read the audit log'),
  'audit.verify': workspace('Check that the audit log is intact', 'MEDIUM'),
  'audit.export': workspace('Export the audit log'),
  'audit.redact': workspace('Remove personal details from the audit log'),
} satisfies Record<string, PermissionFacts>;

export type Permission = keyof typeof PERMISSIONS;

/** Held in a scope, these show nothing of the jobs in it: a task is seen only with its job. */
export const OPEN_NO_JOB: Permission[] = [
  'job.create',
  'user.read',
  'assistant.use',
  'worklist.read',
  'worklist.create',
  'worklist.complete',
  'worklist.reassign',
];

export function isPermission(name: string): name is Permission {
  return Object.hasOwn(PERMISSIONS, name);
}

export const ALL_PERMISSIONS: Permission[] = Object.keys(PERMISSIONS).filter(isPermission);
