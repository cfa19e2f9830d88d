import { signal } from '@preact/signals';

/** True while the window is minimised, or its tab is not the one showing. */
export const isPageHidden = signal(document.hidden);

document.addEventListener('visibilitychange', () => (isPageHidden.value = document.hidden));
