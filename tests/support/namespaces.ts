import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readlinkSync } from 'node:fs';
import { requireProgram } from '../../build/network-tools.ts';

const IS_ROOT = process.getuid?.() === 0;
const AS_OWNER = IS_ROOT ? [] : ['--user', '--preserve-credentials'];

/** A network namespace, which lasts until its process has its input closed. `through` runs a program in it. */
async function startComputer([program, ...args]: string[]) {
  const holder = spawn(program, [...args, 'sh', '-c', 'echo && exec cat']);
  await Promise.race([once(holder.stdout, 'data'), once(holder.stdout, 'end')]);
  const errors = async () => (await holder.stderr.toArray()).join('');
  if (holder.stdout.readableEnded) throw new Error(`This test needs a network namespace. ${await errors()}`);
  if (readlinkSync(`/proc/${holder.pid}/ns/net`) === readlinkSync('/proc/self/ns/net'))
    throw new Error("The namespace is the machine's own.");
  const through = ['nsenter', '--target', String(holder.pid), ...AS_OWNER, '--net'];
  const run = (line: string) =>
    execFileSync('nsenter', [...through.slice(1), ...line.split(' ')], { encoding: 'utf8' });
  run('ip link set lo up');
  return { pid: holder.pid, through, run, close: () => holder.stdin.end() };
}

/** Two computers and a cable between them, with no way to any other network. */
export async function startLocalNetwork() {
  requireProgram('ip');
  const first = await startComputer(['unshare', IS_ROOT ? '-n' : '-rn']);
  const second = await startComputer([...first.through, 'unshare', '-n']);
  first.run(`ip link add cable type veth peer name cable netns ${second.pid}`);
  return [first, second].map((computer, index) => {
    const address = `10.47.57.${index + 1}`;
    computer.run(`ip address add ${address}/24 dev cable`);
    computer.run('ip link set cable up');
    computer.run('ip route add 224.0.0.0/4 dev cable');
    return { ...computer, address };
  });
}
