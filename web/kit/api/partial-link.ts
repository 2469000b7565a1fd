import { ApolloLink } from '@apollo/client';
import { notifications } from '@mantine/notifications';
import { OperationTypeNode } from 'graphql';
import { map } from 'rxjs';

/**
 * While one subgraph is down, a screen shows what the others answered, and says that it is not all.
 * Apollo would drop the whole answer for its errors.
 */
export const partialLink = new ApolloLink((operation, forward) =>
  forward(operation).pipe(
    map((result) => {
      const errors = 'errors' in result ? result.errors : undefined;
      const isPartial =
        operation.operationType === OperationTypeNode.QUERY &&
        errors?.every(({ extensions }) => extensions?.type === 'dependency_unavailable') &&
        result.data &&
        // A null at the root would read as something that does not exist.
        Object.values(result.data).every((value) => value !== null);
      if (!isPartial) return result;

      notifications.show({
        id: 'partial',
        message: 'Some details are missing here, because a part of TalentFlow cannot be reached.',
        color: 'orange',
        autoClose: 10_000,
      });
      return { data: result.data };
    }),
  ),
);
