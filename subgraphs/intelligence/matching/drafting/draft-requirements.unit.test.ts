import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { LIMITS } from '../../../kit/limits.ts';
import { vocabulary } from '../fixtures/cvs.ts';
import { BUILT_IN_SKILLS } from '../vocabulary/built-in.ts';
import { draftRequirements } from './draft-requirements.ts';
import { guessTitle } from './guess-title.ts';

const draft = (text) => draftRequirements(text, vocabulary);
const labels = (text) =>
  draft(text).map(({ label, isMandatory }) => (isMandatory ? label : `(${label})`));

const NURSE = `Staff Nurse

About us
We are a hospital that runs on Epic and Excel.

What you'll need
- Current NMC registration
- At least three years' experience in critical care
- Degree in Nursing or a related subject
- Fluent Welsh
- Excellent communication skills

Nice to have
- Experience of haemofiltration

Benefits
- Free Spanish lessons`;

test('each kind of requirement is drafted, and nothing from the blurb or benefits', () => {
  expect(draft(NURSE)).toMatchObject([
    {
      kind: 'CERTIFICATION',
      label: 'NMC registration',
      skillKey: 'registered-nurse',
      isMandatory: true,
    },
    { kind: 'EXPERIENCE', label: 'Critical care, 3+ years', unit: 'YEARS', thresholdValue: 3 },
    { kind: 'EDUCATION', label: 'Degree in Nursing', unit: 'LEVEL', thresholdValue: 3 },
    { kind: 'LANGUAGE', label: 'Welsh' },
    { kind: 'OTHER', label: 'Communication', isMandatory: false },
    { kind: 'SKILL', label: 'Haemofiltration', skillKey: null, isMandatory: false },
  ]);
});

test.each([
  ['Windows line ends', NURSE.replaceAll('\n', '\r\n')],
  ['no bullets', NURSE.replaceAll('- ', '')],
  ['no blank lines', NURSE.replaceAll('\n\n', '\n')],
  ['numbers', NURSE.replaceAll('- ', '1) ')],
  ['Word’s bullets', NURSE.replaceAll('- ', '\uf0b7\t')],
  ['Markdown', NURSE.replace(/\n\n(.+)/g, '\n\n## **$1**')],
  ['headings in capitals', NURSE.replace(/\n\n.+/g, (heading) => `${heading.toUpperCase()}:`)],
])('a description with %s gives the same draft', (_, text) => {
  expect(draft(text)).toEqual(draft(NURSE));
});

test.each([
  ['You must know SQL and Excel. Tableau would be a plus.', ['SQL', 'Excel', '(Tableau)']],
  ['Developer\n5+ years C++\nPython is a plus', ['C++, 5+ years', '(Python)']],
  ['Requirements:\n- BLS required; ACLS preferred', ['BLS', '(ACLS)']],
  ['Requirements:\n- SQL, ideally PostgreSQL', ['SQL', '(PostgreSQL)']],
  ['Requirements:\n- Java, Kotlin or Scala', ['Java, Kotlin or Scala']],
  ['Requirements:\n- One or more of the following: Java, C++, Go', ['Java, C++ or Go']],
  [
    'Requirements:\n- Knowledge of health and safety and user experience',
    ['Health and safety', 'User experience'],
  ],
  ['Essential duties\n- Design, build and test\nQualifications\n- Welding', ['Welding']],
  [
    'We are hiring a clerk with 2-4 years of payroll experience. No SAP experience is needed.',
    ['Payroll, 2+ years'],
  ],
  [
    'Ihr Profil\n• Mindestens 2 Jahre Erfahrung mit SAP\n• DATEV von Vorteil',
    ['SAP, 2+ years', '(DATEV)'],
  ],
  [
    'Требования:\nзнание SQL;\nБудет плюсом:\nDocker.\nУсловия:\nкурсы Python.',
    ['SQL', '(Docker)'],
  ],
  [
    'Mitä odotamme\n- 3 vuotta\n- Python\nMitä tarjoamme\n- Lounasetu',
    ['3+ years of experience', 'Python'],
  ],
])('"%s" is drafted as %j', (text, expected) => {
  expect(labels(text)).toEqual(expected);
});

test('a description that lost its line breaks is still taken apart', () => {
  const text =
    'Developer. We have been making software for clinics since before most of our rivals were founded, and love it. ' +
    'Qualifications: 3+ years of experience with C# Strong knowledge of SQL Experience with React is a plus Benefits: Spanish lessons';

  expect(labels(text)).toEqual(['C#, 3+ years', 'SQL', '(React)']);
});

test.each([
  [
    'headings run into the text',
    'Developer. We have been making software for clinics since before most of our rivals were founded. ' +
      'Job Requirements Working knowledge of SQL Experience with React is a plus Benefits Spanish lessons ' +
      'Job Type: Full-time Experience: C#: 3 years (Required) Work Location: One location',
    ['SQL', 'C#, 3+ years', '(React)'],
  ],
  [
    'no heading after its benefits',
    'Developer\nBenefits:\nGym\nOur teams write the banking systems of the north.\nKnowledge of Java and Docker',
    ['Java', 'Docker'],
  ],
  [
    'a heading in a table’s cell',
    'Clerk\nMinimum Qualifications\tHigh school diploma',
    ['High school diploma'],
  ],
  [
    'conditions that no CV shows',
    'Requirements\n- Welding\n- Must pass a background check\n- Able to commute to Tulsa',
    ['Welding', '(Pass a background check)', '(Commute to Tulsa)'],
  ],
  [
    'a choice in Spanish',
    'Requisitos\n- 3 años de experiencia con Python o Scala',
    ['Python o Scala, 3+ years'],
  ],
])('a description with %s is drafted', (_, text, expected) => {
  expect(labels(text)).toEqual(expected);
});

test.each([
  'Aged 25-35',
  'Under 40',
  'Must be 18 years or older',
  'Between 20 and 30 years old',
  'Young and energetic',
  'Female preferred',
  'Single, no dependants',
  'Must be a practising Christian',
  'Candidates must be white',
  'British nationals only',
  'Physically fit',
  'Recent graduate',
  'женщина до 45 лет',
])('nothing is drafted from "%s"', (line) => {
  expect(
    labels(`Requirements\n- Welding\n- ${line}`).filter((label) => label !== '(Energetic)'),
  ).toEqual(['Welding']);
});

test('work with the young or the old is a requirement like any other', () => {
  expect(
    labels("Requirements\n- Mentoring young people\n- Women's health\n- Elderly care"),
  ).toHaveLength(3);
});

test('any draft can be saved: weights add up to 1, one is mandatory, and there are not too many', () => {
  const skill = fc.constantFrom(...BUILT_IN_SKILLS.map(({ label }) => label));
  const line = fc.oneof(
    skill.map((it) => `- ${it}`),
    fc.constantFrom('Requirements', 'Nice to have'),
    fc.string({ unit: 'grapheme' }),
  );

  fc.assert(
    fc.property(fc.array(line, { maxLength: 120, size: 'max' }), (lines) => {
      const drafted = draft(['Nice to have', '- Welding', ...lines].join('\n'));

      expect(drafted.reduce((sum, { weight }) => sum + Math.round(weight * 10_000), 0)).toBe(
        10_000,
      );
      expect(drafted.some(({ isMandatory }) => isMandatory)).toBe(true);
      expect(drafted.length).toBeLessThanOrEqual(LIMITS.jobRequirements);
      expect(
        drafted.filter(({ label, weight }) => !label || label.length > 120 || weight <= 0),
      ).toEqual([]);
    }),
    { seed: 7, numRuns: 60 },
  );
});

test('a bare title is drafted as itself, and an empty text as nothing', () => {
  expect(labels('Beekeeper')).toEqual(['Beekeeper']);
  expect(draft(' \n')).toEqual([]);
});

test.each([
  ['# Sous Chef (m/w/d) - Leeds\nCook.', 'Sous Chef'],
  ['Acme Ltd\nJob title: Payroll Officer', 'Payroll Officer'],
  ['JOB DESCRIPTION\nSite Manager\n', 'Site Manager'],
  ['About us\nAcme is seeking an experienced site manager to join us.', 'Site manager'],
  ['Requirements\n- SQL', null],
])('the title of %j is %j', (text, title) => {
  expect(guessTitle(text)).toBe(title);
});
