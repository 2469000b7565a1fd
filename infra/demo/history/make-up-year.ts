// A year of hiring, the same every time but for the day on which it ends.
import { DAY } from '../../../subgraphs/kit/durations.ts';
import { daysAfter } from '../days.ts';
import type { Move, PastApplication, PastJob } from './past.ts';

export interface Team extends Omit<PastJob, 'title' | 'openedAt' | 'closedAt' | 'applications'> {
  /** With the usual salary. */
  roles: [title: string, salary: number][];
  jobsAYear: number;
  /** 1 is the usual time in a stage. */
  slowness: number;
}

const GIVEN =
  `Adaeze Alasdair Anneka Bartosz Bronwen Callum Carys Cormac Dariusz Delphine Efua Eilidh
  Fenella Florin Gethin Gulsen Hamish Harjit Idris Imogen Jolanta Kasimir Keira Lachlan Lorcan
  Maeve Marisol Nkechi Niamh Osian Perpetua Radek Rhiannon Saoirse Tariq Thandeka Ualan`.split(
    /\s+/,
  );
const FAMILY =
  `Abernethy Ashworth Balogun Birtwistle Cadwallader Chaudhary Dlamini Drummond Eastwood
  Fairbairn Featherstone Gillespie Greenhalgh Hargreaves Ilesanmi Jaworski Kavanagh Kirkbride
  Llewellyn Lockwood Macaulay Micklewright Nuttall Ollerenshaw Pemberton Quigley Ramsbottom Rutherford
  Sandhu Shackleton Thackeray Trevelyan Underhill Vasquez Wainwright Winterbourne Yardley Zielinski
  Oyelaran Penhaligon Stroud`.split(/\s+/);

/** With how many come from it, and how much likelier they are to get on. */
const SOURCES: [key: string, upTo: number, edge: number][] = [
  ['job_board', 0.36, 0.8],
  ['careers_site', 0.7, 1],
  ['referral', 0.85, 1.4],
  ['agency', 1, 1.2],
];

/** With the chance of getting there from the stage before, and the usual days spent in that one. */
const STAGES: [key: string, chance: number, days: number][] = [
  ['screening', 0.6, 3],
  ['assessment', 0.68, 4],
  ['interview', 0.68, 6],
  ['offer', 0.5, 9],
];

/** Applications by month: people look for work in January and September, and not in August. */
const SEASON = [1.4, 1.2, 1.1, 1, 0.95, 0.9, 0.8, 0.65, 1.3, 1.15, 0.95, 0.65];

const APPLICATIONS_PER_JOB = 40;

export function makeUpYear(teams: Team[], now: Date): PastJob[] {
  let state = 7;
  let people = 0;
  const random = (): number => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const about = (usual: number): number => usual * 2 ** (2 * (random() + random() - 1));

  function makeUpApplication(arrivedAt: Date, salary: number, slowness: number): PastApplication {
    // The lists' lengths share no factor, so no name comes twice.
    const name = `${GIVEN[people % GIVEN.length]} ${FAMILY[people++ % FAMILY.length]}`;
    const drawn = random();
    const [sourceKey = 'upload', , edge = 1] = SOURCES.find(([, upTo]) => drawn < upTo) ?? [];
    const appliedAt = daysAfter(arrivedAt, about(0.25));
    const person = {
      name,
      sourceKey,
      arrivedAt,
      appliedAt,
      email: `${name.toLowerCase().replace(' ', '.')}@mail.test`,
      parseStatus: random() < 0.96 ? ('SUCCEEDED' as const) : ('FAILED' as const),
    };

    const moves: Move[] = [];
    let at = appliedAt;
    for (const [stageKey, chance, days] of STAGES) {
      at = daysAfter(at, about(days * slowness));
      if (random() > chance * edge) {
        return {
          ...person,
          moves: [...moves, { at, statusKey: random() < 0.12 ? 'withdrawn' : 'rejected' }],
        };
      }
      if (stageKey !== 'assessment' || random() > 0.2) moves.push({ at, stageKey });
    }

    const answer = random();
    const status = answer < 0.76 ? 'ACCEPTED' : answer < 0.93 ? 'DECLINED' : 'EXPIRED';
    const endedAt = daysAfter(at, about(4));
    const amount = Math.round((salary * (0.92 + random() * 0.16)) / 500) * 500;
    moves.push(
      status === 'ACCEPTED'
        ? { at: endedAt, stageKey: 'hired', statusKey: 'hired' }
        : { at: endedAt, statusKey: 'withdrawn' },
    );
    return {
      ...person,
      moves,
      offer: { issuedAt: at, endedAt, status, amount, currencyCode: 'GBP' },
    };
  }

  const jobs = teams.flatMap(({ roles, jobsAYear, slowness, ...team }, turn) =>
    Array.from({ length: jobsAYear }, (_, index) => {
      const [title = '', salary = 0] = roles[index % roles.length] ?? [];
      const openedAt = daysAfter(
        now,
        -405 + (375 * (index + (turn + 1) / teams.length)) / jobsAYear,
      );
      const span = Math.min(50, (now.getTime() - openedAt.getTime()) / DAY - 8);

      const applications = Array.from({ length: APPLICATIONS_PER_JOB * 1.4 }, () =>
        daysAfter(openedAt, span * random()),
      )
        .filter((at) => random() * 1.4 < (SEASON[at.getUTCMonth()] ?? 1))
        .map((at) => makeUpApplication(at, salary, slowness))
        .filter(({ moves }) => moves.every(({ at }) => at < daysAfter(now, -1)));

      const ends = applications.flatMap(({ moves }) => moves.map(({ at }) => at.getTime()));
      return {
        ...team,
        title,
        openedAt,
        closedAt: daysAfter(new Date(Math.max(...ends)), 0.5),
        applications,
      };
    }),
  );
  return jobs.toSorted((a, b) => a.openedAt.getTime() - b.openedAt.getTime());
}
