import anyAscii from 'any-ascii';

export type Field =
  | 'id'
  | 'name'
  | 'firstName'
  | 'middleName'
  | 'lastName'
  | 'email'
  | 'phone'
  | 'employer'
  | 'title'
  | 'startDate'
  | 'endDate'
  | 'city'
  | 'link'
  | 'documentHash'
  | 'skills'
  | 'tags'
  | 'notes'
  | 'job'
  | 'stage'
  | 'appliedOn'
  | 'cvFile';

// Headings are matched in lower case, with nothing but their letters.
const HEADINGS: [Field, RegExp][] = [
  ['id', /^(id|identifier|uuid|ref|reference)$/],
  ['name', /^((full|display|complete)?name|nombrecompleto|nomcomplet)$/],
  ['firstName', /^((first|given|fore)names?|first|vorname|prenom|nombre|voornaam)$/],
  ['middleName', /^middle(names?|initial)?$/],
  ['lastName', /^((last|family|sur)name|last|nachname|nom|nomdefamille|apellidos?|achternaam)$/],
  ['email', /^((work|home|personal|other)?e?mail(address(es)?|adresse|id|s)?|courriel|correo)$/],
  [
    'phone',
    /^(work|home|other)?((mobile|cell|tele)?phones?|mobile|cell|tel|telefono?|handy)(number|nummer|no)?$/,
  ],
  ['employer', /^(employer|company|organi[sz]ation|firma|arbeitgeber|entreprise|empresa)(name)?$/],
  ['title', /^(jobtitle|title|position|role)$/],
  ['startDate', /^start(date|ed)?$/],
  ['endDate', /^end(date|ed)?$/],
  ['city', /^(city|town|towncity|citytown|location|suburb|stadt|ort|wohnort|ville|ciudad)$/],
  ['link', /^(linkedin|github|website|portfolio|links?|url)(profile)?(url|link)?$/],
  ['documentHash', /^(cv|resume|document)?(sha|hash)$/],
  ['skills', /^((key)?skills?|kenntnisse|competences|habilidades)$/],
  ['tags', /^(tags?|labels?|schlagworte|etiquetas)$/],
  ['notes', /^(notes?|comments?|remarks?|notiz(en)?|bemerkung(en)?|commentaires?|notas)$/],
  [
    'job',
    /^(jobs?(name|code|id|reference)?|(job|position)?applied(for|to)|vacancy|requisition(id)?|opening|stelle)$/,
  ],
  ['stage', /^((pipeline|application|hiring)?stage|applicationstatus|phase|etape|etapa)$/],
  [
    'appliedOn',
    /^(applied(on|at|date)?|dateapplied|applicationdate|dateofapplication|bewerbungsdatum)$/,
  ],
  ['cvFile', /^((cv|resume|lebenslauf)(file)?(name)?|filename|attachment)$/],
];

/** Any line of a file is tried as its header, however long. */
const LONGEST_HEADING = 200;

const QUALIFIER =
  /^(candidate|applicant|person|contact|record|current|primary|secondary)s?(?=...|id)/;

/** The field that a column's heading most likely means. */
export function guessField(heading: string): Field | undefined {
  const letters = anyAscii(heading.slice(0, LONGEST_HEADING))
    .toLowerCase()
    .replace(/\(.*\)|[^a-z]/g, '');
  const spellings = [letters, letters.replace(QUALIFIER, '')];

  return HEADINGS.find(([, pattern]) => spellings.some((text) => pattern.test(text)))?.[0];
}

/** Such as ł, ø and ß, from which Unicode parts no accent. */
const UNDIVIDED_LETTER = /(?![A-Za-z])\p{Script=Latin}/gu;

/** Text without its case, accents, spaces and punctuation, for matching what people type. */
export function keyOf(text: string): string {
  return text
    .normalize('NFKD')
    .replaceAll(UNDIVIDED_LETTER, (letter) => anyAscii(letter))
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}+#]/gu, '');
}

/** A spreadsheet guards a value with `'` or `="…"` to keep it from being read as a number or formula. */
export function unguarded(cell: string): string {
  return cell.replace(/^="(.*)"$|^'(?=[-+=@\d])/, '$1');
}
