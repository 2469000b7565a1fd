import { describe, expect, test } from '@jest/globals';
import { DEFAULT_CONFIG, scoringConfig } from './config.ts';
import { cvOf, didAtWork, meets, requirement, score, unparsed, years } from './fixtures/cvs.ts';
import { BUILT_IN_SKILLS } from './vocabulary/built-in.ts';
import { buildVocabulary } from './vocabulary/vocabulary.ts';

describe('a skill', () => {
  test.each([
    ['Java', 'Wrote JavaScript for the checkout'],
    ['Go', 'Owned the Go To Market plan'],
    ['Go', 'Helped the service go live, on the go'],
    ['C', 'Holds Category C, and raised a Series C round'],
    ['C', 'Wrote C# and C++'],
    ['R', 'Led R&D'],
    ['Java', 'Wrote Java Script for the checkout'],
    ['OpenShift', 'Filled each open shift'],
    ['Excel', 'Excel at excellent service'],
    ['React', 'React quickly to alarms'],
    ['Accounting', 'Looked after large accounts'],
    ['Kubernetes', 'No experience with Kubernetes'],
    ['Kafka', 'I have no commercial experience of Redis, Kafka or Spark'],
    ['Python', 'No Python experience'],
    ['SAP', 'Have not used SAP'],
    ['Rust', 'Keen to learn Rust'],
    ['Payroll', 'Payroll: none'],
    ['SAP', 'Keine Erfahrung mit SAP'],
    ['German', 'Kept records | Nationality: German'],
  ])('%s is not shown by "%s"', (label, text) => {
    expect(meets(label, didAtWork(text))).toMatchObject({
      contribution: 0,
      gatePassed: false,
      evidence: [],
    });
  });

  test.each([
    ['Go', 'Built services in Go', 'Go'],
    ['C', 'Firmware in C/C++', 'C'],
    ['.NET', 'Moved to .NET 8', '.NET'],
    ['PostgreSQL', 'Tuned Postgres', 'Postgres'],
    ['Java', 'Moved to Java17', 'Java17'],
    ['JavaScript', 'Wrote Java Script', 'Java Script'],
    ['SQL Server', 'Tuned SQLServer', 'SQLServer'],
    ['Software development', 'Worked as a programmer', 'programmer'],
    ['SQL', 'Tuned PostgreSQL', 'PostgreSQL'],
    ['Python', 'No experience with Java, but daily Python', 'Python'],
    ['Python', 'No Java experience, strong in Python', 'Python'],
    ['Intensive care', 'Nights on the ICU', 'ICU'],
    ['Negotiation', 'Negotiated leases', 'Negotiated'],
    ['Project management', 'Managed three projects', 'Managed three projects'],
    ['Kafka or RabbitMQ', 'Ran RabbitMQ', 'RabbitMQ'],
    ['Queen rearing', 'Reared queens for 40 hives', 'Reared queens'],
    ['Payroll', 'Administered parental leave and payroll', 'payroll'],
  ])('%s is shown by "%s"', (label, text, evidence) => {
    expect(meets(label, didAtWork(text))).toMatchObject({
      gatePassed: true,
      evidence: [{ text: evidence, page: 1 }],
    });
  });

  test('earns a little from a related one, but does not pass a gate by it', () => {
    const { normalisedScore, gatePassed, explanation } = meets(
      'PostgreSQL',
      didAtWork('Ran MySQL'),
    );

    expect(normalisedScore).toBeGreaterThan(0);
    expect(gatePassed).toBe(false);
    expect(explanation).toBe('The CV does not mention this, but shows the related “MySQL”.');
  });

  test('counts most in long dated use, and least in a list', () => {
    const scores = [
      didAtWork('Ran payroll'),
      cvOf({ jobs: [{ from: '2023-06', to: '2024-01', did: 'Ran payroll' }] }),
      cvOf({ summary: 'I know payroll.' }),
      cvOf({ skills: 'Payroll' }),
    ].map((cv) => meets('Payroll', cv).normalisedScore);

    expect(scores).toEqual([1, 0.8333, 0.7, 0.6]);
  });

  test('is found by an alias that an administrator added', () => {
    const vocabulary = buildVocabulary([
      { key: 'bees', label: 'Beekeeping', aliases: ['apiculture'], related: [] },
    ]);
    const asked = requirement('Keeps bees', { skillKey: 'bees' });

    expect(meets(asked, didAtWork('Apiculture'), { vocabulary }).normalisedScore).toBe(1);
    expect(meets(asked, didAtWork('Apiculture')).normalisedScore).toBe(0);
  });

  test('of the built-in list has a key of its own and known relations', () => {
    const keys = BUILT_IN_SKILLS.map(({ key }) => key);

    expect(new Set(keys).size).toBe(keys.length);
    expect(
      BUILT_IN_SKILLS.flatMap(({ related }) => related).filter((key) => !keys.includes(key)),
    ).toEqual([]);
  });
});

describe('years of experience', () => {
  const payroll = years('Payroll, 5+ years', 5);
  const job = (from, to, did = 'Ran payroll') => ({ from, to, did });

  test('count overlapping jobs once', () => {
    const cv = cvOf({ jobs: [job('2020-01', '2022-12'), job('2021-01', '2022-12')] });
    expect(meets(payroll, cv)).toMatchObject({ rawValue: 3, gatePassed: false });
  });

  test('count only the jobs that show the subject', () => {
    const cv = cvOf({
      jobs: [job('2022-01', '2023-12'), job('2005-01', '2021-12', 'Drove a bus')],
    });
    expect(meets(payroll, cv).rawValue).toBe(2);
  });

  test('run to the day the CV arrived', () => {
    const cv = cvOf({ jobs: [job('2020-01')] });

    expect(meets(payroll, cv, { receivedOn: '2021-12-31' }).rawValue).toBe(2);
    expect(meets(payroll, cv, { receivedOn: '2024-12-01' })).toMatchObject({
      rawValue: 5,
      normalisedScore: 1,
    });
  });

  test('do not run into the future', () => {
    const cv = cvOf({ jobs: [job('2025-07', '2040-01')] });
    expect(meets(payroll, cv).rawValue).toBe(1);
  });

  test('earn less when claimed than when dated', () => {
    const claimed = meets(payroll, cvOf({ summary: '8 years of experience in payroll.' }));
    expect(claimed).toMatchObject({ rawValue: 8, normalisedScore: 0.87, gatePassed: true });
  });
});

describe('qualifications', () => {
  const degree = requirement('Bachelor’s degree in Nursing', {
    kind: 'EDUCATION',
    operator: 'AT_LEAST',
    unit: 'LEVEL',
    thresholdValue: 3,
  });

  test.each([
    ['MSc Nursing', 1, true],
    ['BSc Geology', 0.4, false],
    ['Diploma in Nursing', 0.46, false],
    ['High school diploma', 0, false],
  ])('"%s" earns %d of a nursing degree', (education, normalisedScore, gatePassed) => {
    expect(meets(degree, cvOf({ education }))).toMatchObject({ normalisedScore, gatePassed });
  });

  test('a listed certificate counts in full, and a similar one not at all', () => {
    const acca = requirement('ACCA qualified', { kind: 'CERTIFICATION' });

    expect(meets(acca, cvOf({ skills: 'ACCA' })).normalisedScore).toBe(1);
    expect(meets(acca, cvOf({ skills: 'CIMA' })).normalisedScore).toBe(0);
  });

  test('a CV shows the language that it is written in', () => {
    const cv = didAtWork('Ran the ward and cared for the families of patients');

    expect(meets(requirement('English', { kind: 'LANGUAGE' }), cv).gatePassed).toBe(true);
    expect(meets(requirement('German', { kind: 'LANGUAGE' }), cv).gatePassed).toBe(false);
  });
});

describe('a CV with no recognised headings', () => {
  test.each([
    ['Ремонт дизельных двигателей', 'Ремонтировал дизельный двигатель', 'Продавал цветы'],
    ['Naprawa silników spalinowych', 'Naprawiałem silniki spalinowe', 'Sprzedawałem kwiaty'],
    ['Επισκευή κινητήρων', 'Επισκευές κινητήρα', 'Πώληση λουλουδιών'],
    ['إصلاح المحركات', 'إصلاح محرك', 'بيع الزهور'],
    ['维修柴油发动机', '负责柴油发动机的维修', '销售鲜花'],
    ['Разработка на Django и Celery', 'Built jobs with Celery and Django', 'Sold flowers'],
  ])('is matched to "%s" by its text', (description, fitting, other) => {
    expect(score({ description }, unparsed(fitting)).overall).toBeGreaterThan(50);
    expect(score({ description }, unparsed(other)).overall).toBe(0);
  });

  test.each([
    ['2023 – nykyinen', 3],
    ['Июль 2023 —\nпо настоящее время', 3],
    ['Excel 2016 - charts', 0],
  ])('reads "%s" as %d years', (dates, rawValue) => {
    expect(meets(years('Python', 4), unparsed(`${dates}\nPython.`)).rawValue).toBe(rawValue);
  });

  test('still has its years counted, and says that they may be off', () => {
    const cv = unparsed('Työkokemus\nKehittäjä\n01.2020 – 12.2023\nTein Python-palveluita.');
    const { criteria, caveats } = score({ requirements: [years('Python', 4)] }, cv);

    expect(criteria[0]).toMatchObject({ rawValue: 4, gatePassed: true });
    expect(caveats.map(({ code }) => code)).toContain('low_parse_confidence');
  });
});

describe('a score', () => {
  const requirements = [
    requirement('Payroll', { weight: 0.9 }),
    requirement('SAP', { weight: 0.1 }),
  ];

  test('keeps its number but not the top band when a gate fails', () => {
    expect(score({ requirements }, didAtWork('Ran payroll'))).toMatchObject({
      overall: 90,
      band: 'GOOD',
      matchedSkills: ['Payroll'],
      missingSkills: ['SAP'],
    });
  });

  test('cites the page of its evidence', () => {
    const cv = didAtWork('Ran payroll');
    const [evidence] = meets('Payroll', {
      ...cv,
      pageStarts: [0, cv.text.indexOf('Ran')],
    }).evidence;

    expect(evidence?.page).toBe(2);
  });

  test('counts a title held above a title mentioned', () => {
    const held = cvOf({ jobs: [{ title: 'Waitress', from: '2020-01' }] });

    expect(score({ title: 'Senior Waiter' }, held).overall).toBe(100);
    expect(score({ title: 'Senior Waiter' }, didAtWork('Hired waiters')).overall).toBeLessThan(50);
  });

  test('takes nothing from the benefits or the blurb', () => {
    const description = 'Duties\n- Weld pipes\nBenefits\n- Yoga and dental cover';
    expect(score({ description }, didAtWork('Yoga and dental cover')).overall).toBe(0);
  });
});

test('a configuration survives JSON, and is refused when its weights do not add up', () => {
  expect(scoringConfig.parse(JSON.parse(JSON.stringify(DEFAULT_CONFIG)))).toEqual(DEFAULT_CONFIG);
  expect(() =>
    scoringConfig.parse({ ...DEFAULT_CONFIG, criteria: DEFAULT_CONFIG.criteria.slice(1) }),
  ).toThrow('add up to 1');
});

test('what was done in a career break counts for nothing, also where no job was recognised', () => {
  const text = 'Sold shoes.\nCareer break, 2019 - 2021\n- Childcare and budgeting\n';
  expect(meets('Budgeting', unparsed(text)).contribution).toBe(0);
});

test('a passing mention is no similar title', () => {
  const [analyst, productAnalyst, assistant] = [
    'Data Analyst',
    'Product Analyst',
    'Marketing Assistant',
  ].map((title) => {
    const cv = cvOf({
      jobs: [{ title, from: '2020-01', to: '2024-01', did: 'Did data analysis of campaigns.' }],
    });
    return score({ title: 'Data Analyst' }, cv).criteria[0].normalisedScore;
  });

  expect(analyst).toBe(1);
  expect(productAnalyst).toBeGreaterThan(assistant);
  expect(assistant).toBeLessThanOrEqual(0.2);
});

test('a title that the parser may have taken for the employer still counts', () => {
  const cv = cvOf({ jobs: [{ title: 'Norvale', from: '2020-01' }] });
  cv.work[0].title.confidence = 0.6;

  expect(score({ title: 'Quorvia' }, cv).overall).toBe(100);
});

test('a Latin name is found behind a Hebrew or Arabic prefix', () => {
  expect(meets('AWS', unparsed('עבודה עם SQL וAWS')).gatePassed).toBe(true);
  expect(meets('AutoCAD', unparsed('الرسم بAutoCAD')).gatePassed).toBe(true);
});

test.each([
  ['Power BI', 'Built reports in Power Bl'],
  ['AI', 'Shipped search, Al, billing'],
  ['SQL', 'Tuned SOL queries'],
  ['CI/CD', 'Ran the Cl/CD pipeline'],
  ['Welding', 'Did the weiding on site'],
])('%s is found in "%s" only where OCR read it', (label, did) => {
  const typed = didAtWork(did);
  const scanned = { ...typed, warnings: [{ code: 'ocr', message: '' }] };

  expect(meets(label, scanned).normalisedScore).toBe(1);
  expect(meets(label, typed).normalisedScore).toBeLessThan(0.5);
});

test.each(['No experience with\nRust.', 'I have no\nexperience in Rust.'])(
  'a denial holds across a wrapped line: %j',
  (text) => {
    expect(meets('Rust', unparsed(text)).normalisedScore).toBe(0);
  },
);
