import { notifications } from '@mantine/notifications';

const NOTICE = 'outage';
const PROBE_MS = 1500;

let waiting: Promise<boolean> | undefined;

/** Unlike `/readyz`, this needs just what every screen does: the server, its database and policy. */
function isUp(): Promise<boolean> {
  return fetch('/auth/csrf', { signal: AbortSignal.timeout(10_000) }).then(
    ({ status }) => status < 500,
    () => false,
  );
}

async function probe(): Promise<boolean> {
  for (let wasDown = false; ; wasDown = true) {
    await new Promise((resolve) => setTimeout(resolve, PROBE_MS));
    if (await isUp()) {
      notifications.hide(NOTICE);
      return wasDown;
    }

    notifications.show({
      id: NOTICE,
      message: 'Reconnecting… Keep this page open, and what you typed stays.',
      loading: true,
      autoClose: false,
      withCloseButton: false,
    });
  }
}

/** Waits, with a notice on screen, until the server answers. True if it was found to be down. */
export function outlastOutage(): Promise<boolean> {
  return (waiting ??= probe().finally(() => (waiting = undefined)));
}

/** The end of the outage that is being waited out, if there is one. */
export function knownOutage(): Promise<unknown> | undefined {
  return waiting;
}
