import { phraseSet } from './vocabulary.ts';

/** What a label in a form-like CV, such as Europass, says that the value after it is. */
export const ENTRY_LABELS = [
  [
    'title',
    phraseSet(`position, position held, position title, role, job role, title, job title, designation, occupation or position held, beruf oder funktion,
    funktion, tatigkeit, poste, fonction, fonction ou poste occupe, puesto, cargo, puesto o cargo ocupados`),
  ],
  [
    'employer',
    phraseSet(`company, company name, employer, employer name, name of employer, organisation, organization, name and address of employer, firma, unternehmen, arbeitgeber,
    name und adresse des arbeitgebers, entreprise, employeur, nom et adresse de l'employeur, empresa, nombre y direccion del empleador`),
  ],
  ['client', phraseSet('client, customer, kunde, cliente')],
  [
    'school',
    phraseSet(`school, institution, university, name and type of organisation providing education and training,
    name und art der bildungseinrichtung, etablissement, centro`),
  ],
  [
    'degree',
    phraseSet('degree, qualification, title of qualification awarded, abschluss, diplome, titulo'),
  ],
  [
    'aside',
    phraseSet(`location, date, dates, duration, period, from, to, zeitraum, periode, fechas, ort, lieu, tenure, start date, end date, team size,
    industry, sector,
    type of business or sector, business or sector, main activities and responsibilities, website, supervisor, reason for leaving`),
  ],
] as const;

export type EntryLabel = (typeof ENTRY_LABELS)[number][0];

/** Names a table's column of dates or marks, which no entry is called. */
export const FIGURE_COLUMNS =
  phraseSet(`year, years, year of passing, passing year, period, from, to, date, dates, duration, marks,
  percentage, cgpa, grade, jahr, zeitraum, annee, periode, fechas`);

/** Opens a line that gives details of an entry and does not name it. */
export const DETAIL_LABEL =
  /^(?:key |main |relevant )?(?:tech\w*|tools|stack|skills|environment|responsibilities|duties|achievements|accomplishments|projects?|keywords|aufgaben|missions?|funciones|gpa|thesis|advisor|courses|coursework|highlights|summary|description)\b(?:[^:]{0,20}:|$)/i;
