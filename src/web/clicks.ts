/** Two clicks on a hand that are closer than this are a double click. Slower ones are two moves. */
const DOUBLE_CLICK_MS = 200;

/** Makes a double click press a button once. */
export function ignoreSecondClicks(): void {
  let lastOnHand: number | undefined;
  function onClick(event: MouseEvent): void {
    const isOnHand = event.target instanceof Element && event.target.matches(".moves *");
    // The browser counts clicks up to half a second apart as double, and people play faster.
    const isNextMove =
      isOnHand && lastOnHand !== undefined && event.timeStamp - lastOnHand >= DOUBLE_CLICK_MS;
    lastOnHand = isOnHand ? event.timeStamp : undefined;
    if (event.detail === 2 && !isNextMove) event.stopPropagation();
  }
  addEventListener("click", onClick, { capture: true });
}
