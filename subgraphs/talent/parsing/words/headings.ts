import { phraseSet, wordSet } from './vocabulary.ts';

/** Words that tell what a section holds. The first kind that has a word of the heading wins. */
export const HEADING_WORDS = [
  [
    'references',
    wordSet(
      'references referees referenzen referencias referenze referenties рекомендации recommendations',
    ),
  ],
  [
    'other',
    wordSet(`volunteer volunteering voluntary volunteerism ehrenamt ehrenamtliches ehrenamtliche
    benevolat voluntariado extracurricular curricular publications publikationen publicaciones awards honors
    honours auszeichnungen premios distinctions interests hobbies hobbys interessen loisirs interet
    interets intereses aficiones affiliations memberships talks presentations conferences patents
    activities scholarships grants governance community associations committees speaking writing
    miscellaneous sonstiges declaration coursework recognition involvement outreach хобби интересы`),
  ],
  [
    'projects',
    wordSet('projects project projekte projets proyectos progetti projetos проекты portfolio'),
  ],
  [
    'education',
    wordSet(`education educational ausbildung bildung bildungsweg studium schulbildung
    schulausbildung bildungsgang berufsausbildung formation formations etudes diplomes scolarite cursus
    educacion formacion estudios istruzione formazione formacao educacao opleiding opleidingen
    wyksztalcenie edukacja utbildning uddannelse utdanning vzdelani educatie studii tanulmanyok egitim pendidikan
    образование освіта academics schooling scholastic degrees studies educations`),
  ],
  [
    'skills',
    wordSet(`skills skill skillset competencies competences competency expertise technologies
    proficiencies strengths tools kenntnisse fahigkeiten kompetenzen qualifikationen fachkenntnisse
    fertigkeiten starken habilidades competencias aptitudes conocimientos competenze vaardigheden
    umiejetnosci yetenekler beceriler навыки навички stack informatique informatica abilities`),
  ],
  [
    'summary',
    wordSet(`summary profile objective objectives overview profil kurzprofil zusammenfassung
    perfil resumen objetivo objectif extracto profilo statement`),
  ],
  [
    'work',
    wordSet(`experience experiences experiance expierence employment employments roles internships appointments positions berufserfahrung
    berufserfahrungen erfahrung erfahrungen arbeitserfahrung werdegang berufspraxis praktika praxiserfahrung
    tatigkeiten laufbahn emplois stages experiencia experiencias trayectoria esperienza esperienze
    werkervaring doswiadczenie arbetslivserfarenhet erhvervserfaring arbeidserfaring zkusenosti experienta tapasztalat
    deneyim deneyimi pengalaman опыт досвід`),
  ],
  [
    'certifications',
    wordSet(`certifications certification certificates licenses licences licensure courses
    training zertifikate zertifizierungen weiterbildung weiterbildungen fortbildungen certificats
    certificaciones certificados cursos сертификаты credentials accreditations`),
  ],
  [
    'languages',
    wordSet('languages sprachen sprachkenntnisse fremdsprachen langues idiomas lingue talen языки'),
  ],
  [
    'personal',
    wordSet('contact contacts kontakt kontaktdaten contacto coordonnees contatti контакты links'),
  ],
  ['other', wordSet('achievements accomplishments')],
] as const;

/** Words that may stand beside those above without making the line something else. */
export const HEADING_FILLERS =
  wordSet(`and of my the in other additional further selected select relevant related
  recent key core main professional work working career job industry industrial technical tech personal
  academic research teaching clinical business military leadership history background details information info
  areas area computer it soft hard language programming software digital previous prior earlier current notable
  side open source executive management special highlights qualifications development service public held
  higher engineering nursing sales design volunteer honors me top practical legal consulting freelance qualification record
  past present organisational organizational corporate international formal highlighted chronological
  und berufliche beruflicher personliche besondere weitere schulische akademische akademischer praktische edv
  engagement technische fachliche
  et de d centres professionnelle professionnelles professionnel techniques personnels academique linguistiques
  y e laboral laborales profesional profesionales academica tecnicas tecnicos personales complementaria
  professionale professionali lavorativa lavorative profissional zawodowe pracovni profesionala szakmai is kerja работы роботи ключевые профессиональный и`);

/** Whole headings whose words say too little, or mislead, one by one. */
export const HEADING_PHRASES = [
  [
    'work',
    phraseSet(`work, work history, career, career history, job history, professional history, jobs,
    professional background, work background, parcours, parcours professionnel, historial laboral,
    historia laboral, carriere, beruf, stationen, berufliche stationen, internship, military service,
    work and leadership experience, work and volunteer experience, professional and volunteer experience,
    career progression, career path, career journey, career record, career chronology, career details, earlier career,
    early career, professional journey, work exp, work details, present employer, current employer, previous employers,
    employment summary, employment overview, experience summary, where I have worked, where I've worked`),
  ],
  [
    'education',
    phraseSet(`academic background, academic history, academic qualifications, qualifications,
    akademischer werdegang, schulischer werdegang, parcours academique, parcours scolaire, datos academicos,
    academic credentials, academic achievements, academic qualification, qualification, schule und studium,
    aus- und weiterbildung, schule, academic record, academic details, academic profile, education and awards, education and honors, education and coursework`),
  ],
  [
    'summary',
    phraseSet(
      'about, about me, uber mich, a propos, a propos de moi, sobre mi, acerca de mi, о себе, профессиональное резюме, highlights, career highlights, who am I',
    ),
  ],
  [
    'skills',
    phraseSet(
      'programming languages, programming, areas of focus, technical, software, savoir-faire, outils, herramientas, toolbox, languages and frameworks, knowledge, specialties, technical profile',
    ),
  ],
  [
    'certifications',
    phraseSet(
      'professional development, continuing education, formacion complementaria, formation continue',
    ),
  ],
  [
    'personal',
    phraseSet(`personal, personal details, personal information, personal data, personal info, details, info,
    personliche daten, personliche angaben, personliches, zur person, informations personnelles, etat civil,
    datos personales, informacion personal, личные данные`),
  ],
  [
    'other',
    phraseSet(
      'leadership, leadership experience, service, additional information, other, others, divers, otros datos, open source, positions of responsibility, engagement, teaching, research, organizations, organisations, vie associative, experience associative',
    ),
  ],
] as const;
