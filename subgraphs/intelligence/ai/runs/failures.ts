/** Why a run gave no answer, and whether that counts towards pausing its provider. */
export const FAILURES = {
  unreachable: { message: 'The AI provider could not be reached.', isOutage: true },
  timed_out: { message: 'The AI provider took too long to answer.', isOutage: true },
  provider_busy: { message: 'The AI provider is taking no more requests for now.', isOutage: true },
  provider_failed: { message: 'The AI provider failed to answer.', isOutage: true },
  key_refused: { message: 'The AI provider did not accept its key.', isOutage: true },
  // One misspelt model or overlong request says nothing of the provider's others.
  model_not_found: { message: 'The AI provider has no such model or address.', isOutage: false },
  request_refused: { message: 'The AI provider refused the request.', isOutage: false },
  answer_too_long: { message: 'The model’s answer was too long.', isOutage: false },
  answer_empty: { message: 'The model wrote nothing.', isOutage: false },
  switched_off: { message: 'An administrator switched this off.', isOutage: false },
  cancelled: { message: 'It was stopped.', isOutage: false },
  interrupted: { message: 'The server stopped during this work.', isOutage: false },
};

export type FailureCode = keyof typeof FAILURES;

export function explainFailureCode(code: FailureCode | null | undefined): string | null {
  return code ? FAILURES[code].message : null;
}
