/** Red, green and blue, with the opacity in the top byte. */
export function packColour(rgb: number, alpha: number): number {
  return ((alpha >= 1 ? 255 : alpha > 0 ? alpha * 255 : 0) << 24) | rgb;
}
