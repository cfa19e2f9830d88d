import type { MapDraft } from '../../../core/map-draft.ts';
import { call } from '../../host/api.ts';
import { beforeClose, storeInOrder } from '../../host/unsaved.ts';
import { attempt } from '../../host/toasts.ts';
import { draft, type Draft } from './map-draft.ts';

/** A drag makes many changes, and they are stored together. */
const STORE_DELAY_MS = 400;

let opening: Promise<void> | undefined;
let stored: Draft | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Brings back the drawing of the last launch, and from then on stores each change in the player's folder. */
export function openKeptDraft(): Promise<void> {
  return (opening ??= call('getMapDraft')
    .then((kept) => {
      if (kept) draft.value = { ...kept, picture: kept.picture && blobOf(kept.picture) };
    })
    .finally(() => {
      stored = draft.peek();
      beforeClose.add(store);
      draft.subscribe(() => {
        clearTimeout(timer);
        timer = setTimeout(() => attempt(store()), STORE_DELAY_MS);
      });
    }));
}

async function store(): Promise<void> {
  await storeInOrder(async () => {
    const current = draft.peek();
    if (current === stored) return;
    await call('saveMapDraft', await storedForm(current));
    stored = current;
  });
}

export async function storedForm({ picture, ...rest }: Draft): Promise<MapDraft> {
  return { ...rest, picture: picture && { type: picture.type, base64: await base64Of(picture) } };
}

function blobOf({ type, base64 }: NonNullable<MapDraft['picture']>): Blob {
  return new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], { type });
}

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve((reader.result as string).replace(/^.*?,/, '')));
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsDataURL(blob);
  });
}
