import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ApiError } from '../../subgraphs/kit/errors.ts';
import type { Caller } from '../../subgraphs/kit/runtime/caller.ts';
import { admitBearer } from '../bearer.ts';
import { COMPRESSED } from '../compression.ts';
import { admitSignedIn, type Door } from '../door.ts';
import type { Federation } from '../graphql/federation.ts';
import { answerQuery } from './answer-query.ts';
import { readCatalogue } from './catalogue.ts';

export function queryRoutes(server: FastifyInstance, door: Door, federation: Federation): void {
  const catalogue = readCatalogue();

  /** A program sends a token, and the catalogue's own screen its cookie. */
  const admitReader = (request: FastifyRequest, reply: FastifyReply): Promise<Caller> =>
    request.headers.cookie && !/^Bearer /i.test(request.headers.authorization ?? '')
      ? admitSignedIn(door, request, reply)
      : admitBearer(door, request, reply);

  server.get('/queries', COMPRESSED, async (request, reply) => {
    const caller = await admitReader(request, reply);

    const queries = [...catalogue.values()]
      .filter((query) => query.isOpenTo(caller))
      .map(({ name, definition, parameters, table }) => ({
        name,
        description: definition.description?.value,
        parameters,
        columns: table.columns.map((column) => column.name),
      }));
    return { queries };
  });

  // A HEAD would read and audit everything, to send nothing.
  server.get<{ Params: { '*': string } }>(
    '/queries/*',
    { ...COMPRESSED, exposeHeadRoute: false },
    async (request, reply) => {
      const caller = await admitReader(request, reply);

      const query = catalogue.get(request.params['*']);
      if (!query) {
        throw new ApiError(
          'not_found',
          'not_found',
          'No query has this name. /queries lists them.',
        );
      }
      return answerQuery({ door, federation, request, caller, query }, reply);
    },
  );
}
