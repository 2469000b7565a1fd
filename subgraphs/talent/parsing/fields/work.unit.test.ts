import { expect, test } from '@jest/globals';
import { jobsIn, read } from '../fixtures/read.ts';

const TOP = 'Ada Quill\nada@example.org\n\n';
const jobs = async (text) => jobsIn(await read(`${TOP}## Experience\n${text}`));

test.each([
  'Working as a Senior Buyer at Norvale from 2019 to date.',
  '- Worked as Senior Buyer in Norvale from 2019 to 2021.',
  '- Currently working with Norvale as a Senior Buyer since 2019.',
  'Worked for Norvale, Pune as Senior Buyer (2019 - 2021)',
  'From 2019 to 2021 I worked as a Senior Buyer for Norvale.',
  'I have been a Senior Buyer at Norvale since 2019.',
  '2019 - 2021 Senior Buyer at Norvale, responsible for all steel purchases in the north',
  'Senior Buyer 2019 to Current Norvale － Tulsa , OK',
  'Senior Buyer , 2019 to 2021\nNorvale – Tulsa , OK',
  'Senior Buyer\nNorvale · Full-time\n2019 - Present · 5 yrs 2 mos\nTulsa, Oklahoma, United States · On-site',
  'Senior Buyer\nNorvale\n2019 - 2021\nNordvik',
  'Norvale (www.norvale.example)\t2019 - 2021\nSenior Buyer',
  'Client: Norvale, Tulsa, OK\t2019 - 2021\nRole: Senior Buyer',
  'Organization\tNorvale\nDesignation\tSenior Buyer\nPeriod\t2019 - 2021',
  'Company Name: Norvale\nJob Role: Senior Buyer\nTenure: 2019 - 2021',
  'Employer - Norvale\nPosition - Senior Buyer\nDates - 2019 - 2021',
  'Company\tPosition\tFrom\tTo\nNorvale\tSenior Buyer\t2019\t2021',
  '| Period | Company | Role |\n|---|---|---|\n| 2019 - 2021 | Norvale | Senior Buyer |',
  '1. Norvale (2019 - 2021)\nSenior Buyer',
  'Senior Buyer\nNorvale\nStart date: 2019\nEnd date: 2021',
  '### Senior Buyer\n*Norvale* | _2019 - 2021_',
  'Senior Buyer\nNorvale\n2019 - onwards',
  'Norvale, Tulsa, OK (acquired by Talwerk Inc.)\t2019 - 2021\nSenior Buyer',
  'Senior Buyer | Procurement Department\nNorvale\t2019 - 2021',
  'Senior Buyer (Contract)\nNorvale\t2019 - 2021\nReporting to the Finance Director',
  'Senior Buyer, Norvale, Tulsa, OK\t2019 - 2021\nSteel, Valves and Pumps',
  'Present\tSenior Buyer\n2019\tNorvale',
  'Norvale\tSenior Buyer\nTulsa, OK\tBought steel for three plants in the north.\n2019 - 2021',
  'Senior Buyer/Norvale/2019-2021',
  'Senior Buyer \\ Norvale \\ 2019-2021',
  'Norvale » Senior Buyer\t2019-2021',
  'Senior Buyer- Norvale\t2019-2021',
  'Senior Buyer,Norvale\t2019-2021',
  'Senior Buyer At Norvale\t2019-2021',
])('%j is one job', async (text) => {
  expect(await jobs(text)).toEqual([['Senior Buyer', 'Norvale', '2019']]);
});

test.each([
  ['Senior Buyer Norvale Ltd 2019 - 2021', 'Senior Buyer', 'Norvale Ltd'],
  ['Staff Nurse Harbour Hospital\n2019 - 2021', 'Staff Nurse', 'Harbour Hospital'],
  ['Freelance\t2019 - 2021\nGraphic Designer', 'Graphic Designer', 'Freelance'],
  ['Graphic Designer\nSelf-employed\t2019 - 2021', 'Graphic Designer', 'Self-employed'],
  ['Director of Sales, Europe\nNorvale\t2019 - 2021', 'Director of Sales, Europe', 'Norvale'],
  ['Marsh, Quill & Partners\t2019 - 2021\nParalegal', 'Paralegal', 'Marsh, Quill & Partners'],
  ['Cashier\nBaker Brothers\t2019 - 2021', 'Cashier', 'Baker Brothers'],
  ['The Happy Baker\t2019 - 2021\nShift Supervisor', 'Shift Supervisor', 'The Happy Baker'],
  [
    'Research Assistant\nDepartment of Physics, Eastmere University\t2019 - 2021',
    'Research Assistant',
    'Eastmere University',
  ],
  ['Customer Service\nNorvale\t2019 - 2021', 'Customer Service', 'Norvale'],
  ['Norvale\t2019 - 2021\nCustomer Service', 'Customer Service', 'Norvale'],
  ['Norvale\t2019 - 2021\nAccounts Payable', 'Accounts Payable', 'Norvale'],
  ['Harbour Care\t2019 - 2021\nCNA', 'CNA', 'Harbour Care'],
  ['2019 - 2021\tTätigkeit als Einkäufer bei der Talwerk AG', 'Einkäufer', 'Talwerk AG'],
  [
    '2019 - 2021\tTalwerk GmbH & Co. KG, Nordtal\nEinkäuferin',
    'Einkäuferin',
    'Talwerk GmbH & Co. KG',
  ],
])('%j is a job as %s at %s', async (text, title, employer) => {
  expect(await jobs(text)).toEqual([[title, employer, '2019']]);
});

test.each([
  'Senior Buyer\nNorvale\n2019 - 2021\nSteel purchasing\nSupplier audits\nBuyer\nTalwerk\n2015 - 2019\nStock control',
  'Norvale\nSenior Buyer\n2019 - 2021\nTulsa, OK\nTalwerk\nBuyer\n2015 - 2019\nLeeds, UK',
  '2019 - 2021\nNorvale\nSenior Buyer\n2015 - 2019\nTalwerk\nBuyer',
  'Senior Buyer\t2019 - 2021\nNorvale\n- Bought steel\n\nEarlier roles\nBuyer, Talwerk (2015 - 2019)',
  '- Senior Buyer\nNorvale, 2019 - 2021\n- Buyer\nTalwerk, 2015 - 2019',
  '- Norvale\n- Senior Buyer\n- 2019 - 2021\n\n- Talwerk\n- Buyer\n- 2015 - 2019',
  'Norvale - Senior Buyer\n2019 - 2021\nBought steel.\nKey Projects\n- New mill\nTalwerk - Buyer\n2015 - 2019',
  'Norvale\nA maker of valves with plants in four of the states.\nSenior Buyer, 2019 - 2021\n- Bought steel\n\nTalwerk\nA maker of pumps with customers in all of the north.\nBuyer, 2015 - 2019',
  'Senior Buyer\tBuyer\nNorvale\tTalwerk\n2019 - 2021\t2015 - 2019',
])('%j is two jobs', async (text) => {
  expect(await jobs(text)).toEqual([
    ['Senior Buyer', 'Norvale', '2019'],
    ['Buyer', 'Talwerk', '2015'],
  ]);
});

test('a job board’s export may name the employer’s town and trade before the title', async () => {
  const text = `${TOP}Опыт работы — 6 лет 2 месяца\nМарт 2021 — по настоящее время\n5 лет 9 месяцев\nООО Норвале\nМосква
Информационные технологии, интернет\n• Разработка программ\nВедущий аналитик\nСбор требований и написание технических заданий.`;

  expect(jobsIn(await read(text))).toEqual([['Ведущий аналитик', 'ООО Норвале', '2021-03']]);
});

test.each([
  'Employment Record',
  'Career Progression',
  'Career Path',
  'Professional Journey',
  'Work Exp.',
  'Organisational Experience',
  'Career Summary',
  'Experience and Achievements',
  'Professional Experience & Projects',
  'Project Management Experience',
  'Relevant Marketing Experience',
  'Experience (5 years)',
  'Work Experiance',
  'Present Employer',
  'İş Deneyimi',
])('jobs are read under “%s”', async (heading) => {
  const text = `${TOP}Skills\nExcel\n\n${heading}\nBuyer, Norvale, 2019 - 2021\n\nEducation\nBSc, Eastmere University, 2015`;
  expect(jobsIn(await read(text))).toEqual([['Buyer', 'Norvale', '2019']]);
});

test.each([
  ['Jan-19 to Mar-21', '2019-01'],
  ['Jan,2019 - Mar,2021', '2019-01'],
  ['Jan’ 19 – Till Now', '2019-01'],
  ['Jan ‘2019 – Mar ‘2021', '2019-01'],
  ['Jan - 2019 to Mar - 2021', '2019-01'],
  ['Jan19 - Mar21', '2019-01'],
  ['15-Jan-2019 to 20-Mar-2021', '2019-01'],
  ['15/01/19 - 20/03/21', '2019-01'],
  ['03/04/2019 - 06/25/2021', '2019-03'],
  ['01.19 - 03.21', '2019-01'],
  ['2019 January - 2021 March', '2019-01'],
  ['January of 2019 - March of 2021', '2019-01'],
  ['Febuary 2019 - March 2021', '2019-02'],
  ['2019年1月 - 2021年3月', '2019-01'],
  ['Ocak 2019 - Mart 2021', '2019-01'],
  ['styczeń 2019 - obecnie', '2019-01'],
  ['янв. 2019 г. - март 2021 г.', '2019-01'],
])('a job of %s began in %s', async (dates, start) => {
  expect(await jobs(`Buyer, Norvale\t${dates}`)).toEqual([['Buyer', 'Norvale', start]]);
});

test('the order of a CV’s clear entries settles one whose words mislead', async () => {
  const text =
    'Buyer\nNorvale\n2019 - 2021\n\nCook\nTalwerk\n2017 - 2019\n\nContent & Social Media\nOrsel\n2015 - 2017';
  expect((await jobs(text)).at(-1)).toEqual(['Content & Social Media', 'Orsel', '2015']);
});

test.each(['2018 - 2022 Varastomies, Norvale', 'Varastomies, Norvale\n2018 - 2022'])(
  'neither the name nor an unknown heading is a part of the job %j',
  async (job) => {
    const text = `${TOP}Urapolku\n${job}\nSiirsin kuormia.`;
    expect(jobsIn(await read(text))).toEqual([['Varastomies', 'Norvale', '2018']]);
  },
);

test('where employers follow titles on their line, a short description is no employer', async () => {
  const text =
    'Buyer, Norvale\n2019 - 2021\n\nCook, Talwerk\n2017 - 2019\n\nClerk, Orsel\n2015 - 2017\nOrder picking';
  expect((await jobs(text)).at(-1)).toEqual(['Clerk', 'Orsel', '2015']);
});
