import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';

const Manifest = v.object({ name: v.string(), version: v.string(), license: v.string() });
const PACKAGE_FOLDER = /^(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//;

/** The licence of every library that has a file in the bundles. */
export function licenceNotices(bundledFiles: string[]): string {
  const folders = new Set(
    bundledFiles.flatMap((file) => PACKAGE_FOLDER.exec(file.replaceAll('\\', '/').replace('\0', ''))?.[1] ?? []),
  );
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = v.parse(
      Manifest,
      JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')),
    );
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}`;
  });
  const preface =
    "Redoubt includes the libraries and the font below. Electron's and Chromium's notices are beside the program.";
  return `${[preface, ...notices].join(`\n\n${'-'.repeat(80)}\n`)}\n`;
}
