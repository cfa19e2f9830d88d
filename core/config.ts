import type { ConfigOf } from './formats/config-file.ts';
import { DEFENCE_FILES } from './games/defence/rules/config.ts';

import { HORDE_FILES } from './games/horde/model.ts';
import { PILOT_FILES } from './games/pilot/model.ts';
import { RUNES_FILES } from './games/runes/config.ts';

/** Every file of a config folder, for every game. */
export const CONFIG_FILES = { ...DEFENCE_FILES, ...RUNES_FILES, ...HORDE_FILES, ...PILOT_FILES };

export type Config = ConfigOf<typeof CONFIG_FILES>;
export type ConfigName = keyof Config;
