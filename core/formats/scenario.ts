import { parseIni, TOP } from './ini.ts';
import { ProblemLog, type Parsed } from './problems.ts';
import { complaint, label } from './values.ts';
import { checkVersion } from './version.ts';

export const SCENARIO_FILE = 'scenario.ini';
const SCENARIO_VERSION = 1;
const DESCRIPTION_LENGTH = 300;

export interface ScenarioInfo {
  name: string | null;
  description: string | null;
}

export function parseScenarioFile(file: string, text: string): Parsed<ScenarioInfo> {
  const log = new ProblemLog(file);
  const grammar = { sections: [], keysOf: () => ['version', 'name', 'description'], malformed: 'warning' } as const;
  const entries = parseIni(text, grammar, log).get(TOP)?.entries;
  checkVersion(log, entries?.get('version')?.value, SCENARIO_VERSION);

  const read = (key: string, type = label()): string | null => {
    const span = entries?.get(key)?.value;
    const value = span && type.parse(span.text);
    if (span?.text && value === undefined) log.warn(span, complaint(key, span.text, type));
    return value ?? null;
  };
  return log.result({ name: read('name'), description: read('description', label(DESCRIPTION_LENGTH)) });
}
