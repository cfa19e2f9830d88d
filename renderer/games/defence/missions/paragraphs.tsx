import type { JSX } from 'preact';

/** A mod's text, in which each line is a paragraph. */
export function Paragraphs({ text }: { text: string | null }): JSX.Element {
  return (
    <>
      {text?.split('\n').map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </>
  );
}
