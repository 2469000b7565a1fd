/** The first that fits is the one, so the narrower wordings come first. */
const WORDINGS: [metric: string, RegExp][] = [
  [
    'AI_USAGE',
    /\b(ai|llm|model|tokens?)\b.*\b(usage|use|used|cost\w*|spend\w*|spent|runs?|calls?|bill)\b|\b(spend\w*|spent|cost\w*|usage)\b.*\b(ai|llm|models?)\b/,
  ],
  [
    'TIME_IN_STAGE',
    /\b(time|days?|duration) (spent )?(in|per|at|by) (each |every |a |the )?(stage|step)|\b(stage|step) (durations?|times?)|how long .*\b(each|every|per) (stage|step)|\b(slowest|longest) (stage|step)|(stage|step)s? (takes?|is|are) (the )?(longest|slowest|most time)|bottlenecks?|how long .*\b(sit|stay|spend|spent|wait)\w* (in|at) (?!the inbox)|how long (does|is) (the )?(screening|assessment|interview stage)/,
  ],
  [
    'TIME_TO_HIRE',
    /\b(time|days) to (hire|fill)|\btth\b|how (long|fast|quickly|many days)\b.*\b(hire|hiring|fill)\b|hiring (speed|time|velocity)|speed of hir/,
  ],
  [
    'OFFER_OUTCOMES',
    /\b(accept\w*|declin\w*) rates?|offers? (outcomes?|accept\w+|stat\w+s|results?|declines)|(how many|how often|percent\w*|share|proportion|rate).*\boffers?\b.*\b(accept|declin|turn|reject)|(accept|declin|turn)\w* (down )?(our |an |the )?offers|(average|median) (offer|(base )?(salary|pay))|(how many|number of) offers\b.*\b(made|make|sent|send|issued?|went out|last|this (week|month|quarter|year))\b/,
  ],
  [
    'SOURCE_PERFORMANCE',
    /\bsources\b|\b(referrals|job boards|agencies|channels)\b|\bsource (performance|effectiveness|quality|of|breakdown|mix|report|stat)|\b(which|what|best|top) (sourcing )?(source|channels?|job boards?)|(sourcing )?channels? (perform|effect)|sourcing channels?|(applications|applicants|candidates|hires) (by|per) (source|channel)|where .*\b(candidates|applicants|applications|hires)\b.*com(e|ing) from/,
  ],
  [
    'RECRUITER_PERFORMANCE',
    /recruiters? (performance|throughput|productivity|workload|stat\w+|leaderboard|sla|metrics)|\b(which|each|every|best|top|compare( the| our)?) recruiters?|how (are|is) (the |our |my )?recruit(ers|ing team)|\bmy (own )?(performance|numbers|stats)|how am i (doing|performing)|(hires|performance|throughput) (by|per|of) (the |our )?recruiters?/,
  ],
  [
    'REQUISITION_AGEING',
    /\bage?ing\b|how (long|old) .*\b(jobs|roles|positions|reqs|requisitions|vacancies|openings)\b|oldest (open )?(job|role|position|req|vacanc|opening)|\bopen (for )?(the )?(longest|too long)|\bage of\b/,
  ],
  [
    'SCORE_DISTRIBUTION',
    /scor\w+ (distribution|bands?|spread|histogram)|(distribution|spread|histogram|breakdown) of (the |our )?(\w+ )?scores|scores (are )?(distributed|spread)|\bscores\b.*\b(overall|in general|across)\b/,
  ],
  [
    'INTAKE_THROUGHPUT',
    /\bintake\b|\bpars(e|ing) (success|rate|fail)|\btriage\b|how many (cvs|resumes)|\b(cvs|resumes)\b.*\b(pars|received|came in|arrived)|inbox (volume|throughput)|how long .*\binbox\b|(cv|resume) volume/,
  ],
  [
    'FUNNEL',
    /\bfunnel\b|\bconver(sions?|t)\b|\bdrop(ping)?[- ]?(offs?|out)\b|pass[- ]?through|where .*\bwe (lose|losing)\b|\b(share|percent\w*|proportion|fraction)\b.*\b(make it|reach|get (to|through|past)|pass)/,
  ],
  [
    'KPIS',
    /\bkpis?\b|\b(key|headline|hiring|recruiting|recruitment|overall|main) (metrics|numbers|figures|stats|statistics|overview|summary)|\bdashboard\b|how (is|are|was) (our |we )?(hiring|recruiting|recruitment|doing)(?!( going)? for)|how many (\w+ )?(hires|(did|have) we hired?|were hired)|number of hires|^hires\b|how many applications (have|did) we (had|get|received?)$|how many (applications|applicants|people|candidates) .*\b((this|last|past) (\d+ )?(day|week|month|quarter|year)|today|yesterday|in (20\d\d|q[1-4]))/,
  ],
];

export function metricIn(lowerCase: string): string | null {
  return WORDINGS.find(([, wording]) => wording.test(lowerCase))?.[0] ?? null;
}
