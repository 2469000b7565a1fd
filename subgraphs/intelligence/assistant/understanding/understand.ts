// Reads a question with no model. It is pure: names stay as they were typed, and the tools look them up.
import type { Temporal } from 'temporal-polyfill';
import { criteriaIn } from './criteria.ts';
import { type Call, INTENTS } from './intents.ts';
import { hasUnreadTime, periodIn } from './periods.ts';
import { nameIn, tidy, withDigits, withNamesJoined, wordSet } from './words.ts';

/** Whom and what a screen or an answer was about, by id. */
export interface Focus {
  candidate?: string;
  job?: string;
}

/** What an answer leaves for the next question to build on. */
export interface Thread extends Focus {
  call: Call;
  /** The answer asked which one was meant. */
  asks?: keyof Focus;
  listed: Focus[];
}

export interface Setting {
  today: Temporal.PlainDate;
  screen?: Focus;
  previous?: Thread;
}

export type Understanding =
  | Call[]
  | 'help'
  | 'how_to'
  | 'READ_ONLY'
  | 'NEEDS_MODEL'
  | 'NOT_UNDERSTOOD';

const POLITELY = '^(?:(?:please|can you|could you|would you|i want to|go ahead and|just|now) )*';
const CHANGES = new RegExp(
  `${POLITELY}(reject|hire|move|advance|merge|delete|remove|erase|send|email|schedule|book|cancel|approve|create|close|publish|add|assign|change|edit|set|mark(?=.* as )|withdraw|invite|make|update(?! me| on| about))\\b`,
);
const WRITING = new RegExp(`${POLITELY}(help me )?(draft|write|compose|rewrite|translate)\\b`);
const HELP =
  /^(hi|hello|hey|help|thanks|thank you)( there)?$|what (else )?can (you|i) (do|ask|answer|help)|how (do|does) (you|this) work|who are you/;
const HOW_TO =
  /^(how|where) (do|can|should|would) (i|you)\b(?! (stand|compare|see|find|check|view))|^how to\b/;

/** No tool answers these, and the nearest one would answer something else. */
const BEYOND =
  /\b(worst|weakest|lowest|bottom|least (qualified|suit\w+))\b|\b(scor\w+|rank\w*|rated) (above|below|over|under|(more|less|higher|lower|better) than)\b|\b(jobs?|roles?)\b.*\b(most|fewest|no) (applica|candid)|\b(closed|draft|filled|cancelled) (jobs|roles|positions)|\bcost per hire\b/;

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];
const ORDINAL = new RegExp(
  `\\bthe (${ORDINALS.join('|')}|last|top(?= one)|\\d(?:st|nd|rd|th))(?: one| candidate| person| applicant| job| role|$|(?= (?:score|stand|so)))|(?:\\bnumber |#|^(?=\\d+$))(\\d+)\\b|^(${ORDINALS.join('|')})(?: one)?$`,
  'i',
);

const NEEDS: Partial<Record<string, keyof Focus>> = {
  candidate_status: 'candidate',
  candidate_profile: 'candidate',
  explain_score: 'candidate',
  best_applicants: 'job',
  job_pipeline: 'job',
};

export function understand(question: string, setting: Setting): Understanding {
  const typed = withDigits(tidy(question));
  const lower = typed.toLowerCase();
  if (HELP.test(lower)) return 'help';
  if (HOW_TO.test(lower)) return 'how_to';
  if (WRITING.test(lower)) return 'NEEDS_MODEL';
  if (CHANGES.test(lower)) return 'READ_ONLY';
  if (BEYOND.test(lower)) return 'NOT_UNDERSTOOD';

  const { text, picked } = pickFromList(typed, setting.previous);
  const focus = picked ?? focusOf(lower, setting);
  const read = callsFor(withNamesJoined(text), setting) ?? callsFor(text, setting);
  if (read?.length === 0) return 'NOT_UNDERSTOOD';

  const calls = read?.map((call) => inFocus(call, focus, lower));

  const followed = followUp(text, picked, calls?.[0], setting);
  if (followed) return [followed];
  if (!calls) return bareName(text, focus);

  const [first] = calls;
  if (first?.tool === 'find_candidates' && Object.keys(first.args).length === 0) {
    return 'NOT_UNDERSTOOD';
  }

  // "Where does this stand?" is about whichever of the two is in view.
  const complete = calls.filter(({ tool, args }) => !NEEDS[tool] || args[NEEDS[tool]]);
  return complete.length > 0 ? complete : calls.slice(0, 1);
}

function callsFor(text: string, { today }: Setting): Call[] | undefined {
  const lower = text.toLowerCase();
  const intent = INTENTS.find(({ fits }) =>
    fits instanceof RegExp ? fits.test(lower) : fits(lower),
  );

  return intent?.calls(text, today).map(({ tool, args }) => {
    const parted = Object.entries(args).map(([key, value]) => [
      key,
      key !== 'metric' && typeof value === 'string' ? value.replaceAll('_', ' ') : value,
    ]);
    return { tool, args: Object.fromEntries(parted) };
  });
}

function pickFromList(text: string, previous?: Thread): { text: string; picked?: Focus } {
  const found = ORDINAL.exec(text);
  if (!found || !previous) return { text };

  const word = (found[1] ?? found[2] ?? found[3] ?? '').toLowerCase();
  const index = { last: -1, top: 0 }[word] ?? (parseInt(word) || ORDINALS.indexOf(word) + 1) - 1;
  const picked = previous.listed.at(index);
  return picked ? { text: text.replace(found[0], 'them'), picked } : { text };
}

/** "This candidate" is the one on screen, and "she" the one last spoken of. */
function focusOf(lower: string, { screen, previous }: Setting): Focus {
  const inOrder = /\b(this|here)\b/.test(lower) ? [screen, previous] : [previous, screen];
  const person = inOrder.find((focus) => focus?.candidate);
  return {
    candidate: person?.candidate,
    job: (person?.job ? person : inOrder.find((focus) => focus?.job))?.job,
  };
}

function inFocus({ tool, args }: Call, focus: Focus, lower: string): Call {
  const pointsAtJob =
    /\b(this|that|the same) (job|role|position|req\w*|one)\b|\b(here|for it)\b/.test(lower);

  if (NEEDS[tool] === 'candidate' && !args.candidate) return { tool, args: { ...args, ...focus } };
  if (tool === 'hiring_metric' && pointsAtJob) return { tool, args: { ...args, job: focus.job } };
  if (NEEDS[tool] === 'job' || (tool === 'stuck_applications' && pointsAtJob)) {
    return { tool, args: { ...args, job: args.job ?? focus.job } };
  }
  return { tool, args };
}

/** The last question again, with what this one changes: "and in Berlin?", "the second one". */
function followUp(
  text: string,
  picked: Focus | undefined,
  fresh: Call | undefined,
  { previous, today }: Setting,
): Call | null {
  if (!previous) return null;

  const { tool, args } = previous.call;
  const again = (changes: object): Call => ({ tool, args: { ...args, ...changes } });
  const continues =
    /^(and|what about|how about|only|just|same for|now)\b|\b(of (them|those|these)|instead)\b/i.test(
      text,
    );
  const code = /\b(can|job|app)-\d+\b/i.exec(text)?.[0];
  const name = code ?? nameIn(text, wordSet('mean meant same instead yes no'));

  // A job's title often reads as a search: "Backend Engineer".
  if (fresh && fresh.tool !== 'find_candidates' && !(code && previous.asks)) return null;
  if (previous.asks && !/\b(find|search|who|with)\b/i.test(text) && (picked || name)) {
    return again({ [previous.asks]: picked?.[previous.asks] ?? name });
  }
  if (picked) return NEEDS[tool] === 'candidate' ? again({ job: undefined, ...picked }) : null;

  const period = periodIn(text, today);
  if (hasUnreadTime(period?.rest ?? '')) return null;

  const by = /\b(?:by|per) (department|location|job|recruiter|source|month|week|quarter)/i.exec(
    text,
  )?.[1];
  if (tool === 'hiring_metric' && by && !fresh) return again({ by: by.toLowerCase() });
  if (period && !fresh && ['hiring_metric', 'ai_usage', 'my_interviews'].includes(tool)) {
    return again({ from: period.from, to: period.to });
  }
  if (!continues || !name) return null;

  if (tool === 'find_candidates') {
    const criteria = criteriaIn(text);
    const narrows = !/^(what|how) about|instead/i.test(text) && Array.isArray(args.skills);
    const skills = narrows ? { skills: [args.skills, criteria.skills ?? []].flat() } : {};
    return again({ ...criteria, ...skills });
  }
  if (NEEDS[tool] === 'candidate') return again({ candidate: name, job: undefined });
  if (tool === 'hiring_metric') return again({ within: name, job: undefined });
  if (tool === 'open_jobs') return again({ matching: name });
  return NEEDS[tool] || tool === 'stuck_applications' ? again({ job: name }) : null;
}

/** A name or a code alone asks where that person or job stands, and "why?" for the score. */
function bareName(text: string, focus: Focus): Understanding {
  if (/^(and )?why( is)?( that| them| so)?$/i.test(text) && focus.candidate) {
    return [{ tool: 'explain_score', args: { ...focus } }];
  }
  if (/^((and|what about|how about) )?them$/i.test(text)) {
    return [{ tool: focus.candidate ? 'candidate_status' : 'job_pipeline', args: { ...focus } }];
  }
  if (
    !/^\p{Lu}\S+( \p{Lu}\S+){1,3}$|^\p{Lu}\S[^\s\p{Lu}]*\p{Lu}\S+$/u.test(text) &&
    !/^(can|job|app)-\d+$/i.test(text)
  ) {
    return 'NOT_UNDERSTOOD';
  }
  return [
    { tool: 'candidate_status', args: { candidate: text } },
    { tool: 'job_pipeline', args: { job: text } },
  ];
}
