import { z } from 'zod';
import { type Procedure, procedure } from '../runtime/service.ts';
import type { SubgraphName } from '../runtime/subgraph-names.ts';

const ids = z.array(z.string());

/** What a channel knows a mail or a webhook by. The key is a keyed hash. */
export const deliveries = z.array(z.object({ channelId: z.guid(), key: z.string() }));

/** One person, across all the records that were merged. It holds their names and addresses: never store it. */
const dataSubject = z.object({
  candidateIds: ids,
  applicationIds: ids,
  intakeIds: ids,
  documentIds: ids,
  deadLetterIds: ids,
  deliveries,
  names: z.array(z.string()),
  /** In lower case. */
  addresses: z.array(z.string()),
});
export type DataSubject = z.infer<typeof dataSubject>;

const erased = z.array(z.object({ title: z.string(), count: z.number() }));
export type Erased = z.infer<typeof erased>;

const held = z.object({
  sections: z.array(z.object({ title: z.string(), rows: z.array(z.unknown()) })),
  fileIds: ids,
});
export type Held = z.infer<typeof held>;

export const findDataSubject = procedure({
  subgraph: 'talent',
  name: 'findDataSubject',
  input: z.object({ candidateId: z.string() }),
  output: dataSubject,
});

/** Arrivals that became no candidate, as a subject with no record. */
export const findArrivals = procedure({
  subgraph: 'talent',
  name: 'findArrivals',
  input: z.object({ intakeIds: ids }),
  output: dataSubject,
});

/** Has channels pass over these, as if they had dealt with them. */
export const rememberDeliveries = procedure({
  subgraph: 'talent',
  name: 'rememberDeliveries',
  input: deliveries,
  output: z.null(),
});

/** Erases one subgraph's part, and says how much that was. It may be called again. */
export function erasePart(subgraph: SubgraphName): Procedure<DataSubject, Erased> {
  return procedure({ subgraph, name: 'erasePart', input: dataSubject, output: erased });
}

/** One subgraph's part of a subject-access package. */
export function readPart(subgraph: SubgraphName): Procedure<DataSubject, Held> {
  return procedure({ subgraph, name: 'readPart', input: dataSubject, output: held });
}
