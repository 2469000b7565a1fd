// The package's data for a person to read. It drops nothing but what means nothing outside the
// database; `data.json` beside it has that too.
import { escapeHtml, isUuid, snakeCase } from '../../../kit/index.ts';

const BOOKKEEPING = /^(version|position|span|origins)$|_(vocabulary|hash|fingerprint)$/;
const MOMENT = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d):[\d.]+(?:Z|\+00:00)$/;

const STYLES = `
  body { font: 15px/1.5 system-ui, sans-serif; max-width: 52rem; margin: 2rem auto; padding: 0 1rem }
  h2 { margin-top: 2.5rem; font-size: 1.15rem }
  dl { display: grid; grid-template-columns: minmax(6rem, max-content) minmax(0, 1fr); gap: 0 1rem; margin: 0 }
  dt { color: #555 }
  dd { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere }
  ul { list-style: none; margin: 0; padding: 0 }
  li + li { border-top: 1px solid #ddd; margin-top: 0.4rem; padding-top: 0.4rem }`;

interface Data {
  referenceCode: string;
  madeAt: string;
  [title: string]: unknown;
}

export function pageOf({ referenceCode, madeAt, ...sections }: Data): string {
  const title = `What we hold about you (${escapeHtml(referenceCode)})`;
  const parts = Object.entries(sections).map(([heading, rows]) => {
    const content = htmlOf(rows);
    return content && `<h2>${escapeHtml(heading)}</h2>${content}`;
  });

  return `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${STYLES}</style>
<h1>${title}</h1>
<p>As of ${htmlOf(madeAt)}. The file data.json holds the same for programs, and the folder “files” holds your documents.</p>
${parts.join('\n')}</html>`;
}

/** Empty where there is nothing to read. */
function htmlOf(value: unknown): string {
  if (value == null) return '';
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (Array.isArray(value)) return listOf(value);
  if (typeof value === 'object') return fieldsOf(value);

  const text = String(value);
  return isUuid(text) ? '' : escapeHtml(text.replace(MOMENT, '$1 $2 UTC'));
}

function listOf(values: unknown[]): string {
  const items = values.map(htmlOf).filter(Boolean);
  if (values.every((value) => typeof value !== 'object')) return items.join(', ');
  return items.length > 0 ? `<ul><li>${items.join('</li><li>')}</li></ul>` : '';
}

function fieldsOf(row: object): string {
  const fields = Object.entries(row).flatMap(([key, value]) => {
    const name = snakeCase(key);
    const content = BOOKKEEPING.test(name) ? '' : htmlOf(value);
    const words = name.replace(/_key$/, '').replaceAll('_', ' ');
    const label = words.charAt(0).toUpperCase() + words.slice(1);
    return content ? `<dt>${escapeHtml(label)}</dt><dd dir="auto">${content}</dd>` : [];
  });
  return fields.length > 0 ? `<dl>${fields.join('')}</dl>` : '';
}
