import { Button, Divider, NumberInput, Select, SimpleGrid, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { FormDialog, SCORE_BANDS, useAction, useGo } from '../../../kit/index.ts';
import { CreateConfigVersionDocument } from './configurations.generated.ts';
import { CriteriaFields, PERCENT } from './criteria-fields.tsx';
import { scaleShares, type Settings } from './percentages.ts';
import { FAILED_GATE, FULL_USE, SHARES, THRESHOLDS } from './setting-words.ts';

interface Props {
  config: { id: string; name: string };
  /** The settings to start from. */
  from: Settings;
}

export function NewVersion(props: Props): ReactNode {
  const [isOpen, { open, close }] = useDisclosure();

  return (
    <>
      <Button variant="default" onClick={open}>
        New version
      </Button>
      {isOpen && <VersionDialog {...props} onClose={close} />}
    </>
  );
}

function VersionDialog({ config, from, onClose }: Props & { onClose: () => void }): ReactNode {
  const go = useGo();
  const form = useForm({
    initialValues: { ...scaleShares(from, 100), changeReason: '' },
  });
  const create = useAction(CreateConfigVersionDocument, {
    form,
    fieldFor: (path) =>
      path === 'bandThresholds' ? `${path}.strong` : path.replace(/^criteria\.\d+$/, '$&.scaleMax'),
  });

  async function save({ changeReason, ...settings }: typeof form.values): Promise<unknown> {
    const input = { ...scaleShares(settings, 0.01), changeReason, scoringConfigId: config.id };
    const saved = (await create.run(input))?.scoringConfigVersionCreate.scoringConfigVersion;
    if (saved) go(`/settings/scoring?version=${saved.id}`);
    return saved ?? null;
  }

  return (
    <FormDialog
      title={`New version of ${config.name}`}
      submitLabel="Save as a draft"
      size="780px"
      form={form}
      onClose={onClose}
      onSubmit={save}
    >
      <CriteriaFields criteria={form.values.criteria} propsOf={form.getInputProps} />

      <Divider label="Bands" labelPosition="left" />
      <SimpleGrid cols={{ base: 2, sm: 4 }} style={{ alignItems: 'end' }}>
        {THRESHOLDS.map(({ key, label }) => (
          <NumberInput
            key={key}
            {...PERCENT}
            suffix=" points"
            label={label}
            {...form.getInputProps(`bandThresholds.${key}`)}
          />
        ))}
        <Select
          label={FAILED_GATE}
          allowDeselect={false}
          data={SCORE_BANDS}
          {...form.getInputProps('hyperparameters.failedGateBand')}
        />
      </SimpleGrid>

      <Divider label="What evidence earns" labelPosition="left" />
      <SimpleGrid cols={{ base: 2, sm: 4 }} verticalSpacing="xs" style={{ alignItems: 'end' }}>
        {SHARES.map(({ key, label }) => (
          <NumberInput
            key={key}
            {...PERCENT}
            label={label}
            {...form.getInputProps(`hyperparameters.${key}`)}
          />
        ))}
        <NumberInput
          label={FULL_USE}
          suffix=" months"
          hideControls
          allowDecimal={false}
          min={1}
          max={240}
          {...form.getInputProps('hyperparameters.fullUseMonths')}
        />
      </SimpleGrid>

      <Textarea label="Why this change" rows={2} {...form.getInputProps('changeReason')} />
    </FormDialog>
  );
}
