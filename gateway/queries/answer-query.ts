import { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { recordNamedQuery } from '../../subgraphs/kit/contracts/clients.ts';
import { ApiError, forbidden, invalid } from '../../subgraphs/kit/errors.ts';
import { type Caller, userIdOf } from '../../subgraphs/kit/runtime/caller.ts';
import { call } from '../../subgraphs/kit/runtime/service.ts';
import { identifyBearer } from '../bearer.ts';
import { type Door, identifyAgain } from '../door.ts';
import type { Federation } from '../graphql/federation.ts';
import type { PersistedQuery } from './catalogue.ts';
import { type Format, FORMATS } from './formats.ts';
import { variablesFrom } from './parameters.ts';
import { type Page, readPage } from './read-page.ts';

interface Run {
  door: Door;
  federation: Federation;
  request: FastifyRequest;
  caller: Caller;
  query: PersistedQuery;
}

export async function answerQuery(run: Run, reply: FastifyReply): Promise<FastifyReply> {
  const { door, federation, request, caller, query } = run;
  const given = new URL(request.url, door.config.publicUrl).searchParams;

  const format = formatOf(given.get('format'), request.headers.accept);
  const variables = variablesFrom(query.parameters, given);
  await admitRun(run);

  // The first page is read before the status is sent, so that a refusal is still a refusal.
  const first = await readPage(federation, caller, query, variables);
  await call(door, caller, recordNamedQuery, {
    action: 'named_query.ran',
    facts: { query: query.name, format: format.extension, parameters: loggable(query, variables) },
  });

  return reply
    .type(format.contentType)
    .header('content-disposition', `attachment; filename="${query.name}.${format.extension}"`)
    .send(Readable.from(write(run, format, variables, first), { objectMode: false }));
}

function formatOf(named: string | null, accept = ''): Format {
  const format = FORMATS.get(named?.toLowerCase() ?? (/^text\/csv/i.test(accept) ? 'csv' : 'json'));
  if (!format) throw invalid('parameter_invalid', '"format" must be json or csv.');
  return format;
}

async function admitRun({ door, caller, query }: Run): Promise<void> {
  try {
    if (!query.isOpenTo(caller)) throw forbidden('You do not have permission to run this query.');
    if (query.bucket) await door.rateLimits.consume(query.bucket, userIdOf(caller));
  } catch (error) {
    if (error instanceof ApiError) {
      await call(door, caller, recordNamedQuery, {
        action: 'named_query.ran',
        facts: { query: query.name },
        denialReason: error.code,
      });
    }
    throw error;
  }
}

/** Free text could name a person, so the log says only that it was given. */
function loggable({ parameters }: PersistedQuery, variables: Record<string, unknown>): object {
  return Object.fromEntries(
    parameters
      .filter(({ name }) => name in variables)
      .map(({ name, type }) => [name, type === 'String' ? 'given' : variables[name]]),
  );
}

/**
 * Reads a page only once the client has taken the one before. An error here breaks the connection
 * off, which tells the client that what it has is not the whole.
 */
async function* write(
  run: Run,
  format: Format,
  variables: Record<string, unknown>,
  first: Page,
): AsyncGenerator<string> {
  const { door, federation, caller, query } = run;
  const columns = query.table.columns.map(({ name }) => name);
  let [page, rowCount, isComplete] = [first, 0, false];

  try {
    yield format.begin(columns);
    for (;;) {
      let text = '';
      for (const row of page.rows) text += format.row(row, columns, rowCount++ === 0);
      yield text;

      if (!page.next) break;
      page = await readPage(federation, await callerNow(run), query, {
        ...variables,
        after: page.next,
      });
    }
    isComplete = true;
    yield format.end(rowCount);
  } finally {
    if (query.table.isPaged) {
      await call(door, caller, recordNamedQuery, {
        action: 'named_query.finished',
        facts: { query: query.name, row_count: rowCount, is_complete: isComplete },
      });
    }
  }
}

/** A long answer ends when its token, its session or the permission does. */
async function callerNow({ door, request, caller, query }: Run): Promise<Caller> {
  const now = caller.personalTokenId
    ? await identifyBearer(door, request)
    : await identifyAgain(door, request, caller);

  if (!query.isOpenTo(now)) throw forbidden();
  return now;
}
