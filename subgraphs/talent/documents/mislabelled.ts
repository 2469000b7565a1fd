import type { StoredFile } from '../../kit/index.ts';

const TYPE_BY_ENDING = new Map([
  ['pdf', 'application/pdf'],
  ['docx', 'application/vnd.openxmlformats-officedocument.wordprocessingml.document'],
  ['doc', 'application/msword'],
  ['xml', 'application/msword'],
  ['odt', 'application/vnd.oasis.opendocument.text'],
  ['rtf', 'application/rtf'],
  ['txt', 'text/plain'],
  ['md', 'text/plain'],
  ['jpg', 'image/jpeg'],
  ['jpeg', 'image/jpeg'],
  ['png', 'image/png'],
  ['webp', 'image/webp'],
  ['tif', 'image/tiff'],
  ['tiff', 'image/tiff'],
]);

export function isMislabelled({ filename, mimeType }: StoredFile): boolean {
  const ending = /\.([a-z]{2,4})$/.exec(filename.toLowerCase())?.[1];
  return ending !== undefined && TYPE_BY_ENDING.get(ending) !== mimeType;
}
