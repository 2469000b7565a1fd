import type { Icon } from '@tabler/icons-react';
import type { ComponentType } from 'react';
import type { Needs } from '../viewer.ts';

/** `lazy(() => import('./file.tsx'))`, so that its code loads when it is first shown. */
type Lazy<Props = object> = ComponentType<Props>;

export interface Entry {
  permission?: Needs;
  /** Lower comes first. The default is 50. */
  order?: number;
  /** On the application page: it never tells who the person is, so it stays in a blind review. */
  isAnonymous?: boolean;
}

export interface RouteEntry extends Entry {
  /** Such as `/jobs/$jobId/edit`. */
  path: string;
  page: Lazy;
  /** Shown without the shell, and to strangers. */
  isPublic?: boolean;
}

interface LinkEntry extends Entry {
  label: string;
  to: string;
  icon: Icon;
  /** Such as `g j`. */
  shortcut?: string;
  /** The palette and the shortcut do this, in place of going to `to`. */
  run?: () => void;
}

export interface NavigationEntry extends LinkEntry {
  section?: (typeof NAVIGATION_SECTIONS)[number];
  /** Shown after the label: a count of things waiting, say. */
  badge?: Lazy;
}

export interface SettingsEntry extends Entry {
  group: (typeof SETTINGS_GROUPS)[number];
  label: string;
  /** The page is at `/settings/PATH`. */
  path: string;
  page: Lazy;
}

export interface SearchHit {
  label: string;
  description?: string;
  to: string;
  /** In place of going to `to`. */
  run?: () => void;
}

export interface SearchSource extends Entry {
  group: string;
  icon: Icon;
  load: () => Promise<{ default: (text: string) => Promise<SearchHit[]> }>;
}

interface Tab<Props> extends Entry {
  label: string;
  /** The tab is at its page's address and `/PATH`. The first one is also at the page's own. */
  path: string;
  component: Lazy<Props>;
}

export interface ApplicationProps {
  applicationId: string;
  candidateId: string;
  jobId: string;
}

/** A second act that a dialog does once its own has worked. */
export interface FollowUp {
  /** For the dialog's button, which then does both. */
  label: string;
  /** Asked before either is done. It shows its own faults. */
  isReady: () => Promise<boolean>;
  run: () => Promise<unknown>;
}

/** The places where one feature shows another's components, and the props that each passes. */
export interface SlotProps {
  /** Sections of the home page. */
  home: object;
  /** Rows at the foot of the sidebar. */
  sidebar: object;
  /** Above every signed-in page: banners, and dialogs that must always be mounted. */
  shell: object;
  /** Items of the menu under the viewer's name. */
  userMenu: object;
  /** Below the team's workloads, with the days that are chosen there, or empty. */
  team: { from: string; to: string };
  /** Sections of a colleague's page. */
  person: { userId: string };
  /** Buttons in the job page's header. */
  jobActions: { jobId: string };
  /** Sections in the side column of a job's details. */
  jobDetails: { jobId: string };
  /** Below a job's description. */
  jobDescription: { jobId: string };
  /** Above the messages of an application whose candidate can be written to. */
  messageThread: { applicationId: string };
  /** Sections beside an arrival's CV in the inbox. */
  intakeDetails: { intakeId: string };
  /** Above an arrival's CV and fields. */
  intakeReview: { intakeId: string };
  /** Buttons in the application page's header. */
  applicationActions: ApplicationProps;
  /** Sections in the column beside every tab of an application. The score belongs first, at order 10. */
  applicationDetails: ApplicationProps;
  /** Buttons in the bar of selected applicants. */
  applicantSelection: { applicationIds: string[] };
  /** The foot of the dialog that rejects an application. */
  rejection: {
    applicationId: string;
    candidateId: string;
    onFollowUp: (followUp: FollowUp | null) => void;
  };
  /** Above that, for something else that follows a rejection. */
  rejectionExtras: SlotProps['rejection'];
  /** Below a job's empty list of applicants. */
  noApplicants: { jobId: string };
  /** Buttons in the bar of selected candidates. */
  candidateSelection: { candidateIds: string[]; onDone: () => void };
  /** The wide side of an interview's page. */
  interviewKit: { interviewId: string };
  /** Buttons in the header of the list of candidates, with its present search. */
  candidateListActions: { q: string; filter: object };
  /** Buttons in the candidate page's header. */
  candidateActions: { candidateId: string };
  /** Sections in the column beside every tab of a candidate. */
  candidateDetails: { candidateId: string };
  /** Sections of a candidate's overview, above their work and education. */
  candidateOverview: { candidateId: string };
}

export interface SlotEntry<Props> extends Entry {
  component: Lazy<Props>;
}

export type Slots = { [Name in keyof SlotProps]?: SlotEntry<SlotProps[Name]>[] };

/** The default export of `web/features/NAME/feature.ts`. */
export interface Feature {
  routes?: RouteEntry[];
  navigation?: NavigationEntry[];
  settings?: SettingsEntry[];
  /** Offered in the palette, beside the navigation and settings entries. */
  commands?: LinkEntry[];
  search?: SearchSource[];
  jobTabs?: Tab<{ jobId: string }>[];
  /** The wide side of the application page. The CV belongs first, at order 10. */
  applicationTabs?: Tab<ApplicationProps>[];
  candidateTabs?: Tab<{ candidateId: string }>[];
  slots?: Slots;
}

export const NAVIGATION_SECTIONS = ['Recruiting', 'Insights', 'Compliance'] as const;

export const SETTINGS_GROUPS = [
  'Account',
  'Organisation',
  'People and access',
  'Hiring',
  'Communication',
  'Data and privacy',
  'System',
] as const;
