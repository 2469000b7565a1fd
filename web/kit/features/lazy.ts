import { type FunctionComponent, lazy as reactLazy } from 'react';
import { knownOutage, outlastOutage } from '../api/outage.ts';

/**
 * Fetches a part of the app, through an outage if need be. A browser remembers a failed `import`
 * until the page is loaded again, so none is tried while the server is known to be down.
 */
export async function loadCode<Module>(load: () => Promise<Module>): Promise<Module> {
  await knownOutage();

  try {
    return await load();
  } catch (error) {
    if (!(await outlastOutage())) throw error;
    return new Promise(() => location.reload());
  }
}

/** React's `lazy`, with `loadCode`'s patience. */
export function lazy<Props>(
  load: () => Promise<{ default: FunctionComponent<Props> }>,
): FunctionComponent<Props> {
  return reactLazy(() => loadCode(load));
}
