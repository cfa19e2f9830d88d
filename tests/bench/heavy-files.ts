import assert from 'node:assert/strict';
import { LIMITS } from '../../core/formats/limits.ts';
import { micros } from '../../core/games/defence/quantities.ts';
import { rosterRules } from '../../core/games/defence/rules/roster.ts';
import { RECORDING_FORMAT } from '../../electron/store/formats.ts';
import { beamRules, crowdedScene, recorderFor } from '../support/crowded-scene.ts';
import { configWithUnits } from '../support/defence.ts';

const SPLASH_TICKS = 200;

function rulesWith(changes: object) {
  const rules = beamRules();
  const [gun] = rules.towers;
  return { ...rules, towers: [{ ...gun, stats: { ...gun.stats, ...changes } }] };
}

/** 100,000 creeps, with as many earlier snapshots of them as a recording has room for. */
export function crowdedSave() {
  const recorder = recorderFor(crowdedScene({ creeps: LIMITS.creeps }), 'Crowd');
  assert.equal(recorder.apply(0, { type: 'sell', tower: 1 }), null);
  const recording = recorder.recording();
  const [first] = recording.snapshots;
  const snapshots = Array(Math.floor(LIMITS.recordingBytes / 2 / JSON.stringify(first).length)).fill(first);
  return RECORDING_FORMAT.encode({ ...recording, snapshots });
}

/** 10,000 creeps, where every hit splashes over all of them. A seek through it plays for seconds. */
export function splashReplay() {
  const { area } = rosterRules(configWithUnits('[TOWER wide]\nextends=tower1\narea=splash 100')).towers.at(-1).stats;
  const recorder = recorderFor(crowdedScene({ rules: rulesWith({ area }) }), 'Splash');
  while (recorder.game.tick < SPLASH_TICKS) {
    recorder.step();
    recorder.game.takeEvents();
  }
  return RECORDING_FORMAT.encode(recorder.recording());
}

/** Slow shots, which are fired until as many are in the air as may be. */
export function shotsReplay() {
  const rules = rulesWith({ attack: 'shot', speed: 0.0005, range: 20, reload: micros(LIMITS.minReloadSeconds) });
  const recorder = recorderFor(crowdedScene({ creeps: 100, rules }), 'Shots');
  while (recorder.game.boards[0].shots.length < LIMITS.shots) {
    assert.ok(recorder.game.tick < 500, 'The shots do not add up.');
    recorder.step();
    recorder.game.takeEvents();
  }
  return RECORDING_FORMAT.encode(recorder.recording());
}

/** No two are alike. */
export function manyMaps(count: number) {
  const mapFile = (index: number) => {
    const [x, y] = [2 + (index % 25), 2 + Math.floor(index / 25)];
    return [`config/maps/map-${index}.map`, `NAME:Map ${index}\nSIZE:32x24\n0,0\n${x},0\n${x},${y}\n31,${y}`];
  };
  return Object.fromEntries(Array.from({ length: count }, (_, index) => mapFile(index)));
}
