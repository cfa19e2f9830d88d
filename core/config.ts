import type { ConfigOf } from './formats/config-file.ts';
import { DEFENCE_FILES } from './games/defence/rules/config.ts';

/** Every file of a config folder, for every game. */
export const CONFIG_FILES = { ...DEFENCE_FILES };

export type Config = ConfigOf<typeof CONFIG_FILES>;
export type ConfigName = keyof Config;
