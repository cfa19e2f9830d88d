import type { Part } from '../../core/formats/theme/theme.ts';
import { refreshSkin } from '../theme/skin.ts';
import { changeSettings, settings } from '../host/store.ts';

export const PART_NAMES: Record<Part, string> = {
  towers: 'Towers',
  towerSounds: 'Tower sounds',
  creeps: 'Creeps',
  creepSounds: 'Creep sounds',
};

export async function chooseTheme(id: string, parts: readonly Part[]): Promise<void> {
  const themes = { ...settings.value.themes, ...Object.fromEntries(parts.map((part) => [part, id])) };
  await changeSettings({ themes }).finally(refreshSkin);
}
