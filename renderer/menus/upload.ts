import { signal } from '@preact/signals';
import { UPLOAD_ROUTE } from '../../core/api.ts';
import { quote } from '../../core/formats/problems.ts';
import { listOf } from '../../core/formats/text.ts';
import type { Part } from '../../core/formats/theme/theme.ts';
import { PICTURE_FILE } from '../../core/strip-options.ts';
import { RequestError, upload } from '../host/api.ts';
import { showPendingInstall } from '../host/connection.ts';
import { toast } from '../host/toasts.ts';

/** Set by a screen that takes dropped files itself, so that they are not offered for install. */
export const dropTarget = signal<{ invitation: string; take(dropped: DataTransfer): Promise<void> } | null>(null);
export const uploadsInProgress = signal(0);
/** The select box that each pending install came from. Without one, a new theme is chosen for all that it provides. */
export const requestedParts = new Map<number, Part>();

function isMap({ name }: File): boolean {
  return /\.map$/i.test(name);
}

/** Has the files checked. Each ZIP is uploaded on its own, and each map with the pictures that came with it. */
export async function uploadForInstall(files: readonly File[], part?: Part): Promise<void> {
  const pictures = files.filter(({ name }) => /\.(jpe?g|png|bmp)$/i.test(name));
  const mains = files.filter((file) => !pictures.includes(file));
  if (files.length > 0 && files.every(({ name }) => PICTURE_FILE.test(name)))
    throw new RequestError(
      "To use pictures for a tower or a creep, drop them on Import in the Workshop. A map's picture is installed together with its .map file; drop both at once.",
      UPLOAD_ROUTE,
    );
  if (pictures.length > 0 && !mains.some(isMap))
    toast(
      `No map came with ${listOf(
        pictures.map(({ name }) => quote(name)),
        'and',
      )}, so nothing is done with that.`,
      'warning',
    );
  uploadsInProgress.value++;
  try {
    for (const file of mains) {
      const offer = await upload(isMap(file) ? [file, ...pictures] : [file]);
      if (part) requestedParts.set(offer.id, part);
      showPendingInstall(offer);
    }
  } finally {
    uploadsInProgress.value--;
  }
}
