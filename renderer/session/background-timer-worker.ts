const INTERVAL_MS = 50;

setInterval(() => postMessage(null), INTERVAL_MS);
