import type { z } from 'zod';
import type { Permission } from '../../../kit/index.ts';
import type { AssistantExample } from '../../generated.ts';
import type { Focus } from '../understanding/understand.ts';
import type { Lookup } from './lookup.ts';

export interface Finding {
  /** In the markup of an answer. People read it as it is, and so does a model. */
  text: string;
  count: number;
  /** `invalid` is a call that does not fit the tool, and `refused` one that the API turned down. */
  outcome?: 'not_found' | 'no_access' | 'invalid' | 'refused';
  focus?: Focus;
  /** What "the second one" would mean. */
  listed?: Focus[];
  asks?: keyof Focus;
  choices?: string[];
}

/** Ends a tool early, from however deep in it. */
export class Conclusion extends Error {
  readonly finding: Finding;

  constructor(finding: Omit<Finding, 'count'>) {
    super('A tool ended early');
    this.finding = { count: 0, ...finding };
  }
}

interface Definition<Args> {
  key: string;
  title: string;
  description: string;
  input: z.ZodType<Args>;
  /** Without all of these it is not offered. The gateway, not this list, is what guards the data. */
  needs: Permission[];
  /** What else may add to its findings. An answer is withheld once its reader loses one of them. */
  mayUse?: Permission[];
  examples?: AssistantExample[];
  run(lookup: Lookup, args: Args): Promise<Finding>;
}

export type Tool = Required<Definition<unknown>>;

export function tool<Args>(definition: Definition<Args>): Tool {
  return {
    mayUse: [],
    examples: [],
    ...definition,
    run: (lookup, args) => definition.run(lookup, definition.input.parse(args)),
  };
}
