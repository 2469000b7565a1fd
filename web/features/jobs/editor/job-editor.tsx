import { Button, Group, Stack, Textarea, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconWand } from '@tabler/icons-react';
import type { ClipboardEvent, ReactNode } from 'react';
import { ConfirmDialog, Section, useViewer } from '../../../kit/index.ts';
import { FirstTeam } from './first-team.tsx';
import { JobFacts } from './job-facts.tsx';
import type { JobForm } from './job-form.ts';
import { MoreFacts } from './more-facts.tsx';
import { RequirementsEditor } from './requirements-editor.tsx';
import { useDrafting } from './use-drafting.ts';
import classes from './editor.module.css';

interface Props {
  form: JobForm;
  isNew: boolean;
  canSeePay: boolean;
  /** The bar at the foot, with the buttons that save. */
  children: ReactNode;
}

export function JobEditor({ form, isNew, canSeePay, children }: Props): ReactNode {
  const { can } = useViewer();
  const { draft, isDrafting } = useDrafting(form);
  const [isConfirming, confirmation] = useDisclosure();
  const { description, requirements } = form.values;

  function draftFirstPaste({ clipboardData }: ClipboardEvent): void {
    const pasted = clipboardData.getData('text');
    if (pasted.trim() && !description.trim() && requirements.length === 0) void draft(pasted);
  }

  const draftButton = (
    <Button
      variant="default"
      size="xs"
      leftSection={<IconWand size={14} />}
      loading={isDrafting}
      disabled={!description.trim()}
      onClick={requirements.length > 0 ? confirmation.open : () => void draft(description)}
    >
      Draft from description
    </Button>
  );

  return (
    <>
      <Stack gap="xl">
        <Stack>
          <Textarea
            label="Description"
            placeholder="Paste the job description. Its title and requirements are drafted for you."
            autosize
            minRows={6}
            maxRows={10}
            onPaste={draftFirstPaste}
            {...form.getInputProps('description')}
          />
          <JobFacts form={form} isNew={isNew} canSeePay={canSeePay} />
        </Stack>
        <Section
          title="Requirements"
          description="Set how much each one matters. The weights follow, and always add up to 100%."
          actions={draftButton}
        >
          <RequirementsEditor form={form} />
        </Section>
        <Section title="For the team" description="Never posted or scored.">
          {isNew && can('assignment.manage') && <FirstTeam form={form} />}
          {isNew && (
            <TextInput
              label="Why this job is needed"
              placeholder="Optional, such as whom it replaces"
              {...form.getInputProps('changeReason')}
            />
          )}
          <MoreFacts form={form} />
        </Section>
      </Stack>

      <Group className={classes.footer} justify="flex-end" align="flex-start" gap="xs">
        {children}
      </Group>

      {isConfirming && (
        <ConfirmDialog
          title="Draft the requirements again?"
          submitLabel="Replace them"
          onConfirm={() => draft(description)}
          onClose={confirmation.close}
        >
          The present ones, with any changes you made, are replaced by what the description says.
        </ConfirmDialog>
      )}
    </>
  );
}
