/** The longest gap between the halves of a double tap, as most systems have it. */
const DOUBLE_TAP_MS = 500;

/**
 * Makes a double tap on any button count once. The whole card ignores the second half, as the
 * first may have put another control under the finger.
 */
export function countDoubleTapsOnce(card: HTMLElement): void {
  let timer: number | undefined;
  const settle = () => card.removeAttribute("pressed");
  const isOnButton = (event: Event) =>
    event.composedPath().some((part) => part instanceof HTMLButtonElement);

  const onClick = (event: Event) => {
    if (!isOnButton(event)) return;
    if (card.hasAttribute("pressed")) {
      event.stopPropagation();
      return;
    }
    card.setAttribute("pressed", "");
    clearTimeout(timer);
    timer = setTimeout(settle, DOUBLE_TAP_MS);
  };
  card.addEventListener("click", onClick, { capture: true });
  card.addEventListener("keydown", (event) => {
    // Whoever moves on by keyboard means their next press.
    if (event.key !== "Enter" && event.key !== " ") settle();
    else if (event.repeat && isOnButton(event)) event.preventDefault();
  });
}
