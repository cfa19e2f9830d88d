import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { cssColours } from '../../renderer/theme/palette.ts';

const LEAST_CONTRAST = 4.5;
/** The worst pixels of a line are left out, since the soft edges of an ellipsis are among them. */
const STRAY_SHARE = 0.1;

/** Runs in the page. Finds each line of text that is in front, and marks it as the highlight `text`. */
function findText() {
  const walker = document.createTreeWalker(
    [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  const ranges: Range[] = [];
  while (walker.nextNode()) {
    const { textContent, parentElement } = walker.currentNode;
    if (!textContent!.trim() || !parentElement!.checkVisibility({ visibilityProperty: true })) continue;
    ranges.push(new Range());
    ranges.at(-1)!.selectNode(walker.currentNode);
  }
  CSS.highlights.set('text', new Highlight(...ranges));
  return ranges.flatMap((range) =>
    [...range.getClientRects()].map((line) => {
      let { left, top, right, bottom } = line;
      [top, bottom] = [top + line.height / 4, bottom - line.height / 4];
      for (let owner = range.startContainer as Element | null; owner; owner = owner.parentElement) {
        if (getComputedStyle(owner).overflow === 'visible') continue;
        const box = owner.getBoundingClientRect();
        [left, top] = [Math.max(left, box.left), Math.max(top, box.top)];
        [right, bottom] = [Math.min(right, box.right), Math.min(bottom, box.bottom)];
        if (owner.matches('dialog')) break;
      }
      return { text: range.toString().trim(), left, top, right, bottom };
    }),
  );
}

function luminance({ data, width }: PNG, x: number, y: number) {
  const [red, green, blue] = [...data.subarray(4 * (y * width + x)).subarray(0, 3)].map((level) =>
    level <= 10 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/**
 * The text that has too little contrast, as WCAG measures it. The page is pictured without its text, and then with a
 * block of each text's colour in its place, so that opacity, gradients and whatever lies beneath all count.
 */
export async function faintText(page: Page) {
  const picture = async (style: string) => {
    await page.evaluate((rules) => {
      document.adoptedStyleSheets = [new CSSStyleSheet()];
      document.adoptedStyleSheets[0].replaceSync(rules);
    }, style);
    return PNG.sync.read(await page.screenshot({ animations: 'disabled', scale: 'css' }));
  };
  const ground = await picture('* { -webkit-text-fill-color: transparent !important }');
  const lines = await page.evaluate(findText);
  const ink = await picture('::highlight(text) { background: currentColor }');
  await page.evaluate(() => {
    CSS.highlights.clear();
    document.adoptedStyleSheets = [];
  });
  if (lines.length === 0) throw new Error('There is no text to measure.');

  return lines.flatMap(({ text, left, top, right, bottom }) => {
    const ratios: number[] = [];
    for (let y = Math.max(0, Math.ceil(top)); y < Math.min(ink.height, Math.floor(bottom)); y++)
      for (let x = Math.max(0, Math.ceil(left) + 1); x < Math.min(ink.width, Math.floor(right) - 1); x++) {
        const [one, other] = [luminance(ink, x, y) + 0.05, luminance(ground, x, y) + 0.05];
        // Where nothing has changed, something else covers the text.
        if (one !== other) ratios.push(Math.max(one / other, other / one));
      }
    const worst = ratios.sort((a, b) => a - b)[Math.floor(ratios.length * STRAY_SHARE)] ?? Infinity;
    return worst < LEAST_CONTRAST ? [`${text} (${worst.toFixed(1)}:1)`] : [];
  });
}

/** Runs in the page. Returns whether the colours are those of any text in front, or of what is behind one. */
function setColours(colours: [string, string][]) {
  const scope = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const withText = [...scope.querySelectorAll('*')].filter((each) => each.textContent.trim() && each.checkVisibility());
  const paint = () =>
    withText
      .map((each) => getComputedStyle(each))
      .map((style) => style.color + style.backgroundColor + style.backgroundImage);
  const before = paint();
  for (const [name, value] of colours) document.documentElement.style.setProperty(name, value);
  return paint().some((each, index) => each !== before[index]);
}

/** As `faintText`, with the style sheets' colours changed for a moment. */
export async function faintColourBlindText(page: Page) {
  const faint = (await page.evaluate(setColours, cssColours(true))) ? await faintText(page) : [];
  await page.evaluate(setColours, cssColours(false));
  return faint;
}

/** The controls that are off the screen or too small for their text. One in a list that scrolls counts as in reach. */
export function cutOffControls(page: Page) {
  return page.evaluate(() => {
    const scope = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document;
    const isCutOff = (control: HTMLElement) => {
      const { left, top, right, bottom } = control.getBoundingClientRect();
      const scrolls = control.closest('.page > main, .details, .dialog > :is(.options, .listing)');
      const isOutside = left < 0 || right > innerWidth || (!scrolls && (top < 0 || bottom > innerHeight));
      const parts = [control, ...control.querySelectorAll('span, b')];
      const spills = (part: Element) =>
        part.scrollWidth > part.clientWidth + 1 &&
        (part.matches('.notice') || getComputedStyle(part).textOverflow !== 'ellipsis');
      return isOutside || parts.some(spills);
    };
    return [...scope.querySelectorAll<HTMLElement>('h1, button, select, input, .meter, .stats')]
      .filter((control) => control.checkVisibility() && isCutOff(control))
      .map((control) => control.ariaLabel ?? control.textContent);
  });
}
