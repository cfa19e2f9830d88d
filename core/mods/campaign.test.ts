import { expect, test } from 'vitest';
import { loadCatalogue } from '../../electron/content/catalogue.ts';
import { SHIPPED_CONFIG } from '../../tests/support/files.ts';
import { Defence } from '../games/defence/defence.ts';
import { DEFENCE_GAME } from '../games/defence/definition.ts';
import { FIRST_SEAT } from '../play/game.ts';
import { simulate } from '../play/simulate.ts';
import { missionSetup } from './mission-setup.ts';
import { CAMPAIGN } from './mod.ts';

// What takes many games to show is checked by `npm run balance:campaign`.

const { variants, problems } = loadCatalogue(SHIPPED_CONFIG, null);
const { config, maps, mod } = variants.find(({ id }) => id === CAMPAIGN);
const { missions, perks } = mod;
const setupOf = ({ rules }) =>
  missionSetup({ config, map: maps.find(({ id }) => id === rules.map).map, rules, seed: 1 });
const setups = missions.map(setupOf);
const distinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size;

test('the campaign loads without a problem, and tells its story', () => {
  expect(problems).toEqual([]);
  expect(mod.ending).toBeTruthy();
  for (const { id, briefing, lesson, epilogue, position, challenge } of missions)
    expect([briefing, lesson, epilogue, position, challenge], id).not.toContain(null);
});

test('each of 15 missions has its own map and waves, on six terrains', () => {
  expect(distinct(setups.map(({ map }) => map.path))).toBe(15);
  expect(distinct(setups.map(({ rules }) => rules.waves))).toBe(15);
  expect(distinct(setups.map(({ map }) => map.terrain))).toBe(6);
});

test('the last mission sells two spells and ten towers, each with two finals that exclude each other', () => {
  const { towers, spells } = setups.at(-1).rules;
  expect([towers.length, spells.length]).toEqual([10, 2]);
  for (const { id, upgrades } of towers) {
    expect(
      upgrades.map(({ requires }) => requires),
      id,
    ).toEqual([[], [0], [1], [1]]);
    expect(
      upgrades.map(({ excludes }) => excludes),
      id,
    ).toEqual([[], [], [3], [2]]);
  }
});

test('the waves bring 17 creeps and three bosses with their own health, and no boss may escape', () => {
  const batches = setups.flatMap(({ rules }) =>
    rules.waves.waves.flatMap((wave) => wave.batches.map(({ type, health }) => ({ kind: rules.creeps[type], health }))),
  );
  expect(batches.filter(({ kind, health }) => health !== kind.health)).toEqual([]);
  const kinds = [...new Map(batches.map(({ kind }) => [kind.id, kind])).values()];
  const bosses = kinds.filter(({ boss }) => boss);
  expect([kinds.length - bosses.length, bosses.length]).toEqual([17, 3]);
  const mostLives = 2 * Math.max(...setups.map(({ rules }) => rules.lives));
  for (const { lives } of bosses) expect(lives).toBeGreaterThan(mostLives);
});

test('the perks cost all the stars that there are to win', () => {
  expect(perks.reduce((sum, { stars }) => sum + stars, 0)).toBe(missions.length * 4);
});

test('building nothing loses the first mission', () => {
  expect(simulate(DEFENCE_GAME, new Defence(setups[0]), { player: 'none' }).outcomeFor(FIRST_SEAT)).toBe('lost');
});
