import { expect, test } from '@jest/globals';
import { read } from '../fixtures/read.ts';

const TOP = 'Ada Quill\nada@example.org\n\n## Education\n';
const schools = async (text) =>
  (await read(TOP + text)).education.flatMap(({ institution }) => institution?.value ?? []);

test.each([
  'Bachelor of Science in Biology Eastmere University 2015',
  'Bachelor of Arts in English Literature, Eastmere University (2011-2015)',
  'Eastmere University Bachelor of Science in Nursing May 2015',
  'Eastmere University B.S. Computer Science',
  'MBA Eastmere University 2015',
  'BSc (Hons) Economics Eastmere University',
  'Eastmere University Tulsa, OK\nB.A. History\t2015',
  'B.Tech (CSE) from Eastmere University, Pune in 2015 with 72%',
  '- Completed B.E. in Mechanical Engineering from Eastmere University in 2012.',
  '- Master of Computer Applications from Eastmere University with first class marks.',
  'Graduated from Eastmere University in 2012 with a degree in chemistry.',
  'I studied law at Eastmere University and finished with honours in 2012.',
  'Studied Marketing at Eastmere University, 2010 - 2012',
  'Master’s Degree : Accounting , 2014 Eastmere University - Tulsa , OK',
  '2014\tBachelor of Science: Biology\nEastmere University － Tulsa, OK',
  'Eastmere University\nBachelor of Computing, School of Computing',
  'Eastmere University\nBSc Informatik\nBachelorarbeit: Netze an der Hochschule',
  'Eastmere University\nNorvale School of Business\nMBA, 2015',
  'Norvale School of Business\nEastmere University\nMBA, 2015',
  'Eastmere University\t2011 - 2015\nBA History\nMember of the College Chess Club\nCaptain, University Rowing Team',
  'Eastmere University\t2011 - 2015\nBA History\n- Dean’s List, College of Arts\n- Graduate School Fellowship',
  '**Eastmere University**\t2011 - 2015\nBA History\nGraduated with a University Medal',
  '**Eastmere University**\t2011 - 2015\nBA History\nTeaching Assistant\t2014 - 2015',
  '**Eastmere University**\nBA History, 2015\nMinor in School Psychology',
  'BA History, Eastmere University, 2015\n\nCertified Scrum Master, 2019\nFirst Aid at Work, 2020',
  'BA History, Eastmere University, 2015\nModules: Medieval Europe, The Frankfurt School',
  'BA History, Eastmere University, 2015\nSubjects: Medieval Europe, The Frankfurt School',
  'Degree\tInstitution\tYear\nB.Com\tEastmere University\t2015',
  'Qualification\tSchool/College\tYear of Passing\tPercentage\nB.Com\tEastmere University\t2015\t71%',
  'Year\tDegree\tInstitute\n2015\tB.Com\tEastmere University',
  '| Degree | School | Year |\n|---|---|---|\n| B.Com | Eastmere University | 2015 |',
  'University: Eastmere University\nDegree: BSc Physics\nYear: 2015',
  'Ph.D. in Physics, Eastmere University, 2015\nThesis: Waves\nCommittee: Bo Marsh (Norvale University)',
  'Eastmere University, Expected Graduation: May 2027\nB.S. in Biology',
  'Eastmere University Class of 2027\nB.S. in Biology',
  'Eastmere University GPA: 3.8/4.0\nB.S. in Biology',
  'Eastmere University Expected May 2027\nB.S. in Biology',
  'Computer Science at Eastmere University\n2011 - 2015',
  'BSc Physics @ Eastmere University\n2011 - 2015',
  'Eastmere University\nHigh School Teaching Certificate, 2015',
  'Eastmere University\nBachelor’s degree, Elementary School Education · (2011 - 2015)',
])('the one school of %j is found', async (text) => {
  expect(await schools(text)).toEqual(['Eastmere University']);
});

test.each([
  ['University of Eastmere at Norvale\nBSc, 2015', 'University of Eastmere at Norvale'],
  ['University of Eastmere–Norvale\nBSc, 2015', 'University of Eastmere–Norvale'],
  ['University of Tulsa, OK\nBSc, 2015', 'University of Tulsa'],
  ['Tulsa Community College Tulsa, OK\nA.A. 2015', 'Tulsa Community College'],
  ['St. Anne’s College, Eastmere\nBA, 2015', 'St. Anne’s College'],
  ['Eastmere Tech, Tulsa, OK\nBS Physics, 2015', 'Eastmere Tech'],
  ['BS Physics, 2015\nEastmere State, Tulsa, OK', 'Eastmere State'],
  ['ESVAL\t2015\nMBA\tLyon, France', 'ESVAL'],
  ['ESVAL, France\nMBA, 2015', 'ESVAL'],
  ['Software Engineering Immersive\nCodeHarbour\n2019', 'CodeHarbour'],
  ['Diploma, Norvale High School, 2009', 'Norvale High School'],
  ['High School Diploma Norvale High School 2009', 'Norvale High School'],
  ['Norvale Sixth Form\t2007 - 2009\nA-Levels: Maths (A), Physics (B)', 'Norvale Sixth Form'],
  [
    'Norvale Comprehensive\t2002 - 2007\n9 GCSEs including Maths and English',
    'Norvale Comprehensive',
  ],
  ['2008 - 2012 Studium der Physik an der Universität Nordtal', 'Universität Nordtal'],
  ['2008 - 2012\tStudium Maschinenbau, TH Nordtal', 'TH Nordtal'],
  ['2004 Abitur am Lessing-Gymnasium', 'Lessing-Gymnasium'],
  ['2004 - 2007 Ausbildung zur Bankkauffrau bei der Talbank AG', 'Talbank AG'],
  ['2014 : Licence de droit à l’Université de Valbrune', 'Université de Valbrune'],
  ['2014 Grado en Derecho por la Universidad de Altamar', 'Universidad de Altamar'],
  ['Ingeniería Civil. Universidad de Altamar. 2010-2015', 'Universidad de Altamar'],
  ['Ekonomi, Nordvik Universitet, 2010-2015', 'Nordvik Universitet'],
  ['İşletme\nKuzey Üniversitesi\n2010 - 2015', 'Kuzey Üniversitesi'],
])('the school of %j is %s', async (text, school) => {
  expect(await schools(text)).toEqual([school]);
});

test.each([
  'MSc Physics\nEastmere University\nBSc Physics\nNorvale College',
  'Eastmere University\nMSc Physics\nNorvale College\nBSc Physics',
  '2015 - 2017\nMSc Physics\nEastmere University\n2011 - 2015\nBSc Physics\nNorvale College',
  '- MSc Physics, Eastmere University\n- BSc Physics, Norvale College',
  '1. MSc Physics, Eastmere University\n2. BSc Physics, Norvale College',
  'My qualifications are as follows:\n- MSc, Eastmere University\n- BSc, Norvale College',
  'MSc, Eastmere University, 2017; BSc, Norvale College, 2015',
  'MSc, Eastmere University (2017) | BSc, Norvale College (2015)',
  'Eastmere University\tNorvale College\nMSc Physics\tBSc Physics\n2015 - 2017\t2011 - 2015',
  'Eastmere University\nAug 2015 - May 2017\nPhysics\nGPA 3.9\nNorvale College\nAug 2011 - May 2015\nPhysics',
  '**MSc Physics**\nEastmere University\nSep 2015\nJun 2017\n**BSc Physics**\nNorvale College\nSep 2011\nJun 2015',
  '- **Eastmere University**\t2017\nMSc Physics\n- Ran the University Physics Society\n- **Norvale College**\t2015\nBSc Physics',
])('both schools of %j are found', async (text) => {
  expect(await schools(text)).toEqual(['Eastmere University', 'Norvale College']);
});

test.each([
  'Education & Training',
  'Educational Qualification',
  'Academic Credentials',
  'Certifications and Education',
  'Training & Education',
  'Scholastic Record',
  'Education / Professional Development',
  'Academic Achievements',
  'Schule und Studium',
  'Aus- und Weiterbildung',
  'Diplômes et formations',
  'Eğitim',
])('schools are read under “%s”', async (heading) => {
  const { education } = await read(
    `Ada Quill\n\nExperience\nBuyer, Norvale, 2019 - 2021\n\n${heading}\nBSc, Eastmere University, 2011 - 2015`,
  );
  expect(education.map(({ institution }) => institution?.value)).toEqual(['Eastmere University']);
});

test('a post at a university is not a degree from it', async () => {
  const cv = await read(
    'Ada Quill\n\nExperience\nAssociate Professor, Eastmere University, 2015 - 2020',
  );
  expect(cv.education).toEqual([]);
});
