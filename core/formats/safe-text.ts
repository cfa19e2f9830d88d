/**
 * Makes outside text safe to show, on screen or in a terminal, as one line. Direction controls are dropped, tabs and
 * line breaks become spaces, and any other control becomes U+FFFD. Joiners stay, since emoji and Persian need them.
 */
export function safeText(text: string): string {
  return withoutDirectionControls(text)
    .replace(/[\t-\r\u0085\u2028\u2029]/g, ' ')
    .replace(/[\p{Cc}\p{Cs}]/gu, '\ufffd');
}

/** Arabic and Hebrew letters carry their own direction, so they need none of these. */
export function withoutDirectionControls(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, '');
}
