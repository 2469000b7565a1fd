import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { Reference, SharedJob, SharedApplication, AsyncJobRow, Payload, Context } from '../kit/index.ts';
import type { AccessGrantRow } from './access-grants/entities.ts';
import type { ViewerRow, HeldRoleRow } from './grants/index.ts';
import type { RoleRow, RoleAssignmentRow } from './roles/entities.ts';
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

export type AccessExplanation = {
  isAllowed: Scalars['Boolean']['output'];
  reasons: Array<AccessReason>;
};

export type AccessGrant = {
  assignedBy: User;
  id: Scalars['ID']['output'];
  reason: Scalars['String']['output'];
  revokeReason?: Maybe<Scalars['String']['output']>;
  revokedBy?: Maybe<User>;
  roleLabel: Scalars['String']['output'];
  scope: Scope;
  state: TermState;
  user: User;
  validFrom: Scalars['DateTime']['output'];
  validTo: Scalars['DateTime']['output'];
  viewerCan: Scalars['Boolean']['output'];
};


export type AccessGrantViewerCanArgs = {
  permission: Scalars['String']['input'];
};

export type AccessGrantConnection = {
  nodes: Array<AccessGrant>;
  pageInfo: PageInfo;
};

export type AccessGrantCreateInput = {
  days: Scalars['Int']['input'];
  reason: Scalars['String']['input'];
  roleKey: Scalars['String']['input'];
  scopeId: Scalars['ID']['input'];
  scopeType: AccessGrantScopeType;
  userId: Scalars['ID']['input'];
};

export type AccessGrantCreatePayload = {
  accessGrants?: Maybe<Array<AccessGrant>>;
  userErrors: Array<UserError>;
};

export type AccessGrantFilter = {
  includeHistory?: InputMaybe<Scalars['Boolean']['input']>;
  userId?: InputMaybe<Scalars['ID']['input']>;
};

export type AccessGrantRevokeInput = {
  accessGrantId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};

export type AccessGrantRevokePayload = {
  accessGrant?: Maybe<AccessGrant>;
  userErrors: Array<UserError>;
};

export type AccessGrantScopeType =
  | 'CANDIDATE'
  | 'INTERVIEW'
  | 'JOB'
  | 'JOB_APPLICATION'
  | 'OFFER';

export type AccessOrigin =
  | 'ACCESS_GRANT'
  | 'INTERVIEW_PARTICIPATION'
  | 'JOB_ASSIGNMENT'
  | 'ROLE_GRANT';

export type AccessReason = {
  origin?: Maybe<AccessOrigin>;
  sentence: Scalars['String']['output'];
  validFrom?: Maybe<Scalars['DateTime']['output']>;
  validTo?: Maybe<Scalars['DateTime']['output']>;
};

export type AccessSubjectType =
  | 'APPLICATION'
  | 'CANDIDATE'
  | 'JOB'
  | 'WORKSPACE';

export type Application = {
  id: Scalars['ID']['output'];
};

export type AsyncJob = {
  id: Scalars['ID']['output'];
};

export type Candidate = {
  id: Scalars['ID']['output'];
};

export type Capacity =
  | 'HIRING_MANAGER'
  | 'INTERVIEWER'
  | 'RECRUITER';

export type Department = {
  id: Scalars['ID']['output'];
};

export type HeldRole = {
  capacity?: Maybe<Capacity>;
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  origin: AccessOrigin;
  scope: Scope;
  validTo?: Maybe<Scalars['DateTime']['output']>;
};

export type Job = {
  id: Scalars['ID']['output'];
};

export type Location = {
  id: Scalars['ID']['output'];
};

export type Money = {
  amount: Scalars['String']['output'];
  currencyCode: Scalars['String']['output'];
};

export type MoneyInput = {
  amount: Scalars['String']['input'];
  currencyCode: Scalars['String']['input'];
};

export type Mutation = {
  accessGrantCreate: AccessGrantCreatePayload;
  accessGrantRevoke: AccessGrantRevokePayload;
  roleAssign: RoleAssignPayload;
  roleCreate: RolePayload;
  roleDelete: RoleDeletePayload;
  roleHideScores: RolePayload;
  roleRetire: RolePayload;
  roleRevoke: RoleAssignPayload;
  roleUpdate: RolePayload;
};


export type MutationAccessGrantCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AccessGrantCreateInput;
};


export type MutationAccessGrantRevokeArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: AccessGrantRevokeInput;
};


export type MutationRoleAssignArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: RoleAssignInput;
};


export type MutationRoleCreateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: RoleCreateInput;
};


export type MutationRoleDeleteArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: RoleDeleteInput;
};


export type MutationRoleHideScoresArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: RoleHideScoresInput;
};


export type MutationRoleRetireArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: RoleRetireInput;
};


export type MutationRoleRevokeArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: RoleRevokeInput;
};


export type MutationRoleUpdateArgs = {
  idempotencyKey: Scalars['UUID']['input'];
  input: RoleUpdateInput;
};

export type PageInfo = {
  endCursor?: Maybe<Scalars['String']['output']>;
  hasNextPage: Scalars['Boolean']['output'];
};

export type Permission = {
  action: Scalars['String']['output'];
  isScopable: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  module: Scalars['String']['output'];
  risk: PermissionRisk;
};

export type PermissionRisk =
  | 'HIGH'
  | 'LOW'
  | 'MEDIUM';

export type Query = {
  accessExplanation?: Maybe<AccessExplanation>;
  accessGrants: AccessGrantConnection;
  permissions: Array<Permission>;
  role?: Maybe<Role>;
  roleAssignments: RoleAssignmentConnection;
  roles: Array<Role>;
  scopes: Array<Scope>;
  viewer: Viewer;
};


export type QueryAccessExplanationArgs = {
  permission?: InputMaybe<Scalars['String']['input']>;
  subjectId?: InputMaybe<Scalars['ID']['input']>;
  subjectType: AccessSubjectType;
  userId: Scalars['ID']['input'];
};


export type QueryAccessGrantsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<AccessGrantFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryRoleArgs = {
  id: Scalars['ID']['input'];
};


export type QueryRoleAssignmentsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<RoleAssignmentFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryRolesArgs = {
  includeRetired?: InputMaybe<Scalars['Boolean']['input']>;
};


export type QueryScopesArgs = {
  q?: InputMaybe<Scalars['String']['input']>;
  type: ScopeType;
};

export type ReferenceValue = {
  id: Scalars['ID']['output'];
  isActive: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  orderIndex: Scalars['Int']['output'];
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

export type Role = {
  description: Scalars['String']['output'];
  hidesScores: Scalars['Boolean']['output'];
  holderCount: Scalars['Int']['output'];
  id: Scalars['ID']['output'];
  isByAssignment: Scalars['Boolean']['output'];
  isRetired: Scalars['Boolean']['output'];
  isSystem: Scalars['Boolean']['output'];
  key: Scalars['String']['output'];
  label: Scalars['String']['output'];
  listedPermissions: Array<Scalars['String']['output']>;
  permissions: Array<Scalars['String']['output']>;
  version: Scalars['Int']['output'];
  worksAs?: Maybe<Capacity>;
};

export type RoleAssignInput = {
  reason?: InputMaybe<Scalars['String']['input']>;
  roleKey: Scalars['String']['input'];
  scopeId?: InputMaybe<Scalars['ID']['input']>;
  scopeType: ScopeType;
  userId: Scalars['ID']['input'];
  validFrom?: InputMaybe<Scalars['DateTime']['input']>;
  validTo?: InputMaybe<Scalars['DateTime']['input']>;
};

export type RoleAssignPayload = {
  roleAssignment?: Maybe<RoleAssignment>;
  userErrors: Array<UserError>;
};

export type RoleAssignment = {
  assignedBy?: Maybe<User>;
  id: Scalars['ID']['output'];
  reason?: Maybe<Scalars['String']['output']>;
  revokeReason?: Maybe<Scalars['String']['output']>;
  revokedBy?: Maybe<User>;
  role: Role;
  scope: Scope;
  state: TermState;
  user: User;
  validFrom: Scalars['DateTime']['output'];
  validTo?: Maybe<Scalars['DateTime']['output']>;
};

export type RoleAssignmentConnection = {
  nodes: Array<RoleAssignment>;
  pageInfo: PageInfo;
};

export type RoleAssignmentFilter = {
  includeHistory?: InputMaybe<Scalars['Boolean']['input']>;
  roleId?: InputMaybe<Scalars['ID']['input']>;
  userId?: InputMaybe<Scalars['ID']['input']>;
};

export type RoleCreateInput = {
  copyOfKey?: InputMaybe<Scalars['String']['input']>;
  description?: InputMaybe<Scalars['String']['input']>;
  isByAssignment?: InputMaybe<Scalars['Boolean']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
  label: Scalars['String']['input'];
  permissions?: InputMaybe<Array<Scalars['String']['input']>>;
  worksAs?: InputMaybe<Capacity>;
};

export type RoleDeleteInput = {
  roleId: Scalars['ID']['input'];
};

export type RoleDeletePayload = {
  deletedId?: Maybe<Scalars['ID']['output']>;
  userErrors: Array<UserError>;
};

export type RoleHideScoresInput = {
  hidesScores: Scalars['Boolean']['input'];
  roleId: Scalars['ID']['input'];
};

export type RolePayload = {
  role?: Maybe<Role>;
  userErrors: Array<UserError>;
};

export type RoleRetireInput = {
  isRetired: Scalars['Boolean']['input'];
  roleId: Scalars['ID']['input'];
};

export type RoleRevokeInput = {
  reason?: InputMaybe<Scalars['String']['input']>;
  roleAssignmentId: Scalars['ID']['input'];
};

export type RoleUpdateInput = {
  description?: InputMaybe<Scalars['String']['input']>;
  expectedVersion: Scalars['Int']['input'];
  isByAssignment?: InputMaybe<Scalars['Boolean']['input']>;
  label?: InputMaybe<Scalars['String']['input']>;
  permissions?: InputMaybe<Array<Scalars['String']['input']>>;
  roleId: Scalars['ID']['input'];
  worksAs?: InputMaybe<Capacity>;
};

export type Scope = {
  label: Scalars['String']['output'];
  scopeId?: Maybe<Scalars['ID']['output']>;
  type: ScopeType;
};

export type ScopeType =
  | 'BUSINESS_UNIT'
  | 'DEPARTMENT'
  | 'GLOBAL'
  | 'JOB'
  | 'JOB_APPLICATION'
  | 'LOCATION'
  | 'TALENT_POOL';

export type TermState =
  | 'CURRENT'
  | 'EXPIRED'
  | 'REVOKED'
  | 'SCHEDULED';

export type User = {
  id: Scalars['ID']['output'];
};

export type UserError = {
  code: Scalars['String']['output'];
  message: Scalars['String']['output'];
  path?: Maybe<Scalars['String']['output']>;
};

export type Viewer = {
  permissions: Array<Scalars['String']['output']>;
  roles: Array<HeldRole>;
  user: User;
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
  AccessExplanation: ResolverTypeWrapper<AccessExplanation>;
  AccessGrant: ResolverTypeWrapper<AccessGrantRow>;
  AccessGrantConnection: ResolverTypeWrapper<Omit<AccessGrantConnection, 'nodes'> & { nodes: Array<ResolversTypes['AccessGrant']> }>;
  AccessGrantCreateInput: AccessGrantCreateInput;
  AccessGrantCreatePayload: ResolverTypeWrapper<Payload>;
  AccessGrantFilter: AccessGrantFilter;
  AccessGrantRevokeInput: AccessGrantRevokeInput;
  AccessGrantRevokePayload: ResolverTypeWrapper<Payload>;
  AccessGrantScopeType: AccessGrantScopeType;
  AccessOrigin: AccessOrigin;
  AccessReason: ResolverTypeWrapper<AccessReason>;
  AccessSubjectType: AccessSubjectType;
  Application: ResolverTypeWrapper<SharedApplication>;
  AsyncJob: ResolverTypeWrapper<AsyncJobRow>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
  Candidate: ResolverTypeWrapper<Reference>;
  Capacity: Capacity;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  Department: ResolverTypeWrapper<Reference>;
  HeldRole: ResolverTypeWrapper<HeldRoleRow>;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  Job: ResolverTypeWrapper<SharedJob>;
  LocalDate: ResolverTypeWrapper<Scalars['LocalDate']['output']>;
  Location: ResolverTypeWrapper<Reference>;
  Money: ResolverTypeWrapper<Money>;
  MoneyInput: MoneyInput;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  Permission: ResolverTypeWrapper<Permission>;
  PermissionRisk: PermissionRisk;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  ReferenceValue: ResolverTypeWrapper<ReferenceValue>;
  RequirementKind: RequirementKind;
  RequirementOperator: RequirementOperator;
  RequirementUnit: RequirementUnit;
  Role: ResolverTypeWrapper<RoleRow>;
  RoleAssignInput: RoleAssignInput;
  RoleAssignPayload: ResolverTypeWrapper<Payload>;
  RoleAssignment: ResolverTypeWrapper<RoleAssignmentRow>;
  RoleAssignmentConnection: ResolverTypeWrapper<Omit<RoleAssignmentConnection, 'nodes'> & { nodes: Array<ResolversTypes['RoleAssignment']> }>;
  RoleAssignmentFilter: RoleAssignmentFilter;
  RoleCreateInput: RoleCreateInput;
  RoleDeleteInput: RoleDeleteInput;
  RoleDeletePayload: ResolverTypeWrapper<Payload>;
  RoleHideScoresInput: RoleHideScoresInput;
  RolePayload: ResolverTypeWrapper<Payload>;
  RoleRetireInput: RoleRetireInput;
  RoleRevokeInput: RoleRevokeInput;
  RoleUpdateInput: RoleUpdateInput;
  Scope: ResolverTypeWrapper<Scope>;
  ScopeType: ScopeType;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  TermState: TermState;
  UUID: ResolverTypeWrapper<Scalars['UUID']['output']>;
  User: ResolverTypeWrapper<Reference>;
  UserError: ResolverTypeWrapper<UserError>;
  Viewer: ResolverTypeWrapper<ViewerRow>;
}>;

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = ResolversObject<{
  AccessExplanation: AccessExplanation;
  AccessGrant: AccessGrantRow;
  AccessGrantConnection: Omit<AccessGrantConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['AccessGrant']> };
  AccessGrantCreateInput: AccessGrantCreateInput;
  AccessGrantCreatePayload: Payload;
  AccessGrantFilter: AccessGrantFilter;
  AccessGrantRevokeInput: AccessGrantRevokeInput;
  AccessGrantRevokePayload: Payload;
  AccessReason: AccessReason;
  Application: SharedApplication;
  AsyncJob: AsyncJobRow;
  Boolean: Scalars['Boolean']['output'];
  Candidate: Reference;
  DateTime: Scalars['DateTime']['output'];
  Department: Reference;
  HeldRole: HeldRoleRow;
  ID: Scalars['ID']['output'];
  Int: Scalars['Int']['output'];
  Job: SharedJob;
  LocalDate: Scalars['LocalDate']['output'];
  Location: Reference;
  Money: Money;
  MoneyInput: MoneyInput;
  Mutation: Record<PropertyKey, never>;
  PageInfo: PageInfo;
  Permission: Permission;
  Query: Record<PropertyKey, never>;
  ReferenceValue: ReferenceValue;
  Role: RoleRow;
  RoleAssignInput: RoleAssignInput;
  RoleAssignPayload: Payload;
  RoleAssignment: RoleAssignmentRow;
  RoleAssignmentConnection: Omit<RoleAssignmentConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['RoleAssignment']> };
  RoleAssignmentFilter: RoleAssignmentFilter;
  RoleCreateInput: RoleCreateInput;
  RoleDeleteInput: RoleDeleteInput;
  RoleDeletePayload: Payload;
  RoleHideScoresInput: RoleHideScoresInput;
  RolePayload: Payload;
  RoleRetireInput: RoleRetireInput;
  RoleRevokeInput: RoleRevokeInput;
  RoleUpdateInput: RoleUpdateInput;
  Scope: Scope;
  String: Scalars['String']['output'];
  UUID: Scalars['UUID']['output'];
  User: Reference;
  UserError: UserError;
  Viewer: ViewerRow;
}>;

export type AccessExplanationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AccessExplanation'] = ResolversParentTypes['AccessExplanation']> = ResolversObject<{
  isAllowed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  reasons?: Resolver<Array<ResolversTypes['AccessReason']>, ParentType, ContextType>;
}>;

export type AccessGrantResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AccessGrant'] = ResolversParentTypes['AccessGrant']> = ResolversObject<{
  assignedBy?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  revokeReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  revokedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  roleLabel?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  scope?: Resolver<ResolversTypes['Scope'], ParentType, ContextType>;
  state?: Resolver<ResolversTypes['TermState'], ParentType, ContextType>;
  user?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  validFrom?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  validTo?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  viewerCan?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<AccessGrantViewerCanArgs, 'permission'>>;
}>;

export type AccessGrantConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AccessGrantConnection'] = ResolversParentTypes['AccessGrantConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['AccessGrant']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type AccessGrantCreatePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AccessGrantCreatePayload'] = ResolversParentTypes['AccessGrantCreatePayload']> = ResolversObject<{
  accessGrants?: Resolver<Maybe<Array<ResolversTypes['AccessGrant']>>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AccessGrantRevokePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AccessGrantRevokePayload'] = ResolversParentTypes['AccessGrantRevokePayload']> = ResolversObject<{
  accessGrant?: Resolver<Maybe<ResolversTypes['AccessGrant']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type AccessReasonResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AccessReason'] = ResolversParentTypes['AccessReason']> = ResolversObject<{
  origin?: Resolver<Maybe<ResolversTypes['AccessOrigin']>, ParentType, ContextType>;
  sentence?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  validFrom?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  validTo?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
}>;

export type ApplicationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Application'] = ResolversParentTypes['Application']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type AsyncJobResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AsyncJob'] = ResolversParentTypes['AsyncJob']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type CandidateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Candidate'] = ResolversParentTypes['Candidate']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type DepartmentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Department'] = ResolversParentTypes['Department']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type HeldRoleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HeldRole'] = ResolversParentTypes['HeldRole']> = ResolversObject<{
  capacity?: Resolver<Maybe<ResolversTypes['Capacity']>, ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  origin?: Resolver<ResolversTypes['AccessOrigin'], ParentType, ContextType>;
  scope?: Resolver<ResolversTypes['Scope'], ParentType, ContextType>;
  validTo?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
}>;

export type JobResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Job'] = ResolversParentTypes['Job']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export interface LocalDateScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['LocalDate'], any> {
  name: 'LocalDate';
}

export type LocationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Location'] = ResolversParentTypes['Location']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type MoneyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Money'] = ResolversParentTypes['Money']> = ResolversObject<{
  amount?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  currencyCode?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
}>;

export type MutationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = ResolversObject<{
  accessGrantCreate?: Resolver<ResolversTypes['AccessGrantCreatePayload'], ParentType, ContextType, RequireFields<MutationAccessGrantCreateArgs, 'idempotencyKey' | 'input'>>;
  accessGrantRevoke?: Resolver<ResolversTypes['AccessGrantRevokePayload'], ParentType, ContextType, RequireFields<MutationAccessGrantRevokeArgs, 'idempotencyKey' | 'input'>>;
  roleAssign?: Resolver<ResolversTypes['RoleAssignPayload'], ParentType, ContextType, RequireFields<MutationRoleAssignArgs, 'idempotencyKey' | 'input'>>;
  roleCreate?: Resolver<ResolversTypes['RolePayload'], ParentType, ContextType, RequireFields<MutationRoleCreateArgs, 'idempotencyKey' | 'input'>>;
  roleDelete?: Resolver<ResolversTypes['RoleDeletePayload'], ParentType, ContextType, RequireFields<MutationRoleDeleteArgs, 'idempotencyKey' | 'input'>>;
  roleHideScores?: Resolver<ResolversTypes['RolePayload'], ParentType, ContextType, RequireFields<MutationRoleHideScoresArgs, 'idempotencyKey' | 'input'>>;
  roleRetire?: Resolver<ResolversTypes['RolePayload'], ParentType, ContextType, RequireFields<MutationRoleRetireArgs, 'idempotencyKey' | 'input'>>;
  roleRevoke?: Resolver<ResolversTypes['RoleAssignPayload'], ParentType, ContextType, RequireFields<MutationRoleRevokeArgs, 'idempotencyKey' | 'input'>>;
  roleUpdate?: Resolver<ResolversTypes['RolePayload'], ParentType, ContextType, RequireFields<MutationRoleUpdateArgs, 'idempotencyKey' | 'input'>>;
}>;

export type PageInfoResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = ResolversObject<{
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
}>;

export type PermissionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Permission'] = ResolversParentTypes['Permission']> = ResolversObject<{
  action?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  isScopable?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  module?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  risk?: Resolver<ResolversTypes['PermissionRisk'], ParentType, ContextType>;
}>;

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = ResolversObject<{
  accessExplanation?: Resolver<Maybe<ResolversTypes['AccessExplanation']>, ParentType, ContextType, RequireFields<QueryAccessExplanationArgs, 'subjectType' | 'userId'>>;
  accessGrants?: Resolver<ResolversTypes['AccessGrantConnection'], ParentType, ContextType, RequireFields<QueryAccessGrantsArgs, 'first'>>;
  permissions?: Resolver<Array<ResolversTypes['Permission']>, ParentType, ContextType>;
  role?: Resolver<Maybe<ResolversTypes['Role']>, ParentType, ContextType, RequireFields<QueryRoleArgs, 'id'>>;
  roleAssignments?: Resolver<ResolversTypes['RoleAssignmentConnection'], ParentType, ContextType, RequireFields<QueryRoleAssignmentsArgs, 'first'>>;
  roles?: Resolver<Array<ResolversTypes['Role']>, ParentType, ContextType, RequireFields<QueryRolesArgs, 'includeRetired'>>;
  scopes?: Resolver<Array<ResolversTypes['Scope']>, ParentType, ContextType, RequireFields<QueryScopesArgs, 'type'>>;
  viewer?: Resolver<ResolversTypes['Viewer'], ParentType, ContextType>;
}>;

export type ReferenceValueResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReferenceValue'] = ResolversParentTypes['ReferenceValue']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isActive?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  orderIndex?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
}>;

export type RoleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Role'] = ResolversParentTypes['Role']> = ResolversObject<{
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  hidesScores?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  holderCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isByAssignment?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isRetired?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isSystem?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  listedPermissions?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  permissions?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  worksAs?: Resolver<Maybe<ResolversTypes['Capacity']>, ParentType, ContextType>;
}>;

export type RoleAssignPayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RoleAssignPayload'] = ResolversParentTypes['RoleAssignPayload']> = ResolversObject<{
  roleAssignment?: Resolver<Maybe<ResolversTypes['RoleAssignment']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type RoleAssignmentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RoleAssignment'] = ResolversParentTypes['RoleAssignment']> = ResolversObject<{
  assignedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  revokeReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  revokedBy?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType>;
  role?: Resolver<ResolversTypes['Role'], ParentType, ContextType>;
  scope?: Resolver<ResolversTypes['Scope'], ParentType, ContextType>;
  state?: Resolver<ResolversTypes['TermState'], ParentType, ContextType>;
  user?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
  validFrom?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  validTo?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
}>;

export type RoleAssignmentConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RoleAssignmentConnection'] = ResolversParentTypes['RoleAssignmentConnection']> = ResolversObject<{
  nodes?: Resolver<Array<ResolversTypes['RoleAssignment']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
}>;

export type RoleDeletePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RoleDeletePayload'] = ResolversParentTypes['RoleDeletePayload']> = ResolversObject<{
  deletedId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type RolePayloadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RolePayload'] = ResolversParentTypes['RolePayload']> = ResolversObject<{
  role?: Resolver<Maybe<ResolversTypes['Role']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
}>;

export type ScopeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Scope'] = ResolversParentTypes['Scope']> = ResolversObject<{
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  scopeId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  type?: Resolver<ResolversTypes['ScopeType'], ParentType, ContextType>;
}>;

export interface UuidScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['UUID'], any> {
  name: 'UUID';
}

export type UserResolvers<ContextType = Context, ParentType extends ResolversParentTypes['User'] = ResolversParentTypes['User']> = ResolversObject<{
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
}>;

export type UserErrorResolvers<ContextType = Context, ParentType extends ResolversParentTypes['UserError'] = ResolversParentTypes['UserError']> = ResolversObject<{
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  path?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
}>;

export type ViewerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Viewer'] = ResolversParentTypes['Viewer']> = ResolversObject<{
  permissions?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  roles?: Resolver<Array<ResolversTypes['HeldRole']>, ParentType, ContextType>;
  user?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
}>;

export type Resolvers<ContextType = Context> = ResolversObject<{
  AccessExplanation?: AccessExplanationResolvers<ContextType>;
  AccessGrant?: AccessGrantResolvers<ContextType>;
  AccessGrantConnection?: AccessGrantConnectionResolvers<ContextType>;
  AccessGrantCreatePayload?: AccessGrantCreatePayloadResolvers<ContextType>;
  AccessGrantRevokePayload?: AccessGrantRevokePayloadResolvers<ContextType>;
  AccessReason?: AccessReasonResolvers<ContextType>;
  Application?: ApplicationResolvers<ContextType>;
  AsyncJob?: AsyncJobResolvers<ContextType>;
  Candidate?: CandidateResolvers<ContextType>;
  DateTime?: GraphQLScalarType;
  Department?: DepartmentResolvers<ContextType>;
  HeldRole?: HeldRoleResolvers<ContextType>;
  Job?: JobResolvers<ContextType>;
  LocalDate?: GraphQLScalarType;
  Location?: LocationResolvers<ContextType>;
  Money?: MoneyResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  Permission?: PermissionResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  ReferenceValue?: ReferenceValueResolvers<ContextType>;
  Role?: RoleResolvers<ContextType>;
  RoleAssignPayload?: RoleAssignPayloadResolvers<ContextType>;
  RoleAssignment?: RoleAssignmentResolvers<ContextType>;
  RoleAssignmentConnection?: RoleAssignmentConnectionResolvers<ContextType>;
  RoleDeletePayload?: RoleDeletePayloadResolvers<ContextType>;
  RolePayload?: RolePayloadResolvers<ContextType>;
  Scope?: ScopeResolvers<ContextType>;
  UUID?: GraphQLScalarType;
  User?: UserResolvers<ContextType>;
  UserError?: UserErrorResolvers<ContextType>;
  Viewer?: ViewerResolvers<ContextType>;
}>;

