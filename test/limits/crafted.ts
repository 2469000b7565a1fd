// Input within the limits, in the shapes on which careless code runs for hours or out of stack.
import { bareWorkbook } from '../../subgraphs/talent/imports/fixtures/workbook.ts';
import { createChannel, postWebhook } from '../kit/channels.ts';
import { postJson } from './cases/api.ts';
import { previewing } from './cases/imports.ts';
import { list } from './fixtures/values.ts';
import { mutating, querying, requesting } from './kinds.ts';

const ENDLESS = '['.repeat(400_000) + ']'.repeat(400_000);

export const CRAFTED = [
  [
    'JSON nested without end',
    requesting(({ admin }) =>
      postJson(admin, `{"query":"{ __typename }","variables":{"a":${ENDLESS}}}`),
    ),
    /nest at most/,
  ],
  [
    'a subscription nested without end',
    requesting(({ admin }) =>
      admin.request('/graphql/stream', {
        method: 'POST',
        headers: { 'content-type': 'application/json', accept: 'text/event-stream' },
        body: `{"query":"subscription { notificationSummaryUpdated { __typename } }","variables":{"a":${ENDLESS}}}`,
      }),
    ),
    /nest at most/,
  ],
  [
    'a webhook nested without end',
    requesting(async ({ admin, stranger }) => {
      const data = `{"name":"Ann Lee","email":"ann@example.test","more":${ENDLESS}}`;
      const message = `{"type":"application.submitted","data":${data}}`;
      return postWebhook(stranger(), await createChannel(admin), message);
    }),
    /nest at most/,
  ],
  [
    'a letter’s template with a placeholder that never closes',
    mutating('offerTemplateSave', () => ({
      name: 'Open',
      body: `{{terms}}\n{{${' '.repeat(19_000)}.`,
    })),
    /not closed/,
  ],
  [
    'a message’s template full of unknown placeholders',
    mutating('messageTemplateCreate', () => ({
      name: 'Unknown',
      subject: 'Hello',
      body: list(125_000, (index) => `{{${index.toString(36)}}}`).join(''),
    })),
    /At most 20000 characters/,
  ],
  [
    'a link full of dots',
    mutating('candidateAddLink', ({ candidate }) => ({
      candidateId: candidate.id,
      url: `${'.'.repeat(1_000_000)}@`,
    })),
    /At most 2000 characters/,
  ],
  [
    'a question in capitals',
    mutating('assistantMessageSend', () => ({
      content: `${'A'.repeat(3900)} x y z`,
      stream: false,
    })),
    'Accepted',
  ],
  [
    'a job description full of dots',
    querying(() => `{ jobDraft(description: "Java ${'.'.repeat(29_000)}x") { title } }`),
    'Accepted',
  ],
  [
    'a table whose first line only opens brackets',
    previewing(() => '('.repeat(5_000_000)),
    /No header row/,
  ],
  [
    'a table of empty lines',
    previewing(() => `name,email\n${'\n'.repeat(5_000_000)}Ann,ann@example.test`),
    'Accepted',
  ],
  [
    'a workbook whose every cell is one long text',
    previewing(() =>
      bareWorkbook({
        texts: `<si><t>${'-'.repeat(5_000_000)}</t></si>`,
        rows: '<row><c t="s"><v>0</v></c></row>'.repeat(90_000),
      }),
    ),
    /too many cells/,
  ],
];
