import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../ui/button.tsx';
import { goHome } from './navigation.ts';
import { ProblemsButton } from './problems.tsx';

interface PageProps {
  title: string;
  /** Controls beside the title. */
  tools?: ComponentChildren;
  /** Takes the place of the button that leads to the main menu. */
  back?: ComponentChildren;
  children: ComponentChildren;
}

export function BackButton({ disabled = false }: { disabled?: boolean }): JSX.Element {
  return (
    <Button label="Back" hotkey="Escape" disabled={disabled} onPress={goHome}>
      <ArrowLeft />
    </Button>
  );
}

/** The frame of every screen between the main menu and a game. */
export function Page({ title, tools, back, children }: PageProps): JSX.Element {
  return (
    <div class="page">
      <header>
        {back ?? <BackButton />}
        <h1>{title}</h1>
        <ProblemsButton />
        {tools}
      </header>
      <main>{children}</main>
    </div>
  );
}
