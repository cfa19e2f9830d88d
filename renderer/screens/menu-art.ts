import { ASSET_ROUTE } from '../../core/api.ts';
import { CAMPAIGN } from '../../core/mods/mod.ts';
import { variantOf } from '../host/store.ts';
import { isInGame } from './screen-mod.ts';

/** All that the main menu shows, by its own elements or through the style sheets. */
const MENU_PICTURES = import.meta.glob<string>(
  [
    '../ui/art/{title,flag,wasp,logo,frame}.svg',
    '../ui/art/planks.png',
    '../ui/art/badge-{campaign,classic,survivor,wars,sandbox,multiplayer,runes,horde,pilot}.svg',
  ],
  { eager: true, import: 'default' },
);

const ALL_PICTURES = import.meta.glob<string>('../ui/art/*', { eager: true, import: 'default' });

/** The browser would fetch a picture again once nothing held it. */
const held: HTMLImageElement[] = [];

function load(src: string): Promise<unknown> {
  const image = Object.assign(new Image(), { src });
  held.push(image);
  // Not `decode`, which waits for a frame, and a hidden page draws none.
  return new Promise((done) => (image.onload = image.onerror = done));
}

/** Loads the menu's pictures and lettering while the host is asked for the rest, so that the menu appears whole. */
export async function loadMenuArt(): Promise<void> {
  await Promise.allSettled([
    ...Object.values(MENU_PICTURES).map(load),
    document.fonts.load('700 1em "Exo 2 Variable"'),
  ]);
}

/** Loads the other screens' pictures, and the campaign's map, one at a time while the player looks at the menu. */
export async function loadOtherArt(): Promise<void> {
  const { picture } = variantOf(CAMPAIGN).mod;
  if (picture) await load(ASSET_ROUTE + picture);
  for (const [path, src] of Object.entries(ALL_PICTURES))
    // A game needs the time more.
    if (!(path in MENU_PICTURES) && !isInGame.peek()) await load(src);
}
