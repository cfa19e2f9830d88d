import fc from 'fast-check';

// The same cases on every run, so that a failure is never a matter of luck.
fc.configureGlobal({ seed: 2026 });
