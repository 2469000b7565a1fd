import type { Logger } from 'pino';
import type { Bus } from '../background/bus.ts';
import type { Worker } from '../background/worker.ts';
import type { UserError } from '../errors.ts';
import type { Restrictions } from '../graphql/directives.ts';
import type { RateLimitName } from '../limits.ts';
import type { Keys } from './keys.ts';
import type { Service, SubgraphService } from './service.ts';
import type { SubgraphName } from './subgraph-names.ts';

export interface Config {
  /** Where people reach the product, without a trailing slash. */
  publicUrl: string;
  dataFolder: string;
  databaseUrl: string;
  /** The file that lists who was erased, for a restore to erase again. */
  erasureLedger: string;
  isDemo: boolean;
  /** The demo's throw-away identity provider, and the people whom it lets anyone be. */
  demoIssuer?: {
    issuer: string;
    clientId: string;
    clientSecret: string;
    redirectUris: string[];
    personas: { email: string; displayName: string; role: string; summary: string }[];
  };
  /** The name of the incident for which break-glass sign-in is open. */
  incident?: string;
  /** Where break-glass attempts are posted. */
  pagerUrl?: string;
  /** Hosts, with or without a port, that webhooks may go to though private, or without TLS. */
  privateWebhookHosts?: string[];
  /** Checks the application form for bots, in place of the built-in proof of work. */
  turnstile?: { siteKey: string; secret: string; origin: string };
  /** The operator's figures, in place of those in `RATE_LIMITS`. */
  ratePoints?: Partial<Record<RateLimitName, number>>;
  /** ClamAV's daemon: `HOST:PORT`, or the path of its socket. */
  clamd?: string;
  /** `url` is the bucket's, with any prefix. */
  s3?: { url: string; region: string; accessKeyId: string; secretAccessKey: string };
  /** Microsoft Graph and its sign-in, where they are not the global cloud's. */
  graphUrl?: string;
  graphLoginUrl?: string;
}

/** What a process shares among the subgraphs that it runs. */
export interface Runtime {
  config: Config;
  keys: Keys;
  log: Logger;
  bus: Bus;
  /** In this process or another: a caller cannot tell. */
  service(name: SubgraphName): SubgraphService;
  /** For the assistant, which reads as a client does. */
  gateway(): Service;
  /** What every subgraph has declared, wherever it runs. */
  registry: {
    workers: (Worker & { subgraph: SubgraphName })[];
    constraints: Record<string, UserError>;
    restrictions: Restrictions;
  };
}
