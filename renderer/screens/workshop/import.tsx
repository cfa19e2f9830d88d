import { ImagePlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { safeText } from '../../../core/formats/safe-text.ts';
import { counted } from '../../../core/formats/text.ts';
import { duration, towerFrame } from '../../../core/formats/theme/playback.ts';
import { TICKS_PER_SECOND } from '../../../core/games/defence/quantities.ts';
import { IMPORT_OPTION_NAMES } from '../../../core/strip-import.ts';
import { describeStrip, type OptionNames } from '../../../core/strip-options.ts';
import { attempt } from '../../host/toasts.ts';
import { pickFiles } from '../../menus/files.tsx';
import { dropTarget } from '../../menus/upload.ts';
import type { Context } from '../../theme/canvas.ts';
import { skin as chosenSkin } from '../../theme/skin.ts';
import { Button } from '../../ui/button.tsx';
import { Field, Switch } from '../../ui/controls.tsx';
import { Drawing } from '../../ui/drawing.tsx';
import { drawFrame } from '../../ui/portrait.tsx';
import { changeOptions, isWorking, pictures, refusal, strip, takePictures, typed } from './import-draft.ts';
import type { ShownStrip } from './import-draft.ts';
import { droppedFiles } from './import-files.ts';
import { SaveStrip } from './import-save.tsx';
import { Strip } from './section-keys.tsx';

/** How long a strip rests on its stop frame before the preview plays it again. */
const REST_TICKS = 15;

/** Makes a strip of an artist's frames, sheet or animation. */
export function Import(): JSX.Element {
  useLayoutEffect(() => {
    dropTarget.value = {
      invitation: 'Drop frames, a sprite sheet, a GIF or an APNG',
      take: (dropped) => droppedFiles(dropped).then(takePictures),
    };
    return () => void (dropTarget.value = null);
  }, []);
  const files = pictures.value?.files ?? [];
  return (
    <div class="import">
      <section class="panel" aria-label="Pictures" aria-busy={isWorking.value}>
        <div class="row">
          <Button onPress={() => pickFiles('.png,.apng,.gif', takePictures)}>
            <ImagePlus /> Choose pictures
          </Button>
          <b>{files.length > 1 ? counted(files.length, 'file') : safeText(files[0]?.name ?? '')}</b>
          {isWorking.value && <span class="aside">Working…</span>}
        </div>
        {refusal.value !== null && (
          <p class="caution" role="alert">
            {refusal.value}
          </p>
        )}
        {strip.value && <Preview shown={strip.value} />}
        {!pictures.value && (
          <p class="invitation">
            Drop frames, a folder of them, a sprite sheet, a GIF or an APNG here. They become a strip with its timing
            row, for a theme or a mod.
          </p>
        )}
      </section>
      {pictures.value && (
        <section class="panel" aria-label="Options">
          <OptionBox option="grid" example="columns x rows" clears="frame" />
          <OptionBox option="frame" example="width x height" clears="grid" />
          <OptionBox option="ticks" example="3, or 0,2,6 for each" />
          <OptionBox option="size" example="px, such as 64" />
          <Switch
            label="Rest on frame 1 until it fires"
            value={typed.value.stop}
            onChange={(stop) => attempt(changeOptions({ stop }))}
          />
          <SaveStrip />
        </section>
      )}
    </div>
  );
}

interface OptionBoxProps {
  option: keyof OptionNames;
  example: string;
  /** The option that says the same in another way. */
  clears?: keyof OptionNames;
}

function OptionBox({ option, example, clears = option }: OptionBoxProps): JSX.Element {
  return (
    <Field label={IMPORT_OPTION_NAMES[option]}>
      {(id) => (
        <input
          id={id}
          type="text"
          placeholder={example}
          value={typed.value[option]}
          onInput={({ currentTarget }) => attempt(changeOptions({ [clears]: '', [option]: currentTarget.value }))}
        />
      )}
    </Field>
  );
}

function Preview({ shown }: { shown: ShownStrip }): JSX.Element {
  const { frameSize, ticks, image, notes } = shown;
  const animation = useMemo(() => ({ asset: 'import', frameSize, ticks }), [shown]);
  const skin = useMemo(() => ({ ...chosenSkin.peek(), images: new Map([[animation.asset, image]]) }), [shown]);
  const play = (context: Context, seconds: number): void => {
    const age = seconds * TICKS_PER_SECOND;
    const sinceShot = age % (duration(ticks) + REST_TICKS);
    const frame = ticks.includes(0) ? towerFrame(ticks, sinceShot, sinceShot) : towerFrame(ticks, age, null);
    drawFrame(context, skin, animation, frame, { x: 0.5, y: 0.5 }, 1);
  };
  return (
    <>
      <div class="result">
        <Drawing label="The strip, playing" unitsWide={1} draw={play} inputs={[skin]} animated={ticks.length > 1} />
        <div role="status">
          <b>This makes {describeStrip(shown)}.</b>
          {notes.map((note) => (
            <p key={note}>{safeText(note)}</p>
          ))}
        </div>
      </div>
      <Strip skin={skin} animation={animation} />
    </>
  );
}
