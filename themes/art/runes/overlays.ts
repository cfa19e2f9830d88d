/** What can lie over a stone or a cell. Both keep the middle clear for the stone's symbol. */
import { times } from '../strip.ts';
import { swing } from '../vector/creeps/anatomy.ts';
import { blurred, colour, faded, flat, INK, line, plate, seams } from '../vector/paint.ts';
import { bar, circle, path, placed } from '../vector/shapes.ts';

export function weathered(): string {
  const cracks = path(
    'M-34,-38L-24,-28L-27,-18L-18,-12M38,-34L29,-24L33,-12M42,30L28,25L21,15M-38,32L-28,20L-36,8L-52,0M2,52L7,39L0,30M6,-64L0,-52L8,-42M66,0L52,6L42,0',
  );
  return [
    faded(0.3, blurred(flat('#85858f', circle(0, 0, 64)))),
    line('#d5d3da', 5, cracks),
    line('#2b2a36', 2.8, cracks),
    plate(
      'ash',
      path('M-67,-16L-66,-46L-48,-65L-14,-68L-10,-56L-26,-50L-33,-36L-47,-32L-52,-18Z'),
      path('M24,-66L50,-63L66,-44L67,-20L54,-22L48,-34L37,-35L34,-50L21,-54Z'),
      path('M68,14L65,46L46,66L-4,68L-8,55L12,48L28,46L38,30L52,27L56,15Z'),
      path('M-67,18L-53,20L-48,31L-36,33L-34,47L-22,55L-26,67L-48,64L-64,46Z'),
    ),
    seams(
      path(
        'M-58,-52L-47,-46L-47,-33M-47,-46L-36,-58M58,-52L48,-46M60,48L46,44L39,32M46,44L38,58L24,58M-58,48L-47,44L-42,56',
      ),
    ),
    faded(
      0.4,
      flat(
        INK,
        circle(-58, -32, 2.5),
        circle(-26, -60, 2),
        circle(58, -33, 2),
        circle(10, 59, 2.5),
        circle(59, 32, 2),
        circle(-57, 31, 2),
      ),
    ),
  ].join('');
}

/** Where each flame is rooted, and how tall it grows. Those along the top have the least room. */
const ROOTS = [
  ...times(7, (index) => [-54 + index * 18, -50, 19] as const),
  ...times(5, (index) => [-60, 60 - (5 - index) * 19, 34] as const),
  ...times(5, (index) => [60, 60 - (5 - index) * 19, 34] as const),
  ...times(7, (index) => [-57 + index * 19, 64, 29] as const),
];

/** `phase` runs from 0 to 1 over one loop. */
export function burning(phase: number): string {
  const tongues = (size: number): string[] =>
    ROOTS.map(([x, y, reach], index) => {
      const own = phase + index * 0.382;
      const [height, lean, width] = [reach * (1 + swing(own) * 0.22) * size, swing(own + 0.25) * 7 * size, 11 * size];
      const outline = `M0,6C${-width * 1.5},5 ${-width},${-height * 0.35} ${-width * 0.3},${-height * 0.6}Q${lean * 0.3},${-height * 0.8} ${lean},${-height}C${lean + 2},${-height * 0.5} ${width * 2},2 0,6Z`;
      return placed(x, y, 0, path(outline));
    });
  return [
    faded(0.8, blurred(line(colour('fire'), 14, bar(-60, 60, 4, 118, 8)))),
    line('#7a1610', 3, ...tongues(1)),
    flat('#f5482a', ...tongues(1)),
    flat(colour('orange'), ...tongues(0.72)),
    flat('#fff0a0', ...tongues(0.42)),
  ].join('');
}
