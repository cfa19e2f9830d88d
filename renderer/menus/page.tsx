import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../ui/button.tsx';
import { goHome } from './navigation.ts';
import { ProblemsButton } from './problems.tsx';

interface PageProps {
  title: string;
  /** Controls beside the title. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every screen between the main menu and a game. */
export function Page({ title, tools, children }: PageProps): JSX.Element {
  return (
    <div class="page">
      <header>
        <Button label="Back" hotkey="Escape" onPress={goHome}>
          <ArrowLeft />
        </Button>
        <h1>{title}</h1>
        <ProblemsButton />
        {tools}
      </header>
      <main>{children}</main>
    </div>
  );
}
