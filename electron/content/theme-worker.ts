import { parentPort, workerData } from 'node:worker_threads';
import { readTheme, type ThemeJob } from './read-theme.ts';

void readTheme(workerData as ThemeJob).then((theme) => parentPort?.postMessage(theme));
