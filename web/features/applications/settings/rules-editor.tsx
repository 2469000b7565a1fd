import type { ReactNode } from 'react';
import { AddButton, Section } from '../../../kit/index.ts';
import type { PipelineForm } from './pipeline-values.ts';
import type { CatalogueStageFragment } from './pipeline.generated.ts';
import { RuleCard } from './rule-card.tsx';

export function RulesEditor({
  form,
  stages,
}: {
  form: PipelineForm;
  stages: CatalogueStageFragment[];
}): ReactNode {
  const blank = {
    fromStageKey: null,
    toStageKey: stages[1]?.key ?? '',
    isAllowed: true,
    requiredPermission: null,
    requiresReason: true,
    requiresScorecard: false,
    autoNotifyTemplateKey: null,
  };

  return (
    <Section
      title="Rules"
      description="A move with no rule is allowed. A rule on one move wins over a rule on moves from any stage."
      actions={
        <AddButton variant="default" size="xs" onClick={() => form.insertListItem('rules', blank)}>
          Add rule
        </AddButton>
      }
    >
      {form.values.rules.map((_, index) => (
        <RuleCard key={index} form={form} index={index} stages={stages} />
      ))}
    </Section>
  );
}
