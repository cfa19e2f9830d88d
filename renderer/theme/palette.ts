import type { Colour } from '../../core/formats/theme/style-values.ts';

/** The colours of what the game itself draws, on the field and in the menus. */
const USUAL = {
  black: 0x070b13,
  white: 0xffffff,
  accent: 0x3fe0c5,
  money: 0xffc24b,
  danger: 0xff5d6c,
  frost: 0x8fd0ff,
  healthy: 0x5fe08a,
  steel: 0xc9d3e0,
  shield: 0x6fb6ff,
  magic: 0xc9a2ff,
};

/** Good and bad differ as blue and orange do, which every common kind of colour blindness tells apart. */
const COLOUR_BLIND = {
  ...USUAL,
  accent: 0x62c4ff,
  money: 0xf5e663,
  danger: 0xff7a29,
  frost: 0xd8ecff,
  healthy: 0x62c4ff,
  shield: 0xf0f4ff,
};

export const PALETTE = { ...USUAL };

/** The colours that the style sheets use, as custom properties. */
export function cssColours(colourBlind: boolean): [name: string, value: string][] {
  const palette = colourBlind ? COLOUR_BLIND : USUAL;
  return (['accent', 'money', 'danger'] as const).map((name) => [`--${name}`, css(palette[name])]);
}

export function choosePalette(colourBlind: boolean): void {
  Object.assign(PALETTE, colourBlind ? COLOUR_BLIND : USUAL);
  for (const [name, value] of cssColours(colourBlind)) document.documentElement.style.setProperty(name, value);
}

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

/** Mixes a colour with a share of white. */
export function lighten(rgb: number, share: number): number {
  const channel = (shift: number): number => Math.round(0xff * share + ((rgb >> shift) & 0xff) * (1 - share)) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** `level` is from 0 to 255. */
export function grey(level: number): number {
  return Math.round(level) * 0x010101;
}
