import type { JSX } from 'preact';

/** The logo, in place of a screen that has to wait for something. */
export function Splash(): JSX.Element {
  return (
    <p class="splash" role="status">
      Loading
    </p>
  );
}
