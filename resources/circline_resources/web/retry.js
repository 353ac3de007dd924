// A file that is lost on bad Wi-Fi would leave the page blank, so the page is loaded again. This is a plain script,
// since one lost module keeps all the others from running.

addEventListener(
  "error",
  ({ target }) => {
    const isNeeded = target instanceof Element && target.matches("script, link[rel=stylesheet]");
    if (isNeeded) setTimeout(() => location.reload(), 1500);
  },
  { capture: true },
);
