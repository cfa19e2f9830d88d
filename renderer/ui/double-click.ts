/** A pointer event does not say whether it is half of a double click, so these usual limits judge it. */
const [DOUBLE_CLICK_MS, DOUBLE_CLICK_PIXELS] = [500, 4];

interface Press {
  control: Element;
  event: MouseEvent;
}

function controlAt({ clientX, clientY }: MouseEvent): Element | null {
  const element = document.elementFromPoint(clientX, clientY);
  return element?.closest('button, label, select, [role=application]') ?? element;
}

function followsClosely(event: MouseEvent, first: MouseEvent): boolean {
  const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
  return event.timeStamp - first.timeStamp < DOUBLE_CLICK_MS && distance <= DOUBLE_CLICK_PIXELS;
}

/**
 * Drops the second half of a double click when the first has changed what is under the pointer, such as by closing a
 * dialog. A control that stays takes every click, however quick.
 */
export function guardDoubleClicks(): void {
  let last: Press | undefined;
  let isDropping = false;
  const hasChanged = (): boolean => last !== undefined && controlAt(last.event) !== last.control;
  const drop = (event: MouseEvent): void => {
    // A click by a key or a gamepad has a count of 0.
    if (!isDropping || event.detail === 0) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  const onPointerDown = (event: PointerEvent): void => {
    if (last && event.button === last.event.button && followsClosely(event, last.event) && hasChanged())
      event.stopImmediatePropagation();
  };
  const onMouseDown = (event: MouseEvent): void => {
    isDropping = event.detail > 1 && hasChanged();
    const control = isDropping ? null : controlAt(event);
    if (control) last = { control, event };
    drop(event);
  };
  addEventListener('pointerdown', onPointerDown, { capture: true });
  addEventListener('mousedown', onMouseDown, { capture: true });
  for (const type of ['click', 'dblclick'] as const) addEventListener(type, drop, { capture: true });
}
