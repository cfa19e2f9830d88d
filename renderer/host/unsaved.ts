import pLimit from 'p-limit';

/** What must be stored before the window closes. */
export const beforeClose = new Set<() => Promise<void>>();

/** A large game takes seconds to reach the host. */
const storesUnderWay = new Set<Promise<unknown>>();

/** Closing the window, and opening a stored game, will wait for this. */
export function trackStore<T>(storing: Promise<T>): Promise<T> {
  storesUnderWay.add(storing);
  return storing.finally(() => storesUnderWay.delete(storing));
}

const enqueue = pLimit(1);

/** Like `trackStore`, for small changes. They are sent one at a time, since requests may overtake each other. */
export function storeInOrder(store: () => Promise<unknown>): Promise<unknown> {
  return trackStore(enqueue(store));
}

export async function storesSettled(): Promise<void> {
  await Promise.allSettled(storesUnderWay);
}
