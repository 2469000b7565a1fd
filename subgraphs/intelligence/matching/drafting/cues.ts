import { anyWord } from '../../../kit/text/any-word.ts';

export const PREFERRED =
  anyWord(String.raw`preferred|preferabl[ey]|desirable|desired|ideally|nice[ -]to[ -]have|good to have
  |an? (?:\p{L}+ )?(?:plus|bonus|advantage|asset)|advantage(?:ous)?|bonus points|beneficial|helpful|useful|welcomed?$|would help|helps$
  |would be (?:great|nice|good|ideal)|not (?:essential|required|necessary|mandatory)|optional
  |wünschenswert|von vorteil|idealerweise|un (?:plus|atout)|apprécié\p{L}*|souhaité\p{L}*|idéalement|deseable|valorable|se valorará
  |mile widzian\p{L}*|плюсом|желательн\p{L}*|преимуществом|приветствуется|перевагою|יתרון`);

export const REQUIRED =
  anyWord(String.raw`must|(?<!(?:as|when|where|if) )(?:required|necessary)|requires?|essential|mandatory|at least|minimum|should (?:have|be|hold|know)
  |you(?:['’]ll| will)? (?:also )?(?:need|have|bring|hold|know|speak)|you(?:['’]ve|['’]re| are) (?:got|an?|fluent|\p{L}+ed)|needs? to|ideal candidate|(?:looking for|need|want|seeking) (?:someone|somebody|.{3,50} (?:with|who))
  |experienced? (?:in|with|of|as|using)|knowledge of|proficien\p{L}+|fluent|familiar\p{L}* with|degree in|(?:level|command|understanding) of|background in
  |erforderlich|kenntnisse|erfahrung|exigée?|requise?|maîtrise|imprescindible|experiencia|обязательн\p{L}*|опыт|знание|חובה|ניסיון`);

/** "No experience needed" asks for nothing. */
export const WAIVED =
  /\bno (?:[\w-]+ ){1,4}(?:is |are )?(?:needed|required|necessary)|\b(?:do not|don['’]t|won['’]t) (?:need|have to)\b/i;

/** Pay, perks, the company's own story and how to apply. */
export const BLURB = new RegExp(
  [
    String.raw`^(?:salary|pay|rate|location|work location|schedule|hours|contract|(?:job|employment) type|reports? to|reporting to|department|company|start date|closing date|ref(?:erence)?|зарплата|город|график)\s*:`,
    String.raw`^(?:we(?: are|['’]re) (?:an?|the|one of|proud|committed)|we(?: have|['’]ve) (?:over|been|\d)|with (?:over|more than) \d+ years|founded|established in|our (?:mission|company|clients? (?:is|are))|in return)\b`,
    String.raw`\b(?:we offer|we provide|you(?:['’]ll| will) (?:get|receive|enjoy)|equal opportunit|regardless of|does not discriminate|without regard|to apply\b|apply (?:now|today|by)|send (?:us )?your)`,
    String.raw`\b(?:competitive (?:salary|pay)|paid (?:time off|holiday|leave|vacation)|days['’]? (?:of )?(?:holiday|annual leave|vacation)|per (?:hour|annum)|401\(?k|free (?:parking|lunch|meals)|gym membership|stock options|(?:company|generous) pension)`,
  ].join('|'),
  'i',
);

/** Traits that hiring may not turn on. Care *of* the old, the young or the disabled is work, and stays. */
export const PROTECTED = new RegExp(
  [
    anyWord(String.raw`(?<!(?:children|pupils|students|patients|adults|people) )aged? (?:between |under |over |from |of |limit|range|\d)\d*|age\s*:.*|years? old|years of age
      |(?:(?:be|are) (?:under|over|below|at least)|older than|younger than) \d\d|(?:under|over) \d\ds?$|physically fit|\d\d(?: years)? (?:or|and) (?:older|younger|over|above|under)(?! \p{L}+ience)|(?:no|without) depend[ae]nts|(?<=^|be )(?:single|white|black|asian|straight|heterosexual)(?=$|,| or| and| only)|(?:white|black|asian) (?:candidates|applicants)|young(?! (?:people|children|adults|learners|offenders))|youthful|digital native|(?:recent|new) grad(?:uate)?s?
      |(?:fe)?males?(?! (?:patients|ward))|(?:wo)?m[ae]n(?!['’]s| (?:in|with) |-)|ladies|lady|girls?|gender|sexual orientation|(?:un)?married|marital|childless|no (?:children|kids)|pregnant(?! (?:women|patients))
      |christian|muslim|jewish|hindu|catholic|religion|caucasian|ethnicity|nationality|nationals|citizens?(?:hip)?|able-bodied|no disabilit\p{L}+|good health|attractive|good-looking|photo(?:graph)? (?:required|attached)
      |männlich|weiblich|jahre alt|höchstalter|jung\p{L}{0,2}|homme|femme|âgée? de|edad|hombre|mujer|sexo
      |возраст\p{L}*|мужчин\p{L}*|женщин\p{L}*|девушк\p{L}*|гражданств\p{L}*|пол\s*:.*`).source,
    String.raw`(?:1[89]|[2-6]\d) ?(?:-|–|to|and|до) ?[2-6]\d (?:years|лет)|до [2-6]\d лет`,
  ].join('|'),
  'iu',
);

/** Asked of everyone and shown by no CV: drafted last, and never mandatory. */
export const SOFT =
  anyWord(String.raw`communicat\p{L}+|interpersonal|team ?(?:player|work)|attitude|attention to detail|detail[- ]oriented|eye for detail|self[- ]\p{L}+
  |motivat\p{L}+|passion\p{L}*|enthusias\p{L}+|reliab(?:le|ility)$|flexib\p{L}+|punctual\p{L}*|friendly|organi[sz](?:ed|ational)|problem[- ]solv\p{L}+|time management
  |work ethic|under pressure|independently|initiative|proactive|willing\p{L}*|eager\p{L}*|learner|mindset|personality|fast[- ]paced|can-do|analytical|hard[- ]?working|calm|energetic
  |background check|drug (?:screen|test)\p{L}*|commut\p{L}+|relocat\p{L}+|sponsorship|(?:sit|stand) for|right to work|authori[sz]ed to work|eligible to work|no more than|lift(?:ing)? up to|(?:able|ability) to travel|learn quickly|part of a team|weekends?|teamfähig\p{L}*|zuverlässig\p{L}*|ответственность|коммуникабельность|стрессоустойчивость|внимательность|грамотн\p{L}+|речь|пунктуальность|обучаемость|исполнительность`);

export const CERTIFICATE =
  anyWord(String.raw`licen[cs]e[ds]?|licensure|certifi\p{L}+|registration|registered|accredit\p{L}+|chartered|card|ticket|clearance
  |\p{L}*schein|zertifi\p{L}+|permis|carnet|сертификат\p{L}*|удостоверение`);
