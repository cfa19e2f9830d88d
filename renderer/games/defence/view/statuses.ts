import type { Point } from '../../../../core/formats/map-file.ts';
import type { StatusKind } from '../../../../core/games/defence/units/kinds.ts';
import type { BuiltInSprite } from '../../../stage/built-in-sprites.ts';
import { lighten, paintOf } from '../../../theme/palette.ts';
import { offset, type BoardContext } from './context.ts';

/** A creep as it is drawn in this frame. */
export interface Body {
  at: Point;
  size: number;
  /** The way that it is going. */
  heading: number;
  /** The idle time, shifted for each creep so that a row of them does not move in step. */
  phase: number;
}

/** One thing that a status can do. Each has shapes of its own, so that colour is never the only difference. */
interface Symptom {
  applies(status: StatusKind): boolean;
  badge: BuiltInSprite;
  /** The pitch of the sound as it takes hold. */
  rate: number;
  /** Drawn over the creep. */
  draw(context: BoardContext, body: Body, tint: number): void;
}

const THREE = [0, 1 / 3, 2 / 3];

/** For a status that does nothing by itself. */
const MARK: Symptom = { applies: () => true, badge: 'diamond', rate: 1.2, draw: () => undefined };

/** The most telling first. */
const SYMPTOMS: Symptom[] = [
  {
    applies: ({ speedFactor }) => speedFactor === 0,
    badge: 'star',
    rate: 2.2,
    draw({ painter }, { at, size, phase }, tint) {
      for (const share of THREE) {
        const angle = phase * 0.22 + share * 2 * Math.PI;
        const place = { x: at.x + Math.cos(angle) * size * 0.4, y: at.y + (Math.sin(angle) * 0.16 - 0.14) * size };
        painter.builtInSprite('air', 'star', place, 0.22 + 0.04 * Math.sin(angle), { tint, angle });
      }
    },
  },
  {
    applies: ({ damagePerSecond }) => damagePerSecond > 0,
    badge: 'drop',
    rate: 1,
    draw({ painter }, { at, size, phase }, tint) {
      for (const share of THREE) {
        const risen = (phase / 18 + 2 * share + 0.15) % 1;
        const place = { x: at.x + (share - 1 / 3) * size * 0.75, y: at.y + (0.25 - 0.6 * risen) * size };
        painter.builtInSprite('air', 'drop', place, 0.2 * Math.sqrt(Math.sin(risen * Math.PI)), { tint });
      }
    },
  },
  {
    applies: ({ speedFactor }) => speedFactor > 0 && speedFactor < 1,
    badge: 'snowflake',
    rate: 1.7,
    draw({ painter }, { at, size, phase }, tint) {
      for (let spike = 0; spike < 6; spike++) {
        const angle = phase * 0.02 + (spike * Math.PI) / 3;
        painter.builtInSprite('floor', 'shard', offset(at, angle, size * 0.42), 0.22, { tint, angle });
      }
    },
  },
  {
    applies: ({ damageTakenFactor }) => damageTakenFactor > 1,
    badge: 'brokenArmour',
    rate: 0.7,
    draw: ({ painter }, { at, size, phase }, tint) =>
      painter.builtInSprite('floor', 'reticle', at, size * (0.95 + 0.05 * Math.sin(phase * 0.3)), { tint }),
  },
  {
    applies: ({ speedFactor }) => speedFactor > 1,
    badge: 'chevrons',
    rate: 1.4,
    draw({ painter }, { at, size, heading }, tint) {
      for (const side of [-0.22, 0, 0.22]) {
        const head = offset(offset(at, heading + Math.PI / 2, side * size), heading, -0.3 * size);
        painter.streak(offset(head, heading, (Math.abs(side) - 0.7) * size), head, 0.1, tint, 0.9);
      }
    },
  },
  {
    applies: ({ damageTakenFactor }) => damageTakenFactor < 1,
    badge: 'armour',
    rate: 0.55,
    draw: ({ painter }, { at, size }, tint) => painter.builtInSprite('floor', 'shield', at, size, { tint }),
  },
];

export interface StatusLook {
  rgb: number;
  /** For the creep's own picture, which the full colour would make too dark. */
  tint: number;
  symptoms: Symptom[];
  /** The symptom that gives the badge and the sound. */
  main: Symptom;
}

const looks = new WeakMap<StatusKind, StatusLook>();

export function statusLookOf(status: StatusKind): StatusLook {
  let look = looks.get(status);
  if (!look) {
    const { rgb } = paintOf(status.colour);
    const symptoms = SYMPTOMS.filter((symptom) => symptom.applies(status));
    // The darker a colour is, the more white it needs to show on the dark ground.
    const darkness = 1 - Math.max(rgb >> 16, (rgb >> 8) & 0xff) / 0xff;
    look = { rgb: lighten(rgb, darkness / 2), tint: lighten(rgb, 0.45), symptoms, main: symptoms[0] ?? MARK };
    looks.set(status, look);
  }
  return look;
}
