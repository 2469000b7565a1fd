import { LIMITS } from './limits.ts';

const MESSAGES = {
  empty: 'The file is empty.',
  too_large: 'The file is larger than 25 MB.',
  cut_off: 'The file is cut off or damaged. Ask for it to be sent again.',
  encrypted: 'The file is encrypted. Ask for a copy without a password.',
  unsupported_format:
    'The file is not in a CV format. Use PDF, DOCX, DOC, ODT, RTF, plain text, JPEG, PNG, WebP or TIFF.',
  unsupported_picture:
    'This kind of picture, such as a phone’s HEIC, cannot be read. Send it as a JPEG or PDF, or send a screenshot of it. On an iPhone, Scan Documents in the Files app makes a PDF.',
  executable: 'The file is a program or contains one, so it was refused.',
  macros: 'The file contains macros. Ask for it as a PDF or a plain DOCX.',
  archive_bomb: 'The file unpacks to far more than any CV holds, so it was refused.',
  no_text: 'No text could be read in the file.',
  too_many_pages: `The file has too many pages: a CV may have ${LIMITS.pages}, or ${LIMITS.scannedPages} if scanned.`,
  too_much_text: 'The file holds far more text than any CV.',
  too_many_pixels: 'The picture is larger than 120 megapixels.',
  took_too_long: 'Reading the file took too long and was stopped.',
  out_of_memory: 'Reading the file took too much memory and was stopped.',
  reader_stopped: 'The reader stopped before it finished the file. Try again.',
};

type FailureCode = keyof typeof MESSAGES;

export type Failure = { ok: false; code: string; message: string };

export const failure = (code: FailureCode): Failure => ({
  ok: false,
  code,
  message: MESSAGES[code],
});

/** Thrown from deep inside a format's reader when it knows why it cannot go on. */
export class Unreadable extends Error {
  readonly code: FailureCode;

  constructor(code: FailureCode) {
    super(MESSAGES[code]);
    this.code = code;
  }
}

/** Any other error of a format's reader means that the bytes are not what the format promises. */
export const failureOf = (error: unknown): Failure =>
  failure(error instanceof Unreadable ? error.code : 'cut_off');
