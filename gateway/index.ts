import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import { applyRoutes } from './apply/routes.ts';
import { mcpRoutes } from './assistant/mcp.ts';
import { careersRoutes } from './careers/routes.ts';
import { allowCompression } from './compression.ts';
import type { Door } from './door.ts';
import { type Federation, startFederation } from './graphql/federation.ts';
import { queryRoutes } from './queries/routes.ts';
import { appRoutes } from './routes/app.ts';
import { assessmentRoutes } from './routes/assessments.ts';
import { brandingRoutes } from './routes/branding.ts';
import { breakGlassRoutes } from './routes/break-glass.ts';
import { calendarRoutes } from './routes/calendars.ts';
import { demoOutboxRoutes } from './routes/demo-outbox.ts';
import { downloadRoutes } from './routes/downloads.ts';
import { explorerRoutes } from './routes/explorer.ts';
import { graphqlRoutes } from './routes/graphql.ts';
import { mailFeedbackRoutes } from './routes/mail-feedback.ts';
import { referenceRoutes } from './routes/reference.ts';
import { sessionRoutes } from './routes/sessions.ts';
import { ssoRoutes } from './routes/sso.ts';
import { streamRoutes } from './routes/stream.ts';
import { uploadRoutes } from './routes/uploads.ts';
import { webhookRoutes } from './routes/webhooks.ts';

/** Adds every public route to the server. */
export async function openGateway(server: FastifyInstance, door: Door): Promise<Federation> {
  await server.register(cookie);
  await allowCompression(server);
  await server.register(helmet, {
    enableCSPNonces: true,
    hsts: door.config.publicUrl.startsWith('https:'),
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        'default-src': ["'self'"],
        'script-src': ["'self'"],
        'style-src': ["'self'"],
        'img-src': ["'self'", 'data:'],
        'object-src': ["'none'"],
        'base-uri': ["'none'"],
        'form-action': ["'self'"],
        'frame-ancestors': ["'none'"],
      },
    },
  });

  const federation = await startFederation(door);
  server.addHook('onClose', () => federation.stop());

  graphqlRoutes(server, door, federation);
  referenceRoutes(server, door, federation);
  streamRoutes(server, door, federation);
  queryRoutes(server, door, federation);
  mcpRoutes(server, door);
  sessionRoutes(server, door);
  ssoRoutes(server, door);
  breakGlassRoutes(server, door);
  uploadRoutes(server, door);
  downloadRoutes(server, door);
  mailFeedbackRoutes(server, door);
  webhookRoutes(server, door);
  brandingRoutes(server, door);
  calendarRoutes(server, door);
  assessmentRoutes(server, door);
  if (door.config.isDemo) demoOutboxRoutes(server, door);
  await careersRoutes(server, door);
  await applyRoutes(server, door);
  await explorerRoutes(server);
  await appRoutes(server);
  return federation;
}
