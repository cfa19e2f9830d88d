import { useEffect, useState } from 'preact/hooks';

/** How many of a long list's items to render. It rises by `step` after each paint, so that no frame has to make them all. */
export function useGrowingCount(total: number, step: number): number {
  const [count, setCount] = useState(step);
  useEffect(() => {
    if (count < total) setCount(count + step);
  }, [count, total, step]);
  return count;
}
