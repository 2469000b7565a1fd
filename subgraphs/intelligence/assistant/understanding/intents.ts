// Which tool a question asks for, and with what. The first intent whose wording fits is the one.
import type { Temporal } from 'temporal-polyfill';
import { criteriaIn } from './criteria.ts';
import { metricIn } from './metrics.ts';
import { hasUnreadTime, periodIn } from './periods.ts';
import { nameIn, namesIn, properNameIn, wordSet } from './words.ts';

export interface Call {
  tool: string;
  args: Record<string, unknown>;
}

interface Intent {
  fits: RegExp | ((lowerCase: string) => unknown);
  /** Several, when the wording leaves open whether a name is a person's or a job's. None declines. */
  calls(text: string, today: Temporal.PlainDate): Call[];
}

const JOBS = '(jobs|roles|positions|reqs|requisitions|vacancies|openings)';
const PEOPLE = '(candidates?|applicants?|applications?|people|profiles?|cvs|resumes|talent|folks)';

/** A question of these kinds is no search, though it speaks of candidates. */
const NO_SEARCH = '^(?!why|when|how (?!many|about)|what (share|percent|is the|are the)).*?';

const SCORE = wordSet(`
  score scores scored scoring rated rating rate ranked rank ranks ranking match matched matches fit
  explain explanation reason reasons reasoning behind break down breakdown low lower high higher
  badly poorly well good bad poor strong weak partial come came comes calculated computed worked
  made makes make drives drove such points percent justify understand help walk through missing
  lack lacks lacking gaps requirements skills meet meets not receive received given arrive evidence
  marked lose lost way based strengths weaknesses drag drags dragging dragged pull pulls pulling
  pulled hurt hurts hurting holding holds held back lowered lowers boosted`);
const BEST = wordSet(`
  best top strongest strong highest high scoring scored score scores rated ranked ranking rank
  leading promising qualified suitable suited fit fits match matches matching shortlist short front
  runners frontrunners front-runners stand stands standout standouts interview first good great
  sort order bet talk call recommend pick picks top-rated top-scoring highest-scoring`);
const PIPELINE = wordSet(`
  pipeline stage stages each per status progress progressing coming along breakdown break down
  count counts number overview summary summarise summarize state hiring search stand stands active
  process update board total happening shaping spread across numbers stats figures screening interview offer`);
const STUCK = wordSet(`
  stuck stalled stalling stale overdue waiting waited sitting sat too long longest ages while idle
  late behind languishing neglected forgotten moved moving movement progress progressed not no stage
  stages same pipeline sla slas breached breaching breach past over limit time days weeks week more
  falling fallen slipping through cracks held cold quiet blocked lately recently limbo chase chasing nudge left kept due hanging
  screening interview offer`);
const STATUS = wordSet(`
  stand stands standing status stage step update updates news progress progressing process pipeline
  along happening happened happen hired rejected reject hire running moved reached next state
  whereabouts interview interviewed offer offered apply hiring situation deal word active made
  considered consideration or heard back accept accepted decline declined sign signed offers
  interviews`);
const PROFILE = wordSet(`
  summarise summarize summary profile background overview describe brief bio rundown cv resume
  experience skills work worked history more details info information studied study education`);
const OPEN = wordSet(`
  open active live hiring recruiting unfilled available fill filling filled trying advertised
  advertising department team number count company hire remain remaining`);
const SUBJECT =
  /^(\S+(?: \S+)?) (?:time (?:to|in)|funnel|kpis?)\b|\b(?:hire|fill) an? (.+)|\b(?:did|does|has) (\S+) hired?\b/i;
const METRIC_WORDS = wordSet(`
  time hire hires hiring fill stage stages step funnel conversion source sources performance
  recruiter recruiters recruiting recruitment requisition ageing aging score scores distribution
  offer offers outcomes acceptance rate intake throughput headline figures key main metrics
  dashboard department location month week quarter average median mean typical usual overall total
  company whole full well good long summarise summarize explain describe compare chart plot report
  break down breakdown new`);

function aboutCandidate(tool: string, text: string, own: Set<string>): Call {
  const [candidate, job] = namesIn(text, own);
  return { tool, args: { candidate, job } };
}

function aboutJob(tool: string, text: string, own: Set<string>, args = {}): Call {
  return { tool, args: { job: nameIn(text, own) || undefined, ...args } };
}

/** Someone else's interviews or offers are told with where they stand, and are not the asker's. */
function ofAnother(text: string, today: Temporal.PlainDate): Call[] {
  const { rest = text } = periodIn(text, today) ?? {};
  const candidate = properNameIn(rest, STATUS);
  return candidate && !/\b(i|my)\b/i.test(text)
    ? [{ tool: 'candidate_status', args: { candidate } }]
    : [];
}

/** These tell of an application's course or a person's traits, and a search of CVs cannot find them. */
const NOT_IN_A_CV =
  /\b(applied|hired|rejected|withdr[ae]w\w*|shortlisted|(in|at) (screening|interview|offer)|on hold|today|yesterday|(this|last) (week|month)|new(est)? (candidates|applica\w+)|the (hiring manager|recruiter)|have we (?!got)\w+|are we|did we|gender|ethnic\w*|wom[ae]n|men|(fe)?male|diversity|aged?|older|younger|salary|notice period)\b/i;

function search(text: string): Call[] {
  const args = { ...criteriaIn(text.replaceAll('_', ' ')) };
  return NOT_IN_A_CV.test(text) ? [] : [{ tool: 'find_candidates', args }];
}

function metricCalls(joined: string, today: Temporal.PlainDate): Call[] {
  const text = joined.replaceAll('_', ' ');
  const { from, to, rest = text } = periodIn(text, today) ?? {};
  if (hasUnreadTime(rest)) return [];

  const by =
    /\b(?:by|per|each|across) (department|location|job|recruiter|source|month|week|quarter)s?\b/i;
  const within = / (?:in|for) (?!.* (?:in|for) )(.+)/i.exec(rest.replace(by, ''))?.[1] ?? '';
  const noise = wordSet(`
    each stage stages step department team total general average overall company funnel process
    pipeline hiring ai long too longest days over during inbox screening assessment interview offer`);

  // "Engineering time to hire", or "how many hires did Rafael make": never the whole company's.
  const named =
    properNameIn(rest, METRIC_WORDS) ||
    nameIn(SUBJECT.exec(rest)?.slice(1).join(' ') ?? '', METRIC_WORDS);
  const metric = metricIn(joined.toLowerCase());

  const args = {
    metric,
    from,
    to,
    by: by.exec(text)?.[1]?.toLowerCase(),
    within: nameIn(` ${within}`, noise) || (metric !== 'SOURCE_PERFORMANCE' && named) || undefined,
  };
  if (args.metric === 'AI_USAGE') return [{ tool: 'ai_usage', args: { from, to } }];
  return [{ tool: 'hiring_metric', args }];
}

export const INTENTS: Intent[] = [
  {
    // Plainly a search, so that "pipeline experience" or "knows SLA management" is a skill.
    fits: /^(?!why|how|.*\b(best|top|strongest)\b.* for ).*(\b(with|has|have|having) .+ (experience|skills?|background)\b|\b(who|that) (knows?|speaks?)\b|\b(experienced?|skilled|background) (in|with) )/,
    calls: search,
  },
  {
    fits: /\bscore ?cards?\b|\b(feedback|evaluations?|write-?ups?|debriefs?)\b.*\b(owe|due|missing|outstanding|pending|submit|write|give|fill|late|overdue|left)|\b(owe|missing|outstanding|pending|overdue|submit\w*|writ\w+|give|given|needs?|waiting)\b.*\b(feedback|evaluations?|up)$|\b(owe|missing|outstanding|pending|my|submit\w*|not|yet to)\b.*\bfeedback\b|\binterviews?\b.*\bnot\b.*\b(scored|rated|written up)\b/,
    calls: (text, today) =>
      ofAnother(text, today).length > 0 ||
      /\b(their|his|her|who (\w+ )?(has|have|owes))\b(?!.*\b(i|my)\b)/i.test(text)
        ? []
        : [{ tool: 'my_missing_scorecards', args: {} }],
  },
  { fits: metricIn, calls: metricCalls },
  {
    fits: /\boffers\b|\b(pending|outstanding|open|any|which) offer\b|\boffer (approvals?|letters)|\b(who|anyone|anything)\b.*\b(offer\b.*\b(out|pending|waiting)|(answer|respond|repl|sign|accept)\w*\b.*\boffer)|\bmy (approval|sign-?off)|\b(i|me) .*\bapprove\b/,
    calls: (text, today) =>
      /\b(were|was|did|rejected|declined|withdrawn|expired)\b(?!.*\b(waiting|pending|still)\b)/i.test(
        text,
      )
        ? []
        : [...ofAnother(text, today), { tool: 'offers_waiting', args: {} }],
  },
  {
    fits: /\b(tasks?|to-? ?dos?|worklist|action items?|my (plate|work|queue|list|priorities))\b|\b(should|must|do) i (be )?(do|doing|work|working|focus|have to do|need to do)\b|\bi (have|need) to (do|get done|finish)\b|\b(needs?|requires?) my attention|\b((waiting|outstanding|pending|due|overdue|left) (on|for|from)|assigned to) me\b/,
    calls: () => [{ tool: 'my_tasks', args: {} }],
  },
  {
    fits: /\bmy (\w+ )?(interviews?|calendar|schedule|agenda|diary|day|week|panels?)\b|\b(am i|i am|i|will i be) (\w+ )?(interviewing|meeting|meet|seeing|booked)|\binterviews?\b.*\b(do i|have i|i have|am i|i am|for me|coming up|today|tomorrow|(this|next) week)\b|\b(do i|have i|am i)\b.*\b(interviews?|panels?)\b|\b(anything|what (do|have) i (have|got)) on (today|tomorrow|this|next|\w+day)|^(any |upcoming |next |today |tomorrow )*interviews$/,
    calls(text, today) {
      const { from, to, rest = text } = periodIn(text, today) ?? {};
      if (hasUnreadTime(rest)) return [];

      const theirs = ofAnother(text, today);
      return theirs.length > 0 ? theirs : [{ tool: 'my_interviews', args: { from, to } }];
    },
  },
  {
    fits: /\b(stuck|stall\w+|stale|overdue|languish\w+|neglected|forgotten|idle|limbo|slas?|held up|chas(e|ing)|nudge|(left|kept) (waiting|hanging))\b|\b(too long|for ages|the longest)\b|\bnot (been )?(moved|moving|progress\w+)|\bno (movement|progress)|\b(falling|fallen|slipping) (behind|through)|\bgo(ne|ing) (cold|quiet)|\b(waiting|sitting)\b.*\b(days|weeks?|while)\b/,
    calls: (text) => [aboutJob('stuck_applications', text, STUCK)],
  },
  {
    fits: /\b(why|explain|explanation|reasons?|reasoning|behind|how come|justify|break ?down|understand|walk)\b.*\b(scor\w+|rat(ed|ing)|rank\w*|match|fit|points|low|high|\d+)\b|\bscore (breakdown|explanation|come from|calculated|made up|based)|\bbreak\b.*\bscore\b|\bmatch (worked out|calculated)/,
    calls: (text) => [aboutCandidate('explain_score', text, SCORE)],
  },
  {
    fits: /\b(best|top|strongest|highest|leading|standouts?|shortlist|short list|recommend|front-? ?runners?)\b|\bmost (promising|qualified|suit\w+)|\bstands? out\b|^rank\b|\branking\b|\b(ranked|sort\w*|order\w*) .*by score|\bshould (i|we) (interview|talk to|call|look at)|\b(who|any\w*) .*\b(good|strong|great) (\w+ )?for\b|\b(good|strong) (candidates|applicants) for/,
    calls(text) {
      const count = /\b(\d{1,2})\b/.exec(text.replace(/\w+-\d+/, ''))?.[1];
      return [aboutJob('best_applicants', text, BEST, count && { count: Number(count) })];
    },
  },
  {
    fits: /\bscor(e|ed|es)\b|\bhow (well|good)\b.*\b(match|fit)\b|\b(missing|lack\w*|gaps|strengths|weaknesses)\b|\b(good|strong|weak|poor|partial|bad) (fit|match)\b|\b(points|rated|rating)\b/,
    calls: (text) => [aboutCandidate('explain_score', text, SCORE)],
  },
  {
    fits: new RegExp(
      `\\b(open|active|live|unfilled|current|available|our|my|all|list|any|many|show|show me)( the)? ${JOBS}|\\b${JOBS}\\b.*\\b(open|live|active|unfilled|available|have|hiring|recruiting|fill|advertis\\w+)\\b|\\bwe (\\w+ )?(hiring|recruiting|advertising)\\b|^${JOBS}\\b|\\bwhat (is )?(still )?open\\b`,
    ),
    calls: (text) => [{ tool: 'open_jobs', args: { matching: nameIn(text, OPEN) || undefined } }],
  },
  {
    fits: new RegExp(
      `^(?!.*\\b(where|what stage|which stage)\\b.*\\bin the pipeline).*\\bpipeline\\b|\\bthe board\\b|\\b(each|per|by|across) stages?\\b|\\bstage (breakdown|counts?)|\\b(how many|number of)( ${PEOPLE})?\\b.*\\b(applied|for|does|stage|screening|this (job|role))\\b|\\b(numbers|counts|stats|figures) (for|on)\\b|\\bhow (is|are) (the )?(hiring|search|recruit\\w+) (going )?for|^who (has |have )?applied (for|to) |^who (is |are )?(in|at) (the )?(screening|assessment|interview|offer)( stage)? for `,
    ),
    calls: (text) => [aboutJob('job_pipeline', text, PIPELINE)],
  },
  {
    fits: /\b(status|stage|step|reached|check (up )?on|heard (back )?from|progress\w*|updates?|news|stands?|standing|latest|situation|any word)\b|^(and |so )?where\b(?!.*\b(work|stud|live|find))|\bhow far\b|\bhappen\w+ (to|with)\b|\bgoing on with\b|^when (is )?.*\binterview$|\bhow\b.*\b(doing|going|getting on|coming along|looking)\b|^(has|have|did|was|is) .*\b(hired?|reject\w*|interviewed|(an|her|his|their|the|our) (offer|interview)|in the running|in (the )?process|moved|considered|active)\b|\bappl(y|ied) (to|for)$/,
    calls: (text) => [
      aboutCandidate('candidate_status', text, STATUS),
      aboutJob('job_pipeline', text, PIPELINE),
    ],
  },
  {
    fits: new RegExp(
      `\\b(summar\\w+|describe|rundown|brief me|tell me (more )?about|profile (of|for)|overview of|know about|details (on|of|for))\\b(?!.*\\b(candidates|people)\\b)|^who is (?!.*\\b(in|near|from|with|based|located|fluent|skilled|experienced|good|familiar|proficient|an?|the)\\b)|\\b(background|profile|work history)$|\\bwhere (did|does|has) .*\\b(work|stud|live)`,
    ),
    calls: (text) => [
      aboutCandidate('candidate_profile', text, PROFILE),
      aboutJob('job_pipeline', text, new Set([...PIPELINE, ...PROFILE])),
    ],
  },
  {
    fits: new RegExp(
      `${NO_SEARCH}(\\b(find|search|look(ing)? (for|up)|anyone|anybody|someone|somebody|everyone|${PEOPLE}|developers?|devs?|engineers?|speakers|experts?)\\b|\\bwho (else )?(knows?|has|have|can|speaks?|lives?|works?|worked|used|uses|is|do we have)\\b|\\b\\d+ ?\\+? ?(years?|yrs?)\\b|\\b(do we have|have we got|is there|are there|any|show( me)?|list|need) .*(ers|ors|ists|ants|ians|ysts|urses|ects)\\b|^(is there|do we have|we need|i need) an? .*(er|or|ist|ant|ian|yst|urse|ect)\\b|-based\\b|(?<=^(\\w+ ){0,2})\\b\\w+(ers|ors|ists|ants|ians|ysts|urses|ects) (in|with|near|from|based|who)\\b)`,
    ),
    calls: search,
  },
];
