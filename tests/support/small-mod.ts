import type { Files } from './files.ts';

export const MOD_INI = `version=1
name=Small Siege
ending=All is well.\\nGo home.

[MISSION first]
briefing=Hold the lane; it is all we have.
lesson=Bows shoot.
epilogue=The lane is ours.
map=maps/lane.map
waves=waves/ants.txt
towers=bow
locked=great-bow
money=100
lives=10

[CHALLENGE first]
name=One life
lives=1
selling=no

[MISSION second]
map=maps/lane.map
waves=waves/beetles.txt
towers=bow, simple
spells=zap
money=100
lives=10

[PERK sharp]
stars=2
towers=bow
damage=1.5
cost=0.8

[PERK rich]
requires=sharp
money=25
lives=2
`;

const SMALL_MOD: Files = {
  'mod.ini': MOD_INI,
  'units.ini': `[TOWER bow]
cost=50
damage=20
range=4
reload=0.2
upgrades=long-bow, great-bow
[UPGRADE long-bow]
cost=20
damage=30
[UPGRADE great-bow]
cost=90
requires=long-bow
damage=90
[SPELL zap]
damage=10
[CREEP ant]
health=40
speed=4
reward=5
[CREEP beetle]
description=It has a hard shell.
health=60
speed=4
armour=2
onDeath=spawn ant 1
`,
  'maps/lane.map': 'NAME:Lane\nSIZE:8x5\nSPEED:even\n0,2\n7,2\n',
  'waves/ants.txt': 'wave\n0, 0.5, ant, -, -, -, 3\n',
  'waves/beetles.txt': 'wave\n0, 0.5, ant, -, -, -, 2\nwave\n0, 0.5, beetle, -, -, -, 2\n',
};

/** A mod of two short missions, with some of its files replaced, below a folder. */
export function inMod(files: Files = {}, folder = 'config/mods/small'): Files {
  return Object.fromEntries(
    Object.entries({ ...SMALL_MOD, ...files }).map(([path, text]) => [`${folder}/${path}`, text]),
  );
}
