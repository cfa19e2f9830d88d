import { parentPort } from 'node:worker_threads';
import { readTheme, type ThemeJob } from './read-theme.ts';

parentPort?.on('message', (job: ThemeJob) => void readTheme(job).then((theme) => parentPort?.postMessage(theme)));
