import type { Context } from '../theme/canvas.ts';

/** The paths are in a square from -10 to 10, and leave room for the outline. */
const SCALE = 0.1;
const OUTLINE = { colour: '#070b13', width: 3.4 };

type Drawing = (context: Context) => void;

/** A white shape with a dark outline, which a tint leaves dark. `detail` is drawn over it in dark lines. */
function solid(shape: string, detail = ''): Drawing {
  return (context) => {
    context.scale(SCALE, SCALE);
    Object.assign(context, { strokeStyle: OUTLINE.colour, lineWidth: OUTLINE.width, lineCap: 'round' });
    context.stroke(new Path2D(shape));
    context.fill(new Path2D(shape));
    context.lineWidth = 1.8;
    context.stroke(new Path2D(detail));
  };
}

/** White lines with a dark outline. */
function lines(shape: string, width: number): Drawing {
  return (context) => {
    context.scale(SCALE, SCALE);
    Object.assign(context, { strokeStyle: OUTLINE.colour, lineWidth: width * 2, lineCap: 'round' });
    context.stroke(new Path2D(shape));
    Object.assign(context, { strokeStyle: '#fff', lineWidth: width });
    context.stroke(new Path2D(shape));
  };
}

const circle = (radius: number): string =>
  `M${radius} 0A${radius} ${radius} 0 0 0 ${-radius} 0A${radius} ${radius} 0 0 0 ${radius} 0`;
const ARMOUR = 'M0-8L7-5.5Q7 4.5 0 8Q-7 4.5-7-5.5Z';

/** Small signs that differ in outline, so that they can be told apart without their colours. Arrows point right. */
export const SYMBOLS = {
  drop: solid('M0-8Q6-1 6 2.2A6 6 0 0 1-6 2.2Q-6-1 0-8Z'),
  star: solid('M0-8L2.4-2.6L8-2.1L3.8 1.8L5 7.6L0 4.6L-5 7.6L-3.8 1.8L-8-2.1L-2.4-2.6Z'),
  snowflake: lines('M0-7.2V7.2M-6.2-3.6L6.2 3.6M-6.2 3.6L6.2-3.6', 2.7),
  chevrons: lines('M-6-6L-1 0L-6 6M1.5-6L6.5 0L1.5 6', 2.7),
  chevron: lines('M-3-7L4 0L-3 7', 2.6),
  armour: solid(ARMOUR),
  brokenArmour: solid('M-2.5-7.4L-.5-3L-4 0L-1.5 3L-2.5 7.4Q-8 3.5-8-5.5Z M2-7.4L8-5.5Q8 3.5 2 7.4L3 3L.5 0L4-3Z'),
  diamond: solid('M0-8L6.5 0L0 8L-6.5 0Z'),
  plus: solid('M-2.6-7.5H2.6V-2.6H7.5V2.6H2.6V7.5H-2.6V2.6H-7.5V-2.6H-2.6Z'),
  eye: solid('M-8.2 0Q0-11 8.2 0Q0 11-8.2 0Z', circle(1) + circle(2.2)),
  coin: solid(circle(7.6), 'M0-3.4V3.4'),
  crown: solid('M-6.5 6L-8-4.5L-3.4-.5L0-7L3.4-.5L8-4.5L6.5 6Z'),
  shard: solid('M8 0L-6 5L-3-5Z'),
  ball: solid(circle(7.6)),
  burst: solid(
    'M0-8.2L1.8-3.6L6.6-6L4-1.4L8.2 1L3.4 2.4L4.6 7.4L.2 4.2L-3.6 8L-3.4 2.8L-8.2 1.8L-4-1.4L-6.6-6L-1.8-3.8Z',
  ),
  reticle: lines('M-8-4V-8H-4M4-8H8V-4M8 4V8H4M-4 8H-8V4', 1),
};
