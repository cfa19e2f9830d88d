export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function msEach(times: number, work: () => unknown) {
  const started = performance.now();
  for (let time = 0; time < times; time++) work();
  return (performance.now() - started) / times;
}

/**
 * The median of what each contender returns. They take turns, so that a busy moment on the machine costs them all
 * alike. The warm-up rounds, in which the code is still being compiled, do not count.
 */
export async function inTurns<Name extends string>(
  contenders: Record<Name, () => number | Promise<number>>,
  { rounds, warmUp }: { rounds: number; warmUp: number },
) {
  const runs = Object.entries<() => number | Promise<number>>(contenders).map(([name, run]) => ({
    name,
    run,
    figures: [],
  }));
  for (let round = 0; round < warmUp + rounds; round++) for (const { run, figures } of runs) figures.push(await run());
  const medians = runs.map(({ name, figures }) => [name, median(figures.slice(warmUp))]);
  return Object.fromEntries(medians) as Record<Name, number>;
}
