import { Menu } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { playMusic } from '../../theme/music.ts';
import { Button } from '../../ui/button.tsx';
import { Arena } from './arena.tsx';
import { autoStartInput } from './auto-start.ts';
import type { DefenceController } from './controller.ts';
import { SidePanel } from './hud/side-panel.tsx';
import { Gauges } from './hud/status-bar.tsx';
import { playEventSound } from './sounds.ts';
import { ZoomButtons } from './zoom-buttons.tsx';

interface PlayLayoutProps {
  controller: DefenceController;
  background: string | Blob | null;
  /** In the middle of the status bar, and at its end. */
  status: JSX.Element;
  timeControls: JSX.Element;
  onMenu: () => void;
  /** Bars under the field, and dialogs. */
  children: ComponentChildren;
}

/** What every game of tower defence has on screen, whether it is played alone or over a network. */
export function PlayLayout({
  controller,
  background,
  status,
  timeControls,
  onMenu,
  children,
}: PlayLayoutProps): JSX.Element {
  const { session } = controller;
  useEffect(() => playMusic('defence'), []);
  useEffect(() => session.addInput(autoStartInput(session)), [session]);
  useEffect(() => session.addInput(() => controller.sendQueuedCreep()), [session]);
  useEffect(() => session.listen((event) => playEventSound(controller.seat, event)), [session]);
  return (
    <div class="play">
      <header class="status-bar">
        <Gauges controller={controller} />
        {status}
        <ZoomButtons camera={controller.camera} cursor={() => controller.pointer.value} />
        {timeControls}
        {/* Esc first cancels the tool or the selection; a click always opens the menu. */}
        <Button
          label="Menu"
          hotkey="Escape"
          onPress={({ isTrusted }) => (isTrusted || !controller.cancel()) && onMenu()}
        >
          <Menu />
        </Button>
      </header>
      <Arena controller={controller} background={background} />
      <SidePanel controller={controller} />
      {children}
    </div>
  );
}
