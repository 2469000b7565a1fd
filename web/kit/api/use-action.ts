import type { TypedDocumentNode } from '@apollo/client';
import { useRef, useState } from 'react';
import { toast, toastFailure } from '../ui/toast.ts';
import { client } from './client.ts';
import { jobEnd } from './job-end.ts';
import { type ErrorTarget, showUserErrors } from './show-user-errors.ts';
import { withStepUp } from './step-up.ts';
import { untypedVariables } from './untyped-variables.ts';
import type { UserErrorFragment } from './user-error.generated.ts';

interface ActionOptions<Data> extends ErrorTarget {
  /** Shown as a toast when it worked. */
  success?: string;
  /** Queries on screen are read again afterwards, unless this is false. */
  refetch?: boolean;
  /** Background work that is the action itself: it has worked only when this has succeeded. */
  awaits?: (data: Data) => { id: string } | null | undefined;
  /** Return true to show these errors yourself. */
  onUserErrors?: (errors: UserErrorFragment[]) => boolean;
}

interface Action<Data, Input> {
  /** Never throws. Null means that it did not work, and that the person has been told why. */
  run: (input: Input) => Promise<Data | null>;
  isPending: boolean;
}

// `crypto.randomUUID` is missing on a page served over plain HTTP.
function newKey(): string {
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replaceAll('x', () =>
    ((crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 16).toString(16),
  );
}

async function errorsOfJob(id: string): Promise<UserErrorFragment[]> {
  const { status, error } = await jobEnd(id);
  if (status === 'SUCCEEDED') return [];

  return [
    {
      path: null,
      code: error?.code ?? 'cancelled',
      message: error?.message ?? 'This was cancelled.',
    },
  ];
}

/** Reads every query on screen again. Each shows its own failure. */
export async function refetchScreen(): Promise<void> {
  await client.refetchQueries({ include: 'active' }).catch(() => null);
}

/** Runs a mutation that takes `$input` and `$idempotencyKey`, and selects `...UserError`. */
export function useAction<Data extends Record<string, { userErrors: UserErrorFragment[] }>, Input>(
  document: TypedDocumentNode<Data, { input: Input; idempotencyKey: string }>,
  options: ActionOptions<NoInfer<Data>> = {},
): Action<Data, Input> {
  const [pendingCount, setPendingCount] = useState(0);

  // An input keeps its key until the server has answered, so that a double click, or a second try
  // after a lost answer, cannot do the thing twice.
  const unanswered = useRef(new Map<string, string>());

  async function send(input: Input): Promise<Data | null> {
    const fingerprint = JSON.stringify(input);
    const idempotencyKey = unanswered.current.get(fingerprint) ?? newKey();
    unanswered.current.set(fingerprint, idempotencyKey);

    const { data } = await withStepUp(() =>
      client.mutate({ mutation: untypedVariables(document), variables: { input, idempotencyKey } }),
    );

    const errors = Object.values(data ?? {}).flatMap((payload) => payload.userErrors ?? []);
    const job = data && options.awaits?.(data);
    if (job) errors.push(...(await errorsOfJob(job.id)));

    const isStale = errors.some(({ code }) => code === 'stale_resource');
    if (isStale || (errors.length === 0 && options.refetch !== false)) await refetchScreen();

    // The earlier try may yet succeed, so this is no answer.
    const isInFlight = errors.some(({ code }) => code === 'idempotency_key_in_flight');
    if (!isInFlight) unanswered.current.delete(fingerprint);

    if (errors.length > 0) {
      if (!options.onUserErrors?.(errors)) showUserErrors(errors, options);
      return null;
    }

    if (options.success) toast(options.success);
    return data ?? null;
  }

  async function run(input: Input): Promise<Data | null> {
    setPendingCount((count) => count + 1);
    try {
      return await send(input);
    } catch (error) {
      toastFailure(error);
      return null;
    } finally {
      setPendingCount((count) => count - 1);
    }
  }

  return { run, isPending: pendingCount > 0 };
}
