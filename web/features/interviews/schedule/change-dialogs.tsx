import { Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { FormDialog, MailNotice, useAction } from '../../../kit/index.ts';
import type { InterviewDetailFragment } from '../page/interview.generated.ts';
import { type Details, DetailsFields, detailsOf } from './details-fields.tsx';
import { CandidateChoice, CONFIRM_ONLY, pickUntilOf } from './pick-until.tsx';
import {
  InviteCandidateDocument,
  RescheduleInterviewDocument,
  UpdateInterviewDocument,
} from './schedule.generated.ts';
import { askIfAmbiguous, NO_TIME, TimeFields, type TimeValues } from './time-fields.tsx';

export interface DialogProps {
  interview: InterviewDetailFragment;
  onClose: () => void;
}

export function RescheduleDialog({ interview, onClose }: DialogProps): ReactNode {
  const { id: interviewId, version: expectedVersion, timeZone, durationMinutes } = interview;
  const form = useForm<TimeValues & { reason: string }>({
    initialValues: { ...NO_TIME, timeZone, durationMinutes, reason: '' },
  });
  const move = useAction(RescheduleInterviewDocument, {
    form,
    success: 'Interview moved',
    onUserErrors: (errors) => askIfAmbiguous(form, errors),
  });
  const panel = interview.participants.map(({ user, isRequired }) => ({
    userId: user.id,
    isRequired,
  }));

  return (
    <FormDialog
      title="Move the interview"
      submitLabel="Move"
      size="44rem"
      form={form}
      onSubmit={({ localStartWall, occurrence, reason, ...slot }) =>
        move.run({
          localStartWall,
          occurrence,
          reason,
          timeZone: slot.timeZone,
          interviewId,
          expectedVersion,
          durationMinutes: Number(slot.durationMinutes),
        })
      }
      onClose={onClose}
    >
      <TimeFields
        form={form}
        search={{
          panel,
          applicationId: interview.application?.id ?? '',
          exceptInterviewId: interviewId,
        }}
      />
      <TextInput
        label="Reason"
        placeholder="Optional. The candidate is not sent it."
        {...form.getInputProps('reason')}
      />
      <Text c="dimmed">Everyone who was invited is sent the new time.</Text>
    </FormDialog>
  );
}

export function EditDialog({ interview, onClose }: DialogProps): ReactNode {
  const form = useForm<Details>({
    initialValues: {
      mode: interview.mode,
      locationId: interview.location?.id ?? null,
      meetingUrl: interview.meetingUrl ?? '',
      agenda: interview.agenda ?? '',
      candidateVisibleNote: interview.candidateVisibleNote ?? '',
    },
  });
  const update = useAction(UpdateInterviewDocument, { form, success: 'Saved' });
  const isLinkWithheld =
    interview.mode === 'VIDEO' && interview.restrictedFields.includes('meetingUrl');

  return (
    <FormDialog
      title="Edit the interview"
      submitLabel="Save"
      size="44rem"
      form={form}
      onSubmit={(values) =>
        update.run({
          ...detailsOf(values),
          ...(isLinkWithheld && !values.meetingUrl && { meetingUrl: undefined }),
          interviewId: interview.id,
          expectedVersion: interview.version,
        })
      }
      onClose={onClose}
    >
      <DetailsFields form={form} isLinkWithheld={isLinkWithheld} />
    </FormDialog>
  );
}

export function InviteDialog({ interview, onClose }: DialogProps): ReactNode {
  const form = useForm({
    initialValues: { choice: interview.startsAt ? CONFIRM_ONLY.value : '14' },
  });
  const invite = useAction(InviteCandidateDocument, { success: 'The invitation is on its way' });

  return (
    <FormDialog
      title={`Invite ${interview.application?.candidate.displayName ?? 'the candidate'}`}
      submitLabel="Send"
      form={form}
      onSubmit={({ choice }) =>
        invite.run({ interviewId: interview.id, pickUntil: pickUntilOf(choice) })
      }
      onClose={onClose}
    >
      <CandidateChoice
        data={interview.startsAt ? [CONFIRM_ONLY] : []}
        {...form.getInputProps('choice')}
      />
      {interview.candidateInvitedAt && (
        <Text c="dimmed">The link that they have now stops working.</Text>
      )}
      <MailNotice>Invitations will not be sent.</MailNotice>
    </FormDialog>
  );
}
