import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { UserRow } from './users/entities.ts';
import type { DepartmentRow, LocationRow, RegionRow } from './organisation/entities.ts';
import type { SharedJob, Reference, SharedApplication, AsyncJobRow, Payload, Context } from '../kit/index.ts';
import type { MailServerRow } from './mail/entities.ts';
import type { NotificationRow } from './notifications/entities.ts';
import type { ListEntryRow } from './reference/entities.ts';
import type { VocabularyRow } from './reference/vocabularies.ts';
import type { SessionRow } from './sessions/entities.ts';
import type { SsoProviderRow } from './sso/entities.ts';
import type { PersonalTokenRow } from './tokens/entities.ts';
import type { WorkspaceRow } from './workspace/entities.ts';
export type Maybe<T> = T | null | undefined;
export type InputMaybe<T> = T | null | undefined;
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
export type RequireFields<T, K extends keyof T> = Omit<T, K> & { [P in K]-?: NonNullable<T[P]> };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  DateTime: { input: Date; output: Date; }
  LocalDate: { input: string; output: string; }
  UUID: { input: string; output: string; }
};

export type Application = {
  id: Scalars['ID']['output'];
};

export type AsyncJob = {
  id: Scalars['ID']['output'];
};

export type AuthenticatorConfirmInput = {
  code: Scalars['String']['input'];
};

export type AuthenticatorConfirmPayload = {
  userErrors: Array<UserError>;
};

export type AuthenticatorEnrolInput = {
  none?: InputMaybe<Scalars['Boolean']['input']>;
};

export type AuthenticatorEnrolPayload = {
  uri?: Maybe<Scalars['String']['output']>;
  userErrors: Array<UserError>;
};

export type AuthenticatorRemoveInput = {
  none?: InputMaybe<Scalars['Boolean']['input']>;
};

export type AuthenticatorRemovePayload = {
  userErrors: Array<UserError>;
};

export type Branding = {
  accentColour: Scalars['String']['output'];
  companyName: Scalars['String']['output'];
  description?: Maybe<Scalars['String']['output']>;
  logoPath?: Maybe<Scalars['String']['output']>;
};

export type BusinessUnit = {
  id: Scalars['ID']['output'];
  isActive: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  orderIndex: Scalars['Int']['output'];
  version: Scalars['Int']['output'];
};

export type BusinessUnitCreateInput = {
  key?: InputMaybe<Scalars['String']['input']>;
  label: Scalars['String']['input'];
  orderIndex?: InputMaybe<Scalars['Int']['input']>;
};

export type BusinessUnitPayload = {
  businessUnit?: Maybe<BusinessUnit>;
  userErrors: Array<UserError>;
};

export type BusinessUnitUpdateInput = {
  businessUnitId: Scalars['ID']['input'];
  expectedVersion: Scalars['Int']['input'];
  isActive?: InputMaybe<Scalars['Boolean']['input']>;
  label?: InputMaybe<Scalars['String']['input']>;
  orderIndex?: InputMaybe<Scalars['Int']['input']>;
};

export type Candidate = {
  id: Scalars['ID']['output'];
};

export type Capacity =
  | 'HIRING_MANAGER'
  | 'INTERVIEWER'
  | 'RECRUITER';

export type Country = {
  code: Scalars['String']['output'];
  defaultCurrencyCode?: Maybe<Scalars['String']['output']>;
  defaultTimeZone?: Maybe<Scalars['String']['output']>;
  name: Scalars['String']['output'];
};

export type Department = {
  activeUserCount?: Maybe<Scalars['Int']['output']>;
  businessUnit?: Maybe<BusinessUnit>;
  costCentreCode?: Maybe<Scalars['String']['output']>;
  fullLabel: Scalars['String']['output'];
  head?: Maybe<User>;
  id: Scalars['ID']['output'];
  isActive: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  openJobCount: Scalars['Int']['output'];
  orderIndex: Scalars['Int']['output'];
  parent?: Maybe<Department>;
  path: Array<Scalars['String']['output']>;
  restrictedFields: Array<Scalars['String']['output']>;
  version: Scalars['Int']['output'];
};

export type DepartmentCreateInput = {
  businessUnitId?: InputMaybe<Scalars['ID']['input']>;
  costCentreCode?: InputMaybe<Scalars['String']['input']>;
  headId?: InputMaybe<Scalars['ID']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
  label: Scalars['String']['input'];
  orderIndex?: InputMaybe<Scalars['Int']['input']>;
  parentId?: InputMaybe<Scalars['ID']['input']>;
};

export type DepartmentFilter = {
  businessUnitId?: InputMaybe<Scalars['ID']['input']>;
  isActive?: InputMaybe<Scalars['Boolean']['input']>;
};

export type DepartmentPayload = {
  department?: Maybe<Department>;
  userErrors: Array<UserError>;
};

export type DepartmentUpdateInput = {
  businessUnitId?: InputMaybe<Scalars['ID']['input']>;
  costCentreCode?: InputMaybe<Scalars['String']['input']>;
  departmentId: Scalars['ID']['input'];
  expectedVersion: Scalars['Int']['input'];
  headId?: InputMaybe<Scalars['ID']['input']>;
  isActive?: InputMaybe<Scalars['Boolean']['input']>;
  label?: InputMaybe<Scalars['String']['input']>;
  orderIndex?: InputMaybe<Scalars['Int']['input']>;
  parentId?: InputMaybe<Scalars['ID']['input']>;
};

export type FirstRoleInput = {
  roleKey: Scalars['String']['input'];
  scopeId?: InputMaybe<Scalars['ID']['input']>;
  scopeType: ScopeType;
};

export type InvitationCopyInput = {
  userId: Scalars['ID']['input'];
};

export type InvitationCopyPayload = {
  url?: Maybe<Scalars['String']['output']>;
  userErrors: Array<UserError>;
};

export type InvitationResendInput = {
  userId: Scalars['ID']['input'];
};

export type InvitationResendPayload = {
  user?: Maybe<User>;
  userErrors: Array<UserError>;
};

export type Job = {
  id: Scalars['ID']['output'];
};

export type ListEntry = {
  capacity?: Maybe<Capacity>;
  coolingOffDays?: Maybe<Scalars['Int']['output']>;
  id: Scalars['ID']['output'];
  isActive: Scalars['Boolean']['output'];
  isRequired: Scalars['Boolean']['output'];
  isTerminal?: Maybe<Scalars['Boolean']['output']>;
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  orderIndex: Scalars['Int']['output'];
  version: Scalars['Int']['output'];
};

export type ListEntryCreateInput = {
  capacity?: InputMaybe<Capacity>;
  coolingOffDays?: InputMaybe<Scalars['Int']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
  label: Scalars['String']['input'];
  vocabulary: Scalars['String']['input'];
};

export type ListEntryPayload = {
  listEntry?: Maybe<ListEntry>;
  userErrors: Array<UserError>;
};

export type ListEntryUpdateInput = {
  coolingOffDays?: InputMaybe<Scalars['Int']['input']>;
  expectedVersion: Scalars['Int']['input'];
  isActive?: InputMaybe<Scalars['Boolean']['input']>;
  label?: InputMaybe<Scalars['String']['input']>;
  listEntryId: Scalars['ID']['input'];
};

export type ListReorderInput = {
  keys: Array<Scalars['String']['input']>;
  vocabulary: Scalars['String']['input'];
};

export type ListReorderPayload = {
  userErrors: Array<UserError>;
};

export type Location = {
  addressLines: Array<Scalars['String']['output']>;
  city?: Maybe<Scalars['String']['output']>;
  country?: Maybe<Country>;
  defaultCurrencyCode?: Maybe<Scalars['String']['output']>;
  defaultTimeZone?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  isActive: Scalars['Boolean']['output'];
  isRemoteEligible: Scalars['Boolean']['output'];
  jurisdiction?: Maybe<ReferenceValue>;
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  openJobCount: Scalars['Int']['output'];
  orderIndex: Scalars['Int']['output'];
  postalCode?: Maybe<Scalars['String']['output']>;
  region?: Maybe<Region>;
  retentionPolicyKey: Scalars['String']['output'];
  version: Scalars['Int']['output'];
};

export type LocationCreateInput = {
  addressLines?: InputMaybe<Array<Scalars['String']['input']>>;
  city?: InputMaybe<Scalars['String']['input']>;
  countryCode?: InputMaybe<Scalars['String']['input']>;
  defaultCurrencyCode?: InputMaybe<Scalars['String']['input']>;
  defaultTimeZone?: InputMaybe<Scalars['String']['input']>;
  isRemoteEligible?: InputMaybe<Scalars['Boolean']['input']>;
  jurisdictionKey?: InputMaybe<Scalars['String']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
  label: Scalars['String']['input'];
  orderIndex?: InputMaybe<Scalars['Int']['input']>;
  postalCode?: InputMaybe<Scalars['String']['input']>;
  regionId?: InputMaybe<Scalars['ID']['input']>;
};

export type LocationFilter = {
  countryCode?: InputMaybe<Scalars['String']['input']>;
  isActive?: InputMaybe<Scalars['Boolean']['input']>;
  regionId?: InputMaybe<Scalars['ID']['input']>;
};

export type LocationPayload = {
  location?: Maybe<Location>;
  userErrors: Array<UserError>;
  warnings?: Maybe<Array<Scalars['String']['output']>>;
};

export type LocationUpdateInput = {
  addressLines?: InputMaybe<Array<Scalars['String']['input']>>;
  city?: InputMaybe<Scalars['String']['input']>;
  countryCode?: InputMaybe<Scalars['String']['input']>;
  defaultCurrencyCode?: InputMaybe<Scalars['String']['input']>;
  defaultTimeZone?: InputMaybe<Scalars['String']['input']>;
  expectedVersion: Scalars['Int']['input'];
  isActive?: InputMaybe<Scalars['Boolean']['input']>;
  isRemoteEligible?: InputMaybe<Scalars['Boolean']['input']>;
  jurisdictionKey?: InputMaybe<Scalars['String']['input']>;
  label?: InputMaybe<Scalars['String']['input']>;
  locationId: Scalars['ID']['input'];
  orderIndex?: InputMaybe<Scalars['Int']['input']>;
  postalCode?: InputMaybe<Scalars['String']['input']>;
  regionId?: InputMaybe<Scalars['ID']['input']>;
};

export type MailSecurity =
  | 'NONE'
  | 'STARTTLS'
  | 'TLS';

export type MailServer = {
  fromAddress: Scalars['String']['output'];
  fromName: Scalars['String']['output'];
  host: Scalars['String']['output'];
  id: Scalars['ID']['output'];
  port: Scalars['Int']['output'];
  security: MailSecurity;
  testedAt?: Maybe<Scalars['DateTime']['output']>;
  username?: Maybe<Scalars['String']['output']>;
};

export type MailServerConfigureInput = {
  fromAddress: Scalars['String']['input'];
  fromName: Scalars['String']['input'];
  host: Scalars['String']['input'];
  password?: InputMaybe<Scalars['String']['input']>;
  port: Scalars['Int']['input'];
  security: MailSecurity;
  username?: InputMaybe<Scalars['String']['input']>;
};

export type MailServerConfigurePayload = {
  userErrors: Array<UserError>;
};

export type MailServerRemoveInput = {
  none?: InputMaybe<Scalars['Boolean']['input']>;
};

export type MailServerRemovePayload = {
  userErrors: Array<UserError>;
};

export type MailServerTestInput = {
  none?: InputMaybe<Scalars['Boolean']['input']>;
};

export type MailServerTestPayload = {
  userErrors: Array<UserError>;
};

export type MailStatus =
  | 'NOT_SENT'
  | 'QUEUED'
  | 'REFUSED'
  | 'SENT';

export type Money = {
  amount: Scalars['String']['output'];
  currencyCode: Scalars['String']['output'];
};

export type MoneyInput = {
  amount: Scalars['String']['input'];
  currencyCode: Scalars['String']['input'];
};

export type Mutation = {
  authenticatorConfirm: AuthenticatorConfirmPayload;
  authenticatorEnrol: AuthenticatorEnrolPayload;
  authenticatorRemove: AuthenticatorRemovePayload;
  businessUnitCreate: BusinessUnitPayload;
  businessUnitUpdate: BusinessUnitPayload;
  departmentCreate: DepartmentPayload;
  departmentUpdate: DepartmentPayload;
  invitationCopy: InvitationCopyPayload;
  invitationResend: InvitationResendPayload;
  listEntryCreate: ListEntryPayload;
  listEntryUpdate: ListEntryPayload;
  listReorder: ListReorderPayload;
  locationCreate: LocationPayload;
  locationUpdate: LocationPayload;
  mailServerConfigure: MailServerConfigurePayload;
  mailServerRemove: MailServerRemovePayload;
  mailServerTest: MailServerTestPayload;
  notificationPreferenceSet: NotificationPreferenceSetPayload;
  notificationRead: NotificationPayload;
  notificationReadAll: NotificationReadAllPayload;
  organisationReorder: OrganisationReorderPayload;
  personalTokenCreate: PersonalTokenCreatePayload;
  personalTokenRevoke: PersonalTokenRevokePayload;
  profileUpdate: ProfileUpdatePayload;
  regionCreate: RegionPayload;
  regionUpdate: RegionPayload;
  sessionRevoke: SessionRevokePayload;
  signInPolicyUpdate: SignInPolicyUpdatePayload;
  ssoConfigure: SsoConfigurePayload;
  ssoSwitch: SsoSwitchPayload;
  userChangeEmail: UserChangeEmailPayload;
  userDeactivate: UserDeactivatePayload;
  userInvite: UserInvitePayload;
  userReactivate: UserReactivatePayload;
  userUpdate: UserUpdatePayload;
  workspaceUpdate: WorkspaceUpdatePayload;
};


export type MutationAuthenticatorConfirmArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AuthenticatorConfirmInput;
};


export type MutationAuthenticatorEnrolArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AuthenticatorEnrolInput;
};


export type MutationAuthenticatorRemoveArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AuthenticatorRemoveInput;
};


export type MutationBusinessUnitCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: BusinessUnitCreateInput;
};


export type MutationBusinessUnitUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: BusinessUnitUpdateInput;
};


export type MutationDepartmentCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: DepartmentCreateInput;
};


export type MutationDepartmentUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: DepartmentUpdateInput;
};


export type MutationInvitationCopyArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: InvitationCopyInput;
};


export type MutationInvitationResendArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: InvitationResendInput;
};


export type MutationListEntryCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ListEntryCreateInput;
};


export type MutationListEntryUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ListEntryUpdateInput;
};


export type MutationListReorderArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ListReorderInput;
};


export type MutationLocationCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: LocationCreateInput;
};


export type MutationLocationUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: LocationUpdateInput;
};


export type MutationMailServerConfigureArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: MailServerConfigureInput;
};


export type MutationMailServerRemoveArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: MailServerRemoveInput;
};


export type MutationMailServerTestArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: MailServerTestInput;
};


export type MutationNotificationPreferenceSetArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: NotificationPreferenceSetInput;
};


export type MutationNotificationReadArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: NotificationReadInput;
};


export type MutationNotificationReadAllArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: NotificationReadAllInput;
};


export type MutationOrganisationReorderArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: OrganisationReorderInput;
};


export type MutationPersonalTokenCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PersonalTokenCreateInput;
};


export type MutationPersonalTokenRevokeArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: PersonalTokenRevokeInput;
};


export type MutationProfileUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: ProfileUpdateInput;
};


export type MutationRegionCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: RegionCreateInput;
};


export type MutationRegionUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: RegionUpdateInput;
};


export type MutationSessionRevokeArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: SessionRevokeInput;
};


export type MutationSignInPolicyUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: SignInPolicyUpdateInput;
};


export type MutationSsoConfigureArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: SsoConfigureInput;
};


export type MutationSsoSwitchArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: SsoSwitchInput;
};


export type MutationUserChangeEmailArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: UserChangeEmailInput;
};


export type MutationUserDeactivateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: UserDeactivateInput;
};


export type MutationUserInviteArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: UserInviteInput;
};


export type MutationUserReactivateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: UserReactivateInput;
};


export type MutationUserUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: UserUpdateInput;
};


export type MutationWorkspaceUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: WorkspaceUpdateInput;
};

export type Notification = {
  actor?: Maybe<User>;
  count: Scalars['Int']['output'];
  id: Scalars['ID']['output'];
  isRead: Scalars['Boolean']['output'];
  kind: Scalars['String']['output'];
  link?: Maybe<Scalars['String']['output']>;
  occurredAt: Scalars['DateTime']['output'];
  text: Scalars['String']['output'];
};

export type NotificationConnection = {
  nodes: Array<Notification>;
  pageInfo: PageInfo;
};

export type NotificationFilter = {
  isUnread?: InputMaybe<Scalars['Boolean']['input']>;
  kind?: InputMaybe<Scalars['String']['input']>;
};

export type NotificationPayload = {
  notification?: Maybe<Notification>;
  userErrors: Array<UserError>;
};

export type NotificationPreference = {
  isByMail: Scalars['Boolean']['output'];
  isInApp: Scalars['Boolean']['output'];
  kind: Scalars['String']['output'];
  label: Scalars['String']['output'];
};

export type NotificationPreferenceSetInput = {
  isByMail: Scalars['Boolean']['input'];
  isInApp: Scalars['Boolean']['input'];
  kind: Scalars['String']['input'];
};

export type NotificationPreferenceSetPayload = {
  userErrors: Array<UserError>;
};

export type NotificationReadAllInput = {
  until?: InputMaybe<Scalars['DateTime']['input']>;
};

export type NotificationReadAllPayload = {
  userErrors: Array<UserError>;
};

export type NotificationReadInput = {
  notificationId: Scalars['ID']['input'];
};

export type NotificationSummary = {
  accessStamp: Scalars['String']['output'];
  latestAt?: Maybe<Scalars['DateTime']['output']>;
  unreadCount: Scalars['Int']['output'];
};

export type OrganisationPart =
  | 'BUSINESS_UNIT'
  | 'DEPARTMENT'
  | 'LOCATION'
  | 'REGION';

export type OrganisationReorderInput = {
  ids: Array<Scalars['ID']['input']>;
  part: OrganisationPart;
};

export type OrganisationReorderPayload = {
  userErrors: Array<UserError>;
};

export type PageInfo = {
  endCursor?: Maybe<Scalars['String']['output']>;
  hasNextPage: Scalars['Boolean']['output'];
};

export type Persona = {
  displayName: Scalars['String']['output'];
  email: Scalars['String']['output'];
  role: Scalars['String']['output'];
  summary: Scalars['String']['output'];
};

export type PersonalToken = {
  createdAt: Scalars['DateTime']['output'];
  expiresAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  lastCharacters: Scalars['String']['output'];
  lastUsedAt?: Maybe<Scalars['DateTime']['output']>;
  name: Scalars['String']['output'];
  revokedAt?: Maybe<Scalars['DateTime']['output']>;
  state: PersonalTokenState;
  user: User;
};

export type PersonalTokenConnection = {
  nodes: Array<PersonalToken>;
  pageInfo: PageInfo;
};

export type PersonalTokenCreateInput = {
  lifetimeDays?: Scalars['Int']['input'];
  name: Scalars['String']['input'];
};

export type PersonalTokenCreatePayload = {
  personalToken?: Maybe<PersonalToken>;
  secret?: Maybe<Scalars['String']['output']>;
  userErrors: Array<UserError>;
};

export type PersonalTokenRevokeInput = {
  personalTokenId: Scalars['ID']['input'];
};

export type PersonalTokenRevokePayload = {
  personalToken?: Maybe<PersonalToken>;
  userErrors: Array<UserError>;
};

export type PersonalTokenState =
  | 'ACTIVE'
  | 'EXPIRED'
  | 'REVOKED';

export type ProfileUpdateInput = {
  avatarUrl?: InputMaybe<Scalars['String']['input']>;
  displayName?: InputMaybe<Scalars['String']['input']>;
  locale?: InputMaybe<Scalars['String']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

export type ProfileUpdatePayload = {
  user?: Maybe<User>;
  userErrors: Array<UserError>;
};

export type Query = {
  businessUnits: Array<BusinessUnit>;
  countries: Array<Country>;
  currentSession?: Maybe<Session>;
  department?: Maybe<Department>;
  departments: Array<Department>;
  invitationStatus?: Maybe<MailStatus>;
  isMailSetUp: Scalars['Boolean']['output'];
  location?: Maybe<Location>;
  locations: Array<Location>;
  mailServer?: Maybe<MailServer>;
  myEmail: Scalars['String']['output'];
  myPersonalTokens: Array<PersonalToken>;
  mySessions: Array<Session>;
  notificationPreferences: Array<NotificationPreference>;
  notificationSummary: NotificationSummary;
  notifications: NotificationConnection;
  personalTokens: PersonalTokenConnection;
  publicBranding?: Maybe<Branding>;
  publicSignInOptions: SignInOptions;
  referenceBundle: Array<Vocabulary>;
  referenceValues: Array<ReferenceValue>;
  regions: Array<Region>;
  signInPolicy: SignInPolicy;
  ssoProvider?: Maybe<SsoProvider>;
  ssoRedirectUri: Scalars['String']['output'];
  stepUpOptions: StepUpOptions;
  timeZones: Array<Scalars['String']['output']>;
  user?: Maybe<User>;
  users: UserConnection;
  usersByIds: Array<User>;
  workspace: Workspace;
};


export type QueryDepartmentArgs = {
  id: Scalars['ID']['input'];
};


export type QueryDepartmentsArgs = {
  filter?: InputMaybe<DepartmentFilter>;
};


export type QueryInvitationStatusArgs = {
  userId: Scalars['ID']['input'];
};


export type QueryLocationArgs = {
  id: Scalars['ID']['input'];
};


export type QueryLocationsArgs = {
  filter?: InputMaybe<LocationFilter>;
  q?: InputMaybe<Scalars['String']['input']>;
};


export type QueryNotificationsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<NotificationFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryPersonalTokensArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryReferenceBundleArgs = {
  except?: Array<Scalars['String']['input']>;
};


export type QueryReferenceValuesArgs = {
  includeInactive?: InputMaybe<Scalars['Boolean']['input']>;
  vocabulary: Scalars['String']['input'];
};


export type QueryRegionsArgs = {
  isActive?: InputMaybe<Scalars['Boolean']['input']>;
};


export type QueryUserArgs = {
  id: Scalars['ID']['input'];
};


export type QueryUsersArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<UserFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  q?: InputMaybe<Scalars['String']['input']>;
};


export type QueryUsersByIdsArgs = {
  ids: Array<Scalars['ID']['input']>;
};

export type ReferenceValue = {
  id: Scalars['ID']['output'];
  isActive: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  orderIndex: Scalars['Int']['output'];
};

export type Region = {
  code?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  isActive: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  locationCount: Scalars['Int']['output'];
  orderIndex: Scalars['Int']['output'];
  version: Scalars['Int']['output'];
};

export type RegionCreateInput = {
  code?: InputMaybe<Scalars['String']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
  label: Scalars['String']['input'];
  orderIndex?: InputMaybe<Scalars['Int']['input']>;
};

export type RegionPayload = {
  region?: Maybe<Region>;
  userErrors: Array<UserError>;
};

export type RegionUpdateInput = {
  code?: InputMaybe<Scalars['String']['input']>;
  expectedVersion: Scalars['Int']['input'];
  isActive?: InputMaybe<Scalars['Boolean']['input']>;
  label?: InputMaybe<Scalars['String']['input']>;
  orderIndex?: InputMaybe<Scalars['Int']['input']>;
  regionId: Scalars['ID']['input'];
};

export type RequirementKind =
  | 'CERTIFICATION'
  | 'EDUCATION'
  | 'EXPERIENCE'
  | 'LANGUAGE'
  | 'OTHER'
  | 'SKILL';

export type RequirementOperator =
  | 'AT_LEAST'
  | 'HAS';

export type RequirementUnit =
  | 'LEVEL'
  | 'YEARS';

export type ScopeType =
  | 'BUSINESS_UNIT'
  | 'DEPARTMENT'
  | 'GLOBAL'
  | 'JOB'
  | 'JOB_APPLICATION'
  | 'LOCATION'
  | 'TALENT_POOL';

export type Session = {
  absoluteExpiresAt: Scalars['DateTime']['output'];
  createdAt: Scalars['DateTime']['output'];
  expiresAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  ip?: Maybe<Scalars['String']['output']>;
  isBreakGlass: Scalars['Boolean']['output'];
  isCurrent: Scalars['Boolean']['output'];
  lastSeenAt: Scalars['DateTime']['output'];
  method: SignInMethod;
  mfaEnrolled: Scalars['Boolean']['output'];
  stepUpValidUntil: Scalars['DateTime']['output'];
  userAgent?: Maybe<Scalars['String']['output']>;
};

export type SessionRevokeInput = {
  sessionId: Scalars['ID']['input'];
};

export type SessionRevokePayload = {
  sessionId?: Maybe<Scalars['ID']['output']>;
  userErrors: Array<UserError>;
};

export type SignInMethod =
  | 'BREAK_GLASS'
  | 'LINK'
  | 'SSO';

export type SignInOptions = {
  offersLink: Scalars['Boolean']['output'];
  personas: Array<Persona>;
  ssoLabel?: Maybe<Scalars['String']['output']>;
};

export type SignInPolicy = {
  absoluteMinutes: Scalars['Int']['output'];
  allowedDomains: Array<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  idleMinutes: Scalars['Int']['output'];
  version: Scalars['Int']['output'];
};

export type SignInPolicyUpdateInput = {
  absoluteMinutes: Scalars['Int']['input'];
  allowedDomains: Array<Scalars['String']['input']>;
  expectedVersion: Scalars['Int']['input'];
  idleMinutes: Scalars['Int']['input'];
};

export type SignInPolicyUpdatePayload = {
  userErrors: Array<UserError>;
};

export type SsoConfigureInput = {
  clientId: Scalars['String']['input'];
  clientSecret?: InputMaybe<Scalars['String']['input']>;
  issuer: Scalars['String']['input'];
  label: Scalars['String']['input'];
};

export type SsoConfigurePayload = {
  userErrors: Array<UserError>;
};

export type SsoProvider = {
  clientId: Scalars['String']['output'];
  id: Scalars['ID']['output'];
  isEnabled: Scalars['Boolean']['output'];
  issuer: Scalars['String']['output'];
  label: Scalars['String']['output'];
  testedAt?: Maybe<Scalars['DateTime']['output']>;
};

export type SsoSwitchInput = {
  isEnabled: Scalars['Boolean']['input'];
};

export type SsoSwitchPayload = {
  userErrors: Array<UserError>;
};

export type StepUpOptions = {
  hasAuthenticator: Scalars['Boolean']['output'];
  offersLink: Scalars['Boolean']['output'];
  ssoLabel?: Maybe<Scalars['String']['output']>;
};

export type Subscription = {
  notificationSummaryUpdated: NotificationSummary;
};

export type User = {
  avatarUrl?: Maybe<Scalars['String']['output']>;
  deactivatedAt?: Maybe<Scalars['DateTime']['output']>;
  department?: Maybe<Department>;
  displayName: Scalars['String']['output'];
  email?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  isActive: Scalars['Boolean']['output'];
  jobTitle?: Maybe<Scalars['String']['output']>;
  lastSignedInAt?: Maybe<Scalars['DateTime']['output']>;
  locale?: Maybe<Scalars['String']['output']>;
  manager?: Maybe<User>;
  restrictedFields: Array<Scalars['String']['output']>;
  roleLabels?: Maybe<Array<Scalars['String']['output']>>;
  timeZone?: Maybe<Scalars['String']['output']>;
  version: Scalars['Int']['output'];
};

export type UserChangeEmailInput = {
  email: Scalars['String']['input'];
  expectedVersion: Scalars['Int']['input'];
  userId: Scalars['ID']['input'];
};

export type UserChangeEmailPayload = {
  user?: Maybe<User>;
  userErrors: Array<UserError>;
};

export type UserConnection = {
  nodes: Array<User>;
  pageInfo: PageInfo;
};

export type UserDeactivateInput = {
  handOverToId?: InputMaybe<Scalars['ID']['input']>;
  reason?: InputMaybe<Scalars['String']['input']>;
  userId: Scalars['ID']['input'];
};

export type UserDeactivatePayload = {
  user?: Maybe<User>;
  userErrors: Array<UserError>;
};

export type UserError = {
  code: Scalars['String']['output'];
  message: Scalars['String']['output'];
  path?: Maybe<Scalars['String']['output']>;
};

export type UserFilter = {
  departmentId?: InputMaybe<Scalars['ID']['input']>;
  hasSignedIn?: InputMaybe<Scalars['Boolean']['input']>;
  isActive?: InputMaybe<Scalars['Boolean']['input']>;
  roleKey?: InputMaybe<Scalars['String']['input']>;
};

export type UserInviteInput = {
  departmentId?: InputMaybe<Scalars['ID']['input']>;
  displayName: Scalars['String']['input'];
  email: Scalars['String']['input'];
  jobTitle?: InputMaybe<Scalars['String']['input']>;
  locale?: InputMaybe<Scalars['String']['input']>;
  managerId?: InputMaybe<Scalars['ID']['input']>;
  roles?: InputMaybe<Array<FirstRoleInput>>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

export type UserInvitePayload = {
  user?: Maybe<User>;
  userErrors: Array<UserError>;
};

export type UserReactivateInput = {
  userId: Scalars['ID']['input'];
};

export type UserReactivatePayload = {
  user?: Maybe<User>;
  userErrors: Array<UserError>;
};

export type UserUpdateInput = {
  departmentId?: InputMaybe<Scalars['ID']['input']>;
  displayName?: InputMaybe<Scalars['String']['input']>;
  expectedVersion: Scalars['Int']['input'];
  jobTitle?: InputMaybe<Scalars['String']['input']>;
  locale?: InputMaybe<Scalars['String']['input']>;
  managerId?: InputMaybe<Scalars['ID']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
  userId: Scalars['ID']['input'];
};

export type UserUpdatePayload = {
  user?: Maybe<User>;
  userErrors: Array<UserError>;
};

export type Vocabulary = {
  description: Scalars['String']['output'];
  entries: Array<ListEntry>;
  isEditedElsewhere: Scalars['Boolean']['output'];
  isFixed: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
};

export type Workspace = {
  companyName: Scalars['String']['output'];
  defaultCurrencyCode?: Maybe<Scalars['String']['output']>;
  defaultTimeZone: Scalars['String']['output'];
  id: Scalars['ID']['output'];
  version: Scalars['Int']['output'];
};

export type WorkspaceUpdateInput = {
  accentColour?: InputMaybe<Scalars['String']['input']>;
  companyName?: InputMaybe<Scalars['String']['input']>;
  defaultCurrencyCode?: InputMaybe<Scalars['String']['input']>;
  defaultTimeZone?: InputMaybe<Scalars['String']['input']>;
  description?: InputMaybe<Scalars['String']['input']>;
  expectedVersion: Scalars['Int']['input'];
  logo?: InputMaybe<Scalars['String']['input']>;
};

export type WorkspaceUpdatePayload = {
  userErrors: Array<UserError>;
  workspace?: Maybe<Workspace>;
};

export type WithIndex<TObject> = TObject & Record<string, any>;
export type ResolversObject<TObject> = WithIndex<TObject>;

export type ResolverTypeWrapper<T> = Promise<T> | T;


export type ResolverWithResolve<TResult, TParent, TContext, TArgs> = {
  resolve: ResolverFn<TResult, TParent, TContext, TArgs>;
};
export type Resolver<TResult, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = ResolverFn<TResult, TParent, TContext, TArgs> | ResolverWithResolve<TResult, TParent, TContext, TArgs>;

export type ResolverFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => Promise<TResult> | TResult;

export type SubscriptionSubscribeFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => AsyncIterable<TResult> | Promise<AsyncIterable<TResult>>;

export type SubscriptionResolveFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;

export interface SubscriptionSubscriberObject<TResult, TKey extends string, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<{ [key in TKey]: TResult }, TParent, TContext, TArgs>;
  resolve?: SubscriptionResolveFn<TResult, { [key in TKey]: TResult }, TContext, TArgs>;
}

export interface SubscriptionResolverObject<TResult, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<any, TParent, TContext, TArgs>;
  resolve: SubscriptionResolveFn<TResult, any, TContext, TArgs>;
}

export type SubscriptionObject<TResult, TKey extends string, TParent, TContext, TArgs> =
  | SubscriptionSubscriberObject<TResult, TKey, TParent, TContext, TArgs>
  | SubscriptionResolverObject<TResult, TParent, TContext, TArgs>;

export type SubscriptionResolver<TResult, TKey extends string, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> =
  | ((...args: any[]) => SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>)
  | SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>;

export type TypeResolveFn<TTypes, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (
  parent: TParent,
  context: TContext,
  info: GraphQLResolveInfo
) => Maybe<TTypes> | Promise<Maybe<TTypes>>;

export type IsTypeOfResolverFn<T = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (obj: T, context: TContext, info: GraphQLResolveInfo) => boolean | Promise<boolean>;

export type NextResolverFn<T> = () => Promise<T>;

export type DirectiveResolverFn<TResult = Record<PropertyKey, never>, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = (
  next: NextResolverFn<TResult>,
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;





/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = ResolversObject<{
  Application: ResolverTypeWrapper<SharedApplication>;
  AsyncJob: ResolverTypeWrapper<AsyncJobRow>;
  AuthenticatorConfirmInput: AuthenticatorConfirmInput;
  AuthenticatorConfirmPayload: ResolverTypeWrapper<Payload>;
  AuthenticatorEnrolInput: AuthenticatorEnrolInput;
  AuthenticatorEnrolPayload: ResolverTypeWrapper<Payload>;
  AuthenticatorRemoveInput: AuthenticatorRemoveInput;
  AuthenticatorRemovePayload: ResolverTypeWrapper<Payload>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
  Branding: ResolverTypeWrapper<Branding>;
  BusinessUnit: ResolverTypeWrapper<BusinessUnit>;
  BusinessUnitCreateInput: BusinessUnitCreateInput;
  BusinessUnitPayload: ResolverTypeWrapper<Payload>;
  BusinessUnitUpdateInput: BusinessUnitUpdateInput;
  Candidate: ResolverTypeWrapper<Reference>;
  Capacity: Capacity;
  Country: ResolverTypeWrapper<Country>;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  Department: ResolverTypeWrapper<DepartmentRow>;
  DepartmentCreateInput: DepartmentCreateInput;
  DepartmentFilter: DepartmentFilter;
  DepartmentPayload: ResolverTypeWrapper<Payload>;
  DepartmentUpdateInput: DepartmentUpdateInput;
  FirstRoleInput: FirstRoleInput;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  InvitationCopyInput: InvitationCopyInput;
  InvitationCopyPayload: ResolverTypeWrapper<Payload>;
  InvitationResendInput: InvitationResendInput;
  InvitationResendPayload: ResolverTypeWrapper<Payload>;
  Job: ResolverTypeWrapper<SharedJob>;
  ListEntry: ResolverTypeWrapper<ListEntryRow>;
  ListEntryCreateInput: ListEntryCreateInput;
  ListEntryPayload: ResolverTypeWrapper<Payload>;
  ListEntryUpdateInput: ListEntryUpdateInput;
  ListReorderInput: ListReorderInput;
  ListReorderPayload: ResolverTypeWrapper<Payload>;
  LocalDate: ResolverTypeWrapper<Scalars['LocalDate']['output']>;
  Location: ResolverTypeWrapper<LocationRow>;
  LocationCreateInput: LocationCreateInput;
  LocationFilter: LocationFilter;
  LocationPayload: ResolverTypeWrapper<Payload>;
  LocationUpdateInput: LocationUpdateInput;
  MailSecurity: MailSecurity;
  MailServer: ResolverTypeWrapper<MailServerRow>;
  MailServerConfigureInput: MailServerConfigureInput;
  MailServerConfigurePayload: ResolverTypeWrapper<Payload>;
  MailServerRemoveInput: MailServerRemoveInput;
  MailServerRemovePayload: ResolverTypeWrapper<Payload>;
  MailServerTestInput: MailServerTestInput;
  MailServerTestPayload: ResolverTypeWrapper<Payload>;
  MailStatus: MailStatus;
  Money: ResolverTypeWrapper<Money>;
  MoneyInput: MoneyInput;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Notification: ResolverTypeWrapper<NotificationRow>;
  NotificationConnection: ResolverTypeWrapper<Omit<NotificationConnection, 'nodes'> & { nodes: Array<ResolversTypes['Notification']> }>;
  NotificationFilter: NotificationFilter;
  NotificationPayload: ResolverTypeWrapper<Payload>;
  NotificationPreference: ResolverTypeWrapper<NotificationPreference>;
  NotificationPreferenceSetInput: NotificationPreferenceSetInput;
  NotificationPreferenceSetPayload: ResolverTypeWrapper<Payload>;
  NotificationReadAllInput: NotificationReadAllInput;
  NotificationReadAllPayload: ResolverTypeWrapper<Payload>;
  NotificationReadInput: NotificationReadInput;
  NotificationSummary: ResolverTypeWrapper<NotificationSummary>;
  OrganisationPart: OrganisationPart;
  OrganisationReorderInput: OrganisationReorderInput;
  OrganisationReorderPayload: ResolverTypeWrapper<Payload>;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  Persona: ResolverTypeWrapper<Persona>;
  PersonalToken: ResolverTypeWrapper<PersonalTokenRow>;
  PersonalTokenConnection: ResolverTypeWrapper<Omit<PersonalTokenConnection, 'nodes'> & { nodes: Array<ResolversTypes['PersonalToken']> }>;
  PersonalTokenCreateInput: PersonalTokenCreateInput;
  PersonalTokenCreatePayload: ResolverTypeWrapper<Payload>;
  PersonalTokenRevokeInput: PersonalTokenRevokeInput;
  PersonalTokenRevokePayload: ResolverTypeWrapper<Payload>;
  PersonalTokenState: PersonalTokenState;
  ProfileUpdateInput: ProfileUpdateInput;
  ProfileUpdatePayload: ResolverTypeWrapper<Payload>;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  ReferenceValue: ResolverTypeWrapper<ReferenceValue>;
  Region: ResolverTypeWrapper<RegionRow>;
  RegionCreateInput: RegionCreateInput;
  RegionPayload: ResolverTypeWrapper<Payload>;
  RegionUpdateInput: RegionUpdateInput;
  RequirementKind: RequirementKind;
  RequirementOperator: RequirementOperator;
  RequirementUnit: RequirementUnit;
  ScopeType: ScopeType;
  Session: ResolverTypeWrapper<SessionRow>;
  SessionRevokeInput: SessionRevokeInput;
  SessionRevokePayload: ResolverTypeWrapper<Payload>;
  SignInMethod: SignInMethod;
  SignInOptions: ResolverTypeWrapper<SignInOptions>;
  SignInPolicy: ResolverTypeWrapper<SignInPolicy>;
  SignInPolicyUpdateInput: SignInPolicyUpdateInput;
  SignInPolicyUpdatePayload: ResolverTypeWrapper<Payload>;
  SsoConfigureInput: SsoConfigureInput;
  SsoConfigurePayload: ResolverTypeWrapper<Payload>;
  SsoProvider: ResolverTypeWrapper<SsoProviderRow>;
  SsoSwitchInput: SsoSwitchInput;
  SsoSwitchPayload: ResolverTypeWrapper<Payload>;
  StepUpOptions: ResolverTypeWrapper<StepUpOptions>;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  Subscription: ResolverTypeWrapper<Record<PropertyKey, never>>;
  UUID: ResolverTypeWrapper<Scalars['UUID']['output']>;
  User: ResolverTypeWrapper<UserRow>;
  UserChangeEmailInput: UserChangeEmailInput;
  UserChangeEmailPayload: ResolverTypeWrapper<Payload>;
  UserConnection: ResolverTypeWrapper<Omit<UserConnection, 'nodes'> & { nodes: Array<ResolversTypes['User']> }>;
  UserDeactivateInput: UserDeactivateInput;
  UserDeactivatePayload: ResolverTypeWrapper<Payload>;
  UserError: ResolverTypeWrapper<UserError>;
  UserFilter: UserFilter;
  UserInviteInput: UserInviteInput;
  UserInvitePayload: ResolverTypeWrapper<Payload>;
  UserReactivateInput: UserReactivateInput;
  UserReactivatePayload: ResolverTypeWrapper<Payload>;
  UserUpdateInput: UserUpdateInput;
  UserUpdatePayload: ResolverTypeWrapper<Payload>;
  Vocabulary: ResolverTypeWrapper<VocabularyRow>;
  Workspace: ResolverTypeWrapper<WorkspaceRow>;
  WorkspaceUpdateInput: WorkspaceUpdateInput;
  WorkspaceUpdatePayload: ResolverTypeWrapper<Payload>;
}>;

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = ResolversObject<{
  Application: SharedApplication;
  AsyncJob: AsyncJobRow;
  AuthenticatorConfirmInput: AuthenticatorConfirmInput;
  AuthenticatorConfirmPayload: Payload;
  AuthenticatorEnrolInput: AuthenticatorEnrolInput;
  AuthenticatorEnrolPayload: Payload;
  AuthenticatorRemoveInput: AuthenticatorRemoveInput;
  AuthenticatorRemovePayload: Payload;
  Boolean: Scalars['Boolean']['output'];
  Branding: Branding;
  BusinessUnit: BusinessUnit;
  BusinessUnitCreateInput: BusinessUnitCreateInput;
  BusinessUnitPayload: Payload;
  BusinessUnitUpdateInput: BusinessUnitUpdateInput;
  Candidate: Reference;
  Country: Country;
  DateTime: Scalars['DateTime']['output'];
  Department: DepartmentRow;
  DepartmentCreateInput: DepartmentCreateInput;
  DepartmentFilter: DepartmentFilter;
  DepartmentPayload: Payload;
  DepartmentUpdateInput: DepartmentUpdateInput;
  FirstRoleInput: FirstRoleInput;
  ID: Scalars['ID']['output'];
  Int: Scalars['Int']['output'];
  InvitationCopyInput: InvitationCopyInput;
  InvitationCopyPayload: Payload;
  InvitationResendInput: InvitationResendInput;
  InvitationResendPayload: Payload;
  Job: SharedJob;
  ListEntry: ListEntryRow;
  ListEntryCreateInput: ListEntryCreateInput;
  ListEntryPayload: Payload;
  ListEntryUpdateInput: ListEntryUpdateInput;
  ListReorderInput: ListReorderInput;
  ListReorderPayload: Payload;
  LocalDate: Scalars['LocalDate']['output'];
  Location: LocationRow;
  LocationCreateInput: LocationCreateInput;
  LocationFilter: LocationFilter;
  LocationPayload: Payload;
  LocationUpdateInput: LocationUpdateInput;
  MailServer: MailServerRow;
  MailServerConfigureInput: MailServerConfigureInput;
  MailServerConfigurePayload: Payload;
  MailServerRemoveInput: MailServerRemoveInput;
  MailServerRemovePayload: Payload;
  MailServerTestInput: MailServerTestInput;
  MailServerTestPayload: Payload;
  Money: Money;
  MoneyInput: MoneyInput;
  Mutation: Record<PropertyKey, never>;
  Notification: NotificationRow;
  NotificationConnection: Omit<NotificationConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Notification']> };
  NotificationFilter: NotificationFilter;
  NotificationPayload: Payload;
  NotificationPreference: NotificationPreference;
  NotificationPreferenceSetInput: NotificationPreferenceSetInput;
  NotificationPreferenceSetPayload: Payload;
  NotificationReadAllInput: NotificationReadAllInput;
  NotificationReadAllPayload: Payload;
  NotificationReadInput: NotificationReadInput;
  NotificationSummary: NotificationSummary;
  OrganisationReorderInput: OrganisationReorderInput;
  OrganisationReorderPayload: Payload;
  PageInfo: PageInfo;
  Persona: Persona;
  PersonalToken: PersonalTokenRow;
  PersonalTokenConnection: Omit<PersonalTokenConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['PersonalToken']> };
  PersonalTokenCreateInput: PersonalTokenCreateInput;
  PersonalTokenCreatePayload: Payload;
  PersonalTokenRevokeInput: PersonalTokenRevokeInput;
  PersonalTokenRevokePayload: Payload;
  ProfileUpdateInput: ProfileUpdateInput;
  ProfileUpdatePayload: Payload;
  Query: Record<PropertyKey, never>;
  ReferenceValue: ReferenceValue;
  Region: RegionRow;
  RegionCreateInput: RegionCreateInput;
  RegionPayload: Payload;
  RegionUpdateInput: RegionUpdateInput;
  Session: SessionRow;
  SessionRevokeInput: SessionRevokeInput;
  SessionRevokePayload: Payload;
  SignInOptions: SignInOptions;
  SignInPolicy: SignInPolicy;
  SignInPolicyUpdateInput: SignInPolicyUpdateInput;
  SignInPolicyUpdatePayload: Payload;
  SsoConfigureInput: SsoConfigureInput;
  SsoConfigurePayload: Payload;
  SsoProvider: SsoProviderRow;
  SsoSwitchInput: SsoSwitchInput;
  SsoSwitchPayload: Payload;
  StepUpOptions: StepUpOptions;
  String: Scalars['String']['output'];
  Subscription: Record<PropertyKey, never>;
  UUID: Scalars['UUID']['output'];
  User: UserRow;
  UserChangeEmailInput: UserChangeEmailInput;
  UserChangeEmailPayload: Payload;
  UserConnection: Omit<UserConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['User']> };
  UserDeactivateInput: UserDeactivateInput;
  UserDeactivatePayload: Payload;
  UserError: UserError;
  UserFilter: UserFilter;
  UserInviteInput: UserInviteInput;
  UserInvitePayload: Payload;
  UserReactivateInput: UserReactivateInput;
  UserReactivatePayload: Payload;
  UserUpdateInput: UserUpdateInput;
  UserUpdatePayload: Payload;
  Vocabulary: VocabularyRow;
  Workspace: WorkspaceRow;
  WorkspaceUpdateInput: WorkspaceUpdateInput;
  WorkspaceUpdatePayload: Payload;
}>;

export type ApplicationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Application'] = ResolversParentTypes['Application']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type AsyncJobResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AsyncJob'] = ResolversParentTypes['AsyncJob']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type AuthenticatorConfirmPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuthenticatorConfirmPayload'] = ResolversParentTypes['AuthenticatorConfirmPayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AuthenticatorEnrolPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuthenticatorEnrolPayload'] = ResolversParentTypes['AuthenticatorEnrolPayload']> = ResolversObject<{
  uri?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AuthenticatorRemovePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuthenticatorRemovePayload'] = ResolversParentTypes['AuthenticatorRemovePayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type BrandingResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Branding'] = ResolversParentTypes['Branding']> = ResolversObject<{
  accentColour?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  companyName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  description?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  logoPath?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type BusinessUnitResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BusinessUnit'] = ResolversParentTypes['BusinessUnit']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  orderIndex?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type BusinessUnitPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BusinessUnitPayload'] = ResolversParentTypes['BusinessUnitPayload']> = ResolversObject<{
  businessUnit?: Resolver<Maybe<ResolversTypes['BusinessUnit']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type CandidateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Candidate'] = ResolversParentTypes['Candidate']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type CountryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Country'] = ResolversParentTypes['Country']> = ResolversObject<{
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  defaultCurrencyCode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  defaultTimeZone?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type DepartmentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Department'] = ResolversParentTypes['Department']> = ResolversObject<{
  activeUserCount?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  businessUnit?: Resolver<Maybe<ResolversTypes['BusinessUnit']>, ParentType, ContextType>;
  costCentreCode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  fullLabel?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  head?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  openJobCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  orderIndex?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  parent?: Resolver<Maybe<ResolversTypes['Department']>, ParentType, ContextType>;
  path?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type DepartmentPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DepartmentPayload'] = ResolversParentTypes['DepartmentPayload']> = ResolversObject<{
  department?: Resolver<Maybe<ResolversTypes['Department']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type InvitationCopyPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['InvitationCopyPayload'] = ResolversParentTypes['InvitationCopyPayload']> = ResolversObject<{
  url?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type InvitationResendPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['InvitationResendPayload'] = ResolversParentTypes['InvitationResendPayload']> = ResolversObject<{
  user?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type JobResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Job'] = ResolversParentTypes['Job']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type ListEntryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ListEntry'] = ResolversParentTypes['ListEntry']> = ResolversObject<{
  capacity?: Resolver<Maybe<ResolversTypes['Capacity']>, ParentType, ContextType>;
  coolingOffDays?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isRequired?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isTerminal?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  orderIndex?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type ListEntryPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ListEntryPayload'] = ResolversParentTypes['ListEntryPayload']> = ResolversObject<{
  listEntry?: Resolver<Maybe<ResolversTypes['ListEntry']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ListReorderPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ListReorderPayload'] = ResolversParentTypes['ListReorderPayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export interface LocalDateScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['LocalDate'], any> {
  name: 'LocalDate';
}

export type LocationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Location'] = ResolversParentTypes['Location']> = ResolversObject<{
  addressLines?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  city?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  country?: Resolver<Maybe<ResolversTypes['Country']>, ParentType, ContextType>;
  defaultCurrencyCode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  defaultTimeZone?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isRemoteEligible?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  jurisdiction?: Resolver<Maybe<ResolversTypes['ReferenceValue']>, ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  openJobCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  orderIndex?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  postalCode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  region?: Resolver<Maybe<ResolversTypes['Region']>, ParentType, ContextType>;
  retentionPolicyKey?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type LocationPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LocationPayload'] = ResolversParentTypes['LocationPayload']> = ResolversObject<{
  location?: Resolver<Maybe<ResolversTypes['Location']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
  warnings?: Resolver<Maybe<Array<ResolversTypes['String']>>, ParentType, ContextType>;
}>;

export type MailServerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MailServer'] = ResolversParentTypes['MailServer']> = ResolversObject<{
  fromAddress?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  fromName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  host?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  port?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  security?: Resolver<ResolversTypes['MailSecurity'], ParentType, ContextType>;
  testedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  username?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type MailServerConfigurePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MailServerConfigurePayload'] = ResolversParentTypes['MailServerConfigurePayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type MailServerRemovePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MailServerRemovePayload'] = ResolversParentTypes['MailServerRemovePayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type MailServerTestPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MailServerTestPayload'] = ResolversParentTypes['MailServerTestPayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type MoneyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Money'] = ResolversParentTypes['Money']> = ResolversObject<{
  amount?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  currencyCode?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type MutationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = ResolversObject<{
  authenticatorConfirm?: Resolver<ResolversTypes['AuthenticatorConfirmPayload'], ParentType, ContextType, RequireFields<MutationAuthenticatorConfirmArgs, 'idempotencyKey' | 'input'>>;
  authenticatorEnrol?: Resolver<ResolversTypes['AuthenticatorEnrolPayload'], ParentType, ContextType, RequireFields<MutationAuthenticatorEnrolArgs, 'idempotencyKey' | 'input'>>;
  authenticatorRemove?: Resolver<ResolversTypes['AuthenticatorRemovePayload'], ParentType, ContextType, RequireFields<MutationAuthenticatorRemoveArgs, 'idempotencyKey' | 'input'>>;
  businessUnitCreate?: Resolver<ResolversTypes['BusinessUnitPayload'], ParentType, ContextType, RequireFields<MutationBusinessUnitCreateArgs, 'idempotencyKey' | 'input'>>;
  businessUnitUpdate?: Resolver<ResolversTypes['BusinessUnitPayload'], ParentType, ContextType, RequireFields<MutationBusinessUnitUpdateArgs, 'idempotencyKey' | 'input'>>;
  departmentCreate?: Resolver<ResolversTypes['DepartmentPayload'], ParentType, ContextType, RequireFields<MutationDepartmentCreateArgs, 'idempotencyKey' | 'input'>>;
  departmentUpdate?: Resolver<ResolversTypes['DepartmentPayload'], ParentType, ContextType, RequireFields<MutationDepartmentUpdateArgs, 'idempotencyKey' | 'input'>>;
  invitationCopy?: Resolver<ResolversTypes['InvitationCopyPayload'], ParentType, ContextType, RequireFields<MutationInvitationCopyArgs, 'idempotencyKey' | 'input'>>;
  invitationResend?: Resolver<ResolversTypes['InvitationResendPayload'], ParentType, ContextType, RequireFields<MutationInvitationResendArgs, 'idempotencyKey' | 'input'>>;
  listEntryCreate?: Resolver<ResolversTypes['ListEntryPayload'], ParentType, ContextType, RequireFields<MutationListEntryCreateArgs, 'idempotencyKey' | 'input'>>;
  listEntryUpdate?: Resolver<ResolversTypes['ListEntryPayload'], ParentType, ContextType, RequireFields<MutationListEntryUpdateArgs, 'idempotencyKey' | 'input'>>;
  listReorder?: Resolver<ResolversTypes['ListReorderPayload'], ParentType, ContextType, RequireFields<MutationListReorderArgs, 'idempotencyKey' | 'input'>>;
  locationCreate?: Resolver<ResolversTypes['LocationPayload'], ParentType, ContextType, RequireFields<MutationLocationCreateArgs, 'idempotencyKey' | 'input'>>;
  locationUpdate?: Resolver<ResolversTypes['LocationPayload'], ParentType, ContextType, RequireFields<MutationLocationUpdateArgs, 'idempotencyKey' | 'input'>>;
  mailServerConfigure?: Resolver<ResolversTypes['MailServerConfigurePayload'], ParentType, ContextType, RequireFields<MutationMailServerConfigureArgs, 'idempotencyKey' | 'input'>>;
  mailServerRemove?: Resolver<ResolversTypes['MailServerRemovePayload'], ParentType, ContextType, RequireFields<MutationMailServerRemoveArgs, 'idempotencyKey' | 'input'>>;
  mailServerTest?: Resolver<ResolversTypes['MailServerTestPayload'], ParentType, ContextType, RequireFields<MutationMailServerTestArgs, 'idempotencyKey' | 'input'>>;
  notificationPreferenceSet?: Resolver<ResolversTypes['NotificationPreferenceSetPayload'], ParentType, ContextType, RequireFields<MutationNotificationPreferenceSetArgs, 'idempotencyKey' | 'input'>>;
  notificationRead?: Resolver<ResolversTypes['NotificationPayload'], ParentType, ContextType, RequireFields<MutationNotificationReadArgs, 'idempotencyKey' | 'input'>>;
  notificationReadAll?: Resolver<ResolversTypes['NotificationReadAllPayload'], ParentType, ContextType, RequireFields<MutationNotificationReadAllArgs, 'idempotencyKey' | 'input'>>;
  organisationReorder?: Resolver<ResolversTypes['OrganisationReorderPayload'], ParentType, ContextType, RequireFields<MutationOrganisationReorderArgs, 'idempotencyKey' | 'input'>>;
  personalTokenCreate?: Resolver<ResolversTypes['PersonalTokenCreatePayload'], ParentType, ContextType, RequireFields<MutationPersonalTokenCreateArgs, 'idempotencyKey' | 'input'>>;
  personalTokenRevoke?: Resolver<ResolversTypes['PersonalTokenRevokePayload'], ParentType, ContextType, RequireFields<MutationPersonalTokenRevokeArgs, 'idempotencyKey' | 'input'>>;
  profileUpdate?: Resolver<ResolversTypes['ProfileUpdatePayload'], ParentType, ContextType, RequireFields<MutationProfileUpdateArgs, 'idempotencyKey' | 'input'>>;
  regionCreate?: Resolver<ResolversTypes['RegionPayload'], ParentType, ContextType, RequireFields<MutationRegionCreateArgs, 'idempotencyKey' | 'input'>>;
  regionUpdate?: Resolver<ResolversTypes['RegionPayload'], ParentType, ContextType, RequireFields<MutationRegionUpdateArgs, 'idempotencyKey' | 'input'>>;
  sessionRevoke?: Resolver<ResolversTypes['SessionRevokePayload'], ParentType, ContextType, RequireFields<MutationSessionRevokeArgs, 'idempotencyKey' | 'input'>>;
  signInPolicyUpdate?: Resolver<ResolversTypes['SignInPolicyUpdatePayload'], ParentType, ContextType, RequireFields<MutationSignInPolicyUpdateArgs, 'idempotencyKey' | 'input'>>;
  ssoConfigure?: Resolver<ResolversTypes['SsoConfigurePayload'], ParentType, ContextType, RequireFields<MutationSsoConfigureArgs, 'idempotencyKey' | 'input'>>;
  ssoSwitch?: Resolver<ResolversTypes['SsoSwitchPayload'], ParentType, ContextType, RequireFields<MutationSsoSwitchArgs, 'idempotencyKey' | 'input'>>;
  userChangeEmail?: Resolver<ResolversTypes['UserChangeEmailPayload'], ParentType, ContextType, RequireFields<MutationUserChangeEmailArgs, 'idempotencyKey' | 'input'>>;
  userDeactivate?: Resolver<ResolversTypes['UserDeactivatePayload'], ParentType, ContextType, RequireFields<MutationUserDeactivateArgs, 'idempotencyKey' | 'input'>>;
  userInvite?: Resolver<ResolversTypes['UserInvitePayload'], ParentType, ContextType, RequireFields<MutationUserInviteArgs, 'idempotencyKey' | 'input'>>;
  userReactivate?: Resolver<ResolversTypes['UserReactivatePayload'], ParentType, ContextType, RequireFields<MutationUserReactivateArgs, 'idempotencyKey' | 'input'>>;
  userUpdate?: Resolver<ResolversTypes['UserUpdatePayload'], ParentType, ContextType, RequireFields<MutationUserUpdateArgs, 'idempotencyKey' | 'input'>>;
  workspaceUpdate?: Resolver<ResolversTypes['WorkspaceUpdatePayload'], ParentType, ContextType, RequireFields<MutationWorkspaceUpdateArgs, 'idempotencyKey' | 'input'>>;
}>;

export type NotificationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Notification'] = ResolversParentTypes['Notification']> = ResolversObject<{
  actor?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isRead?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  link?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  occurredAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type NotificationConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NotificationConnection'] = ResolversParentTypes['NotificationConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['Notification']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type NotificationPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NotificationPayload'] = ResolversParentTypes['NotificationPayload']> = ResolversObject<{
  notification?: Resolver<Maybe<ResolversTypes['Notification']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type NotificationPreferenceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NotificationPreference'] = ResolversParentTypes['NotificationPreference']> = ResolversObject<{
  isByMail?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isInApp?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type NotificationPreferenceSetPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NotificationPreferenceSetPayload'] = ResolversParentTypes['NotificationPreferenceSetPayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type NotificationReadAllPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NotificationReadAllPayload'] = ResolversParentTypes['NotificationReadAllPayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type NotificationSummaryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NotificationSummary'] = ResolversParentTypes['NotificationSummary']> = ResolversObject<{
  accessStamp?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  latestAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  unreadCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type OrganisationReorderPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['OrganisationReorderPayload'] = ResolversParentTypes['OrganisationReorderPayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type PageInfoResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = ResolversObject<{
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
}>;

export type PersonaResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Persona'] = ResolversParentTypes['Persona']> = ResolversObject<{
  displayName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  email?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  role?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type PersonalTokenResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PersonalToken'] = ResolversParentTypes['PersonalToken']> = ResolversObject<{
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  expiresAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lastCharacters?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  lastUsedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  revokedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['PersonalTokenState'], ParentType, ContextType>;
  user?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
}>;

export type PersonalTokenConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PersonalTokenConnection'] = ResolversParentTypes['PersonalTokenConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['PersonalToken']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type PersonalTokenCreatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PersonalTokenCreatePayload'] = ResolversParentTypes['PersonalTokenCreatePayload']> = ResolversObject<{
  personalToken?: Resolver<Maybe<ResolversTypes['PersonalToken']>, ParentType, ContextType>;
  secret?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type PersonalTokenRevokePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PersonalTokenRevokePayload'] = ResolversParentTypes['PersonalTokenRevokePayload']> = ResolversObject<{
  personalToken?: Resolver<Maybe<ResolversTypes['PersonalToken']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ProfileUpdatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ProfileUpdatePayload'] = ResolversParentTypes['ProfileUpdatePayload']> = ResolversObject<{
  user?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = ResolversObject<{
  businessUnits?: Resolver<Array<ResolversTypes['BusinessUnit']>, ParentType, ContextType>;
  countries?: Resolver<Array<ResolversTypes['Country']>, ParentType, ContextType>;
  currentSession?: Resolver<Maybe<ResolversTypes['Session']>, ParentType, ContextType>;
  department?: Resolver<Maybe<ResolversTypes['Department']>, ParentType, ContextType, RequireFields<QueryDepartmentArgs, 'id'>>;
  departments?: Resolver<Array<ResolversTypes['Department']>, ParentType, ContextType, Partial<QueryDepartmentsArgs>>;
  invitationStatus?: Resolver<Maybe<ResolversTypes['MailStatus']>, ParentType, ContextType, RequireFields<QueryInvitationStatusArgs, 'userId'>>;
  isMailSetUp?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  location?: Resolver<Maybe<ResolversTypes['Location']>, ParentType, ContextType, RequireFields<QueryLocationArgs, 'id'>>;
  locations?: Resolver<Array<ResolversTypes['Location']>, ParentType, ContextType, Partial<QueryLocationsArgs>>;
  mailServer?: Resolver<Maybe<ResolversTypes['MailServer']>, ParentType, ContextType>;
  myEmail?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  myPersonalTokens?: Resolver<Array<ResolversTypes['PersonalToken']>, ParentType, ContextType>;
  mySessions?: Resolver<Array<ResolversTypes['Session']>, ParentType, ContextType>;
  notificationPreferences?: Resolver<Array<ResolversTypes['NotificationPreference']>, ParentType, ContextType>;
  notificationSummary?: Resolver<ResolversTypes['NotificationSummary'], ParentType, ContextType>;
  notifications?: Resolver<ResolversTypes['NotificationConnection'], ParentType, ContextType, RequireFields<QueryNotificationsArgs, 'first'>>;
  personalTokens?: Resolver<ResolversTypes['PersonalTokenConnection'], ParentType, ContextType, RequireFields<QueryPersonalTokensArgs, 'first'>>;
  publicBranding?: Resolver<Maybe<ResolversTypes['Branding']>, ParentType, ContextType>;
  publicSignInOptions?: Resolver<ResolversTypes['SignInOptions'], ParentType, ContextType>;
  referenceBundle?: Resolver<Array<ResolversTypes['Vocabulary']>, ParentType, ContextType, RequireFields<QueryReferenceBundleArgs, 'except'>>;
  referenceValues?: Resolver<Array<ResolversTypes['ReferenceValue']>, ParentType, ContextType, RequireFields<QueryReferenceValuesArgs, 'includeInactive' | 'vocabulary'>>;
  regions?: Resolver<Array<ResolversTypes['Region']>, ParentType, ContextType, Partial<QueryRegionsArgs>>;
  signInPolicy?: Resolver<ResolversTypes['SignInPolicy'], ParentType, ContextType>;
  ssoProvider?: Resolver<Maybe<ResolversTypes['SsoProvider']>, ParentType, ContextType>;
  ssoRedirectUri?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  stepUpOptions?: Resolver<ResolversTypes['StepUpOptions'], ParentType, ContextType>;
  timeZones?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  user?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType, RequireFields<QueryUserArgs, 'id'>>;
  users?: Resolver<ResolversTypes['UserConnection'], ParentType, ContextType, RequireFields<QueryUsersArgs, 'first'>>;
  usersByIds?: Resolver<Array<ResolversTypes['User']>, ParentType, ContextType, RequireFields<QueryUsersByIdsArgs, 'ids'>>;
  workspace?: Resolver<ResolversTypes['Workspace'], ParentType, ContextType>;
}>;

export type ReferenceValueResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReferenceValue'] = ResolversParentTypes['ReferenceValue']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  orderIndex?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type RegionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Region'] = ResolversParentTypes['Region']> = ResolversObject<{
  code?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  locationCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  orderIndex?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type RegionPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RegionPayload'] = ResolversParentTypes['RegionPayload']> = ResolversObject<{
  region?: Resolver<Maybe<ResolversTypes['Region']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type SessionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Session'] = ResolversParentTypes['Session']> = ResolversObject<{
  absoluteExpiresAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  expiresAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  ip?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  isBreakGlass?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isCurrent?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  lastSeenAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  method?: Resolver<ResolversTypes['SignInMethod'], ParentType, ContextType>;
  mfaEnrolled?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  stepUpValidUntil?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  userAgent?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type SessionRevokePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SessionRevokePayload'] = ResolversParentTypes['SessionRevokePayload']> = ResolversObject<{
  sessionId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type SignInOptionsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SignInOptions'] = ResolversParentTypes['SignInOptions']> = ResolversObject<{
  offersLink?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  personas?: Resolver<Array<ResolversTypes['Persona']>, ParentType, ContextType>;
  ssoLabel?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type SignInPolicyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SignInPolicy'] = ResolversParentTypes['SignInPolicy']> = ResolversObject<{
  absoluteMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  allowedDomains?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  idleMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type SignInPolicyUpdatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SignInPolicyUpdatePayload'] = ResolversParentTypes['SignInPolicyUpdatePayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type SsoConfigurePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SsoConfigurePayload'] = ResolversParentTypes['SsoConfigurePayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type SsoProviderResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SsoProvider'] = ResolversParentTypes['SsoProvider']> = ResolversObject<{
  clientId?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isEnabled?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  issuer?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  testedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
}>;

export type SsoSwitchPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SsoSwitchPayload'] = ResolversParentTypes['SsoSwitchPayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type StepUpOptionsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['StepUpOptions'] = ResolversParentTypes['StepUpOptions']> = ResolversObject<{
  hasAuthenticator?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  offersLink?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  ssoLabel?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type SubscriptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Subscription'] = ResolversParentTypes['Subscription']> = ResolversObject<{
  notificationSummaryUpdated?: SubscriptionResolver<ResolversTypes['NotificationSummary'], "notificationSummaryUpdated", ParentType, ContextType>;
}>;

export interface UuidScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['UUID'], any> {
  name: 'UUID';
}

export type UserResolvers<ContextType = Context, ParentType extends ResolversParentTypes['User'] = ResolversParentTypes['User']> = ResolversObject<{
  avatarUrl?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  deactivatedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  department?: Resolver<Maybe<ResolversTypes['Department']>, ParentType, ContextType>;
  displayName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  email?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  jobTitle?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  lastSignedInAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  locale?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  manager?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  restrictedFields?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  roleLabels?: Resolver<Maybe<Array<ResolversTypes['String']>>, ParentType, ContextType>;
  timeZone?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type UserChangeEmailPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['UserChangeEmailPayload'] = ResolversParentTypes['UserChangeEmailPayload']> = ResolversObject<{
  user?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type UserConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['UserConnection'] = ResolversParentTypes['UserConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['User']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type UserDeactivatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['UserDeactivatePayload'] = ResolversParentTypes['UserDeactivatePayload']> = ResolversObject<{
  user?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type UserErrorResolvers<ContextType = Context, ParentType extends ResolversParentTypes['UserError'] = ResolversParentTypes['UserError']> = ResolversObject<{
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  path?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type UserInvitePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['UserInvitePayload'] = ResolversParentTypes['UserInvitePayload']> = ResolversObject<{
  user?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type UserReactivatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['UserReactivatePayload'] = ResolversParentTypes['UserReactivatePayload']> = ResolversObject<{
  user?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type UserUpdatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['UserUpdatePayload'] = ResolversParentTypes['UserUpdatePayload']> = ResolversObject<{
  user?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type VocabularyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Vocabulary'] = ResolversParentTypes['Vocabulary']> = ResolversObject<{
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  entries?: Resolver<Array<ResolversTypes['ListEntry']>, ParentType, ContextType>;
  isEditedElsewhere?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isFixed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type WorkspaceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Workspace'] = ResolversParentTypes['Workspace']> = ResolversObject<{
  companyName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  defaultCurrencyCode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  defaultTimeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type WorkspaceUpdatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WorkspaceUpdatePayload'] = ResolversParentTypes['WorkspaceUpdatePayload']> = ResolversObject<{
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
  workspace?: Resolver<Maybe<ResolversTypes['Workspace']>, ParentType, ContextType>;
}>;

export type Resolvers<ContextType = Context> = ResolversObject<{
  Application?: ApplicationResolvers<ContextType>;
  AsyncJob?: AsyncJobResolvers<ContextType>;
  AuthenticatorConfirmPayload?: AuthenticatorConfirmPayloadResolvers<ContextType>;
  AuthenticatorEnrolPayload?: AuthenticatorEnrolPayloadResolvers<ContextType>;
  AuthenticatorRemovePayload?: AuthenticatorRemovePayloadResolvers<ContextType>;
  Branding?: BrandingResolvers<ContextType>;
  BusinessUnit?: BusinessUnitResolvers<ContextType>;
  BusinessUnitPayload?: BusinessUnitPayloadResolvers<ContextType>;
  Candidate?: CandidateResolvers<ContextType>;
  Country?: CountryResolvers<ContextType>;
  DateTime?: GraphQLScalarType;
  Department?: DepartmentResolvers<ContextType>;
  DepartmentPayload?: DepartmentPayloadResolvers<ContextType>;
  InvitationCopyPayload?: InvitationCopyPayloadResolvers<ContextType>;
  InvitationResendPayload?: InvitationResendPayloadResolvers<ContextType>;
  Job?: JobResolvers<ContextType>;
  ListEntry?: ListEntryResolvers<ContextType>;
  ListEntryPayload?: ListEntryPayloadResolvers<ContextType>;
  ListReorderPayload?: ListReorderPayloadResolvers<ContextType>;
  LocalDate?: GraphQLScalarType;
  Location?: LocationResolvers<ContextType>;
  LocationPayload?: LocationPayloadResolvers<ContextType>;
  MailServer?: MailServerResolvers<ContextType>;
  MailServerConfigurePayload?: MailServerConfigurePayloadResolvers<ContextType>;
  MailServerRemovePayload?: MailServerRemovePayloadResolvers<ContextType>;
  MailServerTestPayload?: MailServerTestPayloadResolvers<ContextType>;
  Money?: MoneyResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  Notification?: NotificationResolvers<ContextType>;
  NotificationConnection?: NotificationConnectionResolvers<ContextType>;
  NotificationPayload?: NotificationPayloadResolvers<ContextType>;
  NotificationPreference?: NotificationPreferenceResolvers<ContextType>;
  NotificationPreferenceSetPayload?: NotificationPreferenceSetPayloadResolvers<ContextType>;
  NotificationReadAllPayload?: NotificationReadAllPayloadResolvers<ContextType>;
  NotificationSummary?: NotificationSummaryResolvers<ContextType>;
  OrganisationReorderPayload?: OrganisationReorderPayloadResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  Persona?: PersonaResolvers<ContextType>;
  PersonalToken?: PersonalTokenResolvers<ContextType>;
  PersonalTokenConnection?: PersonalTokenConnectionResolvers<ContextType>;
  PersonalTokenCreatePayload?: PersonalTokenCreatePayloadResolvers<ContextType>;
  PersonalTokenRevokePayload?: PersonalTokenRevokePayloadResolvers<ContextType>;
  ProfileUpdatePayload?: ProfileUpdatePayloadResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  ReferenceValue?: ReferenceValueResolvers<ContextType>;
  Region?: RegionResolvers<ContextType>;
  RegionPayload?: RegionPayloadResolvers<ContextType>;
  Session?: SessionResolvers<ContextType>;
  SessionRevokePayload?: SessionRevokePayloadResolvers<ContextType>;
  SignInOptions?: SignInOptionsResolvers<ContextType>;
  SignInPolicy?: SignInPolicyResolvers<ContextType>;
  SignInPolicyUpdatePayload?: SignInPolicyUpdatePayloadResolvers<ContextType>;
  SsoConfigurePayload?: SsoConfigurePayloadResolvers<ContextType>;
  SsoProvider?: SsoProviderResolvers<ContextType>;
  SsoSwitchPayload?: SsoSwitchPayloadResolvers<ContextType>;
  StepUpOptions?: StepUpOptionsResolvers<ContextType>;
  Subscription?: SubscriptionResolvers<ContextType>;
  UUID?: GraphQLScalarType;
  User?: UserResolvers<ContextType>;
  UserChangeEmailPayload?: UserChangeEmailPayloadResolvers<ContextType>;
  UserConnection?: UserConnectionResolvers<ContextType>;
  UserDeactivatePayload?: UserDeactivatePayloadResolvers<ContextType>;
  UserError?: UserErrorResolvers<ContextType>;
  UserInvitePayload?: UserInvitePayloadResolvers<ContextType>;
  UserReactivatePayload?: UserReactivatePayloadResolvers<ContextType>;
  UserUpdatePayload?: UserUpdatePayloadResolvers<ContextType>;
  Vocabulary?: VocabularyResolvers<ContextType>;
  Workspace?: WorkspaceResolvers<ContextType>;
  WorkspaceUpdatePayload?: WorkspaceUpdatePayloadResolvers<ContextType>;
}>;

