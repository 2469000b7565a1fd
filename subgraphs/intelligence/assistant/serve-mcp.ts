// What the gateway's /mcp route asks for.
import { z } from 'zod';
import { auditDenial } from '../../kit/audit/audit.ts';
import { callTool, listTools } from '../../kit/contracts/assistant.ts';
import { audit, type Context, forbidden, holds, implement } from '../../kit/index.ts';
import { requireEnabled } from './capabilities.ts';
import { withCitationsOnly } from './markup.ts';
import { asAgent, factsOf, mayRun, runTool, TOOLS } from './tools/tools.ts';

async function admit(ctx: Context): Promise<void> {
  if (!holds(ctx, 'assistant.use')) {
    await auditDenial(ctx, 'permission_denied');
    throw forbidden('You may not use the assistant.');
  }
  await requireEnabled(ctx);
}

export const offerTools = implement(listTools, async (ctx) => {
  await admit(ctx);

  return TOOLS.filter((tool) => mayRun(ctx, tool)).map(({ key, title, description, input }) => ({
    name: key,
    title,
    description,
    inputSchema: { ...z.toJSONSchema(input, { io: 'input' }) },
  }));
});

export const runToolForProgram = implement(callTool, async (caller, { name, args }) => {
  await admit(caller);

  const ctx = asAgent(caller);
  const { text, outcome, citations, invocation, focus } = await runTool(ctx, { tool: name, args });
  await audit(ctx, {
    action: 'assistant.tool_called',
    row: { candidateId: focus?.candidate, jobId: focus?.job },
    facts: factsOf(invocation),
    denialReason: outcome === 'no_access' ? 'permission_denied' : undefined,
  });

  const addressOf = (path: string): string => ctx.config.publicUrl + path;
  return {
    text: withCitationsOnly(
      text,
      citations.map(({ path }) => path),
      addressOf,
    ),
    isError: outcome !== undefined && outcome !== 'not_found',
    records: citations.map(({ entityType, entityId, label, path }) => ({
      type: entityType,
      id: entityId,
      label,
      url: addressOf(path),
    })),
  };
});
