import { Volume2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { towerLook } from '../../../core/formats/theme/looks.ts';
import type { Animation, Sound, TowerLook } from '../../../core/formats/theme/keys.ts';
import { duration, onceFrame } from '../../../core/formats/theme/playback.ts';
import { isTowerSection, type Section } from '../../../core/formats/theme/sections.ts';
import type { Rotation, Stroke } from '../../../core/formats/theme/style-values.ts';
import { themeKeysOf, valueAt, type ThemeKey } from '../../../core/formats/theme/theme.ts';
import { TICKS_PER_SECOND } from '../../../core/games/defence/quantities.ts';
import type { Context } from '../../theme/canvas.ts';
import { playSound } from '../../theme/mixer.ts';
import { css } from '../../theme/palette.ts';
import type { Skin } from '../../theme/skin.ts';
import { pensOf, ring, straight, STROKE_UNIT, traceStroke, type Curve, type Pen } from '../../theme/strokes.ts';
import { Button } from '../../ui/button.tsx';
import { Drawing } from '../../ui/drawing.tsx';
import { plain } from '../../ui/format.ts';
import { drawFrame } from '../../ui/portrait.tsx';
import { drawCreepPreview, drawTowerPreview } from '../../ui/theme-preview.tsx';

const MOST_FRAMES_SHOWN = 60;
const REPLAY_GAP_TICKS = 10;
const RANGE = { width: 7, tower: { x: 0.8, y: 1.1 }, creep: { x: 5.6, y: 1.1 }, splash: 0.9 };

function drawPens(context: Context, pens: Pen[], curve: Curve, seed: number): void {
  for (const { stroke, rgb, alpha } of pens) {
    Object.assign(context, {
      strokeStyle: css(rgb, alpha),
      lineWidth: stroke.thickness * STROKE_UNIT,
      lineJoin: 'round',
    });
    context.beginPath();
    traceStroke(context, stroke, curve, seed);
    context.stroke();
  }
}

/** A tower firing at a creep, with its strokes held on so that they can be studied. */
function FiringRange({ skin, look }: { skin: Skin; look: TowerLook }): JSX.Element {
  const { tower, creep } = RANGE;
  const draw = (context: Context, seconds: number): void => {
    const ticks = seconds * TICKS_PER_SECOND;
    const seed = Math.floor(ticks / 2);
    const aimed = straight({ x: tower.x + 0.4, y: tower.y }, creep);
    drawTowerPreview(context, skin, look, tower, ticks, 0);
    drawCreepPreview(context, skin, skin.sections.CREEP1, creep, ticks);
    if (look.shot === 'ORBIT') drawPens(context, pensOf(look, 'target'), aimed, seed);
    drawPens(
      context,
      pensOf(look, 'shot'),
      look.shot === 'ORBIT' ? straight({ x: creep.x + 0.15, y: 0 }, creep) : aimed,
      seed,
    );
    drawPens(context, pensOf(look, 'splash'), ring(creep, RANGE.splash), seed);
    if (look.projectileAni)
      drawFrame(
        context,
        skin,
        look.projectileAni,
        0,
        aimed.at((seconds % 1) * aimed.length, 0),
        0.35 * (look.projectileSize ?? 1),
      );
  };
  return (
    <Drawing
      class="firing-range"
      label="The tower firing"
      unitsWide={RANGE.width}
      draw={draw}
      inputs={[skin, look]}
      animated
    />
  );
}

export function Strip({ skin, animation }: { skin: Skin; animation: Animation }): JSX.Element {
  const { ticks, frameSize } = animation;
  const centre = { x: 0.5, y: 0.5 };
  const play = (context: Context, seconds: number): void => {
    const frame = onceFrame(ticks, (seconds * TICKS_PER_SECOND) % (duration(ticks) + REPLAY_GAP_TICKS), Infinity);
    drawFrame(context, skin, animation, frame ?? 0, centre, 1);
  };
  return (
    <ol class="strip">
      <li class="playing">
        <Drawing class="portrait" unitsWide={1} draw={play} inputs={[skin, animation]} animated={ticks.length > 1} />
        {frameSize} px
      </li>
      {ticks.slice(0, MOST_FRAMES_SHOWN).map((length, frame) => (
        <li key={frame} title={`Frame ${frame + 1}`}>
          <Drawing
            class="portrait"
            unitsWide={1}
            draw={(context) => drawFrame(context, skin, animation, frame, centre, 1)}
            inputs={[skin, animation]}
          />
          {length === 0 ? 'stop' : length}
        </li>
      ))}
      {ticks.length > MOST_FRAMES_SHOWN && <li>and {ticks.length - MOST_FRAMES_SHOWN} more</li>}
    </ol>
  );
}

type Spelt = string | number | boolean | Exclude<Rotation, string> | Stroke;

/** A value as it would be written in theme.ini. */
function spell(value: Spelt): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'object') return String(value);
  return 'perTick' in value ? `${value.perTick}${value.randomDirection ? 'R' : ''}` : Object.values(value).join(':');
}

function KeyValue({ skin, place }: { skin: Skin; place: ThemeKey }): JSX.Element {
  const value = valueAt(skin.sections, place);
  if (value === null) return <span class="aside">nothing</span>;
  if (place.spec.holds === 'animation') return <Strip skin={skin} animation={value as Animation} />;
  if (place.spec.holds === 'sound') {
    return (
      <Button class="quiet" label={`Play ${place.key}`} silent onPress={() => playSound(value as Sound, 'order')}>
        <Volume2 /> {plain((value as Sound).seconds)} s
      </Button>
    );
  }
  const text = spell(value as Spelt);
  return (
    <code>
      {place.key.endsWith('Color') && <i class="swatch" style={{ background: `#${text}` }} />}
      {text}
    </code>
  );
}

/** Every key that a section may have, with what the theme makes of it. */
export function SectionKeys({ skin, section }: { skin: Skin; section: Section }): JSX.Element {
  const places = themeKeysOf(section).filter(
    ({ spec }) => spec.scope?.includes(section, skin.sections[section] ?? {}) ?? true,
  );
  return (
    <section class="panel section-keys" aria-label={section}>
      <h3>[{section}]</h3>
      {isTowerSection(section) && <FiringRange skin={skin} look={towerLook(skin.sections, section)} />}
      <dl>
        {places.map((place) => (
          <div key={place.key}>
            <dt title={place.spec.about}>{place.key}</dt>
            <dd>
              <KeyValue skin={skin} place={place} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
