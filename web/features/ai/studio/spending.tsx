import { Button, NumberInput, Progress, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import {
  Fact,
  Facts,
  formatDate,
  FormDialog,
  plural,
  Section,
  useAction,
  useViewer,
} from '../../../kit/index.ts';
import { type AiQuotaEntryFragment as Quota, UpdateAiQuotaDocument } from './studio.generated.ts';
import { formatCost } from './words.ts';

export function Spending({ quota }: { quota: Quota }): ReactNode {
  const { can } = useViewer();
  const [isEditing, setIsEditing] = useState(false);
  const { spentThisMonthUsd: spent, monthlyBudgetUsd: budget } = quota;

  return (
    <Stack gap="xl" maw={860}>
      <Section
        title="This month"
        description="Worked out from tokens and the prices that you entered. The provider’s bill may differ."
      >
        <Text>
          <Text span fz={24} fw={600}>
            {formatCost(spent)}
          </Text>{' '}
          of {formatCost(budget)}, until {formatDate(quota.monthEndsAt.slice(0, 10))}
        </Text>
        <Progress
          aria-label="Share of the budget that is spent"
          value={Math.min(100, (spent / budget) * 100)}
          color={spent >= budget ? 'red' : undefined}
        />
      </Section>

      <Section
        title="Quotas"
        description="Past either, no model is asked. Everything else goes on working."
        actions={
          can('ai.configure') && (
            <Button variant="default" onClick={() => setIsEditing(true)}>
              Change quotas
            </Button>
          )
        }
      >
        <Facts>
          <Fact label="Each person">{plural(quota.dailyRunsPerPerson, 'run')} a day</Fact>
          <Fact label="The workspace">{formatCost(budget)} a month</Fact>
        </Facts>
      </Section>
      {isEditing && <QuotaDialog quota={quota} onClose={() => setIsEditing(false)} />}
    </Stack>
  );
}

function QuotaDialog({ quota, onClose }: { quota: Quota; onClose: () => void }): ReactNode {
  const { dailyRunsPerPerson, monthlyBudgetUsd, version } = quota;
  const form = useForm({ initialValues: { dailyRunsPerPerson, monthlyBudgetUsd } });
  const update = useAction(UpdateAiQuotaDocument, { form, success: 'Saved' });

  const save = (values: typeof form.values): Promise<unknown> =>
    update.run({
      expectedVersion: version,
      dailyRunsPerPerson: Number(values.dailyRunsPerPerson),
      monthlyBudgetUsd: Number(values.monthlyBudgetUsd),
    });

  return (
    <FormDialog
      title="Quotas"
      submitLabel="Save quotas"
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <NumberInput
        data-autofocus
        label="Runs a day, for each person"
        min={0}
        max={10_000}
        allowDecimal={false}
        {...form.getInputProps('dailyRunsPerPerson')}
      />
      <NumberInput
        label="Dollars a month, for the workspace"
        min={1}
        max={1_000_000}
        allowDecimal={false}
        {...form.getInputProps('monthlyBudgetUsd')}
      />
    </FormDialog>
  );
}
