/** Stands in for Express in the bundles. Colyseus imports it, but calls it only for a server that asks for it. */
export default function express(): never {
  throw new Error('Express is not bundled.');
}
