// What the clients do. Each piece of work carries a mark, such as `note-7`, by which it is found.
import { randomUUID } from 'node:crypto';
import { readApplication } from '../kit/applications.ts';
import { apply, cvText, postFiles } from '../kit/intake.ts';
import { postedDesk, sendForm } from '../kit/submissions.ts';
import { chance, wordFor } from './chance.ts';

const cvOf = (mark) =>
  cvText({
    name: `Anna ${wordFor(mark)}`,
    email: `${mark}@example.test`,
    phone: `+44 7400 ${100_000 + Math.floor(chance(mark) * 900_000)}`,
    employer: `${wordFor(`${mark} employer`)} Ltd`,
  });

function fail(problem) {
  throw Object.assign(new Error(problem.message), problem);
}

export async function mixedWork(site) {
  const { recruiter, job, posting } = await postedDesk(site);
  const [written, moved] = [
    await apply(recruiter, job, cvOf('written')),
    await apply(recruiter, job, cvOf('moved')),
  ];

  /** The same key every time that it is sent. */
  function mutation(person, name, input) {
    const key = randomUUID();
    return async () => (await person.attempt(name, input, '', key)).userErrors.forEach(fail);
  }

  return {
    async upload(mark, persist) {
      const { uploads } = await persist(async () => {
        const file = { filename: mark, content: cvOf(mark) };
        const answer = await (await postFiles(recruiter, [file])).json();
        return answer.error ? fail(answer.error) : answer;
      });
      const input = { uploadIds: [uploads[0].id], jobId: job.id, addToJob: true };
      await persist(mutation(recruiter, 'intakeUpload', input));
    },

    application(mark, persist) {
      const cv = cvOf(mark);
      const [name, email] = cv.split('\n');

      return persist(async () => {
        const answer = await sendForm(site.stranger(), posting, { name, email, cv, consent: 'on' });
        if (!answer.received) fail(answer.error ?? answer.userErrors[0]);
      });
    },

    note: (body, persist) =>
      persist(mutation(recruiter, 'noteCreate', { candidateId: written.candidate.id, body })),

    async move(note, persist) {
      const { id, version, stage } = await persist(() =>
        readApplication(site.admin, moved.application),
      );
      const toStageKey = stage.key === 'screening' ? 'applied' : 'screening';
      const input = { applicationId: id, expectedVersion: version, toStageKey, note };
      await persist(mutation(site.admin, 'applicationMoveStage', input));
    },

    message(subject, persist) {
      const input = { applicationId: written.application.id, wording: { subject, body: 'Hello.' } };
      return persist(mutation(recruiter, 'messageSend', input));
    },
  };
}

/** For each kind, the marks that the database holds, once for each time that the work was done. */
export const MARKS = {
  upload: `select payload ->> 'filename' as mark
           from talent.intake join talent.intake_batch on intake.id = any(intake_ids)`,
  application: `select split_part(stated -> 'emails' ->> 0, '@', 1) as mark
                from talent.intake join talent.submission using (id)`,
  note: 'select body as mark from talent.note',
  move: 'select reason as mark from talent.application_stage_history',
  message: `select subject as mark from talent.message where status = 'SENT'`,
};
