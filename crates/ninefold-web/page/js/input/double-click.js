// The first half of a double click may close a dialog or a menu. The second must not then press
// whatever lay beneath.

export function ignoreStraySecondClicks() {
  /** @type {Element | null} */
  let first = null;
  const guard = (/** @type {MouseEvent} */ event) => {
    const pressed =
      event.target instanceof Element ? event.target.closest('button, label, input') : null;
    if (event.detail === 1) first = pressed;
    if (event.detail < 2 || !first || pressed === first) return;
    // Quick taps on two neighbouring keys count as a double click too.
    if (
      first.checkVisibility() &&
      first.closest('dialog') === document.querySelector('dialog[open]')
    )
      return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', guard, { capture: true });
}
