/** Builds a game's theme.ini section with the files it names, so that the two cannot disagree. */
import type { PNG } from 'pngjs';
import type { Section } from './ini.ts';
import { master } from './sound/master.ts';
import type { Voice } from './sound/synth.ts';
import { evenStrip, times } from './strip.ts';
import { frame } from './vector/paint.ts';

export type Entry = [key: string, file: string, content: PNG | Uint8Array];
export type Sounds = Record<string, { decibels: number; voices: Voice[] }>;

export interface SectionWithFiles extends Section {
  files: [string, PNG | Uint8Array][];
}

export function section(id: string, folder: string, heading: string, entries: Entry[]): SectionWithFiles {
  return {
    id,
    heading,
    keys: Object.fromEntries(entries.map(([key, file]) => [key, `${folder}/${file}`])),
    files: entries.map(([, file, content]) => [`${folder}/${file}`, content]),
  };
}

function fileName(key: string, extension: string): string {
  return `${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}.${extension}`;
}

export function still(key: string, picture: string): Entry {
  return [key, fileName(key, 'png'), frame(picture)];
}

/** `draw` is given a phase that runs from 0 to 1 over one loop. */
export function looping(key: string, count: number, ticks: number, draw: (phase: number) => string): Entry {
  const frames = times(count, (step) => frame(draw(step / count)));
  return [key, fileName(key, 'png'), evenStrip(frames, ticks)];
}

export function soundEntries(sounds: Sounds): Entry[] {
  return Object.entries(sounds).map(([name, { voices, decibels }]): Entry => [
    `${name}Sound`,
    fileName(name, 'wav'),
    master(voices, decibels),
  ]);
}
