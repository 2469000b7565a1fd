// Which tool a question asks for, and with what. The first intent whose wording fits is the one.
import type { Temporal } from 'temporal-polyfill';
import { criteriaIn } from './criteria.ts';
import { metricIn } from './metrics.ts';
import { periodIn } from './periods.ts';
import { nameIn, namesIn, wordSet } from './words.ts';

export interface Call {
  tool: string;
  args: Record<string, unknown>;
}

interface Intent {
  fits: RegExp | ((lowerCase: string) => unknown);
  /** Several, when the wording leaves open whether a name is a person's or a job's. */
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
  marked lose lost way based strengths weaknesses`);
const BEST = wordSet(`
  best top strongest strong highest high scoring scored score scores rated ranked ranking rank
  leading promising qualified suitable suited fit fits match matches matching shortlist short front
  runners frontrunners front-runners stand stands standout standouts interview first good great
  sort order talk call recommend pick picks top-rated top-scoring highest-scoring`);
const PIPELINE = wordSet(`
  pipeline stage stages each per status progress progressing coming along breakdown break down
  count counts number overview summary summarise summarize state hiring search stand stands active
  process update board total happening shaping spread across numbers stats figures screening interview offer`);
const STUCK = wordSet(`
  stuck stalled stalling stale overdue waiting waited sitting sat too long longest ages while idle
  late behind languishing neglected forgotten moved moving movement progress progressed not no stage
  stages same pipeline sla slas breached breaching breach past over limit time days weeks week more
  falling fallen slipping through cracks held cold quiet blocked lately recently limbo chase chasing nudge left kept due
  screening interview offer`);
const STATUS = wordSet(`
  stand stands standing status stage step update updates news progress progressing process pipeline
  along happening happened happen hired rejected reject hire running moved reached next state
  whereabouts interview interviewed offer offered apply hiring situation deal word active made
  considered consideration or heard back`);
const PROFILE = wordSet(`
  summarise summarize summary profile background overview describe brief bio rundown cv resume
  experience skills work worked history more details info information studied study education`);
const OPEN = wordSet(`
  open active live hiring recruiting unfilled available fill filling filled trying advertised
  advertising department team number count company hire remain remaining`);

function aboutCandidate(tool: string, text: string, own: Set<string>): Call {
  const [candidate, job] = namesIn(text, own);
  return { tool, args: { candidate, job } };
}

function aboutJob(tool: string, text: string, own: Set<string>, args = {}): Call {
  return { tool, args: { job: nameIn(text, own) || undefined, ...args } };
}

function metricCall(text: string, today: Temporal.PlainDate): Call {
  const { from, to, rest = text } = periodIn(text, today) ?? {};
  const by =
    /\b(?:by|per|each|across) (department|location|job|recruiter|source|month|week|quarter)s?\b/i;
  const within = / (?:in|for) (?!.* (?:in|for) )(.+)/i.exec(rest.replace(by, ''))?.[1] ?? '';
  const noise = wordSet(`
    each stage stages step department team total general average overall company funnel process
    pipeline hiring ai long too longest days over during inbox`);

  const args = {
    metric: metricIn(text.toLowerCase()),
    from,
    to,
    by: by.exec(text)?.[1]?.toLowerCase(),
    within: nameIn(` ${within}`, noise) || undefined,
  };
  if (args.metric === 'AI_USAGE') return { tool: 'ai_usage', args: { from, to } };
  return { tool: 'hiring_metric', args };
}

export const INTENTS: Intent[] = [
  {
    fits: /\bscore ?cards?\b|\b(feedback|evaluations?|write-?ups?|debriefs?)\b.*\b(owe|due|missing|outstanding|pending|submit|write|give|fill|late|overdue|left)|\b(owe|missing|outstanding|pending|overdue|submit\w*|writ\w+|give|given|needs?|waiting)\b.*\b(feedback|evaluations?|up)$|\b(owe|missing|outstanding|pending|my|submit\w*|not|yet to)\b.*\bfeedback\b/,
    calls: () => [{ tool: 'my_missing_scorecards', args: {} }],
  },
  { fits: metricIn, calls: (text, today) => [metricCall(text, today)] },
  {
    fits: /\boffers\b|\b(pending|outstanding|open|any|which) offer\b|\boffer (approvals?|letters)|\b(who|anyone|anything)\b.*\b(offer\b.*\b(out|pending|waiting)|(answer|respond|repl|sign|accept)\w*\b.*\boffer)|\bmy (approval|sign-?off)|\b(i|me) .*\bapprove\b/,
    calls: () => [{ tool: 'offers_waiting', args: {} }],
  },
  {
    fits: /\b(tasks?|to-? ?dos?|worklist|action items?|my (plate|work|queue|list|priorities))\b|\b(should|must|do) i (be )?(do|doing|work|working|focus|have to do|need to do)\b|\bi (have|need) to do\b|\b(needs?|requires?) my attention|\b((waiting|outstanding|pending|due|left) (on|for|from)|assigned to) me\b/,
    calls: () => [{ tool: 'my_tasks', args: {} }],
  },
  {
    fits: /\bmy (\w+ )?(interviews?|calendar|schedule|agenda|diary|day|week|panels?)\b|\b(am i|i am|i|will i be) (\w+ )?(interviewing|meeting|meet|seeing|booked)|\binterviews?\b.*\b(do i|have i|i have|am i|i am|for me|coming up|today|tomorrow|(this|next) week)\b|\b(do i|have i|am i)\b.*\b(interviews?|panels?)\b|^(any |upcoming |next |today |tomorrow )*interviews$/,
    calls(text, today) {
      const { from, to } = periodIn(text, today) ?? {};
      return [{ tool: 'my_interviews', args: { from, to } }];
    },
  },
  {
    fits: /\b(stuck|stall\w+|stale|overdue|languish\w+|neglected|forgotten|idle|limbo|slas?|held up|chas(e|ing)|nudge|(left|kept) waiting)\b|\b(too long|for ages|the longest)\b|\bnot (been )?(moved|moving|progress\w+)|\bno (movement|progress)|\b(falling|fallen|slipping) (behind|through)|\bgo(ne|ing) (cold|quiet)|\b(waiting|sitting)\b.*\b(days|weeks?|while)\b/,
    calls: (text) => [aboutJob('stuck_applications', text, STUCK)],
  },
  {
    fits: /\b(why|explain|explanation|reasons?|reasoning|behind|how come|justify|break ?down|understand|walk)\b.*\b(scor\w+|rat(ed|ing)|rank\w*|match|fit|points|low|high|\d+)\b|\bscore (breakdown|explanation|come from|calculated|made up|based)|\bbreak\b.*\bscore\b/,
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
      `\\b(open|active|live|unfilled|current|available|our|my|all|list|any|many|show|show me)( the)? ${JOBS}|\\b${JOBS}\\b.*\\b(open|live|active|unfilled|available|have|hiring|recruiting|fill|advertis\\w+)\\b|\\bwe (\\w+ )?(hiring|recruiting)\\b|^${JOBS}\\b|\\bwhat (is )?(still )?open\\b`,
    ),
    calls: (text) => [{ tool: 'open_jobs', args: { matching: nameIn(text, OPEN) || undefined } }],
  },
  {
    fits: new RegExp(
      `^(?!.*\\b(where|what stage|which stage)\\b.*\\bin the pipeline).*\\bpipeline\\b|\\b(each|per|by|across) stages?\\b|\\bstage (breakdown|counts?)|\\b(how many|number of)( ${PEOPLE})?\\b.*\\b(applied|for|does|stage|screening|this (job|role))\\b|\\b(numbers|counts|stats|figures) (for|on)\\b|\\bhow (is|are) (the )?(hiring|search|recruit\\w+) (going )?for`,
    ),
    calls: (text) => [aboutJob('job_pipeline', text, PIPELINE)],
  },
  {
    fits: /\b(status|stage|step|reached|check (up )?on|heard (back )?from|progress\w*|updates?|news|stands?|standing|latest|situation|any word)\b|^(and |so )?where\b(?!.*\b(work|stud|live|find))|\bhow far\b|\bhappen\w+ (to|with)\b|\bgoing on with\b|\bhow (is|are)\b.*\b(doing|going|getting on|coming along|looking)\b|^(has|have|did|was|is) .*\b(hired?|reject\w*|interviewed|an offer|in the running|in (the )?process|moved|considered|active)\b|\bappl(y|ied) (to|for)$/,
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
      `${NO_SEARCH}(\\b(find|search|look(ing)? (for|up)|anyone|anybody|someone|somebody|everyone|${PEOPLE}|developers?|devs?|engineers?|speakers|experts?)\\b|\\bwho (else )?(knows?|has|have|can|speaks?|lives?|works?|worked|used|uses|is|do we have)\\b|\\b\\d+ ?\\+? ?(years?|yrs?)\\b|\\b(do we have|have we got|any|show( me)?|list|need) .*(ers|ors|ists|ants|ians|ysts|urses|ects)\\b|-based\\b|(?<=^(\\w+ ){0,2})\\b\\w+(ers|ors|ists|ants|ians|ysts|urses|ects) (in|with|near|from|based|who)\\b)`,
    ),
    calls: (text) => [{ tool: 'find_candidates', args: { ...criteriaIn(text) } }],
  },
];
