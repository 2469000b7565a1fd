import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { deriveKeys, type Keys } from '../../subgraphs/kit/runtime/keys.ts';
import { readIfPresent, writePrivately } from '../services/data-folder.ts';
import type { Settings } from './settings.ts';

const secretFile = ({ dataFolder }: Settings): string => join(dataFolder, 'secret');

export function secretOf(settings: Settings): string | null {
  return settings.TALENTFLOW_SECRET ?? readIfPresent(secretFile(settings));
}

export function keepSecret(settings: Settings, secret: string): string {
  writePrivately(secretFile(settings), secret);
  return secret;
}

/** The secret is made at the first start and kept in the data folder, unless the environment has one. */
export function workspaceKeys(settings: Settings): Keys {
  return deriveKeys(
    secretOf(settings) || keepSecret(settings, randomBytes(32).toString('base64url')),
  );
}
