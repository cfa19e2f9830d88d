/** The creeps' part of the campaign: a section of theme.ini and a strip for each. */
import type { Section } from '../../ini.ts';
import { CREEPS } from '../../roster.ts';
import { evenStrip } from '../../strip.ts';
import type { Part } from '../part.ts';
import { CAST, framesOf, type Creep } from './cast.ts';

const FOLDER = 'creeps';
const fileOf = (id: string): string => `${FOLDER}/${id}.png`;

function sectionOf([id, { name, like, effect, hasWings }]: [string, Creep], index: number): Section {
  return {
    heading: index === 0 ? 'Creeps' : undefined,
    id: `CREEP ${id}`,
    keys: {
      extends: `CREEP${CREEPS.findIndex((creep) => creep.name === like) + 1}`,
      name,
      rotation: 'AUTO',
      ani: fileOf(id),
      // Always written, or a creep would take the shield or the pulsing health bar of the one that it extends.
      effect: effect ?? '',
      ...(hasWings && { wings: 'no' }),
    },
  };
}

export const creeps: Part = {
  path: FOLDER,
  sections: Object.entries(CAST).map(sectionOf),
  files: () => Object.entries(CAST).map(([id, creep]) => [fileOf(id), evenStrip(framesOf(creep), creep.ticks)]),
};
