import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../ui/button.tsx';
import { pickFiles } from './files.tsx';
import { uploadForInstall } from './upload.ts';

export function InstallButton({ kind }: { kind: 'mod' | 'theme' }): JSX.Element {
  return (
    <Button onPress={() => pickFiles('.zip', uploadForInstall)}>
      <Download /> Install a {kind}
    </Button>
  );
}
