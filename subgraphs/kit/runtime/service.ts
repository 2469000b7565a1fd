import type { GraphQLFormattedError } from 'graphql';
import type { z } from 'zod';
import type { Grant } from '../access/grants.ts';
import type { Caller } from './caller.ts';
import type { Context } from './context.ts';
import type { Runtime } from './runtime.ts';
import type { SubgraphName } from './subgraph-names.ts';

export interface SubgraphRequest {
  query: string;
  variables?: Record<string, unknown>;
}

export interface SubgraphResponse {
  data?: Record<string, unknown> | null;
  errors?: GraphQLFormattedError[];
  /** After a mutation: the caller's grants, which it may have changed. */
  grants?: Grant[];
  isReplay?: boolean;
}

export interface Service {
  invoke(caller: Caller, procedure: string, input: unknown): Promise<unknown>;
}

export interface SubgraphService extends Service {
  execute(caller: Caller, request: SubgraphRequest): Promise<SubgraphResponse>;
}

/**
 * A call that one part of the product makes to a subgraph, outside the public schema: the gateway
 * asking whose session a cookie is, for one. Its input and output must survive JSON.
 */
export interface Procedure<Input, Output> {
  subgraph: SubgraphName;
  name: string;
  input: z.ZodType<Input>;
  output: z.ZodType<Output>;
}

/** The same the other way round: a subgraph calls the gateway. */
export interface GatewayProcedure<Input, Output> extends Omit<
  Procedure<Input, Output>,
  'subgraph'
> {
  subgraph: 'gateway';
}

export interface Implementation {
  name: string;
  run(ctx: Context, input: unknown): Promise<unknown>;
}

export function procedure<Input, Output>(
  contract: Procedure<Input, Output>,
): Procedure<Input, Output> {
  return contract;
}

/** No directive guards a procedure, and no transaction surrounds it: it sees to both itself. */
export function implement<Input, Output>(
  contract: Procedure<Input, Output>,
  run: (ctx: Context, input: Input) => Promise<NoInfer<Output>>,
): Implementation {
  return { name: contract.name, run: (ctx, input) => run(ctx, contract.input.parse(input)) };
}

export async function call<Input, Output>(
  runtime: Pick<Runtime, 'service' | 'gateway'>,
  caller: Caller,
  contract: Procedure<Input, Output> | GatewayProcedure<Input, Output>,
  input: NoInfer<Input>,
): Promise<Output> {
  const { subgraph, name } = contract;
  const service = subgraph === 'gateway' ? runtime.gateway() : runtime.service(subgraph);
  const output = await service.invoke(caller, name, input);
  return contract.output.parse(output);
}
