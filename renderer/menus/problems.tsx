import { signal } from '@preact/signals';
import { TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Fallback } from '../../core/content.ts';
import { hasErrors, type Problem } from '../../core/formats/problems.ts';
import { safeText } from '../../core/formats/safe-text.ts';
import { catalogue, settings, themes } from '../host/store.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { counted } from '../ui/format.ts';
import { OpenFolderButton, shortPath } from './files.tsx';

const isOpen = signal(false);

export function problemCount(problems: readonly Problem[]): string {
  return counted(problems.length, hasErrors(problems) ? 'problem' : 'warning');
}

export function ProblemList({ problems }: { problems: readonly Problem[] }): JSX.Element {
  const errorsFirst = problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return (
    <ul class="problems" aria-label="Problems">
      {errorsFirst.map(({ file, line, severity, message, excerpt }, index) => (
        <li key={index} class={severity}>
          <p>
            <b title={safeText(file)}>{line > 0 ? `${shortPath(file)}:${line}` : shortPath(file)}</b>: <i>{severity}</i>
            : {message}
          </p>
          {excerpt && (
            <code>
              {excerpt.text.slice(0, excerpt.start)}
              <mark>{excerpt.text.slice(excerpt.start, excerpt.end) || ' '}</mark>
              {excerpt.text.slice(excerpt.end)}
            </code>
          )}
        </li>
      ))}
    </ul>
  );
}

/** Problems for a screen outside the Workshop, where files and lines are shown only to those who ask. */
export function ProblemDetails({ summary, problems }: { summary: string; problems: readonly Problem[] }): JSX.Element {
  return (
    <details>
      <summary>{summary}</summary>
      <ProblemList problems={problems} />
    </details>
  );
}

export function errorsIn(problems: readonly Problem[]): Problem[] {
  return problems.filter(({ severity }) => severity === 'error');
}

/** The problems of every config and map, and the errors of the themes in use. A theme's warnings are for the Workshop. */
function currentProblems(): Problem[] {
  const chosen = Object.values(settings.value.themes);
  return [
    ...catalogue.value.problems,
    ...(themes.value ?? []).flatMap(({ id, problems }) => (chosen.includes(id) ? errorsIn(problems) : [])),
  ];
}

/** Shows only while there is a problem, and leads to its file and line. */
export function ProblemsButton(): JSX.Element | null {
  const problems = currentProblems();
  if (problems.length === 0) return null;
  return (
    <Button
      class={`notice ${hasErrors(problems) ? 'error' : ''}`}
      label={`${problemCount(problems)} in your files`}
      onPress={() => (isOpen.value = true)}
    >
      <TriangleAlert />
      <span>
        {problemCount(problems)}
        <span class="elaboration"> in your files</span>
      </span>
    </Button>
  );
}

function consequenceOf({ file, to }: Fallback): string {
  return `${shortPath(file)} is left as it is; ${to === 'lastGood' ? 'its last good version stays in play' : 'the game goes without it'}.`;
}

/** Opens by itself when the game starts with a broken file, to say where the mistake is and offer the defaults. */
export function ProblemsDialog(): JSX.Element | null {
  const [atStart, setAtStart] = useState(hasErrors(catalogue.peek().problems));
  const problems = currentProblems();
  const close = (): void => {
    setAtStart(false);
    isOpen.value = false;
  };
  useEffect(() => (problems.length === 0 ? close() : undefined), [problems.length]);
  if (problems.length === 0 || !(atStart || isOpen.value)) return null;
  const inConfigs = catalogue.value.problems.length;
  return (
    <Dialog title="Problems in your files" class="wide" onCancel={close}>
      <p class="lead">
        {hasErrors(problems)
          ? 'Something that you have added or changed cannot be read. You can still play.'
          : 'Something that you have added or changed may not work as you meant it to.'}
      </p>
      <details open>
        <summary>Details</summary>
        <p class="aside">
          {[...catalogue.value.fallbacks.map(consequenceOf), 'Save a file and this list follows.'].join(' ')}
        </p>
        <ProblemList problems={problems} />
        <p class="row">
          {problems.length > inConfigs && <OpenFolderButton folder="themes" />}
          {inConfigs > 0 && <OpenFolderButton folder="config" />}
        </p>
      </details>
      <footer>
        <Button class="primary" autofocus onPress={close}>
          {atStart ? 'Use the defaults for now' : 'Close'}
        </Button>
      </footer>
    </Dialog>
  );
}
