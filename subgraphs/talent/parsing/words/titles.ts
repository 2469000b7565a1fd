import { phraseSet, wordSet } from './vocabulary.ts';

/** The nouns that job titles are built on. */
export const TITLE_WORDS =
  wordSet(`accountant actor actuary adjuster administrator adviser advisor advocate agent aide
  ambassador analyst anesthetist animator apprentice architect artist assembler assessor assistant associate
  attendant attorney auditor author baker banker barber barista barrister bartender bookkeeper bricklayer broker
  builder butcher buyer captain caregiver carer caretaker carpenter cashier ceo cfo chair chairman chef chemist chief cio
  ciso cleaner clerk clinician cmo coach cofounder collaborator commander concierge consultant contractor contributor controller coo cook
  coordinator copywriter correspondent counsel counsellor counselor courier creator cto curator custodian dba dean dentist
  designer detective dev developer dietitian director dishwasher dispatcher dispenser councillor councilor selector stocker shopper sorter loader runner caller canvasser fundraiser housekeeping chaplain pastor musician performer videographer modeler modeller hacker ninja guru wizard apprenticeship traineeship placement fellowship undergraduate student scrum roofer plasterer scaffolder landscaper doula optician sonographer orderly concierge valet bellhop busser millwright toolmaker draughtsman appraiser abstractor doctor drafter driver economist editor educator
  electrician engineer entrepreneur estimator evangelist examiner executive expert fabricator facilitator farmer fellow
  firefighter fitter florist foreman founder freelancer gardener generalist grader guard guide hairdresser handler head helper host
  hostess housekeeper hygienist illustrator inspector installer instructor intern internship interpreter investigator
  janitor joiner journalist laborer labourer lawyer lead leader lecturer liaison librarian lieutenant lifeguard machinist
  maintainer manager marketer master mechanic member mentor merchandiser midwife nanny negotiator nurse nutritionist officer
  operative operator optometrist organiser organizer owner packer painter paralegal paramedic partner pharmacist
  phlebotomist photographer physician picker pilot planner plumber porter postdoc practitioner president principal
  producer professor programmer radiographer realtor receptionist recruiter registrar rep reporter representative researcher
  resident rn salesman salesperson scholar scientist sde secretary sergeant server solicitor sommelier specialist sre
  statistician steward strategist stylist superintendent supervisor surgeon surveyor svp swe teacher technician teller tester trader
  trainee trainer translator treasurer tutor underwriter veterinarian volunteer vp waiter waitress webmaster welder
  worker writer
  cna lpn lvn emt rgn hca csr sdr bdr cro cpo chro evp avp gm barback crew handyman mason pipefitter ironworker lineman
  repairer finisher processor scheduler expediter collector interviewer greeter usher babysitter sitter assistent
  proofreader typist stenographer transcriptionist columnist blogger presenter anchor composer singer dancer
  physicist biochemist botanist psychiatrist caseworker paraprofessional headteacher chancellor provost proprietor
  corporal soldier ranger patrolman chauffeur deckhand seamstress tailor upholsterer saleswoman spokesperson chairperson
  azubi auszubildender auszubildende aushilfe koch kochin praktikum referendar vorstand doktorand doktorandin
  acheteur acheteuse adjoint adjointe aide alternant alternante analyste animateur animatrice apprenti apprentie
  architecte assistante auxiliaire avocat avocate boulanger caissier caissiere charge chargee chauffeur cheffe chercheur chercheuse
  commercial commerciale commis comptable concepteur conducteur conseiller conseillere consultante controleur controleuse coordinateur
  coordinatrice cuisinier cuisiniere developpeur developpeuse directeur directrice electricien employe employee enseignant enseignante fondateur
  formateur formatrice gerant gerante gestionnaire graphiste hotesse infirmier infirmiere ingenieur ingenieure juriste
  magasinier mecanicien medecin operateur preparateur professeur redacteur responsable secretaire serveur serveuse
  soignant soignante stage stagiaire technicien technicienne vendeur vendeuse
  abogado abogada administrador administradora administrativo administrativa analista arquitecto arquitecta
  asesor asesora asistente auxiliar ayudante becario becaria cajero cajera camarero camarera cocinero cocinera
  comercial conductor consultor consultora contable contador contadora coordinador coordinadora dependiente dependienta
  desarrollador desarrolladora directora disenador disenadora docente ejecutivo ejecutiva electricista encargado encargada
  enfermero enfermera especialista fundador gerente gestor gestora ingeniero ingeniera investigador investigadora
  jefe jefa maestro maestra mecanico medico mozo operador operario operaria practicante practicas profesor profesora
  programador programadora recepcionista secretaria supervisora tecnico tecnica vendedor vendedora
  sviluppatore ingegnere impiegato responsabile desenvolvedor engenheiro estagiario ontwikkelaar medewerker
  разработчик инженер менеджер аналитик директор специалист руководитель бухгалтер программист стажер
  администратор архитектор ассистент водитель врач дизайнер кассир консультант кладовщик логист маркетолог медсестра механик
  начальник оператор повар помощник преподаватель продавец секретарь тестировщик техник учитель экономист электрик юрист
  kierownik specjalista specjalistka asystent asystentka inzynier programista konsultant pracownik sprzedawca
  muhendis muhendisi mudur muduru uzman uzmani stajyer`);

/** Endings of compounds and of families of titles. */
export const TITLE_ENDING =
  /(?:ologist|therapist|ician|keeper|(?:entwickler|leiter|berater|arbeiter|ingenieur|techniker|manager|assistent|referent|praktikant|student|pfleger|verkaufer|fuhrer|halter|lehrer|erzieher|meister|mechaniker|mechatroniker|elektroniker|elektriker|informatiker|fahrer|helfer|monteur|disponent|spezialist|architekt|administrator|analyst|designer|redakteur|planer|prufer|kaufer|betreuer|arzt|direktor|koordinator|grunder|inhaber|dozent|kellner|lagerist|controller)(?:in)?|kaufmann|kauffrau|fachmann|fachfrau|kraft|schwester|angestellter?|beauftragter?|leitung|assistenz)$/;

export const SENIORITY_WORDS = wordSet(
  'senior junior sr jr staff graduate trainee deputy vice старший младший ведущий',
);

/** How a job was held, which is neither its title nor its employer. */
export const JOB_TERMS =
  phraseSet(`full-time, part-time, contract, permanent, temporary, seasonal, fixed term,
  vollzeit, teilzeit, cdi, cdd, temps plein, temps partiel, jornada completa, media jornada, present, current`);

/** Verbs that open a description and that their ending does not give away. */
export const OPENING_VERBS =
  wordSet(`led built ran wrote taught made drove grew won oversaw set cut kept took sold
  responsible working manage develop provide maintain create assist prepare perform ensure meet coordinate
  i we my as in this verantwortlich`);
