import type { JSX } from 'preact';
import type { UnusedFile } from '../../../core/content.ts';

export function UnusedFiles({ heading, files }: { heading: string; files: readonly UnusedFile[] }): JSX.Element | null {
  if (files.length === 0) return null;
  // A program must not be lost among a thousand pictures.
  const notedFirst = files.toSorted((a, b) => Number(a.note === null) - Number(b.note === null));
  return (
    <section class="unused-files">
      <h3>{heading}</h3>
      <ul aria-label={heading}>
        {notedFirst.map(({ path, note }, index) => (
          <li key={index} class={note === null ? '' : 'noted'}>
            <code>{path}</code> {note && <span class="caution">{note}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}
