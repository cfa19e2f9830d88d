const MEGABYTE = 1024 * 1024;
const MEGAPIXEL = 1024 * 1024;

/** Size limits for a player's files. A file over one of them is refused with a message that states the limit. */
export const LIMITS = {
  archiveBytes: 64 * MEGABYTE,
  unpackedBytes: 256 * MEGABYTE,
  archiveEntries: 5000,
  archivePixels: 64 * MEGAPIXEL,
  imageSide: 32_768,
  imagePixels: 16 * MEGAPIXEL,
  textBytes: 4 * MEGABYTE,
  recordingBytes: 64 * MEGABYTE,
  soundSeconds: 30,
  themeSoundSeconds: 600,
  creeps: 100_000,
  shots: 100_000,
  amount: 1e15,
  minReloadSeconds: 0.01,
  seconds: 1e6,
  minSpeed: 0.01,
  maxSpeed: 1000,
  distance: 1000,
  problemsPerFile: 200,
  /** Sections of each kind in units.ini, and items in one of its lists. */
  unitsOfAKind: 200,
  listItems: 16,
  /** All that one creep's death leads to, through every generation. */
  descendants: 1000,
  descriptionLength: 300,
  /** Named sections that a theme adds. */
  addedSections: 200,
  mapSide: 128,
  mapPoints: 10_000,
  nameLength: 80,
} as const;

export function megabytes(bytes: number): string {
  return `${Math.ceil((bytes / MEGABYTE) * 10) / 10} MB`;
}

export function megapixels(pixels: number): string {
  return `${Math.ceil((pixels / MEGAPIXEL) * 10) / 10} megapixels`;
}
