import { batch, signal } from '@preact/signals';
import { createRef } from 'preact';
import type { Point } from '../../../core/formats/map-file.ts';
import { clamp } from '../../../core/play/bodies.ts';

/** At the closest, this many cells fill the short side of a map. */
const CLOSEST_CELLS = 6;
/** Even a small map can be enlarged this much. */
const LEAST_MOST_ZOOM = 2;
export const ZOOM_STEP = Math.SQRT2;
/** The zoom doubles for this many pixels of the wheel's travel. */
const WHEEL_PIXELS = 300;
/** A press has to move this many pixels to count as a drag. */
const DRAG_PIXELS = 5;
/** The keyboard's cursor is kept this share of the view away from its edges. */
const CURSOR_MARGIN = 0.2;
/** The ground is drawn no larger than this, in pixels, and stretched from there. */
const LARGEST_GROUND = 4096;

/**
 * The pan that puts a point `offset` pixels from the middle of the frame, or as near to that as leaves no gap at an edge.
 * `share` is how far along the map the point lies.
 */
export function panFor(share: number, offset: number, mapPixels: number, framePixels: number): number {
  const hidden = mapPixels - framePixels;
  return hidden <= 0 ? 0.5 : clamp(0.5 + ((share - 0.5) * mapPixels - offset) / hidden, 0, 1);
}

/** Which part of a map is in view. The page lays the map out to match, and the stage's Phaser camera follows that. */
export class FieldCamera {
  /** At 1 the whole map fits. */
  readonly zoom = signal(1);
  /** On each axis, 0 shows the start of the map and 1 its end, so a pan stays valid when the window is resized. */
  readonly pan = signal<Point>({ x: 0.5, y: 0.5 });
  /** The element that gives the map its room. */
  readonly frame = createRef<HTMLDivElement>();
  readonly mostZoom: number;
  /** Whether the last press dragged the map, and so was no click. */
  wasDragged = false;
  private grabbed: { at: Point; pointer: Point } | undefined;

  constructor(private readonly map: { width: number; height: number }) {
    this.mostZoom = Math.max(LEAST_MOST_ZOOM, Math.min(map.width, map.height) / CLOSEST_CELLS);
  }

  get isZoomed(): boolean {
    return this.zoom.value > 1;
  }

  /** How many times its fitted size the ground is drawn. It goes in powers of two, since drawing it is slow. */
  get sharpness(): number {
    const most = LARGEST_GROUND / (Math.max(innerWidth, innerHeight) * devicePixelRatio);
    return Math.max(1, Math.min(most, 2 ** Math.ceil(Math.log2(this.zoom.value))));
  }

  /** The centre of the cell in the middle of the view. */
  get middleCell(): Point {
    const { frame } = this.measure();
    const { x, y } = this.pointUnder({ x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 });
    // The middle of a map of even size lies on a line between cells, give or take rounding.
    return { x: Math.floor(x + 1e-6) + 0.5, y: Math.floor(y + 1e-6) + 0.5 };
  }

  /** Keeps a point of the map where it is: the one given, or else the one in the middle. */
  zoomBy(factor: number, about?: Point | null): void {
    const at = about ?? this.middleCell;
    const zoom = Math.min(this.mostZoom, this.zoom.value * factor);
    // Steps in and out do not cancel exactly.
    this.place(at, this.onPage(at), zoom < 1.01 ? 1 : zoom);
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    this.zoomBy(2 ** (-event.deltaY / WHEEL_PIXELS), this.pointUnder(event));
  }

  /** Starts a drag if `pans`, and if there is anything to drag into view. */
  press({ x, y }: MouseEvent, pans: boolean): void {
    this.wasDragged = false;
    this.grabbed = pans && this.isZoomed ? { at: this.pointUnder({ x, y }), pointer: { x, y } } : undefined;
  }

  /** Returns true if the map is being dragged. */
  drag({ x, y }: MouseEvent): boolean {
    if (!this.grabbed) return false;
    const { at, pointer } = this.grabbed;
    this.wasDragged ||= Math.hypot(x - pointer.x, y - pointer.y) > DRAG_PIXELS;
    if (this.wasDragged) this.place(at, { x, y });
    return true;
  }

  release(): void {
    this.grabbed = undefined;
  }

  /** Pans as little as brings a point of the map well into view. */
  reveal(at: Point): void {
    const [{ frame }, { x, y }] = [this.measure(), this.onPage(at)];
    const [across, down] = [frame.width * CURSOR_MARGIN, frame.height * CURSOR_MARGIN];
    this.place(at, {
      x: clamp(x, frame.left + across, frame.right - across),
      y: clamp(y, frame.top + down, frame.bottom - down),
    });
  }

  /** Where a point of the map is within the part that shows, from 0 to 1 on each axis. */
  inView(at: Point): Point {
    const [{ frame, world }, { x, y }] = [this.measure(), this.onPage(at)];
    return {
      x: (x - Math.max(frame.x, world.x)) / Math.min(frame.width, world.width),
      y: (y - Math.max(frame.y, world.y)) / Math.min(frame.height, world.height),
    };
  }

  private place(at: Point, { x, y }: Point, zoom = this.zoom.value): void {
    const [{ frame }, { width, height }] = [this.measure(), this.map];
    const cell = cellIn(frame, this.map) * zoom;
    batch(() => {
      this.zoom.value = zoom;
      this.pan.value = {
        x: panFor(at.x / width, x - frame.x - frame.width / 2, cell * width, frame.width),
        y: panFor(at.y / height, y - frame.y - frame.height / 2, cell * height, frame.height),
      };
    });
  }

  private onPage({ x, y }: Point): Point {
    const { world, cell } = this.measure();
    return { x: world.x + x * cell, y: world.y + y * cell };
  }

  private pointUnder({ x, y }: Point): Point {
    const { world, cell } = this.measure();
    return { x: (x - world.x) / cell, y: (y - world.y) / cell };
  }

  /** The map's place is worked out, since the page may not have caught up with the last change. */
  private measure(): { frame: DOMRect; world: DOMRect; cell: number } {
    const frame = this.frame.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    const [cell, pan] = [cellIn(frame, this.map) * this.zoom.value, this.pan.value];
    const [width, height] = [cell * this.map.width, cell * this.map.height];
    const x = frame.x + (frame.width - width) * (width > frame.width ? pan.x : 0.5);
    const y = frame.y + (frame.height - height) * (height > frame.height ? pan.y : 0.5);
    return { frame, world: new DOMRect(x, y, width, height), cell };
  }
}

/** The side of a cell in pixels, when the whole map fits. */
function cellIn(frame: DOMRect, map: { width: number; height: number }): number {
  return Math.min(frame.width / map.width, frame.height / map.height);
}
