// Counts upwards in a stored file until it is killed, printing each number once it is safely written.
import { writeSync } from 'node:fs';
import { RECORDS_FORMAT } from '../../electron/store/formats.ts';
import { StoredFile } from '../../electron/store/stored-file.ts';

const file = new StoredFile(process.argv[2], RECORDS_FORMAT, console.error);
const entry = { game: 'x'.repeat(200_000), map: '', variant: '', mods: '', reached: 0, medal: null, rewound: false };

void file.read().then(async (stored) => {
  for (let score = (stored?.best[0].score ?? 0) + 1; ; score++) {
    await file.write({ best: [{ ...entry, score }] });
    writeSync(1, `${score}\n`);
  }
});
