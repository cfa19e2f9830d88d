import { signal } from '@preact/signals';
import type { HostingInfo } from '../../core/network/api.ts';

/** The server that this window runs, if it hosts. */
export const hosting = signal<HostingInfo | null>(null);
