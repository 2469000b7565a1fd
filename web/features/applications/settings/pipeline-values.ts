import type { UseFormReturnType } from '@mantine/form';
import type { PipelineFieldsFragment, PipelineSaveInput } from './pipeline.generated.ts';

export interface PipelineValues {
  steps: { stageKey: string; slaDays: number | string; wipLimit: number | string }[];
  rules: {
    fromStageKey: string | null;
    toStageKey: string;
    isAllowed: boolean;
    requiredPermission: string | null;
    requiresReason: boolean;
    requiresScorecard: boolean;
    autoNotifyTemplateKey: string | null;
  }[];
}

export type PipelineForm = UseFormReturnType<PipelineValues>;

export function valuesOf({ steps, rules }: PipelineFieldsFragment): PipelineValues {
  return {
    steps: steps.map(({ stage, slaDays, wipLimit }) => ({
      stageKey: stage.key,
      slaDays: slaDays ?? '',
      wipLimit: wipLimit ?? '',
    })),
    rules: rules.map(
      ({
        fromStage,
        toStage,
        isAllowed,
        requiredPermission,
        requiresReason,
        requiresScorecard,
        autoNotifyTemplateKey,
      }) => ({
        fromStageKey: fromStage?.key ?? null,
        toStageKey: toStage.key,
        isAllowed,
        requiredPermission,
        requiresReason,
        requiresScorecard,
        autoNotifyTemplateKey,
      }),
    ),
  };
}

const numberOf = (typed: number | string): number | null => (typed === '' ? null : Number(typed));

export function inputOf({
  steps,
  rules,
}: PipelineValues): Pick<PipelineSaveInput, 'steps' | 'rules'> {
  return {
    steps: steps.map(({ stageKey, slaDays, wipLimit }) => ({
      stageKey,
      slaDays: numberOf(slaDays),
      wipLimit: numberOf(wipLimit),
    })),
    rules,
  };
}

/** A stage leaves with the rules that name it. */
export function withoutStage({ steps, rules }: PipelineValues, key: string): PipelineValues {
  return {
    steps: steps.filter(({ stageKey }) => stageKey !== key),
    rules: rules.filter(
      ({ fromStageKey, toStageKey }) => ![fromStageKey, toStageKey].includes(key),
    ),
  };
}
