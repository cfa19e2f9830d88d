import { beamKeys } from './beams.ts';
import type { Keys } from './beams.ts';
import { CREEPS, CREEPS_PER_TIER, FAMILIES, FILES, OVERLAYS } from './roster.ts';
import type { Family, Hue } from './roster.ts';
import { soundFile } from './sound/names.ts';

const INTERFACE_SOUNDS = ['click', 'refuse', 'wave', 'clear', 'victory', 'defeat'] as const;
const EFFECTS: Partial<Record<Hue, string>> = { green: 'REGENERATE', white: 'SLOWIMMUNE' };

const NOTES: Keys = {
  rotation: 'AUTO aims at the target or follows the road. A number spins, in radians a tick; add R for either way.',
  shot: 'DIRECT draws a beam from the tower to the creep. ORBIT drops it from above.',
  shotInnerStroke: [
    'A beam is an inner stroke drawn over an outer one. Lengths are twentieths of a cell.',
    '  solid:thickness                        dashed:thickness:dash:gap',
    '  zigzag:thickness:amplitude:wavelength  wobble:thickness:amplitude:detail',
  ].join('\n'),
  shotInnerColor: 'Colours are hexadecimal: RGB, RGBA, RRGGBB or RRGGBBAA.',
  splashInnerStroke: 'The ring round a splash. Only TOWER23, TOWER3* and TOWER4* have one.',
  targetInnerStroke: 'The targeting beam, only with shot=ORBIT.',
  ani: 'The base. It stands still when there is a turretAni, and turns otherwise.',
  turretAni: 'Rests on its first frame, a stop frame, and plays the others at each shot.',
  projectileAni: 'Only TOWER4* has a projectile. Its frames are 7/19 the size of the others.',
  buildAni: 'These overlays play over the tower for 50 ticks. A last level has no upgradeAni or upgradeSound.',
  sound: 'Sounds are short 16-bit mono WAV files with no silence at the start.',
  dieAni: 'Plays once. The ani above has no stop frame, so it loops.',
  effect: 'Looks only: REGENERATE pulses the health bar, SLOWIMMUNE draws a shield, and empty does neither.',
};

export interface Section {
  heading?: string | undefined;
  id: string;
  keys: Keys;
}

function towerKeys(family: Family, name: string, level: number): Keys {
  const { id } = family;
  const actions = OVERLAYS.filter((action) => action !== 'upgrade' || level < family.names.length);
  return {
    name,
    rotation: family.rotation,
    ...beamKeys(family, level),
    ani: FILES.base(id, level),
    turretAni: FILES.turret(id, level),
    ...(id === 'missile' ? { projectileAni: FILES.projectile(level) } : {}),
    ...Object.fromEntries(actions.map((action) => [`${action}Ani`, FILES.overlay(action)])),
    sound: soundFile(level > family.names.length / 2 ? `${id}-heavy` : id),
    ...(id === 'missile' ? { projectileSound: soundFile('explosion') } : {}),
    ...Object.fromEntries(actions.map((action) => [`${action}Sound`, soundFile(action)])),
  };
}

function towerSections(): Section[] {
  return FAMILIES.flatMap((family, position) =>
    family.names.map((name, upgrades) => ({
      heading: upgrades === 0 ? family.about : undefined,
      id: `TOWER${position + 1}${upgrades || ''}`,
      keys: towerKeys(family, name, upgrades + 1),
    })),
  );
}

function creepSections(): Section[] {
  return CREEPS.map(({ name, hue }, index) => {
    const boss = index === CREEPS.length - 1;
    return {
      heading: index % CREEPS_PER_TIER === 0 ? `Creeps, tier ${index / CREEPS_PER_TIER + 1}` : undefined,
      id: `CREEP${index + 1}`,
      keys: {
        name,
        rotation: 'AUTO',
        ani: FILES.creep(name),
        dieAni: FILES.death(hue),
        effect: EFFECTS[hue] ?? '',
        dieSound: soundFile(boss ? 'die-boss' : hue === 'red' ? 'die-large' : hue === 'white' ? 'die-shell' : 'die'),
        incomingSound: soundFile(boss ? 'incoming-boss' : 'incoming'),
        escapeSound: soundFile('escape'),
      },
    };
  });
}

export function comment(text: string): string[] {
  return text.split('\n').map((line) => `; ${line}`.trimEnd());
}

/** Each of the `notes` is written once, above the first use of its key. */
export function sectionLines(sections: Section[], notes: Keys = {}): string[] {
  const lines: string[] = [];
  const unwritten = new Map(Object.entries(notes));
  for (const { heading, id, keys } of sections) {
    if (heading) lines.push('', `; ---- ${heading} ----`);
    lines.push('', `[${id}]`);
    for (const [key, value] of Object.entries(keys)) {
      const note = unwritten.get(key);
      if (note) lines.push(...comment(note));
      unwritten.delete(key);
      lines.push(`${key}=${value}`);
    }
  }
  return lines;
}

/** The text of a theme.ini that opens with the comment `introduction` and ends with the `extras`. */
export function themeIni(name: string, introduction: string, extras: Section[]): string {
  const interfaceSection: Section = {
    heading: "Sounds of the menus and of the game's progress. This section is Redoubt's own",
    id: 'INTERFACE',
    keys: Object.fromEntries(INTERFACE_SOUNDS.map((sound) => [`${sound}Sound`, soundFile(sound)])),
  };
  const lines = [...comment(introduction), '', `name=${name}`, 'author=The Redoubt contributors'];
  lines.push(...['Towers', 'TowerSounds', 'Creeps', 'CreepSounds'].map((part) => `provides${part}=yes`));
  const sections = [...towerSections(), ...creepSections(), interfaceSection, ...extras];
  return `${[...lines, ...sectionLines(sections, NOTES)].join('\n')}\n`;
}
