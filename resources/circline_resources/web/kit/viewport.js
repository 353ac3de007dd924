// Tells the style sheets what kind of screen this is, and how much of it the keyboard has left.
//
// The root element has one of the classes `tall` (upright), `low` (a phone on its side) and `wide`, and has `typing`
// while a keyboard covers part of the screen.

const LOWEST_WIDE_SCREEN = 560;
const LEFT_BY_A_KEYBOARD = 0.8;

export function followViewport() {
  const root = document.documentElement;
  let whole = { width: 0, height: 0 };

  function update() {
    const visible = window.visualViewport;
    const height = visible ? visible.height * visible.scale : innerHeight;
    const inField = document.activeElement instanceof HTMLInputElement;
    // Some keyboards shrink the window, which must not pass for the phone having been turned.
    if (!inField || innerWidth !== whole.width || innerHeight > whole.height) {
      whole = { width: innerWidth, height: innerHeight };
    }
    const shape = whole.height > whole.width ? "tall" : whole.height < LOWEST_WIDE_SCREEN ? "low" : "wide";
    const typing = inField && height < whole.height * LEFT_BY_A_KEYBOARD;
    root.className = typing ? `${shape} typing` : shape;
    // iOS leaves the window as it is, and slides it up behind the keyboard.
    root.style.setProperty("--visible-height", `${height}px`);
    root.style.setProperty("--visible-top", `${typing && visible ? visible.offsetTop : 0}px`);
    if (typing) document.activeElement?.scrollIntoView({ block: "nearest" });
  }

  addEventListener("resize", update);
  window.visualViewport?.addEventListener("resize", update);
  window.visualViewport?.addEventListener("scroll", update);
  // Safari zooms on a pinch whatever the page's viewport says.
  document.addEventListener("gesturestart", (event) => event.preventDefault());
  update();
}
