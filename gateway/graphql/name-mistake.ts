// Some mistakes never reach a subgraph, because the schema cannot express them. GraphQL tells them
// apart only by its wording, which the tests hold.
import { scopeType } from '../../subgraphs/kit/contracts/access.ts';

export interface Mistake {
  code: string;
  message: string;
  allowed?: string[];
}

const NO_KEY = /"\$?idempotencyKey" of (required )?type "UUID!" .*not provided/;
const NO_SUCH_SCOPE = /Value "(\w+)" does not exist in "ScopeType" enum/;

const BY_ASSIGNMENT = 'An assignment brings its own access: use jobAssign or applicationAssign.';
const BY_PANEL =
  'Access to an interview comes with a seat on its panel: use interviewAddParticipant.';
const BY_GRANT =
  'Access for a while, or to one candidate, is an access grant: use accessGrantCreate.';

/** Access that no role is given for, and how to get it. */
const OTHER_ORIGINS = new Map([
  ['JOB_ASSIGNMENT', BY_ASSIGNMENT],
  ['INTERVIEW', BY_PANEL],
  ['INTERVIEW_PARTICIPATION', BY_PANEL],
  ['ACCESS_GRANT', BY_GRANT],
  ['EXPLICIT_GRANT', BY_GRANT],
  ['CANDIDATE', BY_GRANT],
]);

/** From the message with which GraphQL turned a request away. */
export function nameMistake(message: string): Mistake {
  if (NO_KEY.test(message)) {
    return { code: 'idempotency_key_required', message: 'Send a new UUID as "idempotencyKey".' };
  }

  const given = NO_SUCH_SCOPE.exec(message)?.[1];
  if (!given) return { code: 'malformed_request', message };

  const remedy = OTHER_ORIGINS.get(given.toUpperCase());
  if (remedy) return { code: 'wrong_scope_origin', message: remedy };

  const allowed = scopeType.options;
  const hint = given.toUpperCase() === 'REGION' ? ' For a region, name its locations.' : '';
  return {
    code: 'unknown_scope_type',
    message: `"${given}" is not a scope type. Choose one of ${allowed.join(', ')}.${hint}`,
    allowed,
  };
}
