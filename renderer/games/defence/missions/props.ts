import type { Variant } from '../../../../core/content.ts';
import type { ModProgress } from '../../../../core/mods/progress.ts';

/** What every part of the missions screen is given. */
export interface ModProps {
  variant: Variant;
  progress: ModProgress;
}

export interface ModDialogProps extends ModProps {
  onClose: () => void;
}
