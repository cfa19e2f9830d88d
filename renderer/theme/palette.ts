import type { Colour } from '../../core/formats/theme/style-values.ts';

/** The colours of what the game itself draws on the field. The same ones are in styles/base.css for the menus. */
export const PALETTE = {
  ink: 0x070b13,
  white: 0xffffff,
  accent: 0x3fe0c5,
  money: 0xffc24b,
  danger: 0xff5d6c,
  frost: 0x8fd0ff,
  healthy: 0x5fe08a,
};

export interface Paint {
  rgb: number;
  alpha: number;
}

export function paintOf(colour: Colour): Paint {
  return { rgb: parseInt(colour.slice(0, 6), 16), alpha: parseInt(colour.slice(6), 16) / 0xff };
}

export function css(rgb: number, alpha = 1): string {
  return `rgb(${rgb >> 16} ${(rgb >> 8) & 0xff} ${rgb & 0xff} / ${alpha})`;
}
