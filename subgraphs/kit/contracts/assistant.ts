import { z } from 'zod';
import { type GatewayProcedure, procedure } from '../runtime/service.ts';

const record = z.record(z.string(), z.unknown());
type Fields = z.infer<typeof record>;

/** Runs one of the assistant's queries, by its name, as the caller. */
export const runWhitelisted: GatewayProcedure<{ name: string; variables: Fields }, Fields> = {
  subgraph: 'gateway',
  name: 'runWhitelisted',
  input: z.object({ name: z.string(), variables: record }),
  output: record,
};

/** The tools that the caller may use, each with the JSON Schema of its input. */
export const listTools = procedure({
  subgraph: 'intelligence',
  name: 'listTools',
  input: z.null(),
  output: z.array(
    z.object({ name: z.string(), title: z.string(), description: z.string(), inputSchema: record }),
  ),
});

export const callTool = procedure({
  subgraph: 'intelligence',
  name: 'callTool',
  input: z.object({ name: z.string(), args: record }),
  output: z.object({
    text: z.string(),
    isError: z.boolean(),
    records: z.array(
      z.object({ type: z.string(), id: z.string(), label: z.string(), url: z.string() }),
    ),
  }),
});
