/** All that the main menu shows, by its own elements or through the style sheets. */
const PICTURES = import.meta.glob<string>(
  [
    '../ui/art/{title,flag,wasp,logo,frame}.svg',
    '../ui/art/planks.png',
    '../ui/art/badge-{campaign,classic,survivor,wars,sandbox,multiplayer,runes,horde,pilot}.svg',
  ],
  { eager: true, import: 'default' },
);

/** The browser would fetch a picture again once nothing held it. */
const held: HTMLImageElement[] = [];

/** Loads the menu's pictures and lettering while the host is asked for the rest, so that the menu appears whole. */
export async function loadMenuArt(): Promise<void> {
  held.push(...Object.values(PICTURES).map((src) => Object.assign(new Image(), { src })));
  // Not `decode`, which waits for a frame, and a hidden page draws none.
  const loads = held.map((image) => new Promise((done) => (image.onload = image.onerror = done)));
  await Promise.allSettled([...loads, document.fonts.load('700 1em "Exo 2 Variable"')]);
}
