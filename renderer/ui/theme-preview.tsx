import { Volume2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Point } from '../../core/formats/map-file.ts';
import type { CreepLook, TowerLook } from '../../core/formats/theme/keys.ts';
import { duration, loopFrame, towerFrame } from '../../core/formats/theme/playback.ts';
import { CREEP_SECTIONS, TOWER_SECTIONS } from '../../core/formats/theme/sections.ts';
import type { Part, ThemeSections } from '../../core/formats/theme/theme.ts';
import { TICKS_PER_SECOND } from '../../core/games/defence/quantities.ts';
import { attempt } from '../host/toasts.ts';
import type { Context } from '../theme/canvas.ts';
import { playSound } from '../theme/mixer.ts';
import { angleOf } from '../theme/rotation.ts';
import { loadSkin, skin as chosenSkin, type Skin } from '../theme/skin.ts';
import { Button } from './button.tsx';
import { Drawing } from './drawing.tsx';
import { drawFrame } from './portrait.tsx';

const COLUMNS = 11;
const CREEP_COLUMNS = 8;
const REST_TICKS = 16;

/** Decodes a theme that is not the chosen one, for a preview. */
export function useSkin(sections: ThemeSections | undefined): Skin | undefined {
  const [skin, setSkin] = useState<Skin>();
  useEffect(() => {
    let wanted = true;
    if (sections) attempt(loadSkin(sections, chosenSkin.peek()).then((loaded) => wanted && setSkin(loaded)));
    return () => void (wanted = false);
  }, [sections]);
  return skin;
}

/** Ticks since a previewed tower last fired: it fires, plays to its end, rests and fires again. */
function sincePreviewShot({ ani, turretAni }: TowerLook, ticks: number): number {
  return ticks % (Math.max(duration(ani.ticks), duration(turretAni?.ticks ?? [])) + REST_TICKS);
}

export function drawTowerPreview(
  context: Context,
  skin: Skin,
  look: TowerLook,
  at: Point,
  ticks: number,
  heading: number,
  id = 0,
): void {
  const turning = look.turretAni ?? look.ani;
  for (const layer of look.turretAni ? [look.ani, look.turretAni] : [look.ani]) {
    const angle = layer === turning ? angleOf(look.rotation, heading, id, ticks) : 0;
    drawFrame(context, skin, layer, towerFrame(layer.ticks, ticks, sincePreviewShot(look, ticks)), at, 0.92, angle);
  }
}

export function drawCreepPreview(
  context: Context,
  skin: Skin,
  { ani, rotation }: CreepLook,
  at: Point,
  ticks: number,
  id = 0,
): void {
  drawFrame(context, skin, ani, loopFrame(ani.ticks, ticks), at, 0.92, angleOf(rotation, 0, id, ticks));
}

/** Every tower and creep of a theme in motion, with samples of its sounds. */
export function ThemePreview({ skin, parts }: { skin: Skin | undefined; parts: readonly Part[] }): JSX.Element {
  const towers = parts.includes('towers') ? TOWER_SECTIONS : [];
  const creeps = parts.includes('creeps') ? CREEP_SECTIONS : [];
  const towerRows = Math.ceil(towers.length / COLUMNS);
  const rows = towerRows + Math.ceil(creeps.length / CREEP_COLUMNS);
  const draw = (context: Context, seconds: number): void => {
    if (!skin) return;
    const ticks = seconds * TICKS_PER_SECOND;
    towers.forEach((section, index) => {
      const at = { x: (index % COLUMNS) + 0.5, y: Math.floor(index / COLUMNS) + 0.5 };
      drawTowerPreview(
        context,
        skin,
        skin.sections[section],
        at,
        ticks + 3 * index,
        0.6 * Math.sin(seconds + index),
        index,
      );
    });
    creeps.forEach((section, index) => {
      const at = {
        x: (((index % CREEP_COLUMNS) + 0.5) * COLUMNS) / CREEP_COLUMNS,
        y: towerRows + Math.floor(index / CREEP_COLUMNS) + 0.5,
      };
      drawCreepPreview(context, skin, skin.sections[section], at, ticks + index, index);
    });
  };
  const samples = [
    { part: 'towerSounds', label: 'Hear a shot', sound: skin?.sections.TOWER1.sound },
    { part: 'creepSounds', label: 'Hear a creep die', sound: skin?.sections.CREEP1.dieSound },
  ] as const;
  return (
    <div class="theme-preview">
      {rows > 0 && (
        <div style={{ aspectRatio: `${COLUMNS} / ${rows}` }}>
          <Drawing label="Preview of the theme" unitsWide={COLUMNS} draw={draw} inputs={[skin, rows]} animated />
        </div>
      )}
      <p class="row">
        {samples.map(
          ({ part, label, sound }) =>
            parts.includes(part) &&
            sound && (
              <Button key={part} class="quiet" silent onPress={() => playSound(sound, 'order')}>
                <Volume2 /> {label}
              </Button>
            ),
        )}
      </p>
    </div>
  );
}
