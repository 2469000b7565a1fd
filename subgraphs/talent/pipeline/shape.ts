// What makes a list of steps and rules a pipeline.
import { z } from 'zod';
import { isPermission, LIMITS, type Permission, type UserError } from '../../kit/index.ts';
import type { PipelineSaveInput } from '../generated.ts';
import type { PipelineRow, StageRow } from './entities.ts';

export const shape = z.object({
  steps: z
    .array(
      z.object({
        stageKey: z.string(),
        slaDays: z.number().min(1).max(365).nullish(),
        wipLimit: z.number().min(1).max(10_000).nullish(),
      }),
    )
    .max(LIMITS.pipelineStages),
  rules: z
    .array(
      z.object({
        fromStageKey: z.string().nullish(),
        toStageKey: z.string(),
        isAllowed: z.boolean(),
        requiresReason: z.boolean(),
        requiresScorecard: z.boolean(),
        autoNotifyTemplateKey: z.string().nullish(),
        requiredPermission: z
          .custom<Permission>((name) => isPermission(String(name)), 'There is no such permission.')
          .nullish(),
      }),
    )
    .max(LIMITS.pipelineStages ** 2),
});

/** For `validate`. A retired stage may stay in a pipeline, but not join one. */
export function shapeProblems(
  { steps, rules = [] }: PipelineSaveInput,
  catalogue: StageRow[],
  current: PipelineRow,
): UserError[] {
  const problems: UserError[] = [];
  const add = (path: string, code: string, message: string): void =>
    void problems.push({ path, code, message });

  const keys = steps.map(({ stageKey }) => stageKey);
  const stages = keys.map((key) => catalogue.find((stage) => stage.key === key));
  for (const [index, stage] of stages.slice(0, LIMITS.pipelineStages).entries()) {
    const path = `steps[${index}].stageKey`;
    if (!stage || !(stage.isActive || current.steps.some((step) => step.stageKey === stage.key))) {
      add(path, 'unknown_reference', 'Choose one of the listed stages.');
    } else if (keys.indexOf(stage.key) < index) {
      add(path, 'duplicate_stage', `${stage.label} is in this pipeline already.`);
    }
  }

  if (stages.length === 0 || stages[0]?.isTerminal) {
    add('steps', 'entry_stage_required', 'A pipeline begins with a stage that does not hire.');
  }
  if (!stages.some((stage) => stage?.isTerminal)) {
    add('steps', 'terminal_stage_required', 'A pipeline needs a stage that hires.');
  }

  const seen = new Set<string>();
  const known = new Set(keys);
  for (const [index, { fromStageKey: from, toStageKey: to }] of rules.entries()) {
    const path = `rules[${index}].toStageKey`;
    if (!known.has(to) || !known.has(from ?? to) || from === to) {
      add(path, 'unknown_reference', 'A rule is about a move between two stages of this pipeline.');
    } else if (seen.has(`${from ?? ''} ${to}`)) {
      add(path, 'duplicate_rule', 'This move has a rule already.');
    }
    seen.add(`${from ?? ''} ${to}`);
  }
  return problems;
}
