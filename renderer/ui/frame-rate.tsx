import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const SAMPLE_MS = 500;

export function FrameRate(): JSX.Element {
  const [rate, setRate] = useState<number>();
  useEffect(() => {
    let [frames, since] = [0, performance.now()];
    let request = requestAnimationFrame(function count() {
      const elapsed = performance.now() - since;
      frames++;
      if (elapsed >= SAMPLE_MS) {
        setRate(Math.round((1000 * frames) / elapsed));
        [frames, since] = [0, since + elapsed];
      }
      request = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(request);
  }, []);
  return <p class="frame-rate">{rate ?? '–'} FPS</p>;
}
