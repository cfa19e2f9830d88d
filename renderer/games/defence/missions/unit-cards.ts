import { safeText } from '../../../../core/formats/safe-text.ts';
import type { CreepLookName, TowerLookName } from '../../../../core/formats/theme/sections.ts';
import type { ThemeSections } from '../../../../core/formats/theme/theme.ts';
import type { Rules } from '../../../../core/games/defence/rules/rules.ts';
import type { CreepKind, SpellKind, TowerKind } from '../../../../core/games/defence/units/kinds.ts';
import { creepName, towerName } from '../hud/wording.ts';

/** A tower, spell or creep as the briefing and the codex list it. */
export type UnitCard = { name: string; look: TowerLookName | CreepLookName } & (
  { kind: 'TOWER'; unit: TowerKind } | { kind: 'SPELL'; unit: SpellKind } | { kind: 'CREEP'; unit: CreepKind }
);

export function unitCards(
  { towers, spells }: Rules,
  creeps: readonly CreepKind[],
  sections: ThemeSections,
): UnitCard[] {
  return [
    ...towers.map((unit): UnitCard => ({ kind: 'TOWER', unit, name: towerName(unit, sections), look: unit.looks[0] })),
    ...spells.map((unit): UnitCard => ({ kind: 'SPELL', unit, name: safeText(unit.name), look: unit.look })),
    ...creeps.map((unit): UnitCard => ({ kind: 'CREEP', unit, name: creepName(unit, sections), look: unit.look })),
  ];
}
