import { failureInBody } from './failure.ts';
import { csrfHeaders, forgetCsrfToken, goToSignIn } from './session.ts';

/** Posts to a plain route such as `/auth/link`. A refusal is thrown as a `Failure`. */
export async function postJson(path: string, body: object = {}): Promise<Response> {
  const response = await fetch(path, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...(await csrfHeaders()) },
    body: JSON.stringify(body),
  });

  // These routes start, renew and end sessions.
  forgetCsrfToken();
  if (!response.ok) throw failureInBody(await response.text());

  return response;
}

/** Reads a plain route, such as a preview. A refusal is thrown as a `Failure`. */
export async function getRoute(path: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(path, { signal });
  if (response.status === 401) goToSignIn();
  if (!response.ok) throw failureInBody(await response.text());

  return response;
}

/** Stores one file and gives its upload id. A refusal is thrown as a `Failure`. */
export async function uploadFile(
  file: File,
  signal?: AbortSignal,
  purpose?: 'import',
): Promise<string> {
  const body = new FormData();
  body.append('file', file);

  const headers = await csrfHeaders();
  const path = purpose ? `/uploads?for=${purpose}` : '/uploads';
  const response = await fetch(path, { method: 'POST', headers, body, signal });
  if (response.status === 401) goToSignIn();
  if (!response.ok) throw failureInBody(await response.text());

  const { uploads }: { uploads: [{ id: string }] } = await response.json();
  return uploads[0].id;
}
