import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { ConfigName } from '../../core/config.ts';
import type { Variant } from '../../core/content.ts';
import { hashOf } from '../../core/play/hash.ts';
import { recordsFor, type RecordKey } from '../../core/play/records.ts';
import { records } from '../host/store.ts';
import { chooseMod, chosenAmong, modChoices, variantsFor } from './mod-choice.ts';
import { startGame, type Configure } from './navigation.ts';
import { Page } from './page.tsx';
import { UnfinishedGames } from './unfinished-games.tsx';
import { Button } from '../ui/button.tsx';
import { Segments } from '../ui/controls.tsx';
import { plain } from '../ui/format.ts';
import { MedalIcon } from '../ui/medal.tsx';

export function chosenVariant(mode: string): Variant {
  return chosenAmong(variantsFor(mode));
}

export function recordKeyOf(game: string, map: string, reads: ConfigName[]): RecordKey {
  const { id, mods } = chosenVariant(game);
  const changes = reads.flatMap((name) => mods[name] ?? []);
  return { game, map, variant: id, mods: changes.length === 0 ? '' : hashOf(changes) };
}

interface LobbyProps {
  mode: string;
  configure: Configure;
  title: string;
  /** The record that it would be played for. */
  record: RecordKey;
  /** The large picture. */
  showcase: ComponentChildren;
  tools?: ComponentChildren;
  briefing: { heading: string; story: string; controls: string };
  /** A `refusal` disables the button, and takes the place of the `note` beside it. */
  start: { label: string; icon: LucideIcon; note?: string; refusal?: string | null };
  children: ComponentChildren;
}

/** A row of buttons beside its label. */
export function LobbyChoice(props: Parameters<typeof Segments<string>>[0]): JSX.Element {
  return (
    <div class="row lobby-choice">
      <h3>{props.label}</h3>
      <Segments {...props} />
    </div>
  );
}

/** The screen before an Arcade game: a picture, the briefing, its own choices, the best scores and the start button. */
export function ArcadeLobby(props: LobbyProps): JSX.Element {
  const { mode, configure, title, record, showcase, tools, briefing, start, children } = props;
  const { label, icon: Icon, note, refusal } = start;
  const choices = modChoices(variantsFor(mode));
  return (
    <Page title={title} tools={tools}>
      <UnfinishedGames mode={mode} />
      <div class={`arcade-lobby ${mode}`}>
        <div class="showcase">{showcase}</div>
        <div class="story parchment">
          <h2>{briefing.heading}</h2>
          <p>{briefing.story}</p>
        </div>
        <div class="lobby-choices">
          {choices.length > 1 && (
            <LobbyChoice label="Mod" value={record.variant} choices={choices} onChange={chooseMod} />
          )}
          {children}
        </div>
      </div>
      <div class="way-in">
        <p class="aside">{briefing.controls}</p>
        {recordsFor(records.value, record).map(({ medal, score, rewound }) => (
          <small key={rewound} class="row">
            {medal && <MedalIcon medal={medal} />} {rewound ? 'With rewind' : 'Best'}: {plain(score)}
          </small>
        ))}
        <p role="status">{refusal ? <b class="caution">{refusal}</b> : note}</p>
        <Button class="primary" disabled={!!refusal} onPress={() => startGame(mode, configure)}>
          <Icon /> {label}
        </Button>
      </div>
    </Page>
  );
}
