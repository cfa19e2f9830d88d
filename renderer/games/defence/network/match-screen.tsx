import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Defence } from '../../../../core/games/defence/defence.ts';
import { FIRST_SEAT } from '../../../../core/play/game.ts';
import type { NetworkSource } from '../../../session/network-source.ts';
import { Session } from '../../../session/session.ts';
import type { Visit } from '../../../session/visit.ts';
import { DefenceController } from '../controller.ts';
import { seatStyle } from '../hud/seats.ts';
import { PlayLayout } from '../play-layout.tsx';
import { DEFENCE_UI } from '../ui.ts';
import { MatchBar } from './match-bar.tsx';
import { MatchEnding } from './match-ending.tsx';
import { MatchMenu } from './match-menu.tsx';
import { MatchNews, PaceControls } from './pace-controls.tsx';

interface MatchScreenProps {
  visit: Visit;
  /** Leaves the room. */
  onLeave: () => void;
  onRejoin: () => void;
}

/** A network match. A spectator, or a player who is out, may watch it from any seat. */
export function MatchScreen({ visit, onLeave, onRejoin }: MatchScreenProps): JSX.Element | null {
  const source = visit.source.value;
  const watched = useSignal(source?.replica.seat ?? FIRST_SEAT);
  const isWatchingOn = useSignal(false);
  const inMenu = useSignal(false);
  if (!source) return null;
  const isOwnView = visit.isFinished.value && source.replica.seat !== null;
  const seat = isOwnView ? source.replica.seat : watched.value;
  const canWatchOthers = source.replica.seat === null || isWatchingOn.value;
  return (
    <SeatView key={seat} visit={visit} source={source} seat={seat} onMenu={() => (inMenu.value = true)}>
      {(controller) => (
        <>
          <MatchBar
            visit={visit}
            controller={controller}
            onWatch={canWatchOthers ? (index) => (watched.value = index) : undefined}
          />
          {inMenu.value && <MatchMenu visit={visit} onClose={() => (inMenu.value = false)} onLeave={onLeave} />}
          <MatchEnding
            visit={visit}
            controller={controller}
            isWatchingOn={isWatchingOn}
            onLeave={onLeave}
            onRejoin={onRejoin}
          />
        </>
      )}
    </SeatView>
  );
}

interface SeatViewProps {
  visit: Visit;
  source: NetworkSource;
  seat: number;
  onMenu: () => void;
  children: (controller: DefenceController) => JSX.Element;
}

/** Runs the session through which one seat sees the match. */
function SeatView({ visit, source, seat, onMenu, children }: SeatViewProps): JSX.Element {
  const controller = useMemo(() => new DefenceController(new Session<Defence>(DEFENCE_UI, source, seat)), []);
  const { session } = controller;
  useEffect(() => session.start(), []);
  useEffect(() => visit.source.subscribe((latest) => latest && session.switchTo(latest)), []);
  // In a pause no tick comes to show what the others do.
  useEffect(() => visit.commandArrivals.subscribe(() => session.refresh()), []);
  useSignalEffect(() => {
    session.paused.value = !visit.isFinished.value && (visit.room.value?.match?.pace.isPaused ?? false);
  });
  const { title } = source.about;
  const whereabouts = session.isWatching ? `Watching ${seatStyle(controller.seat, session).name} · ${title}` : title;
  return (
    <PlayLayout
      controller={controller}
      background={source.about.background}
      status={<MatchNews visit={visit} title={whereabouts} />}
      timeControls={<PaceControls visit={visit} />}
      onMenu={onMenu}
    >
      {children(controller)}
    </PlayLayout>
  );
}
