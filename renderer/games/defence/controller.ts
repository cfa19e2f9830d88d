import { batch, signal } from '@preact/signals';
import { elementAt } from '../../../core/element-at.ts';
import type { Point } from '../../../core/formats/map-file.ts';
import { creepKindOf, type Board } from '../../../core/games/defence/board.ts';
import type { DefenceCommand } from '../../../core/games/defence/commands.ts';
import { buildRefusal } from '../../../core/games/defence/construction.ts';
import type { Creep } from '../../../core/games/defence/creep.ts';
import type { Defence } from '../../../core/games/defence/defence.ts';
import { snap, TOWER_RADIUS } from '../../../core/games/defence/placement.ts';
import { priceRefusal, type Seat } from '../../../core/games/defence/seat.ts';
import { spellRefusal } from '../../../core/games/defence/spells.ts';
import type { Tower } from '../../../core/games/defence/state.ts';
import type { SpellKind } from '../../../core/games/defence/units/kinds.ts';
import { isSendPending } from '../../../core/games/defence/war/sending.ts';
import type { Session } from '../../session/session.ts';
import { replaceGame } from '../../session/timeline.ts';
import { playCue } from '../../theme/mixer.ts';
import { CreepPicker } from './creep-picker.ts';
import { FieldCamera } from './field-camera.ts';
import { summariseRefusals } from './hud/wording.ts';
import { describeRefusal } from './refusals.ts';
import { SendQueue, type Send } from './send-queue.ts';

export interface Ghost extends Point {
  kind: number;
  refusal: string | null;
}

/** The spell in hand, where it is aimed. */
export interface SpellAim extends Point {
  spell: SpellKind;
  refusal: string | null;
}

/** What the pointer is on in a shop, a bar or the list of coming waves. */
export type Preview =
  | { type: 'tower' | 'spell' | 'creepForSale'; kind: number }
  | { type: 'creep'; kind: number; health: number; speed: number; reward: number };

/** A press has to move this far, in cells, to count as a drag. */
const DRAG_THRESHOLD = 0.4;
const DRAG_BUILD_STEP = 0.25;

/** Turns the local player's input into commands, and holds their build tool, pointer and selection. */
export class DefenceController {
  /** The kind of tower being placed. */
  readonly tool = signal<number | null>(null);
  /** The spell being aimed. */
  readonly spell = signal<number | null>(null);
  readonly selection = signal<readonly number[]>([]);
  readonly pointer = signal<Point | null>(null);
  readonly box = signal<{ from: Point; to: Point } | null>(null);
  readonly preview = signal<Preview | null>(null);
  /** The upgrade under the pointer, as a line of the first selected tower. */
  readonly hoveredUpgrade = signal<number | null>(null);
  /** The latest refusal. A new object each time, so that the same words show again. */
  readonly refusal = signal<{ reason: string } | null>(null);
  readonly camera: FieldCamera;
  byKeyboard = false;
  private readonly selectedCreepId = signal<number | null>(null);
  private readonly creepPicker = new CreepPicker();
  private queued: { game: Defence; sends: SendQueue } | undefined;
  private isSendUnanswered = false;
  private pressedAt: Point | null = null;

  constructor(readonly session: Session<Defence>) {
    this.camera = new FieldCamera(session.game.setup.map);
  }

  /** Whether a tower or a spell is in hand. */
  get isHolding(): boolean {
    return this.tool.value !== null || this.spell.value !== null;
  }

  get seat(): Seat {
    return elementAt(this.session.watch().seats, this.session.seat);
  }

  get board(): Board {
    return this.seat.board;
  }

  /** The queue belongs to one `Defence`, so a rewind empties it. */
  get sendQueue(): SendQueue {
    const { game } = this.session;
    if (this.queued?.game !== game) this.queued = { game, sends: new SendQueue() };
    return this.queued.sends;
  }

  /** Another player's tower can be looked at, but not selected together with the player's own. */
  get selected(): Tower[] {
    const { towersById } = this.board;
    const towers = this.selection.value.flatMap((id) => towersById.get(id) ?? []);
    const own = towers.filter(({ owner }) => owner === this.session.seat);
    return own.length > 0 ? own : towers.slice(0, 1);
  }

  /** The towers that have been ordered and do not stand yet. */
  get pendingBuilds(): (Point & { kind: number })[] {
    const { board } = this;
    return this.session.pending.flatMap((order) => (order.type === 'build' ? { ...order, ...snap(board, order) } : []));
  }

  get hovered(): Tower | undefined {
    const at = this.pointer.value;
    return at
      ? this.board.towers.find(({ x, y }) => Math.max(Math.abs(x - at.x), Math.abs(y - at.y)) <= TOWER_RADIUS)
      : undefined;
  }

  get ghost(): Ghost | undefined {
    const [kind, pointer, { board }] = [this.tool.value, this.pointer.value, this];
    if (kind === null || !pointer || this.hovered || board.state.isOver) return undefined;
    const at = snap(board, pointer);
    if (this.isOrdered(at)) return undefined;
    const refusal = buildRefusal(this.seat, kind, at);
    return { ...at, kind, refusal: refusal && describeRefusal(refusal) };
  }

  get spellAim(): SpellAim | undefined {
    const [index, pointer, { seat, board }] = [this.spell.value, this.pointer.value, this];
    const spell = index === null ? undefined : board.rules.spells[index];
    if (index === null || !spell || !pointer || board.state.isOver) return undefined;
    const refusal = spellRefusal(seat, index);
    return { ...pointer, spell, refusal: refusal && describeRefusal(refusal) };
  }

  /** The creep that was clicked, for as long as it lives. */
  get selectedCreep(): Creep | undefined {
    const id = this.selectedCreepId.value;
    return id === null ? undefined : this.board.creeps.get(id);
  }

  /** The creep that a click would select. */
  get hoveredCreep(): Creep | undefined {
    const at = this.pointer.value;
    const isBusy = this.isHolding || this.box.value !== null;
    return at && !isBusy && !this.hovered ? this.creepPicker.pick(this.board, at) : undefined;
  }

  /** Plays on under changed rules. What is in hand is found again by its id, or put down if it is gone. */
  switchRules(game: Defence): void {
    const [old, rules] = [this.board.rules, game.setup.rules];
    const follow = (list: 'towers' | 'spells', index: number | null): number | null => {
      const found = index === null ? -1 : rules[list].findIndex(({ id }) => id === old[list][index]?.id);
      return found < 0 ? null : found;
    };
    batch(() => {
      this.tool.value = follow('towers', this.tool.value);
      this.spell.value = follow('spells', this.spell.value);
      this.preview.value = this.hoveredUpgrade.value = null;
      replaceGame(this.session, game);
    });
  }

  /** Gives each command. Once all are answered, it says why if any was refused. */
  command(...commands: DefenceCommand[]): void {
    const answers: (string | null)[] = [];
    const onAnswer = (answer: string | null): void => {
      if (answers.push(answer) < commands.length) return;
      const refusals = answers.filter((refusal) => refusal !== null);
      if (refusals.length > 0) this.refuse(summariseRefusals(refusals, commands.length));
    };
    for (const command of commands) this.session.send(command, onAnswer);
  }

  /** Sends at once, or as soon as the creeps before it have left. `isRepeat` is for a key that is being held. */
  sendCreep(send: Send, isRepeat: boolean): void {
    const { seat, board, sendQueue } = this;
    const waiting = sendQueue.waiting.peek();
    if (!this.isSending && waiting.length === 0) return this.sendNow(send);
    if (isRepeat) return;
    const cost = [...waiting, send].reduce((sum, queued) => sum + creepKindOf(board, queued).price, 0);
    const refusal = priceRefusal(seat, cost);
    if (refusal) this.refuse(describeRefusal(refusal));
    else sendQueue.add(send);
  }

  /** To be called before each tick, as an input. It gives the command itself, since it needs the answer. */
  sendQueuedCreep(): [] {
    const send = this.isSending ? undefined : this.sendQueue.take();
    if (send) this.sendNow(send);
    return [];
  }

  private get isSending(): boolean {
    return this.isSendUnanswered || isSendPending(this.seat);
  }

  private sendNow(send: Send): void {
    this.isSendUnanswered = true;
    this.session.send(send, (refusal) => {
      this.isSendUnanswered = false;
      if (refusal) this.refuse(refusal);
    });
  }

  private isOrdered(at: Point): boolean {
    return this.pendingBuilds.some(({ x, y }) => x === at.x && y === at.y);
  }

  private refuse(reason: string): void {
    this.refusal.value = { reason };
    playCue('refuseSound');
  }

  private refuseWatcher(): void {
    this.refuse(this.session.playback ? describeRefusal({ code: 'replay' }) : 'You are only watching.');
  }

  selectTool(kind: number): void {
    if (this.session.isWatching) return this.refuseWatcher();
    const wasHeld = this.tool.value === kind;
    this.cancel();
    if (!wasHeld) this.tool.value = kind;
  }

  selectSpell(index: number): void {
    if (this.session.isWatching) return this.refuseWatcher();
    const wasHeld = this.spell.value === index;
    this.cancel();
    if (!wasHeld) this.spell.value = index;
  }

  /** Puts down what is in hand and clears the selection. Returns false if there was neither. */
  cancel(): boolean {
    const { isHolding } = this;
    const hasSelection = this.selected.length > 0 || this.selectedCreep !== undefined;
    this.tool.value = this.spell.value = this.selectedCreepId.value = this.hoveredUpgrade.value = null;
    this.selection.value = [];
    return isHolding || hasSelection;
  }

  /** Casts, builds or selects. `adding` leaves the tool selected after building, or adds to the selection. */
  press(at: Point, adding: boolean): void {
    this.pointer.value = at;
    if (this.spell.value !== null) return this.cast(this.spell.value, at);
    this.pressedAt = at;
    const [kind, tower] = [this.tool.value, this.hovered];
    if (kind !== null && !tower) {
      this.session.send({ type: 'build', kind, ...at }, (refusal) => {
        if (refusal) return this.refuse(refusal);
        // On a grid, towers come in rows; free ones are placed one at a time.
        if (!adding && this.board.rules.placement === 'free') [this.tool.value, this.pressedAt] = [null, null];
      });
      return;
    }
    const kept = adding ? this.selection.value : [];
    this.tool.value = null;
    this.selectedCreepId.value = adding ? null : (this.hoveredCreep?.id ?? null);
    this.selection.value = !tower
      ? kept
      : kept.includes(tower.id)
        ? kept.filter((id) => id !== tower.id)
        : [...kept, tower.id];
  }

  /** A spell that is refused stays in hand. */
  private cast(spell: number, { x, y }: Point): void {
    this.session.send({ type: 'cast', spell, x, y }, (refusal) => {
      if (refusal) this.refuse(refusal);
      else this.spell.value = null;
    });
  }

  /** With the button down, lays a tower on each cell crossed, or draws a box round towers to select. */
  move(to: Point): void {
    const [from, last, kind] = [this.pressedAt, this.pointer.value, this.tool.value];
    this.pointer.value = to;
    if (!from || !last) return;
    if (kind === null) {
      if (this.box.value || Math.hypot(to.x - from.x, to.y - from.y) > DRAG_THRESHOLD) this.box.value = { from, to };
    } else if (this.board.rules.placement === 'grid') {
      const steps = Math.ceil(Math.hypot(to.x - last.x, to.y - last.y) / DRAG_BUILD_STEP);
      for (let step = 1; step <= steps; step++) {
        const at = snap(this.board, {
          x: last.x + ((to.x - last.x) * step) / steps,
          y: last.y + ((to.y - last.y) * step) / steps,
        });
        if (!this.isOrdered(at) && buildRefusal(this.seat, kind, at) === null)
          this.command({ type: 'build', kind, ...at });
      }
    }
  }

  release(): void {
    const box = this.box.value;
    [this.pressedAt, this.box.value] = [null, null];
    if (!box) return;
    this.selectedCreepId.value = null;
    const between = (value: number, a: number, b: number): boolean =>
      value >= Math.min(a, b) - TOWER_RADIUS && value <= Math.max(a, b) + TOWER_RADIUS;
    const inside = this.board.towers.filter(
      ({ x, y }) => between(x, box.from.x, box.to.x) && between(y, box.from.y, box.to.y),
    );
    this.selection.value = [...new Set([...this.selection.value, ...inside.map(({ id }) => id)])];
  }

  /** Selects every tower of the kind under the pointer. */
  selectSameKind(): void {
    const kind = this.hovered?.kind;
    if (kind !== undefined)
      this.selection.value = this.board.towers.filter((tower) => tower.kind === kind).map(({ id }) => id);
  }
}
