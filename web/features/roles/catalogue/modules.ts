import { sentenceCase } from '../words.ts';
import type { PermissionEntryFragment } from './catalogue.generated.ts';

const HEADINGS: Partial<Record<string, string>> = {
  user: 'People and access',
  role: 'People and access',
  access: 'People and access',
  config: 'Administration',
  security: 'Administration',
  worker: 'Administration',
  job: 'Jobs',
  assignment: 'Assignments',
  intake: 'Inbox',
  document: 'Documents',
  candidate: 'Candidates',
  application: 'Applications',
  pipeline: 'Applications',
  approval: 'Approvals',
  worklist: 'Tasks',
  publication: 'Postings',
  pool: 'Talent pools',
  duplicate: 'Duplicates',
  communication: 'Messages',
  assessment: 'Assessments',
  interview: 'Interviews',
  feedback: 'Scorecards',
  offer: 'Offers',
  ai: 'AI',
  retention: 'Privacy',
};

/** Permissions under their headings, in the catalogue's order. */
export function byHeading(all: PermissionEntryFragment[]): [string, PermissionEntryFragment[]][] {
  const groups = new Map<string, PermissionEntryFragment[]>();

  for (const permission of all) {
    const { module } = permission;
    const heading = HEADINGS[module] ?? sentenceCase(module.replaceAll('_', ' '));
    groups.set(heading, [...(groups.get(heading) ?? []), permission]);
  }
  return [...groups];
}
