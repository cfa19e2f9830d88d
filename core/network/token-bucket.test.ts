import { expect, test } from 'vitest';
import { TokenBucket } from './token-bucket.ts';

const RATE = { burst: 3, perSecond: 2 };
const takenAt = (bucket, now) => Array.from({ length: 10 }, () => bucket.take(now)).filter(Boolean).length;

test('a bucket gives its burst, then its rate, and saves up no more than its burst', () => {
  const bucket = new TokenBucket(RATE);
  expect([5000, 5250, 5500, 6500, 99_000].map((now) => takenAt(bucket, now))).toEqual([3, 0, 1, 2, 3]);
});

test('an amount that is refused costs nothing', () => {
  const bucket = new TokenBucket(RATE);
  expect([4, 2, 2, 1].map((amount) => bucket.take(0, amount))).toEqual([false, true, false, true]);
});

test("the server's speed multiplies the rate", () => {
  const bucket = new TokenBucket(RATE, 4);
  expect([0, 250].map((now) => takenAt(bucket, now))).toEqual([3, 2]);
});
