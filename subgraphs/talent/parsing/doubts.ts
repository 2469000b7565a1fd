import { CONFIDENT, type ParsedCv, type ParsedField } from '../../kit/contracts/cv.ts';

export type Doubt = {
  field: 'name' | 'contact' | 'email' | 'phone' | 'work' | 'education' | 'text';
  reason: 'missing' | 'doubtful';
  message: string;
};

const isDoubtful = (field: ParsedField | null | undefined) =>
  field != null && field.confidence < CONFIDENT;

/**
 * What a person should check before the CV becomes a candidate. A reading with something `missing`
 * is partial; one with no doubts at all is confident.
 */
export function findDoubts(cv: ParsedCv): Doubt[] {
  const { name, emails, phones, work, education, warnings } = cv;
  const hidden = warnings.filter(({ code }) => code === 'hidden_text' || code === 'white_text');

  const checks: [boolean, Doubt['field'], Doubt['reason'], string][] = [
    [!name, 'name', 'missing', 'No name was found.'],
    [isDoubtful(name), 'name', 'doubtful', 'The name may be wrong.'],
    [
      !emails[0] && !phones[0],
      'contact',
      'missing',
      'No e-mail address or phone number was found.',
    ],
    [
      isDoubtful(emails[0]),
      'email',
      'doubtful',
      'The e-mail address may be misread or someone else’s.',
    ],
    [
      isDoubtful(phones[0]),
      'phone',
      'doubtful',
      'The phone number may be misread or someone else’s.',
    ],
    [!work[0] && !education[0], 'work', 'missing', 'No work history or education was found.'],
    [
      work.some((job) => [job.title, job.employer, job.startDate].some(isDoubtful)),
      'work',
      'doubtful',
      'A job’s title, employer or dates may be wrong.',
    ],
    [
      education.some((study) => isDoubtful(study.institution)),
      'education',
      'doubtful',
      'A school’s name may be wrong.',
    ],
    [hidden.length > 0, 'text', 'doubtful', hidden.map(({ message }) => message).join(' ')],
  ];

  return checks
    .filter(([applies]) => applies)
    .map(([, field, reason, message]) => ({ field, reason, message }));
}
