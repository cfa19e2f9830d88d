import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Variant } from '../../../../core/content.ts';
import type { ThemeSections } from '../../../../core/formats/theme/theme.ts';
import type { Rules } from '../../../../core/games/defence/rules/rules.ts';
import { codexEntry, creepsOf } from '../../../../core/mods/codex.ts';
import { missionSetup } from '../../../../core/mods/mission-setup.ts';
import { skin } from '../../../theme/skin.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Portrait } from '../../../ui/portrait.tsx';
import { CodexPage } from './codex-page.tsx';
import type { ModDialogProps } from './props.ts';
import { unitCards, type UnitCard } from './unit-cards.ts';

const HEADINGS = { TOWER: 'Towers', SPELL: 'Spells', CREEP: 'Creeps' } as const;

interface Entry {
  id: string;
  card: UnitCard;
  /** Of the first mission that has it. */
  rules: Rules;
  mission: string;
}

/** Every unit of a mod's missions in order of appearance, as it is on Normal with no perks and no upgrade locked. */
function entriesOf({ mod, config, maps }: Variant, sections: ThemeSections): Entry[] {
  const entries = new Map<string, Entry>();
  for (const { name: mission, rules: own, challenge } of mod.missions)
    for (const written of challenge ? [own, challenge.rules] : [own]) {
      const map = maps.find(({ id }) => id === written.map)?.map;
      if (!map) continue;
      const { rules } = missionSetup({ config, map, rules: { ...written, locked: [] }, seed: 0 });
      for (const card of unitCards(rules, creepsOf(rules), sections)) {
        const id = codexEntry(card.kind, card.unit);
        if (!entries.has(id)) entries.set(id, { id, card, rules, mission });
      }
    }
  return [...entries.values()];
}

export function CodexDialog({ variant, progress, onClose }: ModDialogProps): JSX.Element {
  const { sections } = skin.value;
  const entries = useMemo(() => entriesOf(variant, sections), [variant, sections]);
  const met = entries.filter(({ id }) => progress.met.includes(id));
  const chosen = useSignal<string | null>(null);
  const shown = met.find(({ id }) => id === chosen.value) ?? met[0];
  return (
    <Dialog title="Codex" class="codex" onCancel={onClose}>
      <div class="codex-body">
        <div class="codex-index">
          {Object.entries(HEADINGS).map(([kind, heading]) => {
            const ofKind = entries.filter(({ card }) => card.kind === kind);
            if (ofKind.length === 0) return null;
            return (
              <section key={kind} aria-label={heading}>
                <h3>
                  {heading}{' '}
                  <small>
                    {ofKind.filter((entry) => met.includes(entry)).length} of {ofKind.length}
                  </small>
                </h3>
                {ofKind.map((entry) =>
                  met.includes(entry) ? (
                    <Button
                      key={entry.id}
                      class="tile"
                      label={entry.card.name}
                      pressed={entry === shown}
                      onPress={() => (chosen.value = entry.id)}
                    >
                      <Portrait section={entry.card.look} />
                    </Button>
                  ) : (
                    <span key={entry.id} class="unmet" role="img" aria-label="Not met yet">
                      ?
                    </span>
                  ),
                )}
              </section>
            );
          })}
        </div>
        {shown ? (
          <CodexPage key={shown.id} card={shown.card} rules={shown.rules} mission={shown.mission} />
        ) : (
          <p class="codex-page">Each tower, spell and creep is entered here when you meet it in a mission.</p>
        )}
      </div>
      <footer>
        <Button autofocus onPress={onClose}>
          Close
        </Button>
      </footer>
    </Dialog>
  );
}
