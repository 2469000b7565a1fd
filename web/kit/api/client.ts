import { ApolloClient, ApolloLink, HttpLink, InMemoryCache } from '@apollo/client';
import { SetContextLink } from '@apollo/client/link/context';
import { ErrorLink } from '@apollo/client/link/error';
import { OperationTypeNode } from 'graphql';
import { tap } from 'rxjs';
import { toFailure } from './failure.ts';
import { fillWithheld } from './fill-withheld.ts';
import { finishedLink } from './finished-link.ts';
import { partialLink } from './partial-link.ts';
import { resumeLink } from './resume-link.ts';
import { csrfHeaders, forgetCsrfToken, goToSignIn } from './session.ts';
import { streamLink } from './stream-link.ts';

const sessionLink = new ErrorLink(({ error }) => {
  const { type, code } = toFailure(error);
  if (type === 'authentication_error' && code !== 'step_up_required') goToSignIn();

  // Signing in again in another tab leaves this one with the old session's token.
  if (type === 'permission_error') forgetCsrfToken();
});

const withheldLink = new ApolloLink((operation, forward) =>
  forward(operation).pipe(tap((result) => fillWithheld(operation.query, result.data))),
);

const csrfLink = new SetContextLink(async () => ({ headers: await csrfHeaders() }));

const transport = ApolloLink.split(
  ({ operationType }) => operationType === OperationTypeNode.SUBSCRIPTION,
  streamLink,
  csrfLink.concat(new HttpLink({ uri: '/graphql' })),
);

export const client = new ApolloClient({
  link: ApolloLink.from([
    sessionLink,
    partialLink,
    finishedLink,
    resumeLink,
    withheldLink,
    transport,
  ]),
  cache: new InMemoryCache({
    typePolicies: { Viewer: { keyFields: [] }, Vocabulary: { keyFields: ['key'] } },
  }),
  defaultOptions: {
    // A screen shows what it last knew at once, and then what is true now.
    watchQuery: {
      fetchPolicy: 'cache-and-network',
      nextFetchPolicy: (_current, { reason, initialFetchPolicy }) =>
        reason === 'after-fetch' && initialFetchPolicy === 'cache-and-network'
          ? 'cache-first'
          : initialFetchPolicy,
    },
  },
});
