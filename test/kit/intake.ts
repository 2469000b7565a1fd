import { randomInt } from 'node:crypto';

const pick = (names) => names[randomInt(names.length)];
const GIVEN = ['Anna', 'Omar', 'Maria', 'Daniel', 'Priya', 'Lucas', 'Sofia', 'David', 'Elena'];

/** A word that nobody else in the shared workspace has, so that strangers do not look alike. */
function madeUpWord() {
  const word = Array.from({ length: 5 }, () => pick('bdfghklmnprstvz') + pick('aeiou')).join('');
  return word[0].toUpperCase() + word.slice(1);
}

/** A plain-text CV that is read with confidence. By default each is a different person's. */
export function cvText({
  name = `${pick(GIVEN)} ${madeUpWord()}`,
  email = `${madeUpWord().toLowerCase()}@example.test`,
  phone = `+44 7${randomInt(400, 600)} ${randomInt(100_000, 1_000_000)}`,
  location = 'Leeds, United Kingdom',
  title = 'Software Engineer',
  employer = `${madeUpWord()} Ltd`,
  since = 'March 2018',
  skills = ['TypeScript', 'PostgreSQL'],
  summary = `Built services with ${skills.join(' and ')}.`,
} = {}) {
  return [
    [name, email, phone, location].filter(Boolean).join('\n'),
    `EXPERIENCE\n${title}, ${employer}\n${since} - Present\n- ${summary}`,
    'EDUCATION\nBSc Computer Science, University of Leeds\n2014 - 2017',
    `SKILLS\n${skills.join(', ')}\n`,
  ].join('\n\n');
}

/** A CV is text, bytes, `{ filename, content }`, or the options of `cvText`. */
function fileOf(cv = {}) {
  if (typeof cv === 'string' || ArrayBuffer.isView(cv)) return { filename: 'cv.txt', content: cv };
  return 'content' in cv ? { filename: 'cv.txt', ...cv } : fileOf(cvText(cv));
}

/** The response of `POST /uploads`. */
export function postFiles(person, cvs) {
  const body = new FormData();
  for (const { filename, content } of cvs.map(fileOf)) {
    body.append('file', new Blob([content]), filename);
  }
  return person.request('/uploads', { method: 'POST', body });
}

/** The upload id of one file that must be accepted. */
export async function uploadFile(person, cv) {
  const answer = await (await postFiles(person, [cv])).json();
  if (answer.error) throw new Error(`The upload was refused: ${JSON.stringify(answer.error)}`);
  return answer.uploads[0].id;
}

/** Waits for a background job to end, and gives its status. */
export async function finished(person, { id }) {
  let status;
  const text = 'subscription ($id: ID!) { asyncJobUpdated(id: $id) { status } }';
  for await (const { data } of person.subscribe(text, { id })) status = data.asyncJobUpdated.status;
  return status;
}

export const readIntake = (person, { id }, selection = 'id state displayName') =>
  person.query(`query ($id: ID!) { intake(id: $id) { ${selection} } }`, { id });

/** Uploads a CV, for a job or for none, and gives its intake once it has been read. */
export async function uploadCv(person, { job, cv, addToJob = false } = {}) {
  const input = { uploadIds: [await uploadFile(person, cv)], jobId: job?.id, addToJob };
  const { items } = await person.mutate(
    'intakeUpload',
    input,
    'items { intake { id } asyncJob { id } }',
  );

  if (items[0].asyncJob) await finished(person, items[0].asyncJob);
  return readIntake(person, items[0].intake, 'id state displayName cv { id }');
}

/** Waits for the score too: one that came later would reorder lists under the test's hands. */
export async function resolveIntake(person, intake, input = {}) {
  const resolved = await person.mutate(
    'intakeResolve',
    { intakeId: intake.id, kind: 'CREATE_CANDIDATE', ...input },
    `intake { id state cv { id } }
     candidate { id version referenceCode displayName }
     application { id version referenceCode }
     asyncJob { id }`,
  );

  if (resolved.asyncJob) await finished(person, resolved.asyncJob);
  return resolved;
}

/** Takes a CV to a new candidate and a scored application: `{ application, candidate, intake }`. */
export const apply = async (recruiter, job, cv) =>
  resolveIntake(recruiter, await uploadCv(recruiter, { job, cv }));
