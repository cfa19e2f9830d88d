import { CONFIG_FILES, type Config } from '../../core/config.ts';
import { parseMapFile } from '../../core/formats/map-file.ts';
import type { ValueType } from '../../core/formats/values.ts';
import { nextFraction, pickFrom, type Random } from '../../core/play/random.ts';
import { shippedConfig } from './defence.ts';
import { randomUnits } from './random-units.ts';

const WORDS = ['yes', 'no', '0', '1', '2', '0.5', '7', '30'];
// prettier-ignore
const EFFECTS = [
  'attack 1000', 'teamAttack 0', 'teamAttack 1000', 'extraHits 100', 'bigCombos 1 100', 'link WFELD', 'takeOver 6',
  'driftTime 600', 'soothe 1e9', 'hastenNeighbours 100', 'teamHealth 0.1', 'teamHealth 1000', 'cooldownCut 100',
  'pattern WWWWWW/WWWWWW/WWWWWW/WWWWWW/WWWWWW', 'freeSort', 'untilIdle', 'shareBest', 'heartsFeed', 'teamReady',
];

/** The text of a legal config folder in which many values are at their limits. */
export function randomConfigFiles(random: Random): Record<string, string> {
  const pick = <T>(...items: T[]) => pickFrom(random, items)!;
  const several = (most: number, make: () => string, between = '\n') =>
    Array.from({ length: 1 + Math.floor(nextFraction(random) * most) }, make).join(between);
  // Few changes leave a game that lasts; many try the limits together.
  const changedShare = pick(0.05, 0.2, 0.7);

  /** A type names its own limits and choices in what it accepts. */
  const valueOf = (type: ValueType<unknown>) => {
    const { accepts } = type;
    if (accepts.startsWith('effects')) return several(4, () => pick(...EFFECTS), ', ');
    const words = [...accepts.replaceAll('10^15', '1e15').split(/,? /), ...WORDS, '1e-9'];
    return accepts.includes(' id') ? undefined : pick(...words.filter((word) => type.parse(word) !== undefined));
  };
  const iniFiles = Object.entries(CONFIG_FILES).flatMap(([name, { path, schema }]) => {
    if (!schema || name === 'units') return [];
    const sections = Object.keys(shippedConfig[name]).map((section) => {
      const changed = Object.entries(schema[section.split(' ')[0]]).filter(() => nextFraction(random) < changedShare);
      const lines = changed.map(([key, type]) => [key, valueOf(type)]).filter(([, value]) => value !== undefined);
      return [`[${section}]`, ...lines.map((line) => line.join('='))].join('\n');
    });
    return [[path, sections.join('\n')]];
  });

  const amount = () => pick(0, 1, 5, 20, 1e15);
  const [range, reload] = [() => pick(1e-9, 3, 3, 1000), () => pick(0.01, 0.3, 1, 1e6)];
  const seconds = () => pick(0, 0, 0.01, 0.3, 1, 1, 1e6);
  const tower = (name: string, special: string[]) => {
    const level = () => `${amount()}:${pick(`d:${amount()}`, `r:${range()}`, `t:${reload()}`, ...special)}`;
    const upgrades = several(3, () => `u, More, ${several(4, level, ', ')}`);
    return `${name}, ${amount()}, ${amount()}, ${range()}, ${reload()}\n${upgrades}`;
  };
  const units = randomUnits(random);
  const batch = () =>
    [
      seconds(),
      seconds(),
      pick<number | string>(0, 15, ...units.creeps),
      pick(1, 30, 1e15, '-'),
      pick(amount(), '-'),
      pick(0.01, 2, 9, 1000, '-'),
      pick(1, 3, 40),
    ].join(', ');
  const growth = () => `${pick(-1e6, 0, 1.5, 1e6)}, ${pick(-1e15, 0, 1e15)}`;
  const waves = () =>
    `${several(3, () => `wave\n${several(3, batch)}`)}\n${pick('', `repeat, ${growth()}, 1, ${pick(-1e15, 2)}`)}`;
  return {
    ...Object.fromEntries(iniFiles),
    'TowerConfiguration.txt': [
      `d, ${pick(0, 500, 1e15)}, ${pick(1, 50, 1e15)}`,
      ...['Gun', 'Ring', 'Eye'].map((name) => tower(name, [])),
      tower('Ice', ['sa:0', 'sa:1', 'sd:0', 'sd:1e6']),
      tower('Boom', ['e:0', 'e:1000']),
    ].join('\n'),
    'units.ini': units.text,
    'WaveConfiguration.txt': waves(),
    'survivor/waves.txt': waves(),
    'maps/random.map': pick(
      'SIZE:2x2\n0,0\n0,0\n1,0',
      'SIZE:8x6\n0,0\n1,1\n7,1\n7,2\n0,5\n3;3',
      'SIZE:9x7\nSPEED:even\n-2,-2\n4.25,3\n4.25,3\n10,8\n8;0',
      'SIZE:128x3\nSPEED:even\n-2,1\n129,1',
    ),
  };
}

/** Reads them as the game would, and throws if they are not legal. */
export function readConfigFiles(files: Record<string, string>) {
  const valueOf = ({ value, problems }) => value ?? fail(problems);
  const fail = (problems) => {
    throw new Error(JSON.stringify(problems));
  };
  const config = {} as Config;
  for (const [name, { path, parse }] of Object.entries(CONFIG_FILES))
    config[name] = valueOf(
      parse(path, files[path], { shipped: shippedConfig[name], below: shippedConfig[name], config }),
    );
  return { config, map: valueOf(parseMapFile('', files['maps/random.map'])) };
}
