/** Turns the looks of the campaign's towers and spells into sections of theme.ini and the files that those name. */
import type { PNG } from 'pngjs';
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
import { STORM } from './storm.ts';

const FOLDER = 'towers';
const LOOKS = [ARCHER, MORTAR, FROST, BALLISTA, ALCHEMIST, ROOST, STORM, BRAZIER, LANTERN, BANNER, SPELLS].flat();

/** The units that a frame shows, which leave room for the outline, and its pixels. */
const TOWER_FRAME = { span: 102, size: 128 };
const PROJECTILE_FRAME = { span: 54, size: 48 };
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

function frameOf(content: string, { span, size } = TOWER_FRAME, under = ''): PNG {
  return rasterise(svg(span, under + inked(content, span)), size);
}

function* picturesOf({ id, draw, turret, motion }: Look): Iterable<ArtFile> {
  const ground = motion === 'icon' ? '' : shadow(3, 36, 42, 13);
  const frames = (drawing: Drawing, under: string): PNG[] =>
    BEATS.map((beat) => frameOf(drawing(beat), TOWER_FRAME, under));
  if (turret) yield [FILES.turret(id), strip(frames(turret, ''), SHOT_TICKS)];
  if (turret || motion === 'icon') yield [FILES.tower(id), frameOf(draw(0), TOWER_FRAME, ground)];
  else if (motion === 'loop') yield [FILES.tower(id), evenStrip(frames(draw, ground), LOOP_TICKS)];
  else yield [FILES.tower(id), strip(frames(draw, ground), SHOT_TICKS)];
}

function* files(): Iterable<ArtFile> {
  for (const look of LOOKS) yield* picturesOf(look);
  for (const [name, draw] of Object.entries(PROJECTILES)) {
    const frames = draw().map((content) => frameOf(content, PROJECTILE_FRAME));
    yield [FILES.projectile(name), evenStrip(frames, PROJECTILE_TICKS)];
  }
  for (const [name, { voices, decibels }] of Object.entries(SOUNDS))
    yield [FILES.sound(name), master(voices, decibels)];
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
      ...look.strokes,
      ...(sound && { sound: FILES.sound(sound) }),
      ...(projectileSound && { projectileSound: FILES.sound(projectileSound) }),
    },
  };
}

export const towers: Part = { path: FOLDER, sections: LOOKS.map(sectionOf), files };
