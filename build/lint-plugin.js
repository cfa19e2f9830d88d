// Lint rules that oxlint has no equivalent of.
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {{ source?: { value?: unknown } | null }} ImportNode */
/** @typedef {{ filename: string, report(problem: { node: unknown, message: string }): void }} Context */
/** @typedef {{ create(context: Context): Record<string, (node: ImportNode) => void> }} Rule */

const ROOT = fileURLToPath(new URL('..', import.meta.url));
/** The renderer's folders, lowest first. */
const LAYERS = ['host', 'theme', 'ui', 'stage', 'session', 'menus', 'games', 'screens'];

/**
 * Why one file may not import another, if it may not. Each is given as its folders and name below the root.
 * @type {(from: string[], to: string[]) => string | undefined}
 */
export function importFault(from, to) {
  const gameOf = (/** @type {string[]} */ path) => (path[1] === 'games' && path.length > 3 ? path[2] : undefined);
  const layerOf = (/** @type {string[]} */ path) => (path[0] === 'renderer' ? LAYERS.indexOf(path[1] ?? '') : -1);
  const isCode = /\.[jt]sx?$/.test(to.at(-1) ?? '');
  if (isCode && to[0] !== from[0] && to[0] !== 'core') return `${from[0]}/ imports only itself and core/.`;
  if (gameOf(from) && gameOf(to) && gameOf(from) !== gameOf(to)) return 'No game imports another.';
  if (layerOf(from) >= 0 && layerOf(to) > layerOf(from)) return 'A layer imports only the layers below it.';
  return undefined;
}

/** @type {Rule} */
const layers = {
  create(context) {
    const partsOf = (/** @type {string} */ path) => relative(ROOT, path).split(sep);
    const check = (/** @type {ImportNode} */ node) => {
      const target = node.source?.value;
      if (typeof target !== 'string' || !target.startsWith('.')) return;
      const message = importFault(partsOf(context.filename), partsOf(resolve(dirname(context.filename), target)));
      if (message) context.report({ node, message });
    };
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
};

/** @type {Rule} */
const noExponentiation = {
  create: (context) => ({
    'BinaryExpression[operator="**"], AssignmentExpression[operator="**="]': (node) =>
      context.report({ node, message: 'Engines round ** differently. Multiply instead.' }),
  }),
};

export default { meta: { name: 'redoubt' }, rules: { layers, 'no-exponentiation': noExponentiation } };
