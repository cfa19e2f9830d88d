import { materials } from './materials.ts';

/** Every picture of the menus, by file name. They belong to the interface, so no theme replaces them. */
export function screenPictures(): [string, string | Uint8Array][] {
  return [...materials()];
}
