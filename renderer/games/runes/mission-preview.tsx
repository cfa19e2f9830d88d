import type { JSX } from 'preact';
import type { Mission } from '../../../core/games/runes/model.ts';
import { ownPicture } from '../../theme/arcade-pictures.ts';
import type { Context } from '../../theme/canvas.ts';
import { skin } from '../../theme/skin.ts';
import { Backdrop } from '../../ui/backdrop.tsx';
import { drawFrame } from '../../ui/portrait.tsx';
import { backdropOf, CREEP_SCALE, FEET, GROUND } from './backdrops.ts';
import { RuneIcon } from './pictures.tsx';

/** Of a longer mission, the first levels and the last are shown. */
const MOST_SHOWN = 3;
/** As a share of the backdrop. */
const LARGEST = 0.56;
/** Enemies stand closer together than in battle, so that they can be larger. */
const OVERLAP = 1.1;

function LevelPreview({ mission, level }: { mission: Mission; level: number }): JSX.Element {
  const { sections } = skin.value;
  const enemies = mission.levels[level] ?? [];
  const pictures = enemies.map(({ look }) => ({ own: ownPicture('RUNES', look), creep: sections[look].ani }));
  const draw = (context: Context, seen: { width: number; height: number }): void => {
    const pitch = (0.92 * seen.width) / pictures.length;
    const size = Math.min(LARGEST, pitch * OVERLAP, 0.8 * seen.height);
    const y = Math.min(GROUND, 0.4 * seen.height) - FEET * size;
    pictures.forEach(({ own, creep }, index) => {
      const at = { x: (index - (pictures.length - 1) / 2) * pitch, y };
      drawFrame(context, skin.value, own ?? creep, 0, at, own ? size : size * CREEP_SCALE, own ? 0 : Math.PI / 2);
    });
  };
  return (
    <figure>
      <Backdrop
        picture={backdropOf(sections.RUNES, mission, level)}
        draw={draw}
        inputs={[pictures.map(({ own, creep }) => (own ?? creep).asset).join()]}
        label={enemies.map(({ look }) => sections[look].name).join(', ')}
      />
      <figcaption class="named">
        <b>Level {level + 1}</b>
        {enemies.map(({ attribute }, index) => (
          <RuneIcon key={index} rune={attribute} />
        ))}
      </figcaption>
    </figure>
  );
}

/** A mission's enemies, each level before its backdrop. */
export function MissionPreview({ mission }: { mission: Mission }): JSX.Element {
  const shown = [...mission.levels.keys()].filter(
    (level) => level < MOST_SHOWN - 1 || level === mission.levels.length - 1,
  );
  return (
    <>
      {shown.map((level) => (
        <LevelPreview key={level} mission={mission} level={level} />
      ))}
    </>
  );
}
