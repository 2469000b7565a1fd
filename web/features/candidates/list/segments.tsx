import { useQuery } from '@apollo/client/react';
import { Button, Checkbox, Menu, Text, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import { IconBookmark, IconChevronDown } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  ConfirmDialog,
  FormDialog,
  RelativeTime,
  useAction,
  useGo,
  useViewer,
} from '../../../kit/index.ts';
import { type Criteria, criteriaOf, filterOf, NO_CRITERIA } from './criteria.ts';
import {
  RunSegmentDocument,
  SegmentDeleteDocument,
  type SegmentFieldsFragment,
  SegmentSaveDocument,
  SegmentsDocument,
} from './segments.generated.ts';

const fingerprint = (criteria: Criteria): string =>
  JSON.stringify([criteria.q, filterOf(criteria)]);

export function Segments({
  criteria,
  onOpen,
}: {
  criteria: Criteria;
  onOpen: (criteria: Criteria) => void;
}): ReactNode {
  const [open, setOpen] = useState<'save' | 'delete' | null>(null);
  const canSave = useViewer().can('pool.manage');
  const segments = useQuery(SegmentsDocument).data?.segments ?? [];
  const remove = useAction(SegmentDeleteDocument, { success: 'Segment deleted' });

  const current = segments.find(
    (segment) => fingerprint(criteriaOf(segment)) === fingerprint(criteria),
  );
  const own = canSave && current?.isOwn ? current : undefined;
  const close = (): void => setOpen(null);
  if (!canSave && segments.length === 0) return null;

  return (
    <>
      <Menu position="bottom-start" width={280}>
        <Menu.Target>
          <Button
            variant="default"
            leftSection={<IconBookmark size={14} aria-hidden />}
            rightSection={<IconChevronDown size={12} aria-hidden />}
          >
            {current?.name ?? 'Segments'}
          </Button>
        </Menu.Target>
        <Menu.Dropdown mah={420} style={{ overflowY: 'auto' }}>
          {segments.map((segment) => (
            <Menu.Item
              key={segment.id}
              rightSection={
                !segment.isOwn && (
                  <Text size="xs" c="dimmed">
                    {segment.owner.displayName}
                  </Text>
                )
              }
              onClick={() => onOpen(criteriaOf(segment))}
            >
              {segment.name}
            </Menu.Item>
          ))}
          {(current || (canSave && segments.length > 0)) && <Menu.Divider />}
          {current && <RunItems segment={current} />}
          {canSave && (
            <Menu.Item
              disabled={!own && fingerprint(criteria) === fingerprint(NO_CRITERIA)}
              onClick={() => setOpen('save')}
            >
              {own ? 'Rename or share' : 'Save this search'}
            </Menu.Item>
          )}
          {own && (
            <Menu.Item color="red" onClick={() => setOpen('delete')}>
              Delete segment
            </Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>
      {open === 'save' && <SaveSegment criteria={criteria} segment={own} onClose={close} />}
      {open === 'delete' && own && (
        <ConfirmDialog
          title={`Delete ${own.name}?`}
          submitLabel="Delete"
          isDestructive
          onConfirm={() => remove.run({ segmentId: own.id }).finally(close)}
          onClose={close}
        >
          Only the saved search goes. No candidate is changed.
        </ConfirmDialog>
      )}
    </>
  );
}

function RunItems({ segment: { id, lastRun } }: { segment: SegmentFieldsFragment }): ReactNode {
  const go = useGo();
  const start = useAction(RunSegmentDocument, { refetch: false });

  async function keep(): Promise<void> {
    const run = (await start.run({ segmentId: id }))?.segmentRun.segmentRun;
    if (run) go(`/candidates/lists/${run.id}`);
  }

  return (
    <>
      <Menu.Item onClick={() => void keep()}>Keep this list for a day</Menu.Item>
      {lastRun && (
        <Menu.Item onClick={() => go(`/candidates/lists/${lastRun.id}`)}>
          Open the list kept <RelativeTime value={lastRun.createdAt} />
        </Menu.Item>
      )}
    </>
  );
}

function SaveSegment({
  criteria,
  segment,
  onClose,
}: {
  criteria: Criteria;
  segment?: SegmentFieldsFragment;
  onClose: () => void;
}): ReactNode {
  const form = useForm({
    initialValues: { name: segment?.name ?? '', isShared: segment?.isShared ?? false },
    validate: { name: isNotEmpty('Give it a name.') },
  });
  const save = useAction(SegmentSaveDocument, { form, success: 'Segment saved' });
  const search = { segmentId: segment?.id, q: criteria.q, filter: filterOf(criteria) };

  return (
    <FormDialog
      title="Save this search"
      submitLabel="Save"
      form={form}
      onSubmit={(values) => save.run({ ...values, ...search })}
      onClose={onClose}
    >
      <TextInput data-autofocus label="Name" {...form.getInputProps('name')} />
      {useViewer().can('candidate.edit') && (
        <Checkbox
          label="Share with other recruiters"
          description="Each finds only the candidates whom they may see."
          {...form.getInputProps('isShared', { type: 'checkbox' })}
        />
      )}
    </FormDialog>
  );
}
