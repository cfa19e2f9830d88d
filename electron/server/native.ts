import type { SavedTo, HostInfo } from '../../core/api.ts';

/** The actions that only the host can perform. The Electron shell and the loopback host each implement it. */
export interface Native {
  readonly host: HostInfo['host'];
  openFolder(path: string): Promise<void>;
  saveFile(suggestedName: string, bytes: Uint8Array): Promise<SavedTo>;
  toggleFullScreen(): void;
  quit(): void;
}
