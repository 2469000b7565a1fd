import { escapeHtml } from '../text/html.ts';

const BODY =
  'margin:0;padding:16px;max-width:640px;font:15px/1.55 -apple-system,Segoe UI,Roboto,Helvetica,Arial,sans-serif;overflow-wrap:anywhere';

/**
 * The same words as the text part, in paragraphs. Only addresses on the workspace's own site become
 * links, and each shows where it leads. It loads nothing, so it cannot tell who has opened it.
 */
export function htmlOfText(text: string, publicUrl: string): string {
  const paragraphs = paragraphsOf(text, publicUrl).map(
    (one) => `<p dir="auto" style="white-space:pre-wrap">${one}</p>`,
  );
  return `<!doctype html><html><body style="${BODY}">${paragraphs.join('\n')}</body></html>`;
}

/** The HTML inside each paragraph. */
export function paragraphsOf(text: string, publicUrl: string): string[] {
  function wordOf(word: string): string {
    if (!word.startsWith(`${publicUrl}/`)) return escapeHtml(word);

    const address = /^.*[^.,;:!?)”’"']/.exec(word)?.[0] ?? word;
    return `<a href="${escapeHtml(address)}">${escapeHtml(address)}</a>${escapeHtml(word.slice(address.length))}`;
  }

  return text
    .trim()
    .replaceAll(/\r\n?/g, '\n')
    .split(/\n{2,}/)
    .map((one) => one.replaceAll(/\S+/g, wordOf).replaceAll('\n', '<br>'));
}
