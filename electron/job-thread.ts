import { once } from 'node:events';
import { Worker, type Transferable } from 'node:worker_threads';
import pLimit from 'p-limit';

interface JobThreadOptions {
  workerData?: unknown;
  /** After this long without a job, the thread ends and frees its memory. Without it, the thread stays. */
  idleMs?: number;
}

/** A worker thread that answers each message with one message. It starts with its first job, and again after a crash. */
export class JobThread<Job, Result> {
  private readonly enqueue = pLimit(1);
  private worker: Worker | undefined;
  private idle: NodeJS.Timeout | undefined;

  constructor(
    private readonly script: string,
    private readonly options: JobThreadOptions = {},
  ) {}

  /** Jobs run one at a time, in order. */
  run(job: Job, transfer: Transferable[] = []): Promise<Result> {
    return this.enqueue(() => this.send(job, transfer));
  }

  /** Waits for the jobs that have been asked for, and ends the thread. */
  close(): Promise<void> {
    return this.enqueue(() => this.stop());
  }

  private async send(job: Job, transfer: Transferable[]): Promise<Result> {
    const { workerData, idleMs } = this.options;
    clearTimeout(this.idle);
    try {
      const worker = (this.worker ??= new Worker(this.script, { workerData }));
      worker.ref();
      worker.postMessage(job, transfer);
      const [result] = (await once(worker, 'message')) as [Result];
      // A waiting thread does not keep the program running.
      worker.unref();
      if (idleMs !== undefined) this.idle = setTimeout(() => this.stop(), idleMs).unref();
      return result;
    } catch (error) {
      this.stop();
      throw error;
    }
  }

  private stop(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }
}
