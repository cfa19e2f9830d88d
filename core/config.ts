import type { ConfigOf } from './formats/config-file.ts';
import { ofAllGames } from './games/index.ts';

/** Every file of a config folder, for every game. */
export const CONFIG_FILES = ofAllGames('files');

export type Config = ConfigOf<typeof CONFIG_FILES>;
export type ConfigName = keyof Config;
