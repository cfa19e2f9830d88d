import type { JSX } from 'preact';
import type { ThemeInfo } from '../../../core/content.ts';
import { PARTS, type Part } from '../../../core/formats/theme/theme.ts';
import { call } from '../../host/api.ts';
import { refreshThemes } from '../../host/connection.ts';
import { changeSettings, settings, themes } from '../../host/store.ts';
import { skin } from '../../theme/skin.ts';
import { attempt } from '../../host/toasts.ts';
import { ThemePreview } from '../../ui/theme-preview.tsx';
import previewBadge from '../../ui/art/badge-preview.svg';
import themesBadge from '../../ui/art/badge-themes.svg';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { choicesOf, Select } from '../../ui/controls.tsx';
import { pickFiles } from '../files.tsx';
import { uploadForInstall } from '../upload.ts';
import { InstallButton } from '../install-button.tsx';
import { ItemActions } from '../item-actions.tsx';
import { errorsIn, problemCount, ProblemDetails } from '../problems.tsx';
import { chooseTheme, PART_NAMES } from '../theme-choice.ts';

/** The value of the "Install new theme" choice. No theme has an empty id. */
const INSTALL = '';

const ENEMY_PICTURES = [
  { value: 'auto', label: 'Match my themes' },
  { value: 'own', label: 'Their own pictures' },
  { value: 'creeps', label: 'The creeps' },
] as const;

function PartSelect({ part }: { part: Part }): JSX.Element {
  const providers = (themes.value ?? []).filter(({ provides }) => provides.includes(part));
  const chosen = providers.find(({ id }) => id === settings.value.themes[part])?.id ?? 'default';
  const choices = [...choicesOf(providers), { value: INSTALL, label: 'Install new theme' }];
  const pick = (id: string): void =>
    id === INSTALL ? pickFiles('.zip', (files) => uploadForInstall(files, part)) : attempt(chooseTheme(id, [part]));
  return <Select label={PART_NAMES[part]} value={chosen} choices={choices} onChange={pick} />;
}

async function remove({ id }: ThemeInfo): Promise<void> {
  await call('removeTheme', { id });
  await refreshThemes();
}

function ThemeRow({ theme }: { theme: ThemeInfo }): JSX.Element {
  const { id, name, author, provides, problems, source } = theme;
  const errors = errorsIn(problems);
  const inUse = provides.every((part) => settings.value.themes[part] === id);
  return (
    <li aria-label={name}>
      <div class="row">
        <span>
          <b>{name}</b> <small>{author && `by ${author}`}</small>
        </span>
        <Button class="quiet" disabled={inUse} onPress={() => attempt(chooseTheme(id, provides))}>
          {inUse && provides.length > 0 ? 'In use' : 'Use all'}
        </Button>
        <ItemActions
          name={name}
          builtIn={source === 'builtIn'}
          onExport={() => call('exportTheme', { id })}
          onRemove={() => remove(theme)}
        >
          A copy is kept among your backups.
        </ItemActions>
      </div>
      {errors.length > 0 && <ProblemDetails summary={problemCount(errors)} problems={errors} />}
    </li>
  );
}

export function ThemeOptions(): JSX.Element {
  if (!themes.value) return <p class="aside">Reading the themes…</p>;
  return (
    <div class="columns">
      <section class="panel">
        <Badge picture={themesBadge} />
        <h3>In use</h3>
        {PARTS.map((part) => (
          <PartSelect key={part} part={part} />
        ))}
        <Select
          label="Enemies in Pilot and Runes"
          value={settings.value.enemyPictures}
          choices={ENEMY_PICTURES}
          onChange={(enemyPictures) => attempt(changeSettings({ enemyPictures }))}
        />
        <h3>Installed</h3>
        <ul class="listing" aria-label="Installed themes">
          {themes.value.map((theme) => (
            <ThemeRow key={theme.id} theme={theme} />
          ))}
        </ul>
      </section>
      <section class="panel">
        <Badge picture={previewBadge} />
        <h3>Preview</h3>
        <ThemePreview skin={skin.value} parts={PARTS} />
        <InstallButton kind="theme" />
        <p class="aside">You can also drop a theme on this window. Parts of different themes mix.</p>
      </section>
    </div>
  );
}
