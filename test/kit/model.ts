// A scripted model on loopback that speaks Anthropic's Messages API and the Chat Completions API.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { unique } from './workspace.ts';

export const MODEL_KEY = 'stand-in-secret-key';
const VERSION = 'stand-in-2026-01';

const piecesOf = (text = '') => text.match(/[^]{1,8}/gu) ?? [];
const callId = () => unique('call');

function* anthropicEvents({ text, toolCalls = [], usage, isCutShort }) {
  const event = (type, rest) => `event: ${type}\ndata: ${JSON.stringify({ type, ...rest })}\n\n`;
  const message = { id: 'msg_1', type: 'message', role: 'assistant', model: VERSION, content: [] };
  yield event('message_start', { message: { ...message, usage: { input_tokens: usage.input } } });

  const blocks = [
    ...(text ? [[{ type: 'text', text: '' }, 'text_delta', 'text', text]] : []),
    ...toolCalls.map(({ name, input = {} }) => [
      { type: 'tool_use', id: callId(), name, input: {} },
      'input_json_delta',
      'partial_json',
      JSON.stringify(input),
    ]),
  ];
  for (const [index, [block, type, key, whole]] of blocks.entries()) {
    yield event('content_block_start', { index, content_block: block });
    for (const piece of piecesOf(whole)) {
      yield event('content_block_delta', { index, delta: { type, [key]: piece } });
    }
    yield event('content_block_stop', { index });
  }
  if (isCutShort) return;

  const delta = { stop_reason: toolCalls.length > 0 ? 'tool_use' : 'end_turn' };
  yield event('message_delta', { delta, usage: { output_tokens: usage.output } });
  yield event('message_stop');
}

function* openAiEvents({ text, toolCalls = [], usage, isCutShort }) {
  const chunk = (rest) => `data: ${JSON.stringify({ id: 'chat_1', model: VERSION, ...rest })}\n\n`;
  const choice = (delta, finish_reason = null) =>
    chunk({ choices: [{ index: 0, delta, finish_reason }] });

  for (const content of piecesOf(text)) yield choice({ content });
  for (const [index, { name, input = {} }] of toolCalls.entries()) {
    const call = { index, id: callId(), type: 'function', function: { name, arguments: '' } };
    yield choice({ tool_calls: [call] });
    for (const piece of piecesOf(JSON.stringify(input))) {
      yield choice({ tool_calls: [{ index, function: { arguments: piece } }] });
    }
  }
  if (isCutShort) return;

  yield choice({}, toolCalls.length > 0 ? 'tool_calls' : 'stop');
  if (usage) {
    const counts = { prompt_tokens: usage.input, completion_tokens: usage.output };
    yield chunk({ choices: [], usage: counts });
  }
  yield 'data: [DONE]\n\n';
}

const textOf = (content) =>
  Array.isArray(content) ? content.map(({ text }) => text ?? '').join('') : (content ?? '');

/** A request in either format, as a script sees it. */
function requestOf(body, headers) {
  const said = (role) => body.messages.filter((message) => message.role === role);
  const blocks = said('user').flatMap(({ content }) => content);

  return {
    body,
    key: headers['x-api-key'] ?? headers.authorization?.replace('Bearer ', ''),
    system: textOf(body.system ?? said('system')[0]?.content),
    /** All that stands in the user's turns. */
    text: said('user')
      .map(({ content }) => textOf(content))
      .join('\n'),
    tools: (body.tools ?? []).map((tool) => tool.name ?? tool.function.name),
    toolResults: [...said('tool'), ...blocks.filter(({ type }) => type === 'tool_result')].map(
      ({ content }) => textOf(content),
    ),
  };
}

/**
 * `script(...turns)` answers the next requests in order, and goes on with the last. A turn is text,
 * or `{ text, toolCalls: [{ name, input }], usage: { input, output } }`, or `{ status: 429 }`, or
 * `{ stalls: true }` (after its text, if it has one), or `{ text, isCutShort: true }`; or a function
 * from the request to one of these, which may be async.
 */
export async function startModel() {
  const requests = [];
  let turns = ['OK'];

  const server = createServer(async (incoming, response) => {
    const request = requestOf(await json(incoming), incoming.headers);
    requests.push(request);
    response.on('close', () => (request.isClosed = true));

    const next = turns.length > 1 ? turns.shift() : turns[0];
    const given = typeof next === 'function' ? await next(request) : next;
    const turn = {
      usage: { input: 1000, output: 100 },
      ...(typeof given === 'string' ? { text: given } : given),
    };

    const events = { '/v1/messages': anthropicEvents, '/v1/chat/completions': openAiEvents }[
      incoming.url
    ];
    if (turn.status || !events) {
      const error = { type: 'api_error', message: `Refused ${request.key}: ${request.text}` };
      response.writeHead(turn.status ?? 404, {
        'content-type': 'application/json',
        ...turn.headers,
      });
      response.end(JSON.stringify({ type: 'error', error }));
      return;
    }
    if (turn.stalls && !turn.text) return;

    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of events({ isCutShort: turn.stalls, ...turn })) response.write(event);
    if (!turn.stalls) response.end();
  });

  server.on('connection', (socket) => socket.unref());
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    requests,
    script: (...given) => void (turns = given),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** At these prices, the usual turn costs 0.0045. */
export const providerInput = (model, changes = {}) => ({
  name: unique('Stand-in'),
  kind: 'OPENAI_COMPATIBLE',
  baseUrl: model.url,
  apiKey: MODEL_KEY,
  models: [{ name: 'stand-in', inputPriceUsd: 3, outputPriceUsd: 15 }],
  timeoutSeconds: 60,
  ...changes,
});

export const capabilitiesOf = (person) =>
  person.query('{ aiCapabilities { id version key availability promptVersion { id } } }');

export async function setCapability(admin, key, changes) {
  const { id, version } = (await capabilitiesOf(admin)).find((one) => one.key === key);
  const input = { aiCapabilityId: id, expectedVersion: version, ...changes };
  return admin.mutate('aiCapabilityUpdate', input);
}

/** Gives every capability the model. That changes the whole workspace: `disconnect` afterwards. */
export async function connectModel(admin, model, changes) {
  const input = providerInput(model, changes);
  const { aiProvider } = await admin.mutate('aiProviderCreate', input, 'aiProvider { id version }');

  for (const { key } of await capabilitiesOf(admin)) {
    const choice = { providerId: aiProvider.id, name: 'stand-in' };
    await setCapability(admin, key, { isEnabled: true, model: choice });
  }
  return {
    ...aiProvider,
    disconnect: () => admin.mutate('aiProviderDelete', { aiProviderId: aiProvider.id }),
  };
}
