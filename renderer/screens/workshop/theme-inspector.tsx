import { signal, useSignal, type Signal } from '@preact/signals';
import { FlaskConical, Package, Plus, Puzzle } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ThemeInfo } from '../../../core/content.ts';
import { hasErrors } from '../../../core/formats/problems.ts';
import { creepLook, towerLook } from '../../../core/formats/theme/looks.ts';
import {
  isCreepSection,
  isExtraSection,
  isNamedSection,
  isTowerSection,
  kindOfSection,
  type Section,
} from '../../../core/formats/theme/sections.ts';
import type { TerrainLook } from '../../../core/formats/theme/terrain-keys.ts';
import {
  BUILT_IN_THEMES,
  PARTS,
  sectionsOf,
  type BuiltInTheme,
  type ThemeSections,
} from '../../../core/formats/theme/theme.ts';
import { TICKS_PER_SECOND } from '../../../core/games/defence/quantities.ts';
import { call } from '../../host/api.ts';
import { refreshThemes } from '../../host/connection.ts';
import { settings, themes } from '../../host/store.ts';
import { attempt, toast } from '../../host/toasts.ts';
import type { Context } from '../../theme/canvas.ts';
import type { Skin } from '../../theme/skin.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/confirm.tsx';
import { choicesOf, Select, TextBox } from '../../ui/controls.tsx';
import { Drawing } from '../../ui/drawing.tsx';
import { drawFrame } from '../../ui/portrait.tsx';
import { drawCreepPreview, drawTowerPreview, useSkin } from '../../ui/theme-preview.tsx';
import { announceExport, OpenFolderButton } from '../../menus/files.tsx';
import { go } from '../../menus/navigation.ts';
import { ProblemList } from '../../menus/problems.tsx';
import { chooseTheme } from '../../menus/theme-choice.ts';
import { SectionKeys } from './section-keys.tsx';

const inspected = signal<string | null>(null);
const section = signal<Section>('TOWER1');

export function ThemeInspector(): JSX.Element {
  const all = themes.value ?? [];
  const theme = all.find(({ id }) => id === (inspected.value ?? settings.value.themes.towers)) ?? all[0];
  const starting = useSignal(false);
  if (!theme) return <p class="aside">Reading the themes…</p>;

  const isUsable = !hasErrors(theme.problems);
  const tryOut = async (): Promise<void> => {
    await chooseTheme(theme.id, theme.provides);
    go({ name: 'lobby', mode: 'sandboxGrid' });
  };
  return (
    <>
      <div class="row">
        <Select label="Theme" value={theme.id} choices={choicesOf(all)} onChange={(id) => (inspected.value = id)} />
        <span />
        <Button onPress={() => (starting.value = true)}>
          <Plus /> New theme
        </Button>
        <Button disabled={!isUsable} onPress={() => announceExport(theme.name, call('exportTheme', { id: theme.id }))}>
          <Package /> Pack as ZIP
        </Button>
        <Button disabled={!isUsable} onPress={() => attempt(tryOut())}>
          <FlaskConical /> Try in Sandbox
        </Button>
        <OpenFolderButton folder="themes" />
      </div>
      {theme.problems.length > 0 && <ProblemList problems={theme.problems} />}
      {isUsable && <Sections key={theme.id} theme={theme} />}
      <NewTheme asking={starting} />
    </>
  );
}

function Sections({ theme }: { theme: ThemeInfo }): JSX.Element {
  const [sections, setSections] = useState<ThemeSections>();
  const skin = useSkin(sections);
  // The list is fetched anew whenever a theme's file is saved, so this follows the disk.
  useEffect(() => {
    let wanted = true;
    // A theme that has just broken or gone is reported by the next list.
    call('getTheme', { id: theme.id }).then(
      (value) => wanted && setSections(value),
      () => undefined,
    );
    return () => void (wanted = false);
  }, [theme]);
  if (!skin) return <p class="aside">Reading the theme…</p>;
  return (
    <div class="inspector">
      <div class="section-tiles" role="group" aria-label="Sections">
        {sectionsOf(skin.sections).map((name) => (
          <SectionTile key={name} skin={skin} name={name} />
        ))}
      </div>
      <SectionKeys skin={skin} section={section.value in skin.sections ? section.value : 'TOWER1'} />
    </div>
  );
}

function drawTerrainTile(context: Context, skin: Skin, look: TerrainLook | undefined): void {
  if (look) for (const picture of [look.ground, look.fort]) drawFrame(context, skin, picture, 0, { x: 0.5, y: 0.5 }, 1);
}

function SectionTile({ skin, name }: { skin: Skin; name: Section }): JSX.Element {
  const draw = (context: Context, seconds: number): void => {
    const [centre, ticks] = [{ x: 0.5, y: 0.5 }, seconds * TICKS_PER_SECOND];
    if (isTowerSection(name)) drawTowerPreview(context, skin, towerLook(skin.sections, name), centre, ticks, 0);
    else if (isCreepSection(name)) drawCreepPreview(context, skin, creepLook(skin.sections, name), centre, ticks);
    else if (isNamedSection(name)) drawTerrainTile(context, skin, skin.sections[name]);
  };
  return (
    <Button class="tile" pressed={section.value === name} onPress={() => (section.value = name)}>
      {!isExtraSection(name) ? (
        <Drawing
          class="portrait"
          unitsWide={1}
          draw={draw}
          inputs={[skin]}
          animated={kindOfSection(name) !== 'TERRAIN'}
        />
      ) : (
        <Puzzle class="portrait" />
      )}
      <small>{name}</small>
    </Button>
  );
}

function NewTheme({ asking }: { asking: Signal<boolean> }): JSX.Element {
  const name = useSignal('My theme');
  const from = useSignal<BuiltInTheme>('classicplus');
  const create = async (): Promise<void> => {
    const { id, folder } = await call('newTheme', { name: name.value, from: from.value });
    await refreshThemes();
    inspected.value = id;
    await chooseTheme(id, PARTS);
    toast(`Your theme is in ${folder}. Save any file there, and the game follows.`);
  };
  const choices = BUILT_IN_THEMES.map((id) => ({
    value: id,
    label: themes.value?.find((theme) => theme.id === id)?.name ?? id,
  }));
  return (
    <Confirm asking={asking} title="New theme" action="Create" onConfirm={() => attempt(create())}>
      <TextBox label="Name" value={name.value} onChange={(text) => (name.value = text)} />
      <Select label="Start from" value={from.value} choices={choices} onChange={(id) => (from.value = id)} />
    </Confirm>
  );
}
