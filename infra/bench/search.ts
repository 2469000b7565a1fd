import { z } from 'zod';
import { type Client, signIn } from './client.ts';
import type { Rig } from './rig.ts';
import { time, type Timing } from './timing.ts';

const [RUNS, WARM_UPS] = [60, 10];

const LIST = `query ($q: String!) {
  candidates(q: $q, first: 25) {
    nodes { id displayName currentTitle locationText snippets(q: $q) { field parts { text isMatch } } }
  }
}`;
const FACETS = `query ($q: String) {
  candidateFacets(q: $q) { count skills { value count } locations { value count } }
}`;

const listed = z.object({ nodes: z.array(z.unknown()) });
const counted = z.object({ count: z.number() });

/** Every copy has one of sixty CVs, so these match far more of the rows than they would in life. */
const BROAD = {
  word: ['postgresql', 'kubernetes', 'excel', 'nurse', 'tableau'],
  phrase: ['"backend engineer"', '"data analyst"', '"senior backend engineer"'],
  boolean: ['(python OR typescript) AND sql NOT tableau', 'engineer postgresql -kubernetes'],
};

type Figures = Record<string, Timing & { meanMatches: number }>;

/** Over HTTP with snippets, for someone who sees everyone and for a recruiter in one department. */
export async function measureSearch({
  server,
  recruiter,
  jobId,
}: Rig): Promise<Record<string, Figures>> {
  const { rows } = await server.db.query<Record<'name' | 'code' | 'address' | 'number', string>>(
    `
    select display_name as name, reference_code as code, address, number
    from talent.candidate
    join talent.candidate_email email on email.candidate_id = candidate.id
    join talent.candidate_phone phone on phone.candidate_id = candidate.id
    where candidate.id in (select candidate_id from talent.application where job_id = $1)
    order by md5(reference_code) limit 10`,
    [jobId],
  );

  const kinds = {
    name: rows.map(({ name }) => name),
    typo: rows.map(({ name }) => name.replace(/(.)(.)(.)$/u, '$2$1$3')),
    exact: rows.flatMap(({ code, address, number }) => [code, address, number]),
    ...BROAD,
  };

  async function measure(person: Client): Promise<Figures> {
    const figures: Figures = {};

    async function record(kind: string, queries: string[], run: (q?: string) => Promise<unknown>) {
      await server.forgiveRequests();
      let matches = 0;
      for (const q of queries) matches += (await person.query(counted, FACETS, { q })).count;

      const timing = await time(RUNS, WARM_UPS, (index) => run(queries[index % queries.length]));
      figures[kind] = { ...timing, meanMatches: Math.round(matches / queries.length) };
    }

    for (const [kind, queries] of Object.entries(kinds)) {
      await record(kind, queries, (q) => person.query(listed, LIST, { q }));
    }
    await record('facets', BROAD.word, (q) => person.query(counted, FACETS, { q }));
    return figures;
  }

  return {
    everyone: await measure(await signIn(server.url, 'hr_admin')),
    oneDepartment: await measure(recruiter),
  };
}
