import { wordSet } from './vocabulary.ts';

export const LEGAL_FORMS =
  wordSet(`inc incorporated llc llp lp ltd limited plc corp corporation co company gmbh mbh ag kg
  ug se ev sa sas sarl sasu sl slu srl spa bv nv ab oy pty pvt lda ltda ооо оао зао пао`);

/** Legal forms that stand before the name. */
export const LEADING_FORMS = wordSet('ооо оао зао пао ао ип тов');

export const ORGANISATION_WORDS =
  wordSet(`agency airlines airways associates association authority bank capital care center
  centre clinic club consulting council enterprises firm foundation group health healthcare holding holdings
  hospital hotel industries infirmary institute insurance international lab laboratories laboratory labs logistics media ministry motors
  museum nhs partners restaurant services solutions store studio studios systems technologies trust ventures
  agentur gruppe klinik klinikum krankenhaus stadt verlag werke agence banque cabinet chu clinique groupe hopital
  mairie societe agencia ayuntamiento banco clinica empresa grupo restaurante`);

export const SCHOOL_WORD =
  /^(?:univ|yliopisto|egyetem|univerz\p{L}+|universi\p{L}+|uniwersytet|college|colegio|school|schule|institut[eo]?|istituto|academy|academia|academie|polytechni\p{L}+|politecnic[oa]|politechnika|conservato\p{L}+|seminary|ecole|lycee|escuela|escola|facultad|faculte|faculty|liceo|liceum|lisesi|lyceum|hogeschool|iut|ies|iit|nit|insa|eth|epfl|tu|th|fh|rwth|lmu|uc|ucla|mit|vidyalaya|университет|університет|институт|академия|колледж|школа|\p{L}*(?:schule|universitat|akademie|gymnasium|kolleg))$/u;

export const DEGREE_WORDS =
  wordSet(`bachelor bachelors master masters doctor doctorate phd dphil mphil mba emba bba bsc msc
  ba bs ma ms beng meng btech mtech bcom mcom bca mca bfa mfa bsn msn llb llm jd md bed associate associates
  aas bas bsw msw mph mpa mha edd dnp dds pharmd mbbs bpharm bcs pgdm pgdip ssc hsc sslc matriculation studium
  diploma degree certificate gcse gcses levels btec hnd hnc nvq pgce ged baccalaureate apprenticeship
  abitur fachabitur diplom dipl magister promotion staatsexamen ausbildung hochschulreife fachhochschulreife reife realschulabschluss
  baccalaureat bac licence maitrise doctorat diplome bts dut cap bep mastere
  grado licenciatura licenciado licenciada diplomatura doctorado bachillerato maestria ingenieria tecnico ciclo laurea
  бакалавр магистр специалист`);

/** Ends the name of something that belongs to a school, or is taught in one. */
export const NOT_SCHOOLS =
  wordSet(`club team society union choir band medal prize award scholarship fellowship certificate diploma
  degree psychology counseling counselling`);

/** Words of the names of subjects and departments, which are not schools or employers. */
export const SUBJECT_WORDS =
  wordSet(`accounting administration analytics anthropology applied architecture art arts biochemistry biology
  business chemical chemistry civil communication communications computer computing criminal data design economics
  education electrical electronics engineering english environmental finance geography graphic health history hospitality
  informatics information international journalism justice law linguistics literature logistics management marketing
  mathematics math mechanical media medicine music nursing pharmacy philosophy physics political psychology public relations
  account accounts customer payable receivable service entry human resources purchasing procurement
  operations payments product quality research sales security support tax science sciences sociology software statistics studies systems technology
  betriebswirtschaft betriebswirtschaftslehre bwl elektrotechnik informatik maschinenbau mathematik physik wirtschaftsinformatik
  commerce comptabilite droit economie gestion informatique mathematiques
  administracion derecho economia empresas enfermeria informatica`);
