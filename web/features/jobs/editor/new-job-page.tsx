import { useQuery } from '@apollo/client/react';
import { Button, Checkbox } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import {
  focusFirstError,
  LeaveGuard,
  LoadingState,
  Page,
  PageHeader,
  useAction,
  useGo,
  useViewer,
} from '../../../kit/index.ts';
import { SubmitJobVersionDocument } from '../approval/approval.generated.ts';
import { ChangeJobStatusDocument } from '../page/job-page.generated.ts';
import { CreateJobDocument, NewJobDefaultsDocument } from './editor.generated.ts';
import { firstTeamOf } from './first-team.tsx';
import { JobEditor } from './job-editor.tsx';
import { useJobForm } from './job-form.ts';
import { BLANK_JOB, contentInput, fieldFor } from './job-values.ts';

export default function NewJobPage(): ReactNode {
  const { data, loading } = useQuery(NewJobDefaultsDocument);
  const [first, second] = data?.departments.filter((one) => one.viewerCanCreateJobs) ?? [];

  return (
    <Page width="narrow">
      <PageHeader title="New job" parents={[{ label: 'Jobs', to: '/jobs' }]} />
      {loading && !data ? (
        <LoadingState />
      ) : (
        <NewJob
          departmentId={first && !second ? first.id : ''}
          currencyCode={data?.workspace.defaultCurrencyCode ?? ''}
        />
      )}
    </Page>
  );
}

function NewJob(defaults: { departmentId: string; currencyCode: string }): ReactNode {
  const go = useGo();
  const { can } = useViewer();
  const form = useJobForm({ ...BLANK_JOB, ...defaults }, 'create');
  const create = useAction(CreateJobDocument, { form, fieldFor, refetch: false });
  const open = useAction(ChangeJobStatusDocument, { success: 'The job is open.', refetch: false });
  const submit = useAction(SubmitJobVersionDocument, {
    success: 'This job needs approval before it opens, and has been sent for it.',
    refetch: false,
  });
  const [isPosted, setIsPosted] = useState(false);
  const [saving, setSaving] = useState<'draft' | 'open' | null>(null);

  async function save(status: 'draft' | 'open'): Promise<void> {
    if (saving) return;
    if (form.validate().hasErrors) return focusFirstError();

    setSaving(status);
    const created = await create.run({
      departmentId: form.values.departmentId,
      content: contentInput(form.values),
      changeReason: form.values.changeReason.trim() || null,
      assignees: firstTeamOf(form.values),
    });
    const job = created?.jobCreate.job;
    if (!job) return setSaving(null);

    // If opening is refused, the draft is there all the same, and its page is the place to go on.
    const { id: jobVersionId, needsApproval } = job.currentVersion;
    if (status === 'open' && needsApproval) await submit.run({ jobVersionId });
    else if (status === 'open') {
      const careersSite = isPosted ? { jobVersionId } : null;
      await open.run({
        jobId: job.id,
        expectedVersion: job.version,
        toStatusKey: 'open',
        careersSite,
      });
    }
    go(`/jobs/${job.id}`, { replace: true, ignoreBlocker: true });
  }

  return (
    <JobEditor form={form} isNew canSeePay={can('job.read_compensation')}>
      <LeaveGuard isDirty={form.isDirty()} />
      {can('job.publish') && can('publication.manage') && (
        <Checkbox
          label="Post on the careers site on opening"
          mr="auto"
          mt={6}
          checked={isPosted}
          onChange={({ currentTarget }) => setIsPosted(currentTarget.checked)}
        />
      )}
      <Button
        variant={can('job.publish') ? 'default' : 'filled'}
        loading={saving === 'draft'}
        onClick={() => void save('draft')}
      >
        Save as draft
      </Button>
      {can('job.publish') && (
        <Button loading={saving === 'open'} onClick={() => void save('open')}>
          Open job
        </Button>
      )}
    </JobEditor>
  );
}
