import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { listOf } from '../../../../core/formats/text.ts';
import { creepKindOf } from '../../../../core/games/defence/board.ts';
import { TICKS_PER_SECOND } from '../../../../core/games/defence/quantities.ts';
import { skin } from '../../../theme/skin.ts';
import { plain } from '../../../ui/format.ts';
import { Meter } from '../../../ui/meter.tsx';
import type { DefenceController } from '../controller.ts';
import { outOf } from './creep-panel.tsx';
import { creepName } from './wording.ts';

const MOST_BARS = 3;
/** Bosses that come on within this time of each other share one announcement. */
const TOGETHER_TICKS = 3 * TICKS_PER_SECOND;

/** Across the top of the field, for the bosses that came first. */
export function BossBars({ controller: { board } }: { controller: DefenceController }): JSX.Element | null {
  const bosses = [...board.creeps.bosses].sort((a, b) => a.id - b.id);
  if (bosses.length === 0) return null;
  return (
    <ul class="boss-bars" aria-label="Bosses">
      {bosses.slice(0, MOST_BARS).map((boss) => {
        const kind = creepKindOf(board, boss);
        const name = creepName(kind, skin.value.sections);
        return (
          <li key={boss.id}>
            <b>{name}</b>
            <Meter label={name} value={boss.health} max={boss.maxHealth} text={outOf(boss.health, boss.maxHealth)} />
            {kind.shield > 0 && <i class="boss-shield" style={{ '--share': boss.shield / kind.shield }} />}
          </li>
        );
      })}
      {bosses.length > MOST_BARS && <li class="more">+{plain(bosses.length - MOST_BARS)}</li>}
    </ul>
  );
}

export function BossBanner({ controller }: { controller: DefenceController }): JSX.Element | null {
  const { session } = controller;
  const banner = useSignal<{ names: string[]; key: number } | null>(null);
  useEffect(() => {
    let recent = { tick: -Infinity, names: [] as string[] };
    return session.listen((event) => {
      if (event.type !== 'spawned' && event.type !== 'hatched') return;
      const { board } = controller;
      const kind = creepKindOf(board, event);
      if (!kind.boss || event.board !== board.index) return;
      const [name, { tick }] = [creepName(kind, skin.peek().sections), board.state];
      const known = Math.abs(tick - recent.tick) <= TOGETHER_TICKS ? recent.names : [];
      recent = { tick, names: known.includes(name) ? known : [...known, name].slice(-MOST_BARS) };
      if (recent.names !== known) banner.value = { names: recent.names, key: (banner.peek()?.key ?? 0) + 1 };
    });
  }, [controller]);
  if (!banner.value) return null;
  const { names, key } = banner.value;
  return (
    <p key={key} class="banner boss" role="status">
      <small>{names.length > 1 ? 'Bosses' : 'Boss'}</small> {listOf(names, 'and')}
    </p>
  );
}
