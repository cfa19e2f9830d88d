export type Context = CanvasRenderingContext2D;

export function contextOf(canvas: HTMLCanvasElement): Context {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The system has no memory left for a canvas.');
  return context;
}

export function blankCanvas(width: number, height: number): Context {
  return contextOf(Object.assign(document.createElement('canvas'), { width, height }));
}

/** A round gradient from a colour at the centre to nothing at `radius`. */
export function fillGlow(context: Context, x: number, y: number, radius: number, centre: string, edge: string): void {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, centre);
  gradient.addColorStop(1, edge);
  context.fillStyle = gradient;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** Starts a closed path through `corners` points round a centre. With `inner`, every other one is at that radius. */
export function traceStar(
  context: Context,
  x: number,
  y: number,
  corners: number,
  radius: number,
  inner = radius,
  turn = 0,
): void {
  context.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const [angle, reach] = [turn + (corner * 2 * Math.PI) / corners, corner % 2 === 0 ? radius : inner];
    context.lineTo(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach);
  }
  context.closePath();
}
