import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { damaged, textOf } from '../../../../test/kit/fuzz.ts';
import { emailAddress } from '../../../kit/commands/fields.ts';
import { Refusal } from '../../../kit/errors.ts';
import { textOfMail } from '../../../kit/mail/text-of-mail.ts';
import { readBounce } from '../../messages/delivery/read-bounce.ts';
import { bounceOf } from '../fixtures/mails.ts';
import { lettersIn, parseMail, topicOf } from './letters.ts';

const RUNS = { seed: 9, numRuns: 200 };
const FORWARD = 'From: carl@company.test\r\nTo: jobs@company.test\r\nSubject: Fwd: CV\r\n\r\n';

test('whatever a forward quotes, its sender is an address or nobody', async () => {
  const pieces = ['\nFrom: ', '\n> *Von:* ', 'Ana', 'ana@home.test', 'mailto:', ...'<>[]()"\'@,; '];

  await fc.assert(
    fc.asyncProperty(textOf(pieces, 15), async (quoted) => {
      const [{ sender }] = await lettersIn(await parseMail(Buffer.from(FORWARD + quoted)));
      expect(sender === null || emailAddress.safeParse(sender.address).success).toBe(true);
    }),
    RUNS,
  );
});

test('a damaged report with a mail in it is read or refused', async () => {
  const report = Buffer.from(
    bounceOf(`Message-ID: <one@company.test>\r\n${FORWARD}From: ana@home.test`),
  );
  const kinds = new Set();

  async function read(bytes) {
    const mail = await parseMail(bytes);
    kinds.add(readBounce(mail)?.kind);
    return (await lettersIn(mail)).map(topicOf);
  }

  await fc.assert(
    fc.asyncProperty(damaged(report), async (bytes) => {
      const topics = await read(bytes).catch((error) =>
        error instanceof Refusal ? ['refused'] : Promise.reject(error),
      );
      expect(topics).not.toHaveLength(0);
    }),
    RUNS,
  );
  expect(kinds).toContain('BOUNCED');
});

test('HTML in any nesting gives its words in order, and nothing of its markup', () => {
  const said = { 'Zo&euml;': 'Zoë', '&lt;3': '<3', '&#x1F600;': '😀', Ana: 'Ana' };
  const markup = [
    '<p>',
    '</P>',
    '<b title="x>y">',
    '</div>',
    '<br/>',
    '<!-- note -->',
    '<STYLE>p>b{}</STYLE>',
    '&nbsp;',
  ];

  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...Object.keys(said), ...markup), { maxLength: 20 }),
      (pieces) => {
        const read = textOfMail({ html: pieces.join('') }).replaceAll(/\s/g, '');
        expect(read).toBe(pieces.map((piece) => said[piece]).join(''));
      },
    ),
    RUNS,
  );
});
