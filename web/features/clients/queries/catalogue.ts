import { useEffect, useState } from 'react';
import { failureInBody } from '../../../kit/api/failure.ts';

export interface Parameter {
  name: string;
  description: string | null;
  type: string;
  isList: boolean;
  isRequired: boolean;
  choices: string[] | null;
}

export interface NamedQuery {
  name: string;
  description: string;
  parameters: Parameter[];
  columns: string[];
}

/** A refusal is thrown as a `Failure`. */
export async function get(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw failureInBody(await response.text());
  return response;
}

/** The queries that the viewer may run. */
export function useCatalogue(): { queries?: NamedQuery[]; error?: unknown } {
  const [state, setState] = useState<ReturnType<typeof useCatalogue>>({});

  useEffect(() => {
    get('/queries')
      .then((response) => response.json())
      .then(setState, (error: unknown) => setState({ error }));
  }, []);
  return state;
}

/** `stageHistory` is "Stage history", and `jobId` "Job". */
export function titleOf(name: string): string {
  const words = name
    .replace(/^is(?=[A-Z])|Id$/, '')
    .replaceAll(/(?<=[a-z])(?=[A-Z])|_/g, ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
