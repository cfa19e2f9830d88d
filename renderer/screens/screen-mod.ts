import { computed, effect, signal, untracked } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Variant } from '../../core/content.ts';
import type { About } from '../../core/play/recording.ts';
import { catalogue } from '../host/store.ts';
import { toast } from '../host/toasts.ts';
import { screen, type Screen } from '../menus/navigation.ts';
import { installedMod } from '../menus/played-mod.ts';
import { currentVisit } from '../session/visit.ts';
import { showModTheme } from '../theme/skin.ts';

/** The one place that says which mod's looks and music apply: that of the current screen. */

const GONE = "This game's mod is no longer installed, so built-in pictures and music stand in for its own.";

export const isInGame = computed(
  () => screen.value.name === 'play' || currentVisit.value?.shownMatch.value !== undefined,
);

/** A game stays with the mod that it was opened with, whatever becomes of the configs meanwhile. */
const played = computed((): About['mod'] => {
  const current = screen.value;
  if (current.name === 'network') return currentVisit.value?.offer.value?.mod;
  if (current.name !== 'play') return undefined;
  const { start } = current;
  return 'recording' in start ? start.recording.about.mod : untracked(start)?.mod;
});

const variant = computed((): Variant | undefined => {
  const current = screen.value;
  return current.name === 'missions'
    ? catalogue.value.variants.find(({ id }) => id === current.mod)
    : installedMod(played.value);
});

/** The mod that a tool of the Workshop is showing. Its music stays off. */
const previewed = signal<string | undefined>(undefined);

export function useModLooks(mod: string | undefined): void {
  useLayoutEffect(() => {
    previewed.value = mod;
    return () => void (previewed.value = undefined);
  }, [mod]);
}

/** It comes anew with the catalogue, and so whenever one of its files is saved. */
const themedMod = computed(() => {
  const shown = variant.value ?? catalogue.value.variants.find(({ id }) => id === previewed.value);
  return shown?.themes.length ? shown : undefined;
});

/** The asset to play in place of the built-in music. */
export const modMusic = computed((): string | null => {
  const mod = variant.value?.mod;
  return mod?.missions.find(({ id }) => id === played.value?.mission?.id)?.music ?? mod?.music ?? null;
});

function isOfNetwork(current: Screen): boolean {
  if (current.name !== 'play') return true;
  return 'recording' in current.start && current.start.recording.about.match !== undefined;
}

/** Keeps the skin in step with the screen. From a mod's mission choice into a mission and back, nothing is loaded. */
export function followScreenMod(): void {
  effect(() => {
    const id = themedMod.value?.id ?? null;
    untracked(() => showModTheme(id));
  });
  effect(() => {
    // Nobody needs the mod of a network match, so its absence is no news.
    if (played.value && !variant.peek() && !isOfNetwork(screen.peek())) untracked(() => toast(GONE));
  });
}
