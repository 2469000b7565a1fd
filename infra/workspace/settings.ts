import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import type { Config } from '../../subgraphs/kit/runtime/runtime.ts';
import { SetupError } from '../setup-error.ts';

const environment = z.object({
  PORT: z.coerce.number().int().min(1).max(65_535).default(4000),
  HOST: z.string().default('localhost'),
  PUBLIC_URL: z.url({ protocol: /^https?$/ }).optional(),
  TRUSTED_PROXIES: z.string().optional(),
  TALENTFLOW_DATA: z.string().optional(),
  TALENTFLOW_SECRET: z.string().min(32).optional(),
  // Making the folder would hide a volume that is not mounted.
  TALENTFLOW_ERASURE_LEDGER: z
    .string()
    .refine((file) => existsSync(dirname(file)), 'Name a file in a folder that exists')
    .optional(),
  TALENTFLOW_SERVICES: z.string().default(''),
  TALENTFLOW_INCIDENT: z
    .string()
    .refine((name) => !/^(0|false|no|off)$/i.test(name), 'Leave it unset, or name the incident')
    .optional(),
  TALENTFLOW_WEBHOOK_HOSTS: z.string().optional(),
  TALENTFLOW_PAGER_URL: z.url({ protocol: /^https?$/ }).optional(),
  TALENTFLOW_FORMS_PER_ADDRESS: z.coerce.number().int().min(1).max(1_000_000).optional(),
  TALENTFLOW_FORMS_PER_JOB: z.coerce.number().int().min(1).max(1_000_000).optional(),
  TURNSTILE_SITE_KEY: z.string().optional(),
  TURNSTILE_SECRET: z.string().optional(),
  TURNSTILE_URL: z.url({ protocol: /^https?$/ }).default('https://challenges.cloudflare.com'),
  TALENTFLOW_CLAMD: z
    .string()
    .regex(/^(\/.+|[^/]+:\d{1,5})$/, 'Write HOST:PORT, or the full path of a socket')
    .optional(),
  TALENTFLOW_S3_URL: z.url({ protocol: /^https?$/ }).optional(),
  TALENTFLOW_S3_REGION: z.string().default('us-east-1'),
  TALENTFLOW_S3_ACCESS_KEY_ID: z.string().optional(),
  TALENTFLOW_S3_SECRET_ACCESS_KEY: z.string().optional(),
  TALENTFLOW_GRAPH_URL: z.url({ protocol: /^https?$/ }).optional(),
  TALENTFLOW_GRAPH_LOGIN_URL: z.url({ protocol: /^https?$/ }).optional(),
  DATABASE_URL: z.url().optional(),
  NATS_URL: z.url().optional(),
  MONITORING_TOKEN: z.string().min(16).optional(),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).optional(),
});

export type Settings = z.infer<typeof environment> & {
  isDemo: boolean;
  dataFolder: string;
  publicUrl: string;
  turnstile?: Config['turnstile'];
};

export function readSettings({ isDemo }: { isDemo: boolean }, from = process.env): Settings {
  const given = Object.fromEntries(Object.entries(from).filter(([, value]) => value));
  const { data, error } = environment.safeParse(given);
  if (error) {
    throw new SetupError(
      error.issues.map(({ path, message }) => `${path.join('')}: ${message}.`).join(' '),
    );
  }

  const { TURNSTILE_SITE_KEY: siteKey, TURNSTILE_SECRET: secret, TURNSTILE_URL } = data;
  if (!siteKey !== !secret) {
    throw new SetupError('Set both TURNSTILE_SITE_KEY and TURNSTILE_SECRET, or neither.');
  }

  return {
    ...data,
    ...(siteKey &&
      secret && { turnstile: { siteKey, secret, origin: new URL(TURNSTILE_URL).origin } }),
    isDemo,
    dataFolder: resolve(data.TALENTFLOW_DATA ?? '.talentflow', isDemo ? 'demo' : 'workspace'),
    publicUrl: new URL(data.PUBLIC_URL ?? `http://localhost:${data.PORT}`).origin,
  };
}

export function ledgerOf({ TALENTFLOW_ERASURE_LEDGER, isDemo, dataFolder }: Settings): string {
  return resolve((!isDemo && TALENTFLOW_ERASURE_LEDGER) || join(dataFolder, 'erasures.jsonl'));
}

export function bucketOf(settings: Settings): Config['s3'] {
  const {
    TALENTFLOW_S3_URL: url,
    TALENTFLOW_S3_REGION: region,
    TALENTFLOW_S3_ACCESS_KEY_ID: accessKeyId,
    TALENTFLOW_S3_SECRET_ACCESS_KEY: secretAccessKey,
  } = settings;

  // The demo keeps its files to itself, whatever the real workspace beside it uses.
  if (settings.isDemo || !(url || accessKeyId || secretAccessKey)) return undefined;
  if (url && accessKeyId && secretAccessKey) return { url, region, accessKeyId, secretAccessKey };

  throw new SetupError(
    'Set TALENTFLOW_S3_URL, TALENTFLOW_S3_ACCESS_KEY_ID and TALENTFLOW_S3_SECRET_ACCESS_KEY together.',
  );
}
