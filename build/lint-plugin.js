// Lint rules that oxlint has no equivalent of.

/** @typedef {{ report(problem: { node: unknown, message: string }): void }} Context */

const noExponentiation = {
  /** @type {(context: Context) => Record<string, (node: unknown) => void>} */
  create: (context) => ({
    'BinaryExpression[operator="**"], AssignmentExpression[operator="**="]': (node) =>
      context.report({ node, message: 'Engines round ** differently. Multiply instead.' }),
  }),
};

export default { meta: { name: 'redoubt' }, rules: { 'no-exponentiation': noExponentiation } };
