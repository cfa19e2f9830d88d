import { useSignal } from '@preact/signals';
import { Menu } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ConfigName } from '../../core/config.ts';
import type { Variant } from '../../core/content.ts';
import type { Engine, Game } from '../../core/play/game.ts';
import { hashOf } from '../../core/play/hash.ts';
import { recordsFor, type RecordKey } from '../../core/play/records.ts';
import { catalogue, changeSettings, records, settings } from '../host/store.ts';
import { attempt } from '../host/toasts.ts';
import { ProblemsButton } from '../screens/problems.tsx';
import { Button } from '../ui/button.tsx';
import { Segments } from '../ui/controls.tsx';
import { plain } from '../ui/format.ts';
import { MedalIcon } from '../ui/medal.tsx';
import { ReplayBar } from './keeping.tsx';
import { PauseMenu, usePauseWhileAway } from './pause-menu.tsx';
import { newRunId, newSeed, Session, type Judge, type Opening } from './session.ts';
import { TimeControls } from './time-controls.tsx';

/** What the Arcade games share: choosing a config, starting and restarting, and the frame round the field. */

/** The plain config, and each scenario that changes one of a game's files. */
function variantsOf(reads: ConfigName[]): [Variant, ...Variant[]] {
  const [standard, ...scenarios] = catalogue.value.variants;
  const filesOf = ({ files }: Variant): string => reads.map((name) => files[name]).join();
  return [standard, ...scenarios.filter((scenario) => filesOf(scenario) !== filesOf(standard))];
}

export function chosenVariant(reads: ConfigName[]): Variant {
  const variants = variantsOf(reads);
  return variants.find(({ id }) => id === settings.value.variant) ?? variants[0];
}

export function recordKeyOf(game: string, map: string, reads: ConfigName[]): RecordKey {
  const { id, mods } = chosenVariant(reads);
  const changes = reads.flatMap((name) => mods[name] ?? []);
  return { game, map, variant: id, mods: changes.length === 0 ? '' : hashOf(changes) };
}

/** For a game's opening screen: the scenarios on offer, if there are any, and the best scores. */
export function ScenarioAndRecords({ reads, record }: { reads: ConfigName[]; record: RecordKey }): JSX.Element {
  const choices = variantsOf(reads).map(({ id, name }) => ({ value: id, label: name }));
  return (
    <>
      {choices.length > 1 && (
        <Segments
          label="Scenario"
          value={record.variant}
          choices={choices}
          onChange={(variant) => attempt(changeSettings({ variant }))}
        />
      )}
      {recordsFor(records.value, record).map(({ medal, score, rewound }) => (
        <small key={rewound} class="row">
          {medal && <MedalIcon medal={medal} />} {rewound ? 'With rewind' : 'Best'}: {plain(score)}
        </small>
      ))}
    </>
  );
}

export interface Plan<G extends Game> {
  setup: G['setup'];
  title: string;
  record: RecordKey;
}

export interface ArcadeProps<G extends Game> {
  session: Session<G>;
  /** The config on disk is no longer the one in play. */
  isStale: boolean;
  onRestart: () => void;
  onLeave: () => void;
}

export interface ArcadeGame<G extends Game> {
  engine: Engine<G>;
  judge: Judge<G>;
  /** The game that its opening screen stands at, under the config as it now is; undefined if that cannot be played. */
  plan(seed: number): Plan<G> | undefined;
  Hud: (props: ArcadeProps<G>) => JSX.Element;
}

/** Plays a stored game, or without an `opening` a new one. */
export function ArcadeScreen<G extends Game>({
  game,
  opening,
  onLeave,
}: {
  game: ArcadeGame<G>;
  opening?: Opening | undefined;
  onLeave: () => void;
}): JSX.Element | null {
  const { engine, judge, Hud } = game;
  const begin = ({ setup, title, record }: Plan<G>): Session<G> =>
    new Session(
      engine,
      {
        game: engine.create({ ...setup, seed: newSeed() }),
        about: { id: newRunId(), title, record, rewound: false, background: null },
      },
      judge,
    );
  const [session, setSession] = useState(() => {
    if (opening) return new Session(engine, opening, judge);
    const plan = game.plan(0);
    return plan && begin(plan);
  });
  useEffect(() => session?.keep(), [session]);
  if (!session) return null;
  const { setup } = session.match.game;
  // A loaded game keeps the config that it was saved with.
  const onDisk = opening ? undefined : game.plan(setup.seed);
  const restart = (): void => setSession(begin(onDisk ?? { ...session.about, setup }));
  return (
    <Hud
      key={session}
      session={session}
      isStale={onDisk !== undefined && hashOf(onDisk.setup) !== hashOf(setup)}
      onRestart={restart}
      onLeave={onLeave}
    />
  );
}

interface FrameProps<G extends Game> extends ArcadeProps<G> {
  status: ComponentChildren;
  /** Buttons for the top right corner. */
  corner?: ComponentChildren;
  children: ComponentChildren;
}

export function ArcadeFrame<G extends Game>({
  session,
  isStale,
  status,
  corner,
  children,
  ...exits
}: FrameProps<G>): JSX.Element {
  const { match } = session;
  const inMenu = useSignal(false);
  usePauseWhileAway(match);
  return (
    <div class="play arcade">
      <header class="status-bar">
        {status}
        <ProblemsButton />
        {isStale && (
          <Button class="notice" onPress={exits.onRestart}>
            Restart with the changed config
          </Button>
        )}
        {session.playback && <TimeControls match={match} />}
        {!session.playback && match.paused.value && !inMenu.value && (
          <Button class="primary" hotkey="pause" onPress={() => (match.paused.value = false)}>
            Paused: play on
          </Button>
        )}
        <Button label="Menu" hotkey="Escape" onPress={() => (inMenu.value = true)}>
          <Menu />
        </Button>
        {corner}
      </header>
      <main class="arena">{children}</main>
      <ReplayBar session={session} />
      {inMenu.value && <PauseMenu session={session} onResume={() => (inMenu.value = false)} {...exits} />}
    </div>
  );
}
