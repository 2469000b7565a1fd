import { setTimeout as sleep } from 'node:timers/promises';
import { chance } from './chance.ts';
import { PATIENCE_SECONDS, patiently } from './patience.ts';

const PASSING = ['try_again', 'idempotency_key_in_flight', 'rate_limited'];

/** Fetch reports a connection that was refused or cut as a `TypeError`. */
const isPassing = ({ name, type, code }) =>
  name === 'TypeError' || type === 'dependency_unavailable' || PASSING.includes(code);

/** Keeps a client busy with each kind of work, and one following a stream, until `stop`. */
export function startClients(site, work) {
  const acknowledged = Object.fromEntries(Object.keys(work).map((kind) => [kind, []]));
  const retries = {};
  const surprises = [];
  let isStopping = false;

  async function persist(mark, send) {
    // Now and then an answer is ignored, as if it had been lost on its way.
    let isAnswerLost = chance(`${mark} lost`) < 0.2;

    for (const deadline = Date.now() + PATIENCE_SECONDS * 1000; ; await sleep(700)) {
      try {
        const answer = await send();
        if (!isAnswerLost) return answer;
        isAnswerLost = false;
      } catch (error) {
        if (!isPassing(error) || Date.now() > deadline) throw error;

        const cause = error.code ?? 'no_answer';
        retries[cause] = (retries[cause] ?? 0) + 1;
      }
    }
  }

  async function keepWorking(kind) {
    for (let count = 1; !isStopping; count++) {
      const mark = `${kind}-${count}`;
      await work[kind](mark, (send) => persist(mark, send)).then(
        () => acknowledged[kind].push(mark),
        (error) => surprises.push(`${mark}: ${error.code} ${error.message}`),
      );
      await sleep(500 + 2000 * chance(`${mark} pause`));
    }
  }

  // A stream that is open through a fault must end or go on, and must not take the server with it.
  let stream;
  async function keepFollowing() {
    for (; !isStopping; await sleep(700)) {
      stream = site.admin.subscribe('subscription { notificationSummaryUpdated { unreadCount } }');
      try {
        for await (const { errors = [] } of stream) {
          const unclear = errors.filter(({ extensions }) => !isPassing(extensions));
          surprises.push(...unclear.map(({ message }) => `stream: ${message}`));
        }
      } catch {
        // The server is down.
      }
    }
  }

  const loops = Object.keys(work).map(keepWorking);
  void keepFollowing();

  return {
    acknowledged,
    retries,
    surprises,

    /** Waits until each of these kinds has been acknowledged so many more times. */
    progress(kinds = Object.keys(work), times = 2) {
      const goals = kinds.map((kind) => [kind, acknowledged[kind].length + times]);
      return patiently(() => {
        const dead = site.diedByItself();
        if (dead) throw new Error(`The ${dead.name} died:\n${site.log().slice(-3000)}`);
        if (surprises.length > 20) throw new Error(surprises.join('\n'));
        return goals.every(([kind, goal]) => acknowledged[kind].length >= goal);
      });
    },

    async stop() {
      isStopping = true;
      await stream.return();
      await Promise.all(loops);
    },
  };
}
