import { defineEntity } from '@mikro-orm/postgresql';
import { column, resource, type Row, versioned } from '../../../kit/index.ts';
import type { AiModel, AiProviderKind } from '../../generated.ts';

export const AiProvider = defineEntity({
  name: 'AiProvider',
  tableName: 'intelligence.ai_provider',
  properties: {
    ...versioned,
    name: column.text(),
    kind: column.text().$type<AiProviderKind>(),
    baseUrl: column.text(),
    sealedSecret: column.text().nullable(),
    models: column.json<AiModel[]>(),
    timeoutSeconds: column.integer(),
    failuresInRow: column.integer().default(0),
    pausedUntil: column.datetime().nullable(),
  },
});
export type AiProviderRow = Row<typeof AiProvider>;

export const providers = resource({ entity: AiProvider, readBy: 'ai.read_config' });

export const SECRET_PURPOSE = 'ai-provider';
