import type { Subgraph } from '../kit/index.ts';
import { breakGlassFeature } from './break-glass/index.ts';
import { erasureFeature } from './erasure/index.ts';
import { linksFeature } from './links/index.ts';
import { mailFeature } from './mail/index.ts';
import { notificationsFeature } from './notifications/index.ts';
import { organisationFeature } from './organisation/index.ts';
import { referenceFeature } from './reference/index.ts';
import { sessionsFeature } from './sessions/index.ts';
import { ssoFeature } from './sso/index.ts';
import { stepUpFeature } from './step-up/index.ts';
import { tokensFeature } from './tokens/index.ts';
import { usersFeature } from './users/index.ts';
import { workspaceFeature } from './workspace/index.ts';

export const identity: Subgraph = {
  name: 'identity',
  features: [
    sessionsFeature,
    linksFeature,
    ssoFeature,
    stepUpFeature,
    breakGlassFeature,
    tokensFeature,
    mailFeature,
    usersFeature,
    workspaceFeature,
    organisationFeature,
    referenceFeature,
    notificationsFeature,
    erasureFeature,
  ],
};
