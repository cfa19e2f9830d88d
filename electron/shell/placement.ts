import type { Rectangle } from 'electron';

export const MIN_WINDOW_SIZE = { width: 1024, height: 640 };
const USUAL_WINDOW = { width: 1440, height: 900 };

/** Where the window opens: where it was last, pulled wholly on to whichever of today's screens shows most of it. */
export function placeWindow(saved: Rectangle | undefined, primary: Rectangle, workAreas: Rectangle[]): Rectangle {
  const wanted = saved ?? centredOn(primary, USUAL_WINDOW);
  const area = workAreas.reduce(
    (best, other) => (overlap(wanted, other) > overlap(wanted, best) ? other : best),
    primary,
  );
  const width = Math.round(Math.min(area.width, Math.max(MIN_WINDOW_SIZE.width, wanted.width)));
  const height = Math.round(Math.min(area.height, Math.max(MIN_WINDOW_SIZE.height, wanted.height)));
  if (overlap(wanted, area) === 0) return centredOn(area, { width, height });
  const x = Math.round(Math.max(area.x, Math.min(wanted.x, area.x + area.width - width)));
  const y = Math.round(Math.max(area.y, Math.min(wanted.y, area.y + area.height - height)));
  return { x, y, width, height };
}

function centredOn(area: Rectangle, { width, height }: { width: number; height: number }): Rectangle {
  return {
    x: area.x + Math.floor((area.width - width) / 2),
    y: area.y + Math.floor((area.height - height) / 2),
    width,
    height,
  };
}

function overlap(a: Rectangle, b: Rectangle): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}
