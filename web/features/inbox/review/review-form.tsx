import { Alert, Button, Checkbox, Group, Stack, TagsInput, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import {
  JobPicker,
  Keys,
  Slot,
  toast,
  toastError,
  useAction,
  useShortcut,
} from '../../../kit/index.ts';
import { DecideIntakeDocument } from './actions.generated.ts';
import { ContactFields, ListFields } from './contact-fields.tsx';
import { HistoryFields } from './history-fields.tsx';
import type { FieldMark } from './marks.ts';
import { fieldFor, overridesOf, valuesOf } from './review-values.ts';
import type { ReviewedFieldsFragment, ReviewFragment } from './review.generated.ts';
import { Suggestions } from './suggestions.tsx';
import { BY_ADDRESS, firstChoice, NEW, SEARCH, WhoIsIt } from './who-is-it.tsx';
import classes from './review.module.css';

interface Props {
  intake: ReviewFragment;
  fields: ReviewedFieldsFragment;
  marks: FieldMark[];
  onFocusMark: (key: string | null) => void;
  onDecided: () => void;
}

export function ReviewForm({ intake, fields, marks, onFocusMark, onDecided }: Props): ReactNode {
  const matches = intake.matches ?? [];
  const [initialValues] = useState(() => valuesOf(fields, intake.job?.id ?? null));
  const form = useForm({ initialValues });
  const [who, setWho] = useState(firstChoice(matches));
  const [isChoosing, setIsChoosing] = useState(false);
  // Holds whom the tick was for, so that choosing someone else takes it back.
  const [vouchedFor, setVouchedFor] = useState<string | null>(null);

  const isExisting = who !== null && who !== NEW;
  const needsVouching = isExisting && intake.isUnconfirmed;
  const isVouched = needsVouching && vouchedFor === who;

  const resolve = useAction(DecideIntakeDocument, {
    form,
    refetch: false,
    fieldFor: (path) => fieldFor(path, form.getValues()),
    onUserErrors([first]) {
      if (first?.code === 'email_already_identifies_candidate') setIsChoosing(true);
      if (first?.code === 'email_already_identifies_candidate' && !matches[0]) setWho(BY_ADDRESS);
      return false;
    },
  });

  async function decide(isDuplicate = false): Promise<void> {
    if (resolve.isPending) return;
    if (!who || who === SEARCH) return toastError('First choose who this is.');
    if (needsVouching && !isVouched && !isDuplicate) {
      return toastError('The address is unconfirmed. First tick that you know the form is theirs.');
    }

    const values = form.getValues();
    const existing = isDuplicate ? 'MARK_DUPLICATE' : 'ATTACH_TO_EXISTING_CANDIDATE';
    const done = await resolve.run({
      intakeId: intake.id,
      kind: who === NEW ? 'CREATE_CANDIDATE' : existing,
      candidateId: who === NEW || who === BY_ADDRESS ? undefined : who,
      jobId: values.jobId || null,
      acknowledgeUnconfirmed: isVouched,
      fieldOverrides: overridesOf(values, initialValues),
    });
    if (!done) return;

    toast(isDuplicate ? 'Marked as a duplicate' : `Added ${values.name || intake.displayName}`);
    onDecided();
  }

  useShortcut('a', 'Add, and go to the next', () => void decide());
  useShortcut('mod+enter', 'The same, from inside a field', () => void decide());

  const editing = { form, marks };
  const verb = isExisting ? 'Add to their record' : 'Add candidate';

  return (
    <div className={classes.panel}>
      <Stack
        className={classes.fields}
        onFocus={({ target }) => onFocusMark(target.dataset.mark ?? null)}
      >
        {intake.doubts.length > 0 && intake.cv?.parse && (
          <Alert color="orange" p="xs" role="note">
            {intake.doubts.map(({ message }) => (
              <Text key={message}>{message}</Text>
            ))}
          </Alert>
        )}
        <Suggestions suggestions={intake.suggestedActions ?? []} />
        {(matches[0] || isChoosing) && <WhoIsIt matches={matches} value={who} onChange={setWho} />}
        {needsVouching && (
          <Checkbox
            size="xs"
            label="I know that this form is theirs"
            description="Adding it replaces the CV of their running application, and restores them if they were removed."
            checked={isVouched}
            onChange={({ currentTarget }) => setVouchedFor(currentTarget.checked ? who : null)}
          />
        )}
        <Slot name="intakeDetails" props={{ intakeId: intake.id }} />
        <ContactFields {...editing} />
        <HistoryFields {...editing} kind="work" />
        <HistoryFields {...editing} kind="education" />
        <TagsInput label="Skills" data-mark="skills" {...form.getInputProps('skills')} />
        <ListFields {...editing} name="links" />
        {!matches[0] && !isChoosing && (
          <Button variant="default" size="xs" mr="auto" onClick={() => setIsChoosing(true)}>
            File on an existing candidate…
          </Button>
        )}
      </Stack>

      <Group className={classes.footer} gap="xs" align="flex-start">
        <JobPicker
          aria-label="Job"
          placeholder="No job"
          status={['open']}
          clearable
          flex={1}
          miw={160}
          {...form.getInputProps('jobId')}
        />
        {isExisting && (
          <Button variant="default" onClick={() => void decide(true)}>
            Mark duplicate
          </Button>
        )}
        <Button
          aria-label={verb}
          loading={resolve.isPending}
          rightSection={<Keys keys="a" />}
          onClick={() => void decide()}
        >
          {verb}
        </Button>
      </Group>
    </div>
  );
}
