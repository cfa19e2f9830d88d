/** Turns the looks of the campaign's towers and spells into sections of theme.ini and the files that those name. */
import { PNG } from 'pngjs';
import sharp from 'sharp';
import { inked } from '../../cel/paint.ts';
import type { Section } from '../../ini.ts';
import { master } from '../../sound/master.ts';
import { evenStrip, strip } from '../../strip.ts';
import { shadow } from '../../terrain/brush.ts';
import { rasterise, svg } from '../../vector/paint.ts';
import type { ArtFile } from '../../write.ts';
import type { Part } from '../part.ts';
import { ALCHEMIST } from './alchemist.ts';
import { ARCHER } from './archer.ts';
import { BALLISTA } from './ballista.ts';
import { BANNER } from './banner.ts';
import { BRAZIER } from './brazier.ts';
import { FROST } from './frost.ts';
import { LANTERN } from './lantern.ts';
import type { Drawing, Look } from './look.ts';
import { MORTAR } from './mortar.ts';
import { PROJECTILES } from './projectiles.ts';
import { ROOST } from './roost.ts';
import { SOUNDS } from './sounds.ts';
import { SPELLS } from './spells.ts';
import { stagingOf } from './staging.ts';
import { STORM } from './storm.ts';

const FOLDER = 'towers';
const LOOKS = [ARCHER, MORTAR, FROST, BALLISTA, ALCHEMIST, ROOST, STORM, BRAZIER, LANTERN, BANNER, SPELLS].flat();

interface Frame {
  /** The units that it shows, which leave room for the outline. */
  span: number;
  size: number;
}

const TOWER_FRAME: Frame = { span: 102, size: 128 };
const PROJECTILE_FRAME: Frame = { span: 54, size: 48 };
const BEATS = [0, 1, 2] as const;
/** The first is a stop frame. */
const SHOT_TICKS = [0, 3, 3];
const LOOP_TICKS = 6;
const PROJECTILE_TICKS = 2;

const FILES = {
  tower: (id: string): string => `${FOLDER}/${id}.png`,
  turret: (id: string): string => `${FOLDER}/${id}-turret.png`,
  projectile: (name: string): string => `${FOLDER}/shots/${name}.png`,
  sound: (name: string): string => `${FOLDER}/sounds/${name}.wav`,
};

/** The outline's filter leaves hard edges, so a frame is drawn at twice its size and then reduced. */
async function frameOf(content: string, { span, size }: Frame, under = ''): Promise<PNG> {
  const { data, width, height } = rasterise(svg(span, under + inked(content, span)), size * 2);
  const frame = new PNG({ width: size, height: size });
  frame.data = await sharp(data, { raw: { width, height, channels: 4 } })
    .resize(size, size, { kernel: 'cubic' })
    .raw()
    .toBuffer();
  return frame;
}

async function picturesOf({ id, draw, turret, motion }: Look): Promise<ArtFile[]> {
  const ground = motion === 'icon' ? '' : shadow(3, 36, 42, 12);
  const frames = (drawing: Drawing, under = ''): Promise<PNG[]> =>
    Promise.all(BEATS.map((beat) => frameOf(drawing(beat), TOWER_FRAME, under)));
  const body = async (): Promise<PNG> => {
    if (turret || motion === 'icon') return frameOf(draw(0), TOWER_FRAME, ground);
    const drawn = await frames(draw, ground);
    return motion === 'loop' ? evenStrip(drawn, LOOP_TICKS) : strip(drawn, SHOT_TICKS);
  };
  const pictures: ArtFile[] = [[FILES.tower(id), await body()]];
  if (turret) pictures.push([FILES.turret(id), strip(await frames(turret), SHOT_TICKS)]);
  return pictures;
}

async function files(): Promise<ArtFile[]> {
  const made: ArtFile[] = [];
  for (const look of LOOKS) made.push(...(await picturesOf(look)));
  for (const [name, draw] of Object.entries(PROJECTILES)) {
    const frames = await Promise.all(draw().map((content) => frameOf(content, PROJECTILE_FRAME)));
    made.push([FILES.projectile(name), evenStrip(frames, PROJECTILE_TICKS)]);
  }
  for (const [name, { voices, decibels }] of Object.entries(SOUNDS))
    made.push([FILES.sound(name), master(voices, decibels)]);
  return made;
}

function sectionOf(look: Look): Section {
  const { id, name, turret, projectile, sound, projectileSound } = look;
  return {
    id: `TOWER ${id}`,
    keys: {
      extends: look.extends,
      name,
      rotation: turret ? 'AUTO' : '0',
      ani: FILES.tower(id),
      // An empty key keeps the extended section's turret or missile from showing.
      turretAni: turret ? FILES.turret(id) : '',
      projectileAni: projectile ? FILES.projectile(projectile) : '',
      ...stagingOf(look),
      ...look.strokes,
      ...(sound && { sound: FILES.sound(sound) }),
      ...(projectileSound && { projectileSound: FILES.sound(projectileSound) }),
    },
  };
}

export const towers: Part = { path: FOLDER, sections: LOOKS.map(sectionOf), files };
