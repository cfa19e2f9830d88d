import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Variant } from '../../../core/content.ts';
import { chooseMod } from '../../menus/mod-choice.ts';
import { go } from '../../menus/navigation.ts';
import { Button } from '../../ui/button.tsx';
import { gamesAmong } from './installed-mods.ts';

export function isPlayable({ mod, games }: Variant): boolean {
  return mod.missions.length > 0 || games.length > 0;
}

/** Leads to a mod's missions, or without any to the lobby of each game that it changes. */
export function PlayButtons({ variant, onLeave }: { variant: Variant; onLeave?: () => void }): JSX.Element {
  const open = (mode?: string): void => {
    onLeave?.();
    if (mode === undefined) return go({ name: 'missions', mod: variant.id });
    chooseMod(variant.id);
    go({ name: 'lobby', mode });
  };
  if (variant.mod.missions.length > 0)
    return (
      <Button class="primary" onPress={() => open()}>
        <Play /> Play
      </Button>
    );
  return (
    <>
      {gamesAmong(variant.games).map(({ mode, title }, index) => (
        <Button key={mode} class={index === 0 ? 'primary' : ''} label={`Play ${title}`} onPress={() => open(mode)}>
          <Play /> {title}
        </Button>
      ))}
    </>
  );
}
