import type { ArtFile } from '../write.ts';
import { badges, emblems } from './emblems.ts';
import { logo } from './logo.ts';
import { materials } from './materials.ts';
import { posters } from './posters.ts';
import { defeat, flag, night, title, victory, wasp } from './scenes.ts';

/** Every picture of the menus, by file name. They belong to the interface, so no theme replaces them. */
export function screenPictures(): ArtFile[] {
  const scenes = Object.entries({ logo, title, flag, wasp, night, victory, defeat });
  return [
    ...materials(),
    ...badges(),
    ...emblems(),
    ...posters(),
    ...scenes.map(([name, paint]): [string, string] => [`${name}.svg`, paint()]),
  ];
}
