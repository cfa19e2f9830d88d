import { builtInTowerOf, towerLook } from '../../../../core/formats/theme/looks.ts';
import { TOWER_KEYS, type TowerLook } from '../../../../core/formats/theme/keys.ts';
import type { TowerLookName } from '../../../../core/formats/theme/sections.ts';
import type { Stroke } from '../../../../core/formats/theme/style-values.ts';
import type { ThemeSections } from '../../../../core/formats/theme/theme.ts';
import { lighten, PALETTE } from '../../../theme/palette.ts';
import { pensOf, type Pen } from '../../../theme/strokes.ts';

type Use = 'shot' | 'splash';

/** The colour of the light that a weapon gives off. */
export function glowOf(look: TowerLook, use: Use): number {
  return (pensOf(look, use)[0] ?? pensOf(look, use === 'shot' ? 'splash' : 'shot')[0])?.rgb ?? PALETTE.money;
}

/** A pale core over a wider glow. */
export function glowingPens(rgb: number, core: Stroke): Pen[] {
  return [
    { stroke: { ...core, thickness: core.thickness * 3.2 }, rgb, alpha: 0.45 },
    { stroke: core, rgb: lighten(rgb, 0.75), alpha: 1 },
  ];
}

/**
 * A look's strokes for a beam or a blast. Any look may be given any attack, so one whose section cannot have those
 * strokes gets plain ones in its colour. One that could have them, and leaves them empty, draws nothing. A named
 * look without them goes by the section that it extends.
 */
export function pensFor(sections: ThemeSections, section: TowerLookName, use: Use): Pen[] {
  const look = towerLook(sections, section);
  const pens = pensOf(look, use);
  if (pens.length > 0 || TOWER_KEYS[`${use}InnerStroke`].scope.includes(builtInTowerOf(sections, section), look))
    return pens;
  return glowingPens(glowOf(look, use), { kind: 'solid', thickness: 0.7 });
}
