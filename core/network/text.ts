import * as v from 'valibot';
import { safeText } from '../formats/safe-text.ts';
import type { Schema } from '../play/schema.ts';

/** Text as it will be shown. */
export function cleanText(text: string): string {
  return safeText(text).normalize().replace(/\s+/g, ' ').trim();
}

/** Cleaning can make a text longer, so its length is checked again. */
export function cleanTextUpTo(length: number): Schema<string> {
  return v.pipe(v.string(), v.maxLength(length), v.transform(cleanText), v.maxLength(length));
}

/** The same for names that differ only in capitals, width or characters that cannot be seen. */
export function likenessOf(name: string): string {
  return cleanText(name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '')).toLowerCase();
}
