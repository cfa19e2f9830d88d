import { effect } from '@preact/signals';
import { settings } from '../host/store.ts';
import { choosePalette } from '../theme/palette.ts';

/** Hands the display options to the style sheets. */
export function followDisplaySettings(): void {
  effect(() => {
    const { uiScale, reducedMotion, reducedFlashes, colourBlind } = settings.value;
    const root = document.documentElement;
    root.style.setProperty('--ui-scale', String(uiScale));
    root.classList.toggle('large-interface', uiScale > 1);
    root.classList.toggle('reduced-motion', reducedMotion);
    root.classList.toggle('reduced-flashes', reducedFlashes);
    choosePalette(colourBlind);
  });
}
