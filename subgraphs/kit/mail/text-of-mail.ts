import { Tokenizer } from 'htmlparser2';
import type { Email } from 'postal-mime';
import { LIMITS } from '../limits.ts';

const ignore = (): void => {};

/** What a mail says, also when it came as HTML alone. */
export function textOfMail({ text, html = '' }: Email): string {
  if (text !== undefined) return text;

  let read = '';
  let isHidden = false;

  function write(piece: string): void {
    if (!isHidden) read += piece.replaceAll(/\s+/g, ' ');
  }

  // Not the library's parser, whose work for each tag grows with the tags that are still open.
  const tokenizer = new Tokenizer(
    {},
    {
      onopentagname(start, end) {
        const name = html.slice(start, end);
        isHidden = /^(style|script|title)$/i.test(name);
        if (/^(br|p|div|li|tr|h\d)$/i.test(name)) read += '\n';
      },
      onclosetag: () => (isHidden = false),
      ontext: (start, end) => write(html.slice(start, end)),
      ontextentity: (codePoint) => write(String.fromCodePoint(codePoint)),
      onattribdata: ignore,
      onattribend: ignore,
      onattribentity: ignore,
      onattribname: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onopentagend: ignore,
      onprocessinginstruction: ignore,
      onselfclosingtag: ignore,
    },
  );
  tokenizer.write(html.slice(0, LIMITS.mailHtmlCharacters));
  tokenizer.end();

  return read.replaceAll(/\n\s*\n/g, '\n\n');
}
