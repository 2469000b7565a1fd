import { ApolloLink } from '@apollo/client';
import { print } from 'graphql';
import { createClient } from 'graphql-sse';
import { Observable } from 'rxjs';
import { csrfHeaders } from './session.ts';

// The resume link reconnects, and unlike this client it does not give up.
const streams = createClient({ url: '/graphql/stream', headers: csrfHeaders, retryAttempts: 0 });

/**
 * Each subscription holds a connection, and over HTTP/1.1 a browser allows six to a host. Follow
 * one thing per screen, never one per row.
 */
export const streamLink = new ApolloLink(
  ({ query, variables, operationName }) =>
    new Observable((observer) =>
      streams.subscribe<Record<string, unknown>, Record<string, unknown>>(
        { query: print(query), variables, operationName },
        {
          next: ({ data, errors }) => observer.next({ data, ...(errors && { errors }) }),
          error: (error) => observer.error(error),
          complete: () => observer.complete(),
        },
      ),
    ),
);
