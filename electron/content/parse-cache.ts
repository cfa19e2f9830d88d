type Entries = Map<string, { inputs: readonly unknown[]; result: unknown }[]>;

/** What one pass over the configs has parsed, so that the next parses only what has changed. */
export class ParseCache {
  private readonly entries: Entries = new Map();
  private readonly earlier: Entries | undefined;

  /** What the earlier pass had, and this one does not ask for, goes with the next. */
  constructor(earlier?: ParseCache) {
    this.earlier = earlier?.entries;
  }

  /** `inputs` are all that the result depends on, and are compared by identity. The result must not be changed. */
  get<T>(file: string, inputs: readonly unknown[], parse: () => T): T {
    const own = this.entries.get(file) ?? [];
    const entry = [...own, ...(this.earlier?.get(file) ?? [])].find(
      (each) => each.inputs.length === inputs.length && each.inputs.every((input, index) => input === inputs[index]),
    ) ?? { inputs, result: parse() };
    if (!own.includes(entry)) this.entries.set(file, [...own, entry]);
    return entry.result as T;
  }
}
