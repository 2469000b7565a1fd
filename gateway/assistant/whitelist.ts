import { readFileSync } from 'node:fs';
import { runWhitelisted } from '../../subgraphs/kit/contracts/assistant.ts';
import { forbidden } from '../../subgraphs/kit/errors.ts';
import { caller } from '../../subgraphs/kit/runtime/caller.ts';
import type { Service } from '../../subgraphs/kit/runtime/service.ts';
import type { Federation } from '../graphql/federation.ts';
import { readOperations, runOperation } from '../queries/named-operations.ts';

/** All that a subgraph can ask of the gateway: one of these queries, by name, for a person. */
export function whitelistService(federation: Federation): Service {
  const whitelist = readOperations(
    readFileSync(new URL('whitelist.graphql', import.meta.url), 'utf8'),
  );

  return {
    async invoke(from, _, input) {
      const { name, variables } = runWhitelisted.input.parse(input);
      const operation = whitelist.get(name);
      const { kind, userId, onBehalfOfUserId } = from.actor;
      if (!operation || kind !== 'ai_agent' || !userId || userId !== onBehalfOfUserId)
        throw forbidden();

      // Parsing keeps only the caller's own fields, should a whole context be passed as one.
      return runOperation(federation, caller.parse(from), operation, variables);
    },
  };
}
