import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { InstallItem } from '../../../core/content.ts';
import { quote } from '../../../core/formats/problems.ts';
import { safeText } from '../../../core/formats/safe-text.ts';
import { listOf } from '../../../core/formats/text.ts';
import { withOverlay } from '../../../core/formats/theme/overlay.ts';
import type { Part } from '../../../core/formats/theme/theme.ts';
import { BoardFrame } from '../../games/defence/board-frame.tsx';
import { ProblemDetails } from '../../menus/problems.tsx';
import { PART_NAMES } from '../../menus/theme-choice.ts';
import { skin } from '../../theme/skin.ts';
import { Switch } from '../../ui/controls.tsx';
import { counted } from '../../ui/format.ts';
import { ThemePreview, useSkin } from '../../ui/theme-preview.tsx';
import { ContentsList } from '../mods/contents-list.tsx';
import { ModPicture } from '../mods/mod-picture.tsx';

/** Which select boxes a theme goes into. `asked` is the one that the player came from. */
interface PartChoice {
  asked: Part | undefined;
  chosen: readonly Part[];
  onChange: (parts: readonly Part[]) => void;
}

/** What Replace does to the installed item. A mod may be known by its id, under another name. */
export function replacementNote({ kind, name, replaces, replacesSource, keepsProgress }: InstallItem): string {
  const fate = {
    builtIn: 'plays this one in its place, until you remove it',
    file: 'moves it to the backups',
    folder: 'moves its folder, with any work in it, to the backups',
  }[replacesSource ?? 'file'];
  const also = {
    theme: ', and uses the new one wherever it was chosen',
    mod: keepsProgress
      ? ', and keeps your progress'
      : ', but this one has another id, so your progress does not carry over',
  };
  const old = quote(replaces ?? '');
  const state =
    name.toLowerCase() === replaces?.toLowerCase()
      ? `A ${kind} called ${old} is already installed.`
      : `Another version of it is installed, called ${old}.`;
  return `${state} Replace ${fate}${kind === 'theme' || kind === 'mod' ? also[kind] : ''}. Keep both leaves it as it is.`;
}

function PartSwitches({ provides, choice }: { provides: readonly Part[]; choice: PartChoice }): JSX.Element {
  const { asked, chosen, onChange } = choice;
  const set = (part: Part, isOn: boolean): void =>
    onChange(provides.filter((other) => (other === part ? isOn : chosen.includes(other))));
  return (
    <>
      {asked && !provides.includes(asked) && (
        <p class="caution">
          This theme has no {PART_NAMES[asked].toLowerCase()}, so {PART_NAMES[asked]} stays as it is. Do you want to use
          it for something else?
        </p>
      )}
      <div class="row" role="group" aria-label="Use it for">
        {provides.length > 0 && <b>Use it for</b>}
        {provides.map((part) => (
          <Switch
            key={part}
            label={PART_NAMES[part]}
            value={chosen.includes(part)}
            onChange={(isOn) => set(part, isOn)}
          />
        ))}
      </div>
    </>
  );
}

function ThemeDetails({
  theme,
  choice,
}: {
  theme: NonNullable<InstallItem['theme']>;
  choice: PartChoice;
}): JSX.Element {
  const parts = theme.provides.map((part) => PART_NAMES[part].toLowerCase());
  return (
    <>
      <p class="lead">
        By {theme.author ?? 'an unnamed author'}. It provides {listOf(parts, 'and') || 'nothing'}.
      </p>
      <ThemePreview skin={useSkin(theme.looks)} parts={theme.provides} />
      <PartSwitches provides={theme.provides} choice={choice} />
    </>
  );
}

function ModDetails({ item, mod }: { item: InstallItem; mod: NonNullable<InstallItem['mod']> }): JSX.Element {
  const preview = useSkin(useMemo(() => withOverlay(skin.peek().sections, mod.looks), [mod]));
  const more = {
    Looks: Object.keys(mod.looks),
    Pictures: mod.pictures.length > 0 ? [counted(mod.pictures.length, 'file')] : [],
    Sounds: mod.sounds.map(safeText),
    Music: mod.music.map(safeText),
  };
  return (
    <>
      <header class="mod-heading">
        {(mod.picture ?? mod.maps[0]) && <ModPicture contents={mod} />}
        <div>
          {item.kind === 'mod' && <p class="lead">By {mod.author ?? 'an unnamed author'}.</p>}
          {item.description && <p>{item.description}</p>}
          {mod.missions.length + mod.games.length === 0 && <p class="caution">It changes no game.</p>}
        </div>
      </header>
      <ContentsList contents={mod} skin={preview} more={more} />
    </>
  );
}

/** All that the player should know of one thing before it is installed. */
export function ItemDetails({ item, choice }: { item: InstallItem; choice: PartChoice }): JSX.Element {
  const { theme, mod, map, problems, usable, description } = item;
  return (
    <>
      {theme && <ThemeDetails theme={theme} choice={choice} />}
      {mod ? <ModDetails item={item} mod={mod} /> : description && <p class="lead">{description}</p>}
      {map && <BoardFrame map={map.map} background={map.background} />}
      {problems.length > 0 && (
        <ProblemDetails summary={usable ? 'Notes for its author' : 'Details'} problems={problems} />
      )}
    </>
  );
}
