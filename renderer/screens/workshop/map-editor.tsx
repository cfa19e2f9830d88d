import { computed, signal } from '@preact/signals';
import { FlaskConical, Image, Redo2, Save, Undo2, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { STANDARD_VARIANT } from '../../../core/content.ts';
import { elementAt } from '../../../core/element-at.ts';
import { LIMITS } from '../../../core/formats/limits.ts';
import { formatMapFile, parseMapFile, type GameMap } from '../../../core/formats/map-file.ts';
import { quote } from '../../../core/formats/problems.ts';
import { roadsOf } from '../../../core/formats/roads.ts';
import type { ModeId } from '../../../core/games/defence/modes.ts';
import { STEP } from '../../../core/games/defence/quantities.ts';
import { Route } from '../../../core/games/defence/route.ts';
import { PICTURE_ENDINGS } from '../../../core/map-draft.ts';
import { FieldCamera } from '../../games/defence/field-camera.ts';
import { startDefence } from '../../games/defence/new-game.ts';
import { ZoomButtons } from '../../games/defence/zoom-buttons.tsx';
import { RequestError } from '../../host/api.ts';
import { attempt } from '../../host/toasts.ts';
import { pickFiles } from '../../menus/files.tsx';
import { Button } from '../../ui/button.tsx';
import { choicesOf, NumberBox, Segments, Select, Switch, TextBox } from '../../ui/controls.tsx';
import { isTyping } from '../../ui/hotkeys.ts';
import { installedMods, isEditable } from '../mods/installed-mods.ts';
import { useModLooks } from '../screen-mod.ts';
import { openKeptDraft } from './kept-draft.ts';
import { KEY_ADVICE, MapCanvas } from './map-canvas.tsx';
import { canRedo, canUndo, currentRoad, draft, edit, layout, redo, undo } from './map-draft.ts';
import { BLANK_MAP, resized, withPace } from './map-edits.ts';
import { draftMod, mapsToOpen, openMap, saveMap } from './map-files.ts';
import type { Tool } from './map-gestures.ts';
import { RoadFields } from './road-fields.tsx';
import { TerrainSelect } from './terrain-select.tsx';

const tool = signal<Tool>('draw');
const TOOLS = [
  { value: 'draw', label: 'Draw' },
  { value: 'move', label: 'Move' },
  { value: 'tunnel', label: 'Tunnel' },
  { value: 'block', label: 'Block' },
] as const;
const PACES = [
  { value: 'even', label: 'Corners, even speed' },
  { value: 'steps', label: 'Cell by cell' },
] as const;
/** No map's id can be one of these. */
const [NEW, DRAFT] = ['', '/'];

const firstError = computed(() =>
  parseMapFile('', formatMapFile(layout.value)).problems.find(({ severity }) => severity === 'error'),
);
const status = computed(() => {
  const { pace } = layout.value;
  const road = elementAt(roadsOf(layout.value), currentRoad.value);
  if (road.path.length < 2) return 'The road needs two points.';
  return (
    firstError.value?.message ??
    `The road is ${Math.round(new Route({ ...road, pace }).end / STEP)} ${pace === 'even' ? 'cells' : 'steps'} long.`
  );
});

function adviceFor({ pace }: GameMap): string {
  if (tool.value === 'block') return 'Drag over cells to block them, or to free them again.';
  if (tool.value === 'tunnel') return 'Click or drag along the road to put it underground, or to bring it up again.';
  if (tool.value === 'move')
    return `Drag a point${pace === 'even' ? ', or the road to bend it' : ''}. Right click removes a point.`;
  return pace === 'even'
    ? 'Click to add each corner, from entry to exit.'
    : 'Drag the road from entry to exit. Shift and click makes a dash or a pause.';
}

async function takePicture([file]: File[]): Promise<void> {
  if (!file) return;
  if (!PICTURE_ENDINGS[file.type]) throw new RequestError(`${quote(file.name)} is not a JPEG, PNG or BMP image.`);
  // A copy, since a picked file can no longer be read once it changes on disk.
  edit({
    map: { ...draft.value.map, drawsRoad: true },
    picture: new Blob([await file.arrayBuffer()], { type: file.type }),
  });
}

function tryOut(mode: ModeId): void {
  const { map, picture } = draft.value;
  const entry = { id: '', name: map.name ?? '', map, background: null, standard: false };
  startDefence({ mode, variant: draftMod()?.id ?? STANDARD_VARIANT, map: entry, draft: { picture } });
}

function undoByKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || isTyping(event) || !/^[zy]$/i.test(event.key)) return;
  event.preventDefault();
  (event.shiftKey || event.key === 'y' ? redo : undo)();
}

export function MapEditor(): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => attempt(openKeptDraft().finally(() => setOpen(true))), []);
  return isOpen ? <Editor /> : null;
}

function Editor(): JSX.Element {
  const { map, id, picture } = draft.value;
  const camera = useMemo(() => new FieldCamera(map), [map.width, map.height]);
  useLayoutEffect(() => {
    addEventListener('keydown', undoByKey);
    return () => removeEventListener('keydown', undoByKey);
  }, []);
  const problem = firstError.value;
  const [mod, folderMods] = [draftMod(), installedMods().filter(isEditable)];
  useModLooks(mod?.id);
  const maps = choicesOf(mapsToOpen());
  // An unsaved map needs its own entry. If "New map" were shown as selected, it could not be picked to start again.
  const current = maps.find(({ value }) => value === id)?.value ?? (map === BLANK_MAP ? NEW : DRAFT);
  if (current === DRAFT) maps.push({ value: DRAFT, label: 'This drawing' });
  const side = { min: 2, max: LIMITS.mapSide };

  return (
    <div class="map-editor">
      <MapCanvas tool={tool.value} camera={camera} />
      <p class="aside key-advice">{KEY_ADVICE}</p>
      <section class="panel">
        {folderMods.length > 0 && (
          <Select
            label="Mod"
            value={mod?.id ?? ''}
            choices={[{ value: '', label: 'None' }, ...choicesOf(folderMods)]}
            // It is a new map there, whatever file of that name the mod may have.
            onChange={(chosen) => edit({ mod: chosen || undefined, id: null })}
          />
        )}
        <Select
          label="Open"
          value={current}
          choices={[...maps, { value: NEW, label: 'New map' }]}
          onChange={(chosen) => attempt(openMap(chosen))}
        />
        <TextBox label="Name" value={map.name ?? ''} onChange={(name) => edit({ map: { ...map, name } }, 'name')} />
        <div class="pair">
          <NumberBox
            label="Width"
            value={map.width}
            {...side}
            onChange={(width) => edit({ map: resized(map, width, map.height) })}
          />
          <NumberBox
            label="Height"
            value={map.height}
            {...side}
            onChange={(height) => edit({ map: resized(map, map.width, height) })}
          />
        </div>
        <Select
          label="Points"
          value={map.pace}
          choices={PACES}
          onChange={(pace) => edit({ map: withPace(map, pace) })}
        />
        <RoadFields onAdd={() => (tool.value = 'draw')} />
        <TerrainSelect map={map} />
        <Button onPress={() => (picture ? edit({ picture: null }) : pickFiles('.jpg,.jpeg,.png,.bmp', takePicture))}>
          {picture ? <X /> : <Image />} {picture ? 'Remove the background' : 'Pick a background'}
        </Button>
        {picture && (
          <Switch
            label="Draw the road over it"
            value={map.drawsRoad ?? false}
            onChange={(drawsRoad) => edit({ map: { ...map, drawsRoad } })}
          />
        )}
        <div class="row">
          <Segments<Tool>
            label="Pointer"
            value={tool.value}
            choices={TOOLS}
            onChange={(chosen) => (tool.value = chosen)}
          />
        </div>
        <div class="row">
          <ZoomButtons camera={camera} cursor={() => null} />
          <span />
          <Button class="quiet" label="Undo" disabled={!canUndo.value} onPress={undo}>
            <Undo2 />
          </Button>
          <Button class="quiet" label="Redo" disabled={!canRedo.value} onPress={redo}>
            <Redo2 />
          </Button>
        </div>
        <p class="aside">
          {adviceFor(map)} <b role="status">{status.value}</b>
        </p>
        <div class="pair">
          <Button
            label="Test Classic roster in the Sandbox"
            disabled={!!problem}
            onPress={() => tryOut('sandboxClassic')}
          >
            <FlaskConical /> Test Classic
          </Button>
          <Button label="Test grid roster in the Sandbox" disabled={!!problem} onPress={() => tryOut('sandboxGrid')}>
            <FlaskConical /> Test grid
          </Button>
        </div>
        <Button class="primary" disabled={!!problem} onPress={() => attempt(saveMap())}>
          <Save /> {mod ? 'Save in the mod' : 'Save as .map'}
        </Button>
      </section>
    </div>
  );
}
