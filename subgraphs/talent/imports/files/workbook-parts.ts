import { promisify } from 'node:util';
import { SaxesParser } from 'saxes';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { LIMITS } from '../../../kit/limits.ts';
import { UnreadableTable } from '../table.ts';

/** Names come without their prefix. */
export interface Listener {
  open(name: string, attributes: Record<string, string>, parent?: string): void;
  text?(text: string, name?: string, parent?: string): void;
  close?(name: string): void;
}

/** Unpacks an XML part into a listener, and pauses after each piece. A missing part is empty. */
export type ReadPart = (path: string | undefined, listener: Listener) => AsyncGenerator<void>;

export async function openParts(bytes: Buffer): Promise<ReadPart> {
  const zip = await promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(bytes, {}).catch(damaged);
  const entries = new Map<string | undefined, Entry>();

  await new Promise((resolve, reject) => {
    zip.on('entry', (entry: Entry) => entries.set(entry.fileName.toLowerCase(), entry));
    zip.on('end', resolve).on('error', reject);
  }).catch(damaged);

  return async function* (path, listener) {
    const entry = entries.get(path?.toLowerCase());
    if (!entry) return;

    // Unpacking fails once a part outgrows the size that it declares.
    if (entry.uncompressedSize > LIMITS.importArchive.partBytes) tooLarge();
    const [parser, decoder] = [parserFor(listener), new TextDecoder()];

    try {
      const pieces = await new Promise<AsyncIterable<Buffer>>((resolve, reject) =>
        zip.openReadStream(entry, (error, stream) => (error ? reject(error) : resolve(stream))),
      );
      for await (const piece of pieces) {
        parser.write(decoder.decode(piece, { stream: true }));
        yield;
      }
      parser.close();
    } catch (error) {
      damaged(error);
    }
  };
}

function parserFor(listener: Listener): SaxesParser {
  const parser = new SaxesParser();
  const path: string[] = [];
  const onText = (text: string): void => listener.text?.(text, path.at(-1), path.at(-2));

  parser.on('opentag', (tag) => {
    const name = tag.name.slice(tag.name.indexOf(':') + 1);
    listener.open(name, tag.attributes, path.at(-1));
    if (path.push(name) > LIMITS.importNesting) damaged();
  });
  parser.on('text', onText);
  parser.on('cdata', onText);
  parser.on('closetag', () => {
    const name = path.pop();
    if (name) listener.close?.(name);
  });
  return parser;
}

export function tooLarge(): never {
  throw new UnreadableTable('The workbook has too many cells. Split it, or save it as CSV.');
}

function damaged(error?: unknown): never {
  if (error instanceof UnreadableTable) throw error;
  throw new UnreadableTable('The workbook is damaged. Save it again, or as CSV.');
}
