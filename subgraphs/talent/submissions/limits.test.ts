import { expect, test } from '@jest/globals';
import { applicant, postedDesk, sendForm, submissionsFrom } from '../../../test/kit/submissions.ts';
import { ownWorkspace } from '../../../test/kit/workspace.ts';

test('the operator sets how many forms an address and a job take, and whoever is past a limit is told to wait', async () => {
  const env = { TALENTFLOW_FORMS_PER_ADDRESS: '1', TALENTFLOW_FORMS_PER_JOB: '2' };
  const workspace = await ownWorkspace({ env });

  try {
    const { posting } = await postedDesk(workspace);
    const [first, second, third] = [1, 2, 3].map(() => workspace.stranger());
    const late = applicant();

    const answers = [];
    for (const visitor of [first, first, second])
      answers.push(await sendForm(visitor, posting, applicant()));
    answers.push(await sendForm(third, posting, late));

    expect(answers.map(({ status }) => status)).toEqual([200, 429, 200, 429]);
    expect(answers[3].error.message).toMatch(/Try again in \d+ seconds/);
    expect(await submissionsFrom(workspace, late.email)).toEqual([]);

    const ask = () => workspace.stranger().post('/careers/resend', { email: late.email });
    const asked = await Promise.all(Array.from({ length: 101 }, ask));
    expect(asked.filter(({ status }) => status === 429)).toHaveLength(1);
  } finally {
    await workspace.stop();
  }
});
