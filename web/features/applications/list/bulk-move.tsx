import { Button, Menu, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconChevronDown } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  FormDialog,
  plural,
  SelectionBar,
  Slot,
  useAction,
  useBlindReview,
} from '../../../kit/index.ts';
import { BulkMoveApplicationsDocument } from '../actions/actions.generated.ts';
import type { StageNameFragment } from '../badges.generated.ts';

const MOST_AT_ONCE = 50;

interface Props {
  applicationIds: string[];
  stages: StageNameFragment[];
  onDone: () => void;
}

export function BulkMove({ applicationIds, stages, onDone }: Props): ReactNode {
  const [target, setTarget] = useState<StageNameFragment | null>(null);
  const [isBlind] = useBlindReview();
  const form = useForm({ initialValues: { note: '' } });
  const count = plural(applicationIds.length, 'application');
  const move = useAction(BulkMoveApplicationsDocument, {
    form,
    success: `${count} moved to ${target?.label}.`,
    awaits: ({ applicationBulkMoveStage }) => applicationBulkMoveStage.asyncJob,
  });
  const isTooMany = applicationIds.length > MOST_AT_ONCE;

  async function submit(toStageKey: string, note: string): Promise<unknown> {
    const moved = await move.run({ applicationIds, toStageKey, note });
    if (moved) onDone();
    return moved;
  }

  return (
    <SelectionBar
      summary={`${applicationIds.length} selected${isTooMany ? `: at most ${MOST_AT_ONCE} at once` : ''}`}
      onDeselect={onDone}
    >
      <Menu position="top">
        <Menu.Target>
          <Button disabled={isTooMany} rightSection={<IconChevronDown size={14} />}>
            Move to
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {stages.map((stage) => (
            <Menu.Item key={stage.id} onClick={() => setTarget(stage)}>
              {stage.label}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      <Slot name="applicantSelection" props={{ applicationIds }} isBlind={isBlind} />
      {target && (
        <FormDialog
          title={`Move ${count} to ${target.label}`}
          submitLabel="Move"
          form={form}
          onSubmit={({ note }) => submit(target.key, note)}
          onClose={() => setTarget(null)}
        >
          <Textarea
            label="Note"
            data-autofocus
            autosize
            minRows={2}
            {...form.getInputProps('note')}
          />
        </FormDialog>
      )}
    </SelectionBar>
  );
}
