import { useSignal } from '@preact/signals';
import { BookOpen, ScrollText, Sparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Variant } from '../../../../core/content.ts';
import { canBuy, purseOf } from '../../../../core/mods/perk-shop.ts';
import { isComplete, progressIn, starsEarned, starsToEarn } from '../../../../core/mods/progress.ts';
import { catalogue, changeProgress, progress } from '../../../host/store.ts';
import { attempt } from '../../../host/toasts.ts';
import { Page } from '../../../menus/page.tsx';
import { Button } from '../../../ui/button.tsx';
import { counted } from '../../../ui/format.ts';
import { Star } from '../../../ui/stars.tsx';
import { BriefingDialog } from './briefing.tsx';
import { CodexDialog } from './codex.tsx';
import { EndingDialog } from './ending.tsx';
import { MissionCards, WorldMap } from './mission-choice.tsx';
import { PerksDialog } from './perks.tsx';

/** Where a mod's missions are chosen, and its stars spent. */
export function MissionsScreen({ mod: id }: { mod: string }): JSX.Element {
  const variant = catalogue.value.variants.find((each) => each.id === id);
  if (variant?.mod.missions.length) return <Missions variant={variant} />;
  return (
    <Page title={variant?.name ?? 'Missions'}>
      <p class="panel">
        {variant ? 'This mod has no missions that can be played.' : 'This mod is no longer installed.'} Your progress in
        it is kept.
      </p>
    </Page>
  );
}

function Missions({ variant }: { variant: Variant }): JSX.Element {
  const { name, mod } = variant;
  const own = progressIn(progress.value, mod.key);
  const [chosen, open] = [useSignal<string | null>(null), useSignal<'perks' | 'codex' | 'ending' | null>(null)];
  const close = (): void => void (open.value = chosen.value = null);
  const mission = mod.missions.find(({ id }) => id === chosen.value);
  const purse = purseOf(own, mod);
  const hasEnded = isComplete(own, mod);
  const Choice = mod.picture ? WorldMap : MissionCards;
  const tools = (
    <>
      <p class="star-count" role="status" aria-label="Stars">
        <Star /> <b>{starsEarned(own, mod)}</b> / {starsToEarn(mod)}
      </p>
      {mod.perks.length > 0 && (
        <Button
          class={purse.lapsed.length > 0 || mod.perks.some((perk) => canBuy(purse, perk)) ? 'primary' : ''}
          label="Perks"
          onPress={() => (open.value = 'perks')}
        >
          <Sparkles /> Perks {purse.starsLeft > 0 && <small>{counted(purse.starsLeft, 'star')} to spend</small>}
        </Button>
      )}
      <Button onPress={() => (open.value = 'codex')}>
        <BookOpen /> Codex
      </Button>
      {hasEnded && (
        <Button onPress={() => (open.value = 'ending')}>
          <ScrollText /> Ending
        </Button>
      )}
    </>
  );
  const closeEnding = (): void => {
    close();
    attempt(changeProgress({ key: mod.key, sawEnding: true }));
  };
  return (
    <Page title={name} tools={tools}>
      <Choice variant={variant} progress={own} onChoose={({ id }) => (chosen.value = id)} />
      {mission && <BriefingDialog variant={variant} progress={own} mission={mission} onClose={close} />}
      {open.value === 'perks' && <PerksDialog variant={variant} progress={own} onClose={close} />}
      {open.value === 'codex' && <CodexDialog variant={variant} progress={own} onClose={close} />}
      {(open.value === 'ending' || (hasEnded && !own.sawEnding)) && (
        <EndingDialog variant={variant} progress={own} onClose={closeEnding} />
      )}
    </Page>
  );
}
