// The whitelist. The assistant with no model, a provider's tool calls and MCP all come through `runTool`.
import { z, ZodError } from 'zod';
import { ApiError, type Context, holds, isUuid, userIdOf } from '../../../kit/index.ts';
import type { AssistantCitation, AssistantToolInvocation } from '../../generated.ts';
import { type Source, sourcesOf } from '../sources.ts';
import type { Call } from '../understanding/intents.ts';
import { candidateProfile, candidateStatus, explainScore, readCv } from './about-candidate.ts';
import {
  bestApplicants,
  jobPipeline,
  jobRequirements,
  openJobs,
  stuckApplications,
} from './about-jobs.ts';
import { aiUsage } from './ai-usage.ts';
import { findCandidates } from './find-candidates.ts';
import { hiringMetric } from './hiring-metric.ts';
import type { Lookup } from './lookup.ts';
import { myTasks } from './my-tasks.ts';
import { myInterviews, myMissingScorecards, offersWaiting } from './my-work.ts';
import { Conclusion, type Finding, type Tool } from './tool.ts';

export const TOOLS: Tool[] = [
  myTasks,
  myInterviews,
  myMissingScorecards,
  findCandidates,
  candidateStatus,
  candidateProfile,
  explainScore,
  readCv,
  bestApplicants,
  jobPipeline,
  jobRequirements,
  stuckApplications,
  openJobs,
  offersWaiting,
  hiringMetric,
  aiUsage,
];

export function mayRun(ctx: Context, { needs }: Tool): boolean {
  return needs.every((permission) => holds(ctx, permission));
}

/** The same person with the same grants. Only the audit log tells the difference. */
export function asAgent(ctx: Context): Context {
  const userId = userIdOf(ctx);
  const actor = { kind: 'ai_agent', userId, onBehalfOfUserId: userId } as const;
  return { ...ctx, source: 'assistant', actor, cache: {} };
}

export interface ToolResult extends Finding {
  invocation: AssistantToolInvocation;
  citations: AssistantCitation[];
  sources: Source[];
}

const KEY_OR_DAY = /^([A-Z_]+|\d{4}-\d\d-\d\d)$/;

/** It goes into the audit log for ever, so typed words, which may be a name, are left out. */
function summarise(tool: Tool | undefined, args: Call['args']): string {
  const parsed = tool?.input.safeParse(args);
  if (!parsed?.success) return 'refused';

  const isOwn = (key: string, value: string) =>
    ['metric', 'from', 'to'].includes(key) && KEY_OR_DAY.test(value);
  return Object.entries(args)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      if (Array.isArray(value)) return `${key}: ${value.length} given`;
      return `${key}: ${typeof value !== 'string' || isUuid(value) || isOwn(key, value) ? value : 'text'}`;
    })
    .join(', ');
}

export function invocationOf({ tool: key, args }: Call): AssistantToolInvocation {
  const tool = TOOLS.find((one) => one.key === key);
  return {
    toolKey: tool?.key ?? 'unknown',
    title: tool?.title ?? 'An unknown tool',
    argsSummary: summarise(tool, args),
    resultCount: null,
  };
}

export function factsOf({
  toolKey,
  argsSummary,
  resultCount,
}: AssistantToolInvocation): Record<string, unknown> {
  return { tool: toolKey, args: argsSummary, result_count: resultCount };
}

export async function runTool(ctx: Context, call: Call): Promise<ToolResult> {
  const tool = TOOLS.find(({ key }) => key === call.tool);
  const lookup: Lookup = { ctx, citations: [], subjects: [], countedBy: [] };
  const finding = await find(lookup, tool, call.args);

  return {
    ...finding,
    invocation: { ...invocationOf(call), resultCount: finding.count },
    citations: lookup.citations,
    sources: await sourcesOf(lookup, [...(tool?.needs ?? []), ...(tool?.mayUse ?? [])]),
  };
}

async function find(lookup: Lookup, tool: Tool | undefined, args: unknown): Promise<Finding> {
  if (!tool) return { text: 'There is no such tool.', count: 0, outcome: 'invalid' };

  const noAccess: Finding = {
    text: `You do not have access to this (${tool.title.toLowerCase()}), so I cannot look it up for you.`,
    count: 0,
    outcome: 'no_access',
  };
  if (!mayRun(lookup.ctx, tool)) return noAccess;

  try {
    return await tool.run(lookup, args);
  } catch (error) {
    if (error instanceof Conclusion) return error.finding;
    if (error instanceof ZodError)
      return { text: z.prettifyError(error), count: 0, outcome: 'invalid' };
    if (!(error instanceof ApiError)) throw error;

    if (error.type === 'permission_error') return noAccess;
    if (error.type === 'validation_error')
      return { text: error.message, count: 0, outcome: 'refused' };
    throw error;
  }
}
