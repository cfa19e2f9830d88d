import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { RequestError } from '../../host/api.ts';
import { reportError } from '../../host/toasts.ts';

/** The network screen does one thing at a time, and says how it is going beside the control that began it. */

const UNDER_WAY = {
  host: 'Opening your room…',
  leave: 'Leaving…',
  connect: 'Connecting…',
  search: 'Searching…',
  enter: 'Entering the room…',
  rejoin: 'Rejoining…',
} as const;

type Activity = keyof typeof UNDER_WAY;

export const activity = signal<Activity | undefined>(undefined);
const failure = signal<{ of: Activity; message: string } | undefined>(undefined);

export function isBusy(): boolean {
  return activity.value !== undefined;
}

export function forgetFailure(): void {
  failure.value = undefined;
}

/** Does nothing while something else is under way. */
export function perform(name: Activity, work: () => Promise<unknown>): void {
  if (activity.peek()) return;
  activity.value = name;
  forgetFailure();
  void work()
    .catch((error: unknown) => {
      if (error instanceof RequestError) failure.value = { of: name, message: error.message };
      else reportError(error);
    })
    .finally(() => (activity.value = undefined));
}

/** That one of these is under way, or why it has failed. */
export function ActivityNote({ of }: { of: readonly Activity[] }): JSX.Element | null {
  const [current, failed] = [activity.value, failure.value];
  if (current && of.includes(current))
    return (
      <p class="under-way" role="status">
        {UNDER_WAY[current]}
      </p>
    );
  return failed && of.includes(failed.of) ? (
    <p class="trouble" role="alert">
      {failed.message}
    </p>
  ) : null;
}
