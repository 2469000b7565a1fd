import { ApolloLink } from '@apollo/client';
import { OperationTypeNode } from 'graphql';
import { concatMap, defer, retry } from 'rxjs';
import { toFailure } from './failure.ts';
import { outlastOutage } from './outage.ts';

const UNAVAILABLE = 'dependency_unavailable';
const AGAIN = new Error('The operation is to be sent again.');

/**
 * Holds queries and subscriptions through an outage, and then sends them again. An error would
 * replace the screen, and with it whatever was being typed there.
 */
export const resumeLink = new ApolloLink((operation, forward) => {
  let hasJustRetried = false;

  async function isWorthRetrying(): Promise<boolean> {
    const outage = outlastOutage();

    // A change is never made later, behind the back of someone who was told that it had failed.
    if (operation.operationType === OperationTypeNode.MUTATION) return false;

    // An outage may be over before it is seen. What fails twice on a working server is an error.
    const isWorthIt = (await outage) || !hasJustRetried;
    hasJustRetried = true;
    return isWorthIt;
  }

  return defer(() => forward(operation)).pipe(
    concatMap(async (result) => {
      const errors = 'errors' in result ? result.errors : undefined;

      if (!errors?.some(({ extensions }) => extensions?.type === UNAVAILABLE)) {
        hasJustRetried = false;
      } else if (await isWorthRetrying()) throw AGAIN;
      return result;
    }),
    retry({
      async delay(error: unknown) {
        if (error === AGAIN) return;
        if (toFailure(error).type !== UNAVAILABLE || !(await isWorthRetrying())) throw error;
      },
    }),
  );
});
